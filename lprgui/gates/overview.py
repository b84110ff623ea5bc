"""How the gates stand: all that the Gates tab shows, gathered away from the window's thread."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.gates.pictures import GatePicture
from lprgui.gates.supervisor import Supervisor
from lprgui.language import tr
from lprgui.plates.plate import Plate
from lprgui.records.access import Verdict
from lprgui.records.gates import Gate, PastOutage
from lprgui.records.likeness import are_near
from lprgui.records.record import Record, Still
from lprgui.records.search import Query
from lprgui.records.times import format_duration

RECENT_SECONDS = 15  # for which a vehicle counts as present, where there is no live picture to see it go

_LATEST = 30
_ALERTS = 3
_CLOSE_UP = (192, 128)


class GatePass(NamedTuple):
    record: Record
    verdict: Verdict
    stayed: int | None = None  # seconds, if this was the vehicle's exit
    close_up: np.ndarray | None = None

    @property
    def gate(self) -> str:
        return (self.record.crossing and self.record.crossing.gate) or self.record.source.title

    @property
    def needs_look(self) -> bool:
        return self.verdict.access == "unknown" and (self.record.state == "marked" or self.verdict.look)

    @property
    def word(self) -> str:
        return (tr("to review") if self.needs_look else self.verdict.title).upper()

    @property
    def remark(self) -> str:
        stayed = "" if self.stayed is None else tr("stayed {time}").format(time=format_duration(self.stayed))
        return " · ".join(filter(None, (self.verdict.reason, stayed))) or (
            "" if self.verdict.access != "unknown" else tr("on no list")
        )

    def is_of(self, plate: Plate) -> bool:
        return plate.text == self.record.plate.text or (plate.review and are_near(plate.text, self.record.plate.text))


class GateStatus(NamedTuple):
    gate: Gate
    outage: PastOutage | None
    is_well: bool
    is_live: bool  # its pictures come from a camera, in this program
    present: tuple[GatePass, ...]  # the newest first
    picture: GatePicture | None = None  # of its latest pass, unless it is live

    def vehicle(self, in_view: Sequence[Plate] = ()) -> GatePass | None:
        """Whose verdict to show. None stays up over another vehicle, and a denied one comes first."""
        theirs = [each for each in self.present if not in_view or any(map(each.is_of, in_view))]
        return min(theirs, key=lambda each: each.verdict.access != "denied", default=None)


@dataclass(frozen=True)
class Overview:
    gates: tuple[GateStatus, ...] = ()
    alerts: tuple[GatePass, ...] = ()  # the newest few
    alert_count: int = 0
    latest: tuple[GatePass, ...] = ()
    inside: int = 0
    entries: Sequence[int] = (0,) * 24  # today's, by hour
    exits: Sequence[int] = (0,) * 24
    to_review: int = 0


class OverviewReader:
    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor, self._history = supervisor, supervisor.history
        self._close_ups: dict[object, np.ndarray | None] = {}

    def read(self) -> Overview:
        history, saved, today = self._history, self._supervisor.saved, date.today()
        gates, denied = saved.all(), history.unacknowledged()
        if not gates and not len(denied):
            return Overview()
        stored_at = dict(saved.latest_passes(_LATEST))
        latest, alerts = self._passes(stored_at), self._passes(denied[:_ALERTS])
        self._close_ups = {_key(each.record): each.close_up for each in (*latest, *alerts)}
        recent = [key for key, moment in stored_at.items() if time.time() - moment < RECENT_SECONDS]
        outages = {outage.gate: outage for outage in saved.outages(under_way=True)}
        entries, exits = (history.by_hour(Query(since=today, until=today, direction=way)) for way in ("in", "out"))
        return Overview(
            tuple(self._status(gate, outages.get(gate.name), latest, recent) for gate in gates),
            alerts,
            len(denied),
            latest,
            history.stays.count_inside(),
            entries,
            exits,
            len(saved.passes_to_review()),
        )

    def _status(
        self, gate: Gate, outage: PastOutage | None, latest: Sequence[GatePass], recent: Sequence[int]
    ) -> GateStatus:
        watch = self._supervisor.session.running.get(gate.name)
        is_well = not outage and (watch.recorder.is_well if watch else self._supervisor.is_standing_by)
        if watch and gate.kind == "camera":
            ids = [record.id or 0 for record in reversed(watch.recorder.present.values())]
            return GateStatus(gate, outage, is_well, True, self._passes(ids, now=True))
        own = [each.record for each in latest if each.gate == gate.name and not each.record.typed]
        together = own[:1] if gate.kind == "camera" else [each for each in own if each.source.id == own[0].source.id]
        present = self._passes((record.id for record in together if record.id and record.id in recent), now=True)
        still = self._history.still(own[0]) if own else None
        picture = still and GatePicture(still_pixels(still), still[:2], tuple(each.record.plate for each in present))
        return GateStatus(gate, outage, is_well, False, present, picture)

    def _passes(self, ids: Iterable[int], *, now: bool = False) -> tuple[GatePass, ...]:
        """With the verdict that each was given, or with the one that the lists give `now`."""
        passes = []
        for record in self._history.records(ids):
            verdict, stay = self._history.lists.verdict(record), self._history.stays.of(record)
            if not now and record.crossing and record.crossing.access != verdict.access:
                verdict = Verdict(record.crossing.access)
            stayed = stay.seconds if stay and stay.exit == record.id else None
            if record.state != "dismissed":
                passes.append(GatePass(record, verdict, stayed, None if now else self._close_up(record)))
        return tuple(passes)

    def _close_up(self, record: Record) -> np.ndarray | None:
        if _key(record) in self._close_ups:
            return self._close_ups[_key(record)]
        if not (still := self._history.still(record)):
            return None
        pixels = still_pixels(still)
        corners = np.array(record.plate.corners) * pixels.shape[1] / still.width
        width = min(4.2 * max(np.ptp(corners[:, 0]), 4), pixels.shape[1], 1.5 * len(pixels))
        half = np.array([width / 2, width / 3])
        centre = np.clip(corners.mean(axis=0) - (0, width / 10), half, pixels.shape[1::-1] - half)
        part = cv2.getRectSubPix(pixels, np.ceil(2 * half).astype(int).tolist(), centre.tolist())
        return cv2.resize(part, _CLOSE_UP, interpolation=cv2.INTER_AREA)


def still_pixels(still: Still) -> np.ndarray:
    """RGB, at the size that it was kept."""
    return cv2.imdecode(np.frombuffer(still.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)  # type: ignore[return-value]


def _key(record: Record) -> object:
    return record.id, record.plate.corners

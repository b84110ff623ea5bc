"""Stores what one gate sees, and gives the events for it. A pass and its message are stored together, or not at all."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.gates.events import Arrived, Departed, GateEvent, Outage, Restored, Started
from lprgui.gates.messages import Message, new_id
from lprgui.imaging.load import Photo, is_whole
from lprgui.language import tr
from lprgui.reading.batch import read_photo
from lprgui.reading.motion import is_in_zone
from lprgui.reading.recorder import pass_result
from lprgui.reading.tracking import TrackedPass
from lprgui.records.gates import Gate, SavedGates
from lprgui.records.history import History
from lprgui.records.outbox import Outbox
from lprgui.records.pictures import plate_picture, to_still
from lprgui.records.record import Crossing, Record, Result
from lprgui.records.source import Source

_ALREADY_THERE = 3.0  # seconds after a break, within which a vehicle may be the one that was waiting before it
_SETTLED = 90.0  # and by when the tracker has given every such vehicle, however briefly it saw it
_CLOCK_ERROR = 50.0  # seconds by which the clock of a camera that saves photos may be slow


class GateRecorder:
    """For one run of a gate, in one thread. Others may read `present`, `outage` and `is_well`."""

    def __init__(self, gate: Gate, history: History | None, outbox: Callable[[], Outbox | None]) -> None:
        self.present: dict[int, Record] = {}  # by the tracker's numbers, in order of arrival; replaced whole
        self.outage: InputError | None = None
        self.is_well = False
        self._gate, self._history, self._outbox = gate, history, outbox
        self._saved = SavedGates(history.database) if history and gate.id else None
        self._crossing = Crossing(gate.name, gate.direction) if gate.id else Crossing(None, None)
        self._interrupted: list[Record] = []  # in view at the last break
        self._well_since = 0.0

    def begin(self) -> None:
        if self._saved and self._history:
            self._saved.note_start(self._gate)
            self._interrupted = list(self._history.records(self._saved.in_view(self._gate)))

    def bookmark(self, watched_until: float | None) -> None:
        if self._saved and watched_until:
            self._saved.note_watched(self._gate, watched_until)

    def note_well(self, since: float = 0) -> list[GateEvent]:
        if self.is_well:
            return []
        with self._writing():
            was_out = self._saved.end_outage(self._gate) if self._saved else False
            messages = self._send(Message.of_gate("restored", self._gate)) if was_out or self.outage else ()
        event = (Restored if self.outage else Started)(self._gate, messages=messages)
        self.is_well, self.outage, self._well_since = True, None, since
        return [event]

    def note_outage(self, error: InputError) -> list[GateEvent]:
        if self.outage and self.outage.template == error.template:
            return []
        self.is_well, self.outage = False, error
        with self._writing():
            if self._saved:
                self._saved.begin_outage(self._gate, error.template)
            return [Outage(self._gate, error, messages=self._send(Message.of_gate("outage", self._gate, error.cause)))]

    def arrive(self, found: TrackedPass) -> list[GateEvent]:
        with self._writing():
            if _clock(found, found.first_seen) > self._well_since + _SETTLED:
                self._interrupted.clear()
            return self._arrive(found)

    def depart(self, found: TrackedPass, *, cut_short: bool = False) -> list[GateEvent]:
        """A pass that is `cut_short` goes on under its record, if the vehicle is still there after the break."""
        with self._writing():
            events = [] if found.arrivals else self._arrive(found := found._replace(arrivals=(-1,)))  # a glimpse
            result = self._store(found, self._take(found))
            self._interrupted += result.records if cut_short else ()
            self._note_in_view()
            messages = self._tell("departed", result.records[0], _clock(found, found.last_seen))
        return [*events, Departed(self._gate, result, messages=messages)]

    def is_new(self, photo: Path) -> bool:
        """False for a photo that a saved gate has already told of."""
        stored = self._saved and self._history and self._history.result(photo)
        return not (stored and any(record.crossing for record in stored.records))

    def is_whole(self, photo: Path, stamp: str) -> bool:
        with self._opening(stamp) as is_safe:
            return not is_safe or is_whole(photo)

    def read_guarded(self, photo: Path, stamp: str, spec: EngineSpec) -> Result:
        with self._opening(stamp) as is_safe:
            if is_safe:
                return read_photo(photo, spec)
        return Result(Source.photo(photo), error=tr("lprgui ended twice while reading it, so it is left out"))

    def add_photo(self, result: Result, stamp: str, engine_key: str, arrived: float) -> list[GateEvent]:
        """Each plate within the zone is a pass, which keeps the picture, unless the gate has just seen it."""
        still, wanted = None, list(result.records)
        if wanted and self._history:
            try:
                photo = Photo(result.source.path)
                wanted = [record for record in wanted if self._is_in_zone(record, photo.size)]
                wanted = [replace(record, picture=plate_picture(photo, record.plate)) for record in wanted]
                still = to_still(photo.pixels)
            except InputError:  # another program has taken the photo away, so any of them may be outside the zone
                wanted = [replace(record, state="marked") if self._gate.zone else record for record in wanted]
        repeats = {record.text for record in wanted if self._is_repeat(record, arrived)}
        result = replace(result, records=tuple(record for record in wanted if record.text not in repeats))
        if repeats and not result.records:
            return []
        with self._writing():
            if history := self._history:
                result = history.add_photo(result, stamp, engine_key)
                passes = [each for each in result.records if not still or self._is_in_zone(each, still[:2])]
                passes = [each for each in passes if each.text not in repeats]  # it may have been stored before
                crossed = (history.add_crossing(record, self._crossing, still) for record in passes)
                result = replace(result, records=tuple(crossed))
            messages = [
                message
                for record in result.records
                for message in self._tell("arrived", record, min(arrived, record.time.timestamp() + _CLOCK_ERROR), True)
            ]
        return [Arrived(self._gate, result, messages=tuple(messages))]

    @contextmanager
    def _opening(self, stamp: str) -> Iterator[bool]:
        """Gives False for a photo that has ended the program twice, which must not do so at every start."""
        begun = self._saved.count_reading(self._gate, stamp, 1) if self._saved else 1
        try:
            yield begun <= 2
        finally:
            if self._saved:
                self._saved.count_reading(self._gate, stamp, -1)

    def _is_repeat(self, record: Record, arrived: float) -> bool:
        """A sure reading after a doubtful one is news, and so is another verdict: a barrier may be waiting for it."""
        if not (self._saved and self._history and record.is_legible):
            return False
        earlier, verdict = self._saved.passes_like(self._gate, record, arrived), self._history.lists.verdict(record)
        if verdict.access == "denied":
            return any(access == "denied" for _, access in earlier)
        return bool(earlier) if record.state == "marked" or verdict.look else ("read", verdict.access) in earlier

    def _is_in_zone(self, record: Record, size: tuple[int, int]) -> bool:
        return is_in_zone(record.plate.corners, self._gate.zone, size)

    def _arrive(self, found: TrackedPass) -> list[GateEvent]:
        earlier = self._take(found) or self._resume(found)
        [record] = (result := self._store(found, earlier)).records
        self.present = self.present | {found.arrivals[0]: record}
        self._note_in_view()
        if earlier and _gist(earlier[0]) == _gist(record):
            return [Arrived(self._gate, result)]
        messages = self._tell("arrived", record, _clock(found, found.last_seen), not earlier)
        return [Arrived(self._gate, result, messages=messages)]

    def _take(self, found: TrackedPass) -> list[Record]:
        earlier = [self.present[number] for number in dict.fromkeys(found.arrivals) if number in self.present]
        self.present = {number: record for number, record in self.present.items() if number not in found.arrivals}
        return earlier

    def _resume(self, found: TrackedPass) -> list[Record]:
        if _clock(found, found.first_seen) > self._well_since + _ALREADY_THERE:
            return []
        same = [record for record in self._interrupted if record.is_legible and record.plate.text == found.plate.text]
        self._interrupted = [record for record in self._interrupted if record not in same]
        return same[:1]

    def _store(self, found: TrackedPass, earlier: list[Record]) -> Result:
        if found.plate.review and (denied := next(filter(_is_denied, earlier), None)):
            # Only a sure reading of another number may take an alert away.
            found = found._replace(plate=replace(denied.plate, corners=found.plate.corners))
        result = pass_result(self._gate.source, found)
        moment = min(record.time for record in (*earlier, *result.records))
        crossing = (earlier and earlier[0].crossing) or self._crossing._replace(event=new_id())
        result = replace(result, records=(replace(result.records[0], time=moment, crossing=crossing),), time=moment)
        if not self._history:
            return result
        return self._history.add_camera_pass(result, to_still(found.best.pixels), [record.id for record in earlier])

    def _note_in_view(self) -> None:
        if self._saved:
            self._saved.note_in_view(self._gate, _ids([*self.present.values(), *self._interrupted]))

    def _tell(self, event: str, record: Record, happened: float, is_first: bool = False) -> tuple[Message, ...]:
        passing = record.crossing.event if record.crossing else new_id()
        verdict = self._history.lists.verdict(record) if self._history else None
        ids = (passing if is_first else new_id(), passing)
        return self._send(Message.of_vehicle(event, self._gate, record, verdict, ids, happened), record)

    def _send(self, message: Message, record: Record | None = None) -> tuple[Message, ...]:
        if outbox := self._outbox():
            outbox.add(*message, record.id if record and self._saved else None)
        return (message,)

    def _writing(self) -> AbstractContextManager[object]:
        return self._history.writing() if self._history else nullcontext()


def _clock(found: TrackedPass, seconds: float) -> float:
    """A moment of a pass, in seconds from the epoch."""
    return found.best.taken - found.best.seconds + seconds


def _is_denied(record: Record) -> bool:
    return bool(record.crossing and record.crossing.access == "denied")


def _gist(record: Record) -> object:
    return record.text, record.state == "marked", record.crossing and record.crossing.access


def _ids(records: Iterable[Record]) -> list[int]:
    return [record.id for record in records if record.id]

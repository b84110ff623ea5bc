"""Gives each frame its plates, for the least work: it searches only what has moved, and follows what it has found."""

import math
import time
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import TYPE_CHECKING, TypeGuard, cast

import numpy as np

from lprgui.engines import EngineSpec
from lprgui.imaging.load import Photo
from lprgui.reading.combining import FrameReading, is_whole
from lprgui.reading.frames import USUAL_STEP, VideoFrame
from lprgui.reading.motion import Motion, Zone, around, cells_near, holds, is_in_zone

if TYPE_CHECKING:
    from lprgui.engines.deep import DeepEngine
    from lprgui.engines.deep.finder import Sighting
    from lprgui.reading.spotter import Spotter

# Seconds between looks.
_MOVING = 0.07  # every other frame of ordinary video, so a vehicle that is in view for three is read twice
_RESTING = 0.5
_CLOSER = 0.5
_EVERYWHERE = 10.0  # for what has come into view too slowly to be noticed

_MOST_NEW = 12  # sightings that are followed up after one search
_SETTLED = 8  # readings of a new plate that are taken from every frame
_PATIENCE = 24  # readings, after which a plate at rest will become no clearer


@dataclass
class _Followed:
    reading: FrameReading
    seconds: float
    velocity: np.ndarray = field(default_factory=lambda: np.zeros(2))
    count: int = 1  # readings so far
    agreeing: int = 0  # the last so many were sure, and the same
    has_moved: bool = False

    def is_due(self, seconds: float) -> bool:
        is_in_doubt = self.agreeing < _SETTLED and self.count < _PATIENCE
        interval = _MOVING if self.has_moved or is_in_doubt else _RESTING
        return self.count < _SETTLED or seconds - self.seconds >= interval

    def expected(self, seconds: float) -> np.ndarray:
        return (self.reading.plate.corners + self.velocity * min(seconds - self.seconds, 2 * _MOVING)).astype("f4")

    def among(self, sightings: "list[Sighting]", seconds: float) -> "Sighting | None":
        """The one where it is expected, or near there while its speed is not known."""
        centre, reach = self.expected(seconds).mean(0), self.reading.width * (1.5 if self.count == 1 else 0.3)
        nearest = min(sightings, key=lambda seen: math.dist(seen.corners.mean(0), centre), default=None)
        return nearest if nearest and math.dist(nearest.corners.mean(0), centre) < reach else None

    def then(self, reading: FrameReading, seconds: float) -> "_Followed":
        velocity = (reading.centre - self.reading.centre) / max(seconds - self.seconds, USUAL_STEP)
        if not reading.plate.review and reading.plate.text == self.reading.plate.text:
            return _Followed(reading, seconds, velocity, self.count + 1, self.agreeing + 1)
        if self.agreeing >= _SETTLED:  # it may be another plate
            return _Followed(reading, seconds, velocity)
        return _Followed(reading, seconds, velocity, min(self.count + 1, _SETTLED if self.has_moved else _PATIENCE))


@dataclass
class _SearchTimer:
    interval: float
    is_closer: bool = False
    waiting: np.ndarray | None = None  # a mask of the cells that have changed since it last ran
    seconds: float = -math.inf

    def add(self, cells: np.ndarray) -> None:
        self.waiting = cells if self.waiting is None else self.waiting | cells

    def take(self, seconds: float) -> np.ndarray | None:
        if self.waiting is None or seconds - self.seconds < self.interval:
            return None
        cells, self.waiting, self.seconds = self.waiting, None, seconds
        return cells


class FrameReader:
    """For the frames of one video or camera, in order. A plate whose middle is outside the zone is ignored."""

    def __init__(self, spec: EngineSpec, zone: Zone = ()) -> None:
        self._engine, self._zone = spec.load(), zone
        self._size, self._seconds, self._spotter = (0, 0), -math.inf, None
        if hasattr(self._engine, "finder"):
            from lprgui.reading.spotter import Spotter  # not at the top, where ONNX Runtime would delay the window

            self._spotter = Spotter(cast("DeepEngine", self._engine))

    def read(self, frame: VideoFrame) -> VideoFrame:
        """The frame with its plates."""
        start = time.perf_counter()
        if frame.size != self._size or frame.seconds < self._seconds - 1:
            self._begin(frame)
        self._seconds = frame.seconds
        self._note_changes(frame)
        readings = self._follow(frame, self._spotter) if self._spotter else self._read_whole(frame)
        plates = tuple(known.reading.plate for known in self._followed)
        if readings is None:
            return replace(frame, plates=plates)
        return replace(frame, plates=plates, readings=tuple(readings), ms=1000 * (time.perf_counter() - start))

    def _begin(self, frame: VideoFrame) -> None:
        self._size, self._motion = frame.size, Motion(frame.cells, self._zone)
        self._followed: list[_Followed] = []
        self._searches = _SearchTimer(_MOVING), _SearchTimer(_CLOSER, is_closer=True)
        self._everywhere_at = -math.inf

    def _note_changes(self, frame: VideoFrame) -> None:
        changed = self._motion.changes(frame.cells)
        if frame.seconds - self._everywhere_at >= _EVERYWHERE:
            changed, self._everywhere_at = self._motion.watched, frame.seconds
        if changed is not None:
            for search in self._searches:
                search.add(changed)
            for known in self._followed:
                near = cells_near(changed, self._size, known.reading.centre, known.reading.width / 2)
                known.has_moved |= bool(near.any())

    def _read_whole(self, frame: VideoFrame) -> list[FrameReading] | None:
        """With an engine that cannot be told where to look."""
        search, seconds = self._searches[0], frame.seconds
        if any(known.is_due(seconds) for known in self._followed):
            search.add(self._motion.watched)
        if search.take(seconds) is None:
            return None
        plates = self._engine.read(Photo(frame.pixels))
        readings = [FrameReading(plate) for plate in plates if self._is_in_zone(plate.corners)]
        before, self._followed = self._followed, []
        for reading in readings:
            known = next((known for known in before if holds(known.reading.plate.corners, reading.centre)), None)
            self._followed.append(known.then(reading, seconds) if known else _Followed(reading, seconds))
        return readings

    def _follow(self, frame: VideoFrame, spotter: "Spotter") -> list[FrameReading] | None:
        seconds, before = frame.seconds, self._followed
        if any(known.count == 1 for known in before):  # its speed is not known yet
            self._searches[0].seconds = -math.inf
        sightings = self._search(frame, spotter)
        if sightings is None and not any(known.is_due(seconds) for known in before):
            return None
        sightings, self._followed = sightings or [], [known for known in before if not known.is_due(seconds)]
        for known in (known for known in before if known.is_due(seconds)):
            score, corners = known.among(sightings, seconds) or (0, known.expected(seconds))
            reading = spotter.read(frame.pixels, score, corners, is_known=True)
            # What is left of a clear plate may be only the end of one that has moved on, so the finder must agree.
            if self._is_wanted(reading) and (score or is_whole(reading.plate) or not is_whole(known.reading.plate)):
                self._followed.append(known.then(reading, seconds))
            else:
                self._search_again(known.reading)
        tried = [known.expected(seconds) for known in self._followed]
        for score, corners in sightings:
            if len(tried) < len(before) + _MOST_NEW and not any(holds(place, corners.mean(0)) for place in tried):
                tried.append(corners)
                if self._is_wanted(reading := spotter.read(frame.pixels, score, corners, is_known=False)):
                    self._followed.append(_Followed(reading, seconds))
        return [known.reading for known in self._followed if known.seconds == seconds]

    def _search(self, frame: VideoFrame, spotter: "Spotter") -> "list[Sighting] | None":
        """The best first, or None if no search is due."""
        found = [
            spotter.find(frame.pixels, *around(cells, self._size), closer=search.is_closer)
            for search in self._searches
            if (cells := search.take(frame.seconds)) is not None
        ]
        sightings = (seen for seen in chain(*found) if self._is_in_zone(seen.corners))
        return sorted(sightings, key=lambda seen: -seen.score) if found else None

    def _is_wanted(self, reading: FrameReading | None) -> TypeGuard[FrameReading]:
        """Whether it is a plate in the zone that this frame does not have yet."""
        if reading is None or not self._is_in_zone(reading.plate.corners):
            return False
        return not any(holds(known.reading.plate.corners, reading.centre) for known in self._followed)

    def _search_again(self, lost: FrameReading) -> None:
        cells = np.zeros_like(self._motion.watched)
        cells_near(cells, self._size, lost.centre, lost.width).fill(255)
        for search in self._searches:
            search.add(cells)

    def _is_in_zone(self, corners: np.typing.ArrayLike) -> bool:
        return is_in_zone(corners, self._zone, self._size)

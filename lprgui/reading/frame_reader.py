"""Gives each frame its plates, for the least work: it searches only what has moved, and follows what it has found."""

import math
import time
from dataclasses import dataclass, field, replace
from typing import cast

import cv2
import numpy as np

from lprgui.engines import EngineSpec
from lprgui.engines.deep import DeepEngine
from lprgui.engines.deep.decode import plate_of
from lprgui.engines.deep.finder import Sighting
from lprgui.imaging.load import Photo
from lprgui.reading.combining import FrameReading
from lprgui.reading.frames import VideoFrame
from lprgui.reading.motion import Motion, Zone, around, cells_near

# Seconds between looks.
_MOVING = 0.07  # every other frame of ordinary video, so a vehicle that is in view for three is read twice
_RESTING = 0.5
_CLOSER = 0.5
_EVERYWHERE = 10.0  # for what has come into view too slowly to be noticed

_SEARCH_PIXELS = 55_000
_LEAST_SCALE = 0.3
_MOST_NEW = 12  # sightings that are followed up after one search
_SETTLED = 8  # readings of a new plate that are taken from every frame, if they are sure
_UNSETTLED = 30  # and if they are not


@dataclass
class _Followed:
    reading: FrameReading
    seconds: float
    velocity: np.ndarray = field(default_factory=lambda: np.zeros(2))
    count: int = 1  # readings so far
    agreeing: int = 0  # the last so many were sure, and the same
    has_moved: bool = False

    def is_due(self, seconds: float) -> bool:
        is_new = self.agreeing < _SETTLED and self.count < _UNSETTLED
        return is_new or seconds - self.seconds >= (_MOVING if self.has_moved else _RESTING)

    def expected(self, seconds: float) -> np.ndarray:
        return (self.reading.plate.corners + self.velocity * min(seconds - self.seconds, 2 * _MOVING)).astype("f4")

    def then(self, reading: FrameReading, seconds: float) -> "_Followed":
        velocity = (reading.centre - self.reading.centre) / max(seconds - self.seconds, 0.001)
        if not reading.plate.review and reading.plate.text == self.reading.plate.text:
            return _Followed(reading, seconds, velocity, self.count + 1, self.agreeing + 1)
        return _Followed(reading, seconds, velocity, 1 if self.agreeing >= _SETTLED else self.count + 1)


@dataclass
class _Search:
    interval: float
    zooms: tuple[float, ...]  # of the usual scale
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
        self._size, self._seconds = (0, 0), -math.inf

    def read(self, frame: VideoFrame) -> VideoFrame:
        """The frame with its plates."""
        start = time.perf_counter()
        if frame.size != self._size or frame.seconds < self._seconds - 1:
            self._begin(frame)
        self._seconds = frame.seconds
        self._note_changes(frame)
        readings = self._follow(frame) if isinstance(self._engine, DeepEngine) else self._read_whole(frame)
        plates = tuple(known.reading.plate for known in self._followed)
        if readings is None:
            return replace(frame, plates=plates)
        return replace(frame, plates=plates, readings=tuple(readings), ms=1000 * (time.perf_counter() - start))

    def _begin(self, frame: VideoFrame) -> None:
        self._size, self._motion = frame.size, Motion(frame.cells, self._zone)
        self._followed: list[_Followed] = []
        self._searches = _Search(_MOVING, (1,)), _Search(_CLOSER, (2, 0.3))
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
            known = next((known for known in before if _holds(known.reading.plate.corners, reading.centre)), None)
            self._followed.append(known.then(reading, seconds) if known else _Followed(reading, seconds))
        return readings

    def _follow(self, frame: VideoFrame) -> list[FrameReading] | None:
        seconds, before = frame.seconds, self._followed
        due = [(search, cells) for search in self._searches if (cells := search.take(seconds)) is not None]
        if not due and not any(known.is_due(seconds) for known in before):
            return None
        sightings = [found for search, cells in due for found in self._find(frame, cells, search.zooms)]
        sightings.sort(key=lambda sighting: -sighting.score)
        photo, self._followed = Photo(frame.pixels), []
        for known in before:
            if not known.is_due(seconds):
                self._followed.append(known)
                continue
            corners = known.expected(seconds)
            corners = next((seen.corners for seen in sightings if _holds(corners, seen.corners.mean(0))), corners)
            if reading := self._examine(photo, Sighting(1, corners)):
                self._followed.append(known.then(reading, seconds))
            else:
                self._search_again(known.reading)
        tried: list[np.typing.ArrayLike] = [known.expected(seconds) for known in self._followed]
        for sighting in sightings:
            if len(tried) < len(before) + _MOST_NEW and not any(_holds(at, sighting.corners.mean(0)) for at in tried):
                tried.append(sighting.corners)
                if reading := self._examine(photo, sighting):
                    self._followed.append(_Followed(reading, seconds))
        return [known.reading for known in self._followed if known.seconds == seconds]

    def _find(self, frame: VideoFrame, cells: np.ndarray, zooms: tuple[float, ...]) -> list[Sighting]:
        rows, columns = around(cells, self._size)
        part, corner = frame.pixels[rows, columns], np.array([columns.start, rows.start], np.float32)
        usual = min(max(math.sqrt(_SEARCH_PIXELS / math.prod(part.shape[:2])), _LEAST_SCALE), 1)
        find = cast(DeepEngine, self._engine).finder.find
        found = (sighting for zoom in zooms for sighting in find(part, min(usual * zoom, 1)))
        return [Sighting(score, corners + corner) for score, corners in found if self._is_in_zone(corners + corner)]

    def _examine(self, photo: Photo, sighting: Sighting) -> FrameReading | None:
        """The plate there, unless it has already been taken from this frame."""
        output = cast(DeepEngine, self._engine).examine(photo, sighting)
        if output is None or not self._is_in_zone(output.corners):
            return None
        reading = FrameReading(plate_of(output), output)
        return None if any(_holds(known.reading.plate.corners, reading.centre) for known in self._followed) else reading

    def _search_again(self, lost: FrameReading) -> None:
        cells = np.zeros_like(self._motion.watched)
        cells_near(cells, self._size, lost.centre, lost.width).fill(255)
        for search in self._searches:
            search.add(cells)

    def _is_in_zone(self, corners: np.typing.ArrayLike) -> bool:
        return not self._zone or _holds(self._zone, np.clip(np.asarray(corners).mean(0) / self._size, 0, 1))


def _holds(polygon: np.typing.ArrayLike, point: np.ndarray) -> bool:
    return cv2.pointPolygonTest(np.asarray(polygon, np.float32), point.tolist(), False) >= 0

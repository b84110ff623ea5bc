"""The middle step in reading video: gathers the frames' readings into passes, and says when each begins and ends."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, count
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.plates.plate import Plate
from lprgui.reading.combining import is_legible
from lprgui.reading.frames import VideoFrame
from lprgui.reading.motion import cells_near
from lprgui.reading.track import CERTAIN, PlateInFrame, Track

# Seconds unseen, after which a pass is over.
GONE_AFTER = 3.0  # if the vehicle is known to have left
_LOST_AFTER = 8.0  # if it was moving, or has vanished
_HIDDEN_AT_MOST = 60.0  # if it was waiting

_MOST_HIDDEN = 8  # tracks, each of which holds a frame
_ENOUGH_READINGS = 3
_CHANGED = 12  # grey levels
_SURE_FOR = 0.6  # seconds for which a reading that is sure, but not certain, must stand before it is announced


class TrackedPass(NamedTuple):
    plate: Plate  # the combined reading, with its corners in the best frame
    best: VideoFrame
    first_seen: float
    last_seen: float
    arrivals: tuple[int, ...]  # the numbers under which it was announced while under way


class _OpenPass(Track):
    def __init__(self, number: int, seen: PlateInFrame, frame: VideoFrame, roads: tuple[np.ndarray, ...]) -> None:
        super().__init__(number, seen, frame)
        self.roads, self.cells = roads, frame.cells  # the picture before it came, and when it was last read
        self.has_vanished = False  # all of it, from a place that was never seen empty
        self.arrivals: tuple[int, ...] = ()
        self.announced: str | None = None  # the number, if that was sure
        self.sure: tuple[str | None, float] = (None, 0)  # the number, and since when

    def take(self, other: "_OpenPass") -> None:
        if other.last_seen >= self.last_seen:
            self.cells, self.has_vanished = other.cells, other.has_vanished
        self.arrivals, self.announced = self.arrivals + other.arrivals, self.announced or other.announced
        self.absorb(other)

    def look_for(self, frame: VideoFrame) -> None:
        """It has left if the place where it was last seen looks much more as it did before it came than as then."""
        reading = self.latest.reading
        if any(cells.shape != frame.cells.shape for cells in (self.cells, *self.roads)):
            return
        now, then, *roads = (
            cells_near(cells, frame.size, reading.centre, 1.5 * reading.width)
            for cells in (frame.cells, self.cells, *self.roads)
        )
        self.has_left = any(5 * cv2.norm(now, road, cv2.NORM_L1) < cv2.norm(now, then, cv2.NORM_L1) for road in roads)
        self.has_vanished = not roads and now.size > 0 and bool(np.median(cv2.absdiff(now, then)) > _CHANGED)

    def verdict(self) -> TrackedPass:
        plate = replace(self.plate, review=self.plate.review or self.count == 1)
        return TrackedPass(plate, self.best_frame, self.first.seconds, self.last_seen, self.arrivals)


class Tracker:
    def __init__(self) -> None:
        self._open: list[_OpenPass] = []  # oldest first
        self._numbers = count()
        self._roads: deque[np.ndarray] = deque(maxlen=3)  # the cells of recent frames with no plate
        self._seconds = self._road_seconds = -math.inf

    def follow(self, frame: VideoFrame) -> Iterator[TrackedPass]:
        """Give the passes that were over before this frame, and then take in its plates."""
        yield from self.finished(frame.seconds)
        self._seconds = frame.seconds
        if frame.readings:
            self._take(frame)
        in_view = [track for track in self._open if any(track.latest.reading.plate is seen for seen in frame.plates)]
        for track in in_view:
            track.last_seen = frame.seconds
            track.companions.update(other.number for other in in_view)
        if frame.ms is not None:
            self._note_leavers(frame, in_view)
        if not frame.plates and frame.seconds - self._road_seconds >= 1:
            self._roads.append(frame.cells)
            self._road_seconds = frame.seconds

    def arrived(self) -> Iterator[TrackedPass]:
        """Each pass as soon as it is clear who it is, as a barrier cannot wait, or that it will not become so.

        A pass comes again, with the same `arrivals`, if it then becomes sure, or sure of another number.
        """
        for track in list(filter(self._is_news, self._open)):
            if track not in self._open:
                continue
            twin = None if track.arrivals else next((twin for twin in self._twins(track) if twin.arrivals), None)
            if not twin:
                track.arrivals = track.arrivals or (track.number,)
                found = track.verdict()
                track.announced = None if found.plate.review else found.plate.text
                yield found
            elif twin.plate.review and not track.plate.review:
                self._join(track, twin)

    def finished(self, seconds: float = math.inf) -> Iterator[TrackedPass]:
        """The passes that are over by this time."""
        while track := next((track for track in self._open if self._is_over(track, seconds)), None):
            if twin := next(self._twins(track), None):
                self._join(track, twin)
                continue
            self._open.remove(track)
            if track.arrivals or not track.is_noise:
                yield track.verdict()

    def _take(self, frame: VideoFrame) -> None:
        roads = tuple(self._roads)
        new = [_OpenPass(next(self._numbers), PlateInFrame.of(read, frame), frame, roads) for read in frame.readings]
        claims = [(track.claim(found.first), track, found) for found in new for track in self._open]
        taken: set[_OpenPass] = set()
        for strength, track, found in sorted(claims, key=lambda claim: -claim[0]):
            if strength and not taken & {track, found}:
                taken |= {track, found}
                track.take(found)
        self._open += [found for found in new if found not in taken]
        while pair := next((pair for pair in combinations(self._open, 2) if _are_surely_one(*pair)), None):
            self._join(*pair)

    def _note_leavers(self, frame: VideoFrame, in_view: list[_OpenPass]) -> None:
        """A vehicle has left when the road shows where it was, or another vehicle has taken its place."""
        for track in self._open:
            if not track.has_left and track not in in_view:
                track.look_for(frame)
                track.has_left |= any(
                    (other.is_resting or not track.is_resting)
                    and other.latest.is_near(track.latest, 1)
                    and not other.plate.review
                    and other.number not in track.companions
                    and not track.is_same_plate(other)
                    for other in in_view
                )

    def _is_news(self, track: _OpenPass) -> bool:
        plate = track.plate
        if plate.review or track.count < _ENOUGH_READINGS:
            track.sure = (None, 0)
            has_waited = track.is_resting and track.last_seen - track.first.seconds > GONE_AFTER
            # A sure glimpse opens a barrier now, and not when the next vehicle has drawn up.
            is_unseen = self._seconds - track.last_seen > (GONE_AFTER if track.verdict().plate.review else _SURE_FOR)
            return not track.arrivals and (has_waited or is_unseen) and not track.is_noise
        if track.sure[0] != plate.text:
            track.sure = (plate.text, self._seconds)
        has_stood = self._seconds - track.sure[1] >= _SURE_FOR
        return plate.text != track.announced and (plate.confidence >= CERTAIN or has_stood)

    def _is_over(self, track: _OpenPass, seconds: float) -> bool:
        unseen = seconds - track.last_seen
        if unseen <= GONE_AFTER:
            return False
        if unseen > _HIDDEN_AT_MOST:
            return True
        if any(seconds - twin.last_seen <= GONE_AFTER for twin in self._twins(track)):
            return False  # the other may yet prove to be another vehicle
        is_crowded = sum(other.last_seen > track.last_seen for other in self._open if not other.is_noise) > _MOST_HIDDEN
        is_lost = unseen > _LOST_AFTER and (track.has_vanished or not track.is_resting)
        return track.has_left or track.is_noise or is_crowded or is_lost

    def _twins(self, track: _OpenPass) -> Iterator[_OpenPass]:
        return (other for other in self._open if other is not track and track.is_same_plate(other))

    def _join(self, *tracks: _OpenPass) -> None:
        older, younger = sorted(tracks, key=lambda track: track.number)
        older.take(younger)
        self._open.remove(younger)
        for track in self._open:
            if younger.number in track.companions:
                track.companions.add(older.number)


def _are_surely_one(first: Track, second: Track) -> bool:
    """Two that are in view together are followed apart, even with one number."""
    is_apart = first.latest.seconds != second.latest.seconds and second.number not in first.companions
    is_sure = is_legible(first.plate) and not second.plate.review
    return first.plate.text == second.plate.text and is_apart and is_sure

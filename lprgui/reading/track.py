"""One plate, followed from frame to frame: what it reads as, and whether another reading or track is the same plate."""

import math
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.imaging.warp import UNIT_SQUARE, warp
from lprgui.plates.alphabet import HIDDEN
from lprgui.plates.plate import Plate
from lprgui.reading.combining import FrameReading, combined_plate, is_legible, is_whole, worth_keeping
from lprgui.reading.frames import USUAL_STEP, VideoFrame
from lprgui.records.likeness import fold

CERTAIN = 0.98

_UNBROKEN = 0.5  # seconds unseen, within which a plate is looked for along its path
_TOP_SPEED = 12  # plate widths a second, by which it may stray from that path
_AT_REST = 0.5  # seconds in one place
_ALIKE = 0.7  # five characters in seven
_BRIEF = 8  # readings
_TELLING = 4  # characters of a plate that the edge of the picture cuts
_HOPELESS = 0.05
_PLATE_LIKE = 0.9  # the finder's score, which a real plate reaches in some frame even at 30 pixels
_LEAST_WIDTH = 40  # a narrower plate with no text is only far away


class PlateInFrame(NamedTuple):
    reading: FrameReading
    seconds: float
    surroundings: np.ndarray  # a tiny picture of the vehicle around the plate

    @classmethod
    def of(cls, reading: FrameReading, frame: VideoFrame) -> "PlateInFrame":
        box = reading.centre + (UNIT_SQUARE - 0.5) * (3 * reading.width, 2 * reading.width)
        return cls(reading, frame.seconds, warp(frame.pixels, box, (12, 8)).astype(np.float32))

    def looks_like(self, other: "PlateInFrame", *, closely: bool) -> bool:
        both = np.array([self.surroundings, other.surroundings])
        contrast = np.abs(both - both.mean((1, 2), keepdims=True)).mean()
        return bool(np.abs(both[0] - both[1]).mean() < (0.2 if closely else 0.6) * contrast + 3)

    def is_near(self, other: "PlateInFrame", widths: float, moved: np.typing.ArrayLike = 0) -> bool:
        ours, theirs = self.reading, other.reading
        narrower, wider = sorted((ours.width, theirs.width))
        return wider < 1.6 * narrower and math.dist(ours.centre + moved, theirs.centre) < widths * wider


class Track:
    def __init__(self, number: int, seen: PlateInFrame, frame: VideoFrame) -> None:
        self.number, self.last_seen = number, seen.seconds
        self.first = self.latest = self._stopped = seen
        self.best, self.best_frame, self._quality = seen, frame, _quality(seen.reading, frame)
        self.count, self._readings = 1, [seen.reading]
        self.score = seen.reading.score  # the finder's best
        self.companions: set[int] = set()  # tracks seen in the same frame, so surely other plates
        self.has_left = False  # as against being hidden
        self._velocity, self._since_certain = np.zeros(2), _BRIEF

    @cached_property
    def plate(self) -> Plate:
        """The combined reading, with its corners in the best frame."""
        return replace(combined_plate(self._readings), corners=self.best.reading.plate.corners)

    @property
    def is_resting(self) -> bool:
        return self.last_seen - self._stopped.seconds >= _AT_REST

    @property
    def is_noise(self) -> bool:
        """A doubtful glimpse, or a plate that never came into view. One that stays there unread is for a person."""
        plate, (width, height) = self.plate, self.best_frame.size
        if is_legible(plate):
            return plate.review and self.count < _BRIEF and self.score < _PLATE_LIKE
        if self.score < _PLATE_LIKE:  # such as a caption
            return True
        if is_whole(plate):
            return self.count == 1 or (self.count < _BRIEF and plate.confidence < _HOPELESS)
        has_stayed = self.count >= _BRIEF and self.last_seen - self.first.seconds >= 1
        if not all(2 < x < width - 2 and 2 < y < height - 2 for x, y in plate.corners):
            return not (has_stayed and len(plate.text.replace(HIDDEN, "")) >= _TELLING)
        return self.count < 3 if plate.text else not has_stayed or self.best.reading.width < _LEAST_WIDTH

    def claim(self, seen: PlateInFrame) -> float:
        """How strongly this seems to be our plate a moment later, or 0 if it is not."""
        gap, ours, theirs = max(seen.seconds - self.last_seen, USUAL_STEP), self.plate, seen.reading.plate
        on_path = gap <= _UNBROKEN and self.latest.is_near(seen, 0.5 + _TOP_SPEED * gap, self._velocity * gap)
        if not on_path or not self.latest.looks_like(seen, closely=self.is_resting):
            return 0
        if theirs.text != ours.text:
            # A misreading gives way by degrees, whereas another plate is there at once.
            is_abrupt = self.count >= _BRIEF and self._since_certain < 3 and theirs.confidence >= CERTAIN
            if is_abrupt or (is_legible(ours) and is_legible(theirs) and _likeness(ours, theirs) < _ALIKE):
                return 0
        strayed = math.dist(self.latest.reading.centre, seen.reading.centre) / seen.reading.width
        return 1 + 2 * (theirs.text == ours.text) + _likeness(ours, theirs) + 1 / (1 + strayed)

    def is_same_plate(self, other: "Track") -> bool:
        """Whether, as far as can be told by now, the two are one plate that was hidden or misread for a while."""
        is_same_number = is_whole(self.plate) and self.plate.text == other.plate.text
        if other.number in self.companions:  # a lorry also has its number painted on its back
            return is_same_number and not (self.plate.review or other.plate.review)
        if is_same_number:
            return True
        earlier, later = sorted((self, other), key=lambda track: track.first.seconds)
        is_alike = _likeness(self.plate, other.plate) >= _ALIKE
        if not is_alike and is_legible(self.plate) and is_legible(other.plate):
            return False
        gap, is_brief = later.first.seconds - earlier.last_seen, min(self.count, other.count) < _BRIEF
        ends = (earlier.latest, earlier.first, earlier._stopped) if gap < 0 else (earlier.latest,)
        if (earlier.has_left and gap > 0) or not any(end.is_near(later.first, 2) for end in ends):
            return False
        is_partly_hidden = not (is_whole(self.plate) and is_whole(other.plate))
        views = ((earlier.latest, later.first), (earlier.best, later.best))
        looks_alike = any(a.looks_like(b, closely=earlier.is_resting and not is_partly_hidden) for a, b in views)
        if not (self.plate.review or other.plate.review):
            return looks_alike and (gap < 0 or (is_brief and gap <= _UNBROKEN / 2))
        return looks_alike or (is_alike and (is_brief or is_partly_hidden)) or gap < 0

    def absorb(self, other: "Track") -> None:
        if other.last_seen >= self.last_seen:
            self._move_to(other.latest)
            self.last_seen, self.has_left = other.last_seen, other.has_left
        self.first = min(self.first, other.first, key=lambda seen: seen.seconds)
        self.count, self.score = self.count + other.count, max(self.score, other.score)
        self.companions |= other.companions
        if other._quality > self._quality:
            self.best, self.best_frame, self._quality = other.best, other.best_frame, other._quality
        self._readings = worth_keeping(self._readings + other._readings)
        self.__dict__.pop("plate", None)

    def _move_to(self, seen: PlateInFrame) -> None:
        plate, gap = seen.reading.plate, seen.seconds - self.latest.seconds
        is_certain = plate.confidence >= CERTAIN and plate.text == self.plate.text
        self._since_certain = 0 if is_certain else self._since_certain + 1
        self._velocity = (seen.reading.centre - self.latest.reading.centre) / max(gap, USUAL_STEP)
        if not self._stopped.is_near(seen, 0.5):
            self._stopped = seen
        self.latest = seen


def _quality(reading: FrameReading, frame: VideoFrame) -> tuple[bool, float, float]:
    """Many frames are read with full confidence. Among those, the sharpest is the best."""
    sharpness = float(cv2.Laplacian(warp(frame.pixels, reading.plate.corners, (160, 48)), cv2.CV_32F).var())
    return is_legible(reading.plate), round(reading.weight, 1), sharpness


def _likeness(first: Plate, second: Plate) -> float:
    """The share of their characters that agree, of those that can be seen."""
    ours, theirs = (fold(plate.text).replace(HIDDEN, "") for plate in (first, second))
    shared = sum(block.size for block in SequenceMatcher(None, ours, theirs).get_matching_blocks())
    return shared / max(min(len(ours), len(theirs)), 1)

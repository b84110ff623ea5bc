"""The middle step in reading video: follows plates from frame to frame, so that a pass gives one reading."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import count
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.imaging.warp import warp
from lprgui.plates.plate import Candidate, Plate
from lprgui.reading.frames import VideoFrame
from lprgui.records.likeness import fold

GONE_AFTER = 3.0  # seconds unseen, after which a pass is over

_STILL_THERE = 1.0  # seconds for which a place alone says that it is the same plate
_LEGIBLE = 0.5  # the confidence from which a reading's text says more than its place
_HOPELESS = 0.05  # the confidence below which a reading says nothing
_ALIKE = 0.7  # five characters in seven
_BRIEF = 8  # fewer sightings than this of an alike number are misreadings, not another vehicle
_CLEAR_MAJORITY = 0.75
_FRAMES_KEPT = 3  # for each track: the best frames of its leading texts


class PlateInFrame(NamedTuple):
    plate: Plate
    frame: VideoFrame
    quality: tuple[bool, float, float]


class TrackedPass(NamedTuple):
    plate: Plate  # the combined reading, with its corners in the best frame
    best: VideoFrame
    first_seen: float
    last_seen: float
    arrivals: tuple[int, ...]  # the numbers under which it was announced while under way


@dataclass(eq=False)
class _Track:
    number: int
    first_seen: float
    last_seen: float
    latest: Plate
    sightings: int = 0
    votes: dict[str, float] = field(default_factory=dict)
    best: dict[str, PlateInFrame] = field(default_factory=dict)
    companions: set[int] = field(default_factory=set)  # tracks seen in the same frame, so surely other plates
    arrivals: tuple[int, ...] = ()

    @property
    def leader(self) -> PlateInFrame:
        return self.best[max(self.best, key=self.votes.__getitem__)]

    def absorb(self, other: "_Track") -> None:
        if other.last_seen >= self.last_seen:
            self.last_seen, self.latest = other.last_seen, other.latest
        self.first_seen = min(self.first_seen, other.first_seen)
        self.sightings += other.sightings
        self.arrivals += other.arrivals
        for text, weight in other.votes.items():
            self.votes[text] = self.votes.get(text, 0) + weight
        for text, sighting in other.best.items():
            self.best[text] = max(self.best.get(text, sighting), sighting, key=lambda seen: seen.quality)
        leading = sorted(self.best, key=self.votes.__getitem__, reverse=True)[:_FRAMES_KEPT]
        self.best = {text: self.best[text] for text in leading}

    def claim(self, plate: Plate, seconds: float) -> float:
        """How strongly this plate seems to be ours, or 0 if it is not."""
        ours = self.leader.plate
        if plate.text and plate.text == ours.text:
            return 3
        likeness = _likeness(plate.text, ours.text)
        could_be_a_slip = likeness >= _ALIKE and (plate.review or ours.review)
        if min(plate.confidence, ours.confidence) >= _LEGIBLE and not could_be_a_slip:
            return 0
        in_place = seconds - self.last_seen <= _STILL_THERE and _within_reach(self.latest, plate)
        return likeness + in_place if in_place or likeness >= _ALIKE else 0

    def is_misreading_of(self, other: "_Track") -> bool:
        """Either way round: whether the two tracks are one plate, read in two ways."""
        if other.number in self.companions or _likeness(self.leader.plate.text, other.leader.plate.text) < _ALIKE:
            return False
        interleaved = self.first_seen < other.last_seen and other.first_seen < self.last_seen
        return interleaved or any(track.sightings < _BRIEF or track.leader.plate.review for track in (self, other))

    @property
    def is_noise(self) -> bool:
        """One doubtful glimpse, or a few hopeless ones. An unreadable plate that stays in view is for a person."""
        best = self.leader.plate
        return best.review and (self.sightings == 1 or (self.sightings < _BRIEF and best.confidence < _HOPELESS))

    def verdict(self) -> TrackedPass:
        best = self.leader
        total = sum(self.votes.values()) or 1
        shares = {text: weight / total for text, weight in self.votes.items() if text}
        disputed = shares.pop(best.plate.text, 0) < _CLEAR_MAJORITY
        plate = replace(best.plate, review=best.plate.review or disputed or self.sightings == 1)
        if disputed and shares:
            rivals = [Candidate(*vote) for vote in sorted(shares.items(), key=lambda vote: -vote[1])[:3]]
            plate = replace(plate, confidence=min(plate.confidence, 1 - sum(shares.values())), candidates=(*rivals,))
        return TrackedPass(plate, best.frame, self.first_seen, self.last_seen, self.arrivals)


class Tracker:
    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._numbers = count()

    def follow(self, frame: VideoFrame) -> Iterator[TrackedPass]:
        """Give the passes that were over before this frame, and then take in its plates."""
        if frame.ms is not None:
            yield from self.finished(frame.seconds)
            self._see(frame)

    def _see(self, frame: VideoFrame) -> None:
        plates, seconds = frame.plates, frame.seconds
        claims = [(track.claim(plate, seconds), i, track) for i, plate in enumerate(plates) for track in self._tracks]
        owners: dict[int, _Track] = {}
        for strength, i, track in sorted(claims, key=lambda claim: -claim[0]):
            if strength and i not in owners and track not in owners.values():
                owners[i] = track
        for i, plate in enumerate(plates):
            # Squaring lets one clear frame outvote many blurred ones.
            votes, best = {plate.text: plate.confidence**2}, {plate.text: _sighting(plate, frame)}
            new = _Track(next(self._numbers), seconds, seconds, plate, 1, votes, best)
            if owners.setdefault(i, new) is new:
                self._tracks.append(new)
            else:
                owners[i].absorb(new)
        for track in owners.values():
            track.companions.update(other.number for other in owners.values())

    def arrived(self) -> Iterator[TrackedPass]:
        """Each pass once, as soon as it is clear who it is or that it will not become so: a barrier cannot wait."""
        for track in self._tracks:
            if track.arrivals or track.sightings < _BRIEF:
                continue
            if not track.verdict().plate.review or track.last_seen - track.first_seen > GONE_AFTER:
                track.arrivals = (track.number,)
                yield track.verdict()

    def finished(self, seconds: float = float("inf")) -> Iterator[TrackedPass]:
        """The passes that are over by this time."""
        while track := next((track for track in self._tracks if seconds - track.last_seen > GONE_AFTER), None):
            self._tracks.remove(track)
            if twin := next(filter(track.is_misreading_of, self._tracks), None):
                twin.absorb(track)
            elif not track.is_noise:
                yield track.verdict()


def _sighting(plate: Plate, frame: VideoFrame) -> PlateInFrame:
    """Many frames are read with full confidence. Among those, the sharpest is the best."""
    sharpness = float(cv2.Laplacian(warp(frame.pixels, plate.corners, (160, 48)), cv2.CV_32F).var())
    return PlateInFrame(plate, frame, (not plate.review, round(plate.confidence, 1), sharpness))


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, fold(first), fold(second)).ratio() if first and second else 0


def _within_reach(before: Plate, now: Plate) -> bool:
    moved = np.mean(now.corners, axis=0) - np.mean(before.corners, axis=0)
    return bool(np.hypot(*moved) < np.ptp(before.corners, axis=0)[0])

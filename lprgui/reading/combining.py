"""Makes one reading of all that a pass's frames say about its plate."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lprgui.plates.alphabet import HIDDEN
from lprgui.plates.plate import Candidate, Plate

if TYPE_CHECKING:
    from lprgui.engines.deep.reader import ReaderOutput

# How alike two frames' mistakes are: at 1 more frames make a reading no surer, and at 0 they are all independent.
# `python -m benchmarks calibrate-video` fits it.
CORRELATION = 0.7

_LEGIBLE = 0.5
_MOST_KEPT = 32
_AMPLE_WIDTH = 100  # a plate that is wider is no easier to read
_LEAST_CHANCE = 1e-4  # so that no one frame rules a character out
_CLEAR_MAJORITY = 0.75


@dataclass(frozen=True, eq=False)
class FrameReading:
    """One plate in one frame."""

    plate: Plate
    output: "ReaderOutput | None" = None  # the deep engine's
    score: float = 1  # the finder's, or 0 if the plate was only followed into this frame

    @cached_property
    def centre(self) -> np.ndarray:
        return np.mean(self.plate.corners, axis=0)

    @cached_property
    def width(self) -> float:
        return max(math.dist(*self.plate.corners[:2]), 1)

    @cached_property
    def weight(self) -> float:
        """A near, clear and whole plate counts for most."""
        clarity = self.output.certainty**0.5 * 0.5**self.output.unseen if self.output else self.plate.confidence**2
        return clarity * min(self.width / _AMPLE_WIDTH, 1) ** 2 + 1e-9


def is_whole(plate: Plate) -> bool:
    return bool(plate.text) and HIDDEN not in plate.text


def is_legible(plate: Plate) -> bool:
    """Whether its text says more about which vehicle it is than its place does."""
    return is_whole(plate) and plate.confidence >= _LEGIBLE


def worth_keeping(readings: Iterable[FrameReading]) -> list[FrameReading]:
    """The best few, best first, so that a long wait in a bad place cannot outweigh a moment in a good one."""
    return sorted(readings, key=lambda reading: (is_legible(reading.plate), reading.weight), reverse=True)[:_MOST_KEPT]


def combined_plate(readings: Sequence[FrameReading], correlation: float = CORRELATION) -> Plate:
    """Of readings that are best first. It is marked if those that are sure disagree."""
    if sum(is_legible(reading.plate) for reading in readings) > 1:  # so the partly hidden ones are not needed
        readings = [reading for reading in readings if is_whole(reading.plate)]
    if readings[0].output:
        plate = _added_up(readings, correlation)
        votes = _votes(reading for reading in readings if not reading.plate.review)
    else:
        votes = _votes(readings)
        plate = max(readings, key=lambda reading: votes[reading.plate.text]).plate
    total = votes.total()
    if not total or votes[plate.text] >= _CLEAR_MAJORITY * total:
        return plate
    rivals = tuple(Candidate(text, weight / total) for text, weight in votes.most_common(4) if text != plate.text)
    most = max(votes[plate.text] / total, _LEGIBLE)
    return replace(plate, review=True, confidence=min(plate.confidence, most), candidates=rivals)


def _votes(readings: Iterable[FrameReading]) -> Counter[str]:
    votes: Counter[str] = Counter()
    for reading in readings:
        if reading.plate.text:
            votes[reading.plate.text] += reading.weight  # type: ignore[assignment]
    return votes


def _added_up(readings: Sequence[FrameReading], correlation: float) -> Plate:
    """Each character's log probabilities, added over the frames that saw it, as so many independent ones would be."""
    from lprgui.engines.deep.decode import plate_of
    from lprgui.engines.deep.shapes import UNSEEN

    outputs = [reading.output for reading in readings if reading.output]
    chances = np.array([output.characters for output in outputs], np.float64)  # (frame, slot, class)
    shares = np.array([reading.weight for reading in readings])
    shares /= shares.sum()
    hidden = chances[:, :, UNSEEN].copy()
    chances[:, :, UNSEEN] = 0
    chances /= chances.sum(2, keepdims=True) + 1e-12

    weights = shares[:, None] * (1 - hidden) + 1e-12
    weights /= weights.sum(0)
    frames = 1 / (weights**2).sum(0)
    independent = frames / (1 + (frames - 1) * correlation)
    logs = np.log(chances + _LEAST_CHANCE / chances.shape[2])
    characters = np.exp(np.einsum("fs,fsc->sc", weights * independent, logs - logs.max(2, keepdims=True)))
    characters *= (1 - shares @ hidden)[:, None] / characters.sum(1, keepdims=True)
    characters[:, UNSEEN] = shares @ hidden
    summary = shares @ np.array([output.summary for output in outputs])
    return plate_of(replace(outputs[0], characters=characters, summary=summary))

"""Scores engines on labelled plates, and judges whether one is better than another."""

import math
import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import chain
from typing import Literal, NamedTuple

from lprgui.engines import EngineSpec
from lprgui.engines.pages import read_pages
from lprgui.engines.site.crops import cut_out
from lprgui.engines.site.model_file import load_crops
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.language import tr
from lprgui.plates.plate import Plate
from lprgui.samples.annotations import LabelledPlate
from lprgui.training.plate_sets import KnownPhoto, KnownPlate, PlateSet

Judgement = Literal["better", "worse", "same", "unknown"]

_BY_CHANCE = 0.1  # a lead that luck gives more often than this counts for nothing
_ENOUGH_NUMBERS = 150  # from here, no clear difference means that there is little


class ScoredPlate(NamedTuple):
    file: str
    label: str
    picture: bytes  # a JPEG, kept only where some engine is wrong
    answers: tuple[Plate | None, ...]  # each engine's; None where it found no plate

    def is_right(self, engine: int) -> bool:
        return (answer := self.answers[engine]) is not None and answer.text == self.label

    def is_wrong_unmarked(self, engine: int) -> bool:
        return (answer := self.answers[engine]) is not None and answer.text != self.label and not answer.review

    def merit(self, engine: int) -> int:
        """A wrong number is worse still if nobody is asked to look at it."""
        return self.is_right(engine) - self.is_wrong_unmarked(engine)

    def describe(self, engine: int) -> str:
        if not (answer := self.answers[engine]):
            return tr("not found")
        if not answer.text:
            return tr("unreadable")
        return tr("{number}, marked").format(number=answer.text) if answer.review else answer.text


@dataclass
class PlateScores:
    """Where two engines are compared, the first is the present one."""

    plates: list[ScoredPlate] = field(default_factory=list)
    ms_per_photo: list[float] = field(default_factory=list)

    def right(self, engine: int) -> int:
        return sum(plate.is_right(engine) for plate in self.plates)

    def wrong_unmarked(self, engine: int) -> int:
        return sum(plate.is_wrong_unmarked(engine) for plate in self.plates)

    def mistakes(self, engine: int) -> list[ScoredPlate]:
        """Unmarked ones first."""
        return sorted((each for each in self.plates if not each.is_right(engine)), key=lambda each: each.merit(engine))

    def changes(self) -> list[ScoredPlate]:
        """Losses first."""
        changed = (plate for plate in self.plates if plate.merit(0) != plate.merit(1))
        return sorted(changed, key=lambda plate: plate.merit(1) - plate.merit(0))

    def judgement(self) -> Judgement:
        """Of the second engine, by a sign test. It counts numbers: one vehicle's plates stand or fall together."""
        gains = dict.fromkeys((plate.label for plate in self.plates), 0)
        for plate in self.plates:
            gains[plate.label] += plate.merit(1) - plate.merit(0)
        won, lost = sum(gain > 0 for gain in gains.values()), sum(gain < 0 for gain in gains.values())
        luck = sum(math.comb(won + lost, count) for count in range(min(won, lost) + 1)) / 2 ** (won + lost)
        if luck < _BY_CHANCE and (won - lost) * (self.right(1) - self.right(0)) > 0:
            return "better" if won > lost else "worse"
        return "same" if len(gains) >= _ENOUGH_NUMBERS else "unknown"

    def conclusion(self) -> str:
        if not self.plates:
            return tr("There are no new labelled plates to compare on, so it may well read worse.")
        return {
            "better": tr("The new model reads better."),
            "worse": tr("The new model reads worse."),
            "same": tr("The new model is not clearly better."),
            "unknown": tr("There are too few labelled plates to tell. Label more, above all misread ones."),
        }[self.judgement()]

    def count(self, engine: int) -> str:
        text = tr("{right:,} of {count:,} right, {unmarked:,} wrong and unmarked")
        return text.format(right=self.right(engine), count=len(self.plates), unmarked=self.wrong_unmarked(engine))


def scoring_plates(specs: Sequence[EngineSpec], plates: PlateSet) -> Generator[tuple[int, int], None, PlateScores]:
    """Each engine must find the plates as well as read them. Yields how many photos are done, out of how many."""
    engines, seconds = [spec.load() for spec in specs], [0.0] * len(specs)

    def score(known: KnownPhoto) -> list[ScoredPlate]:
        readings, scored = [], []
        for turn, engine in enumerate(engines):
            began = time.thread_time()
            readings.append(read_pages(engine, photo := known.load()))  # afresh, as each decodes it in its own way
            seconds[turn] += time.thread_time() - began
        for plate in known.plates:
            answers = tuple(answer_for(plate, found, known.numbers) for found in readings)
            is_easy = all(answer and answer.text == plate.text for answer in answers)
            picture = b"" if is_easy else _picture(photo, plate, answers)
            scored.append(ScoredPlate(known.name, plate.text, picture, answers))
        return scored

    photos = yield from plates.working(score)
    return PlateScores([*chain(*photos)], [1000 * each / max(len(photos), 1) for each in seconds])


def answer_for(plate: KnownPlate, found: Sequence[Plate], labels: set[str]) -> Plate | None:
    """The reading of this plate: the one in its place, or else the likest that is no other label's."""
    place = LabelledPlate(corners=plate.corners)
    near = [
        each for each in found if each.text == plate.text or (each.text not in labels and place.covers(each.corners))
    ]
    return max(near, key=lambda each: SequenceMatcher(None, each.text, plate.text).ratio(), default=None)


def numbers_learnt_by(spec: EngineSpec) -> set[str]:
    """By a site model. Its score on them would flatter it."""
    return {crop.text for crop in load_crops(spec.models[0])} if spec.engine == "deep" and spec.models else set()


def flattery_note(spec: EngineSpec, scores: PlateScores) -> str:
    learnt = numbers_learnt_by(spec)
    count = sum(plate.label in learnt for plate in scores.plates)
    note = tr("This model learnt the numbers of {count:,} of these plates, so its score flatters it.")
    return note.format(count=count) if count else ""


def _picture(photo: Photo, plate: KnownPlate, answers: Sequence[Plate | None]) -> bytes:
    corners = plate.corners or next((answer.corners for answer in answers if answer), UNIT_SQUARE * photo.size)
    return crop.jpeg if (crop := cut_out(photo, plate.text, corners)) else b""

"""One plate taken through every stage, with the instructor's choices. Each result is computed when first asked for."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

import cv2
import numpy as np

from lprgui.engines import EngineSpec
from lprgui.engines.classic import ClassicEngine, Search
from lprgui.engines.classic.answers import Ensemble, ranked_answers, shipped_models
from lprgui.imaging.chain import ChainSettings, Trace, trace_photo, trace_plate
from lprgui.imaging.load import Photo
from lprgui.imaging.straighten import Cell
from lprgui.language import phrase, tr
from lprgui.learning.classifier import Classifier
from lprgui.plates import damage
from lprgui.plates.layouts import LAYOUTS
from lprgui.plates.plate import Candidate, Plate, Point

Result = TypeVar("Result")

ANSWERS_SHOWN = 3

_classic_engine = cache(ClassicEngine)


@dataclass(frozen=True)
class Choices(ChainSettings):
    """The chain's settings, and what else an instructor can change. Damage runs from 0 to 1."""

    keep_corners: bool = True  # of the selected plate, whichever engine found it
    marked: tuple[Point, ...] | None = None  # corners set by hand
    character: int = 0  # the one that is shown large
    noise: float = 0
    blur: float = 0
    slant: float = 0
    darkness: float = 0

    @property
    def damage(self) -> tuple[float, ...]:
        return self.noise, self.blur, self.slant, self.darkness

    @property
    def keeps_grey_edges(self) -> bool:
        """The papers' global threshold gives plain black and white. Grey would hide the harm that a bad one does."""
        return self.binarise == "sauvola" and self.threshold is None

    def changed(self, name: str, value: Any) -> "Choices":
        """These choices with one changed, and without any other that would override it."""
        overridden: dict[str, dict[str, Any]] = {
            "locate_by": {"keep_corners": False, "marked": None},
            "keep_corners": {"marked": None},
            "binarise": {"threshold": None},
        }
        return replace(self, **{name: value} | overridden.get(name, {}))


@dataclass(frozen=True, eq=False)
class Subject:
    """An RGB photo, and the plate that is selected in it, if any."""

    pixels: np.ndarray
    plate: Plate | None
    name: str = ""
    number: str = ""  # as a person has confirmed or corrected it
    _latest: dict[str, tuple[Hashable, Any]] = field(default_factory=dict, init=False, repr=False)

    def remember(self, name: str, inputs: Hashable, compute: Callable[[], Result]) -> Result:
        """`compute()`, or its last result if `inputs` are as they were. A slider then redoes only what follows it."""
        latest = self._latest.get(name)
        if latest is None or latest[0] != inputs:
            latest = self._latest[name] = inputs, compute()
        return latest[1]


class Place(NamedTuple):
    corners: tuple[Point, ...]
    origin: str  # a phrase
    plate: Plate | None = None  # as it was read there


class MethodReading(NamedTuple):
    """What one method makes of the plate."""

    title: str
    answers: tuple[tuple[Candidate, ...], ...]  # for each character, best first

    @property
    def text(self) -> str:
        return "".join(answers[0].text for answers in self.answers)

    @property
    def confidence(self) -> float:
        return math.prod(answers[0].confidence for answers in self.answers) if self.answers else 0


@dataclass(frozen=True, eq=False)
class Lesson:
    subject: Subject
    choices: Choices = field(default_factory=Choices)
    own_models: tuple[Classifier, ...] = ()

    @property
    def search(self) -> Search:
        settings = ChainSettings(locate_by=self.choices.locate_by, level=self.choices.level)
        photo = Photo(self.subject.pixels)
        return self.subject.remember("search", settings, lambda: _classic_engine().search(photo, settings))

    @cached_property
    def place(self) -> Place | None:
        """Where the plate is. The results below this one need a place."""
        selected = self.subject.plate
        if self.choices.marked:
            return Place(self.choices.marked, phrase("Corners marked by hand"))
        if selected and self.choices.keep_corners:
            deep = selected.engine == "deep"
            origin = phrase("Corners from the deep engine") if deep else phrase("Corners from the classic engine")
            return Place(selected.corners, origin, selected)
        for plate in self.search.plates:
            if not selected or _covers(selected, plate):
                return Place(plate.corners, phrase("Corners from this search"), plate)
        return None

    @cached_property
    def trace(self) -> Trace:
        trace = trace_plate(self._damaged_plate, self._clean_cut.layout, self.choices)
        return trace if self.choices.keeps_grey_edges else replace(trace, ink=trace.cleaned * np.uint8(255))

    @property
    def character(self) -> int:
        """The position of the character that is shown large."""
        return max(min(self.choices.character, len(self.trace.cells) - 1), 0)

    @cached_property
    def readings(self) -> tuple[MethodReading, ...]:
        """Each shipped method's, and then the user's own models'."""
        readings = [MethodReading(tr(model.title), self._answers(model)) for model in shipped_models()]
        if self.own_models:
            own = MethodReading(tr("Your model"), self._answers(*self.own_models))
            known = {label for model in self.own_models for label in model.classes_}
            # The default classifier reads whatever the user's own were never taught.
            readings.append(own if known >= set(own.text) else own._replace(title=tr("Yours + built-in")))
        return tuple(readings)

    def cut_by(self, segmenter: str) -> tuple[tuple[Cell, ...], str]:
        """A segmenter's cells, and what the default classifier reads in them."""
        choices = replace(self.choices, segmenter=segmenter)
        trace = self.trace if choices == self.choices else replace(self.trace, settings=choices)
        return trace.cells, MethodReading("", ranked_answers(trace, Ensemble(), 1)).text

    @cached_property
    def deep_reading(self) -> MethodReading:
        plate = self._read_before if not any(self.choices.damage) else self._deep_read("damaged", self.choices.damage)
        return MethodReading(tr("Deep engine"), _answers_by_character(plate) if plate else ())

    @property
    def expected(self) -> str:
        """What readings are compared with: a number that a person has checked, or that an engine was sure of."""
        is_selected = self.subject.plate is not None and not self.choices.marked
        if is_selected and self.subject.number:
            return self.subject.number
        plate = self.subject.plate if is_selected else self._read_before
        return plate.text if plate and not plate.review else ""

    @property
    def _cut(self) -> Hashable:
        return self.place, self.choices.level

    @property
    def _clean_cut(self) -> Trace:
        if not (place := self.place):
            raise ValueError("the lesson has no plate")
        known = LAYOUTS[place.plate.layout] if place.plate else None
        settings = ChainSettings(level=self.choices.level)
        return self.subject.remember(
            "cut", self._cut, lambda: trace_photo(self.subject.pixels, place.corners, known, settings)
        )

    @cached_property
    def _damaged_plate(self) -> np.ndarray:
        plate = damage.blur(damage.slant(self._clean_cut.plate, self.choices.slant), self.choices.blur)
        # The same grain in every frame, so that only what the slider changes moves.
        return damage.add_noise(
            damage.darken(plate, self.choices.darkness), self.choices.noise, np.random.default_rng(0)
        )

    @property
    def _read_before(self) -> Plate | None:
        """The deep engine's reading of the plate without damage."""
        if self.place and self.place.plate and self.place.plate.engine == "deep":
            return self.place.plate
        return self._deep_read("undamaged", ())

    def _answers(self, *models: Classifier) -> tuple[tuple[Candidate, ...], ...]:
        return ranked_answers(self.trace, Ensemble(*models), ANSWERS_SHOWN)

    def _deep_read(self, name: str, amounts: tuple[float, ...]) -> Plate | None:
        crop = Photo(self._damaged_plate if amounts else self._clean_cut.plate)
        return self.subject.remember(
            name, (self._cut, amounts), lambda: next(iter(EngineSpec().load().read(crop)), None)
        )


def _covers(plate: Plate, other: Plate) -> bool:
    middle = np.mean(other.corners, axis=0).tolist()
    return cv2.pointPolygonTest(np.array(plate.corners, np.float32), middle, False) >= 0


def _answers_by_character(plate: Plate) -> tuple[tuple[Candidate, ...], ...]:
    """The deep engine ranks whole numbers. A character's rivals are what its other numbers have at that position."""
    others = [other for other in plate.candidates if len(other.text) == len(plate.text)]
    answers = []
    for position, best in enumerate(map(Candidate, plate.text, plate.character_confidences)):
        rivals: dict[str, float] = {}
        for text, chance in others:
            if text[position] != best.text:
                rivals[text[position]] = rivals.get(text[position], 0) + chance
        ranked = sorted(map(Candidate._make, rivals.items()), key=lambda rival: -rival.confidence)
        answers.append((best, *ranked)[:ANSWERS_SHOWN])
    return tuple(answers)

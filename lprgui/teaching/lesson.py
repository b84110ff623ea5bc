"""One plate taken through every stage, with the instructor's choices. Each result is computed when first asked for."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lprgui.engines.classic import ClassicEngine, ClassicSearch
from lprgui.engines.classic.answers import Ensemble, ranked_answers, shipped_models
from lprgui.engines.classic.attempt import Attempt, read_trace
from lprgui.imaging.chain import DEFAULTS, ChainSettings, Trace, trace_photo, trace_plate
from lprgui.imaging.features import ink_of
from lprgui.imaging.load import Photo
from lprgui.imaging.straighten import Cell
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.language import phrase, tr
from lprgui.learning.classifier import Classifier
from lprgui.plates.layouts import LAYOUTS, Layout
from lprgui.plates.plate import Candidate, Point
from lprgui.teaching.character import SingleCharacter
from lprgui.teaching.choices import AUTOMATIC, Choices
from lprgui.teaching.readings import ANSWERS_SHOWN, MethodReading
from lprgui.teaching.subject import Subject, is_same_plate

if TYPE_CHECKING:
    from lprgui.teaching.deep_lesson import DeepLesson


class Place(NamedTuple):
    corners: tuple[Point, ...]
    origin: str  # a phrase
    layout: Layout | None = None
    attempt: Attempt | None = None  # the classic engine's own cut, if these are its corners
    is_missed: bool = False  # Locate did not keep this plate


@dataclass(frozen=True, eq=False)
class Lesson:
    """With the default choices, the trace is the very one that the classic engine read."""

    subject: Subject
    choices: Choices = field(default_factory=Choices)
    own_models: tuple[Classifier, ...] = ()

    @property
    def search(self) -> ClassicSearch:
        photo, settings = Photo(self.subject.pixels), ChainSettings(locate_by=self.choices.locate_by)
        return self.subject.remember("search", settings, lambda: self._engine.search(photo, settings))

    @cached_property
    def place(self) -> Place | None:
        """Where the plate is. The classic results below this one need a place."""
        selected, kept = self.subject.plate, zip(self.search.plates, self.search.attempts, strict=True)
        if self.choices.marked:
            return Place(self.choices.marked, phrase("Corners marked by hand"))
        found = next((each for each in kept if not selected or is_same_plate(selected.corners, each[0].corners)), None)
        if found and not (self.choices.borrow_corners and selected and selected.engine == "deep"):
            plate, attempt = found
            return Place(plate.corners, phrase("Corners from this search"), attempt.trace.layout, attempt)
        if not selected:
            return None
        origins = {"deep": phrase("Corners from the deep engine"), "classic": phrase("Corners from the full search")}
        return Place(selected.corners, origins[selected.engine], LAYOUTS[selected.layout], is_missed=not found)

    @property
    def is_missed(self) -> bool:
        return not self.place or self.place.is_missed

    @property
    def warning(self) -> str:
        """Whose corners the later stages use, unless they are Locate's."""
        if not self.place or self.place.attempt:
            return ""
        missed = tr("Locate missed this plate, so the classic engine reads nothing. {origin}.")
        return missed.format(origin=tr(self.place.origin)) if self.place.is_missed else tr(self.place.origin)

    @cached_property
    def trace(self) -> Trace:
        cut, choices = self._undamaged, self.choices
        engines = self.place.attempt.trace.settings if self.place and self.place.attempt else DEFAULTS
        settings = replace(
            choices,
            polarity=engines.polarity if choices.polarity == AUTOMATIC else choices.polarity,
            segmenter=engines.segmenter if choices.segmenter == AUTOMATIC else choices.segmenter,
        )
        trace = trace_plate(choices.cover(choices.damaged(cut.plate)), cut.layout, settings)
        return trace if choices.keeps_grey_edges else replace(trace, ink=trace.cleaned * np.uint8(255))

    @property
    def character(self) -> int:
        """The position of the character that is shown large."""
        return max(min(self.choices.character, len(self.trace.cells) - 1), 0)

    @cached_property
    def engine_reading(self) -> MethodReading:
        """The classic engine's, which is none where Locate has kept nothing."""
        if not self.place or self.is_missed:
            return MethodReading(tr("Classic engine"), ())
        attempt = self._engine.decided(read_trace(np.array(self.place.corners), self.trace))
        return MethodReading(tr("Classic engine"), attempt.answers(ANSWERS_SHOWN))

    @cached_property
    def readings(self) -> tuple[MethodReading, ...]:
        """The classic engine's, each shipped method's alone, and then the user's own models'."""
        readings = [MethodReading(tr(model.title), self._answers(model)) for model in shipped_models()]
        if self.own_models:
            own = MethodReading(tr("Your model"), self._answers(*self.own_models))
            known = {label for model in self.own_models for label in model.classes_}
            # The default classifier reads whatever the user's own were never taught.
            readings.append(own if known >= set(own.text) else own._replace(title=tr("Yours + built-in")))
        return self.engine_reading, *readings

    def cut_by(self, segmenter: str) -> tuple[tuple[Cell, ...], str]:
        """A segmenter's cells, and what the default classifier reads in them."""
        settings = replace(self.trace.settings, segmenter=segmenter)
        trace = self.trace if settings == self.trace.settings else replace(self.trace, settings=settings)
        return trace.cells, MethodReading("", ranked_answers(trace, Ensemble(), 1)).text

    @cached_property
    def deep(self) -> "DeepLesson":
        from lprgui.teaching.deep_lesson import DeepLesson  # ONNX Runtime is slow to load, and the strip needs none

        known = self.subject.plate or self.place
        return DeepLesson(self.subject, self.choices, self.choices.marked or (known.corners if known else None))

    @cached_property
    def single(self) -> SingleCharacter:
        """The plate's chosen character or, where there is no plate, the whole picture."""
        clean = replace(self, choices=self.choices.undamaged())
        if not (self.choices.blank_pad or self.subject.is_character) and clean.place and clean.trace.cells:
            ink = np.pad(255 * ink_of(clean.trace.characters[clean.character], True), 4)  # with room to draw in
            return SingleCharacter.edited(ink.astype(np.uint8), self.choices, self.own_models, True)
        return SingleCharacter.edited(self.subject.pixels, self.choices, self.own_models)

    @cached_property
    def expected(self) -> str:
        """What readings are compared with: a number that a person has checked, or that an engine was sure of."""
        plate = self.subject.plate
        if plate and not self.choices.marked:
            return self.subject.number or ("" if plate.review else plate.text)
        clean = replace(self, choices=self.choices.undamaged())
        plate = self.subject.remember("expected", self.place, lambda: clean.deep.examination.plate)
        return plate.text if plate and not plate.review else ""

    @property
    def _engine(self) -> ClassicEngine:
        return self.subject.engine(ClassicEngine)

    @property
    def _undamaged(self) -> Trace:
        if not (place := self.place):
            raise ValueError("the lesson has no plate")
        if place.attempt and self.choices.level:
            return place.attempt.trace
        corners, settings = np.array(place.corners), ChainSettings(level=self.choices.level)
        if not self.choices.level:  # the upright box round the plate
            corners = corners.min(axis=0) + UNIT_SQUARE * np.ptp(corners, axis=0)
        return self.subject.remember(
            "cut", (place, settings), lambda: trace_photo(self.subject.pixels, corners, place.layout, settings)
        )

    def _answers(self, *models: Classifier) -> tuple[tuple[Candidate, ...], ...]:
        return ranked_answers(self.trace, Ensemble(*models), ANSWERS_SHOWN)

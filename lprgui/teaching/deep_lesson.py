"""One plate taken through the deep engine. Damage is done to the photo itself, and the whole engine reads it again."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from lprgui.engines.deep import DeepEngine, shapes
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.imaging.load import Photo
from lprgui.imaging.straighten import plate_size
from lprgui.imaging.warp import UNIT_SQUARE, warp
from lprgui.language import phrase, tr
from lprgui.plates.layouts import LAYOUTS
from lprgui.plates.plate import Candidate, Point
from lprgui.plates.scenes import add_plate
from lprgui.teaching.choices import Choices
from lprgui.teaching.readings import ANSWERS_SHOWN, MethodReading
from lprgui.teaching.recording import Examination, FinderPass, Look, Recording
from lprgui.teaching.subject import Subject, is_same_plate

_DAMAGED_PIXELS = 1_000_000  # unless that leaves the plate smaller than it is straightened


@dataclass(frozen=True, eq=False)
class DeepLesson:
    subject: Subject
    choices: Choices
    wanted: tuple[Point, ...] | None  # where the plate is, if anybody has said

    @cached_property
    def corners_in_photo(self) -> np.ndarray:
        """Of the plate, or failing that of whatever looked most like one."""
        if self.wanted:
            return np.array(self.wanted, np.float32)
        if not (best := max(self._undamaged.examinations, key=_standing, default=None)):
            return UNIT_SQUARE * np.array(self._undamaged.photo.size, np.float32)
        return best.output.corners if best.output else best.sighting.corners

    @property
    def corners(self) -> np.ndarray:
        """In the recording's photo."""
        return self.corners_in_photo * np.float32(self.recording.photo.size[0] / self.subject.pixels.shape[1])

    @cached_property
    def recording(self) -> Recording:
        if not (any(self.choices.damage) or self.choices.covers):
            return self._undamaged
        inputs = self.wanted, self.choices.damage, self.choices.covers
        return self.subject.remember("damaged run", inputs, lambda: Recording(self._engine, self._damaged_photo()))

    @cached_property
    def examination(self) -> Examination:
        """Of this plate. If the finder did not point to it, the reader is given its corners."""
        if self._own_examination and not self.choices.marked:
            return self._own_examination
        return self.subject.remember(
            "given corners",
            (self.recording, self.wanted),
            lambda: Recording(self._engine, self.recording.photo, self.corners).examinations[0],
        )

    @property
    def is_missed(self) -> bool:
        return not (self._own_examination or self.choices.marked)

    @property
    def warning(self) -> str:
        """A phrase, if these stages did not lead to a number in the engine's own way."""
        if self.is_missed and not (self.wanted or self._undamaged.examinations):
            return phrase("The finder saw no plate. The reader has been given the whole picture.")
        if self.is_missed:
            return phrase("The finder missed this plate. The reader has been given its corners.")
        if not self.examination.output:
            return phrase("The reader judged that this is no plate.")
        return phrase("Corners marked by hand") if self.choices.marked else ""

    @property
    def finder_pass(self) -> FinderPass | None:
        """The chosen one, the one that saw the plate, or else the first. A bare plate needs none."""
        score, passes = self.examination.sighting.score, self.recording.passes
        if passes and self.choices.finder_pass is not None:
            return passes[min(self.choices.finder_pass, len(passes) - 1)]
        saw = (each for each in passes if any(sighting.score == score for sighting in each.sightings))
        return next(saw, passes[0] if passes else None)

    @property
    def look_number(self) -> int:
        return min(self.choices.look, len(self.examination.looks) - 1)

    @property
    def look(self) -> Look:
        return self.examination.looks[self.look_number]

    @property
    def slot(self) -> int:
        return min(self.choices.character, shapes.SLOTS - 1)

    @cached_property
    def layers(self) -> list[np.ndarray]:
        """The look's (map, row, column) feature maps."""
        return self._engine.reader.layers(self.look.output.view)

    @property
    def feature_map(self) -> int:
        """The chosen one or, until there is one, the liveliest of the middle layer."""
        if self.choices.feature_map is not None:
            return min(self.choices.feature_map, sum(map(len, self.layers)) - 1)
        first, second, *_ = self.layers
        text = second[:, 3:-3, 4:-4]
        return self.subject.remember("liveliest", None, lambda: len(first) + int(text.std(axis=(1, 2)).argmax()))

    @property
    def reading(self) -> MethodReading:
        """The number that was given out, with each character's rivals in its slot."""
        output, plate = self.examination.output, self.examination.plate
        if self.is_missed or not (output and plate):
            return MethodReading(tr("Deep engine"), ())
        answers = (
            (best, *(rival for rival in ranked if rival.text not in (best.text, "")))[:ANSWERS_SHOWN]
            for best, ranked in zip(
                map(Candidate, plate.text, plate.character_confidences), slot_answers(output, 4), strict=False
            )
        )
        return MethodReading(tr("Deep engine"), tuple(answers))

    @property
    def _engine(self) -> DeepEngine:
        return self.subject.engine(DeepEngine)

    @property
    def _undamaged(self) -> Recording:
        return self.subject.remember("undamaged run", None, lambda: Recording(self._engine, self.subject.photo()))

    @cached_property
    def _own_examination(self) -> Examination | None:
        def is_here(each: Examination) -> bool:
            corners = each.output.corners if each.output else each.sighting.corners
            # With no score, it is the whole picture, tried in case that is a bare plate.
            is_aimed = bool(each.sighting.score or each.plate or not self.wanted)
            return is_aimed and is_same_plate(self.corners, corners)

        return max(filter(is_here, self.recording.examinations), key=_standing, default=None)

    def _damaged_photo(self) -> Photo:
        """With the plate damaged as the classic stages' is. A large photo is reduced, or a slider would lag."""
        full, plate = self.subject.pixels, self.subject.plate
        size = plate_size(LAYOUTS[plate.layout if plate else "standard"])
        enough = max(_DAMAGED_PIXELS / full[..., 0].size, (size[0] / (math.dist(*self.corners_in_photo[:2]) + 1)) ** 2)
        zoom = math.sqrt(enough) if enough < 0.5 else 1
        pixels = self.subject.remember("reduced", zoom, lambda: _reduced(full, zoom)).copy()
        corners = self.corners_in_photo * np.float32(pixels.shape[1] / full.shape[1])
        left, top, width, height = cv2.boundingRect(np.maximum(corners, 0))
        if any(self.choices.damage) and (around := pixels[top : top + height, left : left + width]).size:
            patch = around.copy()
            add_plate(patch, self.choices.damaged(warp(pixels, corners, size)), corners - (left, top))
            around[:] = patch
        return Photo(self.choices.cover(pixels, corners))


def slot_answers(output: ReaderOutput, count: int) -> list[list[Candidate]]:
    """Each slot's likeliest classes. Past the number's end, the likeliest is the empty one."""
    ranks = np.argsort(-output.characters, axis=1)[:, :count].tolist()
    return [
        [Candidate(shapes.CLASSES[each], chances.item(each)) for each in best]
        for chances, best in zip(output.characters, ranks, strict=True)
    ]


def _reduced(pixels: np.ndarray, zoom: float) -> np.ndarray:
    size = [max(round(side * zoom), 1) for side in pixels.shape[1::-1]]
    return pixels if zoom == 1 else cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def _standing(examination: Examination) -> tuple[float, float]:
    return examination.plate.confidence if examination.plate else -1, examination.sighting.score

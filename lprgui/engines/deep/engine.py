"""Decides how hard to look: easy plates take the short path, and only doubtful ones get more time."""

import math
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from lprgui.engines.deep.decode import plates_of
from lprgui.engines.deep.finder import Finder, Sighting
from lprgui.engines.deep.framing import cut_by_frame, single_field
from lprgui.engines.deep.reader import Reader, ReaderOutput, combined
from lprgui.engines.deep.search import Search, working_copy
from lprgui.files import MODELS
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE, within
from lprgui.plates.plate import Plate

_ENOUGH_WIDTH = 90  # a narrower plate, if it is in doubt, is read again from the file's own pixels
_MOST_SIGHTINGS = 60
_MOST_FAINT = 2  # in a round
_SPECK = 22  # pixels of width
_LEAST_WIDTH = 36  # a narrower plate is not studied, nor reported unless it is legible

_SURE = 0.96
_SURE_AFTER_TWO = 0.92
_ASTRAY = 0.45  # plate heights between where the reader looked and where it says that the plate is
_LEGIBLE = 0.3
_HOPELESS = 0.002
_FAINT_SCORE = 0.35  # once a plate is read, the finder's fainter sightings are not followed up
_STRONG_SCORE = 0.7
_HALVES = [UNIT_SQUARE * (1, 0.55) + (0, top) for top in (-0.02, 0.47)]


class DeepEngine:
    def __init__(self, models: Path = MODELS) -> None:
        self.finder = Finder(models / "finder.onnx")
        self.reader = Reader(models / "reader.onnx")

    def read(self, photo: Photo) -> list[Plate]:
        return plates_of(self.outputs(photo))

    def outputs(self, photo: Photo, *, thorough: bool = True) -> list[ReaderOutput]:
        """What the reader made of each plate, the most certain first. Unless `thorough`, there is only one search."""
        found: list[ReaderOutput] = []
        tried: list[Sighting] = []
        search = Search(self.finder, photo)
        for sightings in search.rounds() if thorough else [search.first_round()]:
            legible: list[np.ndarray] = []
            for sighting in _worth_a_look(sightings, tried):
                if legible and sighting.score < _FAINT_SCORE:
                    break
                if not any(_is_same_place(sighting.corners, corners) for corners in legible):
                    outputs = self._examine_as_one_or_two(photo, sighting)
                    found += outputs
                    legible += [output.corners for output in outputs if _worth(output) > _LEGIBLE]
            if legible:
                break
            tried += sightings
        return _distinct(found)

    def examine(self, photo: Photo, sighting: Sighting) -> ReaderOutput | None:
        """Read the plate at or near these corners, if there is one."""
        pixels = working_copy(photo)
        zoom = pixels.shape[1] / photo.size[0]
        output = self._read_at(pixels, Sighting(sighting.score, sighting.corners * zoom))
        if output is None:
            return None
        if zoom < 1 and output.certainty < _SURE and math.dist(*output.corners[:2]) < _ENOUGH_WIDTH:
            finer = self._read_at(photo.pixels, Sighting(sighting.score, output.corners / zoom))
            output, zoom = (finer, 1) if finer else (output, zoom)
        is_plain = sighting.score > _STRONG_SCORE and sighting.width > _LEAST_WIDTH
        if output.is_plate < 0.5 or (not is_plain and _worth(output) < 0.2):
            return None
        return cut_by_frame(_stretched(output, (1 / zoom, 1 / zoom)), photo.size)

    def _examine_as_one_or_two(self, photo: Photo, sighting: Sighting) -> list[ReaderOutput]:
        """What looks like an illegible plate of two rows may be two plates, one above the other."""
        whole = [output] if (output := self.examine(photo, sighting)) else []
        if sighting.score < _STRONG_SCORE or (output and _worth(output) > _LEGIBLE):
            return whole
        if sighting.width < _LEAST_WIDTH or math.dist(*sighting.corners[::3]) < 0.4 * sighting.width:
            return whole
        halves = (self.examine(photo, Sighting(_FAINT_SCORE, within(sighting.corners, half))) for half in _HALVES)
        return [half for half in halves if half and _worth(half) > _LEGIBLE] or whole

    def _read_at(self, pixels: np.ndarray, sighting: Sighting) -> ReaderOutput | None:
        pixels, stretch = single_field(pixels, sighting.corners)
        is_strong = sighting.score > _STRONG_SCORE
        output = self.reader.look(pixels, sighting.corners / stretch)
        if output.is_plate < (0.02 if is_strong else 0.2) and sighting.score < 0.9:
            return None
        if output.certainty < _HOPELESS and output.shift < _ASTRAY and output.layout.rows == 1:
            return _stretched(output, stretch)
        if output.certainty < _SURE or output.shift > _ASTRAY or output.unseen or output.layout.rows == 2:
            looks = self.reader.follow(pixels, output)
            output = combined(looks)
            if output.is_plate < 0.2 or (output.certainty < _HOPELESS and not is_strong):
                return None
            is_in_doubt = _HOPELESS < output.certainty < _SURE_AFTER_TWO or output.layout.rows == 2
            if is_in_doubt and math.dist(*output.corners[:2]) > _LEAST_WIDTH:
                output = combined(looks + self.reader.study(pixels, output))
        return _stretched(output, stretch)


def _worth_a_look(sightings: list[Sighting], tried: list[Sighting]) -> list[Sighting]:
    """All but the specks, those that an earlier round gave, and most of the faint ones."""

    def is_new(sighting: Sighting) -> bool:
        like = (other for other in tried if other.score > min(sighting.score, _STRONG_SCORE) - 0.2)
        return all(math.dist(sighting.corners.flat, other.corners.flat) > 0.2 * sighting.width for other in like)

    fresh = [sighting for sighting in sightings[:_MOST_SIGHTINGS] if sighting.width > _SPECK and is_new(sighting)]
    faint = [sighting for sighting in fresh if 0 < sighting.score < _FAINT_SCORE]
    return fresh[: len(fresh) - len(faint[_MOST_FAINT:])]


def _stretched(output: ReaderOutput, factors: tuple[float, float]) -> ReaderOutput:
    return output if factors == (1, 1) else replace(output, corners=output.corners * np.array(factors, np.float32))


def _worth(output: ReaderOutput) -> float:
    """To be sure that little can be seen is not worth much."""
    return output.certainty * 0.7**output.unseen


def _distinct(outputs: list[ReaderOutput]) -> list[ReaderOutput]:
    kept: list[ReaderOutput] = []
    for output in sorted(outputs, key=_worth, reverse=True):
        if not any(_is_same_place(output.corners, other.corners) for other in kept):
            kept.append(output)
    return kept


def _is_same_place(corners: np.ndarray, others: np.ndarray) -> bool:
    """By the outlines themselves, since the upright boxes of two slanted, stacked plates overlap."""
    corners, others = corners.astype(np.float32), others.astype(np.float32)
    return cv2.intersectConvexConvex(corners, others)[0] > 0.35 * min(map(cv2.contourArea, (corners, others)))

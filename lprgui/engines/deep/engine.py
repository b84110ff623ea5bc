"""Decides how hard to look: easy plates take the short path, and only doubtful ones get more time."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.decode import plates_of
from lprgui.engines.deep.finder import Finder, Sighting
from lprgui.engines.deep.framing import cut_by_frame, single_field
from lprgui.engines.deep.reader import Reader, ReaderOutput, combined
from lprgui.files import MODELS
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.plates.plate import Plate

_FIRST_LOOK_PIXELS = 55_000
_FIRST_LOOK_SCALE = 0.3  # large photos can hold small plates, so they are not shrunk further than this
_MOST_LOOK_PIXELS = 4_000_000
_CLOSER = 2
_WORKING_PIXELS = 1_000_000  # a JPEG is decoded at a half, a quarter or an eighth while this much is left
_ENOUGH_WIDTH = 90  # a narrower plate, if it is in doubt, is read again from the file's own pixels
_MOST_SIGHTINGS = 60
_PLATE_SHAPE = 2.5  # width over height, from which a picture is first tried as a bare plate

_SURE = 0.98
_SURE_AFTER_TWO = 0.95
_LEGIBLE = 0.3
_HOPELESS = 0.002
_FAINT_SCORE = 0.25  # once a plate is read, the finder's fainter sightings are not followed up
_STRONG_SCORE = 0.7


class DeepEngine:
    def __init__(self, models: Path = MODELS) -> None:
        self.finder = Finder(models / "finder.onnx")
        self.reader = Reader(models / "reader.onnx")

    def read(self, photo: Photo) -> list[Plate]:
        return plates_of(self.outputs(photo))

    def outputs(self, photo: Photo, *, thorough: bool = True) -> list[ReaderOutput]:
        """What the reader made of each plate, the most certain first. Unless `thorough`, there is only one search."""
        found: list[ReaderOutput] = []
        legible: list[np.ndarray] = []
        for sightings in self._searches(photo) if thorough else [self._first_search(photo, self.finder.find)]:
            for sighting in sightings[:_MOST_SIGHTINGS]:
                if legible and sighting.score < _FAINT_SCORE:
                    break
                if any(_is_same_place(sighting.corners, corners) for corners in legible):
                    continue
                if output := self.examine(photo, sighting):
                    found.append(output)
                    if _worth(output) > _LEGIBLE:
                        legible.append(output.corners)
            if legible:
                break
        return _distinct(found)

    def examine(self, photo: Photo, sighting: Sighting) -> ReaderOutput | None:
        """Read the plate at or near these corners, if there is one."""
        pixels, zoom = _working_copy(photo)
        output = self._read_at(pixels, Sighting(sighting.score, sighting.corners * zoom))
        if output is None:
            return None
        if zoom < 1 and output.certainty < _SURE and math.dist(*output.corners[:2]) < _ENOUGH_WIDTH:
            finer = self._read_at(photo.pixels, Sighting(sighting.score, output.corners / zoom))
            output, zoom = (finer, 1) if finer else (output, zoom)
        if output.is_plate < 0.5 or (sighting.score < _STRONG_SCORE and _worth(output) < 0.2):
            return None
        return cut_by_frame(_stretched(output, (1 / zoom, 1 / zoom)), photo.size)

    def _read_at(self, pixels: np.ndarray, sighting: Sighting) -> ReaderOutput | None:
        pixels, stretch = single_field(pixels, sighting.corners)
        is_strong = sighting.score > _STRONG_SCORE
        output = self.reader.look(pixels, sighting.corners / stretch)
        if output.is_plate < (0.1 if sighting.score < 0.4 else 0.02) and not is_strong:
            return None
        if output.certainty < _SURE or output.shift > 0.3 or output.unseen or output.layout.rows == 2:
            looks = self.reader.follow(pixels, output)
            output = combined(looks)
            if output.is_plate < 0.2 or (output.certainty < _HOPELESS and not is_strong):
                return None
            if _HOPELESS < output.certainty < _SURE_AFTER_TWO or output.layout.rows == 2:
                output = combined(looks + self.reader.study(pixels, output))
        return _stretched(output, stretch)

    def _searches(self, photo: Photo) -> Iterator[list[Sighting]]:
        """Ever more thorough searches, with corners in the photo's own pixels."""
        width, height = photo.size
        outline = UNIT_SQUARE * np.array(photo.size, np.float32)
        whole, on_end = [Sighting(0, outline)], [Sighting(0, outline[[1, 2, 3, 0]])]
        if is_plate_shaped := width >= _PLATE_SHAPE * height:
            yield whole
        yield self._first_search(photo, self.finder.find)
        yield _found(photo, self.finder.find, 128 / max(width, height)) + whole * (not is_plate_shaped)
        yield self._first_search(photo, self.finder.find_sideways) + on_end * (height > 1.3 * width)
        if width * height * (closer := _CLOSER * _first_scale(photo)) ** 2 < 2 * _MOST_LOOK_PIXELS:
            yield _found(photo, self.finder.find, closer)

    def _first_search(self, photo: Photo, find: Callable[[np.ndarray, float], list[Sighting]]) -> list[Sighting]:
        scale = _first_scale(photo)
        sightings = _found(photo, find, scale)
        while scale * photo.size[0] > 2.2 * shapes.FINDER_PLATE_WIDTHS[1]:  # a near plate may be too large for it
            scale /= 4
            sightings += _found(photo, find, scale)
        return sorted(sightings, key=lambda sighting: -sighting.score)


def _first_scale(photo: Photo) -> float:
    area = math.prod(photo.size)
    least = min(_FIRST_LOOK_SCALE, math.sqrt(_MOST_LOOK_PIXELS / area))
    return min(max(math.sqrt(_FIRST_LOOK_PIXELS / area), least), 1)


def _found(photo: Photo, find: Callable[[np.ndarray, float], list[Sighting]], scale: float) -> list[Sighting]:
    pixels, zoom = _working_copy(photo, scale)
    return [Sighting(score, corners / zoom) for score, corners in find(pixels, scale / zoom)]


def _working_copy(photo: Photo, least_scale: float = 0) -> tuple[np.ndarray, float]:
    pixels = photo.reduced(max(math.sqrt(_WORKING_PIXELS / math.prod(photo.size)), least_scale))
    return pixels, pixels.shape[1] / photo.size[0]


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

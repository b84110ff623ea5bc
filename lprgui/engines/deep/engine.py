"""Decides how hard to look: easy plates take the short path, and only doubtful ones get more time."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.decode import plate_of
from lprgui.engines.deep.finder import Finder, Sighting, overlap
from lprgui.engines.deep.reader import Look, Reader, combined
from lprgui.files import MODELS
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.plates.plate import Plate

_FIRST_LOOK_PIXELS = 55_000
_FIRST_LOOK_SCALE = 0.25  # large photos can hold small plates, so they are not shrunk further than this
_MOST_LOOK_PIXELS = 4_000_000
_WORKING_PIXELS = 250_000  # a JPEG is decoded at a half, a quarter or an eighth while this much is left
_ENOUGH_WIDTH = 60  # a narrower plate, if it is in doubt, is read again from the file's own pixels
_MOST_SIGHTINGS = 60
_PLATE_SHAPE = 2.5  # width over height, from which a picture is first tried as a bare plate

_SURE = 0.97
_SURE_AFTER_TWO = 0.93
_LEGIBLE = 0.3
_HOPELESS = 0.002
_FAINT_SCORE = 0.4  # once a plate is read, the finder's fainter sightings are not followed up
_STRONG_SCORE = 0.7


class DeepEngine:
    def __init__(self, models: Path = MODELS) -> None:
        self._finder = Finder(models / "finder.onnx")
        self._reader = Reader(models / "reader.onnx")

    def read(self, photo: Photo) -> list[Plate]:
        looks: list[Look] = []
        for sightings in self._searches(photo):
            for sighting in sightings[:_MOST_SIGHTINGS]:
                legible = [look for look in looks if look.certainty > _LEGIBLE]
                if legible and sighting.score < _FAINT_SCORE:
                    break
                if any(overlap(sighting.corners, look.corners) > 0.2 for look in legible):
                    continue
                if look := self._examine(photo, sighting):
                    looks.append(look)
            if any(look.certainty > _LEGIBLE for look in looks):
                break
        return [plate_of(look) for look in _distinct(looks)]

    def _searches(self, photo: Photo) -> Iterator[list[Sighting]]:
        """Ever more thorough searches, with corners in the photo's own pixels."""
        width, height = photo.size
        area = width * height
        least = min(_FIRST_LOOK_SCALE, math.sqrt(_MOST_LOOK_PIXELS / area))
        scale = min(max(math.sqrt(_FIRST_LOOK_PIXELS / area), least), 1)

        def find(scale: float) -> list[Sighting]:
            pixels, zoom = _working_copy(photo, scale)
            return [Sighting(score, corners / zoom) for score, corners in self._finder.find(pixels, scale / zoom)]

        whole = [Sighting(0, UNIT_SQUARE * np.array(photo.size, np.float32))]
        if is_plate_shaped := width >= _PLATE_SHAPE * height:
            yield whole
        sightings, coarser = find(scale), scale
        while coarser * width > 2.2 * shapes.FINDER_PLATE_WIDTHS[1]:
            coarser /= 4
            sightings += find(coarser)
        yield sorted(sightings, key=lambda sighting: -sighting.score)
        yield find(min(128 / width, 128 / height)) + ([] if is_plate_shaped else whole)
        if area * (2.2 * scale) ** 2 < 2 * _MOST_LOOK_PIXELS:
            yield find(2.2 * scale)

    def _examine(self, photo: Photo, sighting: Sighting) -> Look | None:
        pixels, zoom = _working_copy(photo)
        is_strong = sighting.score > _STRONG_SCORE
        look = self._reader.look(pixels, sighting.corners * zoom)
        if look.is_plate < (0.1 if sighting.score < 0.4 else 0.02) and not is_strong:
            return None
        if look.certainty < _SURE or look.shift > 0.3:
            looks = self._reader.follow(pixels, look)
            look = combined(looks)
            if look.is_plate < 0.3 or (look.certainty < _HOPELESS and not is_strong):
                return None
            if _HOPELESS < look.certainty < _SURE_AFTER_TWO:
                if zoom < 1 and math.dist(*look.corners[:2]) < _ENOUGH_WIDTH:
                    looks, pixels, zoom = [self._reader.look(photo.pixels, look.corners / zoom)], photo.pixels, 1
                    look = combined(looks)
                look = combined(looks + self._reader.study(pixels, look))
        is_kept = look.is_plate > 0.5 and (is_strong or look.certainty > 0.05)
        return look._replace(corners=look.corners / zoom) if is_kept else None


def _working_copy(photo: Photo, least_scale: float = 0) -> tuple[np.ndarray, float]:
    pixels = photo.reduced(max(math.sqrt(_WORKING_PIXELS / math.prod(photo.size)), least_scale))
    return pixels, pixels.shape[1] / photo.size[0]


def _distinct(looks: list[Look]) -> list[Look]:
    kept: list[Look] = []
    for look in sorted(looks, key=lambda look: -look.certainty):
        if all(overlap(look.corners, other.corners) < 0.2 for other in kept):
            kept.append(look)
    return kept

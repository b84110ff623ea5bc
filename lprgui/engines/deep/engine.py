"""Decides how hard to look: easy plates take the short path, and only doubtful ones get more time."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.decode import decode
from lprgui.engines.deep.finder import Finder, Sighting, overlap
from lprgui.engines.deep.reader import Look, Reader
from lprgui.files import MODELS
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.plates import rules
from lprgui.plates.plate import Plate

REVIEW_BELOW = 0.9

_FIRST_LOOK_PIXELS = 90_000
_FIRST_LOOK_SCALE = 0.25  # large photos can hold small plates, so they are not shrunk further than this
_MOST_LOOK_PIXELS = 4_000_000
_WORKING_PIXELS = 450_000  # a JPEG is decoded at a half, a quarter or an eighth while this much is left
_SURE = 0.98
_MOST_SIGHTINGS = 60


class DeepEngine:
    def __init__(self, models: Path = MODELS) -> None:
        self._finder = Finder(models / "finder.onnx")
        self._quick = Reader(models / "quick-reader.onnx")
        self._careful = Reader(models / "careful-reader.onnx")

    def read(self, photo: Photo) -> list[Plate]:
        area = math.prod(photo.size)
        first_scale = max(
            math.sqrt(_FIRST_LOOK_PIXELS / area), min(_FIRST_LOOK_SCALE, math.sqrt(_MOST_LOOK_PIXELS / area))
        )
        working = photo.reduced(max(math.sqrt(_WORKING_PIXELS / area), first_scale))
        looks: list[Look] = []
        for sightings in self._searches(photo, working, min(first_scale, 1)):
            for sighting in sightings[:_MOST_SIGHTINGS]:
                if any(look.certainty > _SURE and overlap(sighting.corners, look.corners) > 0.2 for look in looks):
                    continue
                if look := self._examine(photo, working, sighting):
                    looks.append(look)
            if any(look.certainty > 0.5 for look in looks):
                break
        return [_plate(look) for look in _distinct(looks)]

    def _searches(self, photo: Photo, working: np.ndarray, scale: float) -> Iterator[list[Sighting]]:
        """Ever more thorough searches, with corners in the photo's own pixels."""
        width, height = photo.size

        def find(scale: float) -> list[Sighting]:
            pixels = working if scale * width <= working.shape[1] else photo.pixels
            zoom = pixels.shape[1] / width
            return [Sighting(score, corners / zoom) for score, corners in self._finder.find(pixels, scale / zoom)]

        whole = [Sighting(0, UNIT_SQUARE * photo.size)]
        if width >= 2 * height:
            yield whole
        sightings, coarser = find(scale), scale
        while coarser * width > 2.2 * shapes.FINDER_PLATE_WIDTHS[1]:
            coarser /= 4
            sightings += find(coarser)
        yield sorted(sightings, key=lambda sighting: -sighting.score)
        yield find(min(128 / width, 128 / height)) + (whole if height < width < 2 * height else [])
        if width * height * (2.2 * scale) ** 2 < 2 * _MOST_LOOK_PIXELS:
            yield find(2.2 * scale)

    def _examine(self, photo: Photo, working: np.ndarray, sighting: Sighting) -> Look | None:
        zoom = working.shape[1] / photo.size[0]
        look = self._quick.look(working, sighting.corners * zoom)
        if look.is_plate < 0.05 and sighting.score < 0.7:
            return None
        if look.shift > 0.25 or (look.certainty < _SURE and look.shift > 0.12):
            look = self._quick.look(working, look.corners)
        if look.certainty < _SURE:
            look = self._careful.look(working, look.corners)
        if look.certainty < _SURE and look.is_plate > 0.2:
            corners = look.corners
            if zoom < 1 and np.linalg.norm(corners[1] - corners[0]) < 110:
                working, corners, zoom = photo.pixels, corners / zoom, 1
                look = self._careful.look(working, corners)
            if look.certainty < _SURE:
                again = self._careful.look(working, look.corners)
                look = again._replace(characters=(look.characters + again.characters) / 2)
        return look._replace(corners=look.corners / zoom) if look.is_plate > 0.5 else None


def _distinct(looks: list[Look]) -> list[Look]:
    kept: list[Look] = []
    for look in sorted(looks, key=lambda look: -look.certainty):
        if all(overlap(look.corners, other.corners) < 0.2 for other in kept):
            kept.append(look)
    return kept


def _plate(look: Look) -> Plate:
    (best, *others), character_confidences = decode(look.characters)
    colour = look.colour if np.ptp(look.view[::4, ::4], axis=2).max() > 3 else None
    design = rules.identify(best.text, look.colour, look.layout)
    confidence = best.confidence * look.is_plate
    return Plate(
        text=best.text,
        confidence=confidence,
        review=confidence < REVIEW_BELOW or rules.objection(best.text, colour) is not None,
        corners=tuple((x, y) for x, y in look.corners.tolist()),
        colour=colour,
        kind=design[0].name if design else None,
        layout=design[1].layout.name if design else look.layout,
        character_confidences=character_confidences,
        candidates=tuple(other for other in others[:4] if other.confidence >= 0.005),
    )

"""Where, and at what sizes, the finder looks in one photo."""

import math
from collections.abc import Iterator

import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.finder import Finder, Sighting, halved
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE

_FIRST_PIXELS = 55_000
_FIRST_SCALE = 0.35  # large photos can hold small plates, so they are not shrunk further than this
_CLOSER_SCALE = 0.5  # nor than this, when nothing was found
_MOST_PIXELS = 4_000_000
_WORKING_PIXELS = 1_000_000  # a JPEG is decoded at a half, a quarter or an eighth while this much is left
_PLATE_SHAPE = 2.5  # width over height, from which a picture is first tried as a bare plate
_CLOSE_UP_SIDE = 128
_COARSE_WIDTH = 28  # a coarser look is for large plates; what it sees narrower than this is a grille or a lamp
_LATER_SCORE = 0.4  # the least that is followed up when looking sideways or closer


class Search:
    """Sightings have their corners in the photo's own pixels."""

    def __init__(self, finder: Finder, photo: Photo) -> None:
        self._finder, self._photo = finder, photo
        self._area = math.prod(photo.size)
        least = min(_FIRST_SCALE, math.sqrt(_MOST_PIXELS / self._area))
        self._scale = min(max(math.sqrt(_FIRST_PIXELS / self._area), least), 1)
        self._pyramid: list[np.ndarray] = []

    def rounds(self) -> Iterator[list[Sighting]]:
        """Ever more thorough ones."""
        width, height = self._photo.size
        outline = UNIT_SQUARE * np.array(self._photo.size, np.float32)
        whole, on_end = [Sighting(0, outline)], [Sighting(0, outline[[1, 2, 3, 0]])]
        if is_plate_shaped := width >= _PLATE_SHAPE * height:
            yield whole
        yield self.first_round()
        is_small = self._area < _WORKING_PIXELS
        yield whole * (is_small and not is_plate_shaped) + self._at(_CLOSE_UP_SIDE / max(width, height))
        yield on_end * (height > 1.3 * width) + self.first_round(sideways=True)
        closer = min(2 * self._scale, max(2 * math.sqrt(_FIRST_PIXELS / self._area), _CLOSER_SCALE))
        if self._area * closer**2 < 2 * _MOST_PIXELS:
            yield [sighting for sighting in self._at(closer) if sighting.score > _LATER_SCORE]

    def first_round(self, *, sideways: bool = False) -> list[Sighting]:
        scale = self._scale
        sightings = self._at(scale, sideways)
        while scale * self._photo.size[0] > 2.2 * shapes.FINDER_PLATE_WIDTHS[1]:  # a near plate may be too large for it
            scale /= 4
            sightings += self._at(scale, sideways)
        return sorted(sightings, key=lambda sighting: -sighting.score)

    def _at(self, scale: float, sideways: bool = False) -> list[Sighting]:
        pixels = working_copy(self._photo, scale)
        if not self._pyramid or self._pyramid[0] is not pixels:
            self._pyramid = [pixels]
        width = scale * self._photo.size[0]
        while self._pyramid[-1].shape[1] >= 2 * width and min(self._pyramid[-1].shape[:2]) > 64:
            self._pyramid.append(halved(self._pyramid[-1]))
        level = max(sum(each.shape[1] >= width for each in self._pyramid) - 1, 0)
        zoom = pixels.shape[1] / self._photo.size[0] / 2**level
        if sideways:
            sightings = self._finder.find_sideways(self._pyramid[level], scale / zoom, _LATER_SCORE)
        else:
            sightings = self._finder.find(self._pyramid[level], scale / zoom)
        least = _COARSE_WIDTH * zoom / scale if scale < self._scale else 0
        return [Sighting(each.score, each.corners / zoom) for each in sightings if each.width > least]


def working_copy(photo: Photo, least_scale: float = 0) -> np.ndarray:
    return photo.reduced(max(math.sqrt(_WORKING_PIXELS / math.prod(photo.size)), least_scale))

"""Paints over everything in a picture that may show a number.

Reading stops at the first plates that it can read, and would rather miss one than invent one. Here a miss is the
costly mistake, so the search is its own: every scale, both ways round, and down to faint scores.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.engines.deep import DeepEngine
from lprgui.engines.deep.decode import plates_of
from lprgui.engines.deep.finder import Sighting
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.imaging.captions import find_captions
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE, within

_GREY = (96, 96, 96)

_CHECK_ZOOMS = (0.7, 0.85, 0.6)  # at other sizes, the finder makes other mistakes
_ENLARGED_PIXELS = 600_000  # a smaller picture is searched at up to twice its size
_LEAST_SIDE = 64
_TILE, _OVERLAP = 1280, 256  # the overlap holds the widest plate that the finder knows
_FAINT_SCORE = 0.08  # from here, a sighting is covered if the reader makes anything of it
_FAIR_SCORE = 0.4
_AGREED_SCORE = 1.3  # in all, over several sizes: this is covered unread, as a foreign or a dirty plate must be
_PARTLY_LEGIBLE, _LEGIBLE = 0.01, 0.1
_MARGINS = (0.3, 0.2)  # at each end, and above and below, in plate heights: corners are never exact

_engine = cache(DeepEngine)


class Blanked(NamedTuple):
    pixels: np.ndarray
    numbers: set[str]  # what was read under the paint
    has_plates: bool
    is_clean: bool  # the last check could read nothing


def blank_out(pixels: np.ndarray, known: Iterable[np.ndarray] = ()) -> Blanked:
    """Cover the plates at the `known` corners, all else that is like one, and captions. Then search the result."""
    covered = np.zeros(pixels.shape[:2], np.uint8)
    sightings = _sightings(pixels, 1)
    outputs = _cover_legible(pixels, sightings, covered)
    for corners in (*known, *_agreed(sightings), *_neighbours(pixels, outputs), *_bare_plate(pixels)):
        _cover(covered, _grown(corners))
    has_plates = bool(covered.any())
    for corners in find_captions(pixels, covered):
        _cover(covered, corners)
    for zoom in _CHECK_ZOOMS:
        painted = _painted(pixels, covered)
        outputs += (missed := _cover_legible(painted, _sightings(painted, zoom), covered))
        if is_clean := all(_legibility(output) < _LEGIBLE for output in missed):
            break
    numbers = {plate.text for plate in plates_of(outputs)}
    return Blanked(_painted(pixels, covered), numbers, has_plates, is_clean)


def _agreed(sightings: list[Sighting]) -> Iterator[np.ndarray]:
    """A plate is seen at several sizes of the picture. A lamp or a shadow passes for one at a single size."""
    fair = [sighting for sighting in sightings if sighting.score > _FAIR_SCORE]
    scores = np.array([sighting.score for sighting in fair])
    boxes = np.array([(*corners.min(0), *corners.max(0)) for _, corners in fair])
    for sighting, box in zip(fair, boxes, strict=True):
        if scores[(np.abs(boxes - box) < 0.4 * np.tile(box[2:] - box[:2], 2)).all(1)].sum() > _AGREED_SCORE:
            yield sighting.corners


def _cover_legible(pixels: np.ndarray, sightings: list[Sighting], covered: np.ndarray) -> list[ReaderOutput]:
    """Add to the mask, and give what the reader made of each addition."""
    engine, added = _engine(), []

    def outputs() -> Iterator[ReaderOutput]:
        yield from engine.outputs(Photo(pixels))
        for _, corners in sightings:
            if not _is_covered(covered, corners):
                look = engine.reader.look(pixels, corners)
                if look.is_plate > 0.05 or look.is_upside_down:
                    yield max([look, *engine.reader.follow(pixels, look)], key=_legibility)

    for output in outputs():
        # A mistake that would paint over much of the picture needs better grounds.
        least = _LEGIBLE if cv2.contourArea(output.corners) > 0.05 * covered.size else _PARTLY_LEGIBLE
        if _legibility(output) > least and not _is_covered(covered, output.corners):
            _cover(covered, _grown(output.corners))
            added.append(output)
    return added


def _neighbours(pixels: np.ndarray, outputs: list[ReaderOutput]) -> Iterator[np.ndarray]:
    """A second plate is often just above or below the first, where the finder may take the two for one."""
    reader = _engine().reader
    for output, step in product(outputs, (-1.1, 1.1)):
        corners = within(output.corners, UNIT_SQUARE + np.array([0, step], np.float32))
        look = reader.look(pixels, corners)
        if look.is_plate > 0.5 and look.shift < 0.6 and look.unseen < 4:
            yield from (corners, look.corners)


def _bare_plate(pixels: np.ndarray) -> Iterator[np.ndarray]:
    """The picture's own corners, if it is a plate alone."""
    whole, reader = UNIT_SQUARE * np.array(pixels.shape[1::-1], np.float32), _engine().reader
    for corners in (np.roll(whole, turns, 0) for turns in range(4)):
        if math.dist(*corners[:2]) > 2 * math.dist(*corners[1:3]) and reader.look(pixels, corners).is_plate > 0.5:
            yield corners


def _legibility(output: ReaderOutput) -> float:
    """The reader is also certain of a patch in which it sees nothing."""
    return output.certainty * (output.unseen < 4)


def _sightings(pixels: np.ndarray, zoom: float) -> list[Sighting]:
    """Best first, from every halving of the picture."""
    finder, (height, width), found = _engine().finder, pixels.shape[:2], []
    scale, level = zoom * min(max(math.sqrt(_ENLARGED_PIXELS / (width * height)), 1), 2), pixels
    while max(width, height) * scale >= _LEAST_SIDE:
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        level, stretch = cv2.resize(level, size), np.divide((width, height), size)
        lefts, tops = (range(0, max(side - _OVERLAP, 1), _TILE - _OVERLAP) for side in size)
        for left, top, find in product(lefts, tops, (finder.find, finder.find_sideways)):
            for score, corners in find(level[top : top + _TILE, left : left + _TILE], 1, _FAINT_SCORE):
                found.append(Sighting(score, (np.add(corners, (left, top)) * stretch).astype(np.float32)))
        scale /= 2
    return sorted(found, key=lambda sighting: -sighting.score)


def _painted(pixels: np.ndarray, covered: np.ndarray) -> np.ndarray:
    painted = pixels.copy()
    painted[covered.view(bool)] = _GREY
    return painted


def _grown(corners: np.ndarray) -> np.ndarray:
    along, down = corners[1] - corners[0], corners[3] - corners[0]
    width, height = math.hypot(*along) + 1e-6, math.hypot(*down) + 1e-6
    margins = np.multiply(_MARGINS, min(width, height)) + 1
    return corners + ((2 * UNIT_SQUARE - 1) * margins) @ np.stack([along / width, down / height])


def _cover(covered: np.ndarray, corners: np.ndarray) -> None:
    cv2.fillConvexPoly(covered, cv2.convexHull(corners.round().astype(np.int32)), 1)


def _is_covered(covered: np.ndarray, corners: np.ndarray) -> bool:
    """Judged by a grid of points, each taken at the nearest pixel of the picture."""
    across, down = np.linspace(0.04, 0.96, 12)[:, None, None], np.linspace(0.1, 0.9, 4)[:, None]
    top, bottom = corners[0] + across * (corners[1] - corners[0]), corners[3] + across * (corners[2] - corners[3])
    points = (top + down * (bottom - top)).clip(0, np.subtract(covered.shape[::-1], 1)).astype(int)
    return bool(covered[points[..., 1], points[..., 0]].mean() > 0.95)

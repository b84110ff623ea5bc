"""Four ways to cut a cleaned plate into characters.

Each takes one line of text as uint8 ink (over 127 is a stroke) with the layout's boxes for that line, and gives the
columns of its characters from the left. Narrow and split characters come out as wide as the others.
"""

from collections.abc import Callable
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.imaging.straighten import SCALE, Band, Cell
from lprgui.imaging.template import NEAR_SCALES, ink_profile, match_near_standard, middle_of
from lprgui.language import phrase
from lprgui.plates.layouts import Box, Layout

Span = tuple[int, int]  # a character's first column, and the column after its last


def fixed_positions(line: np.ndarray, boxes: tuple[Box, ...]) -> list[Span]:
    """The BP paper's way: trust the standard, whatever the picture shows."""
    return [(round(box.left * SCALE) - 1, round((box.left + box.width) * SCALE) + 1) for box in boxes]


def projection(line: np.ndarray, boxes: tuple[Box, ...]) -> list[Span]:
    """Cut where columns are empty. Widths alone tell touching characters from split ones, so some may be missed."""
    strokes = line > 127
    counts = strokes.sum(axis=0)
    width, pitch = boxes[-1].width * SCALE, _pitch(boxes)
    edges = np.flatnonzero(np.diff(counts > 1, prepend=False, append=False)).reshape(-1, 2).tolist()
    runs = [run for run in edges if _height_of(strokes, *run) > 0.2]  # or the dot would join a narrow 1
    spans: list[Span] = []
    for left, right in (piece for first, end in runs for piece in _parted(counts, first, end, width, pitch)):
        if spans and right - spans[-1][0] <= 1.2 * width:
            left = spans.pop()[0]
        spans.append((left, right))
    spans = [span for span in spans if _height_of(strokes, *span) > 0.55]
    while len(spans) > len(boxes):  # what is left of the frame lies nearer an edge than the text does
        spans.pop(0 if sum(spans[0]) < 2 * len(counts) - sum(spans[-1]) else -1)
    return _widened(spans, width)


def layout_template(line: np.ndarray, boxes: tuple[Box, ...]) -> list[Span]:
    """Slide and scale the whole layout to its best fit, then move each cut to the emptiest column near it."""
    profile = ink_profile(line)
    middle = middle_of(boxes)
    fits = match_near_standard(profile, boxes)
    scale, column = np.unravel_index(fits.argmax(), fits.shape)
    edges = np.array([(box.left, box.left + box.width) for box in boxes])
    edges = (edges - middle) * NEAR_SCALES[scale] + column + 0.5
    nearby = (np.floor(edges + np.array([-1, 1]))[..., None].astype(int) + np.arange(-3, 4)).clip(0, len(profile) - 1)
    steps = (profile[nearby] + 0.015 * np.arange(-3, 4) ** 2).argmin(axis=2)
    cuts = np.take_along_axis(nearby, steps[..., None], axis=2)[..., 0]
    return [(left, right + 1) for left, right in cuts.tolist()]


def clustering(line: np.ndarray, boxes: tuple[Box, ...]) -> list[Span]:
    """Gather connected pieces around the expected centres, which move together towards what they have gathered."""
    width = boxes[-1].width * SCALE
    expected = np.array([(box.left + box.width / 2) * SCALE for box in boxes])
    strokes = (line > 127).view(np.uint8)
    pitch, counts = _pitch(boxes), strokes.sum(axis=0)
    pieces = [
        piece
        for left, _, across, _, area in cv2.connectedComponentsWithStats(strokes)[2][1:].tolist()
        if area > 3
        for piece in _parted(counts, left, left + across, width, pitch)
    ]
    ends = np.array(pieces).reshape(-1, 2)
    centres = expected
    for reach in (0.9, 0.75, 0.65):
        overhang = abs(ends[:, None] - centres[:, None]).max(axis=2)
        members = (overhang == overhang.min(axis=1, keepdims=True)) & (overhang < reach * width)
        found = members.any(axis=0)
        hulls = np.column_stack([centres - width / 2, centres + width / 2])
        for cluster in np.flatnonzero(found):
            hulls[cluster] = ends[members[:, cluster]].min(), ends[members[:, cluster]].max()
        if found.sum() > 2:
            centres = np.polyval(np.polyfit(expected[found], hulls[found].mean(axis=1), 1), expected)
    return _widened([(round(left), round(right)) for left, right in hulls.tolist()], width)


class Segmenter(NamedTuple):
    title: str
    cut: Callable[[np.ndarray, tuple[Box, ...]], list[Span]]


SEGMENTERS = {
    "fixed": Segmenter(phrase("Fixed positions"), fixed_positions),
    "projection": Segmenter(phrase("Projection"), projection),
    "template": Segmenter(phrase("Layout template"), layout_template),
    "cluster": Segmenter(phrase("Clustering"), clustering),
}


def segment(ink: np.ndarray, bands: tuple[Band, ...], layout: Layout, method: str) -> tuple[Cell, ...]:
    """The cell of each character of a cleaned plate, in reading order. Every cell lies inside the picture."""
    cells = []
    for (top, bottom), boxes in zip(bands, layout.lines, strict=True):
        for left, right in SEGMENTERS[method].cut(ink[top:bottom], boxes):
            left = min(max(left, 0), ink.shape[1] - 1)
            cells.append((left, top, max(min(right, ink.shape[1]) - left, 1), bottom - top))
    return tuple(cells)


def layout_fit(ink: np.ndarray, bands: tuple[Band, ...], layout: Layout) -> float:
    """How well the layout's last line fits a cleaned plate, 1 being perfect."""
    return float(match_near_standard(ink_profile(ink[slice(*bands[-1])]), layout.lines[-1]).max())


def _pitch(boxes: tuple[Box, ...]) -> float:
    return median(after.left - before.left for before, after in pairwise(boxes)) * SCALE


def _height_of(strokes: np.ndarray, left: int, right: int) -> float:
    """The share of the rows that have ink in these columns."""
    return float(strokes[:, left:right].any(axis=1).mean())


def _parted(counts: np.ndarray, left: int, right: int, width: float, pitch: float) -> list[Span]:
    """A run that is too wide for one character, cut at the thinnest columns near the expected gaps."""
    characters = round((right - left + pitch - width) / pitch) if right - left > 1.35 * width else 1
    characters = max(characters, 1 + (right - left > 1.35 * width))
    reach = round(width / 3)
    guesses = np.linspace(left, right, characters + 1).round().astype(int)[1:-1].tolist()
    cuts = [guess - reach + int(counts[guess - reach : guess + reach].argmin()) for guess in guesses]
    return list(pairwise([left, *cuts, right]))


def _widened(spans: list[Span], width: float) -> list[Span]:
    """Each span with a column to spare, and a narrow 1 with ground on both sides."""
    spare = [max(int(width - right + left) // 2, 1) for left, right in spans]
    return [(left - extra, right + extra) for (left, right), extra in zip(spans, spare, strict=True)]

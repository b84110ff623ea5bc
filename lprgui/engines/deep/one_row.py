"""Lays a two-row plate out as one row. In the reader's view its upper row would be only eight pixels high."""

import numpy as np

from lprgui.imaging.warp import UNIT_SQUARE, warp, within
from lprgui.plates.layouts import STANDARD, Layout

_RUNS = ((0, 0), (1, 1), (2, 6))  # the first and last character of each piece that is moved
_SPARE = np.array([6, 13])  # millimetres of ground that go with a piece


def as_one_row(pixels: np.ndarray, corners: np.ndarray, layout: Layout) -> np.ndarray:
    """The plate's characters in the boxes of a standard plate, at one pixel a millimetre."""
    face = np.empty((round(STANDARD.height), round(STANDARD.width), 3), np.uint8)
    face[:] = np.median(warp(pixels, corners, (88, 44)), (0, 1))
    for run in _RUNS:
        source, target = _extent(layout, *run), _extent(STANDARD, *run)
        (left, top), (right, bottom) = (target + np.array([-_SPARE, _SPARE])).astype(int)
        outline = (source[0] + UNIT_SQUARE * (source[1] - source[0])) / (layout.width, layout.height)
        size = (right - left, bottom - top)
        face[top:bottom, left:right] = warp(pixels, within(corners, outline), size, tuple(_SPARE / size))
    return face


def _extent(layout: Layout, first: int, last: int) -> np.ndarray:
    start, end = layout.boxes[first], layout.boxes[last]
    return np.array([(start.left, start.top), (end.left + end.width, end.top + end.height)])

"""Removes the frame and the rivets from a binary plate: (rows, columns) bool, True being ink."""

import cv2
import numpy as np

from lprgui.imaging.straighten import Band, standard_bands, standard_cells
from lprgui.plates.layouts import Layout

_FRAME_HEIGHT = 1.15  # of the text's height: no stroke is as tall


def row_changes(binary: np.ndarray) -> np.ndarray:
    """How often each row changes between black and white."""
    return np.count_nonzero(binary[:, 1:] != binary[:, :-1], axis=1)


def text_bands(changes: np.ndarray, layout: Layout, least: int) -> tuple[Band, ...]:
    """For each line of text, the run of rows that best has `least` changes or more, for seven characters.

    Rivets and lettering on the frame also make changes, so a run pays for straying from the standard's.
    """
    bands = []
    for (top, bottom), cells in zip(standard_bands(layout), standard_cells(layout), strict=True):
        needed = max(least * len(cells) / 7, 1)
        gain = np.concatenate([[0], (changes / needed - 0.95).clip(-0.6, 0.4).cumsum()])
        reach = (bottom - top) // (2 + 2 * layout.rows)
        tops, bottoms = (np.arange(max(row - reach, 0), min(row + reach, len(changes)) + 1) for row in (top, bottom))
        first = tops[(gain[tops] + 0.2 * abs(tops - top)).argmin()]
        last = bottoms[(gain[bottoms] - 0.2 * abs(bottoms - bottom)).argmax()]
        bands.append((int(first), int(last)))
    return tuple(bands)


def outside_bands(shape: tuple[int, ...], bands: tuple[Band, ...]) -> np.ndarray:
    """True above, between and below the lines of text."""
    outside = np.ones(shape, bool)
    for top, bottom in bands:
        outside[top:bottom] = False
    return outside


def side_frame(binary: np.ndarray, layout: Layout) -> np.ndarray:
    """True at the frame's uprights: strokes that are taller than the text, and lie at its ends."""
    (left, _, _, height), *_, (last, _, width, _) = standard_cells(layout)[-1]
    upright = np.ones((round(height * _FRAME_HEIGHT) | 1, 1), np.uint8)
    frame = cv2.morphologyEx(binary.view(np.uint8), cv2.MORPH_OPEN, upright, borderValue=(0,)).view(bool)
    frame[:, left : last + width] = False
    return frame


def side_margins(shape: tuple[int, ...], layout: Layout) -> np.ndarray:
    """True left and right of the standard's characters, which the BP paper blanks unseen."""
    (left, *_), *_, (last, _, width, _) = standard_cells(layout)[-1]
    margins = np.ones(shape, bool)
    margins[:, left - 1 : last + width + 1] = False
    return margins

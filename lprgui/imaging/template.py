"""Slides and scales a line of the layout along a column profile, to find where it fits best."""

from functools import cache

import numpy as np

from lprgui.plates.layouts import Box

_MARGIN = 7  # millimetres of bare ground between the end characters and the frame


def match_template(profile: np.ndarray, boxes: tuple[Box, ...], scales: tuple[float, ...]) -> np.ndarray:
    """(scales, columns): how well the line of `boxes` fits with its middle at each column, 1 being perfect.

    `profile` runs from 0 for a bare column to 1 for one with ink. Scales are in pixels a millimetre.
    """
    templates = _templates(boxes, scales)
    reach = templates.shape[1] // 2
    padded = np.zeros(len(profile) + 2 * reach, np.float32)
    padded[reach:-reach] = profile
    step = padded.strides[0]
    windows = np.ndarray((templates.shape[1], len(profile)), np.float32, padded, strides=(step, step))
    return templates @ np.ascontiguousarray(windows)


def middle_of(boxes: tuple[Box, ...]) -> float:
    return (boxes[0].left + boxes[-1].left + boxes[-1].width) / 2


@cache
def _templates(boxes: tuple[Box, ...], scales: tuple[float, ...]) -> np.ndarray:
    """For each scale, weights that add up to 1 over the characters and to -1 over the gaps."""
    middle = middle_of(boxes)
    half = middle - boxes[0].left + _MARGIN
    reach, fineness = int(half * max(scales)) + 1, 5
    columns = (np.arange((2 * reach + 1) * fineness) + 0.5) / fineness - reach - 0.5
    at = columns / np.array(scales)[:, None] + middle
    # From 0 at a character's centre to 1 at its edge. The centre counts most, so that a narrow 1 is centred too.
    off_centre = np.min([abs(at - box.left - box.width / 2) / (box.width / 2) for box in boxes], axis=0)
    ink = (off_centre < 1) * (1 - 0.5 * off_centre**2)
    # The dot stands in the middle of the wide gap.
    gaps = (off_centre >= 1) * np.where(off_centre < 1.45, 1, 0.4) * (abs(at - middle) < half)
    weights = ink / ink.sum(axis=1, keepdims=True) - gaps / gaps.sum(axis=1, keepdims=True)
    return weights.reshape(len(scales), -1, fineness).sum(axis=2).astype(np.float32)

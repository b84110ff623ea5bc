"""Slides and scales a line of the layout along a column profile, to find where it fits best."""

from functools import cache

import cv2
import numpy as np

from lprgui.imaging.straighten import SCALE
from lprgui.plates.layouts import Box

NEAR_SCALES = tuple(SCALE * 1.015**step for step in range(-8, 7))

_MARGIN = 7  # millimetres of bare ground between the end characters and the frame


def middle_of(boxes: tuple[Box, ...]) -> float:
    return (boxes[0].left + boxes[-1].left + boxes[-1].width) / 2


def ink_profile(line: np.ndarray) -> np.ndarray:
    """From 0 for a bare column of uint8 ink to 1 for a full one. One crossing stroke already counts for much."""
    return (line.max(axis=0) + cv2.reduce(line, 0, cv2.REDUCE_AVG, dtype=cv2.CV_32F)[0]) / 510


def either_ink(line: np.ndarray, window: int) -> tuple[np.ndarray, np.ndarray]:
    """A grey line of text as uint8 ink with its lighting evened out: if the characters are light, and if dark."""
    line = line.astype(np.float32)
    detail = line - cv2.blur(line.mean(axis=0, keepdims=True), (window, 1))
    energy = np.square(detail).mean(axis=0, keepdims=True)
    spread = np.sqrt(cv2.blur(energy, (2 * window, 1)) + 0.1 * energy.mean() + 1)
    light = (127.5 + detail * (80 / spread)).clip(0, 255).astype(np.uint8)
    return light, 255 - light


def match_template(profile: np.ndarray, boxes: tuple[Box, ...], scales: tuple[float, ...]) -> np.ndarray:
    """(scales, columns): how well the line of `boxes` fits an `ink_profile` with its middle at each column.

    A perfect fit is 1. Scales are in pixels a millimetre.
    """
    templates = _templates(boxes, scales)
    reach = templates.shape[1] // 2
    padded = np.full(len(profile) + 2 * reach, 0.3, np.float32)
    padded[reach:-reach] = profile
    windows = np.ndarray((templates.shape[1], len(profile)), np.float32, padded, strides=2 * padded.strides)
    return templates @ np.ascontiguousarray(windows)


def match_near_standard(profile: np.ndarray, boxes: tuple[Box, ...]) -> np.ndarray:
    """`match_template` on a straightened plate, at `NEAR_SCALES`, less a small cost for straying from the standard."""
    return match_template(profile, boxes, NEAR_SCALES) - _straying(len(profile), middle_of(boxes))


@cache
def _straying(columns: int, middle: float) -> np.ndarray:
    return 0.004 * abs(np.arange(columns) + 0.5 - middle * SCALE) + 0.6 * abs(np.array(NEAR_SCALES)[:, None] - SCALE)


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

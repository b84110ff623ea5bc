"""Turns a straightened plate into light characters on a dark ground. Grey pictures are (rows, columns) uint8."""

from functools import cache

import cv2
import numpy as np

from lprgui.imaging.straighten import standard_bands, standard_cells
from lprgui.imaging.template import either_ink, ink_profile, match_near_standard
from lprgui.plates.layouts import Layout


def ink_is_light(plate: np.ndarray, layout: Layout) -> bool:
    """Whether an RGB plate's characters are lighter than its ground.

    The layout fits best that way round, though a row of 1s or 7s can mislead it. So two more cues vote: ink covers
    less than ground, and blue plates have light ink where yellow and green ones have dark.
    """
    line = plate[slice(*standard_bands(layout)[-1])]
    _, green, blue, _ = cv2.mean(line)
    light, dark = (
        match_near_standard(ink_profile(ink), layout.lines[-1]).max() - 0.45 * (ink[:, 8:-8] > 127).mean()
        for ink in either_ink(cv2.cvtColor(line, cv2.COLOR_RGB2GRAY), 25)
    )
    return bool(light + (blue - green) / 700 >= dark)


def to_grey(plate: np.ndarray, layout: Layout, light_ink: bool) -> np.ndarray:
    """An RGB plate in grey with light characters, stretched so that its text area spans 0 to 255."""
    grey = cv2.cvtColor(plate, cv2.COLOR_RGB2GRAY)
    darkest, lightest, _, _ = cv2.minMaxLoc(cv2.blur(grey[text_area(layout)], (2, 2)))
    gain = 255 / max(lightest - darkest, 1)
    stretched = cv2.addWeighted(grey, gain, grey, 0, -gain * darkest)
    return stretched if light_ink else 255 - stretched


def otsu(grey: np.ndarray) -> float:
    """The level that parts the histogram into the two classes that differ most."""
    return cv2.threshold(grey, 0, 1, cv2.THRESH_OTSU)[0]


def sauvola(mean: np.ndarray, spread: np.ndarray, k: float, light_ink: bool) -> np.ndarray:
    """Sauvola's threshold for each pixel, from `local_statistics` of the result of `to_grey`.

    It stands off from the local mean towards the ink, by a share of the light that really fell there.
    """
    brightness = mean if light_ink else 255 - mean
    return mean + k * brightness * (1 - spread / 128)


def local_statistics(grey: np.ndarray, layout: Layout, window: int) -> tuple[np.ndarray, np.ndarray]:
    """The float32 mean and standard deviation about each pixel. Only the text area counts, not the frame or the car."""
    rows, columns = text_area(layout)
    text = grey[rows, columns].astype(np.float32)
    mean = cv2.blur(text, (window, window))
    spread = cv2.sqrt(cv2.max(cv2.blur(text * text, (window, window)) - mean * mean, 1.0))
    rim = rows.start, len(grey) - rows.stop, columns.start, grey.shape[1] - columns.stop
    return cv2.copyMakeBorder(mean, *rim, cv2.BORDER_REPLICATE), cv2.copyMakeBorder(spread, *rim, cv2.BORDER_REPLICATE)


def soft_binary(grey: np.ndarray, threshold: float | np.ndarray, spread: np.ndarray) -> np.ndarray:
    """Ink from 0 to 255, which is over 127 just where `grey` is over `threshold`.

    The papers classify hard black and white. A ramp keeps the faint strokes of a blurred Chinese character.
    """
    return np.ceil(127 + (grey - np.float32(threshold)) * 80 / spread).clip(0, 255).astype(np.uint8)


@cache
def text_area(layout: Layout) -> tuple[slice, slice]:
    """The rows and columns that hold the standard's characters."""
    lines = standard_cells(layout)
    left, (last, top, width, height) = lines[-1][0][0], lines[-1][-1]
    return slice(lines[0][0][1], top + height), slice(left, last + width)

"""Cuts a plate out of a photo at one standard size, and takes the tilt and the shear out of its text."""

from functools import cache

import cv2
import numpy as np

from lprgui.imaging.warp import warp
from lprgui.plates.layouts import Layout

SCALE = 0.4  # pixels a millimetre: characters are then 36 high, as in the BP paper

Cell = tuple[int, int, int, int]  # left, top, width and height, in pixels of the straightened plate
Band = tuple[int, int]  # the first row of a line of text, and the row after its last


def plate_size(layout: Layout) -> tuple[int, int]:
    return round(layout.width * SCALE), round(layout.height * SCALE)


@cache
def standard_cells(layout: Layout) -> tuple[tuple[Cell, ...], ...]:
    """Where the standard puts the characters, for each line of text from the top."""
    return tuple(
        tuple(
            (round(left * SCALE), round(top * SCALE), round(width * SCALE), round(height * SCALE))
            for left, top, width, height in line
        )
        for line in layout.lines
    )


def standard_bands(layout: Layout) -> tuple[Band, ...]:
    return tuple((top, top + height) for (_, top, _, height), *_ in standard_cells(layout))


def straighten(picture: np.ndarray, corners: np.typing.ArrayLike, layout: Layout, level: bool = True) -> np.ndarray:
    """The RGB plate inside `corners`, at `plate_size`. With `level`, any tilt and shear left in its text go too."""
    size = plate_size(layout)
    plate = warp(picture, corners, size)
    if not level:
        return plate
    grey = cv2.cvtColor(plate, cv2.COLOR_RGB2GRAY).astype(np.float32)
    top, bottom = standard_bands(layout)[-1]
    tilt, shear = tilt_of(grey, 0.12), shear_of(grey[top:bottom], 0.4)
    # Finer corrections than these are within the error of measuring them.
    tilt, shear = tilt * (abs(tilt) > 0.015), shear * (abs(shear) > 0.06)
    if not tilt and not shear:
        return plate
    middle = np.divide(size, 2)
    edges = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * middle
    to_picture = cv2.getPerspectiveTransform((edges + middle).astype(np.float32), np.asarray(corners, np.float32))
    levelled = edges @ np.array([[1, tilt], [shear, 1]]) + middle
    return warp(picture, cv2.perspectiveTransform(levelled[None], to_picture)[0], size)


def tilt_of(grey: np.ndarray, most: float) -> float:
    """The rows that the text in a float32 picture falls for each column, up to `most` either way.

    Summed along the right slope, the density of upright strokes steps most sharply at the top and foot of the text.
    """
    strokes = cv2.sqrt(np.abs(cv2.Sobel(grey, cv2.CV_32F, 1, 0)))
    strips = cv2.resize(strokes, (12, len(grey)), interpolation=cv2.INTER_AREA)
    steps = cv2.Sobel(strips, cv2.CV_32F, 0, 1, ksize=5)
    return _sharpest_slope(steps.T, grey.shape[1] / 12, most)


def shear_of(text: np.ndarray, most: float) -> float:
    """The columns that the upright strokes of a float32 line of text move right for each row down."""
    strips = cv2.resize(text, (text.shape[1], 8), interpolation=cv2.INTER_AREA)
    return _sharpest_slope(cv2.Sobel(strips, cv2.CV_32F, 1, 0, ksize=1), len(text) / 8, most)


def _sharpest_slope(strips: np.ndarray, spacing: float, most: float) -> float:
    """The slope along which profiles, taken `spacing` apart, add up to the most energy: a Radon transform."""
    count, length = strips.shape
    padded = cv2.getOptimalDFTSize(length + round(most * spacing * count / 2))
    spectra = np.fft.rfft(strips, padded)
    slopes, shifts = _shifts(count, padded, round(most * spacing, 1))
    energy = np.square(np.abs((shifts * spectra).sum(axis=1))).sum(axis=1)
    best = int(energy.argmax())
    if not 0 < best < len(slopes) - 1:
        return 0.0
    before, peak, after = energy[best - 1 : best + 2]
    between = (after - before) / (2 * (2 * peak - before - after) + 1e-9)
    return float(slopes[best] + between * (slopes[1] - slopes[0])) / spacing


@cache
def _shifts(count: int, length: int, most: float) -> tuple[np.ndarray, np.ndarray]:
    """Slopes in pixels a strip, and the phase turns that slide each strip by a fraction of a pixel without blur."""
    slopes = np.linspace(-most, most, 2 * round(most * count / 2) + 3)
    slides = np.outer(slopes, np.arange(count) - (count - 1) / 2)
    return slopes, np.exp(2j * np.pi * slides[..., None] * np.fft.rfftfreq(length)).astype(np.complex64)

"""What the classifiers see of a character. `standardise` comes first; the rest take its stack of pictures."""

from collections.abc import Iterable
from functools import cache

import cv2
import numpy as np

STANDARD_SHAPE = (32, 20)
SIGNED_HOG_SHAPE = (8, 8, 7)  # directions, and cells down and across

_INK_SPREAD = (8.2, 4.7)  # the ink's standard deviation down and across, in standard pixels
_MOST_WIDENING = 1.5  # so that a 1 stays a bar
_WORKING_HEIGHT = 48
_HOG_CELL = 4
_HOG_ORIENTATIONS = 9
_DIRECTIONS, _CELLS_DOWN, _CELLS_ACROSS = SIGNED_HOG_SHAPE


def standardise(pictures: Iterable[np.ndarray], light_ink: bool | None = None) -> np.ndarray:
    """Character pictures as (N, 32, 20) float32: ink 1 on ground 0, centred and scaled by the ink's moments.

    Each picture is grey or RGB, of any size. Which of its two shades is the ink is guessed, unless `light_ink` says.
    """
    stack = [_centred(ink_of(picture, light_ink)) for picture in pictures]
    return np.array(stack, np.float32).reshape(-1, *STANDARD_SHAPE)


def thirteen_points(ink: np.ndarray) -> np.ndarray:
    """(N, 13) ink counts of (N, height, width) pictures.

    First come 8 zones, 2 across and 4 down; then the 2 rows and the 2 columns at the thirds; then the total.
    """
    ink = np.asarray(ink, np.float32)
    _, height, width = ink.shape
    bands = np.add.reduceat(ink, np.arange(4) * height // 4, axis=1)
    zones = np.add.reduceat(bands, [0, width // 2], axis=2).reshape(-1, 8)
    rows = ink[:, [height // 3, height - 1 - height // 3]].sum(axis=2)
    columns = ink[:, :, [width // 3, width - 1 - width // 3]].sum(axis=1)
    return np.hstack([zones, rows, columns, zones.sum(axis=1, keepdims=True)])


def boxed(standard: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """(N, *shape): each picture stretched until its strokes fill the frame, but for their outermost 4 % on each side.

    Centring the ink by its moments evens out the zones that `thirteen_points` counts. A box keeps them apart.
    """
    strokes = (3 * standard - 1).clip(0, 1)
    down = _stretching(strokes.sum(axis=2), shape[0], least=8)
    across = _stretching(strokes.sum(axis=1), shape[1], least=12)
    return down @ standard @ across.swapaxes(1, 2)


def pixel_grid(ink: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """(N, rows × columns): the share of ink in each square of a grid of that `shape`."""
    down, across = (_averaging(old, new) for old, new in zip(ink.shape[1:], shape, strict=True))
    return (down @ ink @ across.T).reshape(len(ink), shape[0] * shape[1])


def hog(standard: np.ndarray) -> np.ndarray:
    """(N, 1008) histograms of oriented gradients: `hog_cells`, normalised in blocks of 2 × 2 by L2-Hys."""
    blocks = np.lib.stride_tricks.sliding_window_view(hog_cells(standard), (2, 2), axis=(1, 2))
    blocks = np.moveaxis(blocks, 3, -1).reshape(len(standard), -1, 4 * _HOG_ORIENTATIONS)
    return _unit_length(_unit_length(blocks, 1e-3).clip(max=0.2), 1e-3).reshape(len(standard), -1)


def hog_cells(standard: np.ndarray) -> np.ndarray:
    """(N, 8, 5, 9): the gradient in each cell of 4 × 4 pixels and each of 9 orientations, from scikit-image."""
    from skimage.feature import hog as skimage_hog

    # scikit-image loops over blocks in Python, so it gets all the pictures as one strip that is one block.
    count, height, width = standard.shape
    strip = np.pad(standard, ((0, 0), (_HOG_CELL, _HOG_CELL), (0, 0))).reshape(-1, width)
    whole = (len(strip) // _HOG_CELL, width // _HOG_CELL)
    cells = skimage_hog(strip, _HOG_ORIENTATIONS, (_HOG_CELL, _HOG_CELL), whole, block_norm="L2")
    cells = cells.reshape(count, -1, whole[1], _HOG_ORIENTATIONS)[:, 1 : 1 + height // _HOG_CELL]
    return _unit_length(cells.reshape(count, -1), 1e-9).reshape(cells.shape)


def signed_hog(standard: np.ndarray) -> np.ndarray:
    """(N, 448) histograms of 8 gradient directions round the whole circle, in 8 × 7 overlapping Gaussian cells.

    Unlike scikit-image's HOG, it tells a stroke's two sides apart and shares each pixel among its nearest bins.
    """
    count, height, width = standard.shape
    strip = np.pad(standard, ((0, 0), (1, 1), (0, 0))).reshape(-1, width)
    across, down = (cv2.Sobel(strip, -1, *order, borderType=cv2.BORDER_CONSTANT) for order in ((1, 0), (0, 1)))
    strength, angle = (each.reshape(count, 1, -1, width)[:, :, 1:-1] for each in cv2.cartToPolar(across, down))
    position = angle * np.float32(_DIRECTIONS / (2 * np.pi))
    lower = position.astype(np.intp)
    upper_part = strength * (position - lower)
    planes = np.zeros((count, _DIRECTIONS, height, width), np.float32)
    np.put_along_axis(planes, lower % _DIRECTIONS, strength - upper_part, axis=1)
    np.put_along_axis(planes, (lower + 1) % _DIRECTIONS, upper_part, axis=1)
    columns = planes.reshape(-1, width) @ _soft_cells(width, _CELLS_ACROSS).T
    cells = _soft_cells(height, _CELLS_DOWN) @ columns.reshape(-1, height, _CELLS_ACROSS)
    return _unit_length(np.sqrt(cells.reshape(count, -1).clip(0)), 1e-6)


def _stretching(profiles: np.ndarray, size: int, least: int) -> np.ndarray:
    """(N, size, pixels) matrices that spread each profile's span, or the `least` pixels round it, over `size`."""
    before, total = profiles.cumsum(axis=1) - profiles, profiles.sum(axis=1, keepdims=True)
    start, end = (
        ((share * total - before) / (profiles + 1e-6)).clip(0, 1).sum(axis=1, keepdims=True) for share in (0.04, 0.96)
    )
    places = (start + end - 1) / 2 + np.maximum(end - start, least) * ((np.arange(size) + 0.5) / size - 0.5)
    return (1 - np.abs(places[:, :, None] - np.arange(profiles.shape[1]))).clip(0).astype(np.float32)


@cache
def _soft_cells(pixels: int, cells: int) -> np.ndarray:
    """The (cells, pixels) matrix of Gaussian windows along one axis."""
    offsets = (np.arange(pixels) + 0.5) * cells / pixels - (np.arange(cells)[:, None] + 0.5)
    return np.exp(-2 * offsets**2).astype(np.float32)


def _unit_length(vectors: np.ndarray, floor: float) -> np.ndarray:
    return vectors / np.sqrt(np.square(vectors).sum(axis=-1, keepdims=True) + floor**2)


@cache
def _averaging(old: int, new: int) -> np.ndarray:
    """The (new, old) matrix that resizes one axis."""
    return cv2.resize(np.eye(old, dtype=np.float32), (old, new), interpolation=cv2.INTER_AREA)


def ink_of(picture: np.ndarray, light_ink: bool | None = None) -> np.ndarray:
    """A character's picture as float32, ink 1 on ground 0, and at most 48 rows high."""
    grey: np.ndarray = np.asarray(picture, np.float32)
    if grey.ndim == 3:
        grey = cv2.cvtColor(grey, cv2.COLOR_RGB2GRAY)
    if len(grey) > _WORKING_HEIGHT:
        width = max(round(grey.shape[1] * _WORKING_HEIGHT / len(grey)), 1)
        grey = cv2.resize(grey, (width, _WORKING_HEIGHT), interpolation=cv2.INTER_AREA)
    levels = cv2.normalize(grey, grey.copy(), 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)
    _, light = cv2.threshold(levels, 0, 1, cv2.THRESH_OTSU)
    if not light.any():
        return np.zeros_like(grey)
    ground, ink = cv2.mean(levels, 1 - light)[0], cv2.mean(levels, light)[0]
    if not (_ink_is_light(picture, light) if light_ink is None else light_ink):
        ground, ink = ink, ground
    ground += 0.15 * (ink - ground)  # the ground's own grain is not ink
    return ((levels - np.float32(ground)) / np.float32(ink - ground)).clip(0, 1)


def _yellowness(picture: np.ndarray, light: np.ndarray) -> float:
    """From 0 to 1, in both shades alike."""
    if np.ndim(picture) < 3:
        return 0
    colours = cv2.resize(np.asarray(picture, np.float32), light.shape[::-1])
    red, green, blue = np.transpose([cv2.mean(colours, shade)[:3] for shade in (light, 1 - light)])
    yellow = np.minimum(red, green)
    return max(float(np.mean((yellow - blue) / (yellow + blue + 1))), 0)


def _ink_is_light(picture: np.ndarray, light: np.ndarray) -> bool:
    """The ground holds the picture's edge. Where a tight cut leaves that in doubt, other cues vote."""
    edge = np.concatenate([light[0], light[-1], light[:, 0], light[:, -1]]).mean()
    if not 0.1 < edge < 0.9:
        return bool(edge < 0.5)
    shades = (light, 1 - light)
    depths = [cv2.distanceTransform(np.pad(shade, 1), cv2.DIST_L2, 3).max() for shade in shades]
    pieces = [cv2.connectedComponents(shade)[0] - 1 for shade in shades]
    islands = [cv2.connectedComponents(np.pad(shade, 1, constant_values=1))[0] - 1 for shade in shades]
    # Ink is thin for its area, and cuts the ground into pieces. The weights come from a logistic fit.
    cues = [edge - 0.5, light.mean() - 0.5, *(np.log(np.divide(*each)) for each in (depths, pieces, islands))]
    # A yellow plate has dark ink, but lamplight turns white ink yellow too, so colour is only one more vote.
    darkness = np.dot(cues, (21.5, -34.7, 9.5, 3.2, -2.9)) + 12 * _yellowness(picture, light)
    return bool(darkness < 0.7)  # above 0, as light ink is the more common


def _centred(ink: np.ndarray) -> np.ndarray:
    moments = cv2.moments(ink)
    mass = moments["m00"]
    if not mass:
        return np.zeros(STANDARD_SHAPE, np.float32)
    # A pixel has a spread of its own, 1/12, which also keeps a lone dot from dividing by zero.
    step_down = (moments["mu02"] / mass + 1 / 12) ** 0.5 / _INK_SPREAD[0]
    step_across = max((moments["mu20"] / mass + 1 / 12) ** 0.5 / _INK_SPREAD[1], step_down / _MOST_WIDENING)
    height, width = STANDARD_SHAPE
    left = moments["m10"] / mass - step_across * (width - 1) / 2
    top = moments["m01"] / mass - step_down * (height - 1) / 2
    source = np.array([[step_across, 0, left], [0, step_down, top]])
    return cv2.warpAffine(ink, source, (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)

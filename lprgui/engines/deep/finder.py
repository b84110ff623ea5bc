"""Finds where plates may be."""

import math
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.network import Network

_LOWEST_SCORE = 0.12  # low, because the reader can tell what is not a plate
_MOST_CELLS = 600


class Sighting(NamedTuple):
    score: float
    corners: np.ndarray


class Finder:
    def __init__(self, path: Path) -> None:
        self._network = Network(path)

    def find(self, pixels: np.ndarray, scale: float) -> list[Sighting]:
        """Likely plates, best first, in `pixels`' own coordinates. It looks at the picture resized by `scale`."""
        height, width = pixels.shape[:2]
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        (cells,) = self._network(_tiled(_resized(pixels, size)))

        rows, columns = np.nonzero(cells[0] > math.log(_LOWEST_SCORE / (1 - _LOWEST_SCORE)))
        hits = cells[:, rows, columns].T
        scores = 1 / (1 + np.exp(-hits[:, 0]))
        offsets = hits[:, 2:].reshape(-1, 4, 2) * np.exp(hits[:, 1, None, None])
        corners = (np.column_stack([columns, rows])[:, None] + 0.5 + offsets) * shapes.FINDER_CELL
        return _merged(scores, (corners * (width / size[0], height / size[1])).astype(np.float32))


def _resized(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    # Halving, then one bilinear step, is several times faster than area averaging by an odd factor.
    while pixels.shape[1] > 2.5 * size[0] and pixels.shape[0] > 2.5 * size[1]:
        pixels = cv2.resize(pixels[: len(pixels) & ~1, : pixels.shape[1] & ~1], None, fx=0.5, fy=0.5)
    return cv2.resize(pixels, size)


def _tiled(pixels: np.ndarray) -> np.ndarray:
    below, right = (-side % shapes.FINDER_TILE for side in pixels.shape[:2])
    return cv2.copyMakeBorder(pixels, 0, below, 0, right, cv2.BORDER_CONSTANT, value=(shapes.FINDER_PADDING,) * 3)


def _merged(scores: np.ndarray, corners: np.ndarray) -> list[Sighting]:
    """Neighbouring cells see the same plate, and the mean of their corners is better than any one's."""
    boxes = np.hstack([corners.min(1), corners.max(1)]).tolist()
    groups: dict[int, list[int]] = {}
    for cell in np.argsort(-scores)[:_MOST_CELLS].tolist():
        best = next((best for best in groups if _shared(boxes[best], boxes[cell]) > 0.4), cell)
        groups.setdefault(best, []).append(cell)
    weights, flat = scores**3, corners.reshape(-1, 8)
    return [
        Sighting(float(scores[best]), (weights[cells] @ flat[cells] / weights[cells].sum()).reshape(4, 2))
        for best, cells in groups.items()
    ]


def overlap(corners: np.ndarray, others: np.ndarray) -> float:
    """The area that the two upright boxes round these corners share, over the larger one's."""
    return _shared(*([min(xs), min(ys), max(xs), max(ys)] for xs, ys in (corners.T.tolist(), others.T.tolist())))


def _shared(one: list[float], other: list[float]) -> float:
    # In plain Python, as NumPy takes ten times as long over so few numbers.
    across, down = min(one[2], other[2]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[1], other[1])
    if across <= 0 or down <= 0:
        return 0
    return across * down / max((right - left) * (bottom - top) for left, top, right, bottom in (one, other))

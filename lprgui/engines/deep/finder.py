"""Finds where plates may be."""

import math
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.onnx_model import OnnxModel

_LOWEST_SCORE = 0.15  # low, because the reader can tell what is not a plate
_MOST_CELLS = 600


class Sighting(NamedTuple):
    score: float
    corners: np.ndarray

    @property
    def width(self) -> float:
        return math.dist(*self.corners[:2].tolist())


class Finder:
    def __init__(self, path: Path) -> None:
        self._network = OnnxModel(path)

    def cells(self, pixels: np.ndarray, scale: float) -> np.ndarray:
        """The network's (10, row, column) output for the picture resized by `scale`. The first plane is the score
        map, as log odds; it has a cell for each `shapes.FINDER_CELL`, and reaches past the picture to whole tiles.
        """
        return self._network(_tiled(_resized(pixels, _scaled(pixels, scale))))[0]

    def find(self, pixels: np.ndarray, scale: float, lowest_score: float = _LOWEST_SCORE) -> list[Sighting]:
        """Likely plates, best first, in `pixels`' own coordinates. It looks at the picture resized by `scale`."""
        (height, width), size = pixels.shape[:2], _scaled(pixels, scale)
        cells = self.cells(pixels, scale)
        rows, columns = np.nonzero(cells[0] > math.log(lowest_score / (1 - lowest_score)))
        if not len(rows):
            return []
        hits = cells[:, rows, columns].T
        scores = 1 / (1 + np.exp(-hits[:, 0]))
        offsets = hits[:, 2:].reshape(-1, 4, 2) * np.exp(hits[:, 1, None, None]) * shapes.FINDER_CELL[0]
        corners = (np.column_stack([columns, rows])[:, None] + 0.5) * shapes.FINDER_CELL + offsets
        return _merged(scores, (corners * (width / size[0], height / size[1])).astype(np.float32))

    def find_sideways(self, pixels: np.ndarray, scale: float, lowest_score: float = _LOWEST_SCORE) -> list[Sighting]:
        """As `find`, for plates that stand on end. Which way up they are is for the reader to say."""
        height, width = pixels.shape[:2]
        turned = cv2.rotate(_resized(pixels, _scaled(pixels, scale)), cv2.ROTATE_90_CLOCKWISE)
        zoom = np.array([width / turned.shape[0], -height / turned.shape[1]], np.float32)
        foot = np.array([0, height], np.float32)
        return [
            Sighting(score, corners[:, ::-1] * zoom + foot) for score, corners in self.find(turned, 1, lowest_score)
        ]


def _scaled(pixels: np.ndarray, scale: float) -> tuple[int, int]:
    return max(round(pixels.shape[1] * scale), 1), max(round(len(pixels) * scale), 1)


def _resized(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    # Halving, then one bilinear step, is several times faster than area averaging by an odd factor.
    while pixels.shape[1] > 2.5 * size[0] and pixels.shape[0] > 2.5 * size[1]:
        pixels = halved(pixels)
    return pixels if pixels.shape[1::-1] == size else cv2.resize(pixels, size)


def halved(pixels: np.ndarray) -> np.ndarray:
    return cv2.resize(pixels[: len(pixels) & ~1, : pixels.shape[1] & ~1], None, fx=0.5, fy=0.5)


def _tiled(pixels: np.ndarray) -> np.ndarray:
    below, right = (-side % shapes.FINDER_TILE for side in pixels.shape[:2])
    return cv2.copyMakeBorder(pixels, 0, below, 0, right, cv2.BORDER_CONSTANT, value=(shapes.FINDER_PADDING,) * 3)


def _merged(scores: np.ndarray, corners: np.ndarray) -> list[Sighting]:
    """Neighbouring cells see the same plate, and the mean of their corners is better than any one's."""
    order = np.argsort(-scores)[:_MOST_CELLS]
    scores, corners = scores[order], corners[order]
    middles = corners.mean(1).tolist()
    groups: dict[int, list[int]] = {}
    reaches: list[tuple[int, float, float, float, float]] = []
    for cell, (x, y) in enumerate(middles):  # in plain Python, as NumPy takes longer over so few numbers
        for best, best_x, best_y, across, down in reaches:
            if abs(y - best_y) < down and abs(x - best_x) < across:
                groups[best].append(cell)
                break
        else:
            top_left, top_right, _, bottom_left = corners[cell].tolist()
            reaches.append((cell, x, y, 0.35 * math.dist(top_left, top_right), 0.55 * math.dist(top_left, bottom_left)))
            groups[cell] = [cell]
    weights = np.zeros((len(groups), len(scores)), np.float32)
    for row, cells in zip(weights, groups.values(), strict=True):
        row[cells] = 1
    weights *= scores**3
    means = (weights @ corners.reshape(-1, 8) / weights.sum(1, keepdims=True)).reshape(-1, 4, 2)
    return [Sighting(scores.item(best), mean) for best, mean in zip(groups, means, strict=True)]

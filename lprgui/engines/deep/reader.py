"""Reads one straightened plate."""

import math
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.network import Network
from lprgui.imaging.warp import UNIT_SQUARE, warp

# Other ways to frame a plate, as shifts of its corners: wider, narrower, taller and lower.
_FRAMINGS = np.array([(UNIT_SQUARE - 0.5) * change for change in ((0.05, 0), (-0.03, -0.08), (0, 0.12))], np.float32)


class Look(NamedTuple):
    """What the reader made of a plate."""

    characters: np.ndarray  # (slot, class) probabilities
    summary: np.ndarray  # laid out as `shapes` says
    corners: np.ndarray  # where the reader says that the plate really is
    view: np.ndarray
    is_plate: float
    certainty: float  # that this is a plate, and that each character is the likeliest one

    @property
    def shift(self) -> float:
        """How far the plate is from where the reader was told, in plate heights."""
        shifts = self.summary[shapes.CORNER_SHIFTS].tolist()
        return max(3 * max(map(abs, shifts[::2])), *map(abs, shifts[1::2]))


class Reader:
    def __init__(self, path: Path) -> None:
        self._network = Network(path)

    def look(self, pixels: np.ndarray, corners: np.ndarray) -> Look:
        view = warp(pixels, corners, shapes.VIEW_SIZE, shapes.VIEW_MARGIN)
        characters, summary = self._network(view)
        return _look(characters, summary, _moved(corners, summary[shapes.CORNER_SHIFTS].reshape(4, 2)), view)

    def study(self, pixels: np.ndarray, first: Look) -> Look:
        """The mean of `first` and of looks that frame the plate differently, and so make different mistakes."""
        looks = [first, *(self.look(pixels, _moved(first.corners, framing)) for framing in _FRAMINGS)]
        characters, summary, corners = (np.mean([look[part] for look in looks], 0) for part in range(3))
        return _look(characters, summary, corners, first.view)


def _look(characters: np.ndarray, summary: np.ndarray, corners: np.ndarray, view: np.ndarray) -> Look:
    is_plate = 0.5 + 0.5 * math.tanh(summary[shapes.IS_PLATE] / 2)
    return Look(characters, summary, corners, view, is_plate, is_plate * math.prod(characters.max(1).tolist()))


def _moved(corners: np.ndarray, shifts: np.ndarray) -> np.ndarray:
    """`shifts` are in the plate's own widths and heights."""
    to_picture = cv2.getPerspectiveTransform(UNIT_SQUARE, np.asarray(corners, np.float32))
    return cv2.perspectiveTransform((UNIT_SQUARE + shifts)[None], to_picture)[0]

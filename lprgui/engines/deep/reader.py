"""Reads one straightened plate."""

import math
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.network import Network
from lprgui.imaging.warp import UNIT_SQUARE, warp
from lprgui.plates.kinds import COLOURS


class Look(NamedTuple):
    """What a reader made of one view."""

    characters: np.ndarray  # (slot, class) probabilities
    is_plate: float
    corners: np.ndarray  # where the reader says that the plate really is
    shift: float  # how far that is from where it was told, in plate heights
    colour: str
    layout: str
    view: np.ndarray

    @property
    def certainty(self) -> float:
        return float(self.characters.max(1).prod()) * self.is_plate


class Reader:
    def __init__(self, path: Path) -> None:
        self._network = Network(path)
        self._view = self._network.picture_size

    def look(self, pixels: np.ndarray, corners: np.ndarray) -> Look:
        view = warp(pixels, corners, self._view, shapes.VIEW_MARGIN)
        characters, summary = self._network(view)
        shifts = summary[shapes.CORNER_SHIFTS].reshape(4, 2)
        to_picture = cv2.getPerspectiveTransform(UNIT_SQUARE, corners.astype(np.float32))
        return Look(
            characters,
            is_plate=0.5 + 0.5 * math.tanh(summary[shapes.IS_PLATE] / 2),
            corners=cv2.perspectiveTransform((UNIT_SQUARE + shifts)[None], to_picture)[0],
            shift=float(np.abs(shifts * (3, 1)).max()),
            colour=COLOURS[summary[shapes.COLOUR_SCORES].argmax()],
            layout=shapes.LAYOUT_NAMES[summary[shapes.LAYOUT_SCORES].argmax()],
            view=view,
        )

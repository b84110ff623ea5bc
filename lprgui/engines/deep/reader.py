"""Reads one straightened plate."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.network import Network
from lprgui.engines.deep.one_row import as_one_row
from lprgui.imaging.warp import UNIT_SQUARE, warp, within
from lprgui.plates.layouts import LAYOUTS, Layout

# Other ways to frame a plate, which make different mistakes: wider, tighter and taller.
_FRAMINGS = [0.5 + (UNIT_SQUARE - 0.5) * stretch for stretch in ((1.07, 1), (0.98, 0.92), (1.01, 1.12))]
_MUCH_WIDER = 0.5 + (UNIT_SQUARE - 0.5) * (1.25, 1.1)


class Look(NamedTuple):
    """What the reader made of a plate."""

    characters: np.ndarray  # (slot, class) probabilities
    summary: np.ndarray  # laid out as `shapes` says
    corners: np.ndarray  # where the reader says that the plate really is
    view: np.ndarray
    is_plate: float
    certainty: float  # that this is a plate, and that each character is the likeliest one

    @property
    def layout(self) -> Layout:
        return LAYOUTS[shapes.LAYOUT_NAMES[self.summary[shapes.LAYOUT_SCORES].argmax()]]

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
        true_corners = within(corners, UNIT_SQUARE + summary[shapes.CORNER_SHIFTS].reshape(4, 2))
        return _look(characters, summary, true_corners, view)

    def study(self, pixels: np.ndarray, first: Look) -> Look:
        """Several more looks, each of which counts for as much as it is certain."""
        looks = [first]
        if first.certainty < 0.5:  # an end of the plate may have been out of view
            looks.append(self.look(pixels, self.look(pixels, within(first.corners, _MUCH_WIDER)).corners))
        best = max(looks, key=lambda look: look.certainty)
        if best.layout.rows == 2:
            face = as_one_row(pixels, best.corners, best.layout)
            moved = (self.look(face, framing * face.shape[1::-1]).characters for framing in _FRAMINGS)
            looks += [_look(characters, best.summary, best.corners, best.view) for characters in moved]
        else:
            looks += [self.look(pixels, within(best.corners, framing)) for framing in _FRAMINGS]
        weights = np.array([look.certainty + 1e-9 for look in looks]) ** 2
        characters, summary, corners = (np.average([look[part] for look in looks], 0, weights) for part in range(3))
        return _look(characters, summary, corners, best.view)


def _look(characters: np.ndarray, summary: np.ndarray, corners: np.ndarray, view: np.ndarray) -> Look:
    is_plate = 0.5 + 0.5 * math.tanh(summary[shapes.IS_PLATE] / 2)
    return Look(characters, summary, corners, view, is_plate, is_plate * math.prod(characters.max(1).tolist()))

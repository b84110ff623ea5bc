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

    def follow(self, pixels: np.ndarray, first: Look) -> list[Look]:
        """Look again where the last look says that the plate is, until it stays put. Gives the last two looks."""
        looks = [first, self.look(pixels, first.corners)]
        while len(looks) < 4 and looks[-1].shift > 0.15 and looks[-1].is_plate > 0.1:
            looks.append(self.look(pixels, looks[-1].corners))
        return looks[-2:]

    def study(self, pixels: np.ndarray, known: Look) -> list[Look]:
        """More looks, in other framings."""
        looks = []
        if known.certainty < 0.5:  # an end of the plate may have been out of view
            looks.append(self.look(pixels, self.look(pixels, within(known.corners, _MUCH_WIDER)).corners))
        best = max([known, *looks], key=lambda look: look.certainty)
        if best.layout.rows == 1:
            return looks + [self.look(pixels, within(best.corners, framing)) for framing in _FRAMINGS]
        face = as_one_row(pixels, best.corners, best.layout)
        moved = (self.look(face, framing * face.shape[1::-1]).characters for framing in _FRAMINGS)
        return looks + [_look(characters, best.summary, best.corners, best.view) for characters in moved]


def combined(looks: list[Look]) -> Look:
    """The geometric mean of the looks, in which each counts for as much as it is certain."""
    weights = np.array([look.certainty + 1e-9 for look in looks], np.float32)
    weights /= weights.sum()

    def mean(parts: list[np.ndarray]) -> np.ndarray:
        return (weights @ np.reshape(parts, (len(parts), -1))).reshape(parts[0].shape)

    characters = np.exp(mean([np.log(look.characters + 1e-9) for look in looks]))
    summary, corners = mean([look.summary for look in looks]), mean([look.corners for look in looks])
    return _look(characters / characters.sum(1, keepdims=True), summary, corners, looks[-1].view)


def _look(characters: np.ndarray, summary: np.ndarray, corners: np.ndarray, view: np.ndarray) -> Look:
    is_plate = 0.5 + 0.5 * math.tanh(summary[shapes.IS_PLATE] / 2)
    return Look(characters, summary, corners, view, is_plate, is_plate * math.prod(characters.max(1).tolist()))

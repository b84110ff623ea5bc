"""Reads one straightened plate."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.onnx_model import OnnxModel
from lprgui.imaging.warp import UNIT_SQUARE, warp, within
from lprgui.plates.layouts import LAYOUTS, Layout

# Other ways to frame a plate, which make different mistakes: wider, tighter and taller.
_FRAMINGS = [0.5 + (UNIT_SQUARE - 0.5) * stretch for stretch in ((1.07, 1), (0.98, 0.92), (1.01, 1.12))]
_MUCH_WIDER = 0.5 + (UNIT_SQUARE - 0.5) * (1.25, 1.1)


@dataclass(frozen=True)
class ReaderOutput:
    """What the reader made of a plate."""

    characters: np.ndarray  # (slot, class) probabilities
    summary: np.ndarray  # laid out as `shapes` says
    corners: np.ndarray  # where the reader says that the plate really is, from its own top-left
    view: np.ndarray
    features: np.ndarray  # (slot, feature): what the last layer makes each character from
    attention: np.ndarray  # (slot, place), over `shapes.ATTENTION_SIZE` places, row by row
    odds: np.ndarray | None = None  # (slot, class): a site's own, which settle a close call and add to no confidence

    @property
    def is_plate(self) -> float:
        return 0.5 + 0.5 * math.tanh(self.summary.item(shapes.IS_PLATE) / 2)

    @property
    def is_upside_down(self) -> bool:
        """Then the characters mean nothing, and the corners are turned for the next look."""
        return self.summary.item(shapes.IS_UPSIDE_DOWN) > 0

    @cached_property
    def certainty(self) -> float:
        """That this is a plate, and that each character is the likeliest one."""
        return 0 if self.is_upside_down else self.is_plate * math.prod(self.characters.max(1).tolist())

    @cached_property
    def unseen(self) -> int:
        """How many characters are hidden, or out of view."""
        return self.characters.argmax(1).tolist().count(shapes.UNSEEN)

    @property
    def layout(self) -> Layout:
        return LAYOUTS[shapes.LAYOUT_NAMES[self.summary[shapes.LAYOUT_SCORES].argmax()]]

    @property
    def shift(self) -> float:
        """How far the plate is from where the reader was told, in plate heights."""
        shifts = self.summary[shapes.CORNER_SHIFTS].tolist()
        return 1 if self.is_upside_down else max(3 * max(map(abs, shifts[::2])), *map(abs, shifts[1::2]))


class Reader:
    def __init__(self, path: Path) -> None:
        self._path, self._network = path, OnnxModel(path)

    def run(self, view: np.ndarray, corners: np.ndarray) -> ReaderOutput:
        """One run of the network, on a view that was cut at `corners`. Every look comes through here."""
        characters, summary, features, attention = self._network(view)
        return ReaderOutput(characters, summary, corners, view, features, attention)

    def layers(self, view: np.ndarray) -> list[np.ndarray]:
        """The (channel, row, column) uint8 feature maps of a run, at a half, a quarter and an eighth of the view."""
        return self._trunk(view)

    @cached_property
    def _trunk(self) -> OnnxModel:
        return OnnxModel(self._path.with_stem("reader-layers"))

    def look(self, pixels: np.ndarray, corners: np.ndarray) -> ReaderOutput:
        output = self.run(warp(pixels, corners, shapes.VIEW_SIZE, shapes.VIEW_MARGIN), corners)
        found = within(corners, UNIT_SQUARE + output.summary[shapes.CORNER_SHIFTS].reshape(4, 2))
        return replace(output, corners=found[[2, 3, 0, 1]] if output.is_upside_down else found)

    def look_unfolded(self, pixels: np.ndarray, corners: np.ndarray) -> ReaderOutput:
        """At a two-row plate whose corners are known."""
        rows = []
        for width, extent in shapes.UNFOLDED_ROWS:
            first, last = np.reshape(extent, (2, 2))
            rows.append(
                warp(pixels, within(corners, first + UNIT_SQUARE * (last - first)), (width, shapes.VIEW_SIZE[1]))
            )
        return self.run(np.hstack(rows), corners)

    def follow(self, pixels: np.ndarray, first: ReaderOutput) -> list[ReaderOutput]:
        """Look again where the last look says that the plate is, until it stays put. Gives the well-aimed looks."""
        looks = [first, self.look(pixels, first.corners)]
        while len(looks) < 4 and looks[-1].shift > 0.15 and looks[-1].is_plate > 0.1:
            looks.append(self.look(pixels, looks[-1].corners))
        return looks[-2:] if looks[-2].shift < 0.3 else looks[-1:]

    def study(self, pixels: np.ndarray, known: ReaderOutput) -> list[ReaderOutput]:
        """More looks, in other framings."""
        looks = []
        if known.certainty < 0.5:  # an end of the plate may have been out of view
            looks.append(self.look(pixels, self.look(pixels, within(known.corners, _MUCH_WIDER)).corners))
        best = max([known, *looks], key=lambda look: look.certainty)
        framings = (within(best.corners, framing) for framing in _FRAMINGS)
        if best.layout.rows == 1:
            return looks + [self.look(pixels, corners) for corners in framings]
        unfolded = (self.look_unfolded(pixels, corners) for corners in framings)
        return looks + [replace(look, summary=best.summary, corners=best.corners) for look in unfolded]


def combined(looks: list[ReaderOutput]) -> ReaderOutput:
    """The geometric mean of the looks, in which each counts for as much as it is certain."""
    if len(looks) == 1:
        return looks[0]
    weights = np.array([look.certainty + 1e-9 for look in looks], np.float32)
    weights /= weights.sum()

    def mean(parts: list[np.ndarray]) -> np.ndarray:
        return (weights @ np.reshape(parts, (len(parts), -1))).reshape(parts[0].shape)

    characters = np.exp(mean([np.log(look.characters + 1e-9) for look in looks]))
    return replace(
        looks[weights.argmax()],
        characters=characters / characters.sum(1, keepdims=True),
        summary=mean([look.summary for look in looks]),
        features=mean([look.features for look in looks]),
    )

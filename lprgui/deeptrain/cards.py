"""Cards: the reader's undamaged material. Each is a small picture with a plate, or a look-alike, upright in it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from lprgui.deeptrain.data import CROP_SETS, RealPhoto, RealPlate
from lprgui.deeptrain.decoys import decoy
from lprgui.deeptrain.faces import FaceMaker, in_holder
from lprgui.engines.deep import shapes
from lprgui.imaging.warp import UNIT_SQUARE, warp
from lprgui.plates import layouts
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.kinds import COLOURS
from lprgui.plates.rules import matches

FACE_SIZE = (168, 56)
BORDER = (28, 20)
CARD_SIZE = (FACE_SIZE[0] + 2 * BORDER[0], FACE_SIZE[1] + 2 * BORDER[1])
UNKNOWN = -100  # the label that PyTorch's losses skip

# The columns of a card's labels, after one for each character slot.
COLOUR, LAYOUT, IS_PLATE, HAS_CORNERS, SOURCE = range(shapes.SLOTS, shapes.SLOTS + 5)
RENDERED = len(CROP_SETS)  # the source of every card that is not from one of the real sets

_DECOY_SHARE = 0.08


class Cards(NamedTuple):
    pixels: Tensor  # (count, 3 or 4, height, width) uint8
    labels: Tensor

    @classmethod
    def of(cls, cards: Iterable[tuple[np.ndarray, list[int]]]) -> "Cards":
        pixels, labels = zip(*cards, strict=True)
        return cls(torch.from_numpy(np.stack(pixels)).permute(0, 3, 1, 2), torch.tensor(labels))

    def to(self, device: torch.device) -> "Cards":
        return Cards(*(part.to(device, non_blocking=True).contiguous() for part in self))

    def draw(self, count: int) -> "Cards":
        chosen = torch.randint(len(self.labels), (count,), device=self.labels.device)
        return Cards(self.pixels[chosen], self.labels[chosen])


NOT_A_PLATE = [UNKNOWN] * (shapes.SLOTS + 2) + [0, 0, RENDERED]


def _labels(text: str, colour: str | None, layout: str | None, has_corners: bool, source: int) -> list[int]:
    return [
        *map(ALPHABET.index, text),
        *[shapes.BLANK] * (shapes.SLOTS - len(text)),
        COLOURS.index(colour) if colour else UNKNOWN,
        shapes.LAYOUT_NAMES.index(layout) if layout else UNKNOWN,
        1,
        has_corners,
        source,
    ]


def _cut(pixels: np.ndarray, corners: np.ndarray) -> np.ndarray:
    return warp(pixels, corners, CARD_SIZE, (BORDER[0] / CARD_SIZE[0], BORDER[1] / CARD_SIZE[1]))


def real_cards(crops: list[RealPhoto]) -> Cards:
    def card(photo: RealPhoto, plate: RealPlate) -> tuple[np.ndarray, list[int]]:
        text = plate.text or ""
        possible = [form.layout.name for _, form in matches(text) if form.layout.rows == plate.rows]
        layout = possible[0] if len(set(possible)) == 1 else None
        corners = UNIT_SQUARE * photo.pixels.shape[1::-1] if plate.corners is None else plate.corners
        labels = _labels(text, plate.colour, layout, plate.corners is not None, CROP_SETS.index(photo.source))
        return _cut(photo.pixels, corners), labels

    return Cards.of(card(photo, plate) for photo in crops for plate in photo.plates if plate.text)


def background_cards(regions: Iterable[tuple[np.ndarray, np.ndarray]]) -> Cards:
    """Cards from (pixels, corners) regions that hold no plate."""
    return Cards.of((_cut(pixels, corners), NOT_A_PLATE) for pixels, corners in regions)


class RenderedCards(Dataset[Cards]):
    """Item `step` is `count` RGBA cards, which depend on the seed and the step alone."""

    def __init__(self, maker: FaceMaker, count: int, seed: int) -> None:
        self._maker, self._count, self._seed = maker, count, seed

    def __getitem__(self, step: int) -> Cards:
        rng = np.random.default_rng([self._seed, step])
        return Cards.of(self._card(rng) for _ in range(self._count))

    def _card(self, rng: np.random.Generator) -> tuple[np.ndarray, list[int]]:
        if rng.random() < _DECOY_SHARE:
            return in_holder(decoy(FACE_SIZE, rng), BORDER, rng), NOT_A_PLATE
        face = self._maker.face(FACE_SIZE, rng)
        return in_holder(face.pixels, BORDER, rng), _labels(face.text, face.colour, face.layout.name, True, RENDERED)


LAYOUT_ASPECTS = tuple(layout.height / layout.width for layout in layouts.LAYOUTS.values())

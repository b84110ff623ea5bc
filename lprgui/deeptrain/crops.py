"""The reader's undamaged material. Each crop is a small picture with a plate, or a look-alike, upright in it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from lprgui.deeptrain.data import CROP_SETS, RealPhoto, RealPlate
from lprgui.deeptrain.decoys import decoy, other_plate
from lprgui.deeptrain.faces import FaceMaker, in_holder
from lprgui.engines.deep import shapes
from lprgui.imaging.warp import warp
from lprgui.plates import layouts
from lprgui.plates.kinds import COLOURS
from lprgui.plates.rules import matches

FACE_SIZE = (168, 56)
BORDER = (28, 20)
CROP_SIZE = (FACE_SIZE[0] + 2 * BORDER[0], FACE_SIZE[1] + 2 * BORDER[1])
UNKNOWN = -100  # the label that PyTorch's losses skip

# The columns of a crop's labels, after one for each character slot.
COLOUR, LAYOUT, IS_PLATE, HAS_CORNERS, SOURCE = range(shapes.SLOTS, shapes.SLOTS + 5)
RENDERED = len(CROP_SETS)  # the source of every crop that is not from one of the real sets

_DECOY_SHARE = 0.1


class PlateCrops(NamedTuple):
    pixels: Tensor  # (count, 3 or 4, height, width) uint8
    labels: Tensor

    @classmethod
    def of(cls, crops: Iterable[tuple[np.ndarray, list[int]]]) -> "PlateCrops":
        pixels, labels = zip(*crops, strict=True)
        return cls(torch.from_numpy(np.stack(pixels)).permute(0, 3, 1, 2), torch.tensor(labels))

    def to(self, device: torch.device) -> "PlateCrops":
        return PlateCrops(*(part.to(device, non_blocking=True).contiguous() for part in self))

    def draw(self, count: int, weights: Tensor | None = None) -> "PlateCrops":
        if weights is None:
            chosen = torch.randint(len(self.labels), (count,), device=self.labels.device)
        else:
            chosen = weights.multinomial(count, replacement=True)
        return PlateCrops(self.pixels[chosen], self.labels[chosen])


NOT_A_PLATE = [UNKNOWN] * (shapes.SLOTS + 2) + [0, 0, RENDERED]


def _labels(text: str, colour: str | None, layout: str | None, has_corners: bool, source: int) -> list[int]:
    return [
        *map(shapes.CLASSES.index, text),
        *[shapes.BLANK] * (shapes.SLOTS - len(text)),
        COLOURS.index(colour) if colour else UNKNOWN,
        shapes.LAYOUT_NAMES.index(layout) if layout else UNKNOWN,
        1,
        has_corners,
        source,
    ]


def _cut(pixels: np.ndarray, corners: np.ndarray) -> np.ndarray:
    return warp(pixels, corners, CROP_SIZE, (BORDER[0] / CROP_SIZE[0], BORDER[1] / CROP_SIZE[1]))


def real_crops(closeups: list[RealPhoto]) -> PlateCrops:
    def crop(photo: RealPhoto, plate: RealPlate) -> tuple[np.ndarray, list[int]]:
        text = plate.text or ""
        possible = [form.layout.name for _, form in matches(text) if form.layout.rows == plate.rows]
        layout = possible[0] if len(set(possible)) == 1 else None
        labels = _labels(text, plate.colour, layout, plate.corners is not None, CROP_SETS.index(photo.source))
        return _cut(photo.pixels, photo.outline(plate)), labels

    return PlateCrops.of(crop(photo, plate) for photo in closeups for plate in photo.plates if plate.text)


def background_crops(regions: Iterable[tuple[np.ndarray, np.ndarray]]) -> PlateCrops:
    """PlateCrops from (pixels, corners) regions that hold no plate."""
    return PlateCrops.of((_cut(pixels, corners), NOT_A_PLATE) for pixels, corners in regions)


class RenderedCrops(Dataset[PlateCrops]):
    """Item `step` is `count` RGBA crops, which depend on the seed and the step alone."""

    def __init__(self, maker: FaceMaker, count: int, seed: int) -> None:
        self._maker, self._count, self._seed = maker, count, seed

    def __getitem__(self, step: int) -> PlateCrops:
        rng = np.random.default_rng([self._seed, step])
        return PlateCrops.of(self._crop(rng) for _ in range(self._count))

    def _crop(self, rng: np.random.Generator) -> tuple[np.ndarray, list[int]]:
        if rng.random() < _DECOY_SHARE:
            make = decoy if rng.random() < 0.55 else other_plate
            return in_holder(make(FACE_SIZE, rng), BORDER, rng), NOT_A_PLATE
        face = self._maker.face(FACE_SIZE, rng)
        return in_holder(face.pixels, BORDER, rng), _labels(face.text, face.colour, face.layout.name, True, RENDERED)


LAYOUT_ASPECTS = tuple(layout.height / layout.width for layout in layouts.LAYOUTS.values())

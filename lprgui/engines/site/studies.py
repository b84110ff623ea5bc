"""Several looks of the shipped reader at each plate that is learnt from: the site's own, and rendered ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import Reader, ReaderOutput
from lprgui.engines.site.crops import LabelledCrop
from lprgui.engines.site.restoring import ViewPair, pair_with_rendering
from lprgui.imaging.warp import UNIT_SQUARE, within
from lprgui.plates import damage
from lprgui.plates.kinds import KINDS
from lprgui.plates.numbers import random_number
from lprgui.plates.render import Finish, render_plate

LOOKS = 5
RENDERED_PLATES = 124

_JITTER = (0.012, 0.03)  # of each corner, in plate widths and heights


@dataclass(frozen=True)
class PlateStudy:
    text: str
    looks: list[ReaderOutput]  # the first is well aimed, and the others are a little off

    @cached_property
    def targets(self) -> np.ndarray:
        """The class in each slot."""
        return np.array([*map(shapes.CLASSES.index, self.text), *[shapes.BLANK] * (shapes.SLOTS - len(self.text))])

    @cached_property
    def pair(self) -> ViewPair | None:
        return pair_with_rendering(self.looks[0], self.text)


def study(reader: Reader, crop: LabelledCrop, rng: np.random.Generator) -> PlateStudy:
    """A label's outline may be a loose box, so the reader aims as it will when it reads."""
    pixels = crop.pixels
    aim = reader.look(pixels, crop.corners)
    if aim.shift > 0.15:
        aim = reader.look(pixels, aim.corners)
    corners = aim.corners if aim.is_plate > 0.5 else crop.corners
    looks = [reader.look(pixels, _jittered(corners, rng) if turn else corners) for turn in range(LOOKS)]
    return PlateStudy(crop.text, looks)


def rendered_studies(reader: Reader, rng: np.random.Generator) -> Iterator[PlateStudy]:
    """Plates of every province and kind, many of them barely legible. They stand in for those from far away."""
    designs = [(kind, form) for kind in KINDS.values() for form in kind.forms]
    for turn in range(RENDERED_PLATES):
        design = designs[0 if turn % 4 else turn // 4 % len(designs)]
        text = random_number(design[1], rng)
        face, looks = render_plate(text, design, size=shapes.VIEW_SIZE, finish=Finish.random(rng)), []
        for width in rng.integers(32, 80, LOOKS).tolist():
            size = (width, round(width * design[1].layout.height / design[1].layout.width))
            small = cv2.resize(damage.blur(face, rng.uniform(0.05, 0.3)), size, interpolation=cv2.INTER_AREA)
            pixels = damage.add_noise(small, rng.uniform(0, 0.12), rng)
            looks.append(reader.look(pixels, _jittered(UNIT_SQUARE * size, rng)))
        yield PlateStudy(text, looks)


def _jittered(corners: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    return within(corners, UNIT_SQUARE + rng.normal(0, _JITTER, (4, 2)))

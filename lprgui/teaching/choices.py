"""What an instructor can change, and the damage that some of it does."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import cv2
import numpy as np

from lprgui.imaging.chain import ChainSettings
from lprgui.imaging.segment import SEGMENTERS
from lprgui.imaging.warp import UNIT_SQUARE, within
from lprgui.plates import damage
from lprgui.plates.plate import Point

Strokes = tuple[tuple[Point, ...], ...]  # in shares of the width and height of what they were drawn on

AUTOMATIC = "auto"

# What the sliders offer, and so all that a lesson file may hold.
RANGES: dict[str, Sequence[float]] = {
    "threshold": range(256),
    "window": range(5, 82, 2),
    "k": [step / 100 for step in range(81)],
    "least_changes": range(40),
    "iterations": range(9),
    **dict.fromkeys(("character", "finder_pass", "look", "feature_map"), range(500)),  # the plate sets nearer limits
    **dict.fromkeys(("noise", "blur", "slant", "darkness"), tuple(step / 100 for step in range(101))),
}

_FURTHEST = 1e5  # pixels
_MUD, _MUD_WIDTH = (104, 88, 66), 0.26  # of the plate's height


@dataclass(frozen=True)
class Choices(ChainSettings):
    """The chain's settings, and more. Damage runs from 0 to 1."""

    segmenter: str = AUTOMATIC  # whichever the classic engine took for this plate
    borrow_corners: bool = False  # the selected plate's, in place of those that Locate finds
    marked: tuple[Point, ...] | None = None  # corners set by hand
    character: int = 0  # the one that is shown large, or its slot in the deep reader
    finder_pass: int | None = None  # in place of the one that saw the plate
    look: int = 0  # which of the deep reader's looks is opened
    feature_map: int | None = None  # counted through all the layers
    noise: float = 0
    blur: float = 0
    slant: float = 0
    darkness: float = 0
    covers: Strokes = ()  # on the plate
    drawing: Strokes = ()  # on the single character
    blank_pad: bool = False  # the drawing is all that there is of that character

    @property
    def damage(self) -> tuple[float, ...]:
        return self.noise, self.blur, self.slant, self.darkness

    @property
    def keeps_grey_edges(self) -> bool:
        """The papers' global threshold gives plain black and white. Grey would hide the harm that a bad one does."""
        return self.binarise == "sauvola" and self.threshold is None

    @property
    def out_of_range(self) -> str | None:
        """The name of a choice that the window could not have made, if there is one."""
        values, strokes = vars(self), (*self.covers, *self.drawing)
        points = np.array([point for line in (*strokes, self.marked or ()) for point in line])
        fits = {name: values[name] is None or each[0] <= values[name] <= each[-1] for name, each in RANGES.items()}
        fits["segmenter"] = self.segmenter in (AUTOMATIC, *SEGMENTERS)
        fits["marked"] = self.marked is None or len(self.marked) == 4
        fits["points"] = all(strokes) and bool((np.abs(points) < _FURTHEST).all())
        return next((name for name, fit in fits.items() if not fit), None)

    def changed(self, name: str, value: Any) -> Self:
        """These choices with one changed, and without any other that would override it."""
        overridden: dict[str, dict[str, Any]] = {
            "locate_by": {"borrow_corners": False, "marked": None},
            "borrow_corners": {"marked": None},
            "binarise": {"threshold": None},
            "blank_pad": {"drawing": ()},
        }
        return replace(self, **{name: value} | overridden.get(name, {}))

    def for_another_plate(self) -> Self:
        """The settings and the damage stay, but not what was marked or drawn on one picture."""
        return replace(self, marked=None, finder_pass=None, look=0, drawing=(), blank_pad=False)

    def undamaged(self) -> Self:
        return replace(self, noise=0, blur=0, slant=0, darkness=0, covers=())

    def damaged(self, picture: np.ndarray) -> np.ndarray:
        """A copy of a straightened plate, or of a character, as the four sliders leave it."""
        picture = damage.darken(damage.blur(damage.slant(picture, self.slant), self.blur), self.darkness)
        # The same grain in every frame, so that only what the slider changes moves.
        return damage.add_noise(picture, self.noise, np.random.default_rng(0))

    def cover(self, picture: np.ndarray, corners: np.ndarray | None = None) -> np.ndarray:
        """Paint the covers into `picture`, on the plate that fills it or lies at `corners`."""
        return draw_strokes(picture, self.covers, _MUD, _MUD_WIDTH, corners)


def draw_strokes(
    picture: np.ndarray, strokes: Strokes, colour: tuple[float, ...], width: float, corners: np.ndarray | None = None
) -> np.ndarray:
    """Paint into `picture`, and give it back. `width` is a share of the height of what is drawn on."""
    corners = UNIT_SQUARE * picture.shape[1::-1] if corners is None else corners
    thickness = min(max(round(width * math.dist(corners[0], corners[3])), 1), len(picture))
    # A line needs two points, and a click gives one.
    lines = [
        within(corners, np.array([stroke[0], *stroke], np.float32)).clip(-_FURTHEST, _FURTHEST) for stroke in strokes
    ]
    cv2.polylines(
        picture, [(16 * line - 8).astype(np.int32) for line in lines], False, colour, thickness, cv2.LINE_AA, 4
    )
    return picture

"""The papers' stages from a plate to its characters, with everything that was seen on the way."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import cv2
import numpy as np

from lprgui.imaging import binarise, clean
from lprgui.imaging.features import standardise
from lprgui.imaging.segment import layout_fit, segment
from lprgui.imaging.skeleton import thinning_steps
from lprgui.imaging.straighten import Band, Cell, plate_size, standard_bands, straighten
from lprgui.plates import layouts
from lprgui.plates.layouts import Layout

_TWO_ROWS_BELOW = 2.3  # width over height


@dataclass(frozen=True)
class ChainSettings:
    locate_by: Literal["both", "colour", "edges"] = "both"
    level: bool = True  # correct the tilt and shear that the corners leave
    polarity: Literal["auto", "light", "dark"] = "auto"  # the shade of the characters in the photo
    binarise: Literal["sauvola", "otsu"] = "sauvola"
    threshold: int | None = None  # 0 to 255; if given, it takes the method's place
    window: int = 31  # Sauvola's, in pixels
    k: float = 0.1  # Sauvola's
    clean: Literal["profile", "fixed", "none"] = "profile"
    least_changes: int = 12  # between black and white, in a row of text
    iterations: int = 6  # of thinning
    read_skeleton: bool = False  # cut the characters from the skeleton, as the BP paper does
    segmenter: str = "template"  # a key of `segment.SEGMENTERS`


DEFAULTS = ChainSettings()


@dataclass(frozen=True, eq=False)
class Trace:
    """One plate at every stage. All the pictures have the plate's rows and columns."""

    settings: ChainSettings
    layout: Layout
    plate: np.ndarray  # RGB
    light_ink: bool  # if False, `grey` has been inverted
    grey: np.ndarray  # uint8, light characters, stretched
    threshold: float  # on `grey`; Sauvola's is averaged over the text
    binary: np.ndarray  # bool
    row_changes: np.ndarray  # for each row of `binary`
    bands: tuple[Band, ...]  # one for each line of text
    ink: np.ndarray  # uint8: `cleaned`, with soft edges

    @cached_property
    def cleaned(self) -> np.ndarray:
        return self.ink > 127

    @property
    def removed(self) -> np.ndarray:
        return self.binary & ~self.cleaned

    @property
    def histogram(self) -> np.ndarray:
        """The text area's count of each level of `grey`."""
        return np.bincount(self.grey[binarise.text_area(self.layout)].ravel(), minlength=256)

    @cached_property
    def skeleton_steps(self) -> tuple[np.ndarray, ...]:
        return thinning_steps(self.cleaned, self.settings.iterations)

    @property
    def skeleton(self) -> np.ndarray:
        return self.skeleton_steps[-1]

    @property
    def projections(self) -> tuple[np.ndarray, ...]:
        """The ink in each column, for each line of text."""
        return tuple(self.cleaned[top:bottom].sum(axis=0) for top, bottom in self.bands)

    def cells_by(self, segmenter: str) -> tuple[Cell, ...]:
        return segment(self.ink, self.bands, self.layout, segmenter)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return self.cells_by(self.settings.segmenter)

    @cached_property
    def characters(self) -> tuple[np.ndarray, ...]:
        """A uint8 picture of each cell, light on dark."""
        source = self.skeleton * np.uint8(255) if self.settings.read_skeleton else self.ink
        return tuple(source[top : top + height, left : left + width] for left, top, width, height in self.cells)

    @cached_property
    def standard(self) -> np.ndarray:
        """The characters as the classifiers take them."""
        return standardise(self.characters, light_ink=True)


def trace_photo(
    picture: np.ndarray, corners: np.typing.ArrayLike, layout: Layout | None = None, settings: ChainSettings = DEFAULTS
) -> Trace:
    """Take the plate whose outer edge is at `corners` in an RGB photo through every stage."""
    top_left, top_right, _, bottom_left = np.asarray(corners, float)
    shape = float(np.hypot(*(bottom_left - top_left))), float(np.hypot(*(top_right - top_left)))
    choices = (layout,) if layout else _layouts_shaped_like(*shape)
    return _best([trace_plate(straighten(picture, corners, each, settings.level), each, settings) for each in choices])


def trace_plate(plate: np.ndarray, layout: Layout | None = None, settings: ChainSettings = DEFAULTS) -> Trace:
    """Take a straightened RGB plate of any size through the later stages."""
    if layout is None:
        return _best([trace_plate(plate, each, settings) for each in _layouts_shaped_like(*plate.shape[:2])])
    size = plate_size(layout)
    if plate.shape[1::-1] != size:
        plate = cv2.resize(plate, size, interpolation=cv2.INTER_AREA if plate.shape[1] > size[0] else cv2.INTER_LINEAR)
    light_ink = binarise.ink_is_light(plate, layout) if settings.polarity == "auto" else settings.polarity == "light"
    grey = binarise.to_grey(plate, layout, light_ink)
    mean, spread = binarise.local_statistics(grey, layout, settings.window)
    text = binarise.text_area(layout)
    if settings.threshold is None and settings.binarise == "sauvola":
        levels = binarise.sauvola(mean, spread, settings.k, light_ink)
        threshold, ink = cv2.mean(levels[text])[0], binarise.soft_binary(grey, levels, spread)
    else:
        threshold = binarise.otsu(grey[text]) if settings.threshold is None else settings.threshold
        ink = binarise.soft_binary(grey, threshold, spread)

    binary = ink > 127
    changes = clean.row_changes(binary)
    bands = standard_bands(layout)
    if settings.clean == "profile":
        bands = clean.text_bands(changes, layout, settings.least_changes)
        ink[clean.outside_bands(ink.shape, bands) | clean.side_frame(binary, layout)] = 0
    elif settings.clean == "fixed":
        ink[clean.outside_bands(ink.shape, bands) | clean.side_margins(ink.shape, layout)] = 0
    else:
        border = (bands[0][1] + bands[-1][0]) // 2
        bands = ((0, len(ink)),) if layout.rows == 1 else ((0, border), (border, len(ink)))
    return Trace(settings, layout, plate, light_ink, grey, threshold, binary, changes, bands, ink)


def _layouts_shaped_like(height: float, width: float) -> tuple[Layout, ...]:
    """The common layouts of that shape. A one-row plate seen from the side is as squat as a two-row one."""
    one_row = layouts.STANDARD, layouts.NEW_ENERGY
    return one_row if width > _TWO_ROWS_BELOW * height else (*one_row, layouts.TWO_ROW, layouts.MOTORCYCLE)


def _best(traces: list[Trace]) -> Trace:
    if len(traces) == 1:
        return traces[0]
    return max(traces, key=lambda trace: layout_fit(trace.ink, trace.bands, trace.layout))

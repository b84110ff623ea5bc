"""From a rough region to a plate's corners: find the line of text, level it, and lay the layout over it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.imaging.straighten import SCALE, plate_size, shear_of, standard_bands, standard_cells, tilt_of
from lprgui.imaging.template import either_ink, ink_profile, match_template, middle_of
from lprgui.imaging.warp import UNIT_SQUARE, warp
from lprgui.plates.layouts import NEW_ENERGY, Layout

# A region is looked at in a patch of this size, in whose middle it takes up the room of a standard plate.
_PATCH = (208, 80)
_REGION = (110, 35)
_SIDES = (UNIT_SQUARE - 0.5).T
_LINE = (240, 22)  # a levelled line of text
_WIDTHS = tuple(1.028**step for step in range(-19, 19))  # of a character, as a share of the standard's for its height


class Placement(NamedTuple):
    corners: np.ndarray  # (4, 2): the plate's outer edge in the photo
    layout: Layout
    light_ink: bool
    fit: float = 0  # of the layout template, 1 being perfect


@dataclass(frozen=True, eq=False)
class TextLine:
    profiles: tuple[np.ndarray, ...]  # the `ink_profile` if the characters are light, and if dark
    to_photo: np.ndarray  # (2, 3): from the levelled line's column and row

    def placements(self, layouts: Iterable[Layout], each: int = 1) -> list[Placement]:
        """The best ways to lay each layout's last line over this one, for each shade of ink that it has, best first."""
        found = []
        for layout in layouts:
            boxes = layout.lines[-1]
            down = _LINE[1] / boxes[0].height
            scales = tuple(down * width for width in _WIDTHS)
            outline = UNIT_SQUARE * (layout.width, layout.height) - (middle_of(boxes), boxes[0].top)
            for light_ink, profile in zip((True, False), self.profiles, strict=True):
                if light_ink and layout is NEW_ENERGY:
                    continue
                fits = match_template(profile, boxes, scales)
                for _ in range(each):
                    _, fit, _, (column, scale) = cv2.minMaxLoc(fits)
                    corners = outline * (scales[scale], down) + (column + 0.5, 0)
                    found.append(
                        Placement(corners @ self.to_photo[:, :2].T + self.to_photo[:, 2], layout, light_ink, fit)
                    )
                    fits[max(scale - 3, 0) : scale + 4, max(column - 5, 0) : column + 6] = 0
        return sorted(found, key=lambda placement: -placement.fit)


def sides_of(corners: np.ndarray) -> np.ndarray:
    """The mean step along four corners, and the mean step down them."""
    return _SIDES @ corners


def find_line(grey: np.ndarray, region: np.ndarray, unshear: bool = True) -> TextLine:
    """The line of text in and about four corners of a grey picture, with its tilt and shear taken out.

    A row of 7s or 9s looks sheared when it is not. Without `unshear`, the region's own sides count as upright.
    """
    origin, (along, down) = region.mean(axis=0), sides_of(region)
    axes = np.column_stack([along / _REGION[0], down / _REGION[1]])
    outline = (UNIT_SQUARE - 0.5) * _PATCH @ axes.T + origin
    patch = warp(grey, outline, _PATCH).astype(np.float32)

    tilt = tilt_of(patch[8:-8, 56:-56], 0.36)
    level = np.array([[1, 0], [tilt, 1]])
    middle = _sample(patch, level, (0, 0), (84, 72))
    top, bottom = _text_rows(middle)
    shear = shear_of(middle[top:bottom], 0.7) if unshear else 0

    zoom = (bottom - top) / _LINE[1]
    to_patch = level @ np.array([[1, shear], [0, 1]]) * zoom
    centre = np.array([0, (top + bottom - len(middle)) / 2])
    line = _sample(patch, to_patch, centre, _LINE)
    to_photo = axes @ to_patch
    offset = origin + axes @ centre - to_photo @ _LINE / 2
    return TextLine(tuple(map(ink_profile, either_ink(line[1:-1], 17))), np.column_stack([to_photo, offset]))


def tighten(grey: np.ndarray, corners: np.ndarray, layout: Layout, unshear: bool = True) -> np.ndarray:
    """Corners moved so that the text's top and foot each lie where the standard says, which undoes perspective."""
    (width, height), (top, bottom), cells = plate_size(layout), standard_bands(layout)[-1], standard_cells(layout)[-1]
    plate = warp(grey, corners, (width, height))
    # A frame or a bumper is even along a row; only a character has both shades within its own width.
    contrast = cv2.morphologyEx(plate, cv2.MORPH_GRADIENT, np.ones((1, cells[-1][2] + 5), np.uint8))
    columns = np.array([left + across // 2 for left, _, across, _ in cells])
    contrast = contrast[:, columns].astype(np.float32)
    contrast = np.minimum(contrast / (contrast[top:bottom].mean(axis=0) + 1), 1)
    rises = cv2.filter2D(contrast, -1, np.array([[-0.5], [-1], [-1], [1], [1], [0.5]]), borderType=cv2.BORDER_REPLICATE)
    tops, feet = _strongest_line(rises, top, layout), _strongest_line(-rises, bottom, layout)
    shear = shear_of(plate[top:bottom].astype(np.float32), 0.25) * (bottom - top) / 2 if unshear else 0

    ends = columns[[0, -1, -1, 0]]
    standard = np.column_stack([ends, [top, top, bottom, bottom]]).astype(np.float32)
    seen = np.column_stack([ends + shear * np.array([-1, -1, 1, 1]), [*tops, *feet[::-1]]]).astype(np.float32)
    outline = UNIT_SQUARE * np.array([width, height], np.float32)
    to_photo = cv2.getPerspectiveTransform(outline, corners.astype(np.float32))
    return cv2.perspectiveTransform(outline[None], to_photo @ cv2.getPerspectiveTransform(standard, seen))[0]


def whole_region(picture: np.ndarray) -> np.ndarray:
    """The region of a standard plate's shape that a bare crop would fill."""
    height, width = picture.shape[:2]
    across = min(width, 1.3 * height * _REGION[0] / _REGION[1])
    return (UNIT_SQUARE - 0.5) * (across, across * _REGION[1] / _REGION[0]) + (width / 2, height / 2)


def fit_crop(crop: np.ndarray, layout: Layout) -> np.ndarray:
    """The corners of the plate in a roughly cut grey crop."""
    return tighten(crop, find_line(crop, whole_region(crop)).placements([layout])[0].corners, layout)


def _sample(patch: np.ndarray, axes: np.ndarray, centre: np.typing.ArrayLike, size: tuple[int, int]) -> np.ndarray:
    """A picture of `size` whose steps across and down are the columns of `axes`, `centre` off the patch's middle."""
    offset = np.add(centre, np.subtract(_PATCH, 1) / 2) - axes @ np.subtract(size, 1) / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(patch, np.column_stack([axes, offset]), size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _text_rows(level: np.ndarray) -> tuple[int, int]:
    """The run of rows near the middle in which upright strokes stay dense."""
    strokes = np.sqrt(np.abs(cv2.Sobel(level, cv2.CV_32F, 1, 0, ksize=1))).mean(axis=1)
    rows = np.arange(len(strokes))
    peak = int((np.convolve(strokes, np.ones(9), "same") * (1 - ((rows - rows.mean()) / 40) ** 2)).argmax())
    peak = min(max(peak, 6), len(strokes) - 6)
    high, low = strokes[peak - 5 : peak + 6].mean(), np.sort(strokes)[len(strokes) // 6]
    # A sparse row ends the run more firmly than a dense one prolongs it, or a grille would be taken in.
    gain = np.concatenate([[0], np.minimum(strokes - (0.55 * high + 0.45 * low), 0.1 * (high - low)).cumsum()])
    return int(gain[: peak - 3].argmin()), peak + 4 + int(gain[peak + 4 :].argmax())


def _strongest_line(steps: np.ndarray, row: int, layout: Layout) -> np.ndarray:
    """The rows at the first and last character of the straight line near `row` that crosses the largest `steps`."""
    ends, crossed, cost = _lines_near(row, layout)
    strength = steps.take(crossed).mean(axis=0) - cost
    weights = np.exp(25 * (strength - strength.max()))
    return ends @ weights / weights.sum()


@cache
def _lines_near(row: int, layout: Layout) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each line's rows at both ends, its flat index in (rows, characters) at each character, and its cost."""
    reach, lefts = round(20 * SCALE), np.array([cell[0] for cell in standard_cells(layout)[-1]])
    shifts = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1)
    rows = row + shifts[0] + np.outer((lefts - lefts[0]) / np.ptp(lefts), shifts[1] - shifts[0])
    rows = np.rint(rows).astype(int).clip(0, plate_size(layout)[1] - 1)
    return row + shifts, rows * len(lefts) + np.arange(len(lefts))[:, None], 0.015 * abs(shifts).sum(axis=0)

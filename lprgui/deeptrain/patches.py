"""The finder's training patches: collages of real scenes at every scale, with rendered plates and decoys in them."""

import math
from typing import NamedTuple

import cv2
import numpy as np
from torch.utils.data import Dataset

from lprgui.deeptrain.data import RealPhoto
from lprgui.deeptrain.decoys import decoy, lettering, other_plate, random_paint, random_words
from lprgui.deeptrain.faces import FaceMaker, in_holder
from lprgui.engines.deep import shapes
from lprgui.imaging.warp import UNIT_SQUARE, warp
from lprgui.plates import scenes

PATCH_SIZE = (256, 160)
MOST_PLATES = 16

# A camera's pose: the spreads of roll, rise and lean, and the range of the plate's height over its true height.
_HEAD_ON = (0.04, 0.04, 0.04), (0.85, 1.15)
_OBLIQUE = (0.24, 0.15, 0.14), (0.85, 1.6)
_STEEP = (0.15, 0.36, 0.28), (0.8, 2)


class Sticker(NamedTuple):
    """Something to paste: a plate or a decoy, with its holder."""

    pixels: np.ndarray
    corners: np.ndarray  # of the plate itself, in `pixels`
    aspect: float  # its true height over its width
    light: float = 1  # a plate may lie in the shade of a bright vehicle


class Patches(Dataset[tuple[np.ndarray, np.ndarray]]):
    """Item `step` is `count` patches, and their plates' corners as (count, MOST_PLATES, 4, 2), padded with NaN."""

    def __init__(
        self, photos: list[RealPhoto], crops: list[RealPhoto], maker: FaceMaker, count: int, seed: int
    ) -> None:
        self._photos = [photo for photo in photos if photo.plates]
        self._pyramids = [_pyramid(photo.pixels) for photo in self._photos]
        self._crops, self._maker, self._count, self._seed = crops, maker, count, seed

    def __getitem__(self, step: int) -> tuple[np.ndarray, np.ndarray]:
        rng = np.random.default_rng([self._seed, step])
        stock = self._count // 4 + 1  # a sticker takes longer to make than a patch, so several patches share it
        plates = [self._plate_sticker(rng) for _ in range(stock)]
        decoys = [_sticker(decoy((120, 40), rng), rng.uniform(0.15, 0.6), rng) for _ in range(stock // 3 + 1)]
        patches = np.empty((self._count, *PATCH_SIZE[::-1], 3), np.uint8)
        corners = np.full((self._count, MOST_PLATES, 4, 2), np.nan, np.float32)
        for patch, slots in zip(patches, corners, strict=True):
            found = self._collage(patch, plates, decoys, rng)[:MOST_PLATES]
            slots[: len(found)] = np.reshape(found, (-1, 4, 2))
        return patches, corners

    def _plate_sticker(self, rng: np.random.Generator) -> Sticker:
        if (draw := rng.random()) < 0.35:
            crop = self._crops[rng.integers(len(self._crops))]
            face = warp(crop.pixels, crop.outline(crop.plates[0]), (120, 40))
            return _sticker(255 - face if rng.random() < 0.25 else face, 0.32 * crop.plates[0].rows ** 0.65, rng)
        if draw < 0.43:  # not for reading, but to be blanked in a copy
            return _sticker(other_plate((120, 40), rng), rng.uniform(0.22, 0.55), rng)
        made = self._maker.face((120, 40), rng)
        return _sticker(made.pixels, made.layout.height / made.layout.width, rng)

    def _collage(
        self, patch: np.ndarray, plates: list[Sticker], decoys: list[Sticker], rng: np.random.Generator
    ) -> list[np.ndarray]:
        """Small plates come several to a patch, each in its own window."""
        width = math.exp(rng.uniform(*np.log(shapes.FINDER_PLATE_WIDTHS)))
        columns, rows = (3, 2) if width < 20 else (2, 1) if width < 45 else (1, 1)
        found = []
        for row in range(rows):
            for column in range(columns):
                left, right = (PATCH_SIZE[0] * edge // columns for edge in (column, column + 1))
                top, bottom = (PATCH_SIZE[1] * edge // rows for edge in (row, row + 1))
                window, inside = self._window((right - left, bottom - top), width, plates, decoys, rng)
                patch[top:bottom, left:right] = window
                found += [corners + np.array([left, top]) for corners in inside]
        return found

    def _window(
        self,
        size: tuple[int, int],
        width: float,
        plates: list[Sticker],
        decoys: list[Sticker],
        rng: np.random.Generator,
    ) -> tuple[np.ndarray, list[np.ndarray]]:
        drawn = rng.random() < 0.06
        window, found = (_drawn_background(size, rng), []) if drawn else self._scene(size, width, rng)
        repainted = rng.random() < 0.45
        if repainted and rng.random() < 0.6:  # the real plates are about to be covered, so any colours will do
            window = np.ascontiguousarray(window[..., rng.permutation(3)])
        if rng.random() < 0.4:
            _add_clutter(window, width, found, rng)
        if repainted:
            found = [_paste(window, plates[rng.integers(len(plates))], corners, keep_width=True) for corners in found]
        for stickers, share in ((decoys, 0.4), (plates, 0.9 if drawn else 0.15)):
            if rng.random() < share:
                sticker = stickers[rng.integers(len(stickers))]
                corners = (UNIT_SQUARE - 0.5) * (width, width * sticker.aspect) @ _pose(rng).T + _spot(size, width, rng)
                if all(_clear_of(corners, other) for other in found):
                    if drawn and not found and rng.random() < 0.6:
                        scenes.add_vehicle(window, sticker.pixels, corners, random_paint(rng))
                    _paste(window, sticker, corners)
                    found += [corners] * (stickers is plates)
        if found and rng.random() < 0.12:
            found.append(_stack(window, plates[rng.integers(len(plates))], found[0], rng))
        if len(found) == 1 and width > 40 and rng.random() < 0.12:
            window = _as_bare_crop(window, found[0], rng)
        if rng.random() < 0.12:  # upside down: the corners go by the picture, and the reader tells which way is up
            window, found = window[::-1, ::-1], [size - corners[[2, 3, 0, 1]] for corners in found]
        return window, [corners for corners in found if np.all((corners.mean(0) > 0) & (corners.mean(0) < size))]

    def _scene(
        self, size: tuple[int, int], width: float, rng: np.random.Generator
    ) -> tuple[np.ndarray, list[np.ndarray]]:
        index = rng.integers(len(self._photos))
        photo = self._photos[index]
        real = [plate.corners for plate in photo.plates if plate.corners is not None]
        anchor = real[rng.integers(len(real))]
        scale, centre, pose = width / np.linalg.norm(anchor[1] - anchor[0]), anchor.mean(0), _pose(rng)
        if rng.random() < 0.2:  # anywhere in the photo
            centre, scale = rng.uniform((0, 0), photo.pixels.shape[1::-1]), math.exp(rng.uniform(-1, 0.5))
        mirrored = rng.random() < 0.3
        linear = pose * scale * (-1 if mirrored else 1, 1)
        shift = _spot(size, width, rng) - linear @ centre

        level = int(np.clip(-math.log2(scale) + rng.uniform(0, 0.6), 0, 3))
        to_window = linear * 2**level
        affine = np.column_stack([to_window, shift + to_window @ (0.5, 0.5) - 0.5])
        border = cv2.BORDER_REPLICATE if rng.random() < 0.5 else cv2.BORDER_CONSTANT
        window = cv2.warpAffine(
            self._pyramids[index][level], affine, size, borderMode=border, borderValue=random_paint(rng)
        )
        found = [(corners @ linear.T + shift)[[1, 0, 3, 2] if mirrored else slice(None)] for corners in real]
        return window, [corners for corners in found if np.all((corners.max(0) > 0) & (corners.min(0) < size))]


def _pyramid(pixels: np.ndarray) -> list[np.ndarray]:
    return [cv2.resize(pixels, None, fx=0.5**level, fy=0.5**level, interpolation=cv2.INTER_AREA) for level in range(4)]


def _pose(rng: np.random.Generator) -> np.ndarray:
    """A linear map for a camera that is turned, or to one side."""
    draw = rng.random()
    spreads, squeezes = _STEEP if draw < 0.1 else _OBLIQUE if draw < 0.38 else _HEAD_ON
    (roll, rise, lean), squeeze = rng.normal(0, spreads), rng.uniform(*squeezes)
    turn = np.array([[math.cos(roll), -math.sin(roll)], [math.sin(roll), math.cos(roll)]])
    return turn @ np.array([[1, lean], [rise, squeeze]])


def _spot(size: tuple[int, int], width: float, rng: np.random.Generator) -> np.ndarray:
    clearance = np.minimum((0.45 * width, 0.2 * width), np.divide(size, 2))
    spot = clearance + rng.random(2) * (size - 2 * clearance)
    if rng.random() < 0.06:  # cut by an edge
        spot[0] = (rng.choice([-1, 1]) * rng.uniform(1, clearance[0])) % size[0]
    return spot


def _clear_of(corners: np.ndarray, other: np.ndarray) -> bool:
    gap = 0.15 * np.ptp(corners, axis=0)
    return bool(np.any((corners.min(0) - gap > other.max(0)) | (corners.max(0) + gap < other.min(0))))


def _sticker(face: np.ndarray, aspect: float, rng: np.random.Generator) -> Sticker:
    margin = (6, 12)
    held = in_holder(face, margin, rng)
    left, top, width, height = cv2.boundingRect(held[..., 3])
    corners = UNIT_SQUARE * face.shape[1::-1] + margin - (left, top)
    light = rng.uniform(0.3, 0.8) if rng.random() < 0.3 else 1
    return Sticker(np.ascontiguousarray(held[top : top + height, left : left + width, :3]), corners, aspect, light)


def _paste(window: np.ndarray, sticker: Sticker, corners: np.ndarray, *, keep_width: bool = False) -> np.ndarray:
    """Paste in the light of the surroundings, and return the corners. `keep_width` covers a one-row plate."""
    if keep_width:
        middle = (corners + corners[::-1]) / 2
        corners = middle + (corners - middle) * max(sticker.aspect / 0.32, 1)
    to_window = cv2.getPerspectiveTransform(sticker.corners.astype(np.float32), corners.astype(np.float32))
    outer = cv2.perspectiveTransform((UNIT_SQUARE * sticker.pixels.shape[1::-1])[None], to_window)[0]
    brightness = min(0.3 + window[::8, ::8].mean() / 150, 1) * sticker.light
    scenes.add_plate(window, cv2.convertScaleAbs(sticker.pixels, alpha=brightness, beta=12), outer)
    return corners


def _stack(window: np.ndarray, sticker: Sticker, other: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Paste a second plate just above or below `other`, as a vehicle that crosses a border carries it."""
    width, height = (np.linalg.norm(other[corner] - other[0]) for corner in (1, 3))
    extent = rng.uniform(0.6, 1.15) * np.array([1, sticker.aspect * width / height])
    step = rng.choice([-1, 1]) * ((1 + extent[1]) / 2 + rng.uniform(-0.1, 0.4))
    shares = 0.5 + (UNIT_SQUARE - 0.5) * extent + (rng.normal(0, 0.04), step)
    corners = other[0] + shares @ (other[[1, 3]] - other[0])
    bare = warp(sticker.pixels, sticker.corners, (120, 40))  # a holder would hide the other plate
    return _paste(window, Sticker(bare, UNIT_SQUARE * (120, 40), sticker.aspect, sticker.light), corners)


def _drawn_background(size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    if rng.random() < 0.5:
        return scenes.street(size, int(rng.integers(2**31)))
    return np.full((*size[::-1], 3), random_paint(rng), np.uint8)


def _add_clutter(window: np.ndarray, width: float, plates: list[np.ndarray], rng: np.random.Generator) -> None:
    """Lamps, panels, foliage and writing, which the real scenes have too few of."""
    size = window.shape[1::-1]
    for _ in range(rng.integers(1, 5)):
        extent = np.clip(width * rng.uniform(0.3, 1.6) * np.array([1, rng.uniform(0.15, 0.9)]), 3, size).astype(int)
        origin = rng.integers(size - extent + 1)
        if not all(_clear_of(origin + UNIT_SQUARE * extent, plate) for plate in plates):
            continue
        region = window[origin[1] : origin[1] + extent[1], origin[0] : origin[0] + extent[0]]
        paint = rng.uniform(0, 255, 3) if rng.random() < 0.6 else np.array(random_paint(rng))
        match rng.integers(6):
            case 0:
                cover = lettering(random_words(rng), tuple(extent), weight=1) / np.float32(255)
            case 1 | 2:
                leaves = rng.standard_normal(extent[::-1] // rng.integers(1, 5) + 2, np.float32)
                cover = cv2.resize(leaves, extent, interpolation=cv2.INTER_CUBIC).clip(0, 1)
            case 3:
                cover = np.ones(extent[::-1], np.float32)
            case _:
                cover = (np.outer(np.hanning(extent[1]), np.hanning(extent[0])) * rng.uniform(1, 5)).clip(0, 1)
        region[:] = region + (paint - region) * cover[..., None]


def _as_bare_crop(window: np.ndarray, corners: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Blank all but the plate and a little around it, as the engine pads a crop."""
    slack = np.ptp(corners, axis=0) * rng.uniform(-0.02, 0.3, (2, 2)) * rng.random()
    left, top = (corners.min(0) - slack[0]).clip(0).astype(int)
    right, bottom = (corners.max(0) + slack[1]).clip(0).astype(int)
    padded = np.full_like(window, shapes.FINDER_PADDING)
    padded[top:bottom, left:right] = window[top:bottom, left:right]
    return padded

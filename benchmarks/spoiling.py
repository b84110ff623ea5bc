"""Spoils a real photo as cameras and chance do. Each gives the new picture, and the plates that it now shows."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.imaging.warp import UNIT_SQUARE, warp, within
from lprgui.plates.scenes import add_plate


class Shot(NamedTuple):
    pixels: np.ndarray
    text: str
    corners: np.ndarray

    @property
    def width(self) -> float:
        return float(np.linalg.norm(self.corners[1] - self.corners[0]))

    def resized(self, plate_width: float) -> "Shot":
        scale = plate_width / self.width
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        return Shot(cv2.resize(self.pixels, None, None, scale, scale, method), self.text, self.corners * scale)


Spoiler = Callable[[Shot, Shot, np.random.Generator], list[Shot]]  # the second shot is of another vehicle


def turned(shot: Shot, _: Shot, rng: np.random.Generator) -> list[Shot]:
    pixels, corners = shot.pixels, shot.corners
    for _turn in range(rng.integers(1, 4)):
        pixels, corners = np.rot90(pixels), np.column_stack([corners[:, 1], pixels.shape[1] - corners[:, 0]])
    return [Shot(np.ascontiguousarray(pixels), shot.text, corners)]


def stacked(shot: Shot, other: Shot, rng: np.random.Generator) -> list[Shot]:
    pixels = shot.pixels.copy()
    corners = within(shot.corners, UNIT_SQUARE + np.array([0, rng.choice([-1, 1]) * rng.uniform(1.05, 1.3)]))
    if corners.min() < 0 or (corners > pixels.shape[1::-1]).any():
        return []
    add_plate(pixels, warp(other.pixels, other.corners, (440, 140)), corners)
    return [shot._replace(pixels=pixels), Shot(pixels, other.text, corners)]


def beside_a_near_one(shot: Shot, other: Shot, rng: np.random.Generator) -> list[Shot]:
    """The other vehicle, with a plate 50 pixels wide, in the part of the photo that is furthest from the near plate."""
    far, pixels = other.resized(50), shot.pixels.copy()
    start = (far.corners.mean(0) - (90, 70)).clip(0).astype(int)
    vehicle = far.pixels[start[1] : start[1] + 120, start[0] : start[0] + 180]
    room = np.subtract(pixels.shape[1::-1], vehicle.shape[1::-1])
    if room.min() < 150:
        return []
    left, top = (
        np.abs((shot.corners.mean(0) < np.divide(pixels.shape[1::-1], 2)) - rng.uniform(0, 0.1, 2)) * room
    ).astype(int)
    pixels[top : top + len(vehicle), left : left + vehicle.shape[1]] = vehicle
    return [Shot(pixels, other.text, far.corners - start + (left, top))]


def cut_off(shot: Shot, _: Shot, rng: np.random.Generator) -> list[Shot]:
    depth = rng.uniform(0.04, 0.3) * shot.width
    if rng.random() < 0.5:
        return [shot._replace(pixels=np.ascontiguousarray(shot.pixels[:, : round(shot.corners[:, 0].max() - depth)]))]
    left = round(shot.corners[:, 0].min() + depth)
    return [Shot(np.ascontiguousarray(shot.pixels[:, left:]), shot.text, shot.corners - (left, 0))]


def _over_a_character(shot: Shot, rng: np.random.Generator, height: float) -> np.ndarray:
    middle = rng.choice([0.086, 0.216, 0.395, 0.525, 0.655, 0.784, 0.914]) + rng.normal(0, 0.01)
    outline = within(shot.corners, (middle, 0.5) + (UNIT_SQUARE - 0.5) * (rng.uniform(0.09, 0.13), height))
    return cv2.fillConvexPoly(np.zeros(shot.pixels.shape[:2], np.uint8), outline.round().astype(np.int32), 1)[..., None]


def covered(shot: Shot, _: Shot, rng: np.random.Generator) -> list[Shot]:
    """By a piece of tape, or by a post."""
    paint = (rng.uniform(0, 255) + rng.normal(0, 20, 3)).clip(0, 255).astype(np.uint8)
    return [shot._replace(pixels=np.where(_over_a_character(shot, rng, rng.choice([0.85, 4])), paint, shot.pixels))]


def smeared(shot: Shot, _: Shot, rng: np.random.Generator) -> list[Shot]:
    soft = cv2.blur(shot.pixels, (round(shot.width * rng.uniform(0.08, 0.16)),) * 2)
    return [shot._replace(pixels=np.where(_over_a_character(shot, rng, 0.8), soft, shot.pixels))]


def combed(shot: Shot, _: Shot, rng: np.random.Generator) -> list[Shot]:
    pixels = shot.pixels.copy()
    pixels[1::2] = np.roll(pixels[1::2], round(shot.width * rng.uniform(0.02, 0.08)), 1)
    return [shot._replace(pixels=pixels)]


def moving(shot: Shot, _: Shot, rng: np.random.Generator) -> list[Shot]:
    """Nine pixels of motion on a plate 120 wide, within 30° of level."""
    shot, streak = shot.resized(120), np.pad(np.ones((1, 9), np.float32), ((5, 5), (1, 1)))
    streak = cv2.warpAffine(streak, cv2.getRotationMatrix2D((5, 5), rng.uniform(-30, 30), 1), (11, 11))
    return [shot._replace(pixels=cv2.filter2D(shot.pixels, -1, streak / streak.sum()))]


def glaring(shot: Shot, _: Shot, rng: np.random.Generator) -> list[Shot]:
    """Exposed so that the plate's mean would be about white, with the bloom that a lens then gives."""
    shot = shot.resized(120)
    gain = rng.uniform(220, 300) / warp(shot.pixels, shot.corners, (44, 14)).mean()
    return [shot._replace(pixels=cv2.convertScaleAbs(cv2.GaussianBlur(shot.pixels, (0, 0), 1), alpha=gain))]


SPOILERS: dict[str, Spoiler] = {
    "sideways or upside down": turned,
    "stacked": stacked,
    "50 px, beside a near one": beside_a_near_one,
    "cut off": cut_off,
    "covered": covered,
    "combed": combed,
    "smeared": smeared,
    "motion blur": moving,
    "glare": glaring,
}

"""Video made from real photos, in which it is known who passes when."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from harness.scenes import save_video
from lprgui.deeptrain.data import is_held_out
from lprgui.files import read_json_lines
from lprgui.imaging.load import load_image
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.plates import scenes

IN_VIEW, BETWEEN = 30, 10  # frames

_SIZE = (480, 272)
_NOISE = 6
_FINE = 4
_SPEED = np.array([2.3, 0.7])  # pixels a frame


class Car(NamedTuple):
    text: str
    path: Path
    corners: list[list[float]] | None  # None if the photo is the plate

    def around_plate(self, width: float, size: tuple[int, int]) -> np.ndarray:
        """The part of its photo around the plate, which is this wide."""
        photo = load_image(self.path)
        corners = np.array(self.corners or UNIT_SQUARE * photo.shape[1::-1])
        scale = width / math.dist(*corners[:2])
        photo = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        if not self.corners:
            photo, corners = np.pad(photo, ((1, 1), (1, 1), (0, 0)), constant_values=60), corners + 1 / scale
        return cv2.getRectSubPix(photo, size, (corners.mean(0) * scale).tolist())


def cars(folders: Iterable[Path], count: int, *, held_out: bool = False) -> list[Car]:
    """A fixed sample of the photos with one labelled plate, each with another number."""
    found = {
        plate["text"]: Car(plate["text"], folder / row["file"], plate.get("corners"))
        for folder in folders
        for row in read_json_lines(folder / "labels.jsonl")
        if len(row["plates"]) == 1 and (is_held_out(row) or not held_out)
        if (plate := row["plates"][0])["text"]
    }
    return [found[text] for text in np.random.default_rng(0).permutation(sorted(found))[:count]]


def slide_show(path: Path, shown: Iterable[Car]) -> Path:
    """One a second, with every plate in the same place and of the same size."""
    return save_video(path, (frame for car in shown for frame in [car.around_plate(110, _SIZE)] * 25))


def far_and_noisy(path: Path, shown: Iterable[Car], width: float) -> Path:
    """Each drives by in turn, with its plate this wide, and between them the road is empty."""
    rng, road = np.random.default_rng(0), scenes.street(_SIZE)
    noise = rng.normal(0, _NOISE, (4 * _SIZE[1], _SIZE[0], 3)).astype(np.int16)

    def frames() -> Iterator[np.ndarray]:
        for car in shown:
            size, start = (int(3 * width), int(2 * width)), rng.uniform(40, (250, 140))
            body = car.around_plate(_FINE * width, (_FINE * (size[0] + 1), _FINE * (size[1] + 1)))
            for index in range(-BETWEEN, IN_VIEW):
                frame = road.copy()
                if index >= 0:
                    # It moves by fractions of a pixel and is then shrunk, as on a camera's sensor.
                    (x, y), (left, top) = divmod((_FINE * (start + index * _SPEED)).astype(int), _FINE)
                    moved = body[_FINE - top :, _FINE - left :][: _FINE * size[1], : _FINE * size[0]]
                    frame[y : y + size[1], x : x + size[0]] = cv2.resize(moved, size, interpolation=cv2.INTER_AREA)
                row = rng.integers(3 * _SIZE[1])
                yield cv2.add(frame, noise[row : row + _SIZE[1]], dtype=cv2.CV_8U)

    return save_video(path, frames())


def car_at(seconds: float) -> int:
    """Which of those in `far_and_noisy` is in view then."""
    return int((25 * seconds - BETWEEN / 2) // (IN_VIEW + BETWEEN))

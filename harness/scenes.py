"""Rendered photos and video for the program to read."""

import os
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from lprgui.plates import scenes
from lprgui.plates.kinds import KINDS
from lprgui.plates.numbers import random_number
from lprgui.plates.render import render_plate


def some_numbers(count: int) -> list[str]:
    rng = np.random.default_rng(0)
    return [random_number(KINDS["small"].forms[0], rng) for _ in range(count)]


def photos(folder: Path, count: int) -> Path:
    """Twenty grainy 1280 × 960 photos, linked under as many names as are wanted."""
    folder.mkdir()
    grain = np.random.default_rng(0).normal(0, 4, (960, 1280, 1))
    for i, number in enumerate(some_numbers(min(count, 20))):
        pixels = scenes.photo_of(render_plate(number), (1280, 960), roll=i % 7 - 3) + grain
        Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(folder / f"{i}.jpg", quality=85)
    for i in range(20, count):
        os.link(folder / f"{i % 20}.jpg", folder / f"{i}.jpg")
    return folder


def traffic(path: Path, size: tuple[int, int], frames: int) -> list[str]:
    """A car comes nearer for three seconds, and then the road is empty for one, again and again."""
    numbers, road = some_numbers(-(-frames // 100)), scenes.street(size)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 25, size)
    faces = list(map(render_plate, numbers))
    for index in range(frames):
        face, progress, frame = faces[index // 100], index % 100 / 75, road.copy()
        if progress < 1:
            centre = (size[0] * (0.35 + 0.3 * progress), size[1] * (0.5 + 0.2 * progress))
            scenes.add_vehicle(
                frame, face, scenes.plate_corners(face, centre, (60 + size[0] / 30) * (1 + progress / 2))
            )
        writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
    writer.release()
    return numbers

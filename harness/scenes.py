"""Rendered photos and video for the program to read."""

import os
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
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


def save_video(
    path: Path,
    frames: Iterable[np.ndarray],
    codec: str = "libx264",
    rate: int | Fraction = 25,
    metadata: Mapping[str, str] | None = None,
    **options: str,
) -> Path:
    """RGB frames, with a key frame each second. `options` are the encoder's."""
    usual = {"libx264": {"preset": "veryfast"}, "libx265": {"preset": "ultrafast", "x265-params": "log-level=none"}}
    frames = iter(frames)
    first = next(frames)
    with av.open(path, "w") as video:
        video.metadata.update(metadata or {})
        options = {"g": "25", "threads": "1", **usual.get(codec, {}), **options}
        stream = video.add_stream(codec, rate, options, width=first.shape[1], height=len(first), pix_fmt="yuv420p")
        for frame in chain([first], frames):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(frame)))
        video.mux(stream.encode())
    return path


def traffic(path: Path, size: tuple[int, int], frames: int) -> list[str]:
    """A car comes nearer for three seconds, and then the road is empty for one, again and again."""
    numbers, road = some_numbers(-(-frames // 100)), scenes.street(size)
    faces = list(map(render_plate, numbers))

    def frame_of(index: int) -> np.ndarray:
        face, progress, frame = faces[index // 100], index % 100 / 75, road.copy()
        if progress < 1:
            centre = (size[0] * (0.35 + 0.3 * progress), size[1] * (0.5 + 0.2 * progress))
            width = (60 + size[0] / 30) * (1 + progress / 2)
            scenes.add_vehicle(frame, face, scenes.plate_corners(face, centre, width))
        return frame

    save_video(path, map(frame_of, range(frames)))
    return numbers

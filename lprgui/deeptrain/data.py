"""The real training photos, split so that no plate number is in both the fitting and the validation part."""

import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np

from lprgui.files import read_json_lines
from lprgui.imaging.load import load_image
from lprgui.imaging.warp import UNIT_SQUARE

SCENE_SETS = ("parking", "road")
CROP_SETS = ("parking-crops", "road-crops", "tight-crops", "traffic-crops", "province-crops")
Part = Literal["fit", "validation"]

_ONE_IN = 16


@dataclass(frozen=True)
class RealPlate:
    text: str | None  # None where nobody could read it
    corners: np.ndarray | None  # None where the picture is the plate
    colour: str | None
    rows: int


@dataclass(frozen=True)
class RealPhoto:
    pixels: np.ndarray
    plates: tuple[RealPlate, ...]
    source: str

    def outline(self, plate: RealPlate) -> np.ndarray:
        return UNIT_SQUARE * self.pixels.shape[1::-1] if plate.corners is None else plate.corners


def load_photos(data: Path, sets: tuple[str, ...], part: Part) -> list[RealPhoto]:
    """One part of these folders of `data/train`, each of which has a `labels.jsonl`."""
    rows = [
        (data / "train" / name, row)
        for name in sets
        for row in read_json_lines(data / "train" / name / "labels.jsonl")
        if is_held_out(row) == (part == "validation")
    ]
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda entry: _photo(*entry), rows))


def is_held_out(row: dict[str, Any]) -> bool:
    return any(zlib.crc32(plate["text"].encode()) % _ONE_IN == 0 for plate in row["plates"] if plate["text"])


def _photo(folder: Path, row: dict[str, Any]) -> RealPhoto:
    plates = tuple(
        RealPlate(
            plate["text"],
            np.array(plate["corners"], np.float32) if "corners" in plate else None,
            plate.get("colour"),
            plate.get("rows", 1),
        )
        for plate in row["plates"]
    )
    return RealPhoto(load_image(folder / row["file"]), plates, folder.name)

"""Finds training material in the real photos: places with no plate, and corners that the labels lack."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np

from lprgui.deeptrain.data import RealPhoto, RealPlate
from lprgui.engines.deep.finder import Finder
from lprgui.engines.deep.reader import Reader
from lprgui.imaging.warp import UNIT_SQUARE

Region = tuple[np.ndarray, np.ndarray]  # a photo's pixels, and four corners in them

_HITS_AT_A_SCALE = 2


def random_regions(scenes: list[RealPhoto], seed: int) -> list[Region]:
    rng = np.random.default_rng(seed)
    regions = []
    for photo in scenes * 3:
        extent = rng.uniform(50, 220) * np.array([1, rng.uniform(0.25, 0.55)])
        corners = rng.random(2) * (photo.pixels.shape[1::-1] - extent) + UNIT_SQUARE * extent
        if _holds_no_plate(photo, corners):
            regions.append((photo.pixels, corners))
    return regions


def _holds_no_plate(photo: RealPhoto, corners: np.ndarray) -> bool:
    plates = (plate.corners for plate in photo.plates if plate.corners is not None)
    return all(np.any((corners.min(0) > plate.max(0)) | (corners.max(0) < plate.min(0))) for plate in plates)


def false_hits(scenes: list[RealPhoto], models: Path) -> list[Region]:
    """What an earlier finder mistakes for plates: grilles, lamps, lettering."""
    finder = Finder(models / "finder.onnx")
    reader = Reader(models / "reader.onnx")

    def hits(photo: RealPhoto) -> list[Region]:
        return [
            (photo.pixels, corners)
            for scale in (0.4, 0.9)
            for find in (finder.find, finder.find_sideways)
            for score, corners in find(photo.pixels, scale, 0.05)[:_HITS_AT_A_SCALE]
            # Many photos show a distant plate that has no label, and that is no mistake.
            if _holds_no_plate(photo, corners) and score < 0.8 and reader.look(photo.pixels, corners).certainty < 0.01
        ]

    with ThreadPoolExecutor() as pool:
        return [region for regions in pool.map(hits, scenes) for region in regions]


def with_corners(photos: list[RealPhoto], models: Path) -> list[RealPhoto]:
    """Corners from an earlier reader: tight crops have none, and the others' are rough."""
    reader = Reader(models / "reader.onnx")

    def corrected(photo: RealPhoto, plate: RealPlate) -> RealPlate:
        look = reader.look(photo.pixels, reader.look(photo.pixels, photo.outline(plate)).corners)
        return replace(plate, corners=look.corners) if look.is_plate > 0.9 and look.shift < 0.1 else plate

    with ThreadPoolExecutor() as pool:
        return list(
            pool.map(
                lambda photo: replace(photo, plates=tuple(corrected(photo, plate) for plate in photo.plates)), photos
            )
        )

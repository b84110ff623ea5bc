"""Takes each proposed region through the chain, and keeps those whose characters read as a plate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from lprgui.engines.classic.answers import Reader, check_alphabet
from lprgui.engines.classic.examine import examine
from lprgui.imaging import locate
from lprgui.imaging.chain import DEFAULTS, Settings
from lprgui.imaging.fit import whole_region
from lprgui.imaging.load import Photo
from lprgui.imaging.locate import Region
from lprgui.language import phrase
from lprgui.learning.model_file import load_model
from lprgui.plates.plate import Plate

NO_CHARACTERS = phrase("It holds no row of plate characters.")


@dataclass(frozen=True, eq=False)
class Search:
    """What locating saw. Corners are in the photo's own pixels."""

    picture: np.ndarray  # the photo at the size that it was searched at
    regions: tuple[Region, ...]
    plates: tuple[Plate, ...]  # the most certain first

    @cached_property
    def colour_mask(self) -> np.ndarray:
        return locate.colour_mask(self.picture)

    @cached_property
    def edges(self) -> np.ndarray:
        return locate.vertical_edges(cv2.cvtColor(self.picture, cv2.COLOR_RGB2GRAY))


class ClassicEngine:
    def __init__(self, models: Sequence[Path] = ()) -> None:
        self._reader = Reader(*(check_alphabet(load_model(path), str(path)) for path in models))

    def read(self, photo: Photo) -> list[Plate]:
        return list(self.search(photo).plates)

    def search(self, photo: Photo, settings: Settings = DEFAULTS) -> Search:
        pixels = photo.pixels
        picture, scale = locate.reduced(pixels)
        regions = [replace(each, corners=each.corners / scale) for each in locate.propose(picture, settings.locate_by)]
        if photo.size[0] > 2 * photo.size[1]:
            regions.insert(0, Region(whole_region(pixels), "whole", 10))
        judged, readings, tries = [], [], 0
        for region in regions:
            if region.rejection:
                judged.append(region)
                continue
            over = [r for r in readings if _covers(r.corners, region.corners)]
            if any(r.evidence > 0.9 for r in over):
                continue
            if (readings and (region.odds < -4.5 or tries >= 5)) or tries >= 16:
                judged.append(replace(region, rejection=NO_CHARACTERS))
                continue
            reading = examine(pixels, region.corners, settings, keen=not readings and tries < 2)
            if reading and reading.evidence > 0.4:
                readings.append(reading)
                judged.append(region)
            else:
                tries += 1
                judged.append(replace(region, rejection=NO_CHARACTERS))
        kept = []
        for reading in sorted(readings, key=lambda r: -r.evidence):
            if not any(_covers(r.corners, reading.corners) for r in kept):
                kept.append(reading)
        return Search(picture, tuple(judged), tuple(r.plate(photo.size) for r in kept))


def _covers(corners: np.ndarray, other: np.ndarray) -> bool:
    return cv2.pointPolygonTest(corners.astype(np.float32), other.mean(axis=0).tolist(), False) >= 0

"""Takes each proposed region through the chain, and keeps those whose characters read as a plate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from lprgui.engines.classic.answers import Reader, check_alphabet
from lprgui.engines.classic.reading import Reading
from lprgui.imaging import locate
from lprgui.imaging.chain import DEFAULTS, Settings, trace_photo
from lprgui.imaging.fit import find_line, tighten, whole_region
from lprgui.imaging.load import Photo
from lprgui.imaging.locate import Region
from lprgui.language import phrase
from lprgui.learning.model_file import load_model
from lprgui.plates.layouts import NEW_ENERGY, STANDARD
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
            regions.insert(0, Region(whole_region(pixels), "whole", 0))
        judged, plates = [], []
        for region in regions:
            if not region.rejection and not plates:
                _, corners, layout, light = find_line(pixels, region.corners).placements([STANDARD, NEW_ENERGY])[0]
                corners = tighten(pixels, corners, layout)
                chosen = replace(settings, level=False, polarity="light" if light else "dark")
                trace = trace_photo(pixels, corners, layout, chosen)
                reading = Reading(corners, trace, self._reader.chances(trace))
                if reading.evidence > 0.5:
                    plates.append(reading.plate(photo.size))
                    judged.append(region)
                    continue
            judged.append(replace(region, rejection=region.rejection or NO_CHARACTERS))
        return Search(picture, tuple(judged), tuple(plates))

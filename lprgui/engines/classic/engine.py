"""From a photo to its plates: propose regions, have them judged, and name the characters of those that stay."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from lprgui.engines.classic.answers import PROVINCE_MODEL, Ensemble, load_own_model, shipped_model
from lprgui.engines.classic.attempt import Attempt
from lprgui.engines.classic.examine import Examiner
from lprgui.engines.classic.region_filter import RegionFilter
from lprgui.imaging import locate
from lprgui.imaging.chain import DEFAULTS, ChainSettings
from lprgui.imaging.fit import whole_region
from lprgui.imaging.load import Photo
from lprgui.imaging.locate import Region
from lprgui.plates.plate import Plate

_BEYOND_DOUBT = 0.995  # the province classifier need not be asked


@dataclass(frozen=True, eq=False)
class ClassicSearch:
    """What locating saw. Corners are in the photo's own pixels."""

    picture: np.ndarray  # the photo at the size that it was searched at
    regions: tuple[Region, ...]
    plates: tuple[Plate, ...] = ()  # the most certain first
    attempts: tuple[Attempt, ...] = ()  # the cut that each was read from

    @cached_property
    def colour_mask(self) -> np.ndarray:
        return locate.colour_mask(self.picture)

    @cached_property
    def edges(self) -> np.ndarray:
        return locate.vertical_edges(cv2.cvtColor(self.picture, cv2.COLOR_RGB2GRAY))


class ClassicEngine:
    """`models` are the user's classifier files. The shipped classifier finds the plates, and theirs read them."""

    def __init__(self, models: Sequence[Path] = ()) -> None:
        own = list(map(load_own_model, models))
        provinces = shipped_model(PROVINCE_MODEL)
        self._provinces = Ensemble(provinces)
        self._own = Ensemble(*own, provinces) if own else None

    def read(self, photo: Photo) -> list[Plate]:
        return list(self.search(photo).plates)

    def search(self, photo: Photo, settings: ChainSettings = DEFAULTS) -> ClassicSearch:
        """`read`, with all that was seen on the way."""
        picture = locate.reduced(photo.pixels)
        examiner, rounds = Examiner(photo.pixels, settings), []
        for regions in _proposals(photo.pixels, picture, settings.locate_by):
            kept = RegionFilter(examiner)
            rounds.append(tuple(map(kept.verdict, regions)))
            if kept.readings:
                read = sorted(((self._plate(each), each) for each in kept.readings), key=lambda it: -it[0].confidence)
                return ClassicSearch(picture, rounds[-1], *zip(*read, strict=True))
        return ClassicSearch(picture, rounds[0])

    def decided(self, reading: Attempt) -> Attempt:
        """A cut with the chances that its number is made from."""
        return replace(reading, chances=self._own.chances(reading.trace)) if self._own else self._shipped(reading)

    def _shipped(self, reading: Attempt) -> Attempt:
        is_sure = reading.chances[:1, :-1].max(initial=0) >= _BEYOND_DOUBT
        return reading if is_sure else replace(reading, chances=self._provinces.chances(reading.trace))

    def _plate(self, reading: Attempt) -> Plate:
        plate = self.decided(reading).plate()
        # A model that has learnt from few samples is sure of its mistakes too, so it gets a second opinion.
        return replace(plate, review=True) if self._own and plate.text != self._shipped(reading).text else plate


def _proposals(pixels: np.ndarray, picture: np.ndarray, by: str) -> Iterator[list[Region]]:
    """Ever more thorough rounds of regions, in the photo's own pixels. `picture` is its reduced copy."""

    def propose(searched: np.ndarray) -> list[Region]:
        zoom = np.divide(pixels.shape[1::-1], searched.shape[1::-1])
        return [replace(region, corners=region.corners * zoom) for region in locate.propose(searched, by)]

    whole = [Region(whole_region(pixels), 0)]
    plate_shaped = pixels.shape[1] > 2 * len(pixels)
    yield (whole if plate_shaped else []) + propose(picture)
    # Edges have had their turn, so patches of colour now go first.
    faint = sorted(
        propose(locate.brightened(locate.reduced(pixels, thorough=True))), key=lambda region: not region.colour
    )
    yield ([] if plate_shaped else whole) + faint

"""Takes the proposed regions through the chain, and keeps those whose characters read as a plate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from lprgui.engines.classic.answers import Reader, check_alphabet
from lprgui.engines.classic.examine import CLEAR, examine
from lprgui.engines.classic.reading import Reading
from lprgui.imaging import locate
from lprgui.imaging.chain import DEFAULTS, Settings
from lprgui.imaging.fit import whole_region
from lprgui.imaging.load import Photo
from lprgui.imaging.locate import Region
from lprgui.language import phrase
from lprgui.learning.model_file import load_model
from lprgui.plates.plate import Plate

NO_CHARACTERS = phrase("It holds no row of plate characters.")
UNLIKELY = phrase("Other candidates were much likelier.")

_LEAST_EVIDENCE = 0.4
_WORTH_A_LOOK = -4.5  # the log odds that a region needs, once a plate has been found
_PATIENCE = 12  # regions in a row that are no plate
_PATIENCE_AFTER_A_PLATE = 5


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
    """`models` are the user's classifier files. The shipped classifier finds the plates, and theirs read them."""

    def __init__(self, models: Sequence[Path] = ()) -> None:
        self._reader = Reader(*(check_alphabet(load_model(path), str(path)) for path in models))

    def read(self, photo: Photo) -> list[Plate]:
        return list(self.search(photo).plates)

    def search(self, photo: Photo, settings: Settings = DEFAULTS) -> Search:
        """`read`, with all that was seen on the way."""
        picture = locate.reduced(photo.pixels)
        judged: list[Region] = []
        for regions in _proposals(photo.pixels, picture, settings.locate_by):
            verdicts, readings = _judge(photo.pixels, regions, settings)
            judged = verdicts if readings or not judged else judged
            if readings:
                break
        plates = [replace(each, chances=self._reader.chances(each.trace)).plate(photo.size) for each in readings]
        return Search(picture, tuple(judged), tuple(sorted(plates, key=lambda plate: -plate.confidence)))


def _proposals(pixels: np.ndarray, picture: np.ndarray, by: str) -> Iterator[list[Region]]:
    """Ever more thorough rounds of regions, in the photo's own pixels. `picture` is its reduced copy."""

    def propose(searched: np.ndarray) -> list[Region]:
        zoom = np.divide(pixels.shape[1::-1], searched.shape[1::-1])
        return [replace(region, corners=region.corners * zoom) for region in locate.propose(searched, by)]

    whole = [Region(whole_region(pixels), 0)]
    plate_shaped = pixels.shape[1] > 2 * len(pixels)
    yield (whole if plate_shaped else []) + propose(picture) + ([] if plate_shaped else [])
    yield propose(locate.brightened(picture)) + ([] if plate_shaped else whole)


def _judge(pixels: np.ndarray, regions: list[Region], settings: Settings) -> tuple[list[Region], list[Reading]]:
    """The regions with their verdicts, less those on a plate already read, and the best reading of each plate."""
    verdicts, failures = [], 0
    readings: list[Reading] = []
    for region in regions:
        if any(reading.evidence > CLEAR and _overlap(reading.corners, region.corners) for reading in readings):
            continue
        spent = failures >= _PATIENCE_AFTER_A_PLATE or region.odds < _WORTH_A_LOOK if readings else failures >= _PATIENCE
        rejection = region.rejection or (UNLIKELY if spent else None)
        if not rejection:
            reading = examine(pixels, region, settings, keen=not readings and failures < 2)
            if reading and reading.evidence > _LEAST_EVIDENCE:
                rivals = [other for other in readings if _overlap(other.corners, reading.corners)]
                failures = failures + 1 if rivals else 0
                if all(reading.evidence > rival.evidence for rival in rivals):
                    readings = [other for other in readings if other not in rivals] + [reading]
            else:
                rejection, failures = NO_CHARACTERS, failures + 1
        verdicts.append(replace(region, rejection=rejection))
    return verdicts, readings


def _overlap(corners: np.ndarray, others: np.ndarray) -> bool:
    """Whether either figure holds the other's middle."""
    return any(
        cv2.pointPolygonTest(figure.astype(np.float32), (other.sum(axis=0) / 4).tolist(), False) >= 0
        for figure, other in ((corners, others), (others, corners))
    )

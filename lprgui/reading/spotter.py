"""The deep engine as video uses it: on a part of a frame, or on one plate."""

import math

import numpy as np

from lprgui.engines.deep import DeepEngine
from lprgui.engines.deep.decode import plate_of
from lprgui.engines.deep.finder import Sighting
from lprgui.engines.deep.framing import cut_by_frame
from lprgui.engines.deep.search import Search
from lprgui.imaging.load import Photo
from lprgui.reading.combining import FrameReading

_CLOSER_PIXELS, _CLOSER_SCALE = 220_000, 0.55  # a closer search has at least these, short of enlarging
_LEAST_WIDTH, _FAR_WIDTH = 20, 40
_LIKELY = 0.5


class Spotter:
    def __init__(self, engine: DeepEngine) -> None:
        self._engine = engine

    def find(self, pixels: np.ndarray, rows: slice, columns: slice, *, closer: bool) -> list[Sighting]:
        """In this part of the picture, with corners in the whole of it."""
        part, finder = pixels[rows, columns], self._engine.finder
        scale = min(max(math.sqrt(_CLOSER_PIXELS / math.prod(part.shape[:2])), _CLOSER_SCALE), 1)
        found = finder.find(part, scale) if closer else Search(finder, Photo(part)).first_round()
        corner = np.array([columns.start, rows.start], np.float32)
        return [Sighting(score, corners + corner) for score, corners in found]

    def read(self, pixels: np.ndarray, score: float, corners: np.ndarray, *, is_known: bool) -> FrameReading | None:
        """`score` is the finder's. A plate that was there a moment ago needs none."""
        photo, sighting, output = Photo(pixels), Sighting(1 if is_known else score, corners), None
        if sighting.width > _FAR_WIDTH:
            output = self._engine.examine(photo, sighting)
        elif sighting.width > _LEAST_WIDTH and sighting.score > _LIKELY:
            # A photo gives up on so small a plate, but many frames' hints add up to a number.
            look = self._engine.reader.look(pixels, corners)
            look = self._engine.reader.look(pixels, look.corners) if look.shift > 0.2 else look
            output = cut_by_frame(look, photo.size) if look.is_plate > _LIKELY else None
        return FrameReading(plate_of(output), output, score) if output else None

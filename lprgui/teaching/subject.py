"""The photo and the plate that a lesson is about."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import cv2
import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.imaging.single import is_single_character
from lprgui.plates.plate import Plate

Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class Subject:
    """An RGB photo, and the plate that is selected in it, if any."""

    pixels: np.ndarray
    plate: Plate | None
    name: str = ""
    number: str = ""  # as a person has confirmed or corrected it
    path: Path | None = None
    spec: EngineSpec = field(default_factory=EngineSpec)
    _latest: dict[str, tuple[Hashable, Any]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def is_character(self) -> bool:
        return self.plate is None and is_single_character(self.pixels)

    def photo(self) -> Photo:
        """The deep engine decodes a large JPEG in its own way, so it gets the file, unless that has changed."""
        with suppress(InputError):
            if self.path and np.array_equal(Photo(self.path).pixels, self.pixels):
                return Photo(self.path)
        return Photo(self.pixels)

    def engine(self, kind: type[Result]) -> Result:
        """The engine that read the photo, with the user's own models, if it is of this kind. Else the shipped one."""
        chosen = self.remember("engine", None, self.spec.load)
        return chosen if isinstance(chosen, kind) else _shipped(kind)

    def remember(self, name: str, inputs: Hashable, compute: Callable[[], Result]) -> Result:
        """`compute()`, or its last result if `inputs` are as they were. A slider then redoes only what follows it."""
        latest = self._latest.get(name)
        if latest is None or latest[0] != inputs:
            latest = self._latest[name] = inputs, compute()
        return latest[1]


def is_same_plate(corners: np.typing.ArrayLike, others: np.typing.ArrayLike) -> bool:
    """Whether the first outline holds the second's middle."""
    middle = np.mean(np.asarray(others, float), axis=0).tolist()
    return cv2.pointPolygonTest(np.array(corners, np.float32), middle, False) >= 0


_shipped: Callable[[Any], Any] = cache(lambda kind: kind())

"""Engines turn a photo into plates."""

from collections.abc import Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Literal, Protocol

import numpy as np

from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.language import phrase
from lprgui.plates.plate import Plate

EngineName = Literal["deep", "classic"]


class Engine(Protocol):
    """Can be pickled, and called from many threads at once."""

    def read(self, photo: Photo) -> list[Plate]:
        """Every plate in the photo, the most certain first. Works on one thread."""


def load_engine(name: EngineName = "deep", models: Sequence[Path] = ()) -> Engine:
    """An engine, ready to read. `models` are the user's own classifiers, for the classic engine."""
    if name == "classic":
        from lprgui.engines.classic import ClassicEngine

        return ClassicEngine(models)
    if name != "deep":
        raise InputError(name, phrase("the engines are deep and classic"))
    if models:
        raise InputError(models[0], phrase("only the classic engine takes a trained classifier"))
    from lprgui.engines.deep import DeepEngine

    return DeepEngine()


_shipped_engine = cache(load_engine)


def read(image: str | PathLike[str] | np.ndarray, engine: EngineName = "deep") -> list[Plate]:
    """Every plate in a picture file or in a grey, RGB or RGBA uint8 array, the most certain first.

    Raises `InputError` if the picture cannot be read.
    """
    return _shipped_engine(engine).read(Photo(image))

"""Engines turn a photo into plates."""

from functools import cache
from os import PathLike
from typing import TYPE_CHECKING

from lprgui.engines.spec import Engine, EngineName, EngineSpec
from lprgui.plates.plate import Plate

if TYPE_CHECKING:  # NumPy starts its threads when it is imported, and the command line must limit them first
    import numpy as np

__all__ = ["Engine", "EngineName", "EngineSpec", "read"]

_shipped = cache(EngineSpec)


def read(image: "str | PathLike[str] | np.ndarray", engine: EngineName = "deep") -> list[Plate]:
    """Every plate in a picture file or in a grey, RGB or RGBA uint8 array, the most certain first.

    Raises `InputError` if the picture cannot be read.
    """
    from lprgui.engines.pages import read_pages
    from lprgui.imaging.load import Photo

    return read_pages(_shipped(engine).load(), Photo(image))

"""Engines turn a photo into plates."""

from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from lprgui.engines.spec import Engine, EngineName, EngineSpec
from lprgui.errors import blaming
from lprgui.plates.plate import Plate

if TYPE_CHECKING:  # NumPy starts its threads when it is imported, and the command line must limit them first
    import numpy as np

__all__ = ["Engine", "EngineName", "EngineSpec", "read"]


def read(
    image: "str | PathLike[str] | np.ndarray",
    engine: EngineName | None = None,
    model: str | PathLike[str] | None = None,
) -> list[Plate]:
    """Every plate in a picture file or in a grey, RGB or RGBA uint8 array, the most certain first.

    `model` is a file from `lprgui train`. The engine is the one that it is for, or else the deep one.
    Raises `InputError` if the picture or the model cannot be read.
    """
    from lprgui.engines.pages import read_pages
    from lprgui.imaging.load import Photo

    with blaming():
        models = {Path(model).absolute(): Path(model).stat().st_mtime_ns} if model else {}
    return read_pages(_spec(engine, *models.items()).load(), Photo(image))


@lru_cache(16)
def _spec(engine: EngineName | None, *models: tuple[Path, int]) -> EngineSpec:
    """Each model comes with its time, so that a file that has been saved again is taken up."""
    return EngineSpec.of(engine, dict(models))

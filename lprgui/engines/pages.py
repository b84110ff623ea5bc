"""Reads a file of several pages."""

from dataclasses import replace

from lprgui.engines.spec import Engine
from lprgui.imaging.load import Photo
from lprgui.plates.plate import Plate


def read_pages(engine: Engine, photo: Photo) -> list[Plate]:
    """Each page is searched as if it were alone, because an engine stops looking once it has found a plate."""
    return [
        replace(plate, corners=tuple((x, y + top) for x, y in plate.corners)) if top else plate
        for top, page in photo.pages()
        for plate in engine.read(page)
    ]

"""Loads the photo that is being labelled, and the next one ahead of time, with the engine's proposals."""

from collections.abc import Generator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, Signal

from lprgui.engines import Engine, load_engine
from lprgui.errors import InputError
from lprgui.gui.worker import Task
from lprgui.imaging.load import Photo
from lprgui.labelling.plates import read_region
from lprgui.plates.plate import Plate, Point


class PhotoProposals(NamedTuple):
    path: Path
    pixels: np.ndarray | None = None
    proposals: Sequence[Plate] | None = None  # None until the engine has read the photo
    readings: Sequence[Plate] = ()  # of boxes that the user drew
    problem: str = ""


class PhotoSource(QObject):
    loaded = Signal(object)  # a path that `photos` now says more about

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.photos: dict[Path, PhotoProposals] = {}
        self._task, self._closer = Task(self), Task(self)
        self._closer.succeeded.connect(self._add_readings)
        self._task.progressed.connect(self._keep)

    def want(self, paths: list[Path]) -> None:
        self.photos = {path: self.photos[path] for path in paths if path in self.photos}
        if missing := [path for path in paths if path not in self.photos or self.photos[path].proposals is None]:
            self._task.start(_load(missing))
        else:
            self._task.cancel()

    def look_closer(self, path: Path, corners: Sequence[Point]) -> None:
        """Let the engine read a box that the user has drawn."""
        if (pixels := self.photos[path].pixels) is not None and not self.photos[path].problem:
            self._closer.call(lambda: (path, read_region(_engine(), pixels, corners)))

    def _add_readings(self, found: tuple[Path, list[Plate]]) -> None:
        path, plates = found
        if photo := self.photos.get(path):
            self._keep([photo._replace(readings=(*plates, *photo.readings))])

    def _keep(self, photos: list[PhotoProposals]) -> None:
        self.photos |= {photo.path: photo for photo in photos}
        for path in dict.fromkeys(photo.path for photo in photos):
            self.loaded.emit(path)


@cache
def _engine() -> Engine:
    return load_engine()


def _load(paths: list[Path]) -> Generator[PhotoProposals, None, None]:
    for path in paths:
        found = PhotoProposals(path)
        try:
            photo = Photo(path)
            yield (found := found._replace(pixels=photo.pixels))
            yield found._replace(proposals=_engine().read(photo))
        except InputError as error:  # without an engine, plates can still be drawn
            yield found._replace(proposals=(), problem=str(error))

"""Runs the deep engine and keeps all that it saw. It listens to a copy, so ordinary reading pays nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from lprgui.engines.deep import DeepEngine
from lprgui.engines.deep.decode import plate_of
from lprgui.engines.deep.finder import Sighting
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.imaging.load import Photo
from lprgui.language import phrase
from lprgui.plates.plate import Plate

_FIRST, _FINER = phrase("First look"), phrase("From the file's full pixels")
_AIMED, _FRAMED = phrase("At its own corners"), phrase("In another framing")
_UNFOLDED = phrase("With its rows side by side")


class FinderPass(NamedTuple):
    pixels: np.ndarray
    scale: float
    cells: np.ndarray  # from `Finder.cells`
    sightings: list[Sighting]  # in `pixels`
    is_sideways: bool = False  # it looked for plates on end, so `pixels` are turned


class Look(NamedTuple):
    purpose: str  # a phrase
    output: ReaderOutput
    corners: np.ndarray | None  # where its view was cut, in the photo; None if it is of two pieces


@dataclass(eq=False)
class Examination:
    """All that the reader did about one sighting."""

    sighting: Sighting
    looks: list[Look] = field(default_factory=list)
    counted: list[ReaderOutput] = field(default_factory=list)  # the looks that were averaged
    output: ReaderOutput | None = None  # None if it was judged to be no plate
    plate: Plate | None = None  # None too if a better reading of the same plate took its place

    @property
    def weights(self) -> list[float]:
        """Each look's share in the answer."""
        if not self.output:
            return [0] * len(self.looks)
        certainties = {id(each.view): each.certainty + 1e-9 for each in self.counted}
        if id(self.output.view) not in certainties:
            certainties = {id(self.output.view): 1}
        return [certainties.get(id(look.output.view), 0) / sum(certainties.values()) for look in self.looks]


class Recording:
    def __init__(self, engine: DeepEngine, photo: Photo, given: np.ndarray | None = None) -> None:
        """Read the photo or, with no search, the plate at the `given` corners."""
        self.photo = photo
        self.passes: list[FinderPass] = []
        self.examinations: list[Examination] = []
        self._purpose = ""
        with self._listening(engine) as copied:
            if given is None:
                plates = copied.read(photo)
            else:
                output = copied.examine(photo, Sighting(1, given))
                plates = [plate_of(output)] if output else []
        for each in self.examinations:
            corners = tuple(map(tuple, each.output.corners.tolist())) if each.output else None
            each.plate = next((plate for plate in plates if plate.corners == corners), None)

    @contextmanager
    def _listening(self, engine: DeepEngine) -> Iterator[DeepEngine]:
        engine = copy(engine)
        engine.finder, engine.reader = copy(engine.finder), copy(engine.reader)
        taps: list[tuple[object, str, Callable[..., Any]]] = [
            (engine, "examine", self._examine),
            (engine.finder, "cells", self._cells),
            (engine.finder, "find", self._find),
            (engine.finder, "find_sideways", self._find_sideways),
            (engine.reader, "look", self._look),
            (engine.reader, "look_unfolded", self._look_unfolded),
            (engine.reader, "follow", partial(self._look_again, _AIMED)),
            (engine.reader, "study", partial(self._look_again, _FRAMED)),
        ]
        for part, name, tap in taps:
            setattr(part, name, partial(tap, getattr(part, name)))
        try:
            yield engine
        finally:
            for part, name, _ in taps:  # or these cycles would hold a photo for each frame until they are collected
                delattr(part, name)

    def _cells(self, cells: Callable[..., np.ndarray], pixels: np.ndarray, scale: float) -> np.ndarray:
        self.passes.append(FinderPass(pixels, scale, cells(pixels, scale), []))
        return self.passes[-1].cells

    def _find(self, find: Callable[..., list[Sighting]], *arguments: object) -> list[Sighting]:
        sightings = find(*arguments)
        self.passes[-1].sightings.extend(sightings)
        return sightings

    def _find_sideways(self, find: Callable[..., list[Sighting]], *arguments: object) -> list[Sighting]:
        sightings = find(*arguments)
        self.passes[-1] = self.passes[-1]._replace(is_sideways=True)
        return sightings

    def _examine(self, examine: Callable[..., Any], photo: Photo, sighting: Sighting) -> ReaderOutput | None:
        self.examinations.append(examination := Examination(sighting))
        examination.output = examine(photo, sighting)
        return examination.output

    def _look(self, look: Callable[..., ReaderOutput], pixels: np.ndarray, corners: np.ndarray) -> ReaderOutput:
        looks, stretch = self.examinations[-1].looks, np.divide(self.photo.size, pixels.shape[1::-1])
        looks.append(Look(self._purpose or (_FINER if looks else _FIRST), look(pixels, corners), corners * stretch))
        return looks[-1].output

    def _look_unfolded(self, look: Callable[..., ReaderOutput], *arguments: object) -> ReaderOutput:
        self.examinations[-1].looks.append(Look(_UNFOLDED, output := look(*arguments), None))
        return output

    def _look_again(self, purpose: str, method: Callable[..., Any], *arguments: object) -> list[ReaderOutput]:
        examination, self._purpose = self.examinations[-1], purpose
        outputs = method(*arguments)
        self._purpose = ""
        examination.counted = [*examination.counted, *outputs] if purpose == _FRAMED else list(outputs)
        return outputs

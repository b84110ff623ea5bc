"""Every plate of a set beside its number, so that a labeller can accept a page of them at a time."""

import math
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.imaging.load import Photo, load_thumbnail
from lprgui.imaging.warp import warp
from lprgui.labelling.editor import LabelChange, LabelEditor
from lprgui.labelling.plates import needs_proposals, reading_of, with_plate, with_proposals
from lprgui.language import phrase
from lprgui.plates.plate import Plate, Point
from lprgui.samples.annotations import Annotation, Annotations, LabelledPlate, with_item
from lprgui.samples.characters import locate

_CROP_WIDTH = 240
_CROP_MARGIN = (0.03, 0.08)  # so that an outline which cuts a character off shows it
_CROPS_KEPT = 600


class SheetView(Enum):
    TO_CONFIRM = phrase("To confirm")
    UNSURE = phrase("Engine is unsure")
    DISPUTED = phrase("Engine disagrees")
    ODD = phrase("Odd or unreadable")
    NO_PLATE = phrase("No plate")
    ALL = phrase("All")


class PhotoReading(NamedTuple):
    size: tuple[int, int] = (0, 0)
    plates: Sequence[Plate] = ()
    problem: str = ""


class PlateRegion(NamedTuple):
    file: str
    corners: tuple[Point, ...] | None = None  # None for the whole photo
    rows: int | None = None


@dataclass(frozen=True)
class SheetCell:
    """One plate, or a photo that has none."""

    file: str
    plate: LabelledPlate | None
    reading: Plate | None
    is_confirmed: bool
    problem: str = ""  # why the photo cannot be read

    @property
    def region(self) -> PlateRegion:
        return PlateRegion(self.file, self.plate.corners, self.plate.rows) if self.plate else PlateRegion(self.file)

    @property
    def is_plain(self) -> bool:
        """Whether it may be accepted along with its page."""
        return self.plate is not None and not self.plate.is_odd

    @property
    def differs(self) -> bool:
        return bool(self.plate and self.reading and self.reading.text != self.plate.text)

    @property
    def is_disputed(self) -> bool:
        return self.differs and not (self.plate and self.plate.kept)

    @property
    def is_unsure(self) -> bool:
        return bool(self.reading and self.reading.review) and not (self.is_confirmed or self.differs)

    @property
    def doubts(self) -> tuple[int, ...]:
        """The positions in the number that the engine is unsure of."""
        return self.reading.doubtful if self.reading and self.is_unsure else ()

    @cached_property
    def certainty(self) -> float:
        """Low for what needs a look. The labels that the engine disputes most firmly are lowest."""
        confidence = self.reading.confidence if self.reading else 0
        if self.is_disputed:
            return -confidence
        if self.is_confirmed:
            return 2
        return confidence * (0.5 if self.is_unsure else 1) if self.is_plain else 0

    @cached_property
    def views(self) -> list[SheetView]:
        holds = {
            SheetView.TO_CONFIRM: not self.is_confirmed,
            SheetView.UNSURE: self.is_unsure,
            SheetView.DISPUTED: self.is_disputed,
            SheetView.ODD: self.plate is not None and self.plate.is_odd,
            SheetView.NO_PLATE: self.plate is None and not self.problem,
        }
        return [view for view in SheetView if holds.get(view, True)]


def read_photos(folder: Path, files: list[str], spec: EngineSpec) -> Generator[tuple[str, PhotoReading], None, None]:
    engine = spec.load()
    for file in files:
        try:
            photo = Photo(folder / file)
            yield file, PhotoReading(photo.size, engine.read(photo))
        except InputError as error:
            yield file, PhotoReading(problem=error.cause)


def crop_regions(
    folder: Path, regions: Sequence[PlateRegion]
) -> Generator[tuple[PlateRegion, np.ndarray | None], None, None]:
    """Each with its small, straight picture, or with None if the photo cannot be read."""
    for file, of_photo in groupby(regions, lambda region: region.file):
        photo = None
        for region in of_photo:
            try:
                photo = photo or Photo(folder / file)
                yield region, _crop(photo, region) if region.corners else load_thumbnail(folder / file, _CROP_WIDTH)
            except InputError:
                yield region, None


class PlateSheet:
    """It holds the photos that the engine has read. A cell's address is `car.jpg#2` for a photo's second plate.

    A photo is confirmed once each of its plates has been accepted.
    """

    def __init__(self, editor: LabelEditor) -> None:
        self._editor = editor
        self.clear()
        editor.changed.subscribe(self._follow)

    def clear(self) -> None:
        self.readings: dict[str, PhotoReading] = {}
        self.cells: dict[str, SheetCell] = {}
        self.by_photo: dict[str, list[str]] = {}
        self.counts: Counter[SheetView] = Counter()
        self.crops: dict[PlateRegion, np.ndarray | None] = {}  # of the cells that were lately in view
        self._accepted: dict[str, set[LabelledPlate]] = {}  # in photos that have another plate still to accept
        self._recounted: set[str] = set()  # the photos that have gained or lost a plate

    def left_to_read(self) -> list[str]:
        """The photos that the engine has still to read, the unconfirmed first."""
        labels = self._editor.labels
        return sorted((file for file in labels.files if file not in self.readings), key=lambda f: labels[f].is_finished)

    def record(self, file: str, reading: PhotoReading) -> None:
        self.readings[file] = reading
        self._renew(file)

    def keep(self, crops: Iterable[tuple[PlateRegion, np.ndarray | None]], in_view: Sequence[PlateRegion]) -> None:
        if len(self.crops) > _CROPS_KEPT + len(in_view):
            self.crops = {region: self.crops[region] for region in in_view if region in self.crops}
        self.crops.update(crops)

    def shown_in(self, view: SheetView, files: Iterable[str], *, by_doubt: bool) -> list[str]:
        """The plates of a photo stand together, where its most doubtful one belongs."""
        photos = [[at for at in self.by_photo.get(file, ()) if view in self.cells[at].views] for file in files]
        if by_doubt:
            photos.sort(key=lambda addresses: min((self.cells[at].certainty for at in addresses), default=0))
        return [address for addresses in photos for address in addresses]

    def followed(self, shown: list[str]) -> list[str]:
        """`shown`, with all the plates of each photo that has gained or lost one. With no such photo, the same list."""
        recounted, self._recounted = self._recounted, set()
        if not recounted:
            return shown
        photos = groupby(shown, lambda address: locate(address)[0])
        return [address for file, old in photos for address in (self.by_photo[file] if file in recounted else old)]

    def annotation(self, file: str) -> Annotation:
        """What is stored, with what it lacks filled in by the engine."""
        stored, (size, plates, problem) = self._editor.labels[file], self.readings[file]
        return with_proposals(stored, plates) if not problem and needs_proposals(stored, size) else stored

    def put(self, address: str, plate: LabelledPlate) -> None:
        file, (index,) = locate(address)
        self._editor.edit({file: with_plate(self.annotation(file), index, plate)})

    def delete(self, address: str) -> None:
        file, (index,) = locate(address)
        old = self.annotation(file)
        self._store({file: old._replace(plates=with_item(old.plates or (), index, None))}, confirm_empty=False)

    def accept(self, addresses: Iterable[str]) -> None:
        """As one step. To accept a number that the engine disputes is to keep it."""
        changes: Annotations = {}
        for address in addresses:
            (file, (index,)), cell = locate(address), self.cells[address]
            if cell.problem:
                continue
            changes[file] = old = changes.get(file) or self.annotation(file)
            if cell.plate:
                plate = cell.plate._replace(unread=False, kept=cell.plate.kept or cell.differs)
                changes[file] = old._replace(plates=with_item(old.plates or (), index, plate))
                self._accepted.setdefault(file, set()).add(plate)
        self._store(changes, confirm_empty=True)

    def _store(self, changes: Annotations, *, confirm_empty: bool) -> None:
        for file, new in changes.items():
            if {*(new.plates or ())} <= self._accepted.get(file, set()) and (new.plates or confirm_empty):
                changes[file] = new._replace(draft=False)
                self._accepted.pop(file, None)
        self._editor.edit(changes)
        for file in changes:  # a plate may have been accepted with no change to what is stored
            self._renew(file)

    def _follow(self, change: LabelChange) -> None:
        for file in change.files:
            if change.reveal:
                self._accepted.pop(file, None)
            if before := self.by_photo.get(file):
                self._renew(file)
                self._recounted |= {file} if before != self.by_photo[file] else set()

    def _renew(self, file: str) -> None:
        for address in self.by_photo.get(file, ()):
            self.counts.subtract(self.cells.pop(address).views)
        (_, found, problem), annotation = self.readings[file], self.annotation(file)
        is_done = annotation.is_finished and annotation == self._editor.labels[file]
        plates, accepted = () if problem else annotation.plates or (), self._accepted.get(file, ())
        cells = [SheetCell(file, plate, reading_of(plate, found), is_done or plate in accepted) for plate in plates]
        self.by_photo[file] = []
        for number, cell in enumerate(cells or [SheetCell(file, None, None, is_done, problem)], 1):
            self.by_photo[file].append(address := f"{file}#{number}")
            self.cells[address] = cell
            self.counts.update(cell.views)


def _crop(photo: Photo, region: PlateRegion) -> np.ndarray:
    corners = np.array(region.corners, float)
    pixels = photo.reduced(_CROP_WIDTH / max(math.dist(*corners[:2]), 1))
    size = _CROP_WIDTH, round(_CROP_WIDTH * (0.54 if region.rows == 2 else 0.35))
    return warp(pixels, corners * pixels.shape[1] / photo.size[0], size, _CROP_MARGIN)

"""The photos of a set as a labeller works through them, and what each step makes of a photo's labels."""

from collections.abc import Generator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.labelling.editor import LabelChange, LabelEditor
from lprgui.labelling.plates import as_label, needs_proposals, reading_of, with_plate, with_proposals
from lprgui.plates.plate import Plate, Point
from lprgui.samples.annotations import (
    Annotation,
    Cut,
    LabelledPlate,
    corners_of,
    is_plate_shaped,
    squared,
    whole_pixels,
    with_item,
)


class PhotoProposals(NamedTuple):
    pixels: np.ndarray | None = None
    plates: Sequence[Plate] | None = None  # None until the engine has read the photo
    close_ups: Sequence[Plate] = ()  # what it read in boxes that the user drew
    problem: str = ""


def propose(folder: Path, files: list[str], spec: EngineSpec) -> Generator[tuple[str, PhotoProposals], None, None]:
    """Yield each photo as soon as it can be shown, and again with its plates."""
    for file in files:
        pixels = None
        try:
            photo = Photo(folder / file)
            yield file, PhotoProposals(pixels := photo.pixels)
            yield file, PhotoProposals(pixels, spec.load().read(photo))
        except InputError as error:  # without an engine, plates can still be drawn
            yield file, PhotoProposals(pixels, (), problem=str(error))


class PhotoWorklist:
    """Which photo is open, and which of its items is selected: its plates, or its hand-drawn characters."""

    def __init__(self, editor: LabelEditor) -> None:
        self._editor = editor
        self.file = ""
        self.index = 0
        self.by_hand = False  # the items are characters
        self.confirmed: set[str] = set()
        self.loaded: dict[str, PhotoProposals] = {}  # the open photo, and the next
        self._seen: set[int] = set()  # the plates of this photo that have been shown large, or if odd, accepted
        editor.changed.subscribe(self._follow)

    @property
    def files(self) -> list[str]:
        return self._editor.labels.files if self._editor.labels.holds_photos else []

    @property
    def photo(self) -> PhotoProposals:
        return self.loaded.get(self.file) or PhotoProposals()

    @property
    def size(self) -> tuple[int, int] | None:
        return None if (pixels := self.photo.pixels) is None else (pixels.shape[1], pixels.shape[0])

    @property
    def annotation(self) -> Annotation:
        """What is stored, with what it lacks filled in by the engine."""
        return with_proposals(self._stored, self.photo.plates or ()) if self._needs_proposals else self._stored

    @property
    def items(self) -> tuple[LabelledPlate | Cut, ...]:
        return (self.annotation.cuts if self.by_hand else self.annotation.plates or ()) if self.size else ()

    @property
    def is_ready(self) -> bool:
        """The photo shows, with all that will be proposed for it."""
        return bool(self.size) and not (self.photo.plates is None and self._needs_proposals)

    @property
    def is_confirmed(self) -> bool:
        return self.file in self.confirmed and self.annotation == self._stored

    @property
    def shows_plates(self) -> bool:
        return bool(self.size) and not self.by_hand

    @property
    def unmarked(self) -> list[Plate]:
        """What the engine has found outside the plates."""
        plates, found = self.annotation.plates or (), () if self.by_hand else self.photo.plates or ()
        return [other for other in found if not any(plate.covers(other.corners) for plate in plates)]

    @property
    def unplaced(self) -> int | None:
        """A plate of which only the number is known."""
        return next((index for index, item in enumerate(self.items) if not self.corners_of(item)), None)

    @property
    def unseen(self) -> int | None:
        """A plate to look at before the photo can be confirmed."""
        others = {*range(len(self.items))} - self._seen - {self.index}
        return None if self.is_confirmed or self.by_hand else min(others, default=None)

    def start(self) -> None:
        """Begin on the set that the editor has opened."""
        self.file, self.loaded = "", {}
        self.confirmed = {file for file in self.files if self._editor.labels[file].is_finished}

    def go_to(self, row: int) -> list[str]:
        """Open a photo, and give those that `propose` should load."""
        wanted = self.files[row : row + 2]
        self.file, self.index, self._seen = wanted[0], 0, set()
        self.loaded = {file: self.loaded.get(file) or PhotoProposals() for file in wanted}
        return [file for file in wanted if self.loaded[file].plates is None]

    def unconfirmed_from(self, first: int) -> int | None:
        files = self.files
        rows = chain(range(first, len(files)), range(first))
        return next((row for row in rows if files[row] not in self.confirmed), None)

    def look(self) -> LabelledPlate | Cut | None:
        """The selected item, which counts as seen from now on. An odd plate counts only once it is confirmed itself."""
        if not (items := self.items):
            return None
        self.index = min(self.index, len(items) - 1)
        if isinstance(item := items[self.index], LabelledPlate) and not item.is_odd:
            self._seen.add(self.index)
        return item

    def reading_of(self, plate: LabelledPlate) -> Plate | None:
        return reading_of(plate, chain(self.photo.close_ups, self.photo.plates or ()))

    def corners_of(self, item: LabelledPlate | Cut) -> tuple[Point, ...] | None:
        if isinstance(item, Cut):
            return corners_of(item.edges)
        return item.outline(self.size) if self.size and is_plate_shaped(self.size) else item.corners

    def middle_box(self) -> tuple[Point, ...]:
        width, height = self.size or (1, 1)
        across, down = (height / 24, height / 12) if self.by_hand else (width / 10, width / 31)
        left, top = max(width / 2 - across, 0), max(height / 2 - down, 0)
        return corners_of((round(left), round(top), round(width - left), round(height - top)))

    def placed(self, index: int, corners: tuple[Point, ...]) -> LabelledPlate | Cut:
        """The item at `index` with these corners, or a new one if there is none. A character's box stays upright."""
        match self.items[index : index + 1]:
            case (Cut() as cut,):
                return cut._replace(edges=whole_pixels(corners_of(squared(cut.edges, corners))))
            case (LabelledPlate() as plate,):
                return plate._replace(corners=corners)
        return Cut(whole_pixels(corners)) if self.by_hand else LabelledPlate(corners=corners)

    def move(self, index: int, corners: tuple[Point, ...]) -> None:
        self.index = index
        self.put(self.placed(index, corners))

    def add_unmarked(self) -> None:
        self.index = len(self.items)
        self.put(as_label(self.unmarked[0]))

    def put(self, item: LabelledPlate | Cut) -> None:
        """Replace the selected item."""
        if isinstance(item, Cut):  # which confirms no proposal
            self._store(self._stored._replace(cuts=with_item(self._stored.cuts, self.index, item)))
            return
        self._seen.discard(self.index)
        self._store(with_plate(self.annotation, self.index, item))

    def delete(self) -> None:
        if self.by_hand:
            self._store(self._stored._replace(cuts=with_item(self._stored.cuts, self.index, None)))
            return
        self._seen = {index - (index > self.index) for index in self._seen - {self.index}}
        self._store(self.annotation._replace(plates=with_item(self.annotation.plates or (), self.index, None)))

    def confirm(self) -> bool:
        """Accept the selected plate, and say whether the photo is done with. If not, the next to see is selected."""
        self._seen |= {self.index} if self.shows_plates else set()
        if (unseen := self.unseen) is not None:
            self.index = unseen
        elif self.shows_plates:
            plates = tuple(plate._replace(unread=False) for plate in self.annotation.plates or ())
            self._store(self.annotation._replace(plates=plates, draft=False))
        return unseen is None

    @property
    def _stored(self) -> Annotation:
        return self._editor.labels[self.file]

    @property
    def _needs_proposals(self) -> bool:
        return self.size is not None and needs_proposals(self._stored, self.size)

    def _store(self, annotation: Annotation) -> None:
        self._editor.edit({self.file: annotation})

    def _follow(self, change: LabelChange) -> None:
        labels = self._editor.labels
        if change.reveal and self.file in change.files:  # an undo may have brought an odd number back
            self._seen.clear()
        self.confirmed.difference_update(change.files)
        self.confirmed.update(file for file in change.files if labels.has(file) and labels[file].is_finished)

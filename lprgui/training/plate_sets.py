"""Plates whose numbers a person has given, from a set of photos or from the history. No unchecked reading is one."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import simplejpeg

from lprgui import write_queue
from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.language import phrase, tr
from lprgui.plates.plate import Point
from lprgui.records.history import History
from lprgui.records.record import Record
from lprgui.records.search import Query
from lprgui.samples.characters import labelled_characters
from lprgui.samples.labelset import LabelSet

Result = TypeVar("Result")

MOST_REVIEWS = 3000  # of each kind, the newest


class KnownPlate(NamedTuple):
    text: str
    corners: tuple[Point, ...] | None  # None if the label does not say where it is


class KnownPhoto(NamedTuple):
    name: str
    plates: tuple[KnownPlate, ...]
    load: Callable[[], Photo]

    @property
    def numbers(self) -> set[str]:
        return {plate.text for plate in self.plates}


@dataclass
class PlateSet:
    name: str
    photos: list[KnownPhoto]
    notes: list[str] = field(default_factory=list)  # for the user: what was skipped

    def working(self, work: Callable[[KnownPhoto], Result]) -> Generator[tuple[int, int], None, list[Result]]:
        """A photo that cannot be read is noted, and the rest go on. Yields how many are done, out of how many."""
        results = []
        for place, known in enumerate(self.photos):
            yield place, len(self.photos)
            try:
                results.append(work(known))
            except InputError as error:
                self.notes.append(tr("Skipped {problem}").format(problem=error))
        if self.photos and not results:
            raise InputError(self.name, phrase("none of its labelled photos can be read"))
        return results

    def without(self, numbers: set[str]) -> "PlateSet":
        photos = (
            photo._replace(plates=tuple(plate for plate in photo.plates if plate.text not in numbers))
            for photo in self.photos
        )
        return PlateSet(self.name, [photo for photo in photos if photo.plates], self.notes)


def plates_in(source: Path | History) -> PlateSet:
    write_queue.wait()  # for the last label or review
    return _labelled_plates(source) if isinstance(source, Path) else _reviewed_plates(source)


def holds_only_plates(path: Path) -> bool:
    """Whether a set has labelled plates, and no cut characters to score a classifier on."""
    try:
        labels = LabelSet(path)
        return not labelled_characters(labels.files, labels.annotations) and bool(_labelled_plates(path))
    except InputError:
        return False


def _labelled_plates(path: Path) -> PlateSet:
    """Any folder or label file that the Label tab opens. Raises `InputError` if no plate in it has a number."""
    labels, photos = LabelSet(path, "photos"), []
    for file in labels.files:
        if plates := tuple(KnownPlate(each.text, each.corners) for each in labels[file].confirmed or () if each.text):
            photos.append(KnownPhoto(str(labels.folder / file), plates, partial(Photo, labels.folder / file)))
    if not photos:
        cause = phrase("no plate is labelled: confirm some in the Label tab, or name each photo by its number")
        raise next(iter(labels.listing.problems), InputError(path, cause))
    notes = [tr("Skipped {problem}").format(problem=problem) for problem in labels.listing.problems]
    return PlateSet(str(path), photos, notes)


def _reviewed_plates(history: History) -> PlateSet:
    """The confirmed and corrected records, newest first."""
    ids = [each for state in ("corrected", "confirmed") for each in history.search(Query(state=state))[:MOST_REVIEWS]]
    photos = (_behind(record, history) for record in history.records(sorted(ids, reverse=True)))
    return PlateSet(tr("History"), list(filter(None, photos)))


def _behind(record: Record, history: History) -> KnownPhoto | None:
    """The photo while it is there. Otherwise the plate's stored picture, which is sharper than a pass's whole frame."""
    if record.typed:
        return None
    if not record.passage:
        with suppress(InputError):
            path = history.file_behind(record)
            return KnownPhoto(str(path), (KnownPlate(record.text, record.plate.corners),), partial(Photo, path))
    if not record.picture:
        return None
    return KnownPhoto("", (KnownPlate(record.text, None),), lambda: Photo(simplejpeg.decode_jpeg(record.picture)))

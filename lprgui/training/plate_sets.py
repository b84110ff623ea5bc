"""Plates whose numbers a person has given, from a set of photos or from the history. No unchecked reading is one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import simplejpeg

from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.language import phrase, tr
from lprgui.plates.plate import Point
from lprgui.records.history import History
from lprgui.records.record import Record
from lprgui.records.search import Query
from lprgui.samples.labelset import LabelSet

MOST_REVIEWS = 3000  # of each kind, the newest


class KnownPlate(NamedTuple):
    text: str
    corners: tuple[Point, ...] | None  # None if the label does not say where it is


class KnownPhoto(NamedTuple):
    name: str
    plates: tuple[KnownPlate, ...]
    load: Callable[[], Photo]


@dataclass
class PlateSet:
    name: str
    photos: list[KnownPhoto]
    notes: list[str] = field(default_factory=list)  # for the user: what was skipped

    def opened(self) -> Iterator[tuple[int, KnownPhoto, Photo]]:
        """Each photo with its place. One that cannot be read is noted, and the rest go on."""
        for place, known in enumerate(self.photos):
            try:
                photo = known.load()
                photo.reduced(0.125)  # a JPEG's damage shows only as it is decoded
            except InputError as error:
                self.notes.append(tr("Skipped {problem}").format(problem=error))
            else:
                yield place, known, photo

    def without(self, numbers: set[str]) -> "PlateSet":
        photos = (
            photo._replace(plates=tuple(plate for plate in photo.plates if plate.text not in numbers))
            for photo in self.photos
        )
        return PlateSet(self.name, [photo for photo in photos if photo.plates], self.notes)


def labelled_plates(path: Path) -> PlateSet:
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


def reviewed_plates(history: History) -> PlateSet:
    """The confirmed and corrected records, newest first."""
    ids = [each for state in ("corrected", "confirmed") for each in history.search(Query(state=state))[:MOST_REVIEWS]]
    records = history.records(sorted(ids, reverse=True))
    photos = (_behind(record, history) for record in records if record.state in ("corrected", "confirmed"))
    return PlateSet(tr("History"), list(filter(None, photos)))


def _behind(record: Record, history: History) -> KnownPhoto | None:
    """The photo while it is there. Otherwise the plate's stored picture, which is sharper than a pass's whole frame."""
    if not record.passage:
        with suppress(InputError):
            path = history.file_behind(record)
            return KnownPhoto(str(path), (KnownPlate(record.text, record.plate.corners),), partial(Photo, path))
    if not record.picture:
        return None
    return KnownPhoto("", (KnownPlate(record.text, None),), lambda: Photo(simplejpeg.decode_jpeg(record.picture)))

"""A folder of pictures with its labels."""

from contextlib import suppress
from itertools import chain, takewhile
from pathlib import Path
from typing import Literal

from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.language import phrase
from lprgui.samples import journal, jsonl
from lprgui.samples.annotations import BLANK, WIDEST_CHARACTER, Annotation, Annotations, with_numbers
from lprgui.samples.foreign import ForeignLabels
from lprgui.samples.journal import Journal
from lprgui.samples.listing import list_pictures
from lprgui.samples.matching import FileMatcher
from lprgui.samples.names import is_numbered, labels_from_folders, plates_from_names
from lprgui.samples.writer import Edit, LabelWriter, SaveResult

Holds = Literal["characters", "photos", "guess"]

_NARROWEST_PHOTO = 300
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz")


def set_holding(picture: Path) -> Path:
    """The nearest folder above a picture that has a label file, or else the picture's own."""
    return next((folder for folder in picture.parents if (folder / journal.FILE_NAME).is_file()), picture.parent)


class LabelSet:
    """Opened from a folder, or from a label file. Opening writes nothing.

    The label file has the last word. Below it lie the labels that the folder carries without ambiguity: in a
    `labels.jsonl`, in another tool's files, in the label files or the names of its sub-folders, or in the names of its
    photos.
    """

    def __init__(self, path: Path, holds: Holds | None = None) -> None:
        """By default the labels tell what the pictures are. Where they do not, `guess` looks at a few."""
        if path.is_file() and path.suffix.lower() in _ARCHIVES:
            raise InputError(path, phrase("this is an archive, so unpack it and choose its folder"))
        file = Journal(path if path.is_file() else path / journal.FILE_NAME)
        stored = file.read_news()
        self.folder = file.folder
        self.listing = list_pictures(self.folder)
        self.files = self.listing.pictures
        ours = self._listed()
        listed = self._foreign(ours, stored) | ours
        self._present = frozenset(self.files)
        self.holds_photos = holds == "photos"
        if holds in (None, "guess"):
            telling = next(
                (each for each in chain(ours.values(), stored.values(), listed.values()) if each != BLANK), None
            )
            self.holds_photos = not telling.label if telling else bool(holds) and self._look_like_photos()
        if self.holds_photos:
            given = plates_from_names(self.files) | listed
        else:
            given = (labels_from_folders(self.files) if self.listing.folders else {}) | listed
        self.annotations = given | stored
        self.writer = LabelWriter(file, given, stored)

    @property
    def path(self) -> Path:
        """What opens this set again: its folder, or its label file if that is kept elsewhere."""
        return self.folder if (file := self.writer.journal.path) == self.folder / journal.FILE_NAME else file

    @property
    def has_label_file(self) -> bool:
        return self.writer.journal.exists

    @property
    def awaits_numbering(self) -> bool:
        """Whether the set has `00.bmp`-style names, and nothing else that labels them."""
        if self.has_label_file or self.holds_photos:
            return False
        numbered = next(filter(is_numbered, takewhile(lambda file: "/" not in file, self.files)), None)
        return numbered is not None and not any(annotation.label for annotation in self.annotations.values())

    def __getitem__(self, file: str) -> Annotation:
        return self.annotations.get(file, BLANK)

    def has(self, file: str) -> bool:
        """Whether the picture was in the folder when the set was opened."""
        return file in self._present

    def name_of(self, path: Path) -> str:
        """What a picture or a sample is called in this set, or nothing if it lies outside."""
        for folder, inside in ((self.folder, path), (self.folder.resolve(), path.parent.resolve() / path.name)):
            if inside.is_relative_to(folder):
                return inside.relative_to(folder).as_posix()
        return ""

    def edit_to(self, changes: Annotations) -> Edit:
        """The step from the labels as they are to these."""
        after = {file: new for file, new in changes.items() if new != self[file]}
        return Edit({file: self[file] for file in after}, after)

    def assume(self, changes: Annotations) -> None:
        """Start from these labels, but write them only with the next save."""
        self.writer.hold(self.edit_to(changes))
        self.annotations |= changes

    def edit(self, changes: Annotations) -> SaveResult:
        """Change labels and wait until they are saved. The window goes through `labelling.editor` instead."""
        result = self.writer.save(self.edit_to(changes))
        self.annotations |= changes | result.stored
        return result

    def _listed(self) -> Annotations:
        """The labels in the other files that list them. Ours outrank `labels.jsonl`, and outer ones inner ones."""
        listed: Annotations = {}
        for kind, read in ((jsonl.FILE_NAME, jsonl.read_jsonl), (journal.FILE_NAME, journal.read_journal)):
            for name in reversed(self.listing.others):
                if f"/{name}".endswith(f"/{kind}") and name != journal.FILE_NAME:
                    try:
                        found = read(self.folder / name)
                    except InputError as error:
                        self.listing.problems.append(error)
                    else:
                        listed |= {name.removesuffix(kind) + file: annotation for file, annotation in found.items()}
        return listed

    def _foreign(self, listed: Annotations, stored: Annotations) -> Annotations:
        """The labels in other tools' files. Crops that only repeat the plates of its photos leave the set."""
        foreign = ForeignLabels(self.folder, self.listing.others, FileMatcher(self.folder, self.files))
        found, self.listing.others = (
            foreign.annotations,
            [name for name in self.listing.others if name not in foreign.used],
        )
        self.listing.problems += foreign.problems
        if not (found or listed or stored):  # or else they have most likely come in by another way
            self.listing.problems += foreign.unread
        if repeats := foreign.repeats - listed.keys() - stored.keys():
            self.files = [file for file in self.files if file not in repeats]
            found = {file: each for file, each in found.items() if file not in repeats}
        for file, named in plates_from_names([*found]).items():
            plates = found[file].plates
            found[file] = found[file]._replace(
                plates=with_numbers(plates, named.plates or ()) if plates else named.plates
            )
        outranked = [
            file for file in found.keys() & listed.keys() - stored.keys() if _differ(found[file], listed[file])
        ]
        if outranked:
            cause = phrase("two files give {first} different plates, and lprgui's own wins (photos: {count:,})")
            self.listing.problems.append(InputError(self.folder, cause, first=min(outranked), count=len(outranked)))
        return found

    def _look_like_photos(self) -> bool:
        votes = []
        for file in self.files[:: len(self.files) // 4 + 1]:
            with suppress(InputError):
                width, height = Photo(self.folder / file).size
                votes.append(width >= min(_NARROWEST_PHOTO, WIDEST_CHARACTER * height))
        return sum(votes) > len(votes) / 2


def _differ(foreign: Annotation, ours: Annotation) -> bool:
    theirs, own = foreign.plates or (), ours.plates or ()
    return len(theirs) != len(own) or not {plate.text for plate in theirs} <= {None, *(plate.text for plate in own)}

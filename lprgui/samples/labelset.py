"""A folder of pictures with its labels. Every edit is saved at once, and can be undone."""

from contextlib import suppress
from itertools import chain, takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.language import phrase
from lprgui.samples import journal, jsonl
from lprgui.samples.annotations import BLANK, Annotation, Annotations
from lprgui.samples.journal import Journal
from lprgui.samples.listing import list_pictures
from lprgui.samples.names import is_numbered, labels_from_folders, plates_from_names

Holds = Literal["characters", "photos", "guess"]

_WIDEST_CHARACTER = 1.45  # over its height: the upper row of a two-row plate has 1.33
_NARROWEST_PHOTO = 300
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz")


class Edit(NamedTuple):
    before: Annotations
    after: Annotations


class Outcome(NamedTuple):
    """What an edit did."""

    changed: list[str]  # the files whose annotations changed, here or in another window
    clashes: list[str]  # the files that another window changed first: if there are any, the edit was not made


def set_holding(picture: Path) -> Path:
    """The nearest folder above a picture that has a label file, or else the picture's own."""
    return next((folder for folder in picture.parents if (folder / journal.FILE_NAME).is_file()), picture.parent)


class LabelSet:
    """Opened from a folder, or from a label file. Opening writes nothing.

    The label file has the last word. Below it lie the labels that the folder carries without ambiguity: in a
    `labels.jsonl`, in the label files or the names of its sub-folders, or in the names of its photos.
    """

    def __init__(self, path: Path, holds: Holds | None = None) -> None:
        """By default the labels tell what the pictures are. Where they do not, `guess` looks at a few."""
        if path.is_file() and path.suffix.lower() in _ARCHIVES:
            raise InputError(path, phrase("this is an archive, so unpack it and choose its folder"))
        self._journal = Journal(path if path.is_file() else path / journal.FILE_NAME)
        stored = self._journal.read_news()
        self.listing = list_pictures(self.folder)
        self.files = self.listing.pictures
        self._present = frozenset(self.files)
        listed = self._listed()
        self.holds_photos = holds == "photos"
        if holds in (None, "guess"):
            telling = next(
                (annotation for annotation in chain(listed.values(), stored.values()) if annotation != BLANK), None
            )
            self.holds_photos = not telling.label if telling else bool(holds) and self._look_like_photos()
        if self.holds_photos:
            self._given = plates_from_names(self.files) | listed
        else:
            self._given = (labels_from_folders(self.files) if self.listing.folders else {}) | listed
        self.annotations = self._given | stored
        self.save_error: InputError | None = None  # while there is one, some edits are only in memory
        self._unsaved: Annotations = {}
        self._contested: list[str] = []  # unsaved here, and changed in another window meanwhile
        self._done: list[Edit] = []
        self._undone: list[Edit] = []

    @property
    def folder(self) -> Path:
        return self._journal.folder

    @property
    def path(self) -> Path:
        """What opens this set again: its folder, or its label file if that is kept elsewhere."""
        return self.folder if self._journal.path == self.folder / journal.FILE_NAME else self._journal.path

    @property
    def has_label_file(self) -> bool:
        return self._journal.exists

    @property
    def awaits_numbering(self) -> bool:
        """Whether the set has `00.bmp`-style names, and nothing else that labels them."""
        if self.has_label_file or self.holds_photos:
            return False
        numbered = next(filter(is_numbered, takewhile(lambda file: "/" not in file, self.files)), None)
        return numbered is not None and not any(annotation.label for annotation in self.annotations.values())

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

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

    def edit(self, changes: Annotations) -> Outcome:
        """Change any number of annotations, as one step."""
        after = {file: annotation for file, annotation in changes.items() if annotation != self[file]}
        step = Edit({file: self[file] for file in after}, after)
        outcome = self._commit(step)
        if after and not outcome.clashes:
            self._done.append(step)
            self._undone.clear()
        return outcome

    def undo(self) -> Outcome:
        return self._reverse(self._done, self._undone)

    def redo(self) -> Outcome:
        return self._reverse(self._undone, self._done)

    def assume(self, annotations: Annotations) -> None:
        """Start from these labels, but write them only with the first edit."""
        self.annotations |= annotations
        self._unsaved |= annotations

    def refresh(self) -> list[str]:
        """Take in what other windows have saved, and give the files that changed."""
        was_there = self._journal.exists
        news = {file: annotation for file, annotation in self._journal.read_news().items() if annotation != self[file]}
        if was_there and not self._journal.exists:  # deleted or unplugged, so the next save writes everything
            self._unsaved = {
                file: annotation for file, annotation in self.annotations.items() if annotation != self._given.get(file)
            }
        if self.save_error:  # an edit that waits to be saved stays
            self._contested += [file for file in news if file in self._unsaved]
            news = {file: annotation for file, annotation in news.items() if file not in self._unsaved}
        for file in news:
            self._unsaved.pop(file, None)
        self.annotations |= news
        return list(news)

    def save(self) -> Outcome:
        """Try again to save what could not be saved."""
        return self._commit(Edit({}, {}))

    def save_as(self, path: Path) -> None:
        """Write every label to another label file, and keep that one from now on."""
        if path.resolve() == self._journal.path.resolve():
            self.save()
            return
        elsewhere = Journal(path)
        elsewhere.folder = self.folder
        with elsewhere.locked():
            elsewhere.start(self.annotations)
        self._journal, self._unsaved, self.save_error = elsewhere, {}, None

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

    def _look_like_photos(self) -> bool:
        votes = []
        for file in self.files[:: len(self.files) // 4 + 1]:
            with suppress(InputError):
                width, height = Photo(self.folder / file).size
                votes.append(width >= min(_NARROWEST_PHOTO, _WIDEST_CHARACTER * height))
        return sum(votes) > len(votes) / 2

    def _reverse(self, source: list[Edit], target: list[Edit]) -> Outcome:
        if not source:
            return Outcome([], [])
        before, after = source.pop()
        outcome = self._commit(step := Edit(after, before))
        if not outcome.clashes:
            target.append(step)
        return outcome

    def _commit(self, step: Edit) -> Outcome:
        news: list[str] = []
        try:
            with self._journal.locked():
                news = self.refresh()
                if clashes := self._clashes(step):
                    return Outcome(news, clashes)
                if unsaved := self._unsaved | step.after:
                    (self._journal.append if self._journal.exists else self._journal.start)(unsaved)
            self._unsaved, self.save_error = {}, None
        except InputError as error:
            self._unsaved |= step.after
            self.save_error = error if self._unsaved else None
        self.annotations |= step.after
        return Outcome([*news, *step.after], [])

    def _clashes(self, step: Edit) -> list[str]:
        """Each is reported once: after that the user has seen it."""
        contested, self._contested = self._contested, []
        return contested + [
            file for file, annotation in step.before.items() if self[file] not in (annotation, step.after[file])
        ]

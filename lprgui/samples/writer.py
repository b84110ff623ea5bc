"""Saves edits to a label file that other windows may write to as well."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.samples.annotations import BLANK, Annotation, Annotations
from lprgui.samples.journal import Journal


class Edit(NamedTuple):
    before: Annotations
    after: Annotations


class SaveResult(NamedTuple):
    stored: Annotations  # what the file now says of the pictures that were saved, here or in another window
    clashes: list[str]  # the pictures that another window changed first, and whose edits were dropped
    error: InputError | None  # while there is one, some edits wait for the next save


class LabelWriter:
    """It keeps its own copy of the labels, so it can work in another thread than the one that edits them."""

    def __init__(self, journal: Journal, given: Annotations, stored: Annotations) -> None:
        """`given` are the labels that the folder carries without the file."""
        self.journal = journal
        self._given, self._stored = given, given | stored
        self._unsaved: Annotations = {}
        self._seen: dict[str, list[Annotation]] = {}  # what each unsaved edit may replace, as the user has seen it
        self._error: InputError | None = None

    def hold(self, edit: Edit) -> None:
        """Keep an edit for the next save."""
        self._unsaved |= edit.after
        for file, after in edit.after.items():
            self._seen.setdefault(file, []).extend((edit.before[file], after))

    def save(self, edit: Edit) -> SaveResult:
        self.hold(edit)
        news: Annotations = {}
        try:
            with self.journal.locked():
                news = self._read_news()
                kept = {file: new for file, new in self._unsaved.items() if self._on_disk(file) in self._seen[file]}
                self._write(kept)
        except InputError as error:
            self._error = error if self._unsaved else None
            return SaveResult(news, [], self._error)
        self._stored |= kept
        edited, self._unsaved, self._seen, self._error = self._unsaved, {}, {}, None
        clashes = [file for file in edited if file not in kept]
        return SaveResult(news | {file: self._on_disk(file) for file in edited}, clashes, None)

    def refresh(self) -> SaveResult:
        """Only take in what other windows have saved."""
        with suppress(InputError):  # the next save reports it, when it matters
            return SaveResult(self._read_news(), [], self._error)
        return SaveResult({}, [], self._error)

    def move_to(self, path: Path) -> None:
        """Write every label to another label file, and keep that one from now on."""
        if path.resolve() != self.journal.path.resolve():
            elsewhere, everything = Journal(path), self._stored | self._unsaved
            elsewhere.folder = self.journal.folder
            with elsewhere.locked():
                elsewhere.start(everything)
            self.journal, self._stored, self._unsaved, self._seen = elsewhere, everything, {}, {}

    def _write(self, changes: Annotations) -> None:
        if not self.journal.exists:  # not yet, or no longer
            changes = {file: new for file, new in (self._stored | changes).items() if new != self._given.get(file)}
        if changes:
            (self.journal.append if self.journal.exists else self.journal.start)(changes)

    def _on_disk(self, file: str) -> Annotation:
        return self._stored.get(file, BLANK)

    def _read_news(self) -> Annotations:
        news = self.journal.read_news()
        self._stored |= news
        return {file: new for file, new in news.items() if file not in self._unsaved}

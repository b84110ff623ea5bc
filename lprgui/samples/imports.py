"""Brings labels from a table or a JSON Lines file into a set."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.language import phrase, tr
from lprgui.plates.rules import MISREAD_PROVINCES
from lprgui.samples.annotations import BLANK, Annotation, Annotations, LabelledPlate
from lprgui.samples.characters import cuts_in, labels_in, locate, relabelled
from lprgui.samples.journal import is_label_file, read_journal
from lprgui.samples.jsonl import read_jsonl
from lprgui.samples.labelset import Holds, LabelSet
from lprgui.samples.table import read_label_table


class LabelImport(NamedTuple):
    changes: Annotations  # for `LabelSet.edit`
    notes: list[str]  # what was skipped, and why


def read_labels(path: Path, folder: Path, files: Sequence[str], annotations: Annotations) -> LabelImport:
    """What the file at `path` would change in a set. Raises `InputError` if it labels none of the set's `files`."""
    matcher = _FileMatcher(folder, files)
    found = (_from_json if path.suffix.lower() in (".jsonl", ".json") else _from_table)(path, matcher, annotations)
    if not found.changes:
        cause = phrase("none of its labels can be used: {first}") if found.notes else phrase("it holds no labels")
        raise InputError(path, cause, first="".join(found.notes[:1]))
    return found


def contradicted(changes: Annotations, annotations: Annotations) -> list[str]:
    """The files that would lose a label or a number."""

    def said(file: str, known: Annotation) -> set[object]:
        return {*labels_in(file, known).items(), *(plate.text for plate in known.confirmed or () if plate.text)}

    return [file for file, new in changes.items() if said(file, annotations.get(file, BLANK)) - said(file, new)]


def set_listed_in(path: Path, holds: Holds | None) -> tuple[LabelSet, list[str]]:
    """Only the pictures that a file names in its own folder, with its labels, and what was skipped. Saves nothing."""
    labels = LabelSet(path.parent, holds)
    changes, notes = read_labels(path, labels.folder, labels.files, labels.annotations)
    labels.assume(changes)
    labels.files = [file for file in labels.files if file in changes]
    return labels, notes


class _FileMatcher:
    """Matches a name as people write it: in any case, with either slash, with more or less of its path and suffix."""

    def __init__(self, folder: Path, files: Sequence[str]) -> None:
        self._files = set(files)
        self._own_name = _plain(folder.resolve().name)
        self._by_ending: dict[str, list[str]] = defaultdict(list)
        for file in files:
            parts = _plain(file).split("/")
            for start in range(len(parts)):
                self._by_ending[ending := "/".join(parts[start:])].append(file)
                self._by_ending[ending.rpartition(".")[0]].append(file)

    def find(self, name: str) -> str:
        if not name:
            raise ValueError(tr("the file's name is missing"))
        if (exact := name.replace("\\", "/").removeprefix("./")) in self._files:
            return exact
        plain = _plain(exact)
        inside = f"/{plain}".rpartition(f"/{self._own_name}/")[2].removeprefix("/")
        files = self._by_ending.get(plain) or self._by_ending.get(inside, [])
        files = [file for file in files if _plain(file) == inside] or files
        if not files:
            raise ValueError(tr("“{name}” is not in the folder").format(name=name))
        if len(files) > 1:
            cause = tr("“{name}” may be {first} or {second}, so give its whole path")
            raise ValueError(cause.format(name=name, first=files[0], second=files[1]))
        return files[0]


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name.translate(MISREAD_PROVINCES)).casefold()


def _from_json(path: Path, matcher: _FileMatcher, annotations: Annotations) -> LabelImport:
    found = LabelImport({}, [])
    ours = is_label_file(path)
    for name, new in (read_journal if ours else read_jsonl)(path).items():
        try:
            file = matcher.find(name)
        except ValueError as error:
            found.notes.append(str(error))
        else:
            found.changes[file] = new if ours else _with_plates(annotations.get(file, BLANK), new.plates or ())
    return found


def _from_table(path: Path, matcher: _FileMatcher, annotations: Annotations) -> LabelImport:
    notes = []
    characters: dict[str, tuple[int, str]] = {}
    photos: dict[str, tuple[LabelledPlate, ...]] = {}
    for line, name, value in read_label_table(path):
        try:
            if isinstance(value, ValueError):
                raise value
            written = locate(name)[0]
            file = matcher.find(written)
            sample = file + name.removeprefix(written)
            if sample != file and (
                isinstance(value, tuple) or sample not in cuts_in(file, annotations.get(file, BLANK))
            ):
                raise ValueError(tr("“{name}” is not a character that was cut here").format(name=name))
        except ValueError as error:
            notes.append(tr("line {line}: {cause}").format(line=line, cause=error))
            continue
        if isinstance(value, tuple):
            photos[file] = photos.get(file, ()) + value
        elif (first := characters.setdefault(sample, (line, value)))[1] != value:
            cause = phrase("lines {first} and {second} give {name} different labels")
            raise InputError(path, cause, first=first[0], second=line, name=name)
    changes = relabelled(annotations, ((sample, label) for sample, (_, label) in characters.items()))
    for file, plates in photos.items():
        changes[file] = _with_plates(changes.get(file) or annotations.get(file, BLANK), tuple(dict.fromkeys(plates)))
    return LabelImport(changes, notes)


def _with_plates(annotation: Annotation, plates: tuple[LabelledPlate, ...]) -> Annotation:
    """The annotation with these plates. What is known of a plate and the file leaves out, such as its cuts, stays."""
    known = list(annotation.confirmed or ())
    alone = len(known) == len(plates) == 1

    def completed(plate: LabelledPlate) -> LabelledPlate:
        same = (
            old for old in known if (old.corners == plate.corners if plate.corners else alone or old.text == plate.text)
        )
        if (old := next(same, None)) is None:
            return plate
        known.remove(old)
        said = {name: value for name, value in plate._asdict().items() if value}
        return old.retyped(plate.text)._replace(**said)

    return annotation._replace(plates=tuple(map(completed, plates)), draft=False)

"""Brings labels from a table, a JSON Lines file or another tool's files into a set."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.language import phrase, tr
from lprgui.samples.annotations import BLANK, Annotation, Annotations, LabelledPlate, with_numbers
from lprgui.samples.characters import cuts_in, labels_in, locate, relabelled
from lprgui.samples.foreign import ForeignLabels
from lprgui.samples.journal import is_label_file, read_journal
from lprgui.samples.jsonl import read_jsonl
from lprgui.samples.labelset import Holds, LabelSet
from lprgui.samples.listing import list_pictures
from lprgui.samples.matching import FileMatcher
from lprgui.samples.table import read_label_table


class LabelImport(NamedTuple):
    changes: Annotations  # for `LabelSet.edit`
    notes: list[str]  # what was skipped, and why


def read_labels(path: Path, folder: Path, files: Sequence[str], annotations: Annotations) -> LabelImport:
    """What the file or folder at `path` would change in a set. Raises `InputError` if it labels none of `files`."""
    matcher = FileMatcher(folder, files)
    own_reader = _from_json if path.suffix.lower() in (".jsonl", ".json") else _from_table
    found = _from_other_tool(path, matcher, annotations) or own_reader(path, matcher, annotations)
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
    labels.listing.problems = [problem for problem in labels.listing.problems if problem.source != str(path)]
    labels.files = [file for file in labels.files if file in changes]
    return labels, notes


def _from_other_tool(path: Path, matcher: FileMatcher, annotations: Annotations) -> LabelImport | None:
    """Nothing, if `path` is a file of some other kind. YOLO's `data.yaml` stands for its folder."""
    source = path.resolve().parent if path.suffix.lower() in (".yaml", ".yml") else path.resolve()
    folder, names = (source, list_pictures(source).others) if source.is_dir() else (source.parent, [source.name])
    if folder.is_relative_to(own := matcher.folder.resolve()):
        folder, names = own, [(folder / name).relative_to(own).as_posix() for name in names]
    foreign = ForeignLabels(folder, names, matcher)
    is_coco = foreign.unread and path.suffix.lower() == ".json"
    if not (foreign.used or is_coco or source.is_dir() or path.suffix.lower() == ".xml"):
        return None
    found = LabelImport({}, [*map(str, foreign.problems + ([] if foreign.annotations else foreign.unread))])
    repeats = foreign.repeats
    for file, new in foreign.annotations.items():
        if file not in repeats:
            old = annotations.get(file, BLANK)
            old = old._replace(cuts=new.cuts or old.cuts)
            found.changes[file] = old if new.plates is None else _with_plates(old, new.plates)
    return found


def _from_json(path: Path, matcher: FileMatcher, annotations: Annotations) -> LabelImport:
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


def _from_table(path: Path, matcher: FileMatcher, annotations: Annotations) -> LabelImport:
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
    alone, plates = len(known) == len(plates) == 1, with_numbers(plates, known)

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

"""Reads a set of characters for training or evaluation, however it is laid out."""

from collections.abc import Generator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

import numpy as np

from lprgui.errors import InputError
from lprgui.generators import finish
from lprgui.language import phrase, tr
from lprgui.samples import journal, jsonl
from lprgui.samples.annotations import BLANK
from lprgui.samples.characters import group_of, labelled_characters, sample_pictures
from lprgui.samples.labelset import LabelSet
from lprgui.samples.names import Numbering, label_from_text, labels_from_numbers, plates_from_names

_PROGRESS_EVERY = 200
_NAMES_IN_A_NOTE = 5


@dataclass
class CharacterSet:
    folder: Path
    pictures: list[np.ndarray] = field(default_factory=list)  # RGB uint8, of any size
    labels: list[str] = field(default_factory=list)
    paths: list[Path] = field(default_factory=list)  # addresses: a cut, such as `car.jpg#1.3`, is not a file
    groups: list[str] = field(default_factory=list)  # the same for all characters of one plate
    notes: list[str] = field(default_factory=list)  # for the user: how names were read, and what was skipped
    numbering: Numbering | None = None  # set if the labels came from `00.bmp`-style names

    def __len__(self) -> int:
        return len(self.labels)


def load_characters(folder: str | PathLike[str], numbering: Numbering = "last-digit") -> CharacterSet:
    """A folder of `00.bmp`-style names, a folder with a sub-folder for each label, or a set from the Label tab.

    Raises `InputError` if it holds no labelled character that can be read.
    """
    return finish(reading_characters(folder, numbering))


def reading_characters(
    folder: str | PathLike[str], numbering: Numbering = "last-digit"
) -> Generator[tuple[int, int], None, CharacterSet]:
    """`load_characters` as a job: it yields how many samples are done, out of how many."""
    found = CharacterSet(Path(folder))
    labels = LabelSet(found.folder)
    if note := assume_numbering(labels, numbering):
        found.numbering = numbering
        found.notes.append(note)
    samples = labelled_characters(labels.files, labels.annotations)
    if not samples:
        raise next(iter(labels.listing.problems), why_no_characters(labels))
    problems = list(labels.listing.problems)
    for done, (sample, picture) in enumerate(sample_pictures(labels.folder, labels.annotations, samples)):
        if not done % _PROGRESS_EVERY:
            yield done, len(samples)
        if isinstance(picture, InputError):
            problems.append(picture)
            continue
        found.pictures.append(picture)
        found.labels.append(samples[sample])
        found.paths.append(labels.folder / sample)
        found.groups.append(group_of(sample, labels.annotations))
    if not found.labels:
        raise problems[-1]
    found.notes += dict.fromkeys(tr("Skipped {problem}").format(problem=problem) for problem in problems)
    found.notes += _left_out(labels, set(found.labels))
    return found


def assume_numbering(labels: LabelSet, numbering: Numbering) -> str | None:
    """If nothing else labels the set, take its labels from `00.bmp`-style names, and give a note that says how."""
    if not labels.awaits_numbering:
        return None
    labels.assume(labels_from_numbers(labels.folder, labels.files, numbering))
    if numbering == "blocks":
        return tr("The labels come from the order of the names: ten equal blocks, from 0 to 9.")
    return tr(
        "The last digit of each name was taken as its label. "
        "If the files come in ten equal blocks instead, choose the numbering “blocks”."
    )


def some_of(names: list[str]) -> str:
    return ", ".join(names[:_NAMES_IN_A_NOTE]) + (", …" if len(names) > _NAMES_IN_A_NOTE else "")


def _left_out(labels: LabelSet, classes: set[str]) -> list[str]:
    listing = labels.listing
    filled = {file.partition("/")[0] for file in labels.files if "/" in file}
    named = {folder: label for folder in listing.folders if "/" not in folder and (label := label_from_text(folder))}
    reasons = {
        tr("Skipped, with no label ({count}): {names}"): [file for file in labels.files if labels[file] == BLANK],
        tr("Skipped, not pictures ({count}): {names}"): [
            file for file in listing.others if file.rpartition("/")[2] not in (journal.FILE_NAME, jsonl.FILE_NAME)
        ],
        tr("Labelled, but no longer in the folder ({count}): {names}"): [
            file for file, annotation in labels.annotations.items() if annotation != BLANK and not labels.has(file)
        ],
        tr("Classes with no samples ({count}): {names}"): [
            folder
            for folder, label in named.items()
            if label not in classes and not (labels.has_label_file and folder in filled)
        ],
    }
    return [note.format(count=len(names), names=some_of(names)) for note, names in reasons.items() if names]


def why_no_characters(labels: LabelSet) -> InputError:
    folders = [folder for folder in labels.listing.folders if "/" not in folder]
    if not labels.files:
        cause = phrase("the folder holds no pictures")
    elif any(each.plates for each in (labels.annotations or plates_from_names(labels.files)).values()):
        cause = phrase(
            "the set has plates but no characters, so cut the plates first: in the Label tab, or with convert --cut"
        )
    elif labels.has_label_file:
        cause = phrase("no character is labelled yet")
    elif folders:
        cause = phrase("its sub-folders ({names}) are not named by one character each, so choose one of them")
    else:
        cause = phrase(
            "nothing is labelled: name the files like 00.bmp, give each label a sub-folder, or use the Label tab"
        )
    return InputError(labels.folder, cause, names=some_of(folders))

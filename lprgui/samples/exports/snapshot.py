"""What the writers are given."""

import re
from collections.abc import Generator
from dataclasses import dataclass, field
from pathlib import Path

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.samples.annotations import Annotations, LabelledPlate
from lprgui.samples.characters import labels_in
from lprgui.samples.labelset import LabelSet

Writing = Generator[tuple[int, int], None, None]  # yields how many pictures are done, out of how many


@dataclass
class SetSnapshot:
    """A copy of a set's labels, which later edits do not reach."""

    folder: Path
    annotations: Annotations
    characters: dict[str, str]  # labels by address, with the samples that are marked as not a character
    photos: dict[str, tuple[LabelledPlate, ...]]
    notes: list[str] = field(default_factory=list)
    has_skipped: bool = False

    @classmethod
    def of(cls, labels: LabelSet) -> "SetSnapshot":
        annotations = {file: labels[file] for file in labels.files}
        characters = {
            sample: label for file in annotations for sample, label in labels_in(file, annotations[file]).items()
        }
        photos = {
            file: annotation.confirmed for file, annotation in annotations.items() if annotation.confirmed is not None
        }
        return cls(labels.folder, annotations, characters, photos)

    def skip(self, problem: InputError) -> None:
        self.has_skipped = True
        self.notes.append(tr("Skipped {problem}").format(problem=problem))


def unique_stem(number: int, name: str) -> str:
    """A file name that no other number gives, and that still tells where the picture came from."""
    return f"{number:05}_" + re.sub(r"\W", "_", Path(name).stem)[:40]

"""What the writers are given."""

import re
from collections.abc import Generator
from pathlib import Path

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.samples.characters import labels_in
from lprgui.samples.labelset import LabelSet

Writing = Generator[tuple[int, int], None, None]  # yields how many pictures are done, out of how many


class SetSnapshot:
    """A copy of a set's labels, which later edits do not reach."""

    def __init__(self, labels: LabelSet) -> None:
        self.folder = labels.folder
        self.annotations = own = {file: labels[file] for file in labels.files}
        # By address, with the samples that are marked as not a character.
        self.characters = {sample: label for file in own for sample, label in labels_in(file, own[file]).items()}
        self.photos = {file: each.confirmed for file, each in own.items() if each.confirmed is not None}
        self.notes: list[str] = []  # what was skipped while writing, and why
        self.has_skipped = False

    def skip(self, problem: InputError) -> None:
        self.has_skipped = True
        if (note := tr("Skipped {problem}").format(problem=problem)) not in self.notes[-1:]:  # a photo's cuts repeat it
            self.notes.append(note)


def unique_stem(number: int, name: str) -> str:
    """A file name that no other number gives, and that still tells where the picture came from."""
    return f"{number:05}_" + re.sub(r"\W", "_", Path(name).stem)[:40]

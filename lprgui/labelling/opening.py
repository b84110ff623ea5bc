"""Gets a set ready for work."""

from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.labelling.worklist import Worklist
from lprgui.language import phrase
from lprgui.samples.dataset import assume_numbering
from lprgui.samples.labelset import Holds, LabelSet
from lprgui.samples.names import Numbering


class Opened(NamedTuple):
    labels: LabelSet
    worklist: Worklist


def open_for_labelling(path: Path, holds: Holds | None = "guess", numbering: Numbering | None = None) -> Opened:
    """`00.bmp`-style names count as labels only if a `numbering` is given."""
    labels = LabelSet(path, holds)
    if not labels.files:
        raise InputError(labels.folder, phrase("the folder holds no pictures"))
    if numbering:
        assume_numbering(labels, numbering)
    return Opened(labels, Worklist(labels))

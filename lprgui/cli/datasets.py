"""How `train`, `evaluate` and `compare` take a sample set, and print their scores."""

from collections.abc import Container, Generator, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from lprgui.cli.commands.convert import Numbering
from lprgui.generators import finish

if TYPE_CHECKING:
    from lprgui.samples.dataset import CharacterSet
    from lprgui.training.plate_sets import PlateSet

Result = TypeVar("Result")


class Group(StrEnum):
    all = "all"
    chinese = "chinese"
    letters = "letters"
    digits = "digits"
    letters_and_digits = "letters-and-digits"


class ReportFormat(StrEnum):
    table = "table"
    json = "json"


DatasetArgument = Annotated[
    str,
    typer.Argument(
        metavar="DATASET",
        help="A folder of names like 00.bmp, a folder with a sub-folder for each label, or a set from the Label tab. "
        "Or one of lprgui's own: rendered-digits, rendered-alphabet, and either with -test added. "
        "For plates: a folder of labelled photos, or the word history.",
    ),
]
OnlyOption = Annotated[Group, typer.Option("--only", help="Use only the samples of this kind.")]
NumberingOption = Annotated[Numbering, typer.Option(help="How to read names like 00.bmp.")]


def load_dataset(dataset: str, numbering: Numbering, group: Group) -> "CharacterSet":
    """Also tells the user what was skipped. A folder comes before a rendered set of the same name."""
    from lprgui.training.sets import only, reading_set

    samples = with_progress_bar(reading_set(Path(dataset) if Path(dataset).exists() else dataset, numbering.value))
    for note in samples.notes:
        tell(note)
    return only(samples, group)


@contextmanager
def opened_plates(dataset: str) -> Iterator["PlateSet"]:
    """Afterwards, tells the user what was skipped. A folder named `history` comes before the history."""
    from lprgui.records.history import History
    from lprgui.training.plate_sets import plates_in

    if dataset == "history" and not Path(dataset).exists():
        with History() as history:
            plates = plates_in(history)
    else:
        plates = plates_in(Path(dataset))
    try:
        yield plates
    finally:
        for note in plates.notes:
            tell(note)


def with_progress_bar(job: Generator[object, None, Result]) -> Result:
    """Finish a job that yields how much is done, out of how much. Its other reports are passed over."""
    from lprgui.cli.printing import ProgressBar

    with ProgressBar() as bar:
        return finish(job, lambda report: bar.show(*report) if type(report) is tuple else None)


def print_table(rows: Sequence[Sequence[object]], shares: Container[int]) -> None:
    """The columns in `shares` are shown as percentages."""
    from rich.console import Console
    from rich.table import Column, Table

    from lprgui.cli.printing import printable

    first, *others = map(str, rows[0])
    table = Table(first, *(Column(title, justify="right") for title in others), box=None, pad_edge=False)
    for row in rows[1:]:
        cells = (f"{cell:.2%}" if column in shares and cell != "" else str(cell) for column, cell in enumerate(row))
        table.add_row(*map(printable, cells))
    Console(markup=False, emoji=False, width=1000).print(table)


def tell(note: str) -> None:
    from lprgui.cli.printing import printable

    typer.echo(printable(note), err=True)

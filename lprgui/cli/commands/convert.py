"""`lprgui convert` and `lprgui import-labels`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lprgui.errors import InputError

app = typer.Typer()

Set = Annotated[Path, typer.Argument(metavar="SET", help="A folder of pictures, or a label file.")]


class Target(StrEnum):
    NUMBERED = "numbered"
    FOLDERS = "folders"
    EASYPR = "easypr"
    CSV = "csv"
    PLATES_CSV = "plates-csv"
    JSONL = "jsonl"
    YOLO = "yolo"
    PADDLEOCR = "paddleocr"


class Numbering(StrEnum):
    LAST_DIGIT = "last-digit"
    BLOCKS = "blocks"


@app.command()
def convert(
    source: Set,
    to: Annotated[Target, typer.Option(help="The format to write.")],
    output: Annotated[Path, typer.Option(help="A new file for csv, plates-csv and jsonl; else a new folder.")],
    numbering: Annotated[Numbering, typer.Option(help="How to read names like 00.bmp.")] = Numbering.LAST_DIGIT,
    partial: Annotated[bool, typer.Option("--partial", help="Leave out what the format cannot hold.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the output file.")] = False,
) -> None:
    """Write a labelled set in another format."""
    from lprgui.samples.dataset import assume_numbering
    from lprgui.samples.exports import FORMATS, Export
    from lprgui.samples.labelset import LabelSet

    labels = LabelSet(source, "photos" if FORMATS[to].of_plates else None)
    if not FORMATS[to].of_plates and (note := assume_numbering(labels, numbering.value)):
        typer.echo(note, err=True)
    export = Export(labels, to)
    if export.shortfall and not partial:
        raise InputError(source, f"{export.shortfall} Add --partial to export the rest.")
    for _ in export.write(output, overwrite=overwrite):
        pass
    if export.shortfall:
        typer.echo(f"{export.shortfall} They were left out.", err=True)
    _finish(f"Wrote {output}", [*export.notes, *(f"Skipped {problem}" for problem in labels.listing.problems)])


@app.command()
def import_labels(
    target: Set, file: Annotated[Path, typer.Argument(help="A CSV or XLSX table, or a labels.jsonl.")]
) -> None:
    """Add the labels in a file to a set."""
    from lprgui.samples.imports import read_labels
    from lprgui.samples.labelset import LabelSet

    labels = LabelSet(target, "guess")
    changes, notes = read_labels(file, labels.folder, labels.files, labels.entries)
    outcome = labels.edit(changes)
    if labels.save_error:
        raise labels.save_error
    if outcome.clashes:
        raise InputError(target, "another program has just changed the same labels, so nothing was imported")
    _finish(f"Pictures labelled: {len(changes)}", [f"Skipped: {note}" for note in notes])


def _finish(result: str, problems: list[str]) -> None:
    for problem in problems:
        typer.echo(problem, err=True)
    typer.echo(result)
    raise typer.Exit(bool(problems))

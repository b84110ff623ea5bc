"""`lprgui convert` and `lprgui import-labels`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lprgui.errors import InputError
from lprgui.generators import finish

app = typer.Typer()


# Named here too, so that `--help` need not import the writers.
Target = StrEnum("Target", "numbered rbf-paper folders easypr csv plates-csv jsonl yolo paddleocr")


class Numbering(StrEnum):
    LAST_DIGIT = "last-digit"
    BLOCKS = "blocks"


@app.command()
def convert(
    source: Annotated[
        Path, typer.Argument(metavar="SET", help="A folder of pictures, a label file, or a list beside its pictures.")
    ],
    to: Annotated[Target, typer.Option(help="The format to write.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="A new file for csv, plates-csv and jsonl; else a new folder.")
    ],
    numbering: Annotated[Numbering, typer.Option(help="How to read names like 00.bmp.")] = Numbering.LAST_DIGIT,
    cut: Annotated[bool, typer.Option("--cut", help="Cut the labelled plates into characters first.")] = False,
    partial: Annotated[bool, typer.Option("--partial", help="Leave out what the format cannot hold.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the output file.")] = False,
) -> None:
    """Write a labelled set in another format. The set itself is not changed."""
    from lprgui.samples.dataset import assume_numbering
    from lprgui.samples.exports import FORMATS, SetExport
    from lprgui.samples.imports import set_listed_in
    from lprgui.samples.journal import is_label_file
    from lprgui.samples.labelset import Holds, LabelSet

    if cut and to == "csv":
        raise typer.BadParameter("a table names cuts, and holds no pictures of them", param_hint="--cut")
    holds: Holds | None = "photos" if cut or FORMATS[to].of_plates else None
    is_list = source.is_file() and not is_label_file(source)
    labels, skipped = set_listed_in(source, holds) if is_list else (LabelSet(source, holds), [])
    skipped += map(str, labels.listing.problems)
    if note := assume_numbering(labels, numbering.value):
        typer.echo(note, err=True)
    if cut:
        from lprgui.labelling.plates import cut_photos, uncut_photos

        cuts, problems = finish(cut_photos(labels.folder, uncut_photos(labels)))
        labels.assume(cuts)
        skipped += map(str, problems)
    for problem in skipped:
        typer.echo(f"Skipped {problem}", err=True)
    export = SetExport(labels, to)
    if export.shortfall and not partial:
        raise InputError(source, "{shortfall} Add --partial to export the rest.", shortfall=export.shortfall.cause)
    finish(export.write(output, overwrite=overwrite))
    if export.shortfall:
        typer.echo(f"{export.shortfall.cause} They were left out.", err=True)
    for note in export.snapshot.notes:
        typer.echo(note, err=True)
    typer.echo(f"Wrote {output}")
    raise typer.Exit(bool(skipped) or export.snapshot.has_skipped)


@app.command()
def import_labels(
    target: Annotated[Path, typer.Argument(metavar="SET", help="A folder of pictures, or a label file.")],
    file: Annotated[Path, typer.Argument(help="A table, a labels.jsonl, or another tool's file or folder.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the labels that differ.")] = False,
) -> None:
    """Add the labels in a file to a set."""
    from lprgui.samples.dataset import some_of
    from lprgui.samples.imports import contradicted, read_labels
    from lprgui.samples.labelset import LabelSet

    labels = LabelSet(target, "guess")
    changes, notes = read_labels(file, labels.folder, labels.files, labels.annotations)
    if not overwrite and (files := contradicted(changes, labels.annotations)):
        raise InputError(file, "it has other labels for {names}. Add --overwrite to take them.", names=some_of(files))
    _, clashes, error = labels.edit(changes)
    if error:
        raise error
    notes += [f"{name}: another program has just changed its labels" for name in clashes]
    for note in notes:
        typer.echo(f"Skipped {note}", err=True)
    typer.echo(f"Pictures labelled: {len(changes) - len(clashes)}")
    raise typer.Exit(bool(notes))

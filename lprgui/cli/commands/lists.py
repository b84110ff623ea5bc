from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lprgui.cli.options import OutputFormat, text

if TYPE_CHECKING:
    from lprgui.records.lists import PlateLists

app = typer.Typer()
lists_app = typer.Typer(help="Keep named lists of numbers, such as residents.", no_args_is_help=True)
app.add_typer(lists_app, name="lists")

Name = Annotated[str, typer.Argument(parser=text, help="The list's name.")]
Numbers = Annotated[list[str], typer.Argument(metavar="NUMBER", parser=text, help="Whole numbers, such as 京N3K579.")]


@lists_app.command()
def show(name: Annotated[str | None, typer.Argument(parser=text, help="The list's name.")] = None) -> None:
    """Print a list as CSV; with no name, every list's name and size."""
    from lprgui.cli.printing import destination
    from lprgui.records.lists import ListEntry
    from lprgui.tables import csv_line

    with _lists() as lists, destination(None, OutputFormat.csv) as stream:
        rows = [ListEntry._fields, *lists.entries(name)] if name else [("list", "size"), *lists.sizes().items()]
        stream.writelines(map(csv_line, rows))


@lists_app.command()
def add(
    name: Name, numbers: Numbers, note: Annotated[str, typer.Option(parser=text, help="Shown with a match.")] = ""
) -> None:
    """Put numbers on a list, which is made if need be."""
    from lprgui.records.lists import ListEntry

    with _lists() as lists:
        lists.add(name, [ListEntry(number, note) for number in numbers])
        _report_size(lists, name)


@lists_app.command("import")
def import_table(
    name: Name,
    file: Annotated[Path, typer.Argument(readable=False, help="A CSV file or a workbook with a column of numbers.")],
    replace: Annotated[bool, typer.Option("--replace", help="Take everything else off the list.")] = False,
) -> None:
    """Add the numbers in a table to a list. The exit status is 1 if some row had to be left out."""
    from lprgui.cli.printing import printable
    from lprgui.records.list_import import read_list

    entries, left_out = read_list(file)
    for problem in left_out:
        typer.echo(printable(f"lprgui: {file}: {problem}"), err=True)
    with _lists() as lists:
        lists.add(name, entries, replace=replace)
        _report_size(lists, name)
    raise typer.Exit(int(bool(left_out)))


@lists_app.command()
def remove(name: Name, numbers: Numbers) -> None:
    """Take numbers off a list."""
    with _lists() as lists:
        typer.echo(f"Numbers removed: {lists.remove(name, numbers):,}", err=True)


@lists_app.command()
def delete(name: Name, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False) -> None:
    """Delete a whole list."""
    with _lists() as lists:
        size = len(lists.entries(name))
        if yes or typer.confirm(f"Numbers on {name}: {size:,}. Delete the list?", abort=True, err=True):
            lists.delete(name)


@contextmanager
def _lists() -> Iterator["PlateLists"]:
    from lprgui.records.history import History

    with History() as history:
        yield history.lists


def _report_size(lists: "PlateLists", name: str) -> None:
    typer.echo(f"Numbers on {name}: {lists.sizes()[name.strip()]:,}", err=True)

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lprgui.cli.options import OutputFormat, YesOption, text

if TYPE_CHECKING:
    from lprgui.records.lists import PlateLists

app = typer.Typer()
lists_app = typer.Typer(help="Keep named lists of numbers, such as residents.", no_args_is_help=True)
app.add_typer(lists_app, name="lists")

Name = Annotated[str, typer.Argument(parser=text, help="The list's name.")]
Numbers = Annotated[list[str], typer.Argument(metavar="NUMBER", parser=text, help="Whole numbers, such as 京N3K579.")]


class ListRole(StrEnum):
    allow = "allow"
    deny = "deny"
    note = "note"


RoleOption = Annotated[
    ListRole | None,
    typer.Option(
        help="Whether the list's vehicles may enter. A new list only notes them unless told.", case_sensitive=False
    ),
]


@lists_app.command()
def show(name: Annotated[str | None, typer.Argument(parser=text, help="The list's name.")] = None) -> None:
    """Print a list as CSV; with no name, every list's name, size and role."""
    from lprgui.cli.printing import destination
    from lprgui.records.lists import ListEntry
    from lprgui.tables import csv_line

    with _lists() as lists, destination(None, OutputFormat.csv) as stream:
        roles = lists.roles()
        summary = [(each, size, roles.get(each)) for each, size in lists.sizes().items()]
        rows = [ListEntry._fields, *lists.entries(name)] if name else [("list", "size", "role"), *summary]
        stream.writelines(map(csv_line, rows))


@lists_app.command()
def add(
    name: Name,
    numbers: Numbers,
    note: Annotated[str, typer.Option(parser=text, help="Shown with a match.")] = "",
    role: RoleOption = None,
    until: Annotated[
        str | None, typer.Option(metavar="DAY", parser=text, help="The last day on the list, or `never` for none.")
    ] = None,
    unusual: Annotated[bool, typer.Option("--unusual", help="Accept a number that breaks the rules.")] = False,
) -> None:
    """Put numbers on a list, which is made if need be."""
    from lprgui.errors import InputError
    from lprgui.plates.rules import normalise, objection
    from lprgui.records.lists import ListEntry, looks_like_number
    from lprgui.records.times import parse_last_day

    for number in filter(looks_like_number, map(normalise, numbers)):
        if not unusual and (doubt := objection(number)):
            raise InputError(f"“{number}”", f"{doubt} To add it anyway, give --unusual.")
    if until is not None and not until.strip():  # such as a script's unset variable
        raise typer.BadParameter("give a day, or never", param_hint="--until")
    last_day = parse_last_day(until) if until else None
    with _lists() as lists:
        lists.add(name, [ListEntry(number, note, last_day) for number in numbers], role=role)
        _report_size(lists, name)


@lists_app.command("import")
def import_table(
    name: Name,
    file: Annotated[Path, typer.Argument(readable=False, help="A CSV file or a workbook with a column of numbers.")],
    role: RoleOption = None,
    sheet: Annotated[
        list[str] | None, typer.Option(metavar="NAME", parser=text, help="Which of a workbook's. May be repeated.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take everything else off the list, if no row has to be left out.")
    ] = False,
) -> None:
    """Add the numbers in a table to a list. The exit status is 1 if some row had to be left out."""
    from lprgui.cli.printing import printable
    from lprgui.records.list_import import add_imported, read_list

    imported = read_list(file, sheet or ())
    with _lists() as lists:
        left_out = add_imported(lists, name, imported, role, replace=replace).left_out
        for problem in left_out:
            typer.echo(printable(f"lprgui: {file}: {problem}"), err=True)
        if replace and left_out:
            typer.echo("Nobody was taken off the list. Mend those rows, and import again.", err=True)
        _report_size(lists, name)
    raise typer.Exit(int(bool(left_out)))


@lists_app.command("role")
def set_role(
    name: Name, role: Annotated[ListRole, typer.Argument(case_sensitive=False)], yes: YesOption = False
) -> None:
    """Say whether a list's vehicles may enter, may not, or are only noted."""
    from lprgui.cli.printing import printable
    from lprgui.records.lists import doubt_about_role

    with _lists() as lists:
        if (
            not yes
            and lists.roles().get(name.strip()) != role
            and (doubt := doubt_about_role(role, lists.entries(name)))
        ):
            typer.confirm(f"{printable(doubt)}. Let them in?", abort=True, err=True)
        lists.set_role(name, role)
        _report_size(lists, name)


@lists_app.command()
def remove(name: Name, numbers: Numbers) -> None:
    """Take numbers off a list."""
    with _lists() as lists:
        typer.echo(f"Numbers removed: {lists.remove(name, numbers):,}", err=True)


@lists_app.command()
def delete(name: Name, yes: YesOption = False) -> None:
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
    typer.echo(f"Numbers on {name}: {lists.sizes()[name.strip()]:,} ({lists.roles()[name.strip()]})", err=True)

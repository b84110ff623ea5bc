import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lprgui.cli.commands.copy import save_copies
from lprgui.cli.options import FormatOption, OutputFormat, YesOption, text
from lprgui.cli.outputs import OverwriteOption, check_output
from lprgui.engines import EngineSpec
from lprgui.plates.kinds import KINDS
from lprgui.plates.rules import normalise
from lprgui.records.search import ORDERS, Query
from lprgui.records.times import format_duration, parse_hours, wall_clock

if TYPE_CHECKING:
    import numpy as np

    from lprgui.records.history import History
    from lprgui.records.stays import Stay

app = typer.Typer()
history_app = typer.Typer(help="Search the stored plates and stays, export them, or delete them.", no_args_is_help=True)
app.add_typer(history_app, name="history")

PictureStyle = StrEnum("PictureStyle", "outlined blanked")

_DATES = ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d", "%Y年%m月%d日"]

Number = Annotated[
    str | None, typer.Argument(parser=text, help="Any part of a number. `?` is one character, and `*` any run of them.")
]
Near = Annotated[bool, typer.Option("--near", help="Forgive look-alikes such as 0/D and 8/B, and one other character.")]
Since = Annotated[datetime | None, typer.Option(formats=_DATES, metavar="YYYY-MM-DD", help="From this day.")]
Until = Annotated[datetime | None, typer.Option(formats=_DATES, metavar="YYYY-MM-DD", help="To this day, included.")]
Kind = Annotated[str | None, typer.Option(help=f"One of: {', '.join(KINDS)}.")]
State = Annotated[str | None, typer.Option(help="One of: read, marked, confirmed, corrected, dismissed.")]
Listed = Annotated[str | None, typer.Option("--list", metavar="NAME", help="Only numbers that are on this list.")]
Unlisted = Annotated[bool, typer.Option("--unlisted", help="Only numbers that are on no list.")]
Note = Annotated[str | None, typer.Option(parser=text, metavar="TEXT", help="Only numbers with this in a list's note.")]
AtGate = Annotated[str | None, typer.Option("--gate", parser=text, metavar="NAME", help="Only passes at this gate.")]
Hours = Annotated[
    str | None,
    typer.Option(metavar="FROM-TO", help="A time of day, such as 22:00-06:00. A night has the day on which it begins."),
]
Order = Annotated[str, typer.Option("--sort", metavar="COLUMN", help=f"One of: {', '.join(ORDERS)}.")]
Reverse = Annotated[bool, typer.Option("--reverse", help="Turn the order round.")]
Limit = Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N.")]


@history_app.command()
def search(
    number: Number = None,
    near: Near = False,
    since: Since = None,
    until: Until = None,
    kind: Kind = None,
    state: State = None,
    listed: Listed = None,
    unlisted: Unlisted = False,
    note: Note = None,
    gate: AtGate = None,
    hours: Hours = None,
    order: Order = "time",
    reverse: Reverse = False,
    limit: Limit = None,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Print the matching records, newest first."""
    from lprgui.cli.printing import Printer, destination
    from lprgui.records.report import alone

    query = _query(number, near, since, until, kind, state, listed, unlisted, note, gate, hours=hours)
    with _found(query, order, reverse) as (history, ids), destination(None, form) as stream:
        printer = Printer(form, stream, history.lists, dated=True)
        for record in history.records(ids[:limit]):
            printer.print(alone(record))
        typer.echo(f"Records found: {len(ids):,}", err=True)


@history_app.command()
def export(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="PATH", help="A .xlsx, .csv or .jsonl file, or a folder.")
    ],
    number: Number = None,
    near: Near = False,
    since: Since = None,
    until: Until = None,
    kind: Kind = None,
    state: State = None,
    listed: Listed = None,
    unlisted: Unlisted = False,
    note: Note = None,
    gate: AtGate = None,
    hours: Hours = None,
    order: Order = "time",
    reverse: Reverse = False,
    overwrite: OverwriteOption = False,
    pictures: Annotated[
        PictureStyle | None, typer.Option(help="Save each vehicle's picture in a folder, in place of a table.")
    ] = None,
) -> None:
    """Save the matching records. A workbook has each plate's picture."""
    from lprgui.cli.printing import ProgressBar
    from lprgui.records.export import export_records

    count, query = 0, _query(number, near, since, until, kind, state, listed, unlisted, note, gate, hours=hours)
    if pictures:
        with _found(query, order, reverse) as (history, ids):
            save_copies(ids.tolist(), output, EngineSpec(), history, blank=pictures == "blanked")
    check_output(output, "results", overwrite)
    with (
        _found(query, order, reverse) as (history, ids),
        ProgressBar() as bar,
        closing(export_records(history, ids, output)) as job,
    ):
        for count in job:
            bar.show(count, len(ids))
    typer.echo(f"Records saved in {output}: {count:,}", err=True)


@history_app.command()
def stays(
    number: Number = None,
    inside: Annotated[bool, typer.Option("--inside", help="Only the vehicles that are inside now.")] = False,
    overstayed: Annotated[bool, typer.Option("--overstayed", help="Only those inside for too long.")] = False,
    missed: Annotated[bool, typer.Option("--missed", help="Only stays with no entry or no exit.")] = False,
    since: Since = None,
    until: Until = None,
    limit: Limit = None,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Print each entry at a gate with its exit, the latest first."""
    from lprgui.cli.printing import destination
    from lprgui.records.history import History
    from lprgui.records.stays import STAY_COLUMNS
    from lprgui.tables import csv_line

    if missed and (inside or overstayed):
        raise typer.BadParameter("a vehicle that is inside has missed nothing yet", param_hint="--missed")
    which = "overstayed" if overstayed else "inside" if inside else "missed" if missed else "all"
    with History() as history, destination(None, form) as stream:
        history.expire()
        ids = history.stays.find(which, number or "", since, until)
        found = history.stays.get(ids[:limit])
        if form == OutputFormat.jsonl:
            escape = stream.encoding != "utf-8"
            stream.writelines(json.dumps(stay.to_json(), ensure_ascii=escape) + "\n" for stay in found)
        elif form == OutputFormat.csv:
            stream.writelines(map(csv_line, chain([STAY_COLUMNS], (stay.to_row() for stay in found))))
        else:
            heading = ("number", "entered", "left", "stayed", "status", "gates")
            stream.writelines(map(_stay_line, chain([heading], map(_stay_cells, found))))
        typer.echo(f"Stays found: {len(ids):,}", err=True)


@history_app.command()
def longest(hours: Annotated[int | None, typer.Argument(min=1, max=100_000)] = None) -> None:
    """Show or set the hours after which a vehicle has overstayed, unless a list allows it."""
    from lprgui.records.history import History

    with History() as history:
        if hours:
            history.stays.longest_hours = hours
        typer.echo(f"The longest stay, in hours: {history.stays.longest_hours:,}")


@history_app.command()
def delete(
    number: Number = None,
    since: Since = None,
    until: Until = None,
    kind: Kind = None,
    state: State = None,
    listed: Listed = None,
    unlisted: Unlisted = False,
    gate: AtGate = None,
    hours: Hours = None,
    yes: YesOption = False,
) -> None:
    """Delete the matching records for good; with no condition, the whole history. Photos and lists stay."""
    # Such as a script's unset variable, which would match everything.
    if number is not None and not any(map(str.isalnum, number)):
        raise typer.BadParameter("give some letters or digits, or leave it out", param_hint="NUMBER")
    query = _query(number, False, since, until, kind, state, listed, unlisted, None, gate, hours=hours)
    with _found(query) as (history, ids):
        if not yes:
            typer.confirm(f"Matching records: {len(ids):,}. Delete them for good?", abort=True, err=True)
        count = history.clear() if query == Query() else history.delete(ids, normalise(number or ""))
    typer.echo(f"Records deleted: {count:,}", err=True)


@history_app.command()
def keep(
    days: Annotated[int | None, typer.Argument(min=0, max=36_500, help="0 keeps records for ever.")] = None,
) -> None:
    """Show or set the days for which a record is kept after it is stored. Older ones are deleted for good."""
    from lprgui.records.history import History

    with History() as history:
        if days is not None:
            history.keep_days = days or None
        period = f"{history.keep_days} days" if history.keep_days else "ever"
        typer.echo(f"Records are kept for {period} in {history.path}. Deleted just now: {history.expire():,}")


def _stay_cells(stay: "Stay") -> tuple[str, ...]:
    times = (wall_clock(moment) if moment else "-" for moment in (stay.entered, stay.left))
    stayed = "-" if (seconds := stay.seconds_so_far) is None else format_duration(seconds)
    return stay.text, *times, stayed, stay.status, f"{stay.entry_gate or '-'} > {stay.exit_gate or '-'}"


def _stay_line(cells: tuple[str, ...]) -> str:
    from lprgui.cli.printing import padded, printable

    return printable("  ".join(map(padded, cells, (10, 19, 19, 11, 12, 0)))) + "\n"


def _query(number: str | None, *filters: Any, hours: str | None) -> Query:
    return replace(Query(number or "", *filters), hours=None if hours is None else parse_hours(hours))


@contextmanager
def _found(query: Query, order: str = "time", reverse: bool = False) -> Iterator[tuple["History", "np.ndarray"]]:
    from lprgui.records.history import History
    from lprgui.records.record import STATES

    if query.since and query.until and query.since > query.until:
        raise typer.BadParameter("this day comes before that of --since", param_hint="--until")
    with History() as history:
        for option, value, choices in (
            ("--kind", query.kind, [*KINDS]),
            ("--state", query.state, [*STATES]),
            ("--list", query.list_name, [*history.lists.sizes()]),
            ("--gate", query.gate, history.gate_names()),
            ("--sort", order, [*ORDERS]),
        ):
            if value is not None and value not in choices:
                raise typer.BadParameter(f"{value} is not one of: {', '.join(choices)}", param_hint=option)
        history.expire()
        yield history, history.search(query, order, reverse)

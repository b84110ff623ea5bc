from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lprgui.cli.options import FormatOption, OutputFormat, text
from lprgui.cli.outputs import OverwriteOption, check_output
from lprgui.plates.kinds import KINDS
from lprgui.plates.rules import normalise
from lprgui.records.search import Query

if TYPE_CHECKING:
    import numpy as np

    from lprgui.records.history import History

app = typer.Typer()
history_app = typer.Typer(help="Search the stored plates, export them, or delete them.", no_args_is_help=True)
app.add_typer(history_app, name="history")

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
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


@history_app.command()
def search(
    number: Number = None,
    near: Near = False,
    since: Since = None,
    until: Until = None,
    kind: Kind = None,
    state: State = None,
    listed: Listed = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the newest N.")] = None,
    form: FormatOption = OutputFormat.table,
) -> None:
    """Print the matching records, newest first."""
    from lprgui.cli.printing import Printer, destination
    from lprgui.records.report import alone

    query = Query(number or "", near, since, until, kind, state, listed)
    with _found(query) as (history, ids), destination(None, form) as stream:
        printer = Printer(form, stream, history.lists, dated=True)
        for record in history.records(ids[:limit]):
            printer.print(alone(record))
        typer.echo(f"Records found: {len(ids):,}", err=True)


@history_app.command()
def export(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="A .xlsx, .csv or .jsonl file.")
    ],
    number: Number = None,
    near: Near = False,
    since: Since = None,
    until: Until = None,
    kind: Kind = None,
    state: State = None,
    listed: Listed = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Save the matching records. A workbook has each plate's picture."""
    from lprgui.cli.printing import ProgressBar
    from lprgui.records.export import export_records

    check_output(output, "results", overwrite)
    count, query = 0, Query(number or "", near, since, until, kind, state, listed)
    with (
        _found(query) as (history, ids),
        ProgressBar() as bar,
        closing(export_records(history, ids, output)) as job,
    ):
        for count in job:
            bar.show(count, len(ids))
    typer.echo(f"Records saved in {output}: {count:,}", err=True)


@history_app.command()
def delete(
    number: Number = None,
    since: Since = None,
    until: Until = None,
    kind: Kind = None,
    state: State = None,
    listed: Listed = None,
    yes: Yes = False,
) -> None:
    """Delete the matching records for good; with no condition, the whole history. Photos and lists stay."""
    # Such as a script's unset variable, which would match everything.
    if number is not None and not any(map(str.isalnum, number)):
        raise typer.BadParameter("give some letters or digits, or leave it out", param_hint="NUMBER")
    with _found(query := Query(number or "", False, since, until, kind, state, listed)) as (history, ids):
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


@contextmanager
def _found(query: Query) -> Iterator[tuple["History", "np.ndarray"]]:
    from lprgui.records.history import History
    from lprgui.records.record import STATES

    if query.since and query.until and query.since > query.until:
        raise typer.BadParameter("this day comes before that of --since", param_hint="--until")
    with History() as history:
        allowed = {"--kind": [*KINDS], "--state": [*STATES], "--list": [*history.lists.sizes()]}
        for (option, choices), value in zip(allowed.items(), (query.kind, query.state, query.list_name), strict=True):
            if value is not None and value not in choices:
                raise typer.BadParameter(f"{value} is not one of: {', '.join(choices)}", param_hint=option)
        history.expire()
        yield history, history.search(query)

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from lprgui.cli import options
from lprgui.cli.options import OutputFormat
from lprgui.cli.outputs import OverwriteOption, check_output

app = typer.Typer()

_FORMAT_OF_SUFFIX = {".csv": OutputFormat.csv, ".jsonl": OutputFormat.jsonl, ".json": OutputFormat.jsonl}
_JOBS_HELP = "Cores to use: 1 is one thread in all."


@app.command(epilog="The exit status is 0, 1 if some file could not be read, or 2 for a wrong call.")
def read(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH", readable=False, help="Photos, plate crops, videos, or folders of them."),
    ],
    form: Annotated[OutputFormat | None, options.format_option(show_default="table, or by --output's suffix")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="Write the results here.")
    ] = None,
    overwrite: OverwriteOption = False,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", metavar="N", min=1, max=256, help=_JOBS_HELP, show_default="all")
    ] = None,
    engine: options.EngineOption = None,
    models: options.ModelsOption = None,
    keep: options.HistoryOption = False,
) -> None:
    """Read the plates in photos and videos.

    Folders are searched in depth. A video gives one result for each pass of a vehicle. Nothing is stored unless you
    add --history, which also lets an interrupted run go on where it stopped.

    Example: lprgui read gate/ --output plates.csv
    """
    spec = options.start_engine(engine, models)
    from lprgui.cli.printing import Printer, destination
    from lprgui.reading.batch import read_files
    from lprgui.reading.find import find_files
    from lprgui.records.history import History
    from lprgui.records.record import Result

    paths = options.expanded(paths)
    if output:
        if output.suffix.lower() in (".xlsx", ".xls"):
            advice = "give a .csv file, or use `lprgui history export` for a workbook"
            raise typer.BadParameter(advice, param_hint="--output")
        check_output(output, "results", overwrite, [*paths, *(models or ())])
    form = form or _FORMAT_OF_SUFFIX.get(output.suffix.lower() if output else "", OutputFormat.table)
    files = list(find_files(paths))
    failed = False
    with ExitStack() as stack:
        history = stack.enter_context(History()) if keep else None
        if history:
            history.expire()
        stream = stack.enter_context(destination(output, form))
        printer = stack.enter_context(Printer(form, stream, history.lists if history else None))
        for event in stack.enter_context(closing(read_files(files, spec, history, jobs))):
            if not isinstance(event, Result):
                printer.show(event, len(files))
            elif event.records or event.error or event.source.kind == "photo":
                printer.print(event)
                failed |= bool(event.error)
    if not files:
        typer.echo("lprgui: no photos or videos were found", err=True)
    raise typer.Exit(int(failed))

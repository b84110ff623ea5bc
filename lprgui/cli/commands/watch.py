import signal
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from lprgui.cli.options import EngineOption, Format, FormatOption, HistoryOption, ModelsOption, start_engine
from lprgui.errors import InputError

app = typer.Typer()

_EXPIRY_INTERVAL = 3600


@app.command(short_help="Read a folder's new photos, or a camera, as things happen.")
def watch(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FOLDER",
            envvar="LPRGUI_WATCH",
            help="A folder; or a camera, by its number or its rtsp:// address.",
        ),
    ],
    form: FormatOption = Format.table,
    existing: Annotated[bool, typer.Option("--existing", help="First read the photos that are already there.")] = False,
    engine: EngineOption = None,
    models: ModelsOption = None,
    keep: HistoryOption = False,
) -> None:
    """Read photos as they arrive in a folder, or vehicles as they pass a camera.

    Each photo is read once, when it is complete. Stop with Ctrl-C.
    """
    spec = start_engine(engine, models)
    from lprgui.cli.printing import Printer, ProgressBar, destination, printable
    from lprgui.gates.folders import watch as watch_folder
    from lprgui.reading.cameras import Camera
    from lprgui.reading.video import Outage, read_video
    from lprgui.records.history import History
    from lprgui.records.record import Result
    from lprgui.records.source import without_secrets

    try:
        watched = Path(source) if Path(source).is_dir() else Camera(source)
    except InputError:
        problem = f"{without_secrets(source)} is not a folder, a camera's number or an rtsp:// address"
        raise typer.BadParameter(problem, param_hint="FOLDER") from None
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a service is stopped as cleanly as by Ctrl-C
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        history = stack.enter_context(History()) if keep else None
        stream = stack.enter_context(destination(None, form))
        printer = Printer(form, stream, ProgressBar(0), history.lists if history else None, dated=True)
        events = (
            read_video(watched, spec, history)
            if isinstance(watched, Camera)
            else watch_folder(watched, spec, history, 0 if existing else None)
        )
        stack.callback(events.close)
        said, expiry_due = "", 0.0
        for event in events:
            status = event.message if isinstance(event, Outage) else f"Watching {watched}. Stop with Ctrl-C."
            if isinstance(event, Result) and event.under_way:
                printer.announce(event)
            elif isinstance(event, Result):
                printer.print(event)
            elif status != said:
                typer.echo(printable(said := status), err=True)
            if history and time.time() > expiry_due:
                history.expire()
                expiry_due = time.time() + _EXPIRY_INTERVAL

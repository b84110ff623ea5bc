import signal
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Annotated

import typer

from lprgui.cli.options import EngineOption, FormatOption, HistoryOption, ModelsOption, OutputFormat, start_engine
from lprgui.errors import InputError

if TYPE_CHECKING:
    from lprgui.cli.printing import Printer
    from lprgui.gates.events import SourceEvent

app = typer.Typer()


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
    form: FormatOption = OutputFormat.table,
    existing: Annotated[bool, typer.Option("--existing", help="First read the photos that are already there.")] = False,
    engine: EngineOption = None,
    models: ModelsOption = None,
    keep: HistoryOption = False,
) -> None:
    """Read photos as they arrive in a folder, or vehicles as they pass a camera.

    Each photo is read once, when it is complete. Stop with Ctrl-C.
    """
    spec = start_engine(engine, models)
    from lprgui.cli.printing import Printer, destination
    from lprgui.gates.cameras import Camera
    from lprgui.gates.folders import WatchedFolder
    from lprgui.gates.session import Session
    from lprgui.records.history import History
    from lprgui.records.source import without_secrets

    try:
        watched = WatchedFolder(Path(source), 0 if existing else None) if Path(source).is_dir() else Camera(source)
    except InputError:
        problem = f"{without_secrets(source)} is not a folder, a camera's number or an rtsp:// address"
        raise typer.BadParameter(problem, param_hint="FOLDER") from None
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a service is stopped as cleanly as by Ctrl-C
    with History() if keep else nullcontext() as history, destination(None, form) as stream:
        printer = Printer(form, stream, history.lists if history else None, dated=True)
        events: SimpleQueue[SourceEvent] = SimpleQueue()
        with closing(Session(spec, history)) as session, suppress(KeyboardInterrupt):
            session.events.subscribe(events.put)
            session.start(watched)
            if watched.source.is_camera:
                printer.remark(f"Connecting to {watched.source}…")
            while True:
                with suppress(Empty):
                    _report(events.get(timeout=0.2), printer)  # on Windows, Ctrl-C does not end a wait
                if history:
                    history.expire_if_due()
        while not events.empty():
            _report(events.get(), printer)


def _report(event: "SourceEvent", printer: "Printer") -> None:
    from lprgui.gates.events import Arrived, Departed, Failed, Outage

    match event:
        case Arrived(source, result) if source.is_camera:
            printer.announce(result)
        case Arrived(_, result) | Departed(_, result):
            printer.print(result)
        case Outage(_, error):
            printer.remark(str(error))
        case Failed(_, error):
            raise error
        case _:
            printer.remark(f"Watching {event.source}. Stop with Ctrl-C.")

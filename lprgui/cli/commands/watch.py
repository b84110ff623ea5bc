import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from lprgui.cli.options import EngineOption, FormatOption, HistoryOption, ModelsOption, OutputFormat, start_engine
from lprgui.engines import EngineSpec
from lprgui.errors import InputError

if TYPE_CHECKING:
    from lprgui.cli.printing import Printer
    from lprgui.gates.addresses import Address
    from lprgui.gates.events import GateEvent
    from lprgui.gates.session import Watchable
    from lprgui.records.history import History

app = typer.Typer()

Report = Callable[["GateEvent | InputError | None"], None]  # takes a gate's event, or how the webhook now stands


@app.command(short_help="Run the saved gates, or watch one folder or camera.")
def watch(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[SOURCE]",
            envvar="LPRGUI_WATCH",
            help="A folder; or a camera, by its number or its rtsp:// address. With none, every saved gate.",
        ),
    ] = None,
    events: Annotated[bool, typer.Option("--events", help="Print each event as a JSON line, and no results.")] = False,
    webhook: Annotated[
        str | None, typer.Option(metavar="URL", envvar="LPRGUI_WEBHOOK", help="POST each event to this address.")
    ] = None,
    form: FormatOption = OutputFormat.table,
    existing: Annotated[bool, typer.Option("--existing", help="First read the photos that are already there.")] = False,
    engine: EngineOption = None,
    models: ModelsOption = None,
    keep: HistoryOption = False,
) -> None:
    """Read vehicles as they pass a camera, and photos as they arrive in a folder.

    The saved gates always keep their passes in the history. Stop with Ctrl-C.
    """
    spec = start_engine(engine, models)
    from lprgui.cli.printing import Printer, destination
    from lprgui.gates.webhook import webhook_address
    from lprgui.records.history import History

    watched = None if source is None else _unsaved(source, existing)
    try:
        address = webhook_address(webhook) if webhook else None
    except InputError as error:
        raise typer.BadParameter(error.cause, param_hint="--webhook") from None
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a service is stopped as cleanly as by Ctrl-C
    reports: SimpleQueue[GateEvent | InputError | None] = SimpleQueue()
    with ExitStack() as outputs:
        history = outputs.enter_context(History()) if keep or not watched else None
        form = OutputFormat.jsonl if events else form
        stream = outputs.enter_context(destination(None, form))
        printer = Printer(form, stream, history.lists if history else None, dated=True)
        with ExitStack() as running, suppress(KeyboardInterrupt):
            if watched:
                _run_one(running, watched, spec, history, address, reports.put)
            elif history:
                _run_saved(running, spec, history, address, reports.put, existing)
            while True:
                with suppress(Empty):
                    _report(reports.get(timeout=0.2), printer, events)  # on Windows, Ctrl-C does not end a wait
                if history:
                    history.expire_if_due()
        while not reports.empty():
            _report(reports.get(), printer, events)


def _unsaved(source: str, existing: bool) -> "Watchable":
    from lprgui.gates.cameras import Camera
    from lprgui.gates.folders import WatchedFolder
    from lprgui.gates.setup import is_folder
    from lprgui.records.source import without_secrets

    try:
        return WatchedFolder.unsaved(Path(source), existing=existing) if is_folder(source) else Camera.unsaved(source)
    except InputError:
        problem = f"{without_secrets(source)} is not a folder, a camera's number or an rtsp:// address"
        raise typer.BadParameter(problem, param_hint="SOURCE") from None


def _run_one(
    running: ExitStack,
    watched: "Watchable",
    spec: EngineSpec,
    history: "History | None",
    address: "Address | None",
    report: Report,
) -> None:
    from lprgui.gates.session import Session
    from lprgui.gates.webhook import Webhook
    from lprgui.records.database import Database
    from lprgui.records.gates import SavedGates
    from lprgui.records.outbox import Outbox

    source = watched.gate.source
    for gate in SavedGates(history.database).all() if history else ():
        if gate.source.name == (source.name if source.is_camera else str(source.path.absolute())):
            raise InputError(source.name, "this is the gate {name}. Run it with plain `lprgui watch`", name=gate.name)
    session = Session(spec, history)
    if address:  # the history's own outbox is the saved gates'
        scratch = running.enter_context(TemporaryDirectory(prefix="lprgui-", ignore_cleanup_errors=True))
        webhook = Webhook(address, Outbox(running.enter_context(closing(Database(Path(scratch, "outbox"))))))
        webhook.problem_changed.subscribe(report)
        session.use_webhook(webhook)
    running.callback(session.close)
    session.events.subscribe(report)
    if source.is_camera:
        typer.echo(f"Connecting to {source}…", err=True)
    session.start(watched)


def _run_saved(
    running: ExitStack, spec: EngineSpec, history: "History", address: "Address | None", report: Report, existing: bool
) -> None:
    from lprgui.gates.supervisor import Supervisor

    supervisor = Supervisor(spec, history, address)
    if not (gates := supervisor.saved.all()):
        raise typer.BadParameter("name a folder or a camera, or first save a gate with `lprgui gates add`")
    supervisor.take_charge()
    for gate in gates if existing else ():
        if gate.kind == "folder":
            supervisor.saved.note_watched(gate, 0)
    supervisor.session.events.subscribe(report)
    supervisor.webhook_troubled.subscribe(report)
    running.callback(supervisor.close)
    supervisor.start()


def _report(event: "GateEvent | InputError | None", printer: "Printer", as_events: bool) -> None:
    from lprgui.gates.cameras import REFUSED
    from lprgui.gates.events import Arrived, Departed, Failed, GateEvent, Outage

    if not isinstance(event, GateEvent):
        printer.remark(f"{event}. Its events are kept, and sent again." if event else "The webhook answers again.")
        return
    for message in event.messages if as_events else ():
        printer.write(message.to_json(ascii_only=sys.stdout.encoding != "utf-8") + "\n", sys.stdout)
    match event:
        case Arrived(_, result) | Departed(_, result) if as_events and not result.error:
            pass
        case Arrived(_, result) if as_events:
            printer.remark(f"lprgui: {result.source}: {result.error}")
        case Arrived(gate, result) if gate.kind == "camera":
            if event.messages:
                printer.announce(result)
        case Arrived(_, result) | Departed(_, result):
            printer.print(result)
        case Failed(gate, error) if not gate.id:
            raise error
        case Outage(gate, error) if not gate.id and error.template == REFUSED:  # a saved gate awaits a new password
            raise error
        case Outage(gate, error) | Failed(gate, error):
            printer.remark(f"{gate}: {error}" if gate.id else str(error))
        case _:
            printer.remark(f"Watching {event.gate}. Stop with Ctrl-C.")

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command("open")
def open_window(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Photos, folders, videos, or a new gate's rtsp:// address."),
    ] = None,
) -> None:
    """Open the window. `lprgui` alone does the same."""
    from lprgui.gui.display import start_application
    from lprgui.reading.pool import use_one_thread

    use_one_thread()
    application = start_application()
    from lprgui.gui.app import run

    # Taken for a path, an address would be shown and stored with its password.
    run(application, [name if "://" in name else Path(name) for name in names or ()])

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command("open")
def open_window(
    paths: Annotated[list[Path] | None, typer.Argument(help="Photos, folders or videos.", show_default=False)] = None,
) -> None:
    """Open the window. `lprgui` alone does the same."""
    from lprgui.gui.display import start_application

    application = start_application()
    from lprgui.gui.app import run

    run(application, paths or ())

"""Starts the window as `lprgui open` does, with new settings and an empty history, and lets a script work it."""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from lprgui.gui.display import start_application
from lprgui.reading.pool import use_one_thread

if TYPE_CHECKING:
    from lprgui.gui.window import MainWindow

_PATIENCE_SECONDS = 600


def drive(
    script: Callable[["MainWindow"], None], paths: Sequence[Path] = (), settings: Mapping[str, object] = {}
) -> None:
    """Once in a process. The window closes when the script ends."""
    use_one_thread()
    application = start_application()
    from PySide6.QtCore import QSettings, QTimer

    from lprgui.gui.app import run
    from lprgui.gui.window import MainWindow

    failures: list[Exception] = []

    def perform() -> None:
        window = next(widget for widget in application.topLevelWidgets() if isinstance(widget, MainWindow))
        try:
            script(window)
        except Exception as error:  # the window would keep it for a dialog
            failures.append(error)
        window.asks_before_closing = False
        window.close()

    with TemporaryDirectory() as home:
        os.environ["LPRGUI_HISTORY"] = str(Path(home, "history.sqlite"))
        place = (QSettings.Format.IniFormat, QSettings.Scope.UserScope)
        QSettings.setPath(*place, home)
        for key, value in settings.items():
            QSettings(*place, "lprgui", "lprgui").setValue(key, value)
        QTimer.singleShot(0, perform)
        run(application, paths)
    if failures:
        raise failures[0]


def pause(ms: int) -> None:
    """Let the window work."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object], every_ms: int = 2) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the window never came to the state that the script waits for")
        pause(every_ms)

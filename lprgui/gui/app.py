"""Runs the window."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from lprgui.files import RESOURCES
from lprgui.gui import theme
from lprgui.gui.faults import FaultReporter, describe
from lprgui.gui.settings import settings
from lprgui.gui.translation import use_language
from lprgui.gui.widgets.text import show_error
from lprgui.gui.window import MainWindow
from lprgui.gui.worker import stop_threads
from lprgui.language import tr


def run(application: QApplication, sources: Sequence[Path | str] = ()) -> None:
    """Show the window, on these photos, folders, videos or a camera's address, until the user closes it."""
    prepare(application)
    FaultReporter(application).install()
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: QTimer.singleShot(0, _close_unasked))
    with TemporaryDirectory(prefix="lprgui-", ignore_cleanup_errors=True) as scratch:
        while True:
            window = _open_window(Path(scratch), sources)
            application.exec()
            stop_threads()
            if window.sources_to_reopen is None:
                return
            sources = window.sources_to_reopen
            window.deleteLater()
            application.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _close_unasked() -> None:
    """Nobody may be there to answer."""
    for window in QApplication.topLevelWidgets():
        if isinstance(window, MainWindow):
            window.asks_before_closing = False
    QApplication.closeAllWindows()


def _open_window(scratch: Path, sources: Sequence[Path | str]) -> MainWindow:
    use_language(settings.language)
    try:
        window = MainWindow(scratch, sources)
    except Exception as error:
        stop_threads()
        message, details = describe(error, tr("lprgui could not start."))
        show_error(None, message, details).exec()
        sys.exit(message)
    window.show()
    return window


def prepare(application: QApplication) -> None:
    application.setOrganizationName("lprgui")
    application.setApplicationName("lprgui")
    application.setDesktopFileName("lprgui")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "lprgui.svg")))
    theme.apply(settings.theme)
    # Python collects garbage in whichever thread is running, and a Qt object destroyed in a worker's can crash.
    gc.disable()
    collector = QTimer(application, interval=500)
    collector.timeout.connect(_collect_garbage)
    collector.start()


def _collect_garbage() -> None:
    """Collect the oldest generation that is due, as Python would have."""
    due = [
        age for age, (count, limit) in enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True)) if count > limit
    ]
    if due:
        gc.collect(due[-1])

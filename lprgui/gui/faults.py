"""An exception that nothing caught becomes a plain dialog and a log entry, and the program goes on."""

import logging
import sys
import threading
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

import platformdirs
from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QApplication, QMessageBox

from lprgui.errors import InputError
from lprgui.gui.widgets.text import show_error
from lprgui.language import tr


def log_path() -> Path:
    return platformdirs.user_log_path("lprgui", appauthor=False) / "lprgui.log"


class FaultReporter(QObject):
    _raised = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._dialog: QMessageBox | None = None
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        """Take every uncaught exception from now on, in any thread."""
        sys.excepthook = self._report
        threading.excepthook = lambda caught: self._raised.emit(caught.exc_value)

    def _report(self, _: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        self._raised.emit(error)

    @Slot(object)
    def _show(self, error: BaseException) -> None:
        message, details = describe(
            error, tr("Something went wrong inside lprgui. Your work is kept, and you can go on.")
        )
        if not self._dialog:  # a fault that repeats must not bury the window
            self._dialog = show_error(QApplication.activeWindow(), message, details)
            self._dialog.destroyed.connect(self._forget_dialog)

    @Slot()
    def _forget_dialog(self) -> None:
        self._dialog = None


def describe(error: BaseException, apology: str) -> tuple[str, str]:
    """A message and its details. Bad input speaks for itself; anything else gets the apology, and is logged."""
    if isinstance(error, InputError):
        return str(error), ""
    details = "".join(traceback.format_exception(error))
    if _log(details):
        apology += "\n\n" + tr("The details are in {path}").format(path=log_path())
    return apology, details


def _log(details: str) -> bool:
    try:
        log_path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            log_path(), maxBytes=1_000_000, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
    except OSError:
        return False
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.handle(logging.makeLogRecord({"msg": details}))
    handler.close()
    return True

"""An exception that nothing caught becomes a plain dialog and a log entry, and the program goes on."""

import logging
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
    """Its `report` is meant for `sys.excepthook`, and may be called from any thread."""

    _raised = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._dialog: QMessageBox | None = None
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(self, _: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        self._raised.emit(error)

    @Slot(object)
    def _show(self, error: BaseException) -> None:
        if isinstance(error, InputError):
            message, details = str(error), ""
        else:
            details = "".join(traceback.format_exception(error))
            message = tr("Something went wrong inside lprgui. Your work is kept, and you can go on.")
            if _log(details):
                message += "\n\n" + tr("The details are in {path}").format(path=log_path())
        if not self._dialog:  # a fault that repeats must not bury the window
            self._dialog = show_error(QApplication.activeWindow(), message, details)
            self._dialog.destroyed.connect(self._forget_dialog)

    @Slot()
    def _forget_dialog(self) -> None:
        self._dialog = None


def _log(details: str) -> bool:
    try:
        log_path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_path(), maxBytes=1_000_000, backupCount=1, encoding="utf-8")
    except OSError:
        return False
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.handle(logging.makeLogRecord({"msg": details}))
    handler.close()
    return True

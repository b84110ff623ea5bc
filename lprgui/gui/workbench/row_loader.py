"""Loads the selected row in the background."""

from PySide6.QtCore import QObject, QTimer

from lprgui.gui.events import listen
from lprgui.gui.settings import settings
from lprgui.gui.worker import Task
from lprgui.reading.row_reader import RowReader
from lprgui.reading.rows import PhotoRow
from lprgui.reading.selection import Selection
from lprgui.records.history import History

_BLANK_AFTER_MS = 120  # most photos load sooner, so the views do not flicker


class RowLoader(Task):
    def __init__(self, selection: Selection, history: History, parent: QObject) -> None:
        super().__init__(parent, succeeded=selection.take, failed=selection.show_error)
        self._history = history
        self._blank = QTimer(self, singleShot=True, interval=_BLANK_AFTER_MS)
        self._blank.timeout.connect(selection.announce)
        listen(self, selection.opened, self._load)
        listen(self, selection.picture_changed, lambda _: self._blank.stop())

    def _load(self, row: PhotoRow | None) -> None:
        if row:
            self.call(RowReader(self._history, settings.engine).load, row)
            self._blank.start()
        else:
            self.cancel()

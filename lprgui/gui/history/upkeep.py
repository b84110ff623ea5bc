"""Deletes records: those that the user chooses, and those that have expired."""

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtWidgets import QInputDialog, QProgressDialog, QWidget

from lprgui.gui.widgets.text import confirm
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.records.history import History

_HOUR_MS = 3_600_000


class Upkeep(QObject):
    deleted = Signal(object)  # how many records
    expiry_changed = Signal()

    def __init__(self, history: History, owner: QWidget) -> None:
        super().__init__(owner)
        self._history, self._owner = history, owner
        self._deleting, self._expiring = Task(self), Task(self)
        for task in (self._deleting, self._expiring):
            task.succeeded.connect(self._announce)
        self._deleting.state_changed.connect(self._show_waiting)
        self._waiting: QProgressDialog | None = None
        hourly = QTimer(self, interval=_HOUR_MS)
        hourly.timeout.connect(self._expire)
        hourly.start()
        self._expire()

    def describe_expiry(self) -> str:
        days = self._history.keep_days
        return tr("Days kept: {days:,}").format(days=days) if days else tr("Kept for ever")

    def delete(self, ids: np.ndarray) -> None:
        question = tr("Records selected: {count:,}. Delete them for good? The photos themselves stay.")
        if confirm(self._owner, question.format(count=len(ids)), tr("Delete")):
            self._deleting.call(self._history.delete, ids)

    def clear(self) -> None:
        if confirm(self._owner, tr("Delete the whole history for good? Photos and lists stay."), tr("Delete all")):
            self._deleting.call(self._history.clear)

    def choose_expiry(self) -> None:
        prompt = tr("Days to keep each record, or 0 for ever.\nOlder records are deleted for good, starting now.")
        days, accepted = QInputDialog.getInt(self._owner, tr("Expiry"), prompt, self._history.keep_days or 0, 0, 36_500)
        if accepted:
            self._history.keep_days = days or None
            self.expiry_changed.emit()
            self._expire()

    @Slot()
    def _expire(self) -> None:
        self._expiring.call(self._history.expire)

    @Slot()
    def _show_waiting(self) -> None:
        """Modal, because nothing can be stored while a large history is being rewritten."""
        if self._deleting.running and not self._waiting:
            self._waiting = QProgressDialog(tr("Deleting for good…"), "", 0, 0, self._owner)
            self._waiting.setCancelButton(None)
            self._waiting.open()
        elif self._waiting and not self._deleting.running:
            self._waiting.hide()
            self._waiting.deleteLater()
            self._waiting = None

    @Slot(object)
    def _announce(self, count: int) -> None:
        if count:
            self.deleted.emit(count)

"""Deletes records: those that the user chooses, and those that have expired."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtWidgets import QInputDialog, QWidget

from lprgui.gui.widgets.text import confirm
from lprgui.gui.write_queue import Chores
from lprgui.language import tr
from lprgui.records.history import History

_HOUR_MS = 3_600_000


class Upkeep(QObject):
    deleted = Signal(object)  # how many records
    expiry_changed = Signal()
    message = Signal(str)

    def __init__(self, history: History, owner: QWidget) -> None:
        super().__init__(owner)
        self._history, self._owner = history, owner
        self._chores = Chores(self)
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
            self._delete(partial(self._history.delete, ids))

    def clear(self) -> None:
        if confirm(self._owner, tr("Delete the whole history for good? Photos and lists stay."), tr("Delete all")):
            self._delete(self._history.clear)

    def choose_expiry(self) -> None:
        prompt = tr("Days to keep each record, or 0 for ever.\nOlder records are deleted for good, starting now.")
        days, accepted = QInputDialog.getInt(self._owner, tr("Expiry"), prompt, self._history.keep_days or 0, 0, 36_500)
        if accepted:
            self._chores.add(
                partial(setattr, self._history, "keep_days", days or None), lambda _: self.expiry_changed.emit()
            )
            self._expire()

    def _delete(self, deletion: Callable[[], int]) -> None:
        self.message.emit(tr("Deleting for good…"))
        self._chores.add(deletion, self.deleted.emit)

    @Slot()
    def _expire(self) -> None:
        self._chores.add(self._history.expire, self._announce)

    def _announce(self, count: int) -> None:
        if count:
            self.deleted.emit(count)

"""One plate list as a table that can be edited in place."""

from datetime import date
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal

from lprgui.gui import theme
from lprgui.gui.history.model import Index, Role
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.language import tr
from lprgui.plates.rules import spaced
from lprgui.records.lists import ListEntry

_UNTIL = 2


class ListEntryModel(QAbstractTableModel):
    edited = Signal(object, list)  # a ListEntry, and the texts that the user wants in its place

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[ListEntry] = []

    def show(self, entries: list[ListEntry]) -> None:
        if entries and len(entries) == len(self.entries):  # keep the user's place
            self.entries = entries
            self.dataChanged.emit(self.index(0, 0), self.index(len(entries) - 1, self.columnCount() - 1))
            return
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(ListEntry._fields)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Number"), tr("Note"), tr("Valid until"))[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        text, has_ended = _texts(entry)[index.column()], entry.until and entry.until < date.today()
        if role == Role.DisplayRole:
            return text if index.column() else spaced(text)
        if role == Role.ForegroundRole and has_ended:
            return theme.colour("warning" if index.column() == _UNTIL else "muted")
        if role == Role.ToolTipRole:
            return plain_tooltip(tr("This entry has ended.") if has_ended and index.column() == _UNTIL else entry.note)
        return text if role == Role.EditRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        entry = self.entries[index.row()]
        if value != (texts := _texts(entry))[index.column()]:
            texts[index.column()] = value
            self.edited.emit(entry, texts)
        return True


def _texts(entry: ListEntry) -> list[str]:
    return [entry.number, entry.note, str(entry.until or "")]

"""One plate list as a table that can be edited in place."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal

from lprgui.gui.history.model import Index, Role
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.language import tr
from lprgui.plates.rules import spaced
from lprgui.records.lists import ListEntry


class ListEntryModel(QAbstractTableModel):
    edited = Signal(object, object)  # an ListEntry as it is, and as the user wants it

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[ListEntry] = []

    def show(self, entries: list[ListEntry]) -> None:
        if entries and len(entries) == len(self.entries):  # keep the user's place
            self.entries = entries
            self.dataChanged.emit(self.index(0, 0), self.index(len(entries) - 1, 1))
            return
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index | None = None) -> int:
        return 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return tr("Note") if section else tr("Number")
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if role == Role.DisplayRole:
            return entry.note if index.column() else spaced(entry.number)
        if role == Role.ToolTipRole:
            return plain_tooltip(entry.note)
        return entry[index.column()] if role == Role.EditRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        entry = self.entries[index.row()]
        if value != entry[index.column()]:
            self.edited.emit(entry, entry._replace(**{ListEntry._fields[index.column()]: value}))
        return True

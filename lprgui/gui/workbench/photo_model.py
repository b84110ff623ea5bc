"""Those of the open rows that the chosen filter shows."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from lprgui.gui.events import listen
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.reading.rows import FILTERS, PhotoRow, PhotoRows, RowKey

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class PhotoModel(QAbstractTableModel):
    """A row that stops fitting the filter stays until the filter is chosen again, so nothing jumps in a review."""

    changed = Signal()

    def __init__(self, rows: PhotoRows, parent: QObject) -> None:
        super().__init__(parent)
        self.rows, self.filter = rows, "all"
        self._keys: list[RowKey] = []
        self._positions: dict[RowKey, int] = {}
        listen(self, rows.added, self._show)
        listen(self, rows.removed, lambda _: self.set_filter(self.filter))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._keys)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            row = self.row_at(index.row())
            return plain_tooltip("\n".join(filter(None, [row.source.name, row.error])))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            row = self.row_at(index.row())
            return " ".join([*row.numbers, row.title])
        return None

    def row_at(self, position: int) -> PhotoRow:
        return self.rows.by_key[self._keys[position]]

    def shown(self) -> list[PhotoRow]:
        return [self.rows.by_key[key] for key in self._keys]

    def position_of(self, key: RowKey) -> int | None:
        return self._positions.get(key)

    def set_filter(self, name: str) -> None:
        self.beginResetModel()
        self.filter, (_, accepts) = name, FILTERS[name]
        self._keys = [key for key, row in self.rows.by_key.items() if accepts(row)]
        self._positions = {key: position for position, key in enumerate(self._keys)}
        self.endResetModel()
        self.changed.emit()

    def _show(self, rows: list[PhotoRow]) -> None:
        _, accepts = FILTERS[self.filter]
        if replaced := [self._positions[row.key] for row in rows if row.key in self._positions]:
            self.dataChanged.emit(self.index(min(replaced), 0), self.index(max(replaced), 0))
        if keys := dict.fromkeys(row.key for row in rows if row.key not in self._positions and accepts(row)):
            first = len(self._keys)
            self.beginInsertRows(_ROOT, first, first + len(keys) - 1)
            self._keys += keys
            self._positions.update((key, position) for position, key in enumerate(keys, first))
            self.endInsertRows()
        self.changed.emit()

"""Every row that is open, and those of them that the chosen filter shows."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from itertools import chain
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from lprgui.gui.widgets.text import plain_tooltip
from lprgui.gui.workbench.entries import Entry, Key
from lprgui.language import phrase

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Filter(NamedTuple):
    title: str
    accepts: Callable[[Entry], bool]


FILTERS = {
    "all": Filter(phrase("All ({count:,})"), lambda entry: True),
    "marked": Filter(phrase("To review ({count:,})"), lambda entry: "marked" in entry.states),
    "listed": Filter(phrase("On or near a list ({count:,})"), lambda entry: entry.match is not None),
    "empty": Filter(phrase("No plate ({count:,})"), lambda entry: entry.has_no_plate),
    "failed": Filter(phrase("Bad files ({count:,})"), lambda entry: entry.error is not None),
}


class PhotoModel(QAbstractTableModel):
    """A row that stops fitting the filter stays until the filter is chosen again, so nothing jumps in a review."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: dict[Key, Entry] = {}
        self.counts: Counter[str] = Counter()  # for each filter, and for "files" and "waiting"
        self.filter = "all"
        self._keys: list[Key] = []
        self._rows: dict[Key, int] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._keys)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            entry = self.entry(index.row())
            return plain_tooltip("\n".join(filter(None, [entry.source, entry.error])))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            entry = self.entry(index.row())
            return " ".join([*entry.numbers, entry.title])
        return None

    def entry(self, row: int) -> Entry:
        return self.entries[self._keys[row]]

    def row_of(self, key: Key) -> int | None:
        return self._rows.get(key)

    def put(self, entries: Iterable[Entry]) -> None:
        """Add rows, or replace those with the same keys."""
        accepts = FILTERS[self.filter].accepts
        new_keys: dict[Key, None] = {}
        replaced: list[int] = []
        for entry in entries:
            key = entry.key
            if old := self.entries.get(key):
                self._count(old, -1)
            self._count(entry, 1)
            self.entries[key] = entry
            if key in self._rows:
                replaced.append(self._rows[key])
            elif accepts(entry):
                new_keys[key] = None
        if replaced:
            self.dataChanged.emit(self.index(min(replaced), 0), self.index(max(replaced), 0))
        if new_keys:
            first = len(self._keys)
            self.beginInsertRows(_ROOT, first, first + len(new_keys) - 1)
            self._keys += new_keys
            self._rows.update((key, row) for row, key in enumerate(new_keys, first))
            self.endInsertRows()
        self.changed.emit()

    def remove(self, keys: Collection[Key]) -> None:
        if removed := [self.entries.pop(key) for key in list(keys) if key in self.entries]:
            for entry in removed:
                self._count(entry, -1)
            self.set_filter(self.filter)

    def set_filter(self, name: str) -> None:
        self.beginResetModel()
        self.filter = name
        self._keys = [key for key, entry in self.entries.items() if FILTERS[name].accepts(entry)]
        self._rows = {key: row for row, key in enumerate(self._keys)}
        self.endResetModel()
        self.changed.emit()

    def next_marked(self, after: Key | None) -> Entry | None:
        """The next row with a plate to review, going round from `after` to `after` itself."""
        keys = list(self.entries)
        start = keys.index(after) + 1 if after in self.entries else 0
        onward = (self.entries[key] for key in chain(keys[start:], keys[:start]))
        return next(filter(FILTERS["marked"].accepts, onward), None)

    def _count(self, entry: Entry, change: int) -> None:
        self.counts["files"] += change * entry.is_file
        self.counts["waiting"] += change * entry.is_waiting
        for name, (_, accepts) in FILTERS.items():
            if accepts(entry):
                self.counts[name] += change

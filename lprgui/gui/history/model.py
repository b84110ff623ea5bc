"""The table of records. It holds only their ids, and fetches the few rows that are on screen."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QPixmap

from lprgui.gui import theme
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.language import phrase, tr
from lprgui.plates.kinds import KINDS
from lprgui.plates.rules import spaced
from lprgui.reading.rows import clock
from lprgui.records.access import ListMatch
from lprgui.records.history import History
from lprgui.records.record import STATES, Record
from lprgui.records.times import wall_clock

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

HEADINGS = (
    phrase("Plate"),
    phrase("Number"),
    phrase("Time"),
    phrase("State"),
    phrase("Lists"),
    phrase("Confidence"),
    phrase("Colour"),
    phrase("Kind"),
    phrase("Source"),
)
PICTURE, NUMBER, TIME, STATE, LISTS, CONFIDENCE, COLOUR, KIND, SOURCE = range(len(HEADINGS))

_ROWS_KEPT = 500
_STATE_COLOURS: dict[str, theme.Role] = {"marked": "warning", "confirmed": "good", "corrected": "good"}
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class RecordCells(NamedTuple):
    """All that one row shows."""

    record: Record
    picture: QPixmap
    texts: tuple[str, ...]
    colours: dict[int, theme.Role]
    tips: dict[int, str]


class RecordModel(QAbstractTableModel):
    typed = Signal(object, str)  # a record, and the number that the user has given it

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self.ids = np.empty(0, np.int64)
        self._history = history
        self._cells_of = lru_cache(_ROWS_KEPT)(self._fetch)

    def show(self, ids: np.ndarray) -> None:
        if np.array_equal(ids, self.ids):  # keep the user's place
            self.reload()
            return
        self.beginResetModel()
        self.ids = ids
        self._cells_of.cache_clear()
        self.endResetModel()

    def reload(self) -> None:
        """The same records, as they are now."""
        self._cells_of.cache_clear()
        if len(self.ids):
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, SOURCE))

    def cells(self, row: int) -> RecordCells | None:
        """None if the record has been deleted meanwhile."""
        return self._cells_of(int(self.ids[row]))

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return tr(HEADINGS[section]) if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FIXED | Qt.ItemFlag.ItemIsEditable if index.column() == NUMBER else _FIXED

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ANSWERED or not (cells := self.cells(index.row())):
            return None
        if role == Role.ToolTipRole:
            return plain_tooltip(cells.tips.get(index.column(), ""))
        return cells.record.text if role == Role.EditRole else cells.texts[index.column()]

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if (cells := self.cells(index.row())) and value != cells.record.text:
            self.typed.emit(cells.record, value)
        return True

    def _fetch(self, record_id: int) -> RecordCells | None:
        if not (record := next(self._history.records([record_id]), None)):
            return None
        picture = QPixmap()
        picture.loadFromData(record.picture)
        matches = self._history.lists.match(record.text)
        in_video = f" · {clock(record.passage.first_seen)}" if record.passage and record.source.kind == "video" else ""
        texts = (
            "",
            spaced(record.text),
            wall_clock(record.time),
            tr(STATES[record.state]),
            ", ".join(dict.fromkeys(map(_badge, matches))),
            f"{100 * record.plate.confidence:.1f} %",
            tr(record.plate.colour or ""),
            tr(KINDS[record.kind].title) if record.kind in KINDS else "",
            record.source.title + in_video,
        )
        colours: dict[int, theme.Role] = {
            STATE: _STATE_COLOURS.get(record.state, "muted"),
            LISTS: "accent" if matches and matches[0].exact else "warning",
            SOURCE: "muted",
        }
        tips = {LISTS: "\n".join(match.with_note() for match in matches), KIND: texts[KIND], SOURCE: record.source.name}
        if record.text != record.plate.text:
            tips[NUMBER] = tips[STATE] = tr("The engine read {number}.").format(number=spaced(record.plate.text))
        return RecordCells(record, picture, texts, colours, tips)


def _badge(match: ListMatch) -> str:
    return match.list_name if match.exact else tr("near {name}").format(name=match.list_name)


_ANSWERED = {Role.DisplayRole.value, Role.EditRole.value, Role.ToolTipRole.value, Role.AccessibleTextRole.value}

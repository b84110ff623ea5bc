"""The table of records. It holds only their ids, and fetches the few rows that are on screen."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QPixmap

from lprgui.gui import theme
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.gui.widgets.verdicts import ACCESS_TONES, match_tone
from lprgui.language import phrase, tr
from lprgui.plates.kinds import KINDS
from lprgui.plates.rules import spaced
from lprgui.reading.rows import clock
from lprgui.records.access import ACCESS, ListMatch, with_access
from lprgui.records.history import History
from lprgui.records.record import DIRECTIONS, STATES, Record
from lprgui.records.times import wall_clock

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

# Each heading, with the order that a click on it gives.
COLUMNS = {
    phrase("Plate"): "time",
    phrase("Number"): "number",
    phrase("Time"): "time",
    phrase("State"): "state",
    phrase("Lists"): "list",
    phrase("Gate"): "gate",
    phrase("Confidence"): "confidence",
    phrase("Colour"): "colour",
    phrase("Kind"): "kind",
    phrase("Source"): "source",
}
PICTURE, NUMBER, TIME, STATE, LISTS, GATE, CONFIDENCE, COLOUR, KIND, SOURCE = range(len(COLUMNS))

_ROWS_KEPT = 500
_STATE_COLOURS: dict[str, theme.Role] = {"marked": "warning", "confirmed": "good", "corrected": "good"}
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class RecordCells(NamedTuple):
    """All that one row shows."""

    record: Record
    picture: QPixmap
    texts: dict[int, str]
    colours: dict[int, theme.Role]
    tips: dict[int, str]


class RecordModel(QAbstractTableModel):
    typed = Signal(object, str)  # a record, and the number that the user has given it
    headings: tuple[str, ...] = (*COLUMNS,)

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
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.ids) - 1, len(self.headings) - 1))

    def cells(self, row: int) -> RecordCells | None:
        """None if the record has been deleted meanwhile."""
        return self._cells_of(int(self.ids[row]))

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        is_heading = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return tr(self.headings[section]) if is_heading else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FIXED | Qt.ItemFlag.ItemIsEditable if index.column() == NUMBER else _FIXED

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ANSWERED or not (cells := self.cells(index.row())):
            return None
        if role == Role.ToolTipRole:
            return plain_tooltip(cells.tips.get(index.column(), ""))
        return cells.record.text if role == Role.EditRole else cells.texts[index.column()]

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value and (cells := self.cells(index.row())):
            self.typed.emit(cells.record, value)
        return True

    def _fetch(self, key: int) -> RecordCells | None:
        if not (record := next(self._history.records([key]), None)):
            return None
        picture = QPixmap()
        picture.loadFromData(record.picture)
        verdict, crossing = self._history.lists.verdict(record), record.crossing
        badge = ", ".join(dict.fromkeys(map(_badge, verdict.matches)))
        in_video = f" · {clock(record.passage.first_seen)}" if record.passage and record.source.kind == "video" else ""
        texts = {
            PICTURE: "",
            NUMBER: spaced(record.text) or (tr("unreadable") if record.state == "marked" else ""),
            TIME: wall_clock(record.time),
            STATE: tr("typed in") if record.typed and record.text else tr(STATES[record.state]),
            LISTS: with_access(verdict.access, badge),
            GATE: _gate(record),
            CONFIDENCE: f"{100 * record.plate.confidence:.1f} %" if record.plate.text else "",
            COLOUR: tr(record.plate.colour or ""),
            KIND: tr(KINDS[record.kind].title) if record.kind in KINDS else "",
            SOURCE: record.source.title + in_video,
        }
        state = _STATE_COLOURS.get(record.state, "muted")
        colours: dict[int, theme.Role] = {
            NUMBER: "danger" if verdict.access == "denied" else "text" if record.text else "muted",
            STATE: "muted" if verdict.access == "denied" and state == "good" else state,
            LISTS: match_tone(verdict.matches[0], verdict.access) if verdict.matches else "muted",
            GATE: ACCESS_TONES.get(crossing.access, "text") if crossing else "text",
            SOURCE: "muted",
        }
        tips = {GATE: texts[GATE], KIND: texts[KIND], SOURCE: record.source.name}
        tips[LISTS] = "\n".join(match.with_note() for match in verdict.matches)
        if record.plate.text not in ("", record.text):
            tips[NUMBER] = tips[STATE] = tr("The engine read {number}.").format(number=spaced(record.plate.text))
        return RecordCells(record, picture, texts, colours, tips)


def _badge(match: ListMatch) -> str:
    wording = tr("near {name}") if not match.exact else "{name}" if match.valid else tr("ended: {name}")
    return wording.format(name=match.list_name)


def _gate(record: Record) -> str:
    """With what was decided there, which today's lists may not bear out."""
    if not (crossing := record.crossing) or not crossing.gate:
        return ""
    direction = tr(DIRECTIONS[crossing.direction]) if crossing.direction in ("in", "out") else ""
    access = tr(ACCESS[crossing.access]) if crossing.access != "unknown" else ""
    return " · ".join(filter(None, (crossing.gate, direction, access)))


_ANSWERED = {Role.DisplayRole.value, Role.EditRole.value, Role.ToolTipRole.value, Role.AccessibleTextRole.value}

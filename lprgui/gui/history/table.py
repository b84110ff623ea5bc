"""Shows the records, and stays quick with a million of them."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QObject,
    QPoint,
    QRect,
    Qt,
)
from PySide6.QtGui import QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from lprgui.gui import theme
from lprgui.gui.history.model import LISTS, NUMBER, PICTURE, Index, RecordModel
from lprgui.gui.widgets.number_field import NumberField
from lprgui.gui.widgets.status import show_status
from lprgui.language import tr
from lprgui.plates.rules import objection
from lprgui.records.record import Record

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ROW_HEIGHT = 38


class RowTable(QTableView):
    """A table whose rows are selected whole, and in which nothing takes longer as they grow in number."""

    def __init__(self, model: QAbstractTableModel, row_height: int, widths: Sequence[int]) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setModel(model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height)
        header = self.horizontalHeader()
        # With the table's selection, the header would visit every selected row each time that it is painted.
        header.setSelectionModel(QItemSelectionModel(model, header))
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for column, width in enumerate(widths):
            header.resizeSection(column, width)

    def selected_rows(self) -> np.ndarray:
        chosen = np.zeros(self.model().rowCount(), bool)
        for span in self.selectionModel().selection():  # type: ignore[attr-defined]
            chosen[span.top() : span.bottom() + 1] = True
        return np.flatnonzero(chosen)

    def keyboardSearch(self, search: str) -> None:
        """Qt would fetch every row in turn to look for the typed letter."""


class RecordTable(RowTable):
    def __init__(self, records: RecordModel, widths: Sequence[int]) -> None:
        super().__init__(records, _ROW_HEIGHT, widths)
        self.records = records
        self.setItemDelegate(_RecordDelegate(self))
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)

    def selected_ids(self) -> np.ndarray:
        return self.records.ids[self.selected_rows()]

    def current_record(self) -> Record | None:
        rows = self.selected_rows()
        cells = self.records.cells(rows[0]) if len(rows) == 1 else None
        return cells.record if cells else None

    def show_ids(self, ids: np.ndarray, *, keep_place: bool) -> None:
        """With `keep_place`, the selected record stays selected, and what the user is looking at does not move."""
        bar, before = self.verticalScrollBar(), self.records.ids
        selected = self.selected_ids()
        top = before[bar.value() : bar.value() + 1] if bar.value() or len(selected) else before[:0]
        self.records.show(ids)
        if not keep_place or self.records.ids is before:
            return
        if len(selected):
            self.select_id(selected[0])
        self.updateGeometries()
        for row in np.flatnonzero(np.isin(ids, top)):
            bar.setValue(int(row))

    def select_id(self, record_id: int | None) -> None:
        """Unlike `selectRow`, this does not add to the selection while Ctrl is held."""
        alone = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
        for row in np.flatnonzero(self.records.ids == record_id):
            self.selectionModel().setCurrentIndex(self.records.index(int(row), PICTURE), alone)

    def edit_number(self) -> None:
        self.edit(self.currentIndex().siblingAtColumn(NUMBER))

    def confirm_number(self) -> None:
        """One that is unread or breaks the rules opens for correction, as after a first Enter there."""
        if not (record := self.current_record()):
            return
        if record.text and not objection(record.text, record.plate.colour):
            self.records.typed.emit(record, record.text)
            return
        self.edit_number()
        if isinstance(field := self.indexWidget(self.currentIndex().siblingAtColumn(NUMBER)), NumberField):
            _accepts(field)


class _RecordDelegate(QStyledItemDelegate):
    """Paints from the row's `RecordCells`. The standard painter asks the model seven questions for each cell."""

    def __init__(self, table: RecordTable) -> None:
        super().__init__(table)
        self._table = table
        self._number_font = QFont(table.font())
        self._number_font.setBold(True)
        self._number_font.setPointSizeF(table.font().pointSizeF() * 1.15)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = NumberField()
        field.setParent(parent)
        field.setMinimumWidth(160)
        field.hint_changed.connect(lambda: show_status(field.hint()[0]))
        return field

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """It is called again whenever the table changes, which must not undo the typing."""
        cells = self._table.records.cells(index.row())
        if cells and isinstance(editor, NumberField) and not editor.property("is_filled"):
            editor.setProperty("is_filled", True)
            editor.show_number(cells.record.text, cells.record.plate.colour)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Only Enter decides. A click elsewhere leaves the number as it was."""
        if isinstance(editor, NumberField) and editor.property("is_entered"):
            model.setData(index, editor.number)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        is_enter = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ENTER
        if is_enter and isinstance(event, QKeyEvent) and isinstance(editor, NumberField):
            if event.isAutoRepeat() or not _accepts(editor):
                return True
            editor.setProperty("is_entered", True)
        return super().eventFilter(editor, event)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, column = option.rect, index.column()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, theme.colour("selection"))
        if not (cells := self._table.records.cells(index.row())):
            return
        inside = cell.adjusted(6, 3, -4, -3)
        if column == PICTURE:
            size = cells.picture.size().scaled(inside.size(), Qt.AspectRatioMode.KeepAspectRatio)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(
                QRect(QPoint(inside.x(), cell.y() + (cell.height() - size.height()) // 2), size), cells.picture
            )
        elif column == LISTS and cells.texts[column]:
            painter.setFont(option.font)
            _paint_badge(painter, inside, cells.texts[column], cells.colours[column])
        elif text := cells.texts[column]:
            painter.setFont(self._number_font if column == NUMBER else option.font)
            painter.setPen(theme.colour(cells.colours.get(column, "text")))
            shortened = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, inside.width())
            painter.drawText(inside, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shortened)


def _accepts(field: NumberField) -> bool:
    if not field.number and not field.typing.typed:
        show_status(tr("Type the number, with ? for what you cannot read either."))
        return False
    return field.accept_number()


def _paint_badge(painter: QPainter, room: QRect, text: str, role: theme.Role) -> None:
    """A match is filled in. A near or ended one is only outlined, so that the two differ by more than colour."""
    metrics, is_exact = painter.fontMetrics(), role != "warning"
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width() - 14)
    badge = QRect(room.x(), room.center().y() - 10, metrics.horizontalAdvance(text) + 14, 22)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.colour(role))
    painter.setBrush(theme.colour(role) if is_exact else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(badge.toRectF().translated(0.5, 0.5), 6, 6)
    painter.setPen(theme.colour("on_accent" if is_exact else role))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, text)

"""The grid of characters, or of plates."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.gui.label.parts import NameList
from lprgui.gui.widgets.number_field import typed_text


class SampleGrid(NameList):
    typed = Signal(str)
    wanted = Signal(object)  # the samples whose pictures should be fetched
    moved = Signal()  # the current sample or the selection

    def __init__(self, title: str, cell: QSize) -> None:
        super().__init__(title)
        self.cell = cell
        self.samples: list[str] = []
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setGridSize(cell)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or its coming lays all out again
        self.verticalScrollBar().valueChanged.connect(self.ask_for_pictures)
        self.selectionModel().selectionChanged.connect(self.moved)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def current(self) -> str | None:
        return self.samples[self.row] if 0 <= self.row < len(self.samples) else None

    def selected_rows(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        rows = sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})
        return rows or [self.row] * (self.row >= 0)

    def set_samples(self, samples: list[str], row: int = 0) -> None:
        self.samples = samples
        self.names.setStringList(samples)
        self.go_to(row)
        self.ask_for_pictures()
        self.moved.emit()

    def add_samples(self, samples: list[str]) -> None:
        """At the end, leaving the view and the selection as they are."""
        first, self.samples = len(self.samples), self.samples + samples
        self.names.insertRows(first, len(samples))
        for row, sample in enumerate(samples, first):
            self.names.setData(self.names.index(row), sample)
        self.ask_for_pictures()

    @property
    def is_at_start(self) -> bool:
        return self.row <= 0 and not self.verticalScrollBar().value()

    def in_sight(self) -> range:
        """The rows whose pictures and captions show whole."""
        top = self.verticalScrollBar().value()
        return self._rows_in_lines(
            -(-top // self.cell.height()), (top + self.viewport().height()) // self.cell.height()
        )

    def ask_for_pictures(self) -> None:
        """For what is in view, then the page below, then the page above."""
        rows, current = self._in_view(), [self.current] if self.current else []
        above = self.samples[max(rows.start - len(rows), 0) : rows.start]
        self.wanted.emit(current + self.samples[rows.start : rows.stop + len(rows)] + above[::-1])

    def repaint_samples(self, samples: set[str]) -> None:
        for row in self._in_view():
            if self.samples[row] in samples:
                self.update(self.names.index(row))

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = QSize((self.viewport().width() - 2) // self._across, self.cell.height())
        if size != self.gridSize():
            self.setGridSize(size)
        super().resizeEvent(event)
        self.ask_for_pictures()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if text := typed_text(event):
            self.typed.emit(text)
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.typed.emit(event.commitString())

    @property
    def _across(self) -> int:
        return max((self.viewport().width() - 2) // self.cell.width(), 1)

    def _in_view(self) -> range:
        first = self.verticalScrollBar().value() // self.cell.height()
        return self._rows_in_lines(first, first + self.viewport().height() // self.cell.height() + 2)

    def _rows_in_lines(self, first: int, stop: int) -> range:
        return range(len(self.samples))[first * self._across : stop * self._across]


class CellPainter(QStyledItemDelegate):
    def __init__(self, grid: SampleGrid) -> None:
        super().__init__(grid)
        self.grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self.grid.cell

    def paint_ground(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
        role: theme.Role | None,
    ) -> QRect:
        """Show the cell as selected, or else tint it. Gives the room inside."""
        cell = option.rect.adjusted(2, 2, -2, -2)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent"), 2) if index.row() == self.grid.row else Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("selection"))
            painter.drawRoundedRect(cell, 6, 6)
        elif role:
            tint = theme.colour(role)
            tint.setAlpha(28)
            painter.fillRect(cell, tint)
        return cell

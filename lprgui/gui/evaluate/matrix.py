"""The confusion matrix."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView

from lprgui.gui.evaluate.tables import ScoreTable, cell, tint
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.language import tr
from lprgui.learning.evaluation import Evaluation

_LARGEST_CELL = 64


class Matrix(ScoreTable):
    """A row for each true label, and a column for each answer."""

    cell_chosen = Signal(int, int)  # places in the evaluation's `classes`

    def __init__(self) -> None:
        super().__init__(tr("Confusion matrix"))
        self._shown: list[int] = []  # which classes
        self._smallest_cell = 0
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setStyleSheet("QHeaderView::section { padding: 2px; border: none }")
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
            header.setSectionsClickable(False)
            header.setMinimumSectionSize(1)
        self.verticalHeader().setMinimumWidth(24)
        self.itemSelectionChanged.connect(self._choose)

    def show_evaluation(self, evaluation: Evaluation | None, *, only_confused: bool = False) -> None:
        self.setRowCount(0)
        self.setColumnCount(0)
        if not evaluation:
            return
        self._shown, cells = evaluation.cells(only_confused)
        labels = [evaluation.classes[each] for each in self._shown]
        self.setRowCount(len(self._shown))
        self.setColumnCount(len(self._shown))
        self.setVerticalHeaderLabels(labels)
        self.setHorizontalHeaderLabels(labels)
        for row, column, count, share in cells:
            item = cell(str(count), Qt.AlignmentFlag.AlignCenter)
            item.setBackground(tint("good", 0.35 * share) if row == column else tint("danger", 0.2 + 0.4 * share**0.5))
            hint = tr("{truth} read as {answer}: {count:,}")
            item.setToolTip(plain_tooltip(hint.format(truth=labels[row], answer=labels[column], count=count)))
            self.setItem(row, column, item)
        self._smallest_cell = max(self.fontMetrics().horizontalAdvance(str(evaluation.confusion.max())) + 8, 22)
        self._fit_cells()

    def scroll_to_class(self, place: int) -> None:
        if place in self._shown:
            position = self._shown.index(place)
            self.scrollTo(self.model().index(position, position), ScoreTable.ScrollHint.PositionAtCenter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_cells()

    def _fit_cells(self) -> None:
        room, count = self.maximumViewportSize(), max(self.rowCount(), 1)
        width, height = (min((side - 12) // count, _LARGEST_CELL) for side in (room.width(), room.height()))
        self.horizontalHeader().setDefaultSectionSize(max(width, self._smallest_cell))
        self.verticalHeader().setDefaultSectionSize(max(height, self.fontMetrics().height()))

    @Slot()
    def _choose(self) -> None:
        for index in self.selectedIndexes():
            self.cell_chosen.emit(self._shown[index.row()], self._shown[index.column()])

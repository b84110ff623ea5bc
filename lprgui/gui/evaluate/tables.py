"""The table of models, and the table of one model's classes."""

from collections.abc import Sequence

import qtawesome
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from lprgui.gui import theme
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.language import tr
from lprgui.learning.evaluation import ClassScore, Evaluation
from lprgui.training.colours import model_colour
from lprgui.training.comparison import ComparedModel, Comparison
from lprgui.training.plate_comparison import PlateComparison, title_of

_LEFT, _RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


def percent(share: float) -> str:
    """Only what is perfect reads 100."""
    return f"{100 * share if share == 1 else min(100 * share, 99.9):.1f} %"


def cell(text: str, alignment: Qt.AlignmentFlag = _RIGHT) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setTextAlignment(alignment)
    return item


def tint(role: theme.Role, strength: float) -> QColor:
    colour = theme.colour(role)
    colour.setAlphaF(strength)
    return colour


def colour_of(model: ComparedModel) -> str:
    return model_colour(model.name)


class ScoreTable(QTableWidget):
    """Read-only, with one row or cell selected at a time."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)

    def list_rows(self, titles: Sequence[str], words: int) -> None:
        """Make it a list of rows, whose first columns hold `words` and the rest figures."""
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 5)
        self.setColumnCount(len(titles))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        for column, title in enumerate(titles):
            self.setHorizontalHeaderItem(column, cell(title, _LEFT if column < words else _RIGHT))
            mode = QHeaderView.ResizeMode.Stretch if column < words else QHeaderView.ResizeMode.Fixed
            header.setSectionResizeMode(column, mode)
            header.resizeSection(column, max(header.sectionSizeHint(column), 68))


class ModelTable(ScoreTable):
    def __init__(self) -> None:
        super().__init__(tr("Models"))
        self.list_rows(
            [tr("Model"), tr("Trained on"), tr("Accuracy"), tr("Class mean"), tr("Trained in"), tr("Characters/s")], 2
        )
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Interactive)

    def show_comparison(self, comparison: Comparison) -> None:
        with QSignalBlocker(self):
            self.setRowCount(len(comparison.models))
            if comparison.current and self.currentRow() != (row := comparison.models.index(comparison.current)):
                self.setCurrentCell(row, 0)
        for row, model in enumerate(comparison.models):
            name, data, *numbers = model.row()
            forms = (percent, percent, lambda seconds: tr("{seconds:,.2f} s").format(seconds=seconds), "{:,.0f}".format)
            cells = [cell(str(name), _LEFT), cell(str(data), _LEFT)]
            cells += [cell("…" if each == "" else form(each)) for form, each in zip(forms, numbers, strict=True)]
            cells[0].setIcon(qtawesome.icon("mdi6.circle-medium", color=colour_of(model), scale_factor=1.8))
            if model in comparison.best():
                cells[2].setBackground(tint("good", 0.2))
            for column, item in enumerate(cells):
                item.setToolTip(plain_tooltip(item.text()) if column < 2 else "")
                self.setItem(row, column, item)
        self.setColumnWidth(0, min(self.sizeHintForColumn(0), 260))


class EngineTable(ScoreTable):
    def __init__(self) -> None:
        super().__init__(tr("Engines"))
        self.list_rows([tr("Engine"), tr("Right"), tr("Accuracy"), tr("Wrong, unmarked"), tr("ms per photo")], 1)
        self.setColumnWidth(1, 110)

    def show_comparison(self, comparison: PlateComparison) -> None:
        self.setRowCount(len(comparison.specs))
        self.setCurrentCell(comparison.current, 0)
        scores = comparison.scored.scores if comparison.scored else None
        for row, spec in enumerate(comparison.specs):
            figures = [""] * 4
            if scores and (count := len(scores.plates)):
                right, unmarked, ms = scores.right(row), scores.wrong_unmarked(row), scores.ms_per_photo[row]
                figures = [f"{right:,}/{count:,}", percent(right / count), f"{unmarked:,}", f"{ms:.1f}"]
            for column, item in enumerate([cell(title_of(spec), _LEFT), *map(cell, figures)]):
                self.setItem(row, column, item)


class ClassTable(ScoreTable):
    """The worst class first."""

    def __init__(self) -> None:
        super().__init__(tr("Accuracy of each class"))
        self.scores: list[ClassScore] = []
        self.list_rows([tr("Class"), tr("Right"), tr("Accuracy")], 1)

    def show_evaluation(self, evaluation: Evaluation | None) -> None:
        self.scores = sorted(evaluation.per_class, key=lambda each: each.accuracy) if evaluation else []
        self.setRowCount(0)
        self.setRowCount(len(self.scores))
        for row, each in enumerate(self.scores):
            accuracy = cell(percent(each.accuracy))
            if each.mistaken_for:
                accuracy.setBackground(tint("danger", 0.1 + 0.4 * (1 - each.accuracy)))
                accuracy.setToolTip(plain_tooltip(tr("Most often read as {label}").format(label=each.mistaken_for)))
            for column, item in enumerate((cell(each.label, _LEFT), cell(f"{each.right}/{each.samples}"), accuracy)):
                self.setItem(row, column, item)

"""Labelled plates, each with its picture and what one or more engines read."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QHeaderView, QTableView

from lprgui.gui import theme
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.language import tr
from lprgui.training.plate_scores import ScoredPlate

Index = QModelIndex | QPersistentModelIndex

_PICTURE = QSize(132, 48)
_INKS: dict[int, theme.Role] = {1: "good", 0: "warning", -1: "danger"}
_ROOT = QModelIndex()


class PlateTable(QTableView):
    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.rows = _PlateRows(self)
        self.setModel(self.rows)
        self.setAccessibleName(tr("Plates"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_PICTURE.height() + 6)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    @property
    def current(self) -> ScoredPlate | None:
        return self.rows.plates[row] if (row := self.currentIndex().row()) >= 0 else None

    def show_plates(self, plates: Sequence[ScoredPlate], engines: Mapping[int, str]) -> None:
        """`engines` gives the title of each engine that is to have a column."""
        self.rows.beginResetModel()
        self.rows.plates, self.rows.engines = plates, list(engines.items())
        self.rows.endResetModel()


class _PlateRows(QAbstractTableModel):
    plates: Sequence[ScoredPlate] = ()
    engines: Sequence[tuple[int, str]] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.plates)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 2 + len(self.engines)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return [tr("Picture"), tr("Label"), *(title for _, title in self.engines)][section]
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        plate, column = self.plates[index.row()], index.column()
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tooltip(plate.file)
        if column == 0 and role == Qt.ItemDataRole.DecorationRole and plate.picture:
            fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            return QImage.fromData(plate.picture).scaled(_PICTURE, fit, smooth)
        if column == 1 and role == Qt.ItemDataRole.DisplayRole:
            return plate.label
        if column > 1:
            engine, _ = self.engines[column - 2]
            if role == Qt.ItemDataRole.DisplayRole:
                return f"{'✓' if plate.is_right(engine) else '×'} {plate.describe(engine)}"
            if role == Qt.ItemDataRole.ForegroundRole:
                return theme.colour(_INKS[plate.merit(engine)])
        return None

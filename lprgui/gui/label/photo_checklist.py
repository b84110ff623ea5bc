"""The photos of a set, each with its confirmed numbers."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, QStringListModel, Qt
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.labelling.editor import LabelEditor
from lprgui.language import tr


class PhotoChecklist(QListView):
    def __init__(self, editor: LabelEditor) -> None:
        super().__init__()
        self._rows = QStringListModel(self)
        self.setModel(self._rows)
        self.setItemDelegate(_ChecklistDelegate(self, editor))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setStyleSheet("QListView { border: none; }")
        self.setAccessibleName(tr("Photos"))

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    def set_files(self, files: list[str]) -> None:
        self._rows.setStringList(files)

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._rows.index(max(min(row, self._rows.rowCount() - 1), 0)))


class _ChecklistDelegate(QStyledItemDelegate):
    def __init__(self, parent: PhotoChecklist, editor: LabelEditor) -> None:
        super().__init__(parent)
        self._editor = editor

    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        annotation = self._editor.labels[file := index.data()]
        if annotation.confirmed is not None:
            icon, state = (
                theme.icon("check-circle", "good"),
                ", ".join(plate.text or "?" for plate in annotation.confirmed),
            )
        elif annotation.draft:
            icon, state = theme.icon("pencil-circle-outline", "warning"), tr("edited, not confirmed")
        else:
            icon, state = theme.icon("circle-outline", "disabled"), tr("not confirmed")
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.icon = icon
        option.decorationSize = QSize(18, 18)
        option.text = f"{file}\u2028{state or tr('no plate')}"

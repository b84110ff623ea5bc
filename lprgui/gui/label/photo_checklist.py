"""Shows a photo in the list with its confirmed numbers."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.labelling.editor import LabelEditor
from lprgui.language import tr


class ChecklistDelegate(QStyledItemDelegate):
    def __init__(self, parent: QListView, editor: LabelEditor) -> None:
        super().__init__(parent)
        self._editor = editor

    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        annotation = self._editor.labels[file := index.data()]
        if annotation.confirmed is not None:
            icon, state = theme.icon("check-circle", "good"), ", ".join(p.text or "?" for p in annotation.confirmed)
        elif annotation.draft:
            icon, state = theme.icon("pencil-circle-outline", "warning"), tr("edited, not confirmed")
        else:
            icon, state = theme.icon("circle-outline", "disabled"), tr("not confirmed")
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.icon, option.decorationSize, option.textElideMode = icon, QSize(18, 18), Qt.TextElideMode.ElideMiddle
        option.text = f"{file}\u2028{state or tr('no plate')}"

"""The views of a set of characters, and its classes, each with its count."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from lprgui.gui import theme
from lprgui.labelling.worklist import View, Worklist
from lprgui.language import tr
from lprgui.plates.alphabet import ALPHABET
from lprgui.samples.annotations import NOT_A_CHARACTER

_ICONS = {
    View.ALL: "view-grid-outline",
    View.UNLABELLED: "tag-off-outline",
    View.DISPUTED: "not-equal-variant",
    View.DUPLICATES: "content-copy",
}


class Filters(QTreeWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__(columnCount=2)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHeaderHidden(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, self.fontMetrics().horizontalAdvance("000,000") + 8)
        self.setStyleSheet("QTreeView { border: none; } QTreeView::item { padding: 2px 0; }")
        self.setAccessibleName(tr("Show"))
        self._items: dict[View | str, QTreeWidgetItem] = {}
        for view, icon in _ICONS.items():
            self._add(view, tr(view.value), icon, len(self._items))
        self.choose(View.ALL)
        self.currentItemChanged.connect(self.chosen)

    @property
    def view(self) -> View | str:
        """One of the views, or the label of a class."""
        return next((view for view, item in self._items.items() if item is self.currentItem()), View.ALL)

    def choose(self, view: View | str) -> None:
        self.setCurrentItem(self._items[view])

    def count(self, worklist: Worklist) -> None:
        for label in worklist.counts.keys() - self._items.keys():
            row = len(View) + sum(_rank(other) < _rank(label) for other in self._items if isinstance(other, str))
            if label == NOT_A_CHARACTER:
                self._add(label, tr("Not a character"), "close", row)
            else:
                self._add(label, label, "tag-outline", row)
        for view, item in self._items.items():
            size = worklist.size_of(view)
            if item.text(1) != (text := f"{size:,}"):
                item.setText(1, text)
                item.setHidden(not size and isinstance(view, str))

    def _add(self, view: View | str, title: str, icon: str, row: int) -> None:
        item = self._items[view] = QTreeWidgetItem([title, ""])
        item.setIcon(0, theme.icon(icon, "muted"))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.insertTopLevelItem(row, item)


def _rank(label: str) -> tuple[int, str]:
    return (ALPHABET + label).index(label), label

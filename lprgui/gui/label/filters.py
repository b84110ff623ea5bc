"""The views of a set, and any classes, each with its count."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from lprgui.gui import theme
from lprgui.language import tr
from lprgui.plates.alphabet import ALPHABET
from lprgui.samples.annotations import NOT_A_CHARACTER


class Filters(QTreeWidget):
    chosen = Signal()

    def __init__(self, icons: Mapping[Any, str]) -> None:
        """`icons` has the views, which are the members of an enumeration of titles. The first is chosen."""
        super().__init__(columnCount=2)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHeaderHidden(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, self.fontMetrics().horizontalAdvance("000,000") + 8)
        self.setStyleSheet("QTreeView { border: none; } QTreeView::item { padding: 2px 0; }")
        self.setAccessibleName(tr("Show"))
        self._items: dict[Any, QTreeWidgetItem] = {}
        for view, icon in icons.items():
            self._add(view, tr(view.value), icon, len(self._items))
        self._views = [*icons]
        self.choose(self._views[0])
        self.currentItemChanged.connect(self.chosen)

    @property
    def view(self) -> Any:
        """One of the views, or the label of a class."""
        return next((view for view, item in self._items.items() if item is self.currentItem()), self._views[0])

    def choose(self, view: Any) -> None:
        self.setCurrentItem(self._items[view])

    def count(self, size_of: Callable[[Any], int], labels: Iterable[str] = ()) -> None:
        for label in {*labels} - self._items.keys():
            row = len(self._views) + sum(_rank(other) < _rank(label) for other in self._items if isinstance(other, str))
            if label == NOT_A_CHARACTER:
                self._add(label, tr("Not a character"), "close", row)
            else:
                self._add(label, label, "tag-outline", row)
        for view, item in self._items.items():
            size = size_of(view)
            if item.text(1) != (text := f"{size:,}"):
                item.setText(1, text)
                item.setHidden(not size and isinstance(view, str))

    def _add(self, view: Any, title: str, icon: str, row: int) -> None:
        item = self._items[view] = QTreeWidgetItem([title, ""])
        item.setIcon(0, theme.icon(icon, "muted"))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.insertTopLevelItem(row, item)


def _rank(label: str) -> tuple[int, str]:
    return (ALPHABET + label).index(label), label

"""The list of open photos, with its filter."""

from PySide6.QtCore import QModelIndex, Qt, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.layouts import make_column
from lprgui.gui.widgets.panels import EmptyState
from lprgui.gui.widgets.text import Text
from lprgui.gui.workbench.photo_delegate import ROW_HEIGHT, PhotoDelegate
from lprgui.gui.workbench.photo_model import PhotoModel
from lprgui.gui.workbench.thumbnails import Thumbnails
from lprgui.language import tr
from lprgui.reading.rows import FILTERS, SAMPLE, PhotoRow, RowKey
from lprgui.records.history import History


class PhotoList(QWidget):
    chosen = Signal(object)  # the PhotoRow that is now selected, or None

    def __init__(self, model: PhotoModel, history: History) -> None:
        super().__init__()
        self.model, self.rows = model, model.rows
        self.thumbnails = Thumbnails(history, self)
        self._key: RowKey | None = None
        self.filters = make_combo(tr("Show"))
        self.filters.addItems(list(FILTERS))
        self.filters.activated.connect(self._apply_filter)
        self._hint = Text(tr("No photo fits this choice. Choose All above to see the rest."), "muted", wrap=True)
        # A QListView would visit every row whenever one is added.
        self.view = QTableView(showGrid=False)
        self.view.setTabKeyNavigation(False)
        self.view.setAccessibleName(tr("Photos"))
        self.view.setStyleSheet("QTableView { border: none; selection-background-color: transparent; }")
        self.view.setModel(model)
        self.view.setItemDelegate(PhotoDelegate(self.thumbnails, self))
        self.view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.horizontalHeader().hide()
        self.view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.view.verticalHeader().hide()
        self.view.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.view.selectionModel().currentChanged.connect(self._choose)
        self.setFocusProxy(self.view)
        self._invitation = EmptyState(
            "tray-arrow-down", "", tr("Drop photos, folders or videos anywhere in the window.")
        )
        self._invitation.setProperty("role", "drop")
        make_column(self.filters, self._hint, self.view, self._invitation, on=self)
        self.thumbnails.arrived.connect(self._repaint)
        model.changed.connect(self._show_counts)
        model.modelReset.connect(self._keep_selection)
        self._show_counts()

    @property
    def current(self) -> PhotoRow | None:
        return None if self._key is None else self.rows.by_key.get(self._key)

    def menu_actions(self) -> list[QAction]:
        return [
            make_action(self, tr("Previous photo"), lambda: self.step(-1), icon="chevron-up", shortcut="PgUp"),
            make_action(self, tr("Next photo"), lambda: self.step(1), icon="chevron-down", shortcut="PgDown"),
        ]

    def select(self, key: RowKey) -> None:
        """Select a row, and drop a filter that hides it."""
        if self.model.position_of(key) is None:
            self._key = key
            self.model.set_filter("all")
            self.chosen.emit(self.current)
        self.view.setCurrentIndex(self.model.index(self.model.position_of(key) or 0, 0))

    def append(self, rows: list[PhotoRow]) -> None:
        """Add rows, and keep the newest in view unless the user has scrolled away from the end."""
        bar = self.view.verticalScrollBar()
        was_at_end = bar.value() == bar.maximum()
        self.rows.put(rows)
        if was_at_end:
            self.view.scrollToBottom()

    @Slot(int)
    def step(self, count: int) -> None:
        if (index := self.model.index(self.view.currentIndex().row() + count, 0)).isValid():
            self.view.setCurrentIndex(index)

    @Slot(int)
    def _apply_filter(self, position: int) -> None:
        self.model.set_filter(list(FILTERS)[position])

    @Slot(QModelIndex)
    def _choose(self, index: QModelIndex) -> None:
        key = self.model.row_at(index.row()).key if index.isValid() else None
        if key != self._key:
            self._key = key
            self.chosen.emit(self.current)

    @Slot()
    def _keep_selection(self) -> None:
        index = self.model.index((self._key and self.model.position_of(self._key)) or 0, 0)
        self.view.setCurrentIndex(index)
        self._choose(index)

    @Slot()
    def _show_counts(self) -> None:
        for position, (name, (title, _)) in enumerate(FILTERS.items()):
            self.filters.setItemText(position, tr(title).format(count=self.rows.counts[name]))
        self.filters.setCurrentIndex(list(FILTERS).index(self.model.filter))
        self._hint.setVisible(bool(self.rows.by_key) and not self.model.rowCount())
        self._invitation.setVisible(self.rows.by_key.keys() == {SAMPLE.key})

    @Slot()
    def _repaint(self) -> None:
        self.view.viewport().update()

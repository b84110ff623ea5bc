"""Finds stored plates, corrects them, and hands them on."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QGuiApplication, QShowEvent
from PySide6.QtWidgets import QInputDialog, QTabWidget, QWidget

from lprgui.gui.events import listen, when_done
from lprgui.gui.exporting import RecordExports
from lprgui.gui.history.lists_panel import ListsPanel
from lprgui.gui.history.model import COLUMNS, GATE, PICTURE, TIME, RecordModel
from lprgui.gui.history.preview import RecordPreview
from lprgui.gui.history.search_bar import SearchBar
from lprgui.gui.history.stays_panel import StaysPanel
from lprgui.gui.history.table import RecordTable
from lprgui.gui.widgets.actions import action_button, make_action, make_menu, separator
from lprgui.gui.widgets.hour_chart import HourChart
from lprgui.gui.widgets.layouts import as_widget, make_column, make_row, make_stack
from lprgui.gui.widgets.list_dialog import ListDialog
from lprgui.gui.widgets.panels import Card, EmptyState, make_splitter
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.teach_action import make_teach_action
from lprgui.gui.widgets.text import Text, confirm
from lprgui.gui.widgets.vehicle_dialog import ask_vehicle
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.plates.rules import spaced
from lprgui.records.record import STATES, Record
from lprgui.records.search import Query
from lprgui.records.store import RecordStore

_NEWS_MS = 2000
_WIDTHS = (112, 118, 140, 80, 136, 170, 84, 56, 132)


class HistoryTab(QWidget):
    open_requested = Signal(object)  # a Record
    label_requested = Signal(object)  # a list of them

    def __init__(self, store: RecordStore) -> None:
        super().__init__()
        self._store = store
        self._history = history = store.history
        self._newest_id: int | None = None
        self._asked = self._shown = (Query(), "time", False)
        self._searching = Task(self, succeeded=self._show)
        self.chart = HourChart()
        self._counting = Task(self, succeeded=self.chart.show_counts)
        self._fetching = Task(self, succeeded=self.label_requested)
        self.exports = RecordExports(self, history, self._exported, lambda: self._exported().tolist())
        listen(self, store.changed, self._follow_records)
        listen(self, history.lists.changed, lambda _: self.refresh())

        self.search = SearchBar()
        self.search.changed.connect(self.refresh)
        self.chart.hour_clicked.connect(self.search.choose_hour)
        self.model = RecordModel(history, self)
        self.table = RecordTable(self.model, _WIDTHS)
        self.table.setAccessibleName(tr("Records"))
        header = self.table.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(TIME, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(self.refresh)
        self.stays = StaysPanel(store)
        self.stays.shown.connect(self._update)
        for table in (self.table, self.stays.table):
            table.records.typed.connect(store.review)
            table.activated.connect(self._open)
            table.selectionModel().selectionChanged.connect(self._update)
        self.search.number.returnPressed.connect(self._go_to_results)
        self.lists = ListsPanel(history.lists)
        self._make_actions()
        self._on_one = [self.confirm_action, self.correct_action, self.dismiss_action, self.list_action]
        self._on_one.append(self.open_action)
        self.stays.table.addActions([*self._on_one, self.copy_action])
        self.preview = RecordPreview(history, self._on_one)
        self._lay_out()
        self._update()

        news = QTimer(self, interval=_NEWS_MS)
        news.timeout.connect(self._look_for_news)
        news.start()

    def menu_actions(self) -> list[QAction]:
        lists = make_menu(self, tr("Lists"), self.lists.menu_actions())
        stays = make_menu(self, tr("Stays"), self.stays.menu_actions())
        groups = (
            [self.find_action, self.reset_action],
            [self.undo_action, self.redo_action],
            self.table.actions(),
            [self.type_action, *self.exports.actions],
            [lists.menuAction(), stays.menuAction(), self.teach_action, self.expiry_action, self.clear_action],
        )
        return [action for group in groups for action in (separator(self), *group)][1:]

    @Slot()
    def refresh(self) -> None:
        self._newest_id = self._history.newest_id()
        self.search.offer(self._history.lists.sizes(), gates := self._history.gate_names())
        self.table.setColumnHidden(GATE, not gates)
        self.pages.tabBar().setVisible(bool(gates))
        self.type_action.setVisible(bool(gates))
        self._type_button.setVisible(bool(gates))
        if self.pages.currentWidget() is self.stays:
            self.stays.refresh()
            return
        header = self.table.horizontalHeader()
        order = list(COLUMNS.values())[max(header.sortIndicatorSection(), PICTURE)]
        is_rising = header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
        self._asked = (self.search.query(), order, is_rising == (order == "time"))
        self._counting.cancel()
        self._searching.call(self._history.search, *self._asked)

    @property
    def _table(self) -> RecordTable:
        """The one in view."""
        return self.stays.table if self.pages.currentWidget() is self.stays else self.table

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.lists.reload()
            self.refresh()
            self._find()

    def _make_actions(self) -> None:
        def on_table(text: str, slot: Callable[[], object], icon: str, shortcut: str = "") -> QAction:
            action = make_action(self.table, text, slot, icon=icon, shortcut=shortcut)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            return action

        self.open_action = on_table(tr("Show in the Workbench"), self._open, "image-outline")
        self.correct_action = on_table(tr("Correct the number"), self._correct, "pencil-outline", "F2")
        self.confirm_action = on_table(tr("Confirm the number"), self._confirm, "check", "Ctrl+Return")
        self.dismiss_action = on_table(tr("Not a plate"), self._dismiss, "cancel")
        self.list_action = on_table(tr("Add to a list…"), self._add_to_list, "playlist-plus", "Ctrl+B")
        self.copy_action = on_table(tr("Copy the number"), self._copy, "content-copy", "Ctrl+C")
        self.label_action = on_table(tr("Send to the Label tab"), self._label, "tag-outline", "Ctrl+L")
        self.delete_action = on_table(tr("Delete…"), self._delete, "delete-outline", "Del")
        self.find_action = make_action(self, tr("Find"), self._find, icon="magnify", shortcut="Ctrl+F")
        self.type_action = make_action(
            self, tr("Type in a vehicle…"), lambda: ask_vehicle(self, self._store), icon="car-select", shortcut="Ins"
        )
        self.reset_action = make_action(self, tr("Show all records"), self.search.clear, icon="filter-off-outline")
        undo, redo = (lambda: self._point_at(self._store.undo())), (lambda: self._point_at(self._store.redo()))
        self.undo_action = make_action(self, tr("Undo"), undo, icon="undo", shortcut="Ctrl+Z")
        self.redo_action = make_action(self, tr("Redo"), redo, icon="redo", shortcut="Ctrl+Y; Ctrl+Shift+Z")
        self.teach_action = make_teach_action(self, lambda: self._history)
        self.expiry_action = make_action(self, tr("Set the expiry…"), self._choose_expiry, icon="timer-sand")
        self.clear_action = make_action(self, tr("Delete the whole history…"), self._clear)

    def _lay_out(self) -> None:
        hint = tr("Open photos or a video in the Workbench. Every plate that is read is kept here, on this computer.")
        self._unused = EmptyState("history", tr("Nothing has been read yet"), hint)
        hint = tr("Try fewer characters, near matches or a longer time.")
        self._no_match = EmptyState("magnify", tr("No record matches"), hint, [self.reset_action])
        self._views = make_stack(self.table, self._unused, self._no_match)

        self.count = Text(role="muted")
        export = make_menu(self, tr("Export"), self.exports.actions)
        export.setIcon(self.exports.actions[0].icon())
        buttons = map(action_button, (self.teach_action, self.expiry_action, self.delete_action, export.menuAction()))
        self.pages = QTabWidget()
        page = make_column(self.search, self.chart, (self._views, 1), make_row((self.count, 1), *buttons))
        self.pages.addTab(as_widget(page), tr("Records"))
        self.pages.addTab(self.stays, tr("Stays"))
        self.pages.setStyleSheet("QTabWidget::pane { top: 6px; margin-bottom: 6px; }")
        self._type_button = action_button(self.type_action)
        self.pages.setCornerWidget(self._type_button)
        self.pages.currentChanged.connect(self.refresh)
        records = Card(self.pages)
        side = make_splitter(
            "history-side", Qt.Orientation.Vertical, {self.preview: 330, self.lists: 370}, stretching=self.lists
        )
        sizes: dict[QWidget, int] = {records: 990, side: 350}
        make_column(make_splitter("history", Qt.Orientation.Horizontal, sizes, stretching=records), on=self)

    @Slot(object)
    def _show(self, ids: np.ndarray) -> None:
        self.table.show_ids(ids, keep_place=self._asked == self._shown)
        self._shown = query, *_ = self._asked
        self._counting.call(self._history.by_hour, query)
        self.chart.setVisible(bool(len(ids)))
        nothing = self._unused if self._newest_id is None or query == Query() else self._no_match
        self._views.setCurrentWidget(self.table if len(ids) else nothing)
        self._update()

    @Slot()
    def _update(self) -> None:
        found, selected = len(self.model.ids), len(self.table.selected_rows())
        count = tr("Records: {found:,}, of which {selected:,} selected") if selected > 1 else tr("Records: {found:,}")
        self.count.setText(count.format(found=found, selected=selected))
        days = self._history.keep_days
        self.expiry_action.setIconText(tr("Days kept: {days:,}").format(days=days) if days else tr("Kept for ever"))
        self.preview.show_record(record := self._current())
        enabled = [
            (record is not None, [*self._on_one, self.copy_action]),
            (selected > 0 and self._table is self.table, [self.label_action, self.delete_action]),
            (found > 0 and self._table is self.table, self.exports.actions),
            (self._store.can_undo, [self.undo_action]),
            (self._store.can_redo, [self.redo_action]),
        ]
        for allowed, actions in enabled:
            for action in actions:
                action.setEnabled(allowed)

    @Slot()
    def _look_for_news(self) -> None:
        """New records appear by themselves, unless that would undo what the user is doing."""
        engaged = self._table.state() != self._table.State.NoState or len(self._table.selected_rows()) > 1
        if self.isVisible() and not engaged and self._history.newest_id() != self._newest_id:
            self.refresh()

    def _follow_records(self, ids: Sequence[int]) -> None:
        """A reviewed record keeps its row, even if the search would no longer find it."""
        if not self.isVisible():
            return
        self._table.records.reload()
        self._update()
        if len(ids) > 1 or self._table is not self.table or not list(self._history.records(ids)):
            self.refresh()

    def _point_at(self, record: Record | None) -> None:
        """Show what an undo has changed, which may have been decided in the Workbench."""
        if record:
            self.table.select_id(record.id)
            show_status(f"{spaced(record.text or record.plate.text)}: {tr(STATES[record.state])}")
        self._update()

    def _current(self) -> Record | None:
        return self._table.current_record()

    def _find(self) -> None:
        (self.search if self._table is self.table else self.stays).number.begin()

    def _exported(self) -> np.ndarray:
        """Several selected records, or else all that were found. One is selected merely by looking at it."""
        selected = self.table.selected_ids()
        return selected if len(selected) > 1 else self.model.ids

    @Slot()
    def _go_to_results(self) -> None:
        self.table.setFocus()
        self.table.selectRow(0)

    @Slot()
    def _open(self) -> None:
        if record := self._current():
            self.open_requested.emit(record)

    def _copy(self) -> None:
        if record := self._current():
            QGuiApplication.clipboard().setText(record.text)

    def _confirm(self) -> None:
        self._table.confirm_number()

    def _correct(self) -> None:
        self._table.edit_number()

    def _add_to_list(self) -> None:
        if record := self._current():
            ListDialog(self, self._history.lists, record.text).open()

    def _dismiss(self) -> None:
        if record := self._current():
            self._store.review(record, "")

    def _label(self) -> None:
        records = self._history.records(self.table.selected_ids())
        self._fetching.call(list, (record for record in records if not record.typed))

    def _delete(self) -> None:
        ids = self.table.selected_ids()
        question = tr("Records selected: {count:,}. Delete them for good? The photos themselves stay.")
        if confirm(self, question.format(count=len(ids)), tr("Delete")):
            self._follow_deletion(self._store.delete(ids))

    def _clear(self) -> None:
        if confirm(self, tr("Delete the whole history for good? Photos and lists stay."), tr("Delete all")):
            self._follow_deletion(self._store.clear())

    def _choose_expiry(self) -> None:
        prompt = tr("Days to keep each record, or 0 for ever.\nOlder records are deleted for good, starting now.")
        days, accepted = QInputDialog.getInt(self, tr("Expiry"), prompt, self._history.keep_days or 0, 0, 36_500)
        if accepted:
            self._follow_deletion(self._store.keep_for(days or None))

    def _follow_deletion(self, deletion: Future[int]) -> None:
        def report(count: int) -> None:
            show_status(tr("Records deleted: {count:,}").format(count=count))
            self._update()

        show_status(tr("Deleting for good…"))
        when_done(self, deletion, report)

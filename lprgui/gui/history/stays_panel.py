"""Who is inside, who has been, and which entries and exits were missed."""

from datetime import datetime
from itertools import chain
from pathlib import Path

import numpy as np
from PySide6.QtCore import QTimer, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QInputDialog, QWidget

from lprgui import write_queue
from lprgui.gui import theme
from lprgui.gui.events import listen, when_done
from lprgui.gui.history.model import LISTS, NUMBER, PICTURE, RecordCells, RecordModel
from lprgui.gui.history.search_bar import number_search
from lprgui.gui.history.table import RecordTable
from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.banner import Banner
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.layouts import make_column, make_row, make_stack
from lprgui.gui.widgets.panels import EmptyState
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text
from lprgui.gui.widgets.vehicle_dialog import VehicleDialog
from lprgui.gui.worker import Task
from lprgui.language import phrase, tr
from lprgui.plates.rules import spaced
from lprgui.records.stays import STATUSES, STAY_COLUMNS, Stay, Stays
from lprgui.records.store import RecordStore
from lprgui.records.times import format_duration, wall_clock
from lprgui.tables import write_csv

STATUS, STAYED, ENTERED, LEFT, GATES = 2, 3, 5, 6, 7

_CHOICES = {
    "inside": phrase("Inside now ({count:,})"),
    "overstayed": phrase("Overstayed ({count:,})"),
    "missed": phrase("Entry or exit missed ({count:,})"),
    "all": phrase("All ({count:,})"),
}
_STATUS_COLOURS: dict[str, theme.Role] = {"inside": "accent", "overstayed": "danger", "left": "muted"}
_WIDTHS = (112, 118, 96, 96, 136, 140, 140)
_CLOCK_MS = 60_000


class StayModel(RecordModel):
    """Its ids are those of stays. A row's record is the stay's last."""

    headings = (
        *(phrase("Plate"), phrase("Number"), phrase("State"), phrase("Stayed"), phrase("Lists")),
        *(phrase("Entered"), phrase("Left at"), phrase("Gate")),
    )

    def _fetch(self, key: int) -> RecordCells | None:
        stay = next(self._history.stays.get([key]), None)
        if not stay or not (cells := super()._fetch(stay.exit or stay.id)):
            return None
        texts = {column: cells.texts[column] for column in (PICTURE, NUMBER, LISTS)} | {
            STATUS: tr(STATUSES[stay.status]),
            STAYED: "" if (seconds := stay.seconds_so_far) is None else format_duration(seconds),
            ENTERED: wall_clock(stay.entered) if stay.entered else "",
            LEFT: wall_clock(stay.left) if stay.left else "",
            GATES: " → ".join(filter(None, (stay.entry_gate, stay.exit_gate))),
        }
        colours = {LISTS: cells.colours[LISTS], STATUS: _STATUS_COLOURS.get(stay.status, "warning")}
        return cells._replace(texts=texts, colours=colours, tips={LISTS: cells.tips[LISTS], GATES: texts[GATES]})


class StaysPanel(QWidget):
    shown = Signal()

    def __init__(self, store: RecordStore) -> None:
        super().__init__()
        self._store, self._stays = store, store.history.stays
        self._counterpart: Stay | None = None
        self._finding = Task(self, succeeded=self._show)
        self._exporting = Task(self, succeeded=show_status)
        self.model = StayModel(store.history, self)
        self.table = RecordTable(self.model, _WIDTHS)
        self.table.setAccessibleName(tr("Stays"))
        self.table.selectionModel().selectionChanged.connect(self._update)
        self.number = number_search()
        self.number.textChanged.connect(self.refresh)
        self.which = make_combo(tr("Show"), [(name, tr(title).format(count=0)) for name, title in _CHOICES.items()])
        self.which.setMinimumContentsLength(22)
        self.which.currentIndexChanged.connect(self.refresh)

        self.complete_action = make_action(self.table, tr("Type in its exit…"), self._complete, icon="car-arrow-right")
        self.pair_action = make_action(self, tr("It is that vehicle"), self._pair)
        self.longest_action = make_action(self, tr("Set the longest stay…"), self._choose_longest, icon="timer-outline")
        self.export_action = make_action(self, tr("Save the stays as CSV…"), self._export, icon="export")
        self.export_action.setIconText(tr("Export"))
        self.suggestion = Banner(self.pair_action, role="warning")
        hint = tr("A stay begins as a vehicle comes in at a gate, and ends as it goes out.")
        self._views = make_stack(self.table, EmptyState("parking", tr("No stay to show"), hint))
        self.count = Text(role="muted", shrinks=True)
        buttons = map(action_button, (self.complete_action, self.longest_action, self.export_action))
        search = make_row(self.which, (self.number, 1))
        make_column(search, (self._views, 1), self.suggestion, make_row((self.count, 1), *buttons), on=self)

        listen(self, self._stays.changed, lambda _: self.refresh())
        clock = QTimer(self, interval=_CLOCK_MS)
        clock.timeout.connect(self.refresh)
        clock.start()
        self._update()

    def menu_actions(self) -> list[QAction]:
        return [self.complete_action, self.pair_action, self.longest_action, self.export_action]

    @Slot()
    def refresh(self) -> None:
        if self.isVisible() and self.table.state() != self.table.State.EditingState:
            stays, number = self._stays, self.number.text()
            self._finding.call(lambda: {name: stays.find(name, number) for name in _CHOICES})

    def _current(self) -> Stay | None:
        ids = self.table.selected_ids()
        return next(self._stays.get(ids), None) if len(ids) == 1 else None

    @Slot(object)
    def _show(self, found: dict[str, np.ndarray]) -> None:
        for index, (name, title) in enumerate(_CHOICES.items()):
            self.which.setItemText(index, tr(title).format(count=len(found[name])))
        self.table.show_ids(ids := found[self.which.currentData()], keep_place=True)
        self._views.setCurrentIndex(not len(ids))
        self._update()
        self.shown.emit()

    @Slot()
    def _update(self) -> None:
        stay = self._current()
        self.count.setText(tr("Stays: {count:,}").format(count=len(self.model.ids)))
        self.complete_action.setText(tr("Type in its entry…") if stay and not stay.entry else tr("Type in its exit…"))
        self.complete_action.setEnabled(bool(stay and stay.status != "left"))
        self.longest_action.setIconText(tr("Longest stay: {hours:,} h").format(hours=self._stays.longest_hours))
        self.export_action.setEnabled(bool(len(self.model.ids)))
        self._counterpart = other = stay and self._stays.counterpart(stay)
        self.pair_action.setEnabled(bool(other))
        self.suggestion.say(_suggestion(other) if other else "")

    def _complete(self) -> None:
        if stay := self._current():
            direction = "out" if stay.entry else "in"
            VehicleDialog(self, self._store, stay.text, direction, self._stays.room_for_other_end(stay)).open()

    def _pair(self) -> None:
        if (record := self.table.current_record()) and self._counterpart:
            self._store.review(record, self._counterpart.text)

    def _choose_longest(self) -> None:
        prompt = tr("Hours after which a vehicle has overstayed, unless a list allows it:")
        hours, accepted = QInputDialog.getInt(self, tr("Stays"), prompt, self._stays.longest_hours, 1, 100_000)
        if accepted:
            when_done(self, write_queue.submit(setattr, self._stays, "longest_hours", hours))

    def _export(self) -> None:
        name = f"{tr('Stays')} {datetime.now():%Y-%m-%d}"
        if path := ask_where_to_save(self, tr("Stays"), name, {tr("CSV (*.csv)"): ".csv"}):
            self._exporting.call(_save, self._stays, self.model.ids, path)


def _suggestion(other: Stay) -> str:
    if other.entered:
        text, moment = tr("This may be {number} misread, which came in at {time} and has no exit."), other.entered
    else:
        text, moment = tr("This may be {number} misread, which left at {time} and has no entry."), other.began
    return text.format(number=spaced(other.text), time=wall_clock(moment)[:16])


def _save(stays: Stays, ids: np.ndarray, path: Path) -> str:
    write_csv(path, chain([STAY_COLUMNS], (stay.to_row() for stay in stays.get(ids))))
    return tr("Stays saved in {name}: {count:,}").format(name=path.name, count=len(ids))

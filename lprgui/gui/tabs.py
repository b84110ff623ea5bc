"""The tabs, and what each passes to the others. Only the Workbench is built before it is wanted."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize, Signal, Slot
from PySide6.QtWidgets import QStackedWidget

from lprgui.gui.gates.monitor import GateMonitor
from lprgui.gui.preferences import restore_splitters
from lprgui.gui.widgets.actions import make_menu
from lprgui.gui.workbench.tab import Workbench
from lprgui.language import phrase, tr
from lprgui.records.record import Record
from lprgui.records.store import RecordStore
from lprgui.samples.names import Numbering

if TYPE_CHECKING:
    from lprgui.gui.evaluate.tab import EvaluateTab
    from lprgui.gui.gates.tab import GatesTab
    from lprgui.gui.history.tab import HistoryTab
    from lprgui.gui.label.tab import LabelTab

Tab = TypeVar("Tab", bound="Workbench | LabelTab | EvaluateTab | HistoryTab | GatesTab")

# Each tab's attribute below, with its title and icon.
TABS = {
    "workbench": (phrase("Workbench"), "car-search-outline"),
    "label": (phrase("Label"), "label-outline"),
    "evaluate": (phrase("Evaluate"), "chart-box-outline"),
    "history": (phrase("History"), "history"),
    "gates": (phrase("Gates"), "boom-gate-outline"),
}


class Tabs(QStackedWidget):
    menu_added = Signal(str, object)  # the tab that it belongs to, and a QMenu
    switched = Signal(str)

    def __init__(self, store: RecordStore, monitor: GateMonitor, scratch: Path) -> None:
        super().__init__()
        self.current = "workbench"
        self._store, self._monitor, self._scratch = store, monitor, scratch
        self.workbench = self._adopt(Workbench(store, scratch))
        self.workbench.review.label_requested.connect(self._label_records)
        self.workbench.lessons.training.evaluate_requested.connect(self._show_evaluation)

    def switch_to(self, name: str) -> None:
        tab = getattr(self, name)
        self.current = name
        self.setCurrentWidget(tab)
        self.updateGeometry()
        self.switched.emit(name)

    def minimumSizeHint(self) -> QSize:
        """A hidden tab's height, with the gates' banners above it, must not push the window off a small screen."""
        size = super().minimumSizeHint()
        if tab := self.currentWidget():
            size.setHeight((tab.minimumHeight() or tab.minimumSizeHint().height()) + self.contentsMargins().top())
        return size

    def can_close(self) -> bool:
        """Only the Label tab can hold work that is not saved."""
        return "label" not in vars(self) or self.label.can_close()

    @cached_property
    def label(self) -> "LabelTab":
        from lprgui.gui.label.tab import LabelTab

        tab = self._adopt(LabelTab())
        tab.train_requested.connect(self._train_on)
        self.menu_added.emit("label", make_menu(tab, tr("&Label"), tab.menu_actions()))
        self.workbench.lessons.models.follow(tab.use_model)
        return tab

    @cached_property
    def evaluate(self) -> "EvaluateTab":
        from lprgui.gui.evaluate.tab import EvaluateTab

        tab = self._adopt(EvaluateTab(self._store.history))
        tab.sample_chosen.connect(self._show_sample)
        tab.plates.photo_chosen.connect(self._show_photo)
        tab.train_requested.connect(self._show_training)
        self.menu_added.emit("evaluate", make_menu(tab, tr("&Evaluate"), tab.menu_actions()))
        session = self.workbench.lessons.training.session
        session.models.follow(lambda model: tab.add_model(model, session.trained_with(model)))
        return tab

    @cached_property
    def history(self) -> "HistoryTab":
        from lprgui.gui.history.tab import HistoryTab

        tab = self._adopt(HistoryTab(self._store))
        tab.open_requested.connect(self._show_record)
        tab.label_requested.connect(self._label_records)
        self.menu_added.emit("history", make_menu(tab, tr("Hi&story"), tab.menu_actions()))
        return tab

    @cached_property
    def gates(self) -> "GatesTab":
        from lprgui.gui.gates.tab import GatesTab

        tab = self._adopt(GatesTab(self._monitor, self._store))
        tab.open_requested.connect(self._show_record)
        self.menu_added.emit("gates", make_menu(tab, tr("&Gates"), tab.menu_actions()))
        return tab

    def _adopt(self, tab: Tab) -> Tab:
        self.addWidget(tab)
        restore_splitters(tab)
        return tab

    @Slot()
    def _show_evaluation(self) -> None:
        self.switch_to("evaluate")

    @Slot()
    def _show_training(self) -> None:
        self.switch_to("workbench")
        self.workbench.lessons.show_training()

    @Slot(object)
    def _train_on(self, dataset: Path) -> None:
        self._show_training()
        self.workbench.lessons.training.train_on(dataset)

    @Slot(object, object, object)
    def _show_sample(self, dataset: Path, sample: Path, numbering: Numbering | None) -> None:
        self.switch_to("label")
        self.label.show_sample(dataset, sample, numbering)

    @Slot(object, object)
    def _show_photo(self, dataset: Path, photo: Path) -> None:
        self.switch_to("label")
        self.label.show_photo(dataset, photo)

    @Slot(object)
    def _show_record(self, record: Record) -> None:
        self.switch_to("workbench")
        self.workbench.lessons.make_way()
        self.workbench.show_record(record)

    @Slot(object)
    def _label_records(self, records: list[Record]) -> None:
        if self.label.reviews.add_records(records, self._store.history, self._scratch):
            self.switch_to("label")

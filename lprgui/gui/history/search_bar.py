"""The controls that make up a `Query`."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import cast

from PySide6.QtCore import QDate, QSignalBlocker, Signal, Slot
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QLineEdit, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.layouts import SPRING, make_column, make_row
from lprgui.gui.widgets.number_field import NumberField, pinyin_prompt
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.plates.alphabet import LONGEST_NUMBER
from lprgui.plates.kinds import KINDS
from lprgui.records.record import STATES
from lprgui.records.search import Query

_BETWEEN = -1


class SearchBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.number = NumberField(tr("Any part of a number: ? is one character, * is several"))
        self.number.setClearButtonEnabled(True)
        self.number.setMaxLength(2 * LONGEST_NUMBER)
        self.number.hint_changed.connect(lambda: show_status(pinyin_prompt(self.number.typing)))
        self.number.addAction(theme.icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.near = QCheckBox(tr("&Near matches too"))
        self.near.setToolTip(tr("Forgive look-alikes such as 0 and D, or 8 and B, and one other character."))
        periods = {tr("Today"): 1, tr("Last 7 days"): 7, tr("Last 30 days"): 30, tr("Between…"): _BETWEEN}
        self.period = _choice(tr("Any time"), periods.items())
        self.since, self.until = _day(tr("First day"), -7), _day(tr("Last day"), 0)
        self.kind = _choice(tr("Any kind"), [(tr(kind.title), name) for name, kind in KINDS.items()])
        self.state = _choice(tr("Any state"), [(tr(title), name) for name, title in STATES.items()])
        self.listed = _choice(tr("On a list or not"), [])
        self._between = (self.since, Text("–"), self.until)

        lower = make_row(self.period, *self._between, self.kind, self.state, self.listed, SPRING)
        make_column(make_row(self.number, self.near), lower, on=self)

        for signal in (self.number.textChanged, self.near.toggled, self.since.dateChanged, self.until.dateChanged):
            signal.connect(self._announce)
        for choice in self._choices():
            choice.currentIndexChanged.connect(self._announce)
        self._announce()

    def query(self) -> Query:
        since = until = None
        if (days := self.period.currentData()) == _BETWEEN:
            since, until = sorted(cast(date, day.date().toPython()) for day in (self.since, self.until))
        elif days:
            since = date.today() - timedelta(days - 1)
        others = (choice.currentData() for choice in (self.kind, self.state, self.listed))
        return Query(self.number.text(), self.near.isChecked(), since, until, *others)

    def clear(self) -> None:
        self.number.clear()
        for choice in self._choices():
            choice.setCurrentIndex(0)

    def offer_lists(self, names: Iterable[str]) -> None:
        chosen = self.listed.currentData()
        with QSignalBlocker(self.listed):
            while self.listed.count() > 1:
                self.listed.removeItem(1)
            for name in names:
                self.listed.addItem(name, name)
            self.listed.setCurrentIndex(max(self.listed.findData(chosen), 0))
        self.listed.setVisible(self.listed.count() > 1)

    def _choices(self) -> tuple[QComboBox, ...]:
        return self.period, self.kind, self.state, self.listed

    @Slot()
    def _announce(self) -> None:
        for widget in self._between:
            widget.setVisible(self.period.currentData() == _BETWEEN)
        self.changed.emit()


def _choice(anything: str, choices: Iterable[tuple[str, object]]) -> QComboBox:
    box = QComboBox(maxVisibleItems=20)
    box.setAccessibleName(anything)
    for title, value in [(anything, None), *choices]:
        box.addItem(title, value)
    return box


def _day(name: str, days_from_today: int) -> QDateEdit:
    edit = QDateEdit(QDate.currentDate().addDays(days_from_today))
    edit.setDisplayFormat("yyyy-MM-dd")
    edit.setCalendarPopup(True)
    edit.setAccessibleName(name)
    return edit

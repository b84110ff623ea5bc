"""The controls that make up a `Query`."""

from collections.abc import Collection, Iterable
from datetime import date, time, timedelta
from typing import cast

from PySide6.QtCore import QDate, QSignalBlocker, QTime, Signal, Slot
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QLineEdit, QTimeEdit, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.layouts import SPRING, as_widget, make_column, make_row
from lprgui.gui.widgets.number_field import NumberField, pinyin_prompt
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.plates.alphabet import LONGEST_NUMBER
from lprgui.plates.kinds import KINDS
from lprgui.records.record import STATES
from lprgui.records.search import Query

_DAYS_AGO = {"today": (0, 0), "night": (1, 1), "yesterday": (1, 1), "week": (6, 0), "month": (29, 0)}
_HOURS = {"day": (time(6), time(22)), "night": (time(22), time(6))}
_ON_NO_LIST = ""  # which no list can be called


def number_search() -> NumberField:
    field = NumberField(tr("Any part of a number: ? is one character, * is several"))
    field.setClearButtonEnabled(True)
    field.setMaxLength(2 * LONGEST_NUMBER)
    field.hint_changed.connect(lambda: show_status(pinyin_prompt(field.typing)))
    field.addAction(theme.icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
    return field


class SearchBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.number = number_search()
        self.note = QLineEdit(placeholderText=tr("Owner or note on a list"), clearButtonEnabled=True, maxLength=100)
        self.note.setAccessibleName(self.note.placeholderText())
        self.near = QCheckBox(tr("&Near matches too"))
        self.near.setToolTip(tr("Forgive look-alikes such as 0 and D, or 8 and B, and one other character."))
        periods = (tr("Today"), tr("Last night"), tr("Yesterday"), tr("Last 7 days"), tr("Last 30 days"))
        self.period = _choice(tr("Any day"), [*zip(_DAYS_AGO, periods, strict=True), ("between", tr("Between…"))])
        spans = [(name, "{:%H:%M}–{:%H:%M}".format(*span)) for name, span in _HOURS.items()]
        self.hours = _choice(tr("Any hour"), [*spans, ("between", tr("Between…"))])
        self.since, self.until = _day(tr("First day"), -7), _day(tr("Last day"), 0)
        self.start, self.end = _hour(tr("From this time"), 22), _hour(tr("Until this time"), 6)
        self.gate = _choice(tr("Any gate"), [])
        self.kind = _choice(tr("Any kind"), [(name, tr(kind.title)) for name, kind in KINDS.items()])
        self.state = _choice(tr("Any state"), [(name, tr(title)) for name, title in STATES.items()])
        self.listed = _choice(tr("On a list or not"), [])
        self._choices = (self.period, self.hours, self.gate, self.kind, self.state, self.listed)
        self._days = as_widget(make_row(self.since, Text("–"), self.until, 12))
        self._times = as_widget(make_row(self.start, Text("–"), self.end))

        upper = make_row((self.number, 2), (self.note, 1), self.near)
        make_column(upper, make_row(*self._choices), make_row(self._days, self._times, SPRING), on=self)

        edits = (self.since, self.until, self.start, self.end)
        for signal in (self.number.textChanged, self.note.textChanged, self.near.toggled):
            signal.connect(self._announce)
        for signal in (*(edit.dateTimeChanged for edit in edits), *(box.currentIndexChanged for box in self._choices)):
            signal.connect(self._announce)
        self._announce()

    def query(self) -> Query:
        period, hours, gate, kind, state, listed = (choice.currentData() for choice in self._choices)
        since = until = None
        if period == "between":
            since, until = sorted(cast(date, day.date().toPython()) for day in (self.since, self.until))
        elif period:
            first, last = _DAYS_AGO[period]
            since, until = date.today() - timedelta(first), date.today() - timedelta(last) if last else None
        start, end = (cast(time, edit.time().toPython()) for edit in (self.start, self.end))
        span = (start, end) if hours == "between" else _HOURS.get(hours or period)
        number, note = (self.number.text(), self.near.isChecked()), self.note.text() or None
        return Query(*number, since, until, kind, state, listed or None, listed == _ON_NO_LIST, note, gate, hours=span)

    def clear(self) -> None:
        self.number.clear()
        self.note.clear()
        for choice in self._choices:
            choice.setCurrentIndex(0)

    @Slot(int)
    def choose_hour(self, hour: int) -> None:
        """Or let go of it, if it is chosen already."""
        if self.query().hours == (time(hour), time((hour + 1) % 24)):
            self.hours.setCurrentIndex(0)
            return
        self.start.setTime(QTime(hour, 0))
        self.end.setTime(QTime((hour + 1) % 24, 0))
        self.hours.setCurrentIndex(self.hours.findData("between"))

    def offer(self, lists: Collection[str], gates: Collection[str]) -> None:
        on_none = [(_ON_NO_LIST, tr("On no list"))] if lists else []
        _offer(self.listed, [*on_none, *((name, name) for name in lists)])
        _offer(self.gate, [(name, name) for name in gates])
        self.note.setVisible(bool(lists or self.note.text()))

    @Slot()
    def _announce(self) -> None:
        self._days.setVisible(self.period.currentData() == "between")
        self._times.setVisible(self.hours.currentData() == "between")
        self.changed.emit()


def _choice(anything: str, choices: Iterable[tuple[str, str]]) -> QComboBox:
    box = make_combo(anything, [(None, anything), *choices])
    box.setMaxVisibleItems(24)
    return box


def _offer(box: QComboBox, choices: list[tuple[str, str]]) -> None:
    """In place of all but the first. A box with nothing to offer is hidden."""
    chosen = box.currentData()
    if [value for value, _ in choices] != [box.itemData(index) for index in range(1, box.count())]:
        with QSignalBlocker(box):
            while box.count() > 1:
                box.removeItem(1)
            for value, title in choices:
                box.addItem(title, value)
            box.setCurrentIndex(0 if chosen is None else max(box.findData(chosen), 0))
    box.setVisible(bool(choices))


def _hour(name: str, hour: int) -> QTimeEdit:
    edit = QTimeEdit(QTime(hour, 0))
    edit.setWrapping(True)
    edit.setDisplayFormat("HH:mm")
    edit.setAccessibleName(name)
    return edit


def _day(name: str, days_from_today: int) -> QDateEdit:
    edit = QDateEdit(QDate.currentDate().addDays(days_from_today))
    edit.setDisplayFormat("yyyy-MM-dd")
    edit.setCalendarPopup(True)
    edit.setAccessibleName(name)
    return edit

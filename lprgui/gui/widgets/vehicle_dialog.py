"""Types in a vehicle that passed a gate unread, or a plate that was not found in a photo."""

from concurrent.futures import Future
from datetime import datetime
from typing import cast

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QDateTimeEdit, QWidget

from lprgui.errors import InputError
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.number_form import NumberForm
from lprgui.language import phrase, tr
from lprgui.records.gates import SavedGates
from lprgui.records.record import DIRECTIONS, Record
from lprgui.records.source import Source
from lprgui.records.store import RecordStore
from lprgui.records.times import local


class VehicleDialog(NumberForm):
    """The time must lie `between` two others, where it is to complete a stay."""

    def __init__(
        self,
        parent: QWidget,
        store: RecordStore,
        number: str = "",
        direction: str = "in",
        between: tuple[datetime | None, datetime | None] = (None, None),
    ) -> None:
        super().__init__(parent, tr("Type in a vehicle"), tr("Add"), number)
        self._store, self._between = store, between
        self._directions = {gate.name: gate.direction for gate in SavedGates(store.history.database).all()}
        self.gate = make_combo(tr("Gate"), [(name, name) for name in self._directions])
        self.direction = make_combo(tr("Direction"), [(key, tr(DIRECTIONS[key])) for key in ("in", "out")])
        suitable = (i for i, way in enumerate(self._directions.values()) if way in (direction, "both"))
        self.gate.setCurrentIndex(next(suitable, 0))
        self.direction.setCurrentIndex(self.direction.findData(direction))
        self.gate.currentIndexChanged.connect(self._follow_gate)
        latest = int((between[1] or datetime.now()).timestamp())
        self.time = QDateTimeEdit(QDateTime.fromSecsSinceEpoch(latest - bool(between[1])))
        self.time.setDisplayFormat("yyyy-MM-dd HH:mm:ss")
        self.time.setCalendarPopup(True)
        self.time.setCurrentSection(QDateTimeEdit.Section.HourSection)
        for title, field in ((tr("Gate"), self.gate), (tr("Direction"), self.direction), (tr("Time"), self.time)):
            self.form.addRow(title, field)
        (self.time if number else self.number).setFocus()

    def store(self) -> Future[Record]:
        time = local(cast(datetime, self.time.dateTime().toPython()))
        earliest, latest = self._between[0], self._between[1] or local(datetime.now())
        if time > latest or (earliest and time < earliest):
            limit = latest if time > latest else earliest
            cause = phrase("it cannot be after {limit}") if time > latest else phrase("it cannot be before {limit}")
            raise InputError(tr("Time"), cause, limit=f"{limit:%Y-%m-%d %H:%M:%S}")
        if not (gate := self.gate.currentData()):
            raise InputError(tr("Gate"), phrase("add one in the Gates tab first"))
        return self._store.type_in(self.number.number, gate, self.direction.currentData(), time)

    def _follow_gate(self) -> None:
        if (index := self.direction.findData(self._directions[self.gate.currentData()])) >= 0:
            self.direction.setCurrentIndex(index)


class PlateDialog(NumberForm):
    def __init__(self, parent: QWidget, store: RecordStore, photo: Source, size: tuple[int, int]) -> None:
        super().__init__(parent, tr("Type in a plate"), tr("Add"))
        self._store, self._photo, self._size = store, photo, size

    def store(self) -> Future[Record]:
        record = Record.typed_in(self.number.number, self._photo, datetime.now(), self._size)
        return self._store.add_typed(record)


def ask_vehicle(parent: QWidget, store: RecordStore) -> None:
    VehicleDialog(parent, store).open()

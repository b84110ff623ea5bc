"""The selected plate with its number, or the selected hand-drawn character with its label."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QPushButton, QWidget

from lprgui.gui.label.plate_views import CutsView, Loupe
from lprgui.gui.widgets.layouts import SPRING, make_column, make_row
from lprgui.gui.widgets.number_field import NumberField
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.labelling.plates import other_numbers
from lprgui.language import tr
from lprgui.plates.kinds import COLOURS
from lprgui.plates.plate import Plate, Point
from lprgui.plates.rules import identify, normalise
from lprgui.samples.annotations import NOT_A_CHARACTER, Cut, LabelledPlate, corners_of
from lprgui.samples.characters import straightened

_OFFERS = 3


class PlatePanel(QWidget):
    edited = Signal(object)  # the plate or the cut, as it should be now

    def __init__(self) -> None:
        super().__init__()
        self.item: LabelledPlate | Cut | None = None
        self._reading: Plate | None = None
        self.loupe, self.cuts, self.field, self.remark = Loupe(), CutsView(), NumberField(), Text(wrap=True)
        self.offers = [QPushButton() for _ in range(_OFFERS)]
        self.colour, self.rows = QComboBox(), QComboBox()
        for colour in (None, *COLOURS):
            self.colour.addItem(tr(colour) if colour else tr("colour not given"), colour)
        for rows, title in ((None, tr("rows not given")), (1, tr("one row")), (2, tr("two rows"))):
            self.rows.addItem(title, rows)
        self._lay_out()
        self.colour.activated.connect(self._change_colour)
        self.rows.activated.connect(self._change_rows)
        self.loupe.edited.connect(self.edited)
        self.cuts.edited.connect(self.edited)
        self.field.textEdited.connect(self._typed)
        self.field.hint_changed.connect(self._check)
        self.field.editingFinished.connect(self.finish_typing)

    def show_item(self, photo: np.ndarray | None, item: LabelledPlate | Cut | None) -> None:
        self.item = None if photo is None else item
        self.field.setEnabled(self.item is not None)
        self.cuts.setVisible(isinstance(self.item, LabelledPlate) and bool(self.item.cuts))
        for box in (self.colour, self.rows):
            box.setVisible(isinstance(self.item, LabelledPlate))
        if photo is None or item is None:
            self.loupe.set_photo(None)
            text = None
        elif isinstance(item, Cut):
            self.loupe.set_photo(straightened(photo, corners_of(item.edges)))
            text = item.label
        else:
            self.preview(photo, item.corners)
            self.colour.setCurrentIndex(max(self.colour.findData(item.colour), 0))
            self.rows.setCurrentIndex(max(self.rows.findData(item.rows), 0))
            text = item.text
        self.field.show_number(text or "", item.colour if isinstance(item, LabelledPlate) else None)

    def show_reading(self, reading: Plate | None) -> None:
        """What the engine makes of the plate that is shown."""
        self._reading = reading
        numbers = other_numbers(self.item, reading) if isinstance(self.item, LabelledPlate) else []
        for index, button in enumerate(self.offers):
            button.setText(numbers[index] if numbers[index:] else "")
            button.setVisible(bool(button.text()))
        self._check()

    def preview(self, photo: np.ndarray, corners: tuple[Point, ...] | None) -> None:
        """Follow a corner while it is dragged."""
        if isinstance(self.item, LabelledPlate):
            self.loupe.show_plate(photo, plate := self.item._replace(corners=corners))
            if plate.cuts:
                self.cuts.show_plate(photo, plate)

    def finish_typing(self) -> None:
        if self.field.isModified() and isinstance(self.item, LabelledPlate):
            self.field.setModified(False)
            self.edited.emit(self.item.retyped(self.field.number))

    def take_offer(self, index: int = 0) -> None:
        if isinstance(self.item, LabelledPlate) and (text := self.offers[index].text()):
            self.edited.emit(self.item.retyped(text))

    def _lay_out(self) -> None:
        self.field.setProperty("role", "large")
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        group = QButtonGroup(self)
        for index, button in enumerate(self.offers):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setToolTip(tr("Another reading by the engine. F7 takes the first."))
            group.addButton(button, index)
        group.idClicked.connect(self.take_offer)
        for box, name in ((self.colour, tr("Colour")), (self.rows, tr("Rows"))):
            box.setAccessibleName(name)
        offers, details = make_row(*self.offers), make_row(self.colour, self.rows)
        make_column((self.loupe, 100), self.field, self.remark, offers, details, (self.cuts, 100), (SPRING, 1), on=self)

    def _change_colour(self) -> None:
        if isinstance(self.item, LabelledPlate):
            self.edited.emit(self.item._replace(colour=self.colour.currentData()))

    def _change_rows(self) -> None:
        if isinstance(self.item, LabelledPlate) and self.item.rows != self.rows.currentData():
            self.edited.emit(self.item._replace(rows=self.rows.currentData(), cuts=()))

    def _typed(self, text: str) -> None:
        if isinstance(self.item, Cut):
            newest = text[: self.field.cursorPosition()][-1:]
            label = newest if newest == NOT_A_CHARACTER else normalise(newest)[:1]
            self.edited.emit(self.item._replace(label=label or None))
        self._check()

    def _check(self) -> None:
        self.remark.tell(*self._remark())

    def _remark(self) -> tuple[str, TextRole]:
        text, reading = self.field.number, self._reading
        if self.field.typing.typed is not None:
            return self.field.hint()
        if not isinstance(self.item, LabelledPlate):
            return tr("Type the character.") if self.item and not self.item.label else "", "muted"
        if not text:
            return tr("Type the number, with / before a pinyin initial. Leave it empty if unreadable."), "muted"
        if (hint := self.field.hint())[0]:
            return hint
        if reading and reading.review and reading.text == text:
            doubtful = " ".join(text[position] for position in reading.doubtful) or text
            return tr("The engine is unsure of {characters}.").format(characters=doubtful), "warning"
        match = identify(text, self.item.colour)
        return tr("This fits the rules: {kind}.").format(kind=tr(match[0].title)) if match else "", "good"

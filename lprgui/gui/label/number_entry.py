"""Where a plate's number is corrected: the field, what there is to say of it, and the engine's other readings."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QSizePolicy, QWidget

from lprgui.gui.widgets.layouts import make_column, make_row
from lprgui.gui.widgets.number_field import NumberField
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.labelling.plates import other_numbers
from lprgui.language import tr
from lprgui.plates.plate import Plate
from lprgui.plates.rules import identify
from lprgui.samples.annotations import Cut, LabelledPlate

_OFFERS = 3


class NumberEntry(QWidget):
    retyped = Signal(object)  # the plate, as it should be now

    def __init__(self) -> None:
        super().__init__()
        self._item: LabelledPlate | Cut | None = None
        self._reading: Plate | None = None
        self._is_asked = False  # whether the plate is really unreadable
        self.field, self.remark = NumberField(), Text(wrap=True)
        self.offers = [QPushButton() for _ in range(_OFFERS)]
        self._lay_out()
        self.field.hint_changed.connect(self._check)
        self.field.editingFinished.connect(self.finish_typing)

    def show_item(self, item: LabelledPlate | Cut | None, doubt: int | None = None) -> None:
        """Typing replaces the character at `doubt`, or else all."""
        self._item, self._is_asked = item, False
        self.field.setEnabled(item is not None)
        if isinstance(item, LabelledPlate):
            self.field.show_number(item.text or "", item.colour, doubt)
        else:
            self.field.show_number((item and item.label) or "")

    def show_reading(self, reading: Plate | None) -> None:
        """What the engine makes of the plate that is shown."""
        self._reading = reading
        numbers = other_numbers(self._item, reading) if isinstance(self._item, LabelledPlate) else []
        for index, button in enumerate(self.offers):
            button.setText(numbers[index] if numbers[index:] else "")
            button.setVisible(bool(button.text()))
        self._check()

    def accept_number(self) -> bool:
        """Ask this at Enter. An empty number, like one that breaks the rules, is accepted at the second asking."""
        is_empty = isinstance(self._item, LabelledPlate) and not (self.field.number or self.field.typing.typed)
        if not is_empty or self._is_asked:
            return self.field.accept_number()
        self._is_asked = True
        self._check()
        return False

    def finish_typing(self) -> None:
        if self.field.isModified() and isinstance(self._item, LabelledPlate):
            self.field.setModified(False)
            self.retyped.emit(self._item.retyped(self.field.number))

    def take_offer(self, index: int = 0) -> None:
        if isinstance(self._item, LabelledPlate) and (text := self.offers[index].text()):
            self.retyped.emit(self._item.retyped(text))

    def _lay_out(self) -> None:
        self.field.setProperty("role", "large")
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        group = QButtonGroup(self)
        for index, button in enumerate(self.offers):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.setStyleSheet("padding-left: 0; padding-right: 0")  # three of nine characters must fit
            button.setToolTip(tr("Another reading by the engine. F7 takes the first."))
            group.addButton(button, index)
        group.idClicked.connect(self.take_offer)
        make_column(self.field, self.remark, make_row(*self.offers, spacing=4), on=self)

    def _check(self) -> None:
        self.remark.tell(*self._remark())

    def _remark(self) -> tuple[str, TextRole]:
        text, reading = self.field.number, self._reading
        if self.field.typing.typed is not None:
            return self.field.hint()
        if not isinstance(self._item, LabelledPlate):
            return tr("Type the character.") if self._item and not self._item.label else "", "muted"
        if not text and self._is_asked:
            return tr("There is no number. To label the plate as unreadable, press Enter again."), "danger"
        if not text:
            return tr("Type the number, with / before a pinyin initial. Leave it empty if unreadable."), "muted"
        if (hint := self.field.hint())[0]:
            return hint
        if reading and reading.review and reading.text == text:
            doubtful = " ".join(text[position] for position in reading.doubtful) or text
            return tr("The engine is unsure of {characters}.").format(characters=doubtful), "warning"
        match = identify(text, self._item.colour)
        return tr("This fits the rules: {kind}.").format(kind=tr(match[0].title)) if match else "", "good"

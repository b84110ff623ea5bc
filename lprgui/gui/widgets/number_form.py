"""A dialog that asks for a number and what goes with it, and stays open until that has been stored."""

from concurrent.futures import Future

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from lprgui.errors import InputError
from lprgui.gui.events import when_done
from lprgui.gui.widgets.layouts import SPRING, make_column
from lprgui.gui.widgets.number_field import NumberField
from lprgui.gui.widgets.text import Text
from lprgui.language import tr


class NumberForm(QDialog):
    """Add rows to `form`, and say in `store` what to do with them."""

    stored = Signal(object)  # what that gave

    def __init__(self, parent: QWidget, title: str, verb: str, number: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(400)
        self.number, self.hint = NumberField(), Text(wrap=True)
        self.number.show_number(number)
        self.number.hint_changed.connect(lambda: self.hint.tell(*self.number.hint()))
        self.form = QFormLayout()
        self.form.addRow(tr("Number"), self.number)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._button = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self._button.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        make_column(self.form, self.hint, SPRING, buttons, on=self, margins=None)

    def store(self) -> Future:
        raise NotImplementedError

    def accept(self) -> None:
        if not self.number.accept_number() or not self.number.number:
            self.number.setFocus()
            return
        try:
            future = self.store()
        except InputError as error:
            self._refuse(error)
        else:
            self._button.setEnabled(False)
            when_done(self, future, self._finish, self._refuse)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():  # a held Enter is no second thought
            super().keyPressEvent(event)

    def _finish(self, value: object) -> None:
        self.stored.emit(value)
        super().accept()

    def _refuse(self, error: InputError) -> None:
        self._button.setEnabled(True)
        self.hint.tell(str(error), "danger")

"""A field for an address, which turns to dots as soon as what is typed may hold a secret."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLineEdit

from lprgui.gates.addresses import safe_to_show
from lprgui.gui.widgets.text import Text


class AddressField(QLineEdit):
    def __init__(self, example: str) -> None:
        super().__init__(placeholderText=example, maxLength=2000)
        self.echo = Text(role="muted", shrinks=True)  # what may be shown meanwhile; place it below
        self.echo.hide()
        self.textChanged.connect(self._guard)

    @Slot(str)
    def _guard(self, text: str) -> None:
        is_secret = (safe := safe_to_show(text)) != text
        self.setEchoMode(QLineEdit.EchoMode.Password if is_secret else QLineEdit.EchoMode.Normal)
        self.echo.say(safe if is_secret else "")

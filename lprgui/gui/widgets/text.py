"""Labels, tooltips and messages in which users' text stays text, and is never taken for HTML."""

import html
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox, QSizePolicy, QWidget

from lprgui.language import tr

TextRole = Literal["", "title", "heading", "muted", "accent", "good", "warning", "danger"]


class Text(QLabel):
    """A plain-text label, styled by its role.

    A `tinted` one stands on a patch of its colour. One that `shrinks` never widens its panel.
    """

    def __init__(
        self, text: str = "", role: TextRole = "", *, wrap: bool = False, tinted: bool = False, shrinks: bool = False
    ) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        if shrinks:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setProperty("tinted", tinted)
        self.setProperty("role", role)

    def say(self, text: str) -> None:
        """Set the text, and take no room while there is none."""
        self.setText(text)
        self.setVisible(bool(text))

    def tell(self, text: str, role: TextRole) -> None:
        """Set the text and its colour. It keeps its room when empty."""
        self.setText(text)
        self.set_role(role)

    def set_role(self, role: TextRole) -> None:
        if role != self.property("role"):
            self.setProperty("role", role)
            self.style().polish(self)


def plain_tooltip(text: str) -> str:
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def show_error(parent: QWidget | None, error: Exception | str, details: str = "") -> QMessageBox:
    """Show a message, and return at once."""
    box = _message_box(parent, QMessageBox.Icon.Warning, str(error))
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


def confirm(parent: QWidget, question: str, verb: str) -> bool:
    """Ask before something that cannot be undone. `verb` names the button that goes ahead."""
    box = _message_box(parent, QMessageBox.Icon.Question, question)
    go_ahead = box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is go_ahead


def _message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "lprgui", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box

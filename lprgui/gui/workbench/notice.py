"""A line that stays in view while something lasts, with buttons to act on it."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from lprgui.gui.widgets.actions import action_button
from lprgui.gui.widgets.text import Text, TextRole, plain_tooltip


class Notice(QFrame):
    def __init__(self, *actions: QAction) -> None:
        super().__init__()
        self.hide()
        self.setProperty("role", "notice")
        self.words = Text()
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = QHBoxLayout(self)
        layout.setSpacing(2)
        layout.setContentsMargins(10, 1, 2, 1)
        layout.addWidget(self.words, 1)
        for action in actions:
            layout.addWidget(action_button(action))

    def say(self, text: str, role: TextRole = "") -> None:
        self.words.setText(text)
        self.words.setToolTip(plain_tooltip(text))
        self.words.set_role(role)
        self.setProperty("tone", role)
        self.style().polish(self)
        self.setVisible(bool(text))

"""A line that stays in view while something lasts, with buttons to act on it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.layouts import make_row
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.language import tr


class Banner(QFrame):
    def __init__(self, *actions: QAction, role: TextRole = "", closable: bool = False) -> None:
        super().__init__()
        self.hide()
        self.setProperty("role", "banner")
        self._role = role
        self.text = Text(wrap=True, shrinks=True)
        # With no icon and no fill, the first would not look like a button.
        buttons = [action_button(each, primary=each is actions[0] and each.icon().isNull()) for each in actions]
        if closable:
            buttons.append(action_button(make_action(self, tr("Dismiss"), self.hide, icon="close"), text=False))
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, typing goes on where it was
        make_row((self.text, 1), *buttons, on=self, margins=(10, 2, 2, 2), spacing=2)

    def say(self, text: str, role: TextRole | None = None) -> None:
        """Show `text`, or hide if there is none."""
        self.text.tell(text, self._role if role is None else role)
        self.setProperty("tone", self.text.property("role"))
        self.style().polish(self)
        self.setVisible(bool(text))

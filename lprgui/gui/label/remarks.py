"""Text that asks for attention without stopping the work."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout

from lprgui.gui.label.parts import mouse_button
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.language import tr


class Remark(Text):
    """Text whose colour changes with what it says."""

    def tell(self, text: str, role: TextRole) -> None:
        self.setText(text)
        self.set_role(role)


class Banner(Card):
    """A line above the page."""

    def __init__(self, role: TextRole, actions: Sequence[QAction] = (), *, closable: bool = True) -> None:
        super().__init__(margin=4)
        self.text = Text(role=role, wrap=True)
        row = QHBoxLayout()
        row.addSpacing(8)
        row.addWidget(self.text, 1)
        for action in actions:
            row.addWidget(mouse_button(action, primary=action is actions[0]))
        if closable:
            row.addWidget(mouse_button(make_action(self, tr("Dismiss"), self.hide, icon="close"), text=False))
        self.body.addLayout(row)
        self.hide()

    def say(self, text: str) -> None:
        """Show `text`, or hide if there is none."""
        self.text.setText(text)
        self.setVisible(bool(text))

"""The frames that tabs are built from."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSplitter, QToolButton, QVBoxLayout, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.actions import action_button
from lprgui.gui.widgets.text import Text


class Card(QFrame):
    """A rounded panel. Add its contents to `body`."""

    def __init__(self, *contents: QWidget, margin: int = 10) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(margin, margin, margin, margin)
        for widget in contents:
            self.body.addWidget(widget)


def make_splitter(
    name: str, direction: Qt.Orientation, sizes: Mapping[QWidget, int], *, stretching: QWidget
) -> QSplitter:
    """Panels at their first sizes, of which one takes any spare room. The window remembers a splitter by its name."""
    splitter = QSplitter(direction, childrenCollapsible=False)
    splitter.setObjectName(name)
    for panel in sizes:
        splitter.addWidget(panel)
    splitter.setStretchFactor(splitter.indexOf(stretching), 1)
    splitter.setSizes(list(sizes.values()))
    return splitter


class EmptyState(QFrame):
    """Stands in for a view that has nothing to show, and says what to do next."""

    def __init__(self, icon: str, title: str, hint: str = "", actions: Sequence[QAction] = ()) -> None:
        super().__init__()
        self.title, self.hint = Text(role="title", wrap=True), Text(role="muted", wrap=True)
        emblem = QToolButton()
        emblem.setIcon(theme.icon(icon, "disabled"))
        emblem.setIconSize(QSize(48, 48))
        emblem.setEnabled(False)
        buttons = QHBoxLayout()
        buttons.addStretch()
        for action in actions:
            buttons.addWidget(action_button(action, primary=action is actions[0]))
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.addStretch()
        layout.addWidget(emblem, alignment=Qt.AlignmentFlag.AlignCenter)
        for label in (self.title, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addSpacing(6)
        layout.addLayout(buttons)
        layout.addStretch()
        self.set_text(title, hint)

    def set_text(self, title: str, hint: str = "") -> None:
        self.title.say(title)
        self.hint.setText(hint)

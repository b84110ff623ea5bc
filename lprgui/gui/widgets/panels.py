"""The frames that tabs are built from."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QSplitter, QToolButton, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.actions import action_button
from lprgui.gui.widgets.layouts import SPRING, LayoutPart, make_column, make_row
from lprgui.gui.widgets.text import Text

_ROOM_FOR_EMBLEM = 220  # pixels


class Card(QFrame):
    """A rounded panel. Add its contents to `body`."""

    def __init__(self, *contents: LayoutPart, margin: int = 10) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.body = make_column(*contents, on=self, margins=(margin, margin, margin, margin))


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
        self._emblem = emblem = QToolButton()
        emblem.setIcon(theme.icon(icon, "disabled"))
        emblem.setIconSize(QSize(48, 48))
        emblem.setEnabled(False)
        for label in (self.title, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = make_row(SPRING, *(action_button(each, primary=each is actions[0]) for each in actions), SPRING)
        column = make_column(SPRING, emblem, self.title, self.hint, 6, buttons, SPRING, on=self, margins=None)
        column.setAlignment(emblem, Qt.AlignmentFlag.AlignCenter)
        self.set_text(title, hint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a short panel the emblem leaves its room to the words."""
        self._emblem.setVisible(self.height() >= _ROOM_FOR_EMBLEM)

    def set_text(self, title: str, hint: str = "") -> None:
        self.title.say(title)
        self.hint.setText(hint)

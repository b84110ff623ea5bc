"""A picture or a plot under its title and its key."""

import html
import re
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from lprgui.gui.widgets.layouts import make_column
from lprgui.gui.widgets.text import Text

_BREAK_POINTS = re.compile("(?<=[-\u4e00-\u9fff])")  # after a hyphen or a Chinese character


class Figure(QWidget):
    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.title = Text(title, "heading", wrap=True)
        self.title.setMinimumWidth(1)
        self.key = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.key.setProperty("role", "muted")
        self.key.setMinimumWidth(1)
        self.body = make_column(self.title, self.key, on=self, spacing=0)

    def fill_with(self, contents: QWidget) -> None:
        """The contents take the room that is left, whatever size they would like."""
        contents.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.body.addWidget(contents, 1)

    def show_key(self, entries: Iterable[tuple[str, str]]) -> None:
        """Each entry is a name and its colour. One with no colour is a plain remark."""
        self.key.setText("&nbsp;&nbsp; ".join(_key_entry(name, colour) for name, colour in entries))


def _key_entry(name: str, colour: str) -> str:
    unbroken = _BREAK_POINTS.sub("\N{WORD JOINER}", html.escape(name).replace(" ", "&nbsp;"))
    return f"<span style='color: {colour}'>●</span>&nbsp;{unbroken}" if colour else unbroken

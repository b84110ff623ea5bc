"""The other readings of a plate: the engine's runners-up, and each classic method's."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QSizePolicy, QWidget

from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.plates.plate import Candidate
from lprgui.plates.rules import spaced

_MOST_CANDIDATES = 4


class Candidates(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.buttons = QButtonGroup(self)
        grid = QGridLayout(self)
        grid.setSpacing(4)
        grid.setContentsMargins(0, 8, 0, 0)
        grid.addWidget(Text(tr("Other candidates"), "heading"), 0, 0, 1, 2)
        for position in range(_MOST_CANDIDATES):
            button = QPushButton()
            button.setStyleSheet("padding: 2px")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.buttons.addButton(button)
            grid.addWidget(button, 1 + position // 2, position % 2)
            grid.setColumnStretch(position % 2, 1)

    def offer(self, candidates: Sequence[Candidate]) -> None:
        self.setVisible(bool(candidates))
        for position, button in enumerate(self.buttons.buttons()):
            button.setVisible(position < len(candidates))
            if position < len(candidates):
                text, confidence = candidates[position]
                button.setText(f"{spaced(text)}  {percent(confidence, 0)}")
                button.setProperty("number", text)


class Methods(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.hide()
        self.rows: list[tuple[Text, Text, Text]] = []
        self._grid = QGridLayout(self)
        self._grid.setVerticalSpacing(4)
        self._grid.setContentsMargins(0, 10, 0, 0)
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(Text(tr("The classic methods read"), "heading"), 0, 0, 1, 3)

    def compare(self, readings: Sequence[tuple[str, str, float]], number: str) -> None:
        """List each method's reading, and mark those that differ from `number`."""
        self.setVisible(bool(readings))
        while len(self.rows) < len(readings):
            self.rows.append((Text(role="muted", shrinks=True), Text(), Text(role="muted")))
            self.rows[-1][2].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for column, label in enumerate(self.rows[-1]):
                self._grid.addWidget(label, len(self.rows), column)
        for position, labels in enumerate(self.rows):
            title, text, confidence = readings[position] if position < len(readings) else ("", "", 0)
            for label, words in zip(labels, (title, spaced(text), title and percent(confidence, 0)), strict=True):
                label.say(words)
            labels[1].set_role("" if text == number else "warning")


def percent(share: float, decimals: int = 1) -> str:
    """Rounded down, so that a doubt never shows as 100 %."""
    return f"{int(share * 100 * 10**decimals) / 10**decimals:.{decimals}f} %"

"""Every character that plates carry, as buttons."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QToolButton, QWidget

from lprgui.language import tr
from lprgui.plates.alphabet import DIGITS, MILITARY_REGIONS, OFFICE_LETTERS, PROVINCES, SERVICE_MARKS, USE_MARKS
from lprgui.samples.pinyin import KEYS, START_KEY

_COLUMNS = 13


class CharacterPicker(QWidget):
    picked = Signal(str)

    def __init__(self, focus: Qt.FocusPolicy = Qt.FocusPolicy.NoFocus) -> None:
        """With no `focus`, typing goes on where it was."""
        super().__init__()
        self._focus, self._offered = focus, ""
        self._buttons = QButtonGroup(self)
        self._buttons.buttonClicked.connect(lambda button: self.picked.emit(button.text()))
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        row = 0
        for family in (DIGITS, OFFICE_LETTERS, PROVINCES + USE_MARKS + MILITARY_REGIONS + SERVICE_MARKS):
            for position, character in enumerate(family):
                layout.addWidget(self._button(character), row + position // _COLUMNS, position % _COLUMNS)
            row = layout.rowCount()

    def offer(self, characters: str) -> None:
        """Grey out the others. With none, offer all."""
        if characters != self._offered:
            self._offered = characters
            for button in self._buttons.buttons():
                button.setEnabled(not characters or button.text() in characters)

    def begin_at(self, character: str) -> None:
        next(button for button in self._buttons.buttons() if button.text() == character).setFocus()

    def _button(self, character: str) -> QToolButton:
        button = QToolButton()
        button.setText(character)
        button.setFocusPolicy(self._focus)
        button.setMinimumWidth(24)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if character in KEYS:
            button.setToolTip(tr("Keys: {keys}").format(keys=" ".join(START_KEY + KEYS[character].upper())))
        self._buttons.addButton(button)
        return button

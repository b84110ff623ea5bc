"""The field in which a number is corrected."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QFrame, QGridLayout, QLineEdit, QToolButton, QWidget

from lprgui.gui import theme
from lprgui.language import tr
from lprgui.plates.alphabet import PROVINCES, USE_MARKS
from lprgui.plates.plate import Plate

_LONGEST_ENTRY = 12  # room for dots and spaces, which are dropped
_MOST_DOUBTS_TO_MEND = 2  # with more, typing the number afresh is quicker


class NumberEditor(QLineEdit):
    def __init__(self) -> None:
        super().__init__(maxLength=_LONGEST_ENTRY, placeholderText=tr("Type the number"))
        self.setAccessibleName(tr("Number"))
        self._plate: Plate | None = None
        self.textEdited.connect(self._capitalise)
        self.characters = CharacterMenu(self)
        self.characters.picked.connect(self._put_chinese)
        pick = self.addAction(theme.icon("ideogram-cjk", "muted"), QLineEdit.ActionPosition.TrailingPosition)
        pick.setText(tr("Pick a Chinese character"))
        pick.triggered.connect(self.offer_characters)

    def show_plate(self, plate: Plate | None) -> None:
        self._plate = plate
        self.setText(plate.text if plate else "")
        if self.hasFocus():
            self.begin()

    def begin(self, position: int | None = None) -> None:
        """Take the focus, ready to type over one character: the doubtful one unless told. With none, over all."""
        self.setFocus()
        plate = self._plate
        if position is None and plate and 0 < len(plate.doubtful) <= _MOST_DOUBTS_TO_MEND and not self.isModified():
            position = min(plate.doubtful, key=plate.character_confidences.__getitem__)
        if position is None:
            self.selectAll()
        else:
            self.setSelection(min(position, len(self.text())), 1)  # the user may have deleted that character

    def take_typing_from(self, *widgets: QWidget) -> None:
        for widget in widgets:
            widget.installEventFilter(self)

    def offer_characters(self) -> None:
        self.characters.adjustSize()
        self.characters.move(self.mapToGlobal(self.rect().bottomRight()) - self.characters.rect().topRight())
        self.characters.show()
        self.characters.focusNextChild()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_typing = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.text().isalnum()
        if not (is_typing and self._plate and self.isVisible()):
            return False
        self.begin()
        return self.event(event)

    def event(self, event: QEvent) -> bool:
        # Until something is typed, these keys mean the review's undo and the whole number, not the field's own.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and not self.isModified():
            keys = QKeySequence.StandardKey
            if any(map(event.matches, (keys.Undo, keys.Redo, keys.Copy))):
                return False
        return super().event(event)

    def _capitalise(self, text: str) -> None:
        if text != text.upper():
            position = self.cursorPosition()
            self.setText(text.upper())
            self.setCursorPosition(position)
            self.setModified(True)

    def _put_chinese(self, character: str) -> None:
        """A province goes first and a use mark last, in place of any that is there."""
        text = self.text()
        if character in PROVINCES:
            self.setText(character + (text[1:] if len(text) > 6 or not text[:1].isascii() else text))
        else:
            self.setText(text[:6] + character)
        self.setModified(True)
        self.setFocus()


class CharacterMenu(QFrame):
    """The Chinese characters of plates, for a keyboard with no Chinese input."""

    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setProperty("role", "card")
        grid = QGridLayout(self)
        grid.setSpacing(0)
        buttons = QButtonGroup(self)
        for position, character in enumerate(PROVINCES + " " + USE_MARKS):
            if character != " ":
                button = QToolButton()
                button.setText(character)
                buttons.addButton(button)
                grid.addWidget(button, *divmod(position, 8))
        buttons.buttonClicked.connect(self._pick)

    def _pick(self, button: QAbstractButton) -> None:
        self.close()
        self.picked.emit(button.text())

"""The field in which a plate's number is typed, with pinyin for a keyboard that has no Chinese input."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.character_picker import CharacterPicker
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.text import TextRole
from lprgui.language import tr
from lprgui.plates.alphabet import HIDDEN, PROVINCES, USE_MARKS
from lprgui.plates.plate import Plate
from lprgui.plates.rules import normalise, objection
from lprgui.samples.pinyin import KEYS, START_KEY, PinyinTyping

_LONGEST_ENTRY = 20  # room for dots and spaces, which are dropped
_MOST_DOUBTS_TO_MEND = 2  # with more, typing the number afresh is quicker
_BEFORE_USE_MARK = 6


def typed_text(event: QKeyEvent) -> str:
    """What the key types, or nothing if it is a command or a space."""
    commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
    return event.text().strip() if event.text().isprintable() and not event.modifiers() & commands else ""


def pinyin_prompt(typing: PinyinTyping) -> str:
    """What to press next, in the middle of a Chinese character."""
    if typing.typed:
        return "   ".join(f"{KEYS[character][1:]}\u00a0{character}" for character in typing.choices)
    return "" if typing.typed is None else tr("Type the pinyin initial: W for 皖, J for 京.")


class NumberField(QLineEdit):
    hint_changed = Signal()

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(maxLength=_LONGEST_ENTRY, placeholderText=placeholder)
        self.setAccessibleName(tr("Number"))
        self.typing = PinyinTyping()
        self._colour: str | None = None
        self._doubt: int | None = None
        self._is_questioned = False  # the user has been told that this number breaks the rules
        self.textEdited.connect(self._capitalise)
        self.textChanged.connect(self._forget_question)
        pick = self.addAction(theme.icon("ideogram-cjk", "muted"), QLineEdit.ActionPosition.TrailingPosition)
        pick.setText(tr("Pick a Chinese character"))
        pick.triggered.connect(self.offer_characters)

    @property
    def number(self) -> str:
        return normalise(self.text())

    def show_number(self, text: str, colour: str | None = None, doubt: int | None = None) -> None:
        """The rules take the plate's `colour` into account. `doubt` is the position at which `begin` starts."""
        self._colour, self._doubt, self.typing.typed = colour, doubt, None
        self.setText(text)
        self._forget_question()

    def show_plate(self, plate: Plate | None) -> None:
        """Show a reading, to be corrected at its most doubtful character."""
        if plate and HIDDEN in plate.text:
            self.show_number(plate.text, plate.colour, plate.text.index(HIDDEN))
        elif plate and 0 < len(plate.doubtful) <= _MOST_DOUBTS_TO_MEND:
            self.show_number(plate.text, plate.colour, min(plate.doubtful, key=plate.character_confidences.__getitem__))
        else:
            self.show_number(plate.text if plate else "", plate.colour if plate else None)
        if self.hasFocus():
            self.begin()

    def begin(self, position: int | None = None) -> None:
        """Take the focus, ready to type over one character: the doubtful one unless told. With none, over all."""
        self.setFocus()
        if position is None and not self.isModified():
            position = self._doubt
        if position is None:
            self.selectAll()
        else:
            self.setSelection(min(position, len(self.text())), 1)  # the user may have deleted that character

    def accept_number(self) -> bool:
        """Ask this at Enter, before the number is kept. One that breaks the rules is accepted at the second asking."""
        if self.typing.typed:
            self.type_key("1")
            return False
        if self._is_questioned or not self._objection():
            return True
        self._is_questioned, self.typing.typed = True, None
        self.hint_changed.emit()
        return False

    def hint(self) -> tuple[str, TextRole]:
        """What to show beside the field: the pinyin choices, or the rule that the number breaks."""
        if prompt := pinyin_prompt(self.typing):
            return prompt, "accent"
        if self._is_questioned:
            return tr("{objection} To keep it anyway, press Enter again.").format(objection=self._objection()), "danger"
        return self._objection(), "warning"

    def type_key(self, key: str) -> None:
        if character := self.typing.press(key):
            is_mending = self.selectedText() == HIDDEN
            self.insert(character.upper())
            if is_mending and (following := self.text().find(HIDDEN, self.cursorPosition())) >= 0:
                self.setSelection(following, 1)
        self.hint_changed.emit()

    def take_typing_from(self, *widgets: QWidget) -> None:
        for widget in widgets:
            widget.installEventFilter(self)

    def offer_characters(self) -> None:
        picker = CharacterPicker(Qt.FocusPolicy.TabFocus)
        popup = Card(picker, margin=6)
        popup.setParent(self, Qt.WindowType.Popup)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        picker.picked.connect(popup.close)
        picker.picked.connect(self._put)
        popup.adjustSize()
        corner = self.mapToGlobal(self.rect().bottomRight()) - popup.rect().topRight()
        room = self.screen().availableGeometry()
        popup.move(max(corner.x(), room.left()), min(corner.y(), room.bottom() - popup.height()))
        popup.show()
        picker.begin_at(PROVINCES[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = typed_text(event) if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else ""
        if not ((key.isalnum() or key in (START_KEY, "?")) and self.isVisible()):
            return False
        self.begin()
        return self.event(event)

    def event(self, event: QEvent) -> bool:
        # Until something is typed, these keys mean the tab's undo and the whole number, not the field's own.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and not self.isModified():
            keys = QKeySequence.StandardKey
            if any(map(event.matches, (keys.Undo, keys.Redo, keys.Copy))):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key := typed_text(event):
            self.type_key(key)
            return
        if event.key() not in (Qt.Key.Key_Shift, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.typing.typed = None
            self.hint_changed.emit()
        super().keyPressEvent(event)

    def _objection(self) -> str:
        return (self.number and objection(self.number, self._colour)) or ""

    @Slot()
    def _forget_question(self) -> None:
        self._is_questioned = False
        self.hint_changed.emit()

    @Slot(str)
    def _capitalise(self, text: str) -> None:
        """For what is pasted, or comes from an input method."""
        if text != text.upper():
            position = self.cursorPosition()
            self.setText(text.upper())
            self.setCursorPosition(position)
            self.setModified(True)

    @Slot(str)
    def _put(self, character: str) -> None:
        """A province goes first and a use mark last, in place of any that is there. The rest go at the cursor."""
        text = self.text()
        if character in PROVINCES:
            self.deselect()
            self.setSelection(0, int(len(text) > _BEFORE_USE_MARK or not text[:1].isascii()))
        elif character in USE_MARKS:
            self.end(False)
            self.cursorBackward(True, max(len(text) - _BEFORE_USE_MARK, 0))
        self.insert(character)
        self.setFocus()

"""The field in which a plate's number, or one character, is typed."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidgetAction

from lprgui.gui import theme
from lprgui.gui.label.keys import typed_text
from lprgui.gui.label.palette import Palette
from lprgui.language import tr
from lprgui.samples.pinyin import PinyinTyping


class NumberField(QLineEdit):
    prompted = Signal()  # a Chinese character was begun, narrowed or finished

    def __init__(self) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter, maxLength=16)
        self.typing = PinyinTyping()
        self.setStyleSheet("QLineEdit { font-size: 20pt; }")
        self.setAccessibleName(tr("Number"))
        pick = self.addAction(theme.icon("ideogram-cjk-variant"), QLineEdit.ActionPosition.TrailingPosition)
        pick.setToolTip(tr("Pick a character"))
        pick.triggered.connect(self._open_palette)

    def event(self, event: QEvent) -> bool:
        # With nothing typed, undo and redo belong to the set.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and not self.isModified():
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key := typed_text(event):
            self.type_key(key)
        elif event.key() != Qt.Key.Key_Shift:
            self.typing.typed = None
            super().keyPressEvent(event)
            self.prompted.emit()

    def type_key(self, key: str) -> None:
        if character := self.typing.press(key):
            self.insert(character.upper())
        self.prompted.emit()

    def _open_palette(self) -> None:
        menu, palette = QMenu(self), Palette()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(palette)
        menu.addAction(holder)
        palette.picked.connect(self.insert)
        palette.picked.connect(menu.close)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

"""What both pages need to turn keys into characters."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from lprgui.language import tr
from lprgui.samples.pinyin import KEYS, PinyinTyping


def typed_text(event: QKeyEvent) -> str:
    """What the key types, or nothing if it is a command or a space."""
    commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
    return event.text().strip() if event.text().isprintable() and not event.modifiers() & commands else ""


def pinyin_prompt(typing: PinyinTyping) -> str:
    """What to press next, in the middle of a Chinese character."""
    if typing.typed:
        return "   ".join(f"{KEYS[character][1:]}\u00a0{character}" for character in typing.choices)
    return "" if typing.typed is None else tr("Type the pinyin initial: W for 皖, J for 京.")

"""One random gesture at a time. Mouse and keys go through the window system, so dialogs and focus count."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator

from PySide6.QtCore import QEventLoop, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QContextMenuEvent, QDragEnterEvent, QDropEvent, QImage, QInputMethodEvent, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QMenu,
    QSplitter,
    QWidget,
)
from shiboken6 import isValid

from lprgui.gui.window import MainWindow
from tools.monkey.home import NUMBERS, Files

Key, Modifier, Button = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton

_KEYS = [
    getattr(Key, f"Key_{name}")
    for name in (
        *("Return", "Return", "Escape", "Tab", "Space", "Backspace", "Delete", "Left", "Right", "Up", "Down", "Down"),
        *("Home", "End", "PageUp", "PageDown", "Plus", "Minus", "A", "Z", "Y", "C", "V", "F2", "F3"),
    )
]
_PASSIVE = (QLabel, QSplitter, QAbstractScrollArea)  # the last two act through their handles and viewports
_MODIFIERS = [Modifier.NoModifier] * 6 + [Modifier.ControlModifier, Modifier.ShiftModifier]
_TEXTS = (
    *NUMBERS,
    "京",
    "7",
    "0",
    "3",
    "a",
    "jing",
    "99999",
    "-1",
    "0.5",
    "*?[",
    "<b>%_'\"",
    "ｎ·３",
    " ",
    "😀",
    "8" * 70,
)


class Hands:
    def __init__(self, files: Files, say: Callable[[str], None]) -> None:
        self.rng = random.Random()
        self.entries_used: Counter[str] = Counter()
        self._files, self._say = files, say
        QFileDialog.getExistingDirectory = self._answer_folder
        QFileDialog.getOpenFileName = self._answer_file
        QFileDialog.getOpenFileNames = self._answer_files
        QFileDialog.getSaveFileName = self._answer_target

    def act(self, window: MainWindow) -> None:
        if front := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            gestures = {self._answer: 6, self._click: 2, self._press: 1, self._type: 2}
        else:
            windows = [w for w in QApplication.topLevelWidgets() if w.isVisible() and w is not window]
            presenting = [w for w in windows if w.windowType() == Qt.WindowType.Window]
            front = self.rng.choice([window, *presenting])
            front.activateWindow()  # there is no window manager to do it
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            if not isValid(front) or not front.isVisible() or QApplication.activeModalWidget():
                return
            gestures = {self._click: 30, self._press: 16, self._type: 8, self._drag: 10, self._scroll: 3}
            gestures |= {self._open_context_menu: 1, self._copy_picture: 0.5, self._meddle: 1}
            if front is window:
                gestures |= {self._use_menu: 24, self._drop: 2, self._resize: 0.5}
        self.rng.choices(list(gestures), list(gestures.values()))[0](front)

    def _answer(self, front: QWidget) -> None:
        buttons = [button for button in front.findChildren(QAbstractButton) if button.isVisible()]
        if isinstance(front, QDialog) and buttons:
            button = self.rng.choice(buttons)
            self._say(f"answer {button.text()} to {[label.text() for label in front.findChildren(QLabel)]}")
            button.click()
        else:
            self._say(f"choose in {type(front).__name__}")
            for key in [Key.Key_Down] * self.rng.randrange(5) + [self.rng.choice([Key.Key_Return, Key.Key_Escape])]:
                QTest.keyClick(front.windowHandle(), key)

    def _click(self, front: QWidget) -> None:
        handle, point = self._aim(front, "click")
        click = QTest.mouseDClick if self.rng.random() < 0.15 else QTest.mouseClick
        click(handle, Button.LeftButton, self.rng.choice(_MODIFIERS), point)

    def _drag(self, front: QWidget) -> None:
        handle, point = self._aim(front, "drag", by_area=True)
        button, modifier = self.rng.choice([Button.LeftButton] * 8 + [Button.RightButton]), self.rng.choice(_MODIFIERS)
        reach = self.rng.choice([3, 30, 300])
        QTest.mousePress(handle, button, modifier, point)
        for _ in range(3):
            point += QPoint(self.rng.randint(-reach, reach), self.rng.randint(-reach, reach))
            point = QPoint(min(max(point.x(), 1), front.width() - 1), min(max(point.y(), 1), front.height() - 1))
            if isValid(handle):
                QTest.mouseMove(handle, point)
        if isValid(handle):
            QTest.mouseRelease(handle, button, modifier, point)

    def _scroll(self, front: QWidget) -> None:
        handle, point = self._aim(front, "scroll", by_area=True)
        QTest.wheelEvent(handle, QPointF(point), QPoint(0, 120 * self.rng.choice([-9, -1, 1, 9])))

    def _open_context_menu(self, front: QWidget) -> None:
        handle, point = self._aim(front, "open the context menu of", by_area=True)
        if widget := front.childAt(point):
            event = QContextMenuEvent(
                QContextMenuEvent.Reason.Mouse, widget.mapFrom(front, point), handle.mapToGlobal(point)
            )
            QApplication.sendEvent(widget, event)

    def _press(self, front: QWidget) -> None:
        key, modifier = self.rng.choice(_KEYS), self.rng.choice(_MODIFIERS)
        self._say(f"press {modifier.name} {key.name} in {type(QApplication.focusWidget()).__name__}")
        QTest.keyClick(front.windowHandle(), key, modifier)

    def _type(self, front: QWidget) -> None:
        text, handle = self.rng.choice(_TEXTS), front.windowHandle()
        self._say(f"type {text} in {type(QApplication.focusWidget()).__name__}")
        for character in text:
            if character.isascii() and isValid(handle):
                QTest.keyClick(handle, character)
            elif focus := QApplication.focusWidget():
                event = QInputMethodEvent()
                event.setCommitString(character)
                QApplication.sendEvent(focus, event)
        if self.rng.random() < 0.5 and isValid(handle):
            QTest.keyClick(handle, Key.Key_Return)

    def _use_menu(self, window: MainWindow) -> None:
        """Of a few entries, the one that has been used least, so that the rarely enabled get their turn."""
        action = min(
            self.rng.choices(list(_entries(window.menus)), k=3), key=lambda entry: self.entries_used[entry.text()]
        )
        self.entries_used[action.text()] += 1
        self._say(f"menu entry {action.text()}")
        action.trigger()

    def _drop(self, window: MainWindow) -> None:
        path = self._files.some_folder(self.rng) if self.rng.random() < 0.6 else self._files.some_file(self.rng, [])
        self._say(f"drop {path.name}")
        contents = QMimeData()
        contents.setUrls([QUrl.fromLocalFile(path)])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPoint(5, 5), Qt.DropAction.CopyAction, contents, Button.LeftButton, Modifier.NoModifier)
            QApplication.sendEvent(window, event)

    def _resize(self, window: MainWindow) -> None:
        self._say("resize")
        window.showNormal()
        window.resize(self.rng.randrange(600, 1900), self.rng.randrange(400, 1000))

    def _copy_picture(self, _: QWidget) -> None:
        self._say("copy a picture")
        QApplication.clipboard().setImage(QImage(self._files.mixed / f"{NUMBERS[0]}.jpg"))

    def _meddle(self, _: QWidget) -> None:
        self._say("change a file")
        self._files.meddle(self.rng)

    def _aim(self, front: QWidget, verb: str, *, by_area: bool = False) -> tuple[QWindow, QPoint]:
        """A point in some widget. Large ones are likelier, and those that only show a text are left out."""
        widgets = [
            widget
            for widget in front.findChildren(QWidget)
            if widget.isVisible() and widget.isEnabled() and widget.window() is front
            if not (widget.layout() or isinstance(widget, _PASSIVE) or widget.visibleRegion().isEmpty())
        ] or [front]
        areas = [(widget.width() * widget.height()) ** (0.8 if by_area else 0.3) for widget in widgets]
        [widget] = self.rng.choices(widgets, areas)
        box = widget.visibleRegion().boundingRect()
        depth = self.rng.random() ** (3 if isinstance(widget.parent(), QAbstractItemView) else 1)  # rows are at the top
        point = box.topLeft() + QPoint(int(self.rng.random() * box.width()), int(depth * box.height()))
        name = widget.text() if isinstance(widget, QAbstractButton) else type(widget.parent()).__name__
        self._say(f"{verb} {type(widget).__name__} ({name})")
        return front.windowHandle(), widget.mapTo(front, point)

    def _answer_folder(self, *_: object) -> str:
        return self._unless_cancelled(self._files.some_folder(self.rng))

    def _answer_file(self, _: QWidget, __: str, ___: str, kinds: str, **____: object) -> tuple[str, str]:
        return self._unless_cancelled(self._files.some_file(self.rng, re.findall(r"\*(\.\w+)", kinds))), ""

    def _answer_files(self, *question: object, **_: object) -> tuple[list[str], str]:
        return [name for _ in range(self.rng.randint(1, 3)) if (name := self._answer_file(*question)[0])], ""

    def _answer_target(self, _: QWidget, __: str, ___: str, kinds: str = "") -> tuple[str, str]:
        return self._unless_cancelled(self._files.some_target(self.rng)), self.rng.choice(kinds.split(";;"))

    def _unless_cancelled(self, path: object) -> str:
        answer = str(path) if self.rng.random() < 0.9 else ""
        self._say(f"give the file dialog “{answer}”")
        return answer


def _entries(menu: QWidget) -> Iterator[QAction]:
    for action in menu.actions():
        if action.isVisible() and action.isEnabled() and not action.isSeparator():
            submenu = QMenu.menuInAction(action)
            yield from _entries(submenu) if isinstance(submenu, QMenu) else [action]

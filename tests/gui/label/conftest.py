from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from lprgui import write_queue
from lprgui.engines import EngineSpec
from lprgui.gui.label.tab import LabelTab
from lprgui.plates.plate import Plate
from lprgui.plates.render import render_character, render_plate
from lprgui.plates.scenes import add_plate, street
from lprgui.samples.labelset import LabelSet

CORNERS = ((100.0, 120.0), (320.0, 120.0), (320.0, 190.0), (100.0, 190.0))


class Labeller:
    """Works the tab with the keyboard and the mouse."""

    def __init__(self, qtbot):
        self.qtbot, self.tab, self.keystrokes = qtbot, LabelTab(), 0
        self.grid, self.plates = self.tab.characters.grid, self.tab.plates
        qtbot.addWidget(self.tab)
        self.tab.resize(1350, 700)
        self.tab.show()
        self.come_to_front()

    @property
    def worklist(self):
        return self.tab.characters.worklist

    @property
    def saved(self):
        """What the next start would find."""
        write_queue.wait()
        return LabelSet(self.tab.editor.labels.path)

    @property
    def saved_labels(self):
        saved = self.saved
        return "".join(saved[file].label or "." for file in saved.files)

    def come_to_front(self):
        self.tab.activateWindow()
        self.until(self.tab.isActiveWindow)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def open(self, path):
        self.tab.open_paths([path])
        self.settle()
        return self

    def settle(self):
        self.until(lambda: not (self.tab.opener.task.running or self.tab.set_jobs.task.running))
        write_queue.wait()
        QApplication.processEvents()
        if self.plates.work.file:
            self.until(lambda: self.plates.view.pixels is not None and "Looking" not in self.plates.state.text())

    def await_model(self):
        self.until(lambda: self.worklist.model and self.worklist.is_examined)

    def type(self, text):
        self.keystrokes += 1
        QTest.keyClicks(QApplication.focusWidget(), text[:1])
        if text[1:]:
            self.type(text[1:])

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            self.keystrokes += 1 + keys.keyboardModifiers().value.bit_count()
            QTest.keyClick(QApplication.focusWidget(), keys.key(), keys.keyboardModifiers())

    def choose(self, title):
        """Trigger the menu entry with this title."""
        actions = self.tab.menu_actions()
        actions = [
            *actions,
            *(
                inner
                for action in actions
                if QMenu.menuInAction(action)
                for inner in QMenu.menuInAction(action).actions()
            ),
        ]
        next(action for action in actions if action.text() == title).trigger()
        self.settle()

    def drag(self, view, start, end):
        """From one point of the view's picture to another."""
        left, types = Qt.MouseButton.LeftButton, QMouseEvent.Type
        for kind, point in ((types.MouseButtonPress, start), (types.MouseMove, end), (types.MouseButtonRelease, end)):
            position = view.to_view(QPointF(*point))
            QApplication.sendEvent(view, QMouseEvent(kind, position, position, left, left, Qt.KeyboardModifier(0)))
        view.setFocus()


@pytest.fixture
def start(qtbot):
    return lambda: Labeller(qtbot)


@pytest.fixture
def user(start):
    return start()


@pytest.fixture
def save_to(monkeypatch):
    """Answers the next file dialog."""
    return lambda path: monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))


@pytest.fixture
def characters(tmp_path):
    """Makes a folder with a picture of each of these characters, no two alike."""

    def make(text, name="s{:03}.png"):
        (folder := tmp_path / "characters").mkdir()
        for number, character in enumerate(text):
            picture = np.pad(render_character(character), 6)
            picture[0, 0] = number % 50
            picture[0, 1] = number // 50
            Image.fromarray(picture).save(folder / name.format(number))
        return folder

    return make


@cache
def _scene():
    scene = street((480, 320))
    add_plate(scene, render_plate("京N3K579"), np.float32(CORNERS))
    return Image.fromarray(scene)


@pytest.fixture
def photos(tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for name in ("first.png", "second.png"):
        _scene().save(folder / name, compress_level=0)
    return folder


class FakeEngine:
    def __init__(self):
        self.plates = [Plate("京N3K579", 0.99, False, CORNERS, "blue")]
        self.close_up = []
        self.classic = SimpleNamespace(read=lambda _: [Plate("沪A12345", 0.99, False, CORNERS, "blue")])

    def read(self, photo):
        return self.plates if photo.size == _scene().size else self.close_up


@pytest.fixture(autouse=True)
def engine(monkeypatch):
    engine = FakeEngine()
    monkeypatch.setattr(EngineSpec, "load", lambda spec: engine if spec.engine == "deep" else engine.classic)
    return engine

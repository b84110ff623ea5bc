import threading

import cv2
import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from lprgui.engines import EngineSpec
from lprgui.gui.settings import settings
from lprgui.gui.window import MainWindow
from lprgui.plates.plate import Candidate, Plate
from lprgui.reading import row_reader
from lprgui.reading.batch import read_files

CORNERS = ((60, 50), (140, 50), (140, 75), (60, 75))
LEVEL = 8


class ColourEngine:
    """Reads a flat colour. Red gives the number, green is how many plates are doubtful, and black has none."""

    def __init__(self):
        self.gate, self.is_held = threading.Event(), threading.Event()
        self.gate.set()
        self.reads = 0

    def read(self, photo):
        self.reads += 1
        red, green, _ = np.round(photo.pixels.mean(axis=(0, 1)) / LEVEL).astype(int)
        return [self._plate(red, index, bool(green)) for index in range(max(green // 8, 1) if red else 0)]

    @staticmethod
    def _plate(red, index, is_doubtful):
        text = f"京{'AB'[index]}{red:02}{red:02}8"
        sure = 0.6 if is_doubtful else 0.999
        corners = tuple((x, y + 40 * index) for x, y in CORNERS)
        others = (Candidate(text[:-1] + "B", 1 - sure),)
        return Plate(text, sure, is_doubtful, corners, "blue", "small", "standard", (1.0,) * 6 + (sure,), others)


def flat(number, doubts=0):
    return np.full((150, 200, 3), (number * LEVEL, doubts * 8 * LEVEL, 0), np.uint8)


@pytest.fixture
def engine(monkeypatch):
    """Clear `engine.gate` to hold the batch up."""
    engine = ColourEngine()

    def held_batch(paths, *arguments):
        engine.is_held.set()
        for path in paths:
            engine.gate.wait(30)
            yield from read_files([path], *arguments, jobs=1)

    monkeypatch.setattr(EngineSpec, "load", lambda *_: engine)
    monkeypatch.setattr(row_reader, "read_files", held_batch)
    yield engine
    engine.gate.set()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "gate").mkdir()
    return tmp_path / "gate"


@pytest.fixture
def photo(folder):
    """`photo(7)` saves 7.png, which reads as 京A07078. With `doubts`, that many plates are marked for review."""

    def save(number, doubts=0, name=None):
        path = folder / (name or f"{number}.png")
        Image.fromarray(flat(number, doubts)).save(path)
        return path

    return save


@pytest.fixture
def video(folder):
    """`video((3, 10), (0, 5))` saves ten frames of number 3, then five with no plate."""

    def save(*runs):
        path = folder / "lane.avi"
        writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 25, (200, 150))
        for number, frames in runs:
            for _ in range(frames):
                writer.write(flat(number)[..., ::-1].copy())
        writer.release()
        return path

    return save


class User:
    """Works a main window as a person would."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.bench = qtbot, window, window.workbench

    @property
    def number(self):
        plate = self.bench.reading.number.plate
        return plate and plate.text

    @property
    def rows(self):
        return self.bench.model.shown()

    @property
    def stored(self):
        history = self.window.history
        return sorted((record.text, record.state) for record in history.records(history.search()))

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def sees(self, number):
        self.until(lambda: self.number == number and not self.bench.selection.is_loading)

    def waits(self):
        self.until(lambda: not self.bench.batch.is_busy and not self.bench.selection.is_loading)
        return self

    def press(self, keys):
        self.qtbot.keySequence(QApplication.focusWidget() or self.window, keys)

    def type(self, text):
        for character in text:
            self.qtbot.keyClicks(QApplication.focusWidget(), character)

    def close(self):
        self.window.close()
        self.until(lambda: not self.window.isVisible())


@pytest.fixture
def open_app(qtbot, empty_home):
    """Opens the main window. The stages and the training are slow, so they are put away unless asked for."""

    def open_app(*paths, lessons=False, is_active=True):
        settings.show_stages = settings.show_training = lessons
        window = MainWindow(empty_home, paths)
        qtbot.addWidget(window)
        window.resize(1366, 700)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(lambda: window.isActiveWindow() or not is_active)
        return User(qtbot, window)

    return open_app

import pytest
from PySide6.QtWidgets import QApplication

from lprgui.engines import EngineSpec
from lprgui.gates.setup import save_gate
from lprgui.gui.settings import settings
from lprgui.gui.window import MainWindow
from lprgui.records.gates import Gate, SavedGates
from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from tests.gates import fakes
from tests.reading.fakes import ColourEngine, number


@pytest.fixture(autouse=True)
def key_store(monkeypatch):
    monkeypatch.setattr(EngineSpec, "load", lambda *_: ColourEngine())
    return fakes.hasten(monkeypatch)


@pytest.fixture(autouse=True)
def cameras(monkeypatch):
    return fakes.stage(monkeypatch)


@pytest.fixture
def two_gates(cameras):
    """An entrance and an exit. Vehicle 1 may enter, and vehicle 2 may not."""
    cameras.update({0: 0, 1: 0})
    with History() as history:
        for name, number_typed, direction in (("东门", "0", "in"), ("西门", "1", "out")):
            save_gate(SavedGates(history.database), Gate(name, "camera", "", direction), number_typed)
        history.lists.add("住户", [ListEntry(number(1), "3-201")], role="allow")
        history.lists.add("黑名单", [ListEntry(number(2), "<b>欠费")], role="deny")


class Keeper:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def tab(self):
        return self.window.tabs.gates

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def sees_road(self, *names):
        tiles = lambda: map(self.tab.grid.tiles.get, names)  # noqa: E731
        self.until(lambda: all(tile and tile.view.pixels is not None for tile in tiles()))
        return self

    def verdict(self, name="东门"):
        return self.tab.grid.tiles[name].band.accessibleName()

    def dialog(self):
        self.until(QApplication.activeModalWidget)
        return QApplication.activeModalWidget()

    def close(self):
        self.window.asks_before_closing = False
        self.window.close()
        self.until(lambda: not self.window.isVisible())


@pytest.fixture
def open_app(qtbot, empty_home):
    def open_app(*sources):
        settings.show_stages = settings.show_training = False
        window = MainWindow(empty_home, sources)
        keeper = Keeper(qtbot, window)
        qtbot.addWidget(window, before_close_func=lambda _: keeper.close())
        window.resize(1024, 700)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(lambda: window.isActiveWindow() or bool(QApplication.activeModalWidget()))
        return keeper

    return open_app

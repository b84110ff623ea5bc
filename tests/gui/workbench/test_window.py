import sys
import threading
from collections import Counter

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QAction, QFont, QKeySequence, QTextLayout
from PySide6.QtWidgets import QApplication, QMenu, QSplitter, QTreeWidget

from lprgui import language
from lprgui.gui import theme
from lprgui.gui.faults import FaultReporter, log_path
from lprgui.gui.settings import settings
from lprgui.gui.tabs import TABS
from lprgui.plates.alphabet import ALPHABET
from lprgui.records.database import default_path
from tools.translations import literals


def menus_of(window):
    return [QMenu.menuInAction(action) for action in window.menus.actions() if action.isVisible()]


def entries_of(menu):
    for action in filter(QAction.isVisible, menu.actions()):
        if not isinstance(QMenu.menuInAction(action), QMenu):
            yield action
        elif action.isEnabled():
            yield from entries_of(QMenu.menuInAction(action))


def choose(window, text):
    next(action for menu in menus_of(window) for action in entries_of(menu) if action.text() == text).trigger()


def test_the_first_start_shows_the_sample_read_with_its_stages_and_a_live_curve(open_app):
    user = open_app(lessons=True)
    stages, trainer = user.bench.lessons.stages, user.bench.lessons.training.trainer
    user.until(lambda: stages.frame and trainer.run and trainer.run.model)
    assert "京N3K579" in user.rows[0].numbers
    assert all(tile.isVisible() and tile.picture.pixels.size for tile in stages.strip.tiles.values())
    assert user.bench.lessons.training.curve.isVisible()
    stages.present_action.trigger()
    user.close()
    assert not trainer.is_busy
    assert not any(window.isVisible() for window in QApplication.topLevelWidgets())


def test_every_tab_fits_a_small_screen_shares_no_keys_and_can_be_translated(open_app, engine, monkeypatch):
    asked = set()
    monkeypatch.setattr(language, "_translate", lambda text: asked.add(text) or text)
    user = open_app(lessons=True)
    for number, name in enumerate(TABS, 1):
        user.press(f"Ctrl+{number}")
        assert (user.window.tabs.current, user.window.tab_bar.currentIndex()) == (name, number - 1)
        menus = menus_of(user.window)
        # The File menu's keys work on the Workbench alone.
        actions = {action for menu in menus[name != "workbench" :] for action in entries_of(menu)}
        anywhere = [action for action in actions if action.shortcutContext() != Qt.ShortcutContext.WidgetShortcut]
        keys = [key for action in anywhere for key in action.shortcuts()]
        keys += [QKeySequence.mnemonic(menu.title()) for menu in menus]
        assert [key for key, count in Counter(key.toString() for key in keys).items() if count > 1] == []
    least = user.window.minimumSizeHint()
    assert least.width() <= 1280
    assert least.height() <= 660
    assert asked - literals().keys() == set()


def test_every_key_on_the_workbench_is_in_a_menu_and_in_the_help(open_app, engine):
    user = open_app()
    in_menus = {action for menu in menus_of(user.window) for action in entries_of(menu)}
    for part in (user.window, user.bench, user.bench.photos, user.bench.photo, user.bench.reading, user.bench.batch):
        assert set(part.actions()) <= in_menus
    user.press("F1")
    keys = user.window.findChild(QTreeWidget, "shortcuts")
    assert keys.findItems("F3", Qt.MatchFlag.MatchRecursive, 1)[0].text(0) == "Review the next marked plate"
    keys.window().close()
    assert {action for menu in menus_of(user.window) for action in entries_of(menu)} == in_menus


def test_the_layout_and_the_theme_are_remembered(open_app, engine):
    user = open_app()
    user.window.findChild(QSplitter, "list-photo").setSizes([333, 1009])
    light = theme.colour("surface")
    choose(user.window, "Dark")
    try:
        assert theme.colour("surface").lightness() < 64 < light.lightness()
        QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
        assert theme.colour("surface").lightness() < 64
    finally:
        theme.apply("light")
    user.close()
    assert open_app().window.findChild(QSplitter, "list-photo").sizes()[0] == pytest.approx(333, abs=3)
    assert settings.theme == "dark"


def test_the_theme_follows_the_system(qapp):
    theme.apply("system")
    try:
        qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        assert qapp.palette().window().color().lightness() < 64
    finally:
        theme.apply("light")


def test_damaged_settings_do_not_stop_the_window(open_app, engine):
    for key in ("layout/window", "layout/list-photo", "workbench/unfinished", "workbench/watched", "view/theme"):
        QSettings().setValue(key, "?")
    assert [row.kind for row in open_app().rows] == ["sample"]


def test_an_operator_puts_the_lessons_away_and_brings_them_back(open_app, engine):
    user = open_app()
    lessons = user.bench.lessons
    assert not lessons.training_card.isVisible()
    assert not lessons.stages_menu.menuAction().isEnabled()
    choose(user.window, "Show the stages")
    assert lessons.stages.isVisible()
    assert settings.show_stages


def test_a_plate_out_of_sight_cannot_be_confirmed(open_app, engine, photo):
    user = open_app(photo(1, doubts=1)).waits()
    user.bench.lessons.training_switch.trigger()
    user.bench.lessons.training.enlarge_action.trigger()
    user.bench.review.confirm_action.trigger()
    assert user.stored == [("京A01018", "marked")]
    user.press("F3")
    user.press("Return")
    assert user.stored == [("京A01018", "confirmed")]


@pytest.mark.parametrize("bold", [False, True])
def test_chinese_comes_from_the_shipped_fonts(qapp, bold):
    font = QFont(qapp.font())
    font.setBold(bold)
    layout = QTextLayout(ALPHABET + "简体中文，打开照片…", font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} == {"InterfaceLatin", "InterfaceHan"}
    assert all(all(run.glyphIndexes()) for run in layout.glyphRuns())


def test_an_unexpected_error_gives_one_dialog_and_a_log_and_the_work_goes_on(
    open_app, engine, photo, monkeypatch, messages, qtbot
):
    user = open_app(photo(1), photo(2)).waits()
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    FaultReporter(user.window).install()
    faulty = QAction(user.window)
    faulty.triggered.connect(lambda: 1 / 0)
    faulty.trigger()
    thread = threading.Thread(target=[].pop)
    thread.start()
    thread.join()
    user.until(lambda: log_path().exists() and "IndexError" in log_path().read_text())
    assert "ZeroDivisionError" in log_path().read_text()
    [message] = messages()
    assert "Your work is kept" in message
    assert str(log_path()) in message
    user.bench.photos.step(1)
    user.sees("京A02028")


def test_a_damaged_history_is_named_and_left_as_it_is(open_app, engine, photo, messages):
    default_path().parent.mkdir(parents=True)
    default_path().write_text("not a database" * 20)
    user = open_app(photo(1), is_active=False)
    [message] = messages()
    assert str(default_path()) in message
    user.sees("京A01018")
    assert default_path().read_text() == "not a database" * 20


def test_a_corrected_plate_arrives_in_the_label_tab(open_app, engine, photo):
    user = open_app(photo(1, doubts=1)).waits()
    user.type("b")
    user.press("Return")
    user.press("Ctrl+L")
    assert user.window.tabs.current == "label"
    labels = photo(1).with_name("lprgui-labels.jsonl")
    user.until(lambda: labels.exists() and "京A0101B" in labels.read_text("utf-8"))


def test_the_tab_key_goes_from_the_list_through_the_reading_and_back(open_app, engine, photo):
    user = open_app(photo(1, doubts=1)).waits()
    visited = [QApplication.focusWidget()]
    while len(visited) < 40 and visited.count(user.bench.photos.view) < 2:
        user.press("Tab")
        visited.append(QApplication.focusWidget())
    assert visited[0] is visited[-1] is user.bench.photos.view
    parts = (user.bench.photo.view, user.bench.review.editor, user.window.tab_bar)
    assert [widget for widget in visited if widget in parts] == list(parts)

"""What the user has decided is stored without the window waiting for it, and survives closing."""

import sqlite3
import threading
from contextlib import closing, contextmanager

from PySide6.QtWidgets import QInputDialog

from lprgui.gui import window
from lprgui.learning.model_file import load_model
from lprgui.records.history import History
from lprgui.training import session, trained


@contextmanager
def held_by_another_program(history):
    with closing(sqlite3.connect(history.path)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def test_reviews_lists_and_the_expiry_go_on_while_the_history_is_held(open_app, engine, photo, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getInt", lambda *_: (30, True))
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("residents", True))
    user = open_app(photo(1), photo(2)).waits()
    with held_by_another_program(user.window.history):
        user.bench.review.dismiss_action.trigger()
        user.window.tabs.switch_to("history")
        tab = user.window.tabs.history
        user.until(lambda: len(tab.model.ids) == 2)
        tab.table.selectRow(next(row for row in (0, 1) if tab.model.cells(row).record.text))
        for action in (tab.confirm_action, tab.expiry_action, tab.lists.new_action):
            action.trigger()
        assert user.stored == [("", "dismissed"), ("京A02028", "confirmed")]
        user.window.close()
        assert user.window.isVisible()
    user.until(lambda: not user.window.isVisible())
    with History() as history:
        assert {record.state for record in history.records(history.search())} == {"dismissed", "confirmed"}
        assert (history.keep_days, history.lists.sizes()) == (30, {"residents": 0})


def test_closing_again_and_again_waits_for_the_work_only_once(open_app, engine, photo, monkeypatch):
    user, waits, stop_tasks = open_app(photo(1)).waits(), [], window.stop_tasks
    monkeypatch.setattr(window, "stop_tasks", lambda root, ms: waits.append(ms) or stop_tasks(root, ms))
    with held_by_another_program(user.window.history):
        user.bench.review.dismiss_action.trigger()
        for _ in range(3):
            user.window.close()
    user.until(lambda: not user.window.isVisible())
    assert len(waits) > 3
    assert not any(waits[1:])


def test_closing_in_mid_training_keeps_the_best_model_so_far(open_app, engine, monkeypatch):
    slow_disk = threading.Event()
    monkeypatch.setattr(session, "keep_recent", lambda *model: slow_disk.wait(30) and trained.keep_recent(*model))
    user = open_app(lessons=True)
    panel = user.bench.lessons.training
    panel.step_action.trigger()
    user.until(lambda: panel.trainer.run.model)
    best = panel.trainer.run.model
    user.window.close()
    assert user.window.isVisible()
    slow_disk.set()
    user.until(lambda: not user.window.isVisible())
    [kept] = trained.recent_folder().iterdir()
    assert load_model(kept).record_ == best.record_

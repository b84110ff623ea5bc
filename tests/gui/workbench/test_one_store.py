"""The Workbench and History work on the same records, with one undo."""

import time

import pytest
from PySide6.QtWidgets import QInputDialog

from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from tests.reading.fakes import store


@pytest.fixture
def user(open_app, engine, photo):
    return open_app(photo(2, doubts=1)).waits()


def correct(user, number):
    user.window.tabs.switch_to("workbench")
    user.bench.review.editor.setText(number)
    user.bench.review.confirm_action.trigger()


def history_tab(user):
    user.window.tabs.switch_to("history")
    tab = user.window.tabs.history
    user.until(lambda: len(tab.model.ids))
    tab.table.selectRow(0)
    return tab


def test_an_undo_in_history_takes_back_the_workbenchs_correction_and_redo_restores_it(user):
    history_tab(user).confirm_action.trigger()
    correct(user, "沪C12345")
    tab = history_tab(user)
    tab.undo_action.trigger()
    assert (user.stored, user.rows[0].states, user.number) == ([("京A02028", "confirmed")], ("confirmed",), "京A02028")
    tab.redo_action.trigger()
    assert (user.stored, user.number) == ([("沪C12345", "corrected")], "沪C12345")


def test_making_a_list_leaves_the_undo_as_it_was(user, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("residents", True))
    correct(user, "沪C12345")
    lists = history_tab(user).lists
    lists.new_action.trigger()
    user.until(lambda: lists.name == "residents")
    user.bench.review.undo_action.trigger()
    assert user.stored == [("京A02028", "marked")]


def test_an_undo_selects_its_record_alone(open_app, engine, photo):
    user = open_app(photo(1), photo(2)).waits()
    tab = history_tab(user)
    tab.confirm_action.trigger()
    tab.table.selectRow(1)
    user.press("Ctrl+Z")
    assert list(tab.table.selected_rows()) == [0]


def test_a_correction_takes_down_the_alert_that_the_misreading_raised(open_app, engine, photo):
    with History() as history:
        history.lists.add("banned", [ListEntry("京A02028")])
    user = open_app(photo(2, doubts=1)).waits()
    user.until(user.bench.list_alert.notice.isVisible)
    correct(user, "沪C12345")
    assert not user.bench.list_alert.notice.isVisible()


def test_records_expire_with_no_history_tab(open_app, engine, monkeypatch):
    with History() as history, monkeypatch.context() as patch:
        long_ago = time.time() - 9 * 86_400
        patch.setattr(time, "time", lambda: long_ago)
        store(history, "京N3K579")
        history.keep_days = 7
    user = open_app()
    user.until(lambda: not user.stored)
    assert "history" not in vars(user.window.tabs)


def test_an_undo_never_overwrites_what_another_program_has_decided(user):
    correct(user, "沪C12345")
    user.window.history.save_revisions()
    with History() as other:
        other.update(next(other.records(other.search())).reviewed("苏E11111"))
    user.bench.review.undo_action.trigger()
    assert user.stored == [("苏E11111", "corrected")]


def test_a_deleted_record_leaves_the_list_and_the_undo(user):
    correct(user, "沪C12345")
    user.window.store.clear()
    user.until(lambda: not user.rows and not user.bench.review.undo_action.isEnabled())


def test_the_sample_is_corrected_and_restored_without_being_stored(open_app, engine, photo, monkeypatch):
    read = type(engine).read
    monkeypatch.setattr(engine, "read", lambda sample: read(engine, sample)[:1])
    user = open_app().waits()
    before = user.number
    correct(user, "沪C12345")
    assert (user.number, user.rows[0].numbers, user.stored) == ("沪C12345", ("沪C12345",), [])
    user.bench.review.undo_action.trigger()
    assert user.number == before

import threading

import pytest
from PySide6.QtWidgets import QFileDialog

from lprgui.errors import InputError
from lprgui.gui.settings import settings
from lprgui.gui.workbench.batch_panel import unfinished_paths
from lprgui.imaging.load import load_image
from lprgui.records.lists import ListEntry


@pytest.fixture
def held_batch(open_app, engine, photo, folder):
    """Thirty photos, of which only the first, being selected, has been read."""
    for number in range(1, 31):
        photo(number)
    engine.gate.clear()
    user = open_app(folder)
    user.sees("京A01018")
    user.until(user.bench.batch.pause_action.isEnabled)
    return user


def test_the_selected_photo_jumps_the_queue(held_batch, engine):
    user = held_batch
    user.bench.photos.select(user.rows[-1].key)
    user.sees("京A30308")
    assert user.bench.batch.count.text() == "2 of 30 read"
    engine.gate.set()
    assert len(user.waits().stored) == 30


def test_pause_holds_the_batch_until_it_is_resumed(held_batch, engine, qtbot):
    user = held_batch
    user.until(engine.is_held.is_set)
    user.press("Ctrl+P")
    with qtbot.waitSignal(user.bench.batch._reading.progressed, timeout=20_000):  # the photo that was in hand
        engine.gate.set()
    assert user.bench.batch.time_left.text() == "Paused"
    assert len(user.stored) < 10
    user.press("Ctrl+P")
    assert len(user.waits().stored) == 30


def test_a_cancelled_batch_is_not_taken_up_at_the_next_start(held_batch, engine, open_app):
    held_batch.bench.batch.cancel_action.trigger()
    engine.gate.set()
    held_batch.close()
    user = open_app()
    user.until(lambda: user.rows)
    assert len(user.waits().stored) < 10
    assert not user.bench.batch.is_busy


def test_a_batch_closed_midway_goes_on_and_repeats_nothing(held_batch, engine, open_app):
    threading.Timer(0.5, engine.gate.set).start()
    held_batch.close()
    kept, engine.reads = len(held_batch.stored), 0
    user = open_app().waits()
    assert 0 < kept < 30
    assert engine.reads == 30 - kept
    assert len(set(user.stored)) == len(user.stored) == len(user.rows) == 30


def test_a_file_that_crashes_the_window_is_resumed_only_once(open_app, engine, photo):
    settings.unfinished = [str(photo(1))]
    assert unfinished_paths()  # as at a start that then crashes
    user = open_app()
    assert ([row.kind for row in user.rows], settings.unfinished) == (["sample"], [])
    assert "stopped twice" in user.window.statusBar().currentMessage()


def test_a_correction_is_not_overwritten_by_the_batch(held_batch, engine):
    user = held_batch
    user.bench.review.editor.setText("沪C12345")
    user.press("Return")
    engine.gate.set()
    assert user.waits().rows[0].numbers == ("沪C12345",)


def test_a_list_match_is_shown_and_a_near_one_is_called_near(open_app, engine, photo):
    user = open_app()
    user.window.history.lists.add("<b>watch", [ListEntry("京A11118", "stolen"), ListEntry("京A2222B")])
    reading, notice = user.bench.reading, user.bench.list_alert.notice.text
    user.bench.open_paths([photo(11)])
    user.sees("京A11118")
    assert reading.matches.text() == "On the list “<b>watch”. stolen"
    assert notice.text() == "京A11118 is on the list “<b>watch”."
    user.bench.open_paths([photo(22)])
    user.sees("京A22228")
    assert not reading.matches.isVisible()
    assert "Near 京A2222B" in reading.near_matches.text()
    assert "is near" in notice.text()


def test_the_list_follows_changes_made_in_the_history(open_app, engine, photo):
    user = open_app(photo(1), photo(2)).waits()
    user.window.history.delete(user.rows[0].ids)
    user.window.history.lists.add("residents", [ListEntry("京A02028")])
    user.sees("京A02028")
    user.until(lambda: user.rows[0].match)
    assert user.stored == [("京A02028", "read")]


def test_another_engine_reads_again_and_keeps_corrections(open_app, engine, photo):
    user = open_app(photo(1), photo(2)).waits()
    user.bench.review.editor.setText("沪C12345")
    user.press("Return")
    engine.reads = 0
    user.bench.engines.classic.trigger()
    user.until(lambda: engine.reads >= 2)
    assert user.waits().stored == [("京A02028", "read"), ("沪C12345", "corrected")]
    assert user.bench.engines.classic.isChecked()


def test_an_engine_that_cannot_load_is_not_chosen(open_app, engine, photo, monkeypatch, qtbot):
    def refuse(*_):
        raise InputError("svm.lprmodel", "damaged")

    user = open_app(photo(1)).waits()
    monkeypatch.setattr("lprgui.engines.EngineSpec.load", refuse)
    with qtbot.captureExceptions() as errors:
        user.bench.engines.classic.trigger()
        user.until(lambda: errors)
    assert str(errors[0][1]) == "svm.lprmodel: damaged"
    assert user.bench.engines.deep.isChecked()
    assert user.number == "京A01018"


def test_opening_a_photo_does_not_bring_back_a_cancelled_batch(held_batch, engine, photo):
    user = held_batch
    user.bench.batch.cancel_action.trigger()
    engine.gate.set()
    user.bench.open_paths([photo(31)])
    user.sees("京A31318")
    assert len(user.waits().stored) == 2
    user.press("Ctrl+P")
    assert len(user.waits().stored) == 31


@pytest.mark.parametrize(("entry", "is_blank"), [(1, False), (2, True)])
def test_copies_are_saved_outlined_or_blanked(
    open_app, engine, photo, tmp_path, monkeypatch, messages, entry, is_blank
):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "copies"))
    path = photo(20)
    original = path.read_bytes()
    user = open_app(path).waits()
    user.bench.exports.actions[entry].trigger()
    user.until(messages)
    [copy] = map(load_image, (tmp_path / "copies").iterdir())
    assert (int(copy[62, 100, 0]) != pytest.approx(160, abs=12)) == is_blank
    assert copy[75, 100, 1] > 50
    assert path.read_bytes() == original


def test_the_export_holds_what_the_filter_shows(open_app, engine, photo, tmp_path, monkeypatch, messages):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "plates.csv"), ""))
    user = open_app(photo(1), photo(2, doubts=1)).waits()
    user.bench.model.set_filter("marked")
    user.press("Ctrl+E")
    user.until(messages)
    _, row = (tmp_path / "plates.csv").read_text("utf-8-sig").splitlines()
    assert "京A02028" in row

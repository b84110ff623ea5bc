import errno
import os
import threading

import pytest

from lprgui import write_queue
from lprgui.gui.label import opener, set_jobs
from lprgui.samples.dataset import load_characters
from lprgui.samples.labelset import LabelSet


@pytest.fixture
def full_disk(monkeypatch):
    """A context in which nothing can be saved."""

    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield patch


def test_the_next_start_goes_on_where_the_labeller_stopped(start, characters):
    start().open(characters("123")).type("12")
    again = start()
    again.settle()
    assert again.grid.current == "s002.png"
    assert again.worklist.labels == {"s000.png": "1", "s001.png": "2"}


def test_edits_that_cannot_be_saved_stay_block_closing_and_are_saved_elsewhere(
    start, characters, full_disk, save_to, tmp_path, monkeypatch
):
    monkeypatch.setattr(opener, "confirm", lambda *_: False)
    folder, user = characters("123"), start()
    user.open(folder).type("12")
    user.until(lambda: "No space left" in user.tab.unsaved.text.text())
    assert not user.tab.can_close()
    user.open(folder)
    assert len(user.worklist.labels) == 2

    full_disk.undo()
    save_to(tmp_path / "rescued.jsonl")
    user.choose("Save labels elsewhere…")
    user.until(user.tab.unsaved.isHidden)
    assert user.tab.can_close()
    assert load_characters(tmp_path / "rescued.jsonl").labels == ["1", "2"]
    assert start().open(folder).saved_labels == "12."


def test_typing_waits_for_no_disk_and_closing_learns_that_the_last_save_failed(user, characters, monkeypatch):
    disk, questions = threading.Event(), []
    monkeypatch.setattr(opener, "confirm", lambda _, question, __: questions.append(question))
    user.open(folder := characters("123"))
    write_queue.submit(disk.wait, 60)
    user.type("12")
    on_disk = LabelSet(folder).annotations
    folder.rename(folder.with_name("unplugged"))
    disk.set()
    assert (len(user.worklist.labels), on_disk) == (2, {})
    assert not user.tab.can_close()
    assert "not saved" in questions[0]
    folder.with_name("unplugged").rename(folder)
    assert user.tab.can_close()
    assert load_characters(folder).labels == ["1", "2"]


def test_two_windows_see_each_others_labels_and_overwrite_none_unseen(start, characters):
    folder = characters("123")
    first, second = start().open(folder), start().open(folder)
    first.tab.characters.type_keys("1")
    second.tab.characters.type_keys("7")
    second.until(lambda: "s000.png first" in second.tab.notice.text.text())
    assert (second.saved_labels, second.worklist.labels) == ("1..", {"s000.png": "1"})
    second.grid.go_to(0)
    second.tab.characters.type_keys("72")
    first.until(lambda: first.worklist.labels == {"s000.png": "7", "s001.png": "2"})
    assert "Another window" in first.tab.notice.text.text()


def test_an_export_asks_before_it_leaves_samples_out_and_fills_no_used_folder(
    user, characters, save_to, tmp_path, monkeypatch, messages
):
    questions = []
    monkeypatch.setattr(set_jobs, "confirm", lambda _, question, __: not questions.append(question))
    user.open(characters("1A")).type("1a")
    save_to(tmp_path / "out")
    user.choose("Digits named 00.bmp")
    assert "not A" in questions[0]
    user.choose("A folder for each label")
    assert "not empty" in messages()[0]
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["01.bmp"]

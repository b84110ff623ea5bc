import subprocess
import sys
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui import write_queue
from lprgui.labelling.editor import LabelEditor, open_for_labelling
from lprgui.samples.annotations import BLANK, Annotation
from lprgui.samples.labelset import LabelSet

FILES = ("a.png", "b.png")
LABEL_AND_LEAVE = """
import os, pathlib, sys
from lprgui import write_queue
from lprgui.labelling.editor import LabelEditor, open_for_labelling
from lprgui.samples.annotations import Annotation
editor = LabelEditor()
editor.open(open_for_labelling(pathlib.Path(sys.argv[1]), "characters"))
for number in range(20):
    editor.edit({f"{number}.png": Annotation("京")})
write_queue.submit(os._exit, 0)  # as a kill would, before the editor has heard of any save
"""


@pytest.fixture(scope="session")
def new_editor(tmp_path_factory):
    def make():
        folder, editor = tmp_path_factory.mktemp("set"), LabelEditor()
        for file in FILES:
            (folder / file).touch()
        editor.open(open_for_labelling(folder, "characters"))
        return editor

    return make


def test_every_edit_is_saved_without_another_word_from_the_editor(new_editor):
    folder = new_editor().labels.folder
    subprocess.run([sys.executable, "-c", LABEL_AND_LEAVE, folder], check=True)
    assert LabelSet(folder).annotations == {f"{number}.png": Annotation("京") for number in range(20)}


@given(st.lists(st.sampled_from(["undo", "redo"]) | st.tuples(st.sampled_from(FILES), st.sampled_from("1京-"))))
def test_undo_and_redo_restore_each_state_on_disk_too(new_editor, steps):
    editor = new_editor()
    states, now = [dict.fromkeys(FILES, BLANK)], 0
    for step in steps:
        if isinstance(step, str):
            getattr(editor, step)()
            now = max(now - 1, 0) if step == "undo" else min(now + 1, len(states) - 1)
        else:
            editor.edit(change := {step[0]: Annotation(step[1])})
            if states[now] | change != states[now]:
                states[now + 1 :], now = [states[now] | change], now + 1
        assert not editor.finish_saving()
        reopened = LabelSet(editor.labels.folder)
        assert all(editor.labels[file] == reopened[file] == expected for file, expected in states[now].items())


ACTS = st.tuples(st.sampled_from(["edit", "other", "take", "news"]), st.sampled_from(FILES), st.sampled_from("123"))


@given(st.lists(ACTS, max_size=12))
def test_the_window_ends_up_showing_what_is_on_disk_however_late_it_hears(new_editor, acts):
    editor = new_editor()
    for act, file, label in acts:
        write_queue.wait()
        match act:
            case "edit":
                editor.edit({file: Annotation(label)})
            case "other":
                LabelSet(editor.labels.folder).edit({file: Annotation(label)})
            case "take":
                editor.take_saves()
            case "news":
                editor.look_for_news()
    editor.save().result()
    editor.take_saves()
    saved = LabelSet(editor.labels.folder)
    assert editor.worklist.labels == {file: saved[file].label for file in FILES if saved[file].label}


def test_an_edit_shows_while_the_disk_is_slow_and_a_clash_costs_only_its_own_picture(new_editor):
    editor, notices, disk = new_editor(), [], threading.Event()
    editor.noticed.subscribe(notices.append)
    write_queue.submit(disk.wait, 60)
    editor.edit(dict.fromkeys(FILES, Annotation("1")))
    shown = dict(editor.worklist.labels)
    LabelSet(editor.labels.folder).edit({"a.png": Annotation("7")})
    disk.set()
    assert shown == {"a.png": "1", "b.png": "1"}
    assert not editor.finish_saving()
    assert editor.worklist.labels == {"a.png": "7", "b.png": "1"}
    assert "a.png first" in notices[-1]

import errno
import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui.errors import InputError
from lprgui.samples import journal
from lprgui.samples.annotations import BLANK, Annotation, Cut, LabelledPlate
from lprgui.samples.dataset import load_characters
from lprgui.samples.journal import FILE_NAME
from lprgui.samples.labelset import LabelSet

HEADING = b'{"format": "lprgui labels", "version": 1}\n'

LABEL_FOR_EVER = """
import itertools, pathlib, sys
from lprgui.samples.annotations import Annotation
from lprgui.samples.labelset import LabelSet
labels = LabelSet(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    labels.edit({f"{number}.png": Annotation("京"), f"{number}.bmp": Annotation("7")})
    print(number, flush=True)
"""


@pytest.fixture
def labels(folder_of):
    return LabelSet(folder_of("a.png", "b.png"))


def test_every_confirmed_label_is_there_after_the_process_is_killed(tmp_path):
    with subprocess.Popen([sys.executable, "-c", LABEL_FOR_EVER, tmp_path], stdout=subprocess.PIPE) as process:
        for _ in range(30):
            confirmed = int(process.stdout.readline())
        process.kill()
    labels = LabelSet(tmp_path)
    assert all(labels[f"{number}.png"].label == "京" for number in range(confirmed + 1))
    assert len(labels.annotations) % 2 == 0
    assert not labels.edit({"next.png": Annotation("1")}).error


def test_an_edit_cut_short_at_any_byte_is_dropped_whole_and_labelling_goes_on(labels):
    labels.edit({"a.png": Annotation("1")})
    path = labels.folder / FILE_NAME
    before = len(path.read_bytes())
    labels.edit({"a.png": Annotation("京"), "b.png": Annotation("沪")})
    whole = path.read_bytes()
    for end in range(before, len(whole) - 1):
        path.write_bytes(whole[:end])
        LabelSet(labels.folder).edit({"b.png": Annotation("2")})
        assert LabelSet(labels.folder).annotations == {"a.png": Annotation("1"), "b.png": Annotation("2")}


def test_a_file_that_an_editor_saved_opens_and_takes_more(labels):
    (labels.folder / FILE_NAME).write_bytes(b"\xef\xbb\xbf" + HEADING.replace(b"\n", b"\r\n\r\n") + b'{"a.png": "1"}')
    LabelSet(labels.folder).edit({"b.png": Annotation("2")})
    assert LabelSet(labels.folder).annotations == {"a.png": Annotation("1"), "b.png": Annotation("2")}


def test_opening_writes_nothing(labels):
    assert sorted(path.name for path in labels.folder.iterdir()) == ["a.png", "b.png"]


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS)])
def test_edits_that_cannot_be_saved_stay_and_can_be_saved_elsewhere(labels, tmp_path, monkeypatch, call, code):
    def refuse(*_arguments, **_options):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, call, refuse)
        assert os.strerror(code) in str(labels.edit({"a.png": Annotation("1")}).error)
    assert labels["a.png"].label == "1"
    labels.writer.move_to(tmp_path / "rescued.jsonl")
    assert not labels.edit({"b.png": Annotation("2")}).error
    assert load_characters(labels.path).labels == ["1", "2"]


def test_the_next_edit_saves_what_could_not_be_saved(labels, tmp_path):
    labels.edit({"a.png": Annotation("0")})
    labels.folder.rename(tmp_path / "unplugged")
    assert labels.edit({"a.png": Annotation("1")}).error
    (tmp_path / "unplugged").rename(labels.folder)
    labels.edit({"b.png": Annotation("2")})
    assert load_characters(labels.folder).labels == ["1", "2"]


def test_a_deleted_label_file_is_written_again_whole(labels):
    labels.edit({"a.png": Annotation("1")})
    (labels.folder / FILE_NAME).unlink()
    labels.writer.refresh()
    labels.edit({"b.png": Annotation("2")})
    assert load_characters(labels.folder).labels == ["1", "2"]


def test_two_windows_keep_each_others_labels(labels):
    other = LabelSet(labels.folder)
    labels.edit({"a.png": Annotation("1")})
    other.edit({"b.png": Annotation("2")})
    assert other["a.png"].label == "1"
    assert load_characters(labels.folder).labels == ["1", "2"]


def test_a_window_overwrites_the_others_label_only_after_seeing_it(labels):
    other = LabelSet(labels.folder)
    labels.edit({"a.png": Annotation("1")})
    assert other.edit({"a.png": Annotation("2")}).clashes == ["a.png"]
    assert other["a.png"].label == "1"
    assert not other.edit({"a.png": Annotation("2")}).clashes
    assert labels.edit({"a.png": BLANK}).clashes == ["a.png"]
    assert load_characters(labels.folder).labels == ["2"]


def test_a_late_save_does_not_overwrite_the_other_window_unseen(labels, monkeypatch):
    monkeypatch.setattr(journal, "_LOCK_SECONDS", 0)
    with journal.Journal(labels.folder / FILE_NAME).locked():
        labels.edit({"a.png": Annotation("1")})
    LabelSet(labels.folder).edit({"a.png": Annotation("2")})
    assert labels.edit({}).clashes == ["a.png"]
    assert load_characters(labels.folder).labels == [labels["a.png"].label] == ["2"]


def test_a_line_that_was_written_but_not_flushed_is_not_taken_for_another_windows(labels, monkeypatch):
    labels.edit({"a.png": Annotation("0")})
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError(errno.EIO, "Input/output error")))
        assert labels.edit({"a.png": Annotation("1")}).error
    assert not labels.edit({"a.png": Annotation("2")}).clashes
    assert load_characters(labels.folder).labels == ["2"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "not a label file"),
        (HEADING.replace(b"1", b"3"), "newer"),
        (HEADING + b'{"a.png": "1"}\n{"a.png": \n{"b.png": "2"}\n', "line 3"),
        (HEADING + b'{"a.png": "12"}\n', "one character"),
        (HEADING + b'{"a.png": {"plates": [{"corners": [[NaN, 0], [1, 0], [1, 1], [0, 1]]}]}}\n', "2 numbers"),
        (HEADING + b"[" * 100_000 + b"\n", "line 2"),
    ],
    ids=range(6),
)
def test_a_damaged_label_file_is_named_and_left_alone(labels, text, cause):
    (labels.folder / FILE_NAME).write_bytes(text)
    with pytest.raises(InputError, match=cause):
        LabelSet(labels.folder)
    assert labels.edit({"a.png": Annotation("5")}).error
    assert (labels.folder / FILE_NAME).read_bytes() == text


KEYS = st.sampled_from(["label", "plates", "cuts", "edges", "corners", "text", "rows", "draft", "file"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(ANY_JSON, st.sampled_from([FILE_NAME, "labels.jsonl"]))
def test_any_json_gives_labels_or_a_clear_error(folder_of, value, name):
    folder = folder_of("a.png")
    line = json.dumps({"a.png": value} if name == FILE_NAME else {"file": "a.png", "plates": [value]}).encode()
    (folder / name).write_bytes(HEADING * (name == FILE_NAME) + line + b"\n")
    with suppress(InputError):
        assert load_characters(folder).labels


def test_labels_of_the_first_release_open_whole(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "released/lprgui-labels-1.jsonl", tmp_path / FILE_NAME)
    corners = ((10, 20), (98.5, 20), (98.5, 48), (10, 48))
    cuts = (Cut((0.1, 0.2, 0.4, 0.8), "京"), Cut((0.5, 0.2, 0.9, 0.8), "-"))
    assert LabelSet(tmp_path).annotations == {
        "a/001.png": Annotation("沪"),
        "b.png": BLANK,
        "c.png": Annotation("-"),
        "car.jpg": Annotation(None, (LabelledPlate("京N", corners, "blue", 1, cuts),), (Cut((1, 2, 30, 40), "7"),)),
        "road.jpg": Annotation(plates=()),
        "van.jpg": Annotation(plates=(LabelledPlate(),), draft=True),
    }


def test_the_first_edit_brings_an_older_file_up_to_date_and_loses_nothing(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "released/lprgui-labels-1.jsonl", tmp_path / FILE_NAME)
    labels, other_window = LabelSet(tmp_path), LabelSet(tmp_path)
    expected = labels.annotations | {"c.png": Annotation("7", kept=True), "b.png": Annotation("8")}
    labels.edit({"c.png": expected["c.png"]})
    other_window.edit({"b.png": expected["b.png"]})
    assert b'"version": 2' in (tmp_path / FILE_NAME).read_bytes()
    assert LabelSet(tmp_path).annotations == expected


def test_labels_of_the_second_version_open_whole(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "released/lprgui-labels-2.jsonl", tmp_path / FILE_NAME)
    plates = LabelledPlate("京", cuts=(Cut((0, 0, 1, 1), "京", True),), kept=True), LabelledPlate(unread=True)
    assert LabelSet(tmp_path).annotations == {"b.png": Annotation("7", kept=True), "car.jpg": Annotation(plates=plates)}

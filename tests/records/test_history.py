import os
import sqlite3
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

import pytest

from lprgui.errors import InputError
from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from lprgui.records.search import Query
from tests.reading.fakes import store


def stored_bytes(history):
    return b"".join(file.read_bytes() for file in history.path.parent.iterdir())


def test_a_correction_keeps_the_engines_reading_and_can_be_undone(history):
    before = store(history, "京N3K579", confidence=0.6)
    history.update(before.reviewed("京n·3k57警"))
    [after] = History().records([before.id])
    assert (after.text, after.state, after.kind, after.plate.text) == ("京N3K57警", "corrected", "police", "京N3K579")
    assert not after.shown.review
    assert list(history.search(Query("57警", kind="police"))) == [before.id]
    history.update(before)
    [undone] = history.records([before.id])
    assert (undone.text, undone.state, undone.kind) == ("京N3K579", "marked", "small")


@pytest.mark.parametrize(("typed", "state"), [("京n3k579", "confirmed"), ("京N3K578", "corrected"), (" ", "dismissed")])
def test_what_is_typed_decides_the_state(history, typed, state):
    assert store(history, "京N3K579").reviewed(typed).state == state


@pytest.mark.skipif(os.name == "nt", reason="Windows guards the user's folder with access lists")
def test_only_its_owner_can_read_the_history(history):
    store(history, "京N3K579")
    for path in (history.path.parent, *history.path.parent.iterdir()):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0


def test_a_deleted_record_leaves_no_trace_in_any_file(history):
    records = [store(history, f"京A{i:05}") for i in range(300)]
    assert history.delete([records[77].id, 10**9]) == 1
    assert b"A00077" not in stored_bytes(history)
    assert b"A00078" in stored_bytes(history)
    assert len(history.search()) == 299


def test_clearing_keeps_the_lists(history):
    store(history, "京N3K579")
    history.lists.add("residents", [ListEntry("沪B12345")])
    assert history.clear() == 1
    assert b"3K579" not in stored_bytes(history)
    assert history.lists.sizes() == {"residents": 1}


def test_records_expire_by_when_they_were_stored(history, monkeypatch):
    store(history, "京N3K579")
    later = time.time() + 20 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    old_photo = store(history, "沪B12345", datetime(2001, 1, 1))
    assert history.expire() == 0
    history.keep_days = 30
    assert history.expire() == 0
    history.keep_days = 7
    assert history.expire() == 1
    assert list(history.search()) == [old_photo.id]
    assert b"3K579" not in stored_bytes(history)


def test_many_threads_store_one_photo_once(history):
    with ThreadPoolExecutor(4) as pool:
        ids = set(pool.map(lambda _: store(history, "京N3K579").id, range(20)))
    assert ids == set(history.search())
    assert len(ids) == 1


def _newer(path):
    History(path).close()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


def _foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (_newer, "newer version"),
        (_foreign, "not a history"),
        (lambda path: path.write_text("x" * 999), "not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_named_and_left_alone(tmp_path, make, cause):
    path = tmp_path / "history.sqlite"
    make(path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=f"history.sqlite.*{cause}"):
        History(path)
    assert path.read_bytes() == before

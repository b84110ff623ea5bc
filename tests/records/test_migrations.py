import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from lprgui.records.record import Record, Result
from lprgui.records.search import Query
from lprgui.records.source import Source
from lprgui.records.times import wall_clock
from tests.reading.fakes import NOON, plate

RELEASED = Path(__file__).parents[1] / "released"
CAMERAS = [f"rtsp://nvr/live?channel={channel}&loginpas={word}" for channel, word in ("1a", "2a", "1b")]

# Dies without warning as a given statement begins. With no cache, what is half done is on the disk by then.
KILLED = """
import os, pathlib, sqlite3, sys
from lprgui.records.database import Database
connect = sqlite3.connect
def tracing(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(lambda sql: sql.strip().startswith(sys.argv[2]) and os._exit(9))
    return connection
sqlite3.connect = tracing
Database(pathlib.Path(sys.argv[1]))
"""


def released(folder, version=1):
    return Path(shutil.copy(RELEASED / f"history-{version}.sqlite", folder))


def with_cameras(path):
    """Adds a pass of each camera, as format 1 stored it."""
    with closing(sqlite3.connect(path)) as connection, connection:
        for number, name in enumerate(CAMERAS, 10):
            sql = "INSERT INTO sources SELECT ?, ?, stamp, reader, time, ms, error, added FROM sources WHERE id = 2"
            connection.execute(sql, [number, f"{name}hunter2".encode()])
            columns = "time, text, folded, signature, kind, state, first_seen, last_seen, best_seen, added, plate"
            connection.execute(f"INSERT INTO records SELECT ?1, ?1, {columns} FROM records WHERE id = 2", [number])
    return path


def check_whole(history):
    corrected, passing = history.records([1, 2])
    assert (corrected.text, corrected.plate.text, corrected.state) == ("京N3K579", "京N3K578", "corrected")
    assert (corrected.source, wall_clock(corrected.time)) == (Source.photo("/gate/0007.jpg"), "2026-03-14 12:00:00")
    assert corrected.picture.startswith(b"\xff\xd8")
    assert (passing.source, passing.passage[:2]) == (Source.camera("rtsp://gate.example/live"), (2, 3.5))
    assert history.still(passing)[:2] == (160, 120)
    assert history.lists.entries("residents") == [ListEntry("京N3K579", "flat 12")]
    assert list(history.search(Query("京N3K570", near=True))) == [corrected.id]
    assert history.keep_days == 365


@pytest.fixture
def zone(monkeypatch):
    if os.name == "nt":
        pytest.skip("Windows cannot change one process's zone")
    yield lambda name: (monkeypatch.setenv("TZ", name), time.tzset())
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_history_opens_whole(tmp_path, version):
    with History(released(tmp_path, version)) as history:
        check_whole(history)


def test_times_take_this_computers_zone_and_keep_it_abroad(tmp_path, zone):
    zone("XXX-13")
    History(path := released(tmp_path)).close()
    zone("YYY+5")
    with History(path) as history:
        check_whole(history)
        assert next(history.records([1])).time == datetime(2026, 3, 13, 23, tzinfo=UTC)
        days = [date(2026, 3, day) for day in (13, 14, 15)]
        assert [len(history.search(Query(since=day, until=day))) for day in days] == [0, 2, 0]


@pytest.mark.parametrize(
    "statement", ["ALTER TABLE sources", "UPDATE records SET utc", "COMMIT", "VACUUM", "PRAGMA wal"]
)
def test_a_kill_in_mid_migration_loses_nothing_and_leaves_no_password(tmp_path, statement):
    path = with_cameras(released(tmp_path))
    assert subprocess.run([sys.executable, "-c", KILLED, path, statement], check=False).returncode == 9
    with History(path) as history:
        check_whole(history)
        first, second, first_again = (record.source for record in history.records([10, 11, 12]))
        assert first == first_again == Source.camera(CAMERAS[0]) != second
        assert first.id == first_again.id != second.id
        assert not any(b"hunter2" in file.read_bytes() for file in tmp_path.glob("history*"))


def test_a_camera_hides_every_value_and_still_tells_channels_apart():
    names = [Source.camera(f"rtsp://admin:Z@nvr/live?src={name}&odd=Z&Z=Z").name for name in ("front", "back")]
    assert names[0] != names[1]
    assert all(name.startswith("rtsp://nvr/live?src=… #") and "Z" not in name for name in names)


@pytest.mark.skipif(os.name == "nt", reason="the released file names a POSIX path")
def test_after_an_upgrade_a_photos_unreviewed_readings_are_renewed_and_its_reviews_stay(tmp_path):
    with History(released(tmp_path)) as history:
        [corrected] = history.records([1])
        for key, other in (("deep 1111", "沪B11111"), ("deep 2222", "沪B22222")):
            plates = replace(corrected.plate, text="京N00000"), plate(other, at=(400, 400))
            records = tuple(Record.of(found, corrected.source, NOON) for found in plates)
            stored = history.add_photo(Result(corrected.source, records, time=NOON), "stamp", key)
            assert [(record.text, record.state) for record in stored.records] == [
                ("京N3K579", "corrected"),
                (other, "read"),
            ]
        assert len(history.search()) == 3

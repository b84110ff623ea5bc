import random
import re
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

from lprgui.records.history import History
from lprgui.records.outbox import Outbox
from lprgui.records.record import Record, Result
from lprgui.records.source import Source
from tests.reading.fakes import NOON, plate, store
from tests.records.passes import drive


def numbers_on_disk(history):
    """Asks another process, because closing the file here would drop this one's locks."""
    script = "import sys; [sys.stdout.buffer.write(open(name, 'rb').read()) for name in sys.argv[1:]]"
    content = subprocess.check_output([sys.executable, "-c", script, *history.path.parent.iterdir()])
    return {int(digits) for digits in re.findall(rb"A(\d{5})Z", content)}


def add(history, number, rng):
    """Of many sizes and in no order, so that rows are moved from page to page."""
    text, time = f"京A{number:05}Z", NOON + timedelta(minutes=rng.randrange(10**5))
    source = Source.photo(f"/gate/{rng.random()}{'-' * rng.randrange(99)}{text}.jpg")
    picture = text.encode() * rng.choice([1, 30, 200, 1500])
    record = Record(plate(text), text, "read", source, time, picture=picture)
    return history.add_photo(Result(source, (record,), time=time), "stamp", "deep").records[0]


def traces_after_heavy_use(history):
    rng, kept, traces = random.Random(0), {}, set()
    for first in range(0, 2400, 800):
        kept |= {number: add(history, number, rng) for number in range(first, first + 800)}
        for number in rng.sample(sorted(kept), 100):
            history.update(kept[number].reviewed(kept[number].text))
        history.delete([kept.pop(number).id for number in rng.sample(sorted(kept), 550)])
        traces |= numbers_on_disk(history) ^ kept.keys()
    records = list(history.records(history.search()))
    assert {record.text for record in records} == {record.text for record in kept.values()}
    assert all(record.picture.replace(record.text.encode(), b"") == b"" for record in records)
    return traces


def is_sound(history):
    with closing(sqlite3.connect(history.path)) as connection:
        return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_rows_that_were_moved_about_leave_no_trace_and_the_rest_stay_whole(history):
    assert not traces_after_heavy_use(history)
    assert is_sound(history)


def test_a_deleted_number_stays_in_no_stay_event_or_dismissed_record(history):
    doomed = [drive(history, "京A11111Z", direction, minutes) for direction, minutes in (("in", 0), ("out", 9))]
    for number in ("京A11111Z", "京A22222Z"):
        history.update(drive(history, number, "in", 20).reviewed(""))
    Outbox(history.database).add({"text": "京A11111Z"}, 0, doomed[0].id)
    assert history.delete(record.id for record in doomed) == 3
    assert numbers_on_disk(history) == {22222}


def test_clearing_gives_the_room_back(history):
    rng = random.Random(0)
    first, *_ = [add(history, number, rng) for number in range(600)]
    history.delete([first.id])
    before = history.path.stat().st_size
    history.clear()
    assert history.path.stat().st_size < before / 10


def test_deleting_while_another_writer_stores_loses_nothing(history):
    rng = random.Random(0)
    doomed = [add(history, number, rng).id for number in range(300)]
    with History() as other, ThreadPoolExecutor(1) as pool:
        storing = pool.submit(lambda: [add(other, number, rng) for number in range(300, 700)])
        for start in range(10):
            history.delete(doomed[start::10])
        storing.result()
        assert numbers_on_disk(history) == set(range(300, 700))
    assert len(history.search()) == 400
    assert is_sound(history)


def test_a_revision_shows_at_once_and_is_saved_before_another_reader_replaces_the_record(history):
    record = store(history, "京N3K579")
    history.revise(record.reviewed("京N3K578"))
    assert [shown.text for shown in history.records([record.id])] == ["京N3K578"]
    history.add_photo(Result(record.source), "stamp", "classic")
    with History() as other:
        assert [(kept.text, kept.state) for kept in other.records(other.search())] == [("京N3K578", "corrected")]

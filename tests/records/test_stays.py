from datetime import date, datetime, timedelta

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lprgui import write_queue
from lprgui.records.lists import ListEntry
from lprgui.records.search import Query
from lprgui.records.stays import pair_again
from lprgui.records.store import RecordStore
from tests.reading.fakes import NOON
from tests.records.passes import drive

A, B = "京N3K579", "京N3K578"


def stays(history, which="all"):
    """Oldest first, in minutes from noon."""

    def minutes(moment):
        return moment and (moment - NOON).total_seconds() / 60

    found = history.stays.get(history.stays.find(which)[::-1])
    return [(stay.text, minutes(stay.entered), minutes(stay.left), stay.is_inside) for stay in found]


@pytest.mark.parametrize(
    ("passes", "expected"),
    [
        ("in 0, out 90", [(0, 90, False)]),
        ("out 90, in 0", [(0, 90, False)]),  # stored late, as a folder catches up
        ("in 0, out 0", [(0, 0, False)]),
        ("in 0, out 10, in 20", [(0, 10, False), (20, None, True)]),
        ("in 0, in 1, out 10, out 11", [(0, 10, False)]),
        ("in 0, in 60", [(0, None, False), (60, None, True)]),
        ("in 0, out 10, out 60", [(0, 10, False), (None, 60, False)]),
        ("both 0, both 0.1, both 10, both 20", [(0, 10, False), (20, None, True)]),
    ],
)
def test_entries_are_paired_with_exits(history, passes, expected):
    for direction, minutes in map(str.split, passes.split(",")):
        drive(history, A, direction, float(minutes))
    assert stays(history) == [(A, *stay) for stay in expected]


def test_a_correction_its_undo_and_a_deletion_each_pair_again(history):
    store, entry, misread = RecordStore(history), drive(history, A, "in"), drive(history, B, "out", 90)
    apart = [(A, 0, None, True), (B, None, 90, False)]
    assert (stays(history), stays(history, "missed")) == (apart, apart[1:])
    store.review(misread, A)
    write_queue.wait()
    assert (stays(history), history.stays.count_inside()) == ([(A, 0, 90, False)], 0)
    assert history.stays.of(misread).seconds == 5400
    store.undo()
    write_queue.wait()
    assert stays(history) == apart
    history.update(misread.reviewed(A))
    history.delete([entry.id])
    assert stays(history) == [(A, None, 90, False)]


def test_a_plate_that_was_not_wholly_read_begins_no_stay_until_it_is_corrected(history):
    hidden, _ = drive(history, "京N3K5?9", "in", confidence=0.5), drive(history, "", "in", confidence=0)
    assert (stays(history), len(history.search(Query(direction="in")))) == ([], 2)
    history.update(hidden.reviewed(A))
    assert stays(history) == [(A, 0, None, True)]


def test_a_missed_exit_is_typed_in_and_that_can_be_undone(history):
    store, _ = RecordStore(history), drive(history, A, "both")
    typed = store.type_in("京n3k579", "both", "out", NOON + timedelta(minutes=30)).result()
    assert stays(history) == [(A, 0, 30, False)]
    assert next(history.records([typed.id])).typed
    assert [len(history.search(Query(direction=direction))) for direction in ("in", "out")] == [1, 1]
    store.undo()
    write_queue.wait()
    assert stays(history) == [(A, 0, None, True)]


def test_only_a_vehicle_that_no_list_allows_today_overstays(history):
    ended = ListEntry("沪B12345", until=date.today() - timedelta(1))
    history.lists.add("residents", [ListEntry(A), ended], role="allow")
    for text, hours in ((A, 100), ("沪B12345", 50), (B, 25), ("苏E11111", 3)):
        drive(history, text, "in", -60 * hours, start=datetime.now())
    assert [stay[0] for stay in stays(history, "overstayed")] == ["沪B12345", B]
    history.stays.longest_hours = 2
    assert [stay.status for stay in history.stays.get(history.stays.find())] == ["overstayed"] * 3 + ["inside"]


NUMBERS, INDEX = st.sampled_from([A, B]), st.integers(0, 99)
STEPS = st.one_of(
    st.tuples(st.just("drive"), NUMBERS, st.sampled_from(["in", "out", "both"]), st.integers(0, 12)),
    st.tuples(st.just("review"), st.lists(st.tuples(INDEX, NUMBERS | st.just("")), max_size=3)),
    st.tuples(st.just("delete"), st.lists(INDEX, max_size=3)),
)


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(STEPS, min_size=15, max_size=30))
def test_mending_the_stays_step_by_step_gives_what_pairing_afresh_does(history, monkeypatch, steps):
    monkeypatch.setattr(history.database, "scrub", lambda: None)
    history.clear()
    for action, *details in steps:
        ids = history.search()
        if action == "drive":
            drive(history, *details)
        elif action == "review" and len(ids):
            for index, text in details[0]:
                history.revise(next(history.records([ids[index % len(ids)]])).reviewed(text))
            history.save_revisions()
        elif len(ids):
            history.delete(np.take(ids, details[0], mode="wrap") if details[0] else [])
    mended = list(history.stays.get(history.stays.find()))
    with history.writing() as connection:
        connection.execute("DELETE FROM stays")
        pair_again(connection, [(A, 0), (B, 0)])
    assert mended == list(history.stays.get(history.stays.find()))

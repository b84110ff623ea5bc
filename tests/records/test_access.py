from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

import pytest

from lprgui.errors import InputError
from lprgui.records.lists import ListEntry
from lprgui.records.record import Crossing, Record, Result, Still
from lprgui.records.source import Source
from lprgui.records.times import NO_END
from tests.reading.fakes import NOON, plate
from tests.records.passes import CAMERA, camera_record, drive

TODAY, YESTERDAY = date.today(), date.today() - timedelta(1)


@pytest.fixture
def lists(history):
    residents = [ListEntry(number) for number in ("京N3K579", "沪B12345", "苏E11112")]
    visitors = [ListEntry("浙A55555", until=TODAY), ListEntry("浙C77777", until=YESTERDAY)]
    banned = [ListEntry("苏E11111", "unpaid fees"), ListEntry("沪B12345"), ListEntry("京N3K579", until=YESTERDAY)]
    history.lists.add("residents", residents + visitors, role="allow")
    history.lists.add("banned", banned, role="deny")
    history.lists.add("press", [ListEntry("川A24680")])
    return history.lists


def reading(text, confidence=0.99):
    return Record.of(plate(text, confidence), Source.photo("a.jpg"), NOON)


@pytest.mark.parametrize(
    ("text", "confidence", "access", "look"),
    [
        ("京N3K579", 0.99, "allowed", False),  # its ban has ended
        ("京N3K579", 0.5, "unknown", False),
        ("京N3K578", 0.99, "unknown", False),
        ("京N3K5?9", 0.5, "unknown", False),
        ("浙A55555", 0.99, "allowed", False),  # on its last day
        ("浙C77777", 0.99, "unknown", False),
        ("川A24680", 0.99, "unknown", False),
        ("沪B12345", 0.99, "denied", False),  # on both lists
        ("苏E11111", 0.5, "denied", False),
        ("苏E11117", 0.99, "unknown", True),
        ("苏E11112", 0.99, "unknown", True),  # a resident, or the banned car misread
        ("?E1111?", 0.5, "unknown", True),
        ("苏E11???", 0.5, "unknown", True),
        ("?E11711", 0.5, "unknown", True),
        ("苏E?????", 0.5, "unknown", False),
        ("", 0, "unknown", False),
    ],
)
def test_who_may_enter(lists, text, confidence, access, look):
    assert lists.verdict(reading(text, confidence))[:2] == (access, look)


def test_a_persons_look_settles_the_doubt(lists):
    assert lists.verdict(reading("苏E11112").reviewed("苏E11112"))[:2] == ("allowed", False)
    assert lists.verdict(reading("苏E1111?").reviewed("苏E1111?"))[:2] == ("unknown", True)


def test_the_reason_is_the_entry_that_decided(lists):
    reasons = [lists.verdict(reading(text)).reason for text in ("沪B12345", "苏E11111", "浙C77777", "京N3K579")]
    assert reasons == ["banned", "banned: unpaid fees", f"residents (ended {YESTERDAY})", "residents"]


def test_adding_a_number_neither_turns_a_list_round_nor_lifts_an_end_unasked(lists):
    for name, role in (("banned", "allow"), ("banned", "note"), ("press", "allow")):
        with pytest.raises(InputError, match="another role"):
            lists.add(name, [ListEntry("鲁A12345")], role=role)
    lists.add("residents", [ListEntry("浙C77777", "came again")])
    assert lists.entries("residents")[-1] == ("浙C77777", "came again", YESTERDAY)
    lists.add("residents", [ListEntry("浙C77777", until=NO_END)])
    assert lists.entries("residents")[-1] == ("浙C77777", "came again", None)
    assert lists.roles() == {"banned": "deny", "press": "note", "residents": "allow"}


def test_a_noted_list_takes_a_role_when_all_of_it_is_added_again(lists):
    lists.add("press", [ListEntry("川A24680"), ListEntry("鲁A12345")], role="allow")
    assert lists.roles()["press"] == "allow"


def test_a_vehicle_whose_ban_has_ended_can_be_banned_again(lists):
    lists.add("banned", [ListEntry("京N3K579")])
    assert lists.verdict(reading("京N3K579")).access == "denied"


def test_a_pass_keeps_its_event_and_acknowledgement_when_it_is_completed(history, lists):
    arrived = drive(history, "苏E11111", "in")
    assert (arrived.crossing.gate, arrived.crossing.access) == ("in", "denied")
    assert list(history.unacknowledged()) == [arrived.id]
    history.acknowledge(arrived)
    final = Result(CAMERA, (replace(camera_record("苏E11111"), crossing=Crossing("in", "in")),))
    history.add_camera_pass(final, Still(2, 2, b"final"), [arrived.id])
    [stored] = history.records(history.search())
    assert (stored.id, stored.crossing) == (arrived.id, arrived.crossing._replace(acknowledged=True))
    assert (history.still(stored).jpeg, len(history.unacknowledged())) == (b"final", 0)


def test_a_pass_near_a_denied_number_is_marked_and_judged_again_when_corrected(history, lists):
    record = drive(history, "苏E11117", "in")
    assert (record.state, record.shown.review, list(history.marked())) == ("marked", True, [record.id])
    history.update(record.reviewed("苏E11111"))
    assert list(history.unacknowledged()) == [record.id]
    history.update(record)
    assert len(history.unacknowledged()) == 0


def test_confirming_an_old_pass_does_not_judge_it_by_a_later_ban(history, lists):
    record = drive(history, "鲁A12345", "in", confidence=0.5)
    lists.add("banned", [ListEntry("鲁A12345")])
    history.update(record.reviewed("鲁A12345"))
    assert next(history.records([record.id])).crossing.access == "unknown"


def test_a_failure_later_in_the_transaction_takes_the_pass_with_it(history):
    with suppress(InputError), history.writing() as connection:
        drive(history, "京N3K579", "in")
        connection.execute("INSERT INTO outbox (body) VALUES (NULL)")
    assert (len(history.search()), history.stays.count_inside()) == (0, 0)

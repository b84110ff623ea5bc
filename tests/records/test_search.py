from datetime import date, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lprgui.errors import InputError
from lprgui.records.likeness import are_near
from lprgui.records.lists import ListEntry
from lprgui.records.search import Query
from tests.reading.fakes import store

NUMBERS = ["京N3K579", "沪B80D12", "粤AD24681", "浙B88888"]
KEEP_FIXTURE = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def find(history):
    for day, text in enumerate(NUMBERS, 1):
        store(history, text, datetime(2026, 3, day, 23, 59, 59), kind="new-energy" if len(text) == 8 else "small")
    return lambda *args, **fields: [record.text for record in history.records(history.search(Query(*args, **fields)))]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", NUMBERS[::-1]),
        ("3k5", ["京N3K579"]),
        ("京ｎ·３Ｋ 579", ["京N3K579"]),
        ("B8", ["浙B88888", "沪B80D12"]),
        ("3？5", ["京N3K579"]),
        ("粤*81", ["粤AD24681"]),
        ("????????", ["粤AD24681"]),
        ("沪B8DD12", []),
        ("'; DROP x--", []),
        ("[A-Z]", []),
    ],
)
def test_part_of_a_number_is_found(find, typed, expected):
    assert find(typed) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("沪8BD012", ["沪B80D12"]),
        ("苏8BD012", ["沪B80D12"]),
        ("京N3K79", ["京N3K579"]),
        ("京N3KK579", ["京N3K579"]),
        ("3X579", ["京N3K579"]),
        ("京N3XX79", []),
        ("KS7", ["京N3K579"]),
        ("X57", []),
    ],
)
def test_a_near_search_forgives_look_alikes_and_one_character(find, typed, expected):
    assert find(typed, near=True) == expected


@KEEP_FIXTURE
@given(st.sampled_from(NUMBERS), st.integers(0, 7), st.integers(0, 1), st.sampled_from(["", "8", "X", "苏", "D"]))
def test_any_one_slip_is_found_and_is_near_on_a_list(history, find, text, at, removed, inserted):
    typed = text[:at] + inserted + text[at + removed :]
    history.lists.add("all", map(ListEntry, NUMBERS))
    assert are_near(typed, text)
    assert text in find(typed, near=True)
    assert [(match.number, match.exact) for match in history.lists.match(typed)] == [(text, typed == text)]


@KEEP_FIXTURE
@given(st.text(max_size=5), st.booleans())
def test_any_text_can_be_searched_for(find, typed, near):
    assert set(find(typed[:1] + "".join(filter(str.isascii, typed)), near)) <= set(NUMBERS)


def test_conditions_combine(history, find):
    history.lists.add("watch", [ListEntry("浙B88888"), ListEntry("京N3K578")])
    assert find(since=date(2026, 3, 2), until=date(2026, 3, 3)) == ["粤AD24681", "沪B80D12"]
    assert find("8", kind="small", until=date(2026, 3, 3)) == ["沪B80D12"]
    assert find(list_name="watch") == ["浙B88888"]
    assert find(state="marked") == []


def test_an_overlong_search_is_refused(find):
    with pytest.raises(InputError, match="too long"):
        find("A" * 1000)


def test_records_of_one_second_keep_the_order_in_which_they_were_read(history):
    ids = [store(history, text, datetime(2030, 1, 1)).id for text in ("苏E99999", "京A11111", "沪B55555")]
    assert list(history.search()[:3]) == ids[::-1]

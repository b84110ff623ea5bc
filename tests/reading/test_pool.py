import multiprocessing
import os
from contextlib import closing
from itertools import count
from multiprocessing.connection import wait
from pathlib import Path

import pytest

from lprgui import language
from lprgui.errors import InputError
from lprgui.reading.pool import ProcessPool
from tests.reading.fakes import process_number


@pytest.fixture(autouse=True)
def eager_to_spawn(monkeypatch):
    """As in the window and on Windows, but with no wait for the job to prove long."""
    monkeypatch.setattr("threading.active_count", lambda: 2)
    monkeypatch.setattr("lprgui.reading.pool._WORTH_STARTING", {"spawn": 0})


@pytest.fixture
def pool():
    with closing(ProcessPool(process_number, 2)) as pool:
        assert [pool.submit(Path("a"))()[1] for _ in range(2)] == [os.getpid()] * 2
        pool._greeting.result()
        yield pool
    assert not multiprocessing.active_children()


def test_each_file_gets_its_own_answer_or_error_from_a_helper(pool, monkeypatch):
    monkeypatch.setattr(language, "_translate", {"it is {how}": "它 {how}"}.get)
    bad, *others = [pool.submit(Path(str(name))) for name in ["bad", *range(100)]]
    with pytest.raises(InputError, match="bad: 它 bad"):
        bad()
    names, helpers = zip(*(collect() for collect in others), strict=True)
    assert names == tuple(map(str, range(100)))
    assert os.getpid() not in helpers


def test_a_file_that_crashes_its_helper_takes_no_other_with_it(pool):
    first, fatal, *others = [pool.submit(Path(name)) for name in ["a", "fatal", *"bcdefgh"]]
    with pytest.raises(InputError, match="fatal: reading it crashed"):
        fatal()
    assert [collect()[0] for collect in (first, *others)] == [*"abcdefgh"]


def test_helpers_that_are_killed_between_files_cost_no_file(pool):
    helpers = multiprocessing.active_children()
    for helper in helpers:
        helper.kill()
        wait([helper.sentinel])
    assert pool.submit(Path("a"))()[0] == "a"


def test_work_that_cannot_be_sent_is_done_here():
    turns = count()
    with closing(ProcessPool(lambda _: next(turns), 2)) as pool:
        assert [pool.submit(Path("a"))() for _ in range(3)] == [0, 1, 2]

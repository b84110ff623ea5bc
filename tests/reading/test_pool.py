import multiprocessing
import os
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from lprgui.errors import InputError
from lprgui.reading import pool as crews
from lprgui.reading.pool import Crew
from tests.reading.fakes import process_number


@pytest.fixture
def crew(monkeypatch):
    """Two spawned helpers, as in the window, that are ready for work."""
    monkeypatch.setattr(crews, "SPAWN_AFTER", 0)
    monkeypatch.setattr(crews, "_can_fork", lambda: False)
    with closing(Crew(process_number, 2)) as crew:
        while len(helpers_of(crew)) < 2:
            time.sleep(0.02)
        yield crew
    assert not multiprocessing.active_children()


def helpers_of(crew):
    return {crew.collect(ticket)[1] for ticket in [crew.order(Path("a")) for _ in range(12)]} - {os.getpid()}


def test_each_file_gets_its_own_answer(crew):
    tickets = [crew.order(Path(str(i))) for i in range(100)]
    assert [crew.collect(ticket)[0] for ticket in tickets] == list(map(str, range(100)))


def test_an_error_is_raised_where_its_file_is_collected(crew):
    bad, good = crew.order(Path("bad")), crew.order(Path("good"))
    with pytest.raises(InputError, match="bad: it is bad"):
        crew.collect(bad)
    assert crew.collect(good)[0] == "good"


def test_a_file_that_crashes_its_helper_takes_no_other_with_it(crew):
    tickets = [crew.order(Path(name)) for name in ["a", "fatal", *"bcdefgh"]]
    assert [(crew.collect(ticket) or [None])[0] for ticket in tickets] == ["a", None, *"bcdefgh"]
    assert len(multiprocessing.active_children()) == 2


def test_work_that_cannot_be_sent_is_done_at_home(monkeypatch):
    monkeypatch.setattr(crews, "SPAWN_AFTER", 0)
    monkeypatch.setattr(crews, "_can_fork", lambda: False)
    turns = count()
    with closing(Crew(lambda _: next(turns), 2)) as crew:
        assert [crew.collect(crew.order(Path("a"))) for _ in range(3)] == [0, 1, 2]

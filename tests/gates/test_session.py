import shutil
from contextlib import closing
from queue import SimpleQueue

import pytest

from lprgui.gates.cameras import Camera
from lprgui.gates.events import Arrived, Departed, Failed, Outage, Restored, Started
from lprgui.gates.folders import WatchedFolder
from lprgui.gates.session import Session
from lprgui.records.history import History
from tests.gates.fakes import StagedCamera
from tests.reading.fakes import ColourEngine, FakeEngine, number, plate, save_photo


@pytest.fixture
def session(monkeypatch):
    monkeypatch.setattr("lprgui.gates.cameras._RETRY_SECONDS", 0.01)
    monkeypatch.setattr("lprgui.gates.cameras._PATIENCE", 0.01)
    monkeypatch.setattr("lprgui.gates.folders.SETTLE_SECONDS", 0.01)
    with History() as history, closing(Session(ColourEngine(), history)) as session:
        yield session


@pytest.fixture
def events(session):
    """A function that gives the next few events."""
    queue = SimpleQueue()
    session.events.subscribe(queue.put)
    return lambda count: [queue.get(timeout=30) for _ in range(count)]


def kinds(events):
    return [type(event) for event in events]


def test_cameras_and_folders_run_side_by_side_and_stop_one_by_one(session, events, tmp_path):
    save_photo(tmp_path / "in" / "a.jpg", 3)
    sources = east, west, folder = StagedCamera(1), StagedCamera(2, "1"), WatchedFolder(tmp_path / "in", 0)
    for watched in sources:
        session.start(watched)
    arrived = {event.source: event.result.plates[0].text for event in events(6) if isinstance(event, Arrived)}
    assert arrived == {east.source: number(1), west.source: number(2), folder.source: number(3)}
    session.stop(east.source)
    assert [(type(event), event.source) for event in events(1)] == [(Departed, east.source)]
    assert (session.watched(Camera), len(session.history.search())) == ([west], 3)


def test_an_outage_is_told_once_and_so_is_its_end(session, events):
    session.start(camera := StagedCamera(0))
    assert kinds(events(1)) == [Started]
    camera.vehicle = None
    assert kinds(events(1)) == [Outage]
    camera.wait_for_frames(5)
    camera.vehicle = 1
    assert kinds(events(2)) == [Restored, Arrived]


def test_a_source_that_fails_takes_no_other_with_it(session, events, tmp_path):
    (tmp_path / "in").mkdir()
    session.start(camera := StagedCamera(0))
    session.start(WatchedFolder(tmp_path / "in"))
    assert kinds(events(2)) == [Started, Started]
    shutil.rmtree(tmp_path / "in")
    assert kinds(events(1)) == [Failed]
    assert list(session.running) == [camera.source]


def test_another_engine_takes_over_with_no_pass_lost(session, events):
    class Other(FakeEngine):
        def read(self, photo):
            return [plate("苏E11111")]

    session.start(StagedCamera(1))
    assert kinds(events(2)) == [Started, Arrived]
    session.use(Other())
    assert kinds(events(3)) == [Departed, Started, Arrived]
    assert session.close()
    assert {record.text for record in session.history.records(session.history.search())} == {number(1), "苏E11111"}

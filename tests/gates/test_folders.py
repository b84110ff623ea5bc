import json
import os
import shutil
import time
from datetime import datetime
from itertools import islice
from pathlib import Path

import pytest

from lprgui.errors import InputError
from lprgui.gates import folders as watching
from lprgui.gates.events import Arrived, Outage, Restored, Started
from lprgui.gates.folders import WatchedFolder
from lprgui.gates.recorder import GateRecorder
from lprgui.reading.batch import read_photo
from lprgui.records.gates import Gate
from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from lprgui.records.record import Record, Result
from lprgui.records.source import Source, file_stamp
from tests.reading.fakes import ColourEngine, number, plate, save_photo


@pytest.fixture
def start(tmp_path):
    (tmp_path / "in").mkdir()
    jobs = []

    def start(history=None, since=None):
        gate = Gate("", "folder", str(tmp_path / "in"), watched_until=since)
        jobs.append(WatchedFolder(gate).watch(ColourEngine(), GateRecorder(gate, history, lambda: None), lambda: True))
        next(jobs[-1])
        return jobs[-1]

    yield start
    for job in jobs:
        job.close()


def arrivals(job, expected=0):
    """The results that are expected, and any more that follow in the next moments."""
    return [event.result for event in (*islice(filter(None, job), expected), *filter(None, islice(job, 15)))]


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp", ".webp", ".tif", ".heic", ".gif", ".ppm"])
def test_a_photo_still_being_copied_is_read_once_when_it_is_complete(start, tmp_path, suffix):
    heic = Path(__file__).parents[1] / "imaging" / "street.heic"
    data = (heic if suffix == ".heic" else save_photo(tmp_path / f"whole{suffix}")).read_bytes()
    job, path = start(), tmp_path / "in" / f"a{suffix}"
    path.write_bytes(data[:-30])
    assert arrivals(job) == []
    with path.open("ab") as file:
        file.write(data[-30:])
    assert [(result.source.name, result.error) for result in arrivals(job, 1)] == [(str(path), None)]


def test_only_new_photos_are_read_however_they_arrive(start, tmp_path):
    folder = tmp_path / "in"
    old = save_photo(folder / "old.jpg", 1)
    job = start()
    old.chmod(0o600)
    old.rename(folder / "renamed.jpg")
    save_photo(folder / "new" / "deep" / "a.jpg", 2)
    save_photo(folder / "b.part", 3, format="JPEG").rename(folder / "b.jpg")
    save_photo(tmp_path / "card" / "c.jpg", 4).parent.rename(folder / "card")
    save_photo(folder / ".hidden.jpg", 5)
    (folder / "notes.txt").write_text("hello")
    assert sorted(result.plates[0].text for result in arrivals(job, 3)) == sorted(map(number, (2, 3, 4)))
    (folder / "new").rename(folder / "done")
    assert arrivals(job) == []


def test_photos_that_came_since_the_last_watch_count_as_new(start, tmp_path):
    old, new = (save_photo(tmp_path / "in" / f"{i}.jpg", i) for i in (1, 2))
    stopped = old.stat().st_ctime + 60
    os.utime(new, (0, stopped + 1))
    assert [result.source.name for result in arrivals(start(since=stopped), 1)] == [str(new)]


def test_a_restarted_watch_catches_up_and_repeats_no_record(start, tmp_path):
    with History() as history:
        for count in (1, 2):
            save_photo(tmp_path / "in" / f"{count}.jpg", count)
            arrivals(start(history=history, since=0), count)
            assert len(history.search()) == count


def test_a_file_that_never_becomes_a_photo_is_reported_in_the_end(start, tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "STALLED_SECONDS", 0.1)
    job = start()
    (tmp_path / "in" / "a.jpg").touch()
    assert [result.error for result in arrivals(job, 1)] == ["the file is empty"]


def test_a_folder_that_is_away_for_a_while_catches_up(compound, tmp_path):
    folder, away = save_photo(tmp_path / "in" / "old.jpg", 1).parent, tmp_path / "away"
    os.utime(folder / "old.jpg", (0, 0))
    compound.add("East", folder)
    compound.run()
    compound.told(Started)
    folder.rename(away)
    compound.told(Outage)
    save_photo(away / "new.jpg", 2)
    away.rename(folder)
    compound.told(Restored)
    compound.told(Arrived)
    assert [record.text for record in compound.records] == [number(2)]
    assert compound.saved.outages()[0].ended


def test_a_gate_reads_what_came_while_it_was_stopped_and_tells_of_nothing_twice(compound, tmp_path):
    compound.saved.note_watched(compound.add("East", tmp_path), time.time() - 1)  # file times are coarse
    for vehicle in (1, 2):
        save_photo(tmp_path / f"{vehicle}.jpg", vehicle)
        compound.run()
        compound.told(Arrived, vehicle)
        compound.stop()
    assert [body["text"] for body in compound.messages] == [number(1), number(2)]
    assert all(map(compound.history.still, compound.records))


def test_an_old_photo_opens_no_barrier_and_one_outside_the_zone_is_no_pass(compound, tmp_path):
    compound.history.lists.add("residents", [ListEntry(number(1))], role="allow")
    os.utime(save_photo(tmp_path / "a.jpg", 1), (0, time.time() - 600))
    for name, zone in (("East", ()), ("West", ((0, 0), (0.2, 0), (0.2, 1)))):
        (tmp_path / name).mkdir()
        compound.add(name, tmp_path / name, zone=zone)
    compound.run()
    compound.told(Started, 2)
    shutil.copy2(tmp_path / "a.jpg", tmp_path / "East")
    save_photo(tmp_path / "West" / "b.jpg", 2)
    [event] = [json.loads(message.to_json()) for event in compound.told(Arrived, 2) for message in event.messages]
    assert (event["delayed"], event["access"], event["verdict"]) == (True, "unknown", "allowed")
    assert [record.text for record in compound.records] == [number(1)]


def test_a_photo_is_not_lost_to_a_fault_or_to_a_drive_that_goes_as_it_is_read(compound, tmp_path, monkeypatch):
    folder, away, tries = save_photo(tmp_path / "in" / "a.jpg").parent, tmp_path / "away", []

    def troubled(path, spec):
        tries.append(path)
        if len(tries) < 4:
            raise InputError("model", "it is damaged")
        if len(tries) == 4:
            folder.rename(away)
        return read_photo(path, spec)

    monkeypatch.setattr("lprgui.gates.recorder.read_photo", troubled)
    compound.saved.note_watched(compound.add("East", folder), 1)
    compound.run()
    compound.told(Outage)
    away.rename(folder)
    assert [plate.text for plate in compound.told(Arrived)[0].result.plates] == [number(1)]


def test_a_photo_that_its_writer_holds_for_a_while_is_read_as_soon_as_it_is_let_go(start, tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "STALLED_SECONDS", 3600)
    answers = [True, False, False]
    monkeypatch.setattr("lprgui.gates.recorder.is_whole", lambda _: answers.pop())
    job = start()
    save_photo(tmp_path / "in" / "a.jpg")
    assert any(islice(job, 200))


def test_a_photo_that_is_taken_away_before_its_zone_is_checked_opens_no_barrier(compound, tmp_path):
    compound.history.lists.add("residents", [ListEntry(number(1))], role="allow")
    gate = compound.add("East", tmp_path, zone=((0, 0), (0.2, 0), (0.2, 1)))
    result = read_photo(path := save_photo(tmp_path / "a.jpg"), ColourEngine())
    path.unlink()
    [event] = GateRecorder(gate, compound.history, lambda: None).add_photo(result, "1:1", "engine", time.time())
    assert [(each.body["access"], each.body["review"]) for each in event.messages] == [("unknown", True)]


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        ({}, {"taken": 2}, ["allowed"]),
        ({}, {"taken": -2, "confidence": 0.6}, ["allowed"]),
        ({"text": "京H8K570", "confidence": 0.6}, {"text": "京H8K570"}, ["denied"]),
        ({"confidence": 0.6}, {}, ["unknown", "allowed"]),
        ({}, {"taken": 20}, ["allowed"] * 2),
        ({}, {"arrived": 3600}, ["allowed"] * 2),  # the camera's clock stands still
        ({}, {"gate": "West"}, ["allowed"] * 2),
        ({}, {"text": "苏E11111"}, ["allowed", "unknown"]),
        ({"text": "", "confidence": 0}, {"text": "", "confidence": 0}, ["unknown"] * 2),
    ],
)
def test_two_photos_of_a_vehicle_moments_apart_are_one_pass(compound, tmp_path, first, second, told):
    compound.history.lists.add("residents", [ListEntry("京N3K579")], role="allow")
    compound.history.lists.add("banned", [ListEntry("京H8K570")], role="deny")
    gates, now = {name: compound.add(name, tmp_path) for name in ("East", "West")}, time.time()

    def add(name, text="京N3K579", confidence=0.99, taken=0, arrived=0, gate="East"):
        source, moment = Source.photo(path := save_photo(tmp_path / name)), datetime.fromtimestamp(now + taken)
        result = Result(source, (Record.of(plate(text, confidence), source, moment),), time=moment)
        recorder = GateRecorder(gates[gate], compound.history, lambda: None)
        compound.events += recorder.add_photo(result, file_stamp(path), "engine", now + arrived)

    add("a.jpg", **first)
    add("b.jpg", **second)
    assert [body["access"] for body in compound.messages] == [each.crossing.access for each in compound.records] == told


def test_a_photo_that_ends_the_program_does_not_do_so_at_every_start(compound, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("lprgui.imaging.load.Photo.__init__", lambda _, path: opened.append(path))
    compound.saved.note_watched(gate := compound.add("East", tmp_path), 1)
    for stamp in [file_stamp(save_photo(tmp_path / "a.jpg"))] * 2:
        compound.saved.count_reading(gate, stamp, 1)
    compound.run()
    assert "left out" in compound.told(Arrived)[0].result.error
    assert not opened


def test_a_drive_that_sends_no_events_is_still_watched(start, tmp_path, monkeypatch):
    monkeypatch.setattr(watching._NewPhotos, "on_any_event", lambda *_: None)
    monkeypatch.setattr(watching, "_RESCAN_SECONDS", 0.05)
    save_photo(tmp_path / "in" / "old.jpg", 1)
    job = start()
    save_photo(tmp_path / "in" / "new.jpg", 2)
    assert [result.plates[0].text for result in arrivals(job, 1)] == [number(2)]

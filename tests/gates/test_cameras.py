import itertools
import threading
import time
from datetime import date

import pytest

from harness.servers import RtspCamera, encoded
from lprgui.gates import retries
from lprgui.gates.cameras import REFUSED
from lprgui.gates.events import Arrived, Departed, Outage, Restored, Started
from lprgui.gates.recorder import GateRecorder
from lprgui.gates.setup import save_gate
from lprgui.reading.evidence import photo_behind
from lprgui.reading.frames import VideoFrame
from lprgui.reading.tracking import TrackedPass
from lprgui.records.lists import ListEntry
from tests.gates.fakes import until
from tests.reading.fakes import ColourEngine, number, picture_of, plate


@pytest.fixture
def east(compound, cameras):
    """A gate that is running, with an empty road."""
    cameras[0] = 0
    gate = compound.add("East", "0")
    compound.run()
    compound.told(Started)
    cameras.go_on()
    return gate


@pytest.mark.parametrize("typed", [None, "苏E11111"])
def test_a_vehicle_that_waits_is_told_of_at_once_and_keeps_one_record(compound, cameras, east, typed):
    cameras[0] = 1
    [early] = compound.told(Arrived)[0].result.records
    if typed:
        compound.history.update(early.reviewed(typed))
    cameras.go_on(40)
    cameras[0] = 0
    compound.told(Departed)
    [kept] = compound.records
    assert (kept.id, kept.text, kept.crossing[:2]) == (early.id, typed or number(1), ("East", "in"))
    assert ColourEngine().read(photo_behind(kept, compound.history))[0].text == number(1)
    assert [(body["event"], body["pass"]) for body in compound.messages] == [
        (event, kept.crossing.event) for event in ("arrived", "departed")
    ]


@pytest.mark.parametrize(
    ("last", "is_listed", "alerts"),
    [(plate("京N3K579"), False, 1), (plate("京H8K570", 0.6), True, 1), (plate("京H8K570"), True, 0)],
)
def test_only_a_sure_reading_of_another_number_takes_an_alert_away(compound, last, is_listed, alerts):
    history, frame = compound.history, VideoFrame(picture_of(1), 0, time.time())
    history.lists.add("banned", [ListEntry("京N3K579")], role="deny")
    recorder = GateRecorder(compound.add("East", "0"), history, lambda: None)
    recorder.arrive(TrackedPass(plate("京N3K579"), frame, 0, 0, (0,)))
    if not is_listed:
        history.lists.add("banned", [ListEntry("京N3K579", until=date(2020, 1, 1))])
    recorder.depart(TrackedPass(last, frame, 0, 1, (0,)))
    assert (len(history.unacknowledged()), len(compound.records)) == (alerts, 1)


def test_a_vehicle_outside_the_zone_is_ignored(compound, cameras):
    cameras[0] = 1
    compound.add("Beside", "0", zone=((0.8, 0), (1, 0), (1, 1), (0.8, 1)))
    compound.add("Lane", "0", zone=((0, 0), (0.8, 0), (0.8, 1), (0, 1)))
    compound.run()
    compound.told(Arrived)
    cameras.go_on(20)
    compound.stop()
    assert [record.crossing.gate for record in compound.records] == ["Lane"]


@pytest.mark.parametrize("cause", ["outage", "restart"])
def test_a_vehicle_that_waits_through_a_break_is_listed_and_announced_once(compound, cameras, east, cause):
    cameras[0] = 1
    compound.told(Arrived)
    if cause == "outage":
        cameras[0] = None
        compound.told(Outage)
        cameras[0] = 1
    else:
        compound.stop()
        compound.run()
    compound.told(Arrived, 2)
    assert len(compound.records) == [body["event"] for body in compound.messages].count("arrived") == 1


def test_a_vehicle_that_drives_off_just_after_a_break_keeps_its_record_though_others_arrive_first(compound):
    def seen(vehicle, seconds, *arrivals):
        frame = VideoFrame(picture_of(vehicle), seconds, 1.8e9 + seconds)
        return TrackedPass(plate(number(vehicle)), frame, seconds, seconds, arrivals)

    recorder = GateRecorder(compound.add("East", "0"), compound.history, lambda: None)
    recorder.depart(seen(1, 0), cut_short=True)
    recorder.note_well(1.8e9 + 10)
    recorder.arrive(seen(2, 14, 5))
    recorder.depart(seen(1, 10))
    recorder.depart(seen(1, 20))
    assert [record.text for record in compound.records] == [number(1), number(2), number(1)]


def test_vehicles_that_pass_while_the_history_is_busy_are_not_lost(compound, cameras, east):
    with compound.history.writing():
        for vehicle in (1, 0, 2, 0, 3, 0):
            cameras[0] = vehicle
            cameras.go_on(15)
    compound.told(Departed, 3)
    assert [record.text for record in compound.records] == [number(1), number(2), number(3)]


def test_an_outage_is_told_once_and_kept_with_its_end(compound, cameras, east):
    cameras[0] = None
    until(lambda: len(cameras.connections) > 3)
    assert [outage.ended for outage in compound.saved.outages()] == [None]
    cameras[0] = 0
    compound.told(Restored)
    assert [body["event"] for body in compound.messages] == ["outage", "restored"]
    assert [bool(outage.ended) for outage in compound.saved.outages()] == [True]


def test_the_time_for_which_nothing_ran_is_an_outage(compound, cameras):
    cameras[0] = 0
    compound.saved.note_watched(compound.add("East", "0"), time.time() - 3600)
    compound.run()
    compound.told(Started)
    [(_, began, ended, cause)] = compound.saved.outages()
    assert ((ended - began).seconds // 60, cause) == (60, "lprgui was not running")


def test_retries_back_off(monkeypatch):
    monkeypatch.undo()
    assert [retries.pause_after(failures) for failures in (1, 2, 3, 6, 10**6)] == [0.5, 1, 2, 15, 15]


@pytest.fixture
def server():
    """Each connection shows the next vehicle, until it is cut."""
    vehicles = itertools.count(1)

    def play():
        for frame in encoded(itertools.repeat(picture_of(next(vehicles)))):
            yield frame
            if server.cut.wait(0.02):
                server.cut.clear()
                return

    with RtspCamera(play, "admin:s3cret") as server:
        server.cut = threading.Event()
        yield server


@pytest.mark.parametrize("password", ["Gate#2026", "a/b?c@d:e+f%", "x=y"])
def test_a_password_works_as_typed_and_is_kept_nowhere_else(compound, server, capfd, password):
    server.login = f"admin:{password}"
    compound.history.lists.add("residents", [ListEntry(number(2))], role="allow")
    compound.add("East", f"rtsp://admin:{password}@{server.host}/live")
    compound.run()
    compound.told(Arrived)
    server.cut.set()
    compound.told(Arrived, 2)
    assert [record.crossing.access for record in compound.records] == ["unknown", "allowed"]
    assert password not in f"{compound.stored_bytes} {compound.events} {capfd.readouterr()}"


def test_a_refused_password_is_tried_once_and_a_new_one_is_taken_up(compound, server, monkeypatch):
    gate = compound.add("East", f"rtsp://admin:wr0ng@{server.host}/live")
    looks = []
    monkeypatch.setattr("lprgui.gates.cameras.pause_after", lambda failures: looks.append(failures) or 0.01)
    compound.run()
    until(lambda: len(looks) > 5)
    [outage] = compound.told(Outage)
    assert (outage.error.template, server.refusals) == (REFUSED, 1)
    save_gate(compound.saved, gate, f"rtsp://admin:s3cret@{server.host}/live")
    compound.told(Arrived)


def test_a_password_comes_from_the_variable_that_the_gate_names(compound, server, monkeypatch, key_store):
    compound.add("East", f"rtsp://admin@{server.host}/live", password_variable="EAST_PASSWORD")
    compound.run()
    assert str(compound.told(Outage)[0].error).startswith("EAST_PASSWORD: the environment variable")
    monkeypatch.setenv("EAST_PASSWORD", "s3cret")
    compound.told(Arrived)
    assert (key_store, server.refusals) == ({}, 0)

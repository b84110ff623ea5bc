from contextlib import closing
from itertools import islice
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui.errors import InputError
from lprgui.gates import cameras
from lprgui.gates.cameras import Camera
from lprgui.gates.events import Arrived, Departed, Outage
from lprgui.reading.evidence import photo_behind
from lprgui.reading.frames import VideoFrame
from lprgui.records.history import History
from lprgui.records.source import without_secrets
from tests.gates.fakes import StagedCamera
from tests.gates.rtsp import RtspCamera
from tests.reading.fakes import ColourEngine, number, picture_of, save_video


def only(kind, events):
    return (event for event in events if isinstance(event, kind))


def watching(camera, history=None):
    return closing(camera.watch(ColourEngine(), history, lambda: True))


def feed_with(monkeypatch, vehicles):
    """Ten frames a second, as fast as they are taken."""
    frames = (VideoFrame(picture_of(vehicle), i / 10, 1.8e9 + i / 10) for i, vehicle in enumerate(vehicles))
    monkeypatch.setattr(cameras._CameraFeed, "run", lambda _: None)
    monkeypatch.setattr(cameras._CameraFeed, "take", lambda _: next(frames))


@pytest.mark.parametrize("typed", [None, "苏E11111"])
def test_a_vehicle_waiting_at_a_camera_is_given_at_once_and_keeps_one_record(monkeypatch, typed):
    feed_with(monkeypatch, [0] + [1] * 99 + [0] * 50)
    with History() as history, watching(Camera("0"), history) as events:
        [early] = next(only(Arrived, events)).result.records
        assert (early.text, early.passage.last_seen < 1) == (number(1), True)
        if typed:
            history.update(early.reviewed(typed))
        assert isinstance(next(only(Arrived | Departed, events)), Departed)
        [kept] = history.records(history.search())
        assert ColourEngine().read(photo_behind(kept, history))[0].text == number(1)
    assert (kept.id, kept.text, kept.passage.last_seen) == (early.id, typed or number(1), 9.9)


def test_a_vehicle_that_is_only_glimpsed_still_arrives_before_it_departs(monkeypatch):
    feed_with(monkeypatch, [0] + [1] * 2 + [0] * 50)
    with watching(Camera("0")) as events:
        arrival, departure = islice(only(Arrived | Departed, events), 2)
    assert (type(arrival), type(departure), arrival.result) == (Arrived, Departed, departure.result)


def test_a_slow_reader_drops_frames_and_never_falls_behind():
    with watching(camera := StagedCamera(1)) as events:
        next(events)
        camera.vehicle = 2
        camera.wait_for_frames(3)
        assert next(events).pixels[0, 0, 0] == picture_of(2)[0, 0, 0]


@pytest.fixture
def camera(tmp_path, monkeypatch):
    monkeypatch.setattr(cameras, "_RETRY_SECONDS", 0.05)
    clips = [save_video(tmp_path / f"{i}.ts", [picture_of(i)] * 400, "mpg2") for i in (1, 2)]
    with RtspCamera(clips, seconds=1) as server:
        yield server


def test_a_stream_reconnects_after_a_break_and_its_password_is_kept_nowhere(camera, capfd):
    seen = []
    with History() as history:
        with watching(Camera(f"rtsp://admin:s3cret@{camera.host}/live"), history) as events:
            while sum(frame.plates[0].text == number(2) and bool(frame.ms) for frame in only(VideoFrame, seen)) < 3:
                seen.append(next(events))
        records = list(history.records(history.search()))
        stored = b"".join(file.read_bytes() for file in history.path.parent.iterdir())
    assert {(record.text, record.source.name) for record in records} == {
        (number(vehicle), f"rtsp://{camera.host}/live") for vehicle in (1, 2)
    }
    assert "s3cret" not in f"{stored} {list(only(Outage, seen))} {capfd.readouterr()}"


@pytest.mark.parametrize("password", ["Gate#2026", "a/b?c@d:e+f"])
def test_a_password_works_as_it_is_typed(camera, password):
    camera.login, typed = f"admin:{password}", Camera(f"rtsp://admin:{password}@{camera.host}/live")
    assert urlsplit(typed._address).hostname == "127.0.0.1"
    with watching(typed) as events:
        assert any(isinstance(event, VideoFrame) for event in islice(events, 100))


@pytest.mark.parametrize("address", ["rtsp://gate:554/live?user=a&pwd=b@c", "rtsp://a:b%23c@gate:554/1", "rtsp://gate"])
def test_an_address_that_is_already_right_is_left_alone(address):
    assert Camera(address)._address == address


def test_a_wrong_password_is_reported_without_showing_it(camera, capfd):
    with watching(Camera(f"rtsp://admin:wr0ng@{camera.host}/live")) as events:
        message = str(next(events).error)
    assert camera.host in message
    assert "wr0ng" not in f"{message} {capfd.readouterr()}"


@given(
    st.sampled_from(
        ["rtsp://admin:{}@cam/1", "admin:{}@cam", "rtsp://cam/user=a&password={}&channel=1", "rtsp:/a:{}@c"]
    ),
    st.text(":/@#?&= %a", max_size=4),
)
def test_no_password_shows_whatever_is_in_it(address, middle):
    assert "Z" not in without_secrets(address.format(f"Z{middle}Z"))


def test_a_camera_is_a_number_or_an_address():
    assert [Camera(typed).source.name for typed in (" 0", "RTSP://cam/1")] == ["camera 0", "RTSP://cam/1"]
    with pytest.raises(InputError, match=r"^ftp://cam: give a camera's number"):
        Camera("ftp://admin:s3cret@cam")

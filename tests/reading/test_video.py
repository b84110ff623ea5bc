import gc
import time
import tracemalloc
from contextlib import closing
from itertools import islice
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import photo_of
from lprgui.reading import cameras
from lprgui.reading.cameras import Camera, without_secrets
from lprgui.reading.evidence import photo_behind
from lprgui.reading.video import Frame, Outage, frame_at, read_video, read_whole_video
from lprgui.records.history import History
from lprgui.records.record import Result
from tests.reading.fakes import ColourEngine, FakeEngine, number, picture_of, plate, save_video
from tests.reading.rtsp import RtspCamera


def only(kind, events):
    return (event for event in events if isinstance(event, kind))


@pytest.fixture
def video(tmp_path):
    """One vehicle for 100 frames, sharp only in the 41st to the 50th, then another for 50."""
    first = [picture_of(1) if 40 <= i < 50 else cv2.blur(picture_of(1), (7, 7)) for i in range(100)]
    return save_video(tmp_path / "a.mp4", first + [picture_of(2)] * 50).rename(tmp_path / "东门 é.mp4")


def test_each_pass_gives_one_record_with_its_best_frame_and_times(video):
    results = list(only(Result, read_video(video, ColourEngine())))
    first, second = (result.records[0] for result in results)
    assert (first.text, second.text) == (number(1), number(2))
    times = [first.passage.first_seen, first.passage.last_seen, second.passage.first_seen, second.passage.last_seen]
    assert times == pytest.approx([0, 3.96, 4, 5.96], abs=0.05)
    assert 1.6 <= first.passage.best_seen < 2
    assert np.array_equal(frame_at(video, first.passage.best_seen), results[0].frame)


def test_the_deep_engine_follows_two_cars_through_blur(tmp_path):
    first, second = (photo_of(render_plate(text), (640, 360)) for text in ("浙B88888", "苏E11111"))
    frames = [cv2.blur(first, (19, 5)) if i // 10 % 3 == 1 else first for i in range(100)] + [second] * 50
    results = only(Result, read_video(save_video(tmp_path / "a.mp4", frames), EngineSpec()))
    records = [result.records[0] for result in results]
    seen = [(record.text, round(record.passage.first_seen), round(record.passage.last_seen)) for record in records]
    assert seen == [("浙B88888", 0, 4), ("苏E11111", 4, 6)]
    assert round(25 * records[0].passage.best_seen) // 10 % 3 != 1


def test_a_video_can_begin_part_way_through(video):
    frames = list(only(Frame, read_video(video, ColourEngine(), start=5)))
    assert (frames[0].seconds, frames[0].plates[0].text) == (pytest.approx(5), number(2))
    assert list(read_video(video, ColourEngine(), start=60)) == []


def test_alike_numbers_side_by_side_are_both_stored_once(video):
    class Twins(FakeEngine):
        def read(self, photo):
            return [plate("京A12345", at=(0, 0)), plate("京A12346", at=(70, 90))]

    with History() as history:
        for _ in range(2):
            list(read_video(video, Twins(), history))
            assert sorted(record.text for record in history.records(history.search())) == ["京A12345", "京A12346"]


@pytest.mark.parametrize("typed", [None, "苏E11111"])
def test_a_vehicle_waiting_at_a_camera_is_given_at_once_and_keeps_one_record(monkeypatch, typed):
    frames = (Frame(picture_of(int(i < 100)), i / 10, None) for i in range(150))
    monkeypatch.setattr("lprgui.reading.video._live_frames", lambda _: frames)
    with History() as history:
        results = only(Result, read_video(Camera("0"), ColourEngine(), history))
        [early] = (arrival := next(results)).records
        assert (arrival.under_way, early.text, early.passage.last_seen < 1) == (True, number(1), True)
        if typed:
            history.update(early.reviewed(typed))
        assert [result.under_way for result in results] == [False]
        [kept] = history.records(history.search())
        assert ColourEngine().read(photo_behind(kept, history))[0].text == number(1)
    assert (kept.id, kept.text, kept.passage.last_seen) == (early.id, typed or number(1), 9.9)


def test_ctrl_c_still_gives_the_pass_that_is_under_way(video):
    events = read_video(video, ColourEngine())
    list(islice(events, 5))
    assert events.throw(KeyboardInterrupt).plates[0].text == number(1)
    with pytest.raises(KeyboardInterrupt):
        next(events)


def test_playing_gives_every_frame_at_its_own_pace(video):
    began = time.monotonic()
    frames = list(islice(read_video(video, ColourEngine(), play=True), 8))
    assert time.monotonic() - began > 0.25
    assert [frame.seconds for frame in frames] == pytest.approx(np.arange(8) / 25)
    assert {(frame.duration, frame.plates[0].text) for frame in frames} == {(6, number(1))}


def test_a_stopped_video_keeps_its_pass_and_reading_it_again_repeats_nothing(video):
    with History() as history:
        with closing(read_video(video, ColourEngine(), history)) as events:
            list(islice(events, 10))
        assert [record.text for record in history.records(history.search())] == [number(1)]
        first, second = (result.records[0] for result in only(Result, read_video(video, ColourEngine(), history)))
        assert first.passage.last_seen > 3.9
        history.update(first.reviewed("苏E11111"))
        again = [result.records[0] for result in only(Result, read_video(video, ColourEngine(), history))]
        assert [(record.id, record.text) for record in again] == [(first.id, "苏E11111"), (second.id, number(2))]
        assert len(history.search()) == 2


def test_a_batch_reads_a_finished_video_again_only_with_another_engine(video):
    class Other(FakeEngine):
        def read(self, photo):
            return [plate("苏E11111")]

    def texts(engine):
        return [result.plates[0].text for result in only(Result, read_whole_video(video, engine, history))]

    with History() as history:
        assert texts(engine := ColourEngine()) == texts(engine) == [number(1), number(2)]
        assert engine.readings == 75
        assert texts(Other()) == [record.text for record in history.records(history.search())] == ["苏E11111"]


def test_opening_a_video_again_and_again_holds_no_frames(video):
    def held_after(times):
        for _ in range(times):
            list(islice(read_video(video, ColourEngine()), 10))
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        assert -held_after(2) + held_after(20) < picture_of(1).nbytes
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("data", "cause"), [(b"", "not a video"), (b"hello" * 99, "not a video"), (None, "No such")])
def test_a_bad_video_is_named_with_its_cause(tmp_path, capfd, data, cause):
    if data is not None:
        (tmp_path / "a.mp4").write_bytes(data)
    with pytest.raises(InputError, match=f"a.mp4: {cause}"):
        list(read_video(tmp_path / "a.mp4", ColourEngine()))
    assert capfd.readouterr().err == ""


@pytest.fixture
def camera(tmp_path, monkeypatch):
    monkeypatch.setattr(cameras, "_RETRY_SECONDS", 0.05)
    clips = [save_video(tmp_path / f"{i}.ts", [picture_of(i)] * 400, "mpg2") for i in (1, 2)]
    with RtspCamera(clips, seconds=1) as server:
        yield server


def test_a_stream_reconnects_after_a_break_and_its_password_is_kept_nowhere(camera, capfd):
    seen = []
    with History() as history:
        with closing(read_video(Camera(f"rtsp://admin:s3cret@{camera.host}/live"), ColourEngine(), history)) as events:
            while sum(frame.plates[0].text == number(2) for frame in only(Frame, seen[-99:])) < 50:
                seen.append(next(events))
        records = list(history.records(history.search()))
        stored = b"".join(file.read_bytes() for file in history.path.parent.iterdir())
    assert {(record.text, record.source.name) for record in records} == {
        (number(vehicle), f"rtsp://{camera.host}/live") for vehicle in (1, 2)
    }
    assert "s3cret" not in f"{stored} {list(only(Outage, seen))} {capfd.readouterr()}"


def test_a_slow_reader_drops_frames_and_never_falls_behind(camera):
    with closing(read_video(Camera(f"rtsp://admin:s3cret@{camera.host}/live"), ColourEngine())) as events:
        frames = only(Frame, events)
        first = next(frames)
        time.sleep(0.4)
        assert next(frames).seconds - first.seconds > 0.2


@pytest.mark.parametrize("password", ["Gate#2026", "a/b?c@d:e+f"])
def test_a_password_works_as_it_is_typed(camera, password):
    camera.login, typed = f"admin:{password}", Camera(f"rtsp://admin:{password}@{camera.host}/live")
    assert urlsplit(typed._address).hostname == "127.0.0.1"
    with closing(read_video(typed, ColourEngine())) as events:
        assert any(isinstance(event, Frame) for event in islice(events, 100))


@pytest.mark.parametrize("address", ["rtsp://gate:554/live?user=a&pwd=b@c", "rtsp://a:b%23c@gate:554/1", "rtsp://gate"])
def test_an_address_that_is_already_right_is_left_alone(address):
    assert Camera(address)._address == address


def test_a_wrong_password_is_reported_without_showing_it(camera, capfd):
    with closing(read_video(Camera(f"rtsp://admin:wr0ng@{camera.host}/live"), ColourEngine())) as events:
        message = next(event.message for event in events if "No picture" in event.message)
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
    assert [str(Camera(typed)) for typed in (" 0", "RTSP://cam/1")] == ["camera 0", "RTSP://cam/1"]
    with pytest.raises(InputError, match=r"^ftp://cam: give a camera's number"):
        Camera("ftp://admin:s3cret@cam")

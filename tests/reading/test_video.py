import gc
import time
import tracemalloc
from contextlib import closing
from itertools import islice

import cv2
import numpy as np
import pytest

from lprgui.engines import EngineSpec
from lprgui.imaging.load import Photo
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import photo_of
from lprgui.reading.frames import frame_at
from lprgui.reading.video import play_video, read_video
from lprgui.records.history import History
from lprgui.records.pictures import plate_picture
from lprgui.records.record import Result
from tests.reading.fakes import ColourEngine, FakeEngine, number, picture_of, plate, save_video


def passes(events):
    return (event for event in events if isinstance(event, Result) and event.records)


@pytest.fixture
def video(tmp_path):
    """One vehicle for 100 frames, sharp only in the 41st to the 50th, then another for 50."""
    first = [picture_of(1) if 40 <= i < 50 else cv2.blur(picture_of(1), (7, 7)) for i in range(100)]
    return save_video(tmp_path / "a.mp4", first + [picture_of(2)] * 50).rename(tmp_path / "东门 é.mp4")


def test_each_pass_gives_one_record_with_its_best_frame_and_times(video):
    results = list(passes(read_video(video, ColourEngine())))
    first, second = (result.records[0] for result in results)
    assert (first.text, second.text) == (number(1), number(2))
    times = [first.passage.first_seen, first.passage.last_seen, second.passage.first_seen, second.passage.last_seen]
    assert times == pytest.approx([0, 3.96, 4, 5.96], abs=0.05)
    assert 1.6 <= first.passage.best_seen < 2
    assert plate_picture(Photo(frame_at(video, first.passage.best_seen)), first.plate) == first.picture
    assert abs(second.time.timestamp() - (video.stat().st_mtime - 2)) < 1.1


def test_the_deep_engine_follows_two_cars_through_blur(tmp_path):
    first, second = (photo_of(render_plate(text), (640, 360)) for text in ("浙B88888", "苏E11111"))
    frames = [cv2.blur(first, (19, 5)) if i // 10 % 3 == 1 else first for i in range(100)] + [second] * 50
    results = passes(read_video(save_video(tmp_path / "a.mp4", frames), EngineSpec()))
    records = [result.records[0] for result in results]
    seen = [(record.text, round(record.passage.first_seen), round(record.passage.last_seen)) for record in records]
    assert seen == [("浙B88888", 0, 4), ("苏E11111", 4, 6)]
    assert round(25 * records[0].passage.best_seen) // 10 % 3 != 1


def test_a_video_can_begin_part_way_through(video):
    first = next(play_video(video, ColourEngine(), start=5))
    assert (first.seconds, first.plates[0].text) == (pytest.approx(5), number(2))
    assert list(play_video(video, ColourEngine(), start=60)) == []


def test_alike_numbers_side_by_side_are_both_stored_once(video):
    class Twins(FakeEngine):
        def read(self, photo):
            return [plate("京A12345", at=(0, 0)), plate("京A12346", at=(70, 90))]

    with History() as history:
        for _ in range(2):
            list(read_video(video, Twins(), history))
            assert sorted(record.text for record in history.records(history.search())) == ["京A12345", "京A12346"]


def test_ctrl_c_still_gives_the_pass_that_is_under_way(video):
    events = read_video(video, ColourEngine())
    list(islice(events, 5))
    assert events.throw(KeyboardInterrupt).plates[0].text == number(1)
    with pytest.raises(KeyboardInterrupt):
        next(events)


def test_playing_gives_every_frame_at_its_own_pace(video):
    began = time.monotonic()
    frames = list(islice(play_video(video, ColourEngine()), 8))
    assert time.monotonic() - began > 0.25
    assert [frame.seconds for frame in frames] == pytest.approx(np.arange(8) / 25)
    assert {(frame.duration, frame.plates[0].text) for frame in frames} == {(6, number(1))}


def test_a_stopped_video_keeps_its_pass_and_reading_it_again_repeats_nothing(video):
    class Retrained(ColourEngine):
        pass

    with History() as history:
        with closing(read_video(video, ColourEngine(), history)) as events:
            list(islice(events, 10))
        assert [record.text for record in history.records(history.search())] == [number(1)]
        first, second = (result.records[0] for result in passes(read_video(video, ColourEngine(), history)))
        assert first.passage.last_seen > 3.9
        history.update(first.reviewed("苏E11111"))
        again = [result.records[0] for result in passes(read_video(video, Retrained(), history))]
        assert [(record.id, record.text) for record in again] == [(first.id, "苏E11111"), (second.id, number(2))]
        assert len(history.search()) == 2


def test_a_batch_reads_a_finished_video_again_only_with_another_engine(video):
    class Other(FakeEngine):
        def read(self, photo):
            return [plate("苏E11111")]

    def texts(engine):
        return [result.plates[0].text for result in passes(read_video(video, engine, history))]

    with History() as history:
        assert texts(engine := ColourEngine()) == texts(engine) == [number(1), number(2)]
        assert engine.readings < 40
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


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"hello" * 99, "not a video"), (None, "No such")])
def test_a_bad_video_is_named_with_its_cause(tmp_path, capfd, data, cause):
    if data is not None:
        (tmp_path / "a.mp4").write_bytes(data)
    [result] = read_video(tmp_path / "a.mp4", ColourEngine())
    assert (result.source.title, cause in result.error) == ("a.mp4", True)
    assert capfd.readouterr().err == ""

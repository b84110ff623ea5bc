import errno
import gc
import io
import os
import struct
import sys
from contextlib import closing
from datetime import UTC, datetime
from fractions import Fraction
from itertools import count, islice
from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
import pytest

from harness.scenes import save_video
from lprgui.reading.decoding import _Lag, stream_pictures
from lprgui.reading.find import find_files
from lprgui.reading.frames import camera_frames, file_frames, frame_at
from lprgui.reading.video import read_video
from lprgui.records.history import History
from lprgui.records.record import Result
from tests.reading.fakes import ColourEngine, number, picture_of

CODECS = {"mp4": "libx264", "mkv": "libx264", "ts": "libx264", "flv": "libx264", "avi": "libx264", "h264": "libx264"}
THREE = [number(1), number(2), number(3)]


def three_vehicles():
    """For a hundred frames each, and grainy, so that the bytes are spread evenly over them."""
    rng = np.random.default_rng(0)
    for index in range(300):
        frame = picture_of(index // 100 + 1)
        frame[80:] = rng.integers(60, 140, frame[80:].shape)
        yield frame


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    return {kind: save_video(folder / f"a.{kind}", three_vehicles(), CODECS[kind]).read_bytes() for kind in CODECS}


def written(path, data):
    path.write_bytes(data)
    return path


def read(path, history=None):
    *passes, last = (event for event in read_video(path, ColourEngine(), history, 1) if isinstance(event, Result))
    return [result.records[0] for result in passes], last.error


def numbers_and_error(path, history=None):
    records, error = read(path, history)
    return [record.text for record in records], error


@pytest.mark.parametrize("kind", CODECS)
def test_a_sound_video_is_read_whole_and_any_frame_is_found_again(recorded, tmp_path, kind):
    path = written(tmp_path / f"rtsp 东门 %d.{kind}", recorded[kind])
    frames = list(file_frames(path, 1))
    assert [frame.seconds for frame in frames] == pytest.approx(np.arange(300) / 25, abs=0.002)
    assert frames[0].duration == pytest.approx(12, abs=0.1)
    for index in (0, 24, 25, 113, 287, 299):
        assert np.array_equal(frame_at(path, frames[index].seconds), frames[index].pixels)


@pytest.mark.parametrize("kind", CODECS)
def test_damage_is_read_past_and_named_and_the_file_does_not_count_as_read(recorded, tmp_path, capfd, kind):
    data = bytearray(recorded[kind])
    data[len(data) // 2 : len(data) // 2 + 16_000] = bytes(16_000)
    with History() as history:
        numbers, error = numbers_and_error(path := written(tmp_path / f"a.{kind}", data), history)
        assert (numbers, error) == (THREE, "the video is damaged at 0:06; the rest was read")
        assert history.result(path, ColourEngine().key) is None
        assert numbers_and_error(path, history) == (numbers, error)
        assert len(history.search()) == 3
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("kind", ["mkv", "avi", "flv"])
def test_a_video_that_is_cut_off_is_read_as_far_as_it_goes(recorded, tmp_path, kind):
    path = written(tmp_path / f"a.{kind}", recorded[kind][: len(recorded[kind]) // 2])
    assert numbers_and_error(path) == (THREE[:2], "the video breaks off at 0:06 of 0:12; it was read that far")


@pytest.mark.parametrize("kind", ["ts", "h264"])
def test_a_stream_that_was_recorded_from_mid_frame_to_mid_frame_is_not_damaged(recorded, tmp_path, kind):
    assert numbers_and_error(written(tmp_path / f"a.{kind}", recorded[kind][9400:-9000])) == (THREE, None)


def test_recordings_that_are_joined_end_to_end_run_on_in_time(recorded, tmp_path):
    records, _ = read(written(tmp_path / "a.ts", recorded["ts"] * 2))
    assert sorted(record.passage.last_seen for record in records)[-1] == pytest.approx(24, abs=0.1)


@pytest.mark.parametrize("kind", ["mp4", "mkv", "ts"])
def test_a_disk_error_is_named_and_what_came_before_it_is_kept(recorded, tmp_path, monkeypatch, kind):
    class FailingDisk(io.BufferedReader):
        def read(self, size=-1):
            if 0.55 < self.tell() / len(recorded[kind]) < 0.65:
                raise OSError(errno.EIO, "Input/output error")
            return super().read(min(size, 4096))

    path = written(tmp_path / f"a.{kind}", recorded[kind])
    monkeypatch.setattr(Path, "open", lambda *_: FailingDisk(io.FileIO(path)))
    numbers, error = numbers_and_error(path)
    assert "Input/output error" in error
    assert numbers == THREE[:2] or kind == "ts"  # whose end is looked at before it is played


@pytest.mark.skipif(sys.platform == "win32", reason="the hole would really be written")
def test_a_video_of_over_two_gibibytes_is_read(recorded, tmp_path):
    data, hole = recorded["mp4"], 2**31
    index = data.rindex(b"moov") - 4
    with (path := tmp_path / "a.mp4").open("wb") as file:
        file.write(data[:index] + struct.pack(">I4s", hole + 8, b"free"))
        file.seek(hole, os.SEEK_CUR)
        file.write(data[index:])
    assert numbers_and_error(path) == (THREE, None)


@pytest.mark.parametrize("kind", CODECS)
def test_a_long_stretch_of_damage_is_read_past(recorded, tmp_path, kind):
    data = bytearray(recorded[kind])
    data[len(data) // 2 : len(data) // 2 + 140_000] = bytes(140_000)
    numbers, error = numbers_and_error(written(tmp_path / f"a.{kind}", data))
    assert numbers == THREE
    assert error.startswith("the video is damaged at 0:06")


@pytest.mark.skipif(sys.platform == "win32", reason="the hole would really be written")
def test_a_transport_stream_of_over_two_gibibytes_is_timed_and_played(recorded, tmp_path):
    data = recorded["ts"]
    middle = len(data) * 3 // 4 // 188 * 188
    with (path := tmp_path / "a.ts").open("wb") as file:
        file.write(data[:middle])
        file.seek(2**31 // 188 * 188 + 188, os.SEEK_CUR)
        file.write(data[middle:])
    with closing(file_frames(path, 1)) as frames:
        assert next(frames).duration == pytest.approx(12, abs=0.1)  # which only its end can tell


@pytest.mark.filterwarnings("error")
def test_a_camera_whose_sound_goes_on_without_pictures_is_given_up(tmp_path, monkeypatch):
    with av.open(path := tmp_path / "a.mkv", "w") as file:
        video, sound = file.add_stream("mpeg4", 25, width=160, height=120), file.add_stream("pcm_s16le", 8000)
        for index in range(100):
            frame = av.VideoFrame.from_ndarray(picture_of(1))
            noise = av.AudioFrame.from_ndarray(np.ones((1, 640), np.int16), layout="stereo")
            frame.pts, noise.sample_rate, noise.pts = index, 8000, 320 * index
            file.mux([*(() if 30 <= index < 90 else video.encode(frame)), *sound.encode(noise)])
    assert len(list(stream_pictures(str(path)))) == 40
    monkeypatch.setattr("lprgui.reading.decoding.time", SimpleNamespace(monotonic=count().__next__))
    assert len(list(stream_pictures(str(path)))) == 30


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now, time=lambda: 1.8e9 + clock.now)
    for module in ("decoding", "frames"):
        monkeypatch.setattr(f"lprgui.reading.{module}.time", clock)
    return clock


def test_frames_keep_their_own_times_while_decoding_falls_behind_and_catches_up(tmp_path, clock):
    with closing(camera_frames(str(save_video(tmp_path / "a.mkv", [picture_of(1)] * 320)))) as frames:
        ages = []
        for index, frame in enumerate(islice(frames, 320)):
            ages.append(clock.time() - frame.taken)
            assert frame.taken - frame.seconds == pytest.approx(1.8e9, abs=0.001)
            clock.now += 1.04 if index < 12 else 0
    assert [ages[index] for index in (0, 12, 162, 319)] == pytest.approx([0, 12, 6, 0], abs=0.01)


@pytest.mark.parametrize("stamps", [[0.04 * i for i in range(99)], [5] * 99, [None] * 99, [900, *range(98)]])
def test_a_camera_whose_clock_is_slow_or_jumps_does_not_seem_to_lag(clock, stamps):
    def arriving():
        for stamp in stamps:
            clock.now += 0.2
            yield stamp

    lag = _Lag()
    for stamp in lag.timed(arriving()):
        clock.now += 0.03
        assert lag.at(stamp) == 0


@pytest.mark.parametrize("kind", ["mp4", "mkv"])
def test_a_recorded_creation_time_counts_for_more_than_the_files_own(tmp_path, kind):
    def began(created):
        path = save_video(tmp_path / f"a.{kind}", [picture_of(1)] * 25, metadata={"creation_time": created})
        os.utime(path, (1.7e9, 1.7e9))
        return read(path)[0][0].time

    assert began("2025-03-14T08:30:05Z") == datetime(2025, 3, 14, 8, 30, 5, tzinfo=UTC)
    assert began("2000-01-01T00:00:05Z").timestamp() == 1.7e9 - 1  # the recorder's clock was never set


@pytest.mark.parametrize(("kind", "codec"), [("h264", "libx264"), ("hevc", "libx265")])
def test_a_raw_stream_is_timed_by_its_own_frame_rate(tmp_path, kind, codec):
    save_video(path := tmp_path / f"a.{kind}", [picture_of(1)] * 25 + [picture_of(2)] * 25, codec, Fraction(25, 2))
    os.utime(path, (1.7e9, 1.7e9))
    assert list(find_files([tmp_path])) == [path]
    second = read(path)[0][1]
    assert (second.passage[:2], second.time.timestamp()) == (pytest.approx((2, 3.92)), 1.7e9 - 2)


def test_a_phones_video_is_turned_upright(tmp_path):
    data = bytearray(save_video(tmp_path / "a.mp4", [np.rot90(picture_of(1))] * 3).read_bytes())
    matrix = data.index(b"tkhd") + 44
    data[matrix : matrix + 20] = struct.pack(">5i", 0, 65536, 0, -65536, 0)  # a quarter turn clockwise
    frame = next(file_frames(written(tmp_path / "a.mp4", data)))
    assert (frame.size, frame.cells.shape, frame.reduced(80).shape) == ((160, 120), (120, 160), (60, 80, 3))
    assert np.abs(frame.pixels - picture_of(1).astype(int)).mean() < 5


def test_a_title_in_gbk_does_no_harm(tmp_path):
    data = save_video(tmp_path / "a.mp4", [picture_of(1)] * 9, metadata={"title": "GATE"}).read_bytes()
    data = data.replace(b"GATE", "东门".encode("gbk"))
    assert numbers_and_error(written(tmp_path / "a.mp4", data)) == (THREE[:1], None)


def test_neither_sound_nor_a_playlist_is_a_video(recorded, tmp_path):
    written(tmp_path / "other.ts", recorded["ts"])
    written(tmp_path / "list.mp4", b"ffconcat version 1.0\nfile other.ts\n")
    with av.open(tmp_path / "sound.mkv", "w") as sound:
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 1600), np.int16), layout="stereo")
        silence.sample_rate = 8000
        sound.mux(sound.add_stream("pcm_s16le", 8000).encode(silence))
    for name in ("list.mp4", "sound.mkv"):
        assert numbers_and_error(tmp_path / name) == ([], "not a video that can be played")


@pytest.mark.parametrize("kind", ["mov", "mkv", "avi"])
def test_sound_between_the_frames_and_after_them_is_no_damage(tmp_path, kind):
    with av.open(path := tmp_path / f"a.{kind}", "w") as file:
        video, sound = file.add_stream("libx264", 25, width=160, height=120), file.add_stream("pcm_s16le", 8000)
        for index in range(50):
            noise = av.AudioFrame.from_ndarray(np.ones((1, 1600), np.int16), layout="stereo")
            noise.sample_rate, noise.pts = 8000, 800 * index
            file.mux([*video.encode(av.VideoFrame.from_ndarray(picture_of(1))), *sound.encode(noise)])
        file.mux(video.encode())
    assert numbers_and_error(path) == (THREE[:1], None)


def test_decoder_keeps_count_of_its_references(tmp_path):
    """A release that dropped None at each frame ended Python 3.11 after a few minutes of video."""
    save_video(path := tmp_path / "a.mp4", [np.zeros((48, 64, 3), np.uint8)] * 300)

    def none_count_after_decoding():
        assert sum(frame.pixels.ndim == 3 for frame in file_frames(path)) == 300
        gc.collect()
        return sys.getrefcount(None)

    assert none_count_after_decoding() - none_count_after_decoding() < 100

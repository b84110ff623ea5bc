"""Reads a video file: its frames go to the tracker, and the tracker's passes to the recorder."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.reading.frame_reader import FrameReader
from lprgui.reading.frames import VideoFrame, file_frames, played_frames
from lprgui.reading.recorder import VideoRecorder
from lprgui.reading.tracking import Tracker
from lprgui.records.history import History
from lprgui.records.record import Result
from lprgui.records.report import alone
from lprgui.records.source import Source


def read_video(
    path: Path, spec: EngineSpec, history: History | None = None, threads: int | None = None
) -> Generator[Result | float, None, None]:
    """A result for each pass of a vehicle, and between them the share of the file that has been read.

    The last result is the file's own: it has no records, and may have an `error`.
    A damaged file gives what can be read of it. One that this engine has read whole gives its stored passes at once.
    If the job is stopped, the passes under way still go into the history.
    """
    source = Source.video(path)
    if history and (stored := history.result(path, spec.key)):
        yield from (*map(alone, stored.records), Result(source))
        return
    tracker, recorder = Tracker(), VideoRecorder(source, history)
    try:
        with closing(file_frames(path, threads)) as frames:
            for frame in map(FrameReader(spec).read, frames):
                yield from map(recorder.record, tracker.follow(frame))
                yield frame.seconds / frame.duration if frame.duration else 0.0
        yield from map(recorder.record, tracker.finished())
        recorder.finish(spec.key)
        yield Result(source)
    except InputError as error:
        if error.source != str(path):  # such as the history, which would fail every file
            raise
        yield from map(recorder.record, tracker.finished())
        yield Result(source, error=error.cause)
    except KeyboardInterrupt:
        yield from (recorder.record(found, cut_short=True) for found in tracker.finished())
        raise
    finally:
        for found in tracker.finished():
            recorder.record(found, cut_short=True)


def play_video(path: Path, spec: EngineSpec, start: float = 0) -> Generator[VideoFrame, None, None]:
    """Every frame from `start` seconds on, with its plates, at its own pace. Nothing is stored."""
    with closing(played_frames(path, start)) as frames:
        yield from map(FrameReader(spec).read, frames)

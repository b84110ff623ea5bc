"""Reads a video file or a camera: frames to show, and one result for each pass of a vehicle."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

import cv2
import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError, blaming
from lprgui.imaging.load import Photo
from lprgui.language import phrase, tr
from lprgui.plates.plate import Plate
from lprgui.reading.cameras import Camera, Feed, open_capture
from lprgui.reading.tracking import TrackedPass, Tracker
from lprgui.records.history import History
from lprgui.records.pictures import plate_picture, to_still
from lprgui.records.record import Pass, Record, Result
from lprgui.records.report import alone
from lprgui.records.source import Source, file_stamp

_READING_INTERVAL = 0.06  # seconds: every other frame of ordinary video, as neighbours differ too little to help
_HEARTBEAT = 0.2


@dataclass(frozen=True)
class Frame:
    pixels: np.ndarray  # RGB
    seconds: float
    duration: float | None  # None for a camera
    plates: tuple[Plate, ...] = ()  # as last read


@dataclass(frozen=True)
class Outage:
    message: str


def read_video(
    source: Path | Camera,
    spec: EngineSpec,
    history: History | None = None,
    play: bool = False,
    threads: int | None = None,
    start: float = 0,
) -> Generator[Frame | Result | Outage, None, None]:
    """With `play`, a file gives every frame at its own pace. Without, only those that are read, as fast as it can.

    The passes are the same either way. If the job is stopped, those under way still go into the history.
    A camera's pass comes twice, with one record: `under_way` as the vehicle arrives, and again when it has gone.
    A file begins at `start` seconds.
    """
    frames = _live_frames(source) if isinstance(source, Camera) else _file_frames(source, play, threads, start)
    stamp = None if isinstance(source, Camera) else file_stamp(source)
    arrivals: dict[int, int | None] = {}  # the records of a camera's passes that are under way
    stored: set[int | None] = set()
    engine, tracker = spec.load(), Tracker()
    began, started = 0.0, time.monotonic()
    plates: tuple[Plate, ...] = ()
    read_at, ms = -_READING_INTERVAL, 0.0

    def result_of(found: TrackedPass, under_way: bool = False, cut_short: bool = False) -> Result:
        zero = time.time() - (time.monotonic() - started) if stamp is None else began  # the clock may have been set
        record = Record.of(
            found.plate,
            Source("camera" if stamp is None else "video", str(source)),
            datetime.fromtimestamp(int(zero + found.first_seen)),
            Pass(found.first_seen, found.last_seen, found.best.seconds),
            plate_picture(Photo(found.best.frame), found.plate),
        )
        result = Result(record.source, (record,), ms, time=record.time, frame=found.best.frame, under_way=under_way)
        if history and stamp is None:
            earlier = [arrivals.pop(number, None) for number in found.arrivals]
            result = history.add_camera_pass(result, to_still(found.best.frame), earlier)
            if under_way:
                arrivals[found.arrivals[0]] = result.records[0].id
        elif history and stamp is not None:
            result = history.add_video_pass(result, stamp, stored, cut_short)
            stored.add(result.records[0].id)
        return result

    try:
        with closing(frames):
            for frame in frames:
                if isinstance(frame, Outage):
                    yield frame
                    yield from map(result_of, tracker.finished(time.monotonic() - started))
                    continue
                if isinstance(source, Path) and read_at < 0:
                    began = max(source.stat().st_mtime - (frame.duration or 0), 0)  # it was last written as it ended
                if frame.seconds - read_at >= _READING_INTERVAL:
                    before = time.perf_counter()
                    plates, read_at = tuple(engine.read(Photo(frame.pixels))), frame.seconds
                    ms = 1000 * (time.perf_counter() - before)
                    yield from map(result_of, tracker.finished(frame.seconds))
                    tracker.see(list(plates), frame.pixels, frame.seconds)
                    if isinstance(source, Camera):
                        yield from (result_of(found, under_way=True) for found in tracker.arrived())
                yield replace(frame, plates=plates)
        yield from map(result_of, tracker.finished())
    except KeyboardInterrupt:  # the usual way to stop watching a camera
        yield from (result_of(found, cut_short=True) for found in tracker.finished())
        raise
    finally:
        for unfinished in tracker.finished():
            result_of(unfinished, cut_short=True)


def read_whole_video(
    path: Path, spec: EngineSpec, history: History | None = None, threads: int | None = None
) -> Generator[Frame | Result | Outage, None, None]:
    """As `read_video`, for a batch: a file that this engine has read to its end gives its stored passes at once."""
    if history and (stored := history.result(path, spec.key)):
        yield from map(alone, stored.records)
        return
    stamp, passes = file_stamp(path), []
    with closing(read_video(path, spec, history, threads=threads)) as events:
        for event in events:
            if isinstance(event, Result):
                passes.append(event.records[0].id)
            yield event
    if history:
        history.finish_video(Result(Source.video(path), time=datetime.now()), stamp, spec.key, passes)


def frame_at(path: Path, seconds: float) -> np.ndarray:
    """One RGB frame of a video file."""
    with _opened(path) as capture:
        capture.set(cv2.CAP_PROP_POS_MSEC, 1000 * seconds)
        if (pixels := capture.read()[1]) is None:
            raise InputError(path, phrase("the video has no frame at {seconds:.1f} s"), seconds=seconds)
        return cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)


@contextmanager
def _opened(path: Path, threads: int | None = None) -> Iterator[cv2.VideoCapture]:
    with blaming(path):
        file = path.open("rb")
    with file:
        # As a stream, not by name: OpenCV cannot take every name, and FFmpeg reads some names as addresses.
        capture = open_capture(file, threads)
        try:
            yield capture
        finally:
            capture.release()


def _file_frames(path: Path, play: bool, threads: int | None, start: float) -> Generator[Frame, None, None]:
    with _opened(path, threads) as capture:
        rate = capture.get(cv2.CAP_PROP_FPS)
        step = 1 / rate if 0 < rate <= 1000 else 1 / 25
        duration = max(capture.get(cv2.CAP_PROP_FRAME_COUNT), 0) * step
        if start:
            capture.set(cv2.CAP_PROP_POS_MSEC, 1000 * start)
        seconds, shown, due = start - step, -_READING_INTERVAL, time.monotonic()
        while capture.grab():
            stated = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000  # raw streams state none
            interval = stated - seconds if stated > seconds else step
            seconds += interval
            if play:
                due = max(due + min(interval, 1), time.monotonic() - _HEARTBEAT)  # no rush to make up for a pause
                time.sleep(max(due - time.monotonic(), 0))
            if (play or seconds - shown >= _READING_INTERVAL) and (pixels := capture.retrieve()[1]) is not None:
                shown = seconds
                yield Frame(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB, pixels), seconds, max(duration, seconds + step))
    if shown < 0 and not start:
        raise InputError(path, phrase("not a video that can be played"))


def _live_frames(camera: Camera) -> Generator[Frame | Outage, None, None]:
    feed, started = Feed(camera), time.monotonic()
    last: Frame | None = None
    feed.start()
    try:
        while True:
            if taken := feed.take(_HEARTBEAT):
                last = Frame(cv2.cvtColor(taken[1], cv2.COLOR_BGR2RGB), taken[0] - started, None)
                yield last
            elif feed.failed:
                message = tr("No picture from {camera}. Trying again; check its address, user name and password.")
                yield Outage(message.format(camera=camera))
            else:  # a slow camera's frame comes again, so that the job can be stopped meanwhile
                yield last or Outage(tr("Connecting to {camera}…").format(camera=camera))
    finally:
        feed.stop()

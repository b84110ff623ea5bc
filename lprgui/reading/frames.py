"""The first step in reading video: frames from a file, and the plates in each."""

import os
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from io import BufferedReader
from pathlib import Path

import cv2
import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError, blaming
from lprgui.imaging.load import Photo
from lprgui.language import phrase
from lprgui.plates.plate import Plate

_READING_INTERVAL = 0.06  # seconds: every other frame of ordinary video, as neighbours differ too little to help
_LONGEST_CATCH_UP = 0.2
_TIMEOUT_MS = 4000


@dataclass(frozen=True, eq=False)
class VideoFrame:
    pixels: np.ndarray  # RGB
    seconds: float  # into the video, or since the camera was opened
    taken: float  # seconds from the epoch
    duration: float | None = None  # None for a camera
    plates: tuple[Plate, ...] = ()
    ms: float | None = None  # spent on reading it; None if `plates` are an earlier frame's


class FrameReader:
    def __init__(self, spec: EngineSpec) -> None:
        self._engine = spec.load()
        self._plates: tuple[Plate, ...] = ()
        self._read_at = -_READING_INTERVAL

    def read(self, frame: VideoFrame) -> VideoFrame:
        """The frame with its plates."""
        if frame.seconds - self._read_at < _READING_INTERVAL:
            return replace(frame, plates=self._plates)
        start = time.perf_counter()
        self._plates, self._read_at = tuple(self._engine.read(Photo(frame.pixels))), frame.seconds
        return replace(frame, plates=self._plates, ms=1000 * (time.perf_counter() - start))


def file_frames(
    path: Path, *, play: bool = False, start: float = 0, threads: int | None = None
) -> Generator[VideoFrame, None, None]:
    """From `start` seconds on: with `play`, every frame at its own pace; without, those worth reading, at once."""
    with _opened(path, threads) as capture:
        rate = capture.get(cv2.CAP_PROP_FPS)
        step = 1 / rate if 0 < rate <= 1000 else 1 / 25
        duration = max(capture.get(cv2.CAP_PROP_FRAME_COUNT), 0) * step
        began = max(path.stat().st_mtime - duration, 0)  # it was last written as it ended
        if start:
            capture.set(cv2.CAP_PROP_POS_MSEC, 1000 * start)
        seconds, shown, due = start - step, -_READING_INTERVAL, time.monotonic()
        while capture.grab():
            stated = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000  # raw streams state none
            interval = stated - seconds if stated > seconds else step
            seconds += interval
            if play:
                due = max(due + min(interval, 1), time.monotonic() - _LONGEST_CATCH_UP)  # no rush after a pause
                time.sleep(max(due - time.monotonic(), 0))
            if (play or seconds - shown >= _READING_INTERVAL) and (pixels := capture.retrieve()[1]) is not None:
                shown, rgb = seconds, cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB, pixels)
                yield VideoFrame(rgb, seconds, began + seconds, max(duration, seconds + step))
    if shown < 0 and not start:
        raise InputError(path, phrase("not a video that can be played"))


def frame_at(path: Path, seconds: float) -> np.ndarray:
    """One RGB frame of a video file."""
    with _opened(path) as capture:
        capture.set(cv2.CAP_PROP_POS_MSEC, 1000 * seconds)
        if (pixels := capture.read()[1]) is None:
            raise InputError(path, phrase("the video has no frame at {seconds:.1f} s"), seconds=seconds)
        return cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)


def open_capture(source: int | str | BufferedReader, threads: int | None = None) -> cv2.VideoCapture:
    # OpenCV and FFmpeg would print addresses, with their passwords, and complain of every damaged frame.
    os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    if isinstance(source, int):
        return cv2.VideoCapture(source)
    settings = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, _TIMEOUT_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, _TIMEOUT_MS]
    settings += [cv2.CAP_PROP_N_THREADS, threads or 0]
    return cv2.VideoCapture(source, cv2.CAP_FFMPEG, settings)  # type: ignore[arg-type]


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

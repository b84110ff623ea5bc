"""The first step in reading video: frames from a file or a camera."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.plates.plate import Plate
from lprgui.reading.rows import clock

if TYPE_CHECKING:  # PyAV takes longer to import than a photo takes to read
    from lprgui.reading.combining import FrameReading
    from lprgui.reading.decoding import DecodedPicture, VideoFile

USUAL_STEP = 1 / 25  # frames are about this far apart, even when a network delivers them in a burst

_LONGEST_CATCH_UP = 0.2
_MOST_CELLS = 160  # across a frame's `cells`
_MOST_TIMES_NAMED = 5


class LoginRefused(InputError):
    """Trying again and again could lock the camera's account."""


@dataclass(frozen=True, eq=False)
class VideoFrame:
    picture: "np.ndarray | DecodedPicture"  # an array is RGB
    seconds: float  # into the video, or by any steady clock for a camera
    taken: float  # seconds from the epoch
    duration: float | None = None  # None for a camera
    plates: tuple[Plate, ...] = ()  # all that are in view
    readings: "tuple[FrameReading, ...]" = ()  # those that were read in this very frame
    ms: float | None = None  # spent on reading it; None if it was not looked at

    @property
    def pixels(self) -> np.ndarray:
        """RGB. The first call converts the picture."""
        return self.picture if isinstance(self.picture, np.ndarray) else self.picture.pixels

    @property
    def size(self) -> tuple[int, int]:
        return self.picture.shape[1::-1] if isinstance(self.picture, np.ndarray) else self.picture.size

    def reduced(self, width: int) -> np.ndarray:
        """RGB, and no wider than this."""
        if width >= self.size[0]:
            return self.pixels
        size = (max(width, 1), max(width * self.size[1] // self.size[0], 1))
        if isinstance(self.picture, np.ndarray):
            return cv2.resize(self.picture, size, interpolation=cv2.INTER_AREA)
        return self.picture.resized(size)

    @cached_property
    def cells(self) -> np.ndarray:
        """A small grey picture, in which noise has averaged out. It takes a fraction of the time to decode a frame."""
        picture = self.picture
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) if isinstance(picture, np.ndarray) else picture.luma
        skip = 4 if self.size[0] > 8 * _MOST_CELLS else 1
        grey = grey[::skip]
        while grey.shape[1] > skip * _MOST_CELLS and len(grey) > 1:
            grey = cv2.resize(grey[: len(grey) & ~1, : grey.shape[1] & ~1], None, fx=0.5, fy=0.5)
        return cv2.resize(grey, (grey.shape[1] // skip, len(grey)), interpolation=cv2.INTER_AREA)


def file_frames(path: Path, threads: int | None = None) -> Generator[VideoFrame, None, None]:
    """Every frame. If part of the file was lost, `InputError` says where, after all the rest has been given."""
    from lprgui.reading.decoding import open_video

    with open_video(path, threads) as video:
        yield from _frames(path, video, 0)
    times = ", ".join(map(clock, video.damage[:_MOST_TIMES_NAMED])) + "…" * (len(video.damage) > _MOST_TIMES_NAMED)
    if video.cut_off_at is not None:
        cause = phrase("the video breaks off at {time} of {length}; it was read that far")
        if times:
            cause = phrase("the video is damaged at {times}, and gives only {time} of {length}")
        raise InputError(path, cause, times=times, time=clock(video.cut_off_at), length=clock(video.duration))
    if times:
        raise InputError(path, phrase("the video is damaged at {times}; the rest was read"), times=times)


def played_frames(path: Path, start: float = 0) -> Generator[VideoFrame, None, None]:
    """From `start` seconds on, at the video's own pace."""
    from lprgui.reading.decoding import open_video

    with open_video(path) as video:
        seconds, due = start, time.monotonic()
        for frame in _frames(path, video, start):
            due = max(due + min(frame.seconds - seconds, 1), time.monotonic() - _LONGEST_CATCH_UP)  # after a pause
            seconds = frame.seconds
            time.sleep(max(due - time.monotonic(), 0))
            yield frame


def frame_at(path: Path, seconds: float) -> np.ndarray:
    """One RGB frame of a video file."""
    from lprgui.reading.decoding import open_video

    with open_video(path, threads=1) as video:
        for _, picture in video.pictures(seconds):
            return picture.pixels
    raise InputError(path, phrase("the video has no frame at {seconds:.1f} s"), seconds=seconds)


def camera_frames(address: int | str) -> Generator[VideoFrame, None, None]:
    """One connection to a stream, or to a local camera by its number. It always ends in an `InputError`."""
    from lprgui.reading.decoding import stream_pictures

    try:
        with closing(_local_pictures(address) if isinstance(address, int) else stream_pictures(address)) as pictures:
            for picture, lag in pictures:
                yield VideoFrame(picture, time.monotonic() - lag, time.time() - lag)
    except PermissionError:
        raise LoginRefused("camera", phrase("the camera refuses the user name or the password")) from None
    raise InputError("camera", phrase("no picture. Check the camera's power, cable and address."))


def _frames(path: Path, video: "VideoFile", start: float) -> Iterator[VideoFrame]:
    began, seconds = video.began, None
    for seconds, picture in video.pictures(start):
        yield VideoFrame(picture, seconds, began + seconds, max(video.duration, seconds))
    if seconds is None and not start:
        raise InputError(path, phrase("not a video that can be played"))


def _local_pictures(number: int) -> Generator[tuple[np.ndarray, float], None, None]:
    """With no lag, as a driver holds only a few frames."""
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    capture = cv2.VideoCapture(number)
    try:
        while (pixels := capture.read()[1]) is not None:
            yield cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB, pixels), 0
    finally:
        capture.release()

"""Turns a video file or a stream into pictures, through PyAV, which reports damage and times as OpenCV does not."""

import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import cast

import av
import av.container
import numpy as np
from av.video.reformatter import VideoReformatter

from lprgui.errors import InputError, blaming
from lprgui.language import phrase

_TIMEOUT = 4.0
_STATING_LENGTH = {"mov", "matroska", "avi", "asf", "flv"}  # for other formats FFmpeg only estimates it
_SKIPPING_DAMAGE = {"matroska", "avi", "flv", "mpegts"}
_LONGEST_GROUP = 10.0  # seconds from one key frame to the next
_MOST_REORDERED = 5  # frames
_MOST_OVERHEAD = 2000  # bytes that a container puts between two packets
_HOLE = bytes(4096)
_EARLIEST_YEAR = 2001  # a recorder whose clock was never set writes 1904, 1970 or 2000
_LOGIN_ERRORS = (av.error.HTTPUnauthorizedError, av.error.HTTPForbiddenError)


class DecodedPicture:
    """Becomes RGB only when it is asked to, as most frames are never looked at."""

    def __init__(self, frame: av.VideoFrame) -> None:
        self._frame, self._turns = frame, round(frame.rotation / 90) % 4  # a phone stores its video sideways
        self.size = (frame.height, frame.width) if self._turns % 2 else (frame.width, frame.height)

    @cached_property
    def pixels(self) -> np.ndarray:
        return self.resized(self.size)

    def resized(self, size: tuple[int, int]) -> np.ndarray:
        return self._converted("rgb24", size)

    @property
    def luma(self) -> np.ndarray:
        if self._turns or self._frame.format.name not in ("yuv420p", "yuvj420p", "yuv422p", "yuvj422p"):
            return self._converted("gray", self.size)
        plane = self._frame.planes[0]
        return np.frombuffer(cast(bytes, plane), np.uint8).reshape(plane.height, -1)[:, : plane.width]

    def _converted(self, form: str, size: tuple[int, int]) -> np.ndarray:
        width, height = size[::-1] if self._turns % 2 else size
        # The frame's own reformatter would be shared between threads.
        frame = VideoReformatter().reformat(self._frame, width, height, form, threads=1)
        return np.ascontiguousarray(np.rot90(frame.to_ndarray(), self._turns))


class VideoFile:
    """Made by `open_video`, for one run through `pictures`. After that, `damage` and `cut_off_at` say what was lost."""

    def __init__(self, path: Path, container: av.container.InputContainer, threads: int | None) -> None:
        self._path, self._container, self._stream = path, container, _video_stream(container, threads)
        self._format, self._tick = container.format.name.split(",")[0], float(self._stream.time_base or 1)
        self._is_raw = _is_raw(container)
        self._origin = (self._stream.start_time or 0) * self._tick
        rates = (self._stream.codec_context.framerate, self._stream.average_rate)
        self._step = next((float(1 / rate) for rate in rates if rate and rate <= 1000), 1 / 25)
        self.damage: list[float] = []  # when each damaged stretch begins
        self.cut_off_at: float | None = None
        self._last_damage = self._end = -np.inf

    @cached_property
    def duration(self) -> float:
        if self._format == "avi":  # FFmpeg shortens the duration of one that is cut off
            return self._stream.frames * self._tick or self._counted_duration()
        return (self._container.duration or 0) / av.time_base or self._counted_duration()

    @property
    def began(self) -> float:
        """In seconds from the epoch: as recorded, or else supposing that the file was last written as it ended."""
        with suppress(KeyError, ValueError):
            created = datetime.fromisoformat(self._container.metadata["creation_time"])
            if _EARLIEST_YEAR <= created.year <= datetime.now().year + 1:
                return created.timestamp()
        return max(self._path.stat().st_mtime - self.duration, 0)

    def pictures(self, start: float = 0) -> Iterator[tuple[float, DecodedPicture]]:
        """Each picture from `start` on, with its time in seconds. Damage is read past."""
        seconds, has_begun = -np.inf, False
        for packet in self._packets_from(start):
            has_begun |= packet.is_keyframe  # a recording may well begin between two key frames
            try:
                frames = self._stream.decode(packet)
            except av.FFmpegError:
                frames = []
                if has_begun:
                    self._note_damage(seconds)
            for frame in frames:
                seconds = self._time_of(frame, seconds + self._step)
                if frame.is_corrupt and has_begun:
                    self._note_damage(seconds)
                if seconds > start - 0.002:
                    yield seconds, DecodedPicture(frame)
        # A recorder that is stopped often leaves half of a last frame.
        self.damage = [moment for moment in self.damage if moment < self._end - _MOST_REORDERED * self._step]

    def _time_of(self, frame: av.VideoFrame, expected: float) -> float:
        stated = max(expected, 0) if frame.pts is None else frame.pts * self._tick
        is_stored_order = (self._is_raw or self._format == "avi") and not frame.key_frame  # not the order of showing
        return expected if is_stored_order and abs(stated - expected) < _MOST_REORDERED * self._step else stated

    def _packets_from(self, start: float) -> Iterator[av.Packet]:
        """From the last key frame before `start`. Not every format can seek to one, so this winds on from earlier."""
        if start > _LONGEST_GROUP and not self._is_raw:
            with suppress(av.FFmpegError):
                self._container.seek(int((self._origin + start - _LONGEST_GROUP) / self._tick), stream=self._stream)
        packets, group = self._packets(), list[av.Packet]()
        for packet in packets if start else ():
            is_later = (packet.pts or 0) * self._tick > start + 0.002
            group = [packet] if packet.is_keyframe and not is_later else [*group, packet]
            if is_later:
                break
        yield from group
        yield from packets
        yield av.Packet()  # which empties the decoder

    def _packets(self) -> Iterator[av.Packet]:
        """The video's packets, timed from 0 on a clock that never runs backwards."""
        shift, clock = -self._origin, -np.inf
        for packet, follows_gap in self._demuxed():
            stamp = packet.dts if packet.pts is None or self._format == "avi" else packet.pts
            seconds = max(clock + self._step, 0) if stamp is None or self._is_raw else stamp * self._tick + shift
            if seconds < clock - 1 - _MOST_REORDERED * self._step:  # recordings that were joined end to end
                shift, seconds = shift + clock + self._step - seconds, clock + self._step
            if packet.is_corrupt or follows_gap or (self._is_raw and _HOLE in bytes(packet).rstrip(b"\0")):
                self._note_damage(clock)
            self._end = clock = max(clock, seconds)
            packet.pts = packet.dts = round(seconds / self._tick)
            yield packet

    def _demuxed(self) -> Iterator[tuple[av.Packet, bool]]:
        """Each with whether bytes and frames before it were left out, which is how some formats pass over damage."""
        end, next_byte, has_skipped, last_dts = 0.0, None, False, None
        try:
            for packet in filter(lambda packet: packet.size, _all_packets(self._container)):
                if packet.pts is not None:
                    end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
                if packet.pos is not None and self._format in _SKIPPING_DAMAGE:
                    has_skipped |= next_byte is not None and packet.pos - next_byte > _MOST_OVERHEAD
                    next_byte = max(packet.pos, next_byte or 0) + packet.size
                if packet.stream_index == self._stream.index:
                    leap, last_dts = packet.dts - last_dts if packet.dts and last_dts else 0, packet.dts
                    is_late = leap * self._tick > 2.5 * self._step
                    yield packet, has_skipped and (self._lacks_frames if self._format == "avi" else is_late)
                    has_skipped = False
        except av.FFmpegError:
            self.cut_off_at = max(self._end, 0)
        if self._format in _STATING_LENGTH and max(end, self._end) < self.duration - 1 - 2 * self._step:
            self.cut_off_at = max(self._end, 0)

    def _note_damage(self, seconds: float) -> None:
        if seconds > self._last_damage + 2:
            self.damage.append(max(seconds, 0))
        self._last_damage = max(self._last_damage, seconds, 0)

    @cached_property
    def _lacks_frames(self) -> bool:
        """An AVI is timed by counting, so its times show no gap, and a large one has indexes between its packets."""
        with open_video(self._path) as again:
            return max(packet.dts or 0 for packet in again._container.demux(again._stream)) < self._stream.frames - 2

    def _counted_duration(self) -> float:
        with open_video(self._path) as again:
            return self._step * sum(packet.size > 0 for packet in again._container.demux(again._stream))


@contextmanager
def open_video(path: Path, threads: int | None = None) -> Iterator[VideoFile]:
    """Raises `InputError` for a file that is no video, and for a disk error at any time."""
    # As a file object, and with no protocol allowed: no name or playlist can make FFmpeg open anything else.
    with blaming(path), path.open("rb") as file:
        if not file.peek(1):
            raise InputError(path, phrase("the file is empty"))
        try:
            container = av.open(file, "r", metadata_errors="replace", container_options={"protocol_whitelist": "none"})
            with container:
                yield VideoFile(path, container, threads)
        except av.FFmpegError as error:
            raise InputError(path, phrase("not a video that can be played")) from error


class _Lag:
    """How far decoding has fallen behind a stream, whose frames then wait unseen in the network's buffers."""

    def __init__(self) -> None:
        self._seconds = self._waited = self._decoded = 0.0
        self._stamp: float | None = None

    def timed(self, packets: Iterator[av.Packet]) -> Iterator[av.Packet]:
        asked = time.monotonic()
        for packet in packets:
            self._waited += time.monotonic() - asked
            yield packet
            asked = time.monotonic()

    def at(self, stamp: float | None) -> float:
        """In seconds, for the frame that has just been decoded."""
        now = time.monotonic()
        if stamp is not None and self._stamp is not None and stamp > self._stamp:
            spent = now - self._decoded
            if self._waited > spent / 2:  # the buffers were empty, so a camera's slow clock is not taken for lag
                spent -= self._waited
            self._seconds = max(self._seconds + spent - (stamp - self._stamp), 0)
        self._stamp, self._decoded, self._waited = stamp, now, 0
        return self._seconds


def stream_pictures(address: str) -> Generator[tuple[DecodedPicture, float], None, None]:
    """Each with its lag, until the stream ends, breaks or shows nothing. A refused login raises `PermissionError`."""
    options = {"analyzeduration": "500000"}  # frames wait while the stream is analysed
    if address.startswith("rtsp"):  # for any other, PyAV would print a warning
        options["rtsp_transport"] = "tcp"
    try:
        with av.open(address, "r", metadata_errors="replace", container_options=options, timeout=_TIMEOUT) as container:
            stream = _video_stream(container, 1)  # each further thread would hold back a frame
            shown, lag, is_raw = time.monotonic(), _Lag(), _is_raw(container)
            for packet in lag.timed(container.demux()):
                with suppress(av.InvalidDataError):
                    for frame in stream.decode(packet) if packet.stream is stream else ():
                        yield DecodedPicture(frame), lag.at(None if is_raw else frame.time)
                        shown = time.monotonic()
                if time.monotonic() - shown > _LONGEST_GROUP + _TIMEOUT:  # sound or garbage keeps off the timeout
                    return
    except _LOGIN_ERRORS:
        raise PermissionError from None  # FFmpeg's errors name the address, with its password
    except av.FFmpegError:
        return


def _is_raw(container: av.container.InputContainer) -> bool:
    """Whether it has no times, but for those that FFmpeg makes up."""
    return bool(container.format.flags & cast(int, av.format.Flags.no_timestamps.value))


def _all_packets(container: av.container.InputContainer) -> Iterator[av.Packet]:
    while True:
        with suppress(av.error.BlockingIOError):  # "try again", which a TS says after each 64 KB of damage
            yield from container.demux()
            return


def _video_stream(container: av.container.InputContainer, threads: int | None) -> av.VideoStream:
    stream = container.streams.best("video")
    if not isinstance(stream, av.VideoStream) or stream.codec_context is None:
        raise av.error.DecoderNotFoundError(0, "no video")
    stream.codec_context.thread_type, stream.codec_context.thread_count = "AUTO", threads or 0
    return stream

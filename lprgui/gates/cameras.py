"""Follows vehicles past a camera."""

import re
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from urllib.parse import quote

import cv2

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.gates.events import Arrived, Departed, Outage, SourceEvent
from lprgui.gates.session import Watching
from lprgui.language import phrase
from lprgui.reading.frame_reader import FrameReader
from lprgui.reading.frames import VideoFrame, open_capture
from lprgui.reading.recorder import CameraRecorder
from lprgui.reading.tracking import TrackedPass, Tracker
from lprgui.records.history import History
from lprgui.records.source import Source, without_secrets

_RETRY_SECONDS = 1.0
_PATIENCE = 0.2  # seconds to wait for a frame, and so to notice a stop
_ADDRESS = re.compile(r"(rtsps?|https?)://\S+", re.IGNORECASE)
_PASSWORD = re.compile(r"^(\w+://[^:/?#\[]*:)(?!\d*[/?].*=)(.*)(?=@)")  # but not a port, with an @ in a parameter


def _with_password_escaped(address: str) -> str:
    """People type a password as it is, and a # or / in it would make FFmpeg take the user's name for the host."""
    return _PASSWORD.sub(lambda login: login[1] + quote(login[2], safe="%"), address)


class Camera:
    """A local camera by its number, or a stream by its address. Only `source` may be shown or stored."""

    def __init__(self, typed: str) -> None:
        typed = typed.strip()
        self._address: int | str
        if re.fullmatch(r"[0-9]{1,2}", typed):
            self._address = int(typed)
        elif address := _ADDRESS.fullmatch(typed):
            self._address = _with_password_escaped(address[1].lower() + typed[address.end(1) :])
        else:
            cause = phrase("give a camera's number, such as 0, or an address that starts with rtsp://")
            raise InputError(without_secrets(typed), cause)
        self.source = Source.camera(typed)

    def open(self) -> cv2.VideoCapture:
        return open_capture(self._address)

    def watch(self, spec: EngineSpec, history: History | None, wanted: Callable[[], bool]) -> Watching:
        reader, tracker, recorder = FrameReader(spec), Tracker(), CameraRecorder(self.source, history)

        def departures(passes: Iterator[TrackedPass]) -> Iterator[SourceEvent]:
            for found in passes:
                result = recorder.record(found)
                if not found.arrivals:  # it was in view too briefly
                    yield Arrived(self.source, result)
                yield Departed(self.source, result)

        feed = _CameraFeed(self)
        feed.start()
        try:
            while wanted():
                if frame := feed.take():
                    yield (frame := reader.read(frame))
                    yield from departures(tracker.follow(frame))
                    yield from (Arrived(self.source, recorder.record_arrival(found)) for found in tracker.arrived())
                elif feed.has_failed:
                    cause = phrase("no picture. Trying again; check its address, user name and password.")
                    yield Outage(self.source, InputError(self.source.name, cause))
                    yield from departures(tracker.finished(feed.seconds))
            yield from departures(tracker.finished())
        finally:
            feed.stop()
            for found in tracker.finished():  # after a fault
                recorder.record(found)


class _CameraFeed(threading.Thread):
    """Drains a camera, and reconnects after a break. Frames that nobody takes in time are dropped."""

    def __init__(self, camera: Camera) -> None:
        super().__init__(name="camera")
        self.has_failed = False  # the last attempt to get a frame did
        self._camera, self._opened = camera, time.monotonic()
        self._newest: deque[VideoFrame] = deque(maxlen=1)  # still BGR
        self._arrived = threading.Condition()
        self._stopping = threading.Event()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._opened

    def take(self) -> VideoFrame | None:
        """The newest frame not yet taken."""
        with self._arrived:
            frame = self._newest.pop() if self._arrived.wait_for(lambda: self._newest, _PATIENCE) else None
        return frame and replace(frame, picture=cv2.cvtColor(frame.pixels, cv2.COLOR_BGR2RGB))

    def stop(self) -> None:
        """If the camera is not answering, the thread ends by itself when its wait times out."""
        self._stopping.set()
        self.join(0.5)

    def run(self) -> None:
        while not self._stopping.is_set():
            capture = self._camera.open()
            while not self._stopping.is_set() and (pixels := capture.read()[1]) is not None:
                self.has_failed = False
                with self._arrived:
                    self._newest.append(VideoFrame(pixels, self.seconds, time.time()))
                    self._arrived.notify()
            capture.release()
            self.has_failed = True
            self._stopping.wait(_RETRY_SECONDS)

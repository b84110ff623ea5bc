"""Follows vehicles past a camera. It decodes, reads and stores in three threads, so a slow disk loses no vehicle."""

import re
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.gates.addresses import Address
from lprgui.gates.events import GateEvent
from lprgui.gates.recorder import GateRecorder
from lprgui.gates.retries import pause_after
from lprgui.gates.session import Watching
from lprgui.language import phrase
from lprgui.reading.frame_reader import FrameReader
from lprgui.reading.frames import LoginRefused, VideoFrame, camera_frames
from lprgui.reading.tracking import Tracker
from lprgui.records.gates import Gate
from lprgui.records.source import without_secrets

NO_PICTURE = phrase("no picture. Trying again; check the camera's power, cable and address.")
REFUSED = phrase("the camera refuses the user name or password. It is not tried again, lest it lock the account.")

_PATIENCE = 0.2  # seconds to wait for a frame, and so to notice a stop
_FRAMES_HELD = 12  # enough to ride out a busy moment, and too few to fall far behind
_STEADY = 10.0  # seconds for which a connection must last, to count as a success
_ADDRESS = re.compile(r"(rtsps?|https?)://\S+", re.IGNORECASE)

Entry = Callable[[], list[GateEvent]]  # something to store, which gives its events


def camera_address(typed: str) -> Address:
    """A local camera by its number, or a stream by its address."""
    if not (re.fullmatch(r"[0-9]{1,2}", typed := typed.strip()) or _ADDRESS.fullmatch(typed)):
        cause = phrase("give a camera's number, such as 0, or an address that starts with rtsp://")
        raise InputError(without_secrets(typed), cause)
    return Address.of(typed)


def connect(address: Address) -> Generator[VideoFrame, None, None]:
    """The frames of one connection."""
    whole = re.sub(r"^\w+", lambda scheme: scheme[0].lower(), address.whole())
    return camera_frames(int(whole) if whole.isdecimal() else whole)


class Camera:
    def __init__(self, gate: Gate, address: Address | None = None) -> None:
        """Without `address`, the gate's secret is looked up for each connection."""
        self.gate, self._address = gate, address
        self.frame: VideoFrame | None = None

    @classmethod
    def unsaved(cls, typed: str) -> "Camera":
        address = camera_address(typed)
        return cls(Gate("", "camera", address.public), address)

    @property
    def watched_until(self) -> float:
        return time.time()

    def address(self) -> Address:
        return self._address or Address.look_up(self.gate.address, self.gate.password_variable)

    def watch(self, spec: EngineSpec, recorder: GateRecorder, wanted: Callable[[], bool]) -> Watching:
        entries: SimpleQueue[Entry | None] = SimpleQueue()
        is_over = threading.Event()

        def follow() -> None:
            try:
                for entry in self._follow(spec, recorder, lambda: wanted() and not is_over.is_set()):
                    entries.put(entry)
            except Exception as error:
                entries.put(partial(_raise, error))
            entries.put(None)

        reading = threading.Thread(target=follow, name=f"reading {self.gate}")
        reading.start()
        try:
            while True:
                with suppress(Empty):
                    if not (entry := entries.get(timeout=1)):
                        return
                    yield from entry()
                yield None
        finally:
            is_over.set()
            reading.join()

    def _follow(self, spec: EngineSpec, recorder: GateRecorder, wanted: Callable[[], bool]) -> Iterator[Entry]:
        reader, tracker, feed = FrameReader(spec, self.gate.zone), Tracker(), _CameraFeed(self)
        feed.start()
        try:
            while wanted():
                report = feed.take()
                if isinstance(report, VideoFrame):
                    if not self.frame:
                        yield partial(recorder.note_well, report.taken)
                    self.frame = frame = reader.read(report)
                    yield from (partial(recorder.depart, found) for found in tracker.follow(frame))
                    yield from (partial(recorder.arrive, found) for found in tracker.arrived())
                elif isinstance(report, InputError):
                    self.frame, reader = None, FrameReader(spec, self.gate.zone)
                    yield from (partial(recorder.depart, found, cut_short=True) for found in tracker.finished())
                    yield partial(recorder.note_outage, report)
                elif report:
                    raise report
        finally:
            self.frame = None
            feed.stop()
            yield from (partial(recorder.depart, found, cut_short=True) for found in tracker.finished())


class _CameraFeed(threading.Thread):
    """Drains a camera, and reconnects after a break. Frames that nobody takes in time are dropped."""

    def __init__(self, camera: Camera) -> None:
        super().__init__(name=f"decoding {camera.gate}")
        self._camera, self._opened = camera, time.monotonic()
        self._newest: deque[VideoFrame | Exception] = deque(maxlen=_FRAMES_HELD)
        self._arrived = threading.Condition()
        self._stopping = threading.Event()
        self._refused: Address | None = None

    def take(self) -> VideoFrame | Exception | None:
        with self._arrived:
            return self._newest.popleft() if self._arrived.wait_for(lambda: self._newest, _PATIENCE) else None

    def stop(self) -> None:
        """If the camera is not answering, the thread ends by itself when its wait times out."""
        self._stopping.set()
        self.join(0.5)

    def run(self) -> None:
        failures = 0
        while not self._stopping.is_set():
            try:
                seconds = self._drain()
            except Exception as error:
                self._put(error)
                seconds = 0
            failures = 1 if seconds > _STEADY else failures + 1
            self._stopping.wait(pause_after(failures))

    def _drain(self) -> float:
        """How long the pictures came for. A refused login waits for another password."""
        if (address := self._camera.address()) == self._refused:
            return 0
        cause, first, last = NO_PICTURE, None, 0.0
        try:
            with closing(connect(address)) as frames:
                for frame in frames:
                    if self._stopping.is_set():
                        return 0
                    first, last = first or frame.taken, frame.taken
                    self._put(replace(frame, seconds=frame.seconds - self._opened))
        except LoginRefused:
            cause, self._refused = REFUSED, address
        except InputError:
            pass
        self._put(InputError(self._camera.gate.source.name, cause))
        return last - (first or 0)

    def _put(self, report: VideoFrame | Exception) -> None:
        with self._arrived:
            self._newest.append(report)
            self._arrived.notify()


def _raise(error: Exception) -> list[GateEvent]:
    raise error

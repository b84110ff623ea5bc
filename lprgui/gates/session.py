"""Runs any number of cameras and watched folders, each in its own thread. The window and `lprgui watch` drive it."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Protocol, TypeVar

from lprgui.engines import EngineSpec
from lprgui.errors import blaming
from lprgui.events import Event
from lprgui.gates.events import Failed, Outage, Restored, SourceEvent, Started
from lprgui.reading.frames import VideoFrame
from lprgui.records.history import History
from lprgui.records.source import Source

Watching = Generator[SourceEvent | VideoFrame | None, None, None]


class Watchable(Protocol):
    source: Source

    def watch(self, spec: EngineSpec, history: History | None, wanted: Callable[[], bool]) -> Watching:
        """Runs while it is `wanted`. Between its events, a frame or None says that all is well."""


Kind = TypeVar("Kind", bound=Watchable)


class Session:
    """Start, stop and close it from one thread. Its events come in their sources' threads, and hold those up."""

    def __init__(self, spec: EngineSpec, history: History | None = None) -> None:
        self.events: Event[SourceEvent] = Event()
        self.spec, self.history = spec, history
        self._watches: list[Watch] = []

    @property
    def running(self) -> dict[Source, "Watch"]:
        return {watch.watched.source: watch for watch in self._watches if watch.is_wanted()}

    def watched(self, kind: type[Kind]) -> list[Kind]:
        """The cameras, or the folders, that are running."""
        return [watch.watched for watch in self.running.values() if isinstance(watch.watched, kind)]

    def start(self, watched: Watchable) -> None:
        """A source that is running begins afresh."""
        self.stop(watched.source)
        self._watches = [watch for watch in self._watches if watch.is_alive()]
        watch = Watch(self, watched, [old for old in self._watches if old.watched.source == watched.source])
        self._watches.append(watch)
        watch.start()

    def stop(self, source: Source) -> None:
        """Does not wait. The passes under way are stored, and depart, a moment later."""
        if watch := self.running.get(source):
            watch.stop()

    def use(self, spec: EngineSpec) -> None:
        self.spec = spec
        for watch in self.running.values():
            self.start(watch.watched)

    def close(self, seconds: float | None = None) -> bool:
        """Stop every source, and wait. False if one has still not stored its last passes after `seconds`."""
        for watch in self._watches:
            watch.stop()
        began = time.monotonic()
        for watch in self._watches:
            watch.join(None if seconds is None else began + seconds - time.monotonic())
        return not any(watch.is_alive() for watch in self._watches)


class Watch(threading.Thread):
    """One source's run, and how it stands."""

    def __init__(self, session: Session, watched: Watchable, earlier: list["Watch"]) -> None:
        super().__init__(name=f"watching {watched.source}")
        self.watched = watched
        self.has_started = False
        self.outage: Outage | None = None
        self.frame: VideoFrame | None = None  # a camera's latest
        self._emit, self._earlier, self._is_stopping = session.events.emit, earlier, False
        self._job = watched.watch(session.spec, session.history, self.is_wanted)

    def is_wanted(self) -> bool:
        # A daemon thread would not need the second test, but would lose its passes at the exit.
        return not self._is_stopping and threading.main_thread().is_alive()

    def stop(self) -> None:
        self._is_stopping = True

    def run(self) -> None:
        while self._earlier:
            self._earlier.pop().join()  # a camera may take only one connection
        try:
            with blaming(), closing(self._job):
                for report in self._job:
                    self._take(report)
        except Exception as error:
            self.stop()
            self._emit(Failed(self.watched.source, error))

    def _take(self, report: SourceEvent | VideoFrame | None) -> None:
        if isinstance(report, Outage):
            if not self.outage:
                self.outage = report
                self._emit(report)
        elif isinstance(report, SourceEvent):
            self._emit(report)
        else:
            self.frame = report
            if self.outage or not self.has_started:
                event, self.outage, self.has_started = Restored if self.outage else Started, None, True
                self._emit(event(self.watched.source))

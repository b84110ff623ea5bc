"""Runs any number of cameras and watched folders, each in its own thread. The window and `lprgui watch` drive it."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import Protocol

from lprgui.engines import EngineSpec
from lprgui.errors import InputError, blaming
from lprgui.events import Event
from lprgui.gates.events import Failed, GateEvent
from lprgui.gates.recorder import GateRecorder
from lprgui.gates.webhook import Webhook
from lprgui.language import phrase
from lprgui.reading.frames import VideoFrame
from lprgui.records.gates import Gate
from lprgui.records.history import History
from lprgui.records.outbox import Outbox

Watching = Generator[GateEvent | None, None, None]

STOPPED = phrase("it has stopped after an error, and will start again")

_BOOKMARK_SECONDS = 10.0
_LAST_DELIVERY_SECONDS = 1.0


class Watchable(Protocol):
    gate: Gate
    frame: VideoFrame | None  # the latest, with its plates

    @property
    def watched_until(self) -> float | None:
        """Nothing that came before this time has been overlooked."""

    def watch(self, spec: EngineSpec, recorder: GateRecorder, wanted: Callable[[], bool]) -> Watching:
        """Runs while it is `wanted`, and yields at least once a second."""


class Session:
    """Start, stop and close it from one thread. Its events come in their gates' threads."""

    def __init__(self, spec: EngineSpec, history: History | None = None) -> None:
        self.events: Event[GateEvent] = Event()
        self.spec, self.history = spec, history
        self.webhook: Webhook | None = None
        self._watches: list[Watch] = []
        self.events.subscribe(self._wake_webhook)

    @property
    def running(self) -> dict[str, "Watch"]:
        """By the gates' names."""
        return {watch.watched.gate.name: watch for watch in self._watches if watch.is_wanted()}

    def start(self, watched: Watchable) -> None:
        """A gate that is running begins afresh."""
        self.stop(watched.gate.name)
        alive = [watch for watch in self._watches if watch.is_alive()]
        watch = Watch(self, watched, [old for old in alive if old.watched.gate.id == watched.gate.id])
        watch.start()
        self._watches = [*alive, watch]

    def stop(self, name: str) -> None:
        """Does not wait. The passes under way are stored, and depart, a moment later."""
        if watch := self.running.get(name):
            watch.stop()

    def use_webhook(self, webhook: Webhook | None) -> None:
        old, self.webhook = self.webhook, webhook
        if old:
            old.stop()
            old.join(_LAST_DELIVERY_SECONDS)
        if webhook:
            webhook.start()

    def outbox(self) -> Outbox | None:
        return webhook.outbox if (webhook := self.webhook) else None

    def close(self) -> None:
        """Stop every gate, and wait until its last passes are stored."""
        for watch in self._watches:
            watch.stop()
        for watch in self._watches:
            watch.join()
        self.use_webhook(None)

    def _wake_webhook(self, _: GateEvent) -> None:
        if webhook := self.webhook:
            webhook.wake()


class Watch(threading.Thread):
    """One gate's run."""

    def __init__(self, session: Session, watched: Watchable, earlier: list["Watch"]) -> None:
        super().__init__(name=f"watching {watched.gate}", daemon=False)
        self.watched, self.spec = watched, session.spec
        self.recorder = GateRecorder(watched.gate, session.history, session.outbox)
        self._emit, self._earlier, self._is_stopping = session.events.emit, earlier, False

    def is_wanted(self) -> bool:
        # A daemon thread would not need the second test, but would lose its passes at the exit.
        return not self._is_stopping and threading.main_thread().is_alive()

    def stop(self) -> None:
        self._is_stopping = True

    def run(self) -> None:
        while self._earlier:
            self._earlier.pop().join()  # a camera may take only one connection
        try:
            self._watch()
        except Exception as error:
            self.stop()
            gate, outages = self.watched.gate, []
            with suppress(InputError):  # the history may be what has failed
                outages = self.recorder.note_outage(InputError(gate.source.name, STOPPED))
            self._emit(Failed(gate, error, messages=outages[0].messages if outages else ()))

    def _watch(self) -> None:
        self.recorder.begin()
        bookmark_due = 0.0
        with blaming(), closing(self.watched.watch(self.spec, self.recorder, self.is_wanted)) as job:
            for event in job:
                if event:
                    self._emit(event)
                elif time.monotonic() > bookmark_due:
                    bookmark_due = time.monotonic() + _BOOKMARK_SECONDS
                    self.recorder.bookmark(self.watched.watched_until)
        self.recorder.bookmark(self.watched.watched_until)

"""Runs slow work off the GUI thread. A job is a generator, which can be paused or stopped between its yields."""

import math
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, ParamSpec

from PySide6.QtCore import QDeadlineTimer, QMetaMethod, QObject, Qt, QThread, QTimer, Signal, Slot

from lprgui import write_queue
from lprgui.errors import InputError, blaming

Job = Generator[Any, None, Any]
Arguments = ParamSpec("Arguments")

_LONGEST_BACKLOG_SECONDS = 0.25  # beyond the time between deliveries

# Destroying a running QThread ends the program, so each is held here until it has finished.
_workers: set["_Worker"] = set()


class _Worker(QThread):
    """Drives one job, and keeps what it yields until the GUI thread collects it."""

    def __init__(self, job: Job, steps: float, patience: float) -> None:
        super().__init__()
        self.setObjectName(job.__qualname__)  # type: ignore[attr-defined]
        self.result: Any = None
        self.error: Exception | None = None
        self._job = job
        self._steps = steps
        self._patience = patience
        self._items: list[Any] = []
        self._collected_at = time.monotonic()
        self._changed = threading.Condition()

    def run(self) -> None:
        try:
            with blaming(), closing(self._job):
                while self._take_turn():
                    item = next(self._job)
                    with self._changed:
                        self._items.append(item)
        except StopIteration as end:
            self.result = end.value
        except Exception as error:
            self.error = error

    def allow(self, steps: float) -> None:
        with self._changed:
            self._steps = steps
            self._changed.notify()

    def allow_another(self) -> None:
        with self._changed:
            self.allow(self._steps + 1)

    def interrupt(self) -> None:
        self.requestInterruption()
        self.allow(0)

    def collect(self) -> list[Any]:
        with self._changed:
            items, self._items = self._items, []
            self._collected_at = time.monotonic()
            self._changed.notify()
        return items

    def _take_turn(self) -> bool:
        """Wait while paused, or while the GUI is behind. False once interrupted."""
        with self._changed:
            self._changed.wait_for(lambda: self.isInterruptionRequested() or (self._steps and not self._is_ahead()))
            self._steps -= 1
        return not self.isInterruptionRequested()

    def _is_ahead(self) -> bool:
        return bool(self._items) and time.monotonic() - self._collected_at > self._patience


class Task(QObject):
    """One panel's background work. Starting a job cancels the one before, which is never heard from again.

    The jobs of one task never overlap: a new one begins when the cancelled one has reached its next yield.
    """

    progressed = Signal(object)  # a list of all that the job has yielded since the last delivery
    succeeded = Signal(object)  # what the job returned
    failed = Signal(object)  # an InputError; any other exception is a fault, and goes to sys.excepthook
    state_changed = Signal()  # `running` or `paused` changed

    def __init__(self, parent: QObject, *, delivery_ms: int = 33, **receivers: Any) -> None:
        """Each of `receivers` is connected to the signal that it is named for."""
        super().__init__(parent)
        for signal, receiver in receivers.items():
            getattr(self, signal).connect(receiver)
        self.paused = False
        self._is_retired = False
        self._wanted: _Worker | None = None
        self._started: _Worker | None = None
        self._delivery = QTimer(self, interval=delivery_ms)
        self._delivery.timeout.connect(self._deliver)

    @property
    def running(self) -> bool:
        """True from `start` until the job ends or is cancelled, pauses included."""
        return self._wanted is not None

    def start(self, job: Job, *, paused: bool = False) -> None:
        if self._is_retired:
            return
        if self._started:
            self._started.interrupt()
        patience = self._delivery.interval() / 1000 + _LONGEST_BACKLOG_SECONDS
        self._wanted, self.paused = _Worker(job, 0 if paused else math.inf, patience), paused
        self._launch()
        self.state_changed.emit()

    def call(self, function: Callable[Arguments, Any], *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        """Run a plain function as the job."""

        def job() -> Job:
            yield from ()
            return function(*args, **kwargs)

        self.start(job())

    def pause(self) -> None:
        self._set_paused(True)

    def resume(self) -> None:
        self._set_paused(False)

    def step(self) -> None:
        """Pause, and let the job run to its next yield."""
        self.pause()
        if self._wanted:
            self._wanted.allow_another()

    def cancel(self) -> None:
        if self._started:
            self._started.interrupt()
        if self._wanted:
            self._become_idle()

    def _set_paused(self, paused: bool) -> None:
        if self._wanted and paused != self.paused:
            self.paused = paused
            self._wanted.allow(0 if paused else math.inf)
            self.state_changed.emit()

    def _become_idle(self) -> None:
        self._wanted, self.paused = None, False
        self._delivery.stop()
        self.state_changed.emit()

    def _launch(self) -> None:
        if self._started or not self._wanted:
            return
        self._started = self._wanted
        _workers.add(self._started)
        self._started.finished.connect(self._conclude, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(self._started.interrupt)
        self._started.start()
        self._delivery.start()

    @Slot()
    def _deliver(self) -> None:
        if self._wanted and (items := self._wanted.collect()):
            self.progressed.emit(items)

    @Slot()
    def _conclude(self) -> None:
        if not (worker := self._started):
            return
        worker.wait()  # `finished` comes a moment before the thread is gone
        _workers.discard(worker)
        self.destroyed.disconnect(worker.interrupt)
        self._started = None
        if worker is not self._wanted:
            self._launch()
            return
        self._deliver()
        if worker is self._wanted:  # unless a receiver has cancelled it
            self._become_idle()
            self._report(worker)

    def _report(self, worker: _Worker) -> None:
        error = worker.error
        if error is None:
            self.succeeded.emit(worker.result)
        elif isinstance(error, InputError) and self.isSignalConnected(QMetaMethod.fromSignal(self.failed)):
            self.failed.emit(error)
        else:
            raise error


def stop_tasks(root: QObject, wait_ms: int) -> bool:
    """Cancel every task under `root`, for good. False if a job or a write has still not ended after `wait_ms`."""
    tasks = list(root.findChildren(Task))
    for task in tasks:
        task._is_retired = True  # a timer or a queued signal may yet ask for another job
        task.cancel()
    deadline = QDeadlineTimer(wait_ms)
    have_ended = all(task._started.wait(deadline) for task in tasks if task._started)
    return have_ended and write_queue.wait(deadline.remainingTime() / 1000)


def stop_threads() -> None:
    """Stop every job, whoever owns it, and wait for it. Only for when the event loop has ended."""
    for worker in _workers:
        worker.interrupt()
    for worker in _workers:
        worker.wait()


def running_threads() -> list[QThread]:
    """The threads that have not ended, each named for its job."""
    return [worker for worker in _workers if worker.isRunning()]

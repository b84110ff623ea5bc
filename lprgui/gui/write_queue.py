"""Stores what the user has decided, off the GUI thread. Unlike a task's job, a chore is never cancelled."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from PySide6.QtCore import QObject, QTimer, Slot

from lprgui.errors import InputError

Receiver = Callable[[Any], object]


def explained(error: BaseException | None) -> BaseException | None:
    """The system's refusal of a file is bad input, and no fault of ours."""
    if isinstance(error, OSError) and error.filename and error.strerror:
        return InputError(error.filename, error.strerror)
    return error


class Chores(QObject):
    """Does its chores one at a time, in order. The window does not close before they are done."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "chores")
        self._waiting: deque[tuple[Future[Any], Receiver | None, Receiver | None]] = deque()
        self._delivery = QTimer(self, interval=10)
        self._delivery.timeout.connect(self._deliver)

    def add(self, chore: Callable[[], object], then: Receiver | None = None, failed: Receiver | None = None) -> None:
        """`chore` touches no widget. In the GUI thread, `then` gets its result, or `failed` its `InputError`."""
        self._waiting.append((self._pool.submit(chore), then, failed))
        self._delivery.start()

    def wait(self, seconds: float) -> bool:
        return not wait([future for future, _, _ in self._waiting], seconds).not_done

    @Slot()
    def _deliver(self) -> None:
        while self._waiting and self._waiting[0][0].done():
            future, then, failed = self._waiting.popleft()
            if isinstance(error := explained(future.exception()), InputError) and failed:
                failed(error)
            elif error:
                raise error
            elif then:
                then(future.result())
        if not self._waiting:
            self._delivery.stop()

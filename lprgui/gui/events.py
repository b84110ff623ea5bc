"""Brings what happens in the Qt-free models, and in the write queue, to the GUI thread."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal, Slot
from shiboken6 import isValid

from lprgui.errors import InputError
from lprgui.events import Event

Value = TypeVar("Value")


class _Dispatcher(QObject):
    """Lives as long as the program, so that no thread emits from an object that is being deleted."""

    posted = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @Slot(object, object)
    def _call(self, owner: QObject, call: Callable[[], object]) -> None:
        if isValid(owner):
            call()


_dispatcher = _Dispatcher()


def listen(owner: QObject, event: Event[Value], receiver: Callable[[Value], object]) -> None:
    """Call `receiver` in the GUI thread, at once if the event is emitted there, for as long as `owner` lives."""

    def forward(value: Value) -> None:
        if QThread.isMainThread():
            receiver(value)
        else:
            _dispatcher.posted.emit(owner, partial(receiver, value))

    event.subscribe(forward)
    owner.destroyed.connect(lambda: event.unsubscribe(forward))


def when_done(
    owner: QObject,
    future: Future[Value],
    then: Callable[[Value], object] | None = None,
    failed: Callable[[InputError], object] | None = None,
) -> None:
    """In the GUI thread, give `then` the result, or `failed` the `InputError`. An error that nobody takes is shown."""

    def report() -> None:
        if isinstance(error := future.exception(), InputError) and failed:
            failed(error)
        elif error:
            raise error
        elif then:
            then(future.result())

    future.add_done_callback(lambda _: _dispatcher.posted.emit(owner, report))

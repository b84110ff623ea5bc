"""How a model with no Qt tells others what has happened."""

from collections.abc import Callable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Event(Generic[Value]):
    """Calls its subscribers in the thread that emits. Widgets subscribe through `gui.events.listen`."""

    def __init__(self) -> None:
        self._subscribers: list[Callable[[Value], object]] = []

    def subscribe(self, subscriber: Callable[[Value], object]) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Callable[[Value], object]) -> None:
        self._subscribers.remove(subscriber)

    def emit(self, value: Value) -> None:
        for subscriber in self._subscribers.copy():  # another thread may subscribe meanwhile
            subscriber(value)

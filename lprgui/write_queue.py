"""Stores what the user has decided: one write at a time, in order, on one thread. A write is never cancelled."""

from collections.abc import Callable
from concurrent import futures
from typing import ParamSpec, TypeVar

from lprgui.errors import blaming

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_thread = futures.ThreadPoolExecutor(1, "write-queue")  # Python waits for it before it exits
_pending: set[futures.Future] = set()


def submit(
    write: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> futures.Future[Result]:
    """An error stays in the future, so someone must look at it. Widgets do so through `gui.events.when_done`."""
    future = _thread.submit(blaming()(write), *args, **kwargs)
    _pending.add(future)
    future.add_done_callback(_pending.discard)
    return future


def wait(seconds: float | None = None) -> bool:
    """Whether all that has been submitted is done within this time. A write itself must not wait."""
    return not futures.wait(_pending.copy(), seconds).not_done

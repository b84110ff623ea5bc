"""Shares work among helper processes. Threads would not do: a reading holds Python's lock for a third of its time."""

import multiprocessing
import os
import pickle
import sys
import threading
import time
import warnings
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from lprgui.errors import InputError
from lprgui.language import phrase

Answer = TypeVar("Answer")

_WORTH_STARTING = {"fork": 0.08, "spawn": 0.5}  # the seconds of work after which helpers repay their start
_AHEAD = 24  # files for each helper, so that one slow file leaves none idle
_LOST_AFTER = 120  # seconds

_work: Callable[[Path], Any]  # set in each helper


class ProcessPool(Generic[Answer]):
    """Does `work` on files: in the calling thread at first, and in `size` processes once the job has proved long.

    Work that cannot be pickled, or whose helpers cannot start, all stays in the calling thread.
    """

    def __init__(self, work: Callable[[Path], Answer], size: int) -> None:
        self._work, self._size = work, size
        # Forking starts a helper at once, but is safe only in a program of one thread, such as the command line.
        is_alone = threading.current_thread() is threading.main_thread() and threading.active_count() == 1
        self._method = "fork" if sys.platform == "linux" and is_alone else "spawn"
        self._spent = 0.0
        self._helpers: Any = None
        self._greeting: Future[int] = Future()

    @property
    def ahead(self) -> int:
        """How many files to submit before the first is collected: none until a helper has answered."""
        return _AHEAD * self._size if self._greeting.done() and not self._greeting.exception() else 0

    def submit(self, path: Path) -> Callable[[], Answer]:
        """Call the result to collect the answer. It raises what `work` does, or `InputError` if the file crashed it."""
        if self._size > 1 and not self._helpers and self._spent > _WORTH_STARTING[self._method]:
            self._start()
        return partial(self._collect, path, self._schedule(path)) if self.ahead else partial(self._do_here, path)

    def close(self) -> None:
        if self._helpers:
            self._helpers.stop()
            self._helpers.join()

    def _do_here(self, path: Path) -> Answer:
        start = time.perf_counter()
        try:
            return self._work(path)
        finally:
            self._spent += time.perf_counter() - start

    def _start(self) -> None:
        import pebble

        pebble.CONSTS.sleep_unit = 0.01  # closing waits for this long
        context = multiprocessing.get_context(self._method)
        try:
            # As bytes, so that starting one helper does not wait for its imports.
            work = self._work if self._method == "fork" else pickle.dumps(self._work)
            self._helpers = pebble.ProcessPool(self._size, 0, _take_up, [work], context)
            self._greeting = self._helpers.schedule(os.getpid)
        except (OSError, RuntimeError, TypeError, AttributeError, pickle.PicklingError):
            self._size = 0

    def _schedule(self, path: Path) -> Callable[[], Answer]:
        if not self._helpers.active:  # pebble gives up if a helper is killed between two files
            self.close()
            self._start()
        return partial(_awaited, self._helpers, self._helpers.schedule(_do, [path]))

    def _collect(self, path: Path, answer: Callable[[], Answer]) -> Answer:
        from pebble import ProcessExpired

        try:
            with suppress(BrokenExecutor, TimeoutError):  # which need not be this file's doing
                return answer()
            return self._schedule(path)()
        except (ProcessExpired, BrokenExecutor, TimeoutError):
            raise InputError(path, phrase("reading it crashed, or ran out of memory")) from None


def _awaited(helpers: Any, future: Future[Answer]) -> Answer:
    """Helpers that give up just as a file is scheduled never answer for it."""
    deadline = time.monotonic() + _LOST_AFTER
    while not future.done() and helpers.active and time.monotonic() < deadline:
        wait([future], 0.2)
    if future.cancel():
        raise TimeoutError
    return future.result()


def use_one_thread() -> None:
    """Keep the numerical libraries from starting threads, here and in helpers. Call this before NumPy is imported."""
    counts = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "OPENCV_FOR_THREADS_NUM")
    os.environ.update(dict.fromkeys(counts, "1"))


def _take_up(work: Callable[[Path], Any] | bytes) -> None:
    global _work
    warnings.filterwarnings("ignore", module="PIL")  # as `lprgui` itself does
    _work = pickle.loads(work) if isinstance(work, bytes) else work


def _do(path: Path) -> Any:
    return _work(path)

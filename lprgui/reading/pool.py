"""Shares work among helper processes. Threads would not do: a reading holds Python's lock for a third of its time."""

import multiprocessing
import os
import pickle
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

Answer = TypeVar("Answer")

# The seconds of work after which helpers are worth their start.
FORK_AFTER = 0.02
SPAWN_AFTER = 0.5

_IN_HAND = 3  # for each helper, so that it never waits for its next file


@dataclass(eq=False)
class Ticket(Generic[Answer]):
    path: Path
    answer: Answer | None = None
    settled: bool = False
    crashed: bool = False  # the helper died on this very file


@dataclass(eq=False)
class _Helper:
    process: BaseProcess
    ready: bool = False
    in_hand: deque[Ticket[Any]] = field(default_factory=deque)


class Crew(Generic[Answer]):
    """Does `work` on files: in the calling thread at first, and in `size` processes once the job has proved long.

    Only the calling thread knows the user's language, so work that raises in a helper is done again there.
    Work that cannot be pickled, or whose helpers cannot start, all stays there too.
    """

    def __init__(self, work: Callable[[Path], Answer], size: int) -> None:
        self._work = work
        self._vacancies = size if size > 1 else 0
        self._helpers: dict[Connection, _Helper] = {}
        self._backlog: deque[Ticket[Answer]] = deque()
        self._spent = 0.0

    @property
    def appetite(self) -> int:
        """How many files to have on order, so that one slow file leaves no helper idle."""
        return 8 * _IN_HAND * sum(helper.ready for helper in self._helpers.values()) or 1

    def order(self, path: Path) -> Ticket[Answer]:
        ticket: Ticket[Answer] = Ticket(path)
        self._backlog.append(ticket)
        return ticket

    def collect(self, ticket: Ticket[Answer]) -> Answer | None:
        """The answer, or None if this file crashed its helper. Collect tickets in the order that they were given."""
        if self._vacancies and self._spent > (FORK_AFTER if _can_fork() else SPAWN_AFTER):
            self._hire()
        self._listen(0)
        self._hand_out()
        while not ticket.settled and any(helper.ready for helper in self._helpers.values()):
            self._listen(None)
            self._hand_out()
        if ticket.answer is not None or ticket.crashed:
            return ticket.answer
        if not ticket.settled:
            self._backlog.remove(ticket)
        start = time.perf_counter()
        try:
            return self._work(ticket.path)
        finally:
            self._spent += time.perf_counter() - start

    def close(self) -> None:
        for line in list(self._helpers):
            self._dismiss(line)

    def _hire(self) -> None:
        count, self._vacancies = self._vacancies, 0
        context = multiprocessing.get_context("fork") if _can_fork() else multiprocessing.get_context("spawn")
        with suppress(OSError, TypeError, AttributeError, pickle.PicklingError):
            # As bytes, the work is unpacked only once the helper has limited its libraries' threads.
            work = self._work if _can_fork() else pickle.dumps(self._work)
            for _ in range(count):
                ours, theirs = context.Pipe()
                with theirs:
                    process = context.Process(target=_serve, args=(theirs, work), name="lprgui-helper", daemon=True)
                    process.start()
                self._helpers[ours] = _Helper(process)

    def _hand_out(self) -> None:
        for line, helper in self._helpers.items():
            while self._backlog and helper.ready and len(helper.in_hand) < _IN_HAND:
                helper.in_hand.append(self._backlog.popleft())
                with suppress(OSError):  # its death is noticed by listening
                    line.send(os.fspath(helper.in_hand[-1].path))

    def _listen(self, patience: float | None) -> None:
        for line in cast(list[Connection], wait(self._helpers, patience) if self._helpers else []):
            helper = self._helpers[line]
            try:
                answer = line.recv()
            except (EOFError, OSError):
                self._bury(line)
                continue
            if helper.ready:
                ticket = helper.in_hand.popleft()
                ticket.answer, ticket.settled = answer, True
            helper.ready = True

    def _bury(self, line: Connection) -> None:
        if in_hand := self._dismiss(line).in_hand:
            fatal = in_hand.popleft()
            fatal.crashed = fatal.settled = True
            self._backlog.extendleft(reversed(in_hand))
            self._vacancies += 1

    def _dismiss(self, line: Connection) -> _Helper:
        helper = self._helpers.pop(line)
        helper.process.kill()
        helper.process.join()
        line.close()
        return helper


def use_one_thread() -> None:
    """Keep the numerical libraries from starting threads of their own. Call this before NumPy is imported."""
    counts = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "OPENCV_FOR_THREADS_NUM")
    os.environ.update(dict.fromkeys(counts, "1"))
    # Once glibc has freed a block this large, it reuses the memory of pictures instead of faulting in new pages.
    bytes(30 << 20)


def _can_fork() -> bool:
    """Forking starts a helper at once, but is safe only in a process of one thread, such as the command line."""
    return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1  # noqa: PTH208


def _serve(line: Connection, work: Callable[[Path], object] | bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    use_one_thread()
    do = pickle.loads(work) if isinstance(work, bytes) else work
    parent = multiprocessing.parent_process()
    assert parent
    with suppress(EOFError, OSError):
        line.send(None)
        while wait([line, parent.sentinel]) == [line]:  # a helper must not outlive a parent that is killed
            path, answer = Path(line.recv()), None
            with suppress(Exception):
                answer = do(path)
            line.send(answer)

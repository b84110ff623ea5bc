"""Runs a job to its end, for callers that have no window to keep alive."""

from collections.abc import Callable, Generator
from typing import TypeVar

Report = TypeVar("Report")
Result = TypeVar("Result")


def finish(job: Generator[Report, None, Result], watch: Callable[[Report], object] | None = None) -> Result:
    """What the job returns. `watch` is given all that it yields."""
    while True:
        try:
            report = next(job)
        except StopIteration as end:
            return end.value
        if watch:
            watch(report)

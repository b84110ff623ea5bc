"""What the suites share."""

import time
from collections.abc import Callable


def fastest(job: Callable[[], object], repeats: int = 3) -> float:
    """The seconds that `job` takes at best, which other work on the machine disturbs least."""

    def once() -> float:
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return min(once() for _ in range(repeats))


def report(measure: str, value: float, unit: str = "", target: str = "") -> None:
    print(f"{measure:64}{value:10.3g} {unit:10}{target and f'target {target}'}".rstrip())

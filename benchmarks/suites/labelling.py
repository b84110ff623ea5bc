"""What the Label tab costs with 50,000 samples, beside listing their folder and beside a set of 90."""

import gc
import io
import json
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.timing import report

app = typer.Typer()

_SMALL = 90
_KEYS = 80
_FRAMES = 150


@app.command()
def labelling(samples: Annotated[int, typer.Option(help="In the large set.")] = 50_000) -> None:
    """Opening, a keystroke and scrolling, up to the painted window. Processor time unless it says. Needs a display."""
    with TemporaryDirectory() as scratch:
        small, large = _make_set(Path(scratch, "small"), _SMALL), _make_set(Path(scratch, "large"), samples)
        bench = _Bench(scratch)
        bench.open(small)  # loads the model and the fonts, which happens once
        bench.wait(lambda: bench.page.worklist.model is not None)
        small_peak = _peak_memory()

        names = min(_timed(lambda: sorted(os.listdir(large)))[1] for _ in range(5))  # noqa: PTH208
        details = min(
            _timed(lambda: sorted((e.name, e.stat().st_size) for e in os.scandir(large)))[1] for _ in range(5)
        )
        report("list the folder: sorted names", names, "ms")
        report("list the folder: sorted names and sizes", details, "ms")
        report(f"open {_SMALL} samples", bench.opening(small), "ms")
        _report_opening(f"open {samples:,} unlabelled samples", bench.opening(large), names, details)

        keys = {small: [], large: []}
        for folder in (small, large) * 2:
            keys[folder] += bench.keystrokes(folder)
        for clock, title in enumerate(("elapsed", "processor")):
            few, many = (statistics.median(times[clock] for times in keys[folder]) for folder in (small, large))
            report(f"keystroke, painted, {_SMALL} samples, {title}", few, "ms")
            report(f"    with {samples:,} samples", many / few, "times", "about 1")

        for title, pixels in (("wheel", 40), ("scroll bar dragged end to end", None)):
            elapsed, processor = zip(*bench.scrolling(pixels), strict=True)
            report(f"frame, {title}, processor", statistics.median(processor), "ms", "under 16")
            report("    elapsed, median", statistics.median(elapsed), "ms", "under 16")
            report("    elapsed, 95th percentile", statistics.quantiles(elapsed, n=20)[-1], "ms", "under 33")

        _label_one_by_one(large)
        _report_opening(f"open {samples:,} samples labelled one by one", bench.opening(large), names, details)
        _, survey = _timed(lambda: bench.wait(lambda: bench.page.worklist.is_examined))
        report("suggestions and duplicates for all, in the background", samples / survey * 1000, "samples/s")
        report(f"peak memory, beside that with {_SMALL} samples", _peak_memory() / small_peak, "times")
        bench.close()


class _Bench:
    def __init__(self, settings_folder: str) -> None:
        from PySide6.QtCore import QSettings, QTimer
        from PySide6.QtWidgets import QApplication

        from lprgui.gui.app import prepare
        from lprgui.gui.label.tab import LabelTab

        self.application = QApplication([])
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings_folder)
        prepare(self.application)
        self._pulse = QTimer(interval=10)  # so that `wait` looks again
        self._pulse.start()
        self.tab = LabelTab()
        self.page, self.grid = self.tab.characters, self.tab.characters.grid
        self.tab.resize(1350, 700)
        self.tab.show()

    def wait(self, condition: Callable[[], bool]) -> None:
        from PySide6.QtCore import QEventLoop

        while not condition():
            self.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        self.application.processEvents()

    def open(self, folder: Path) -> None:
        self.tab.open_paths([folder])
        self.wait(lambda: not self.tab.opener.task.running)
        self.wait(lambda: all(self.page.worklist.has_preview(self.grid.samples[row]) for row in self.grid.in_sight()))

    def opening(self, folder: Path) -> float:
        """Until the first page shows its pictures and suggestions."""
        times = []
        for _ in range(3):
            gc.collect()
            times.append(_timed(lambda: self.open(folder))[1])
        return min(times)

    def keystrokes(self, folder: Path) -> list[tuple[float, float]]:
        from PySide6.QtTest import QTest

        from lprgui import write_queue
        from lprgui.samples.journal import FILE_NAME

        def press() -> None:
            QTest.keyClicks(self.grid, str(self.grid.row % 10))
            self.application.processEvents()

        write_queue.wait()
        (folder / FILE_NAME).unlink(missing_ok=True)
        self.open(folder)
        return [self._paced(press) for _ in range(_KEYS)]

    def scrolling(self, pixels: int | None) -> list[tuple[float, float]]:
        bar = self.grid.verticalScrollBar()

        def frame() -> None:
            bar.setValue(bar.value() + (pixels or bar.maximum() // _FRAMES))
            self.application.processEvents()

        bar.setValue(0)
        return [self._paced(frame) for _ in range(_FRAMES)]

    def close(self) -> None:
        from lprgui.gui.worker import stop_tasks

        stop_tasks(self.tab, 10_000)

    def _paced(self, step: Callable[[], None]) -> tuple[float, float]:
        """Leave the background a frame's time after each step, as a hand would."""
        times = _timed(step)
        until = time.perf_counter() + 0.016
        self.wait(lambda: time.perf_counter() > until)
        return times


def _timed(job: Callable[[], object]) -> tuple[float, float]:
    """Elapsed and processor milliseconds."""
    start, processor_start = time.perf_counter(), time.process_time()
    job()
    return 1000 * (time.perf_counter() - start), 1000 * (time.process_time() - processor_start)


def _report_opening(title: str, milliseconds: float, names: float, details: float) -> None:
    report(title, milliseconds, "ms")
    report("    beside listing names", milliseconds / names, "times")
    report("    beside listing names and sizes", milliseconds / details, "times", "about 1")


def _make_set(folder: Path, count: int) -> Path:
    """Rendered digits, each made unlike the others in its last three pixels."""
    from PIL import Image

    from lprgui.plates.render import render_character

    files = []
    for digit in "0123456789":
        Image.fromarray(render_character(digit)).resize((20, 40)).save(file := io.BytesIO(), "BMP")
        files.append(file.getvalue()[:-3])
    folder.mkdir()
    for number in range(count):
        (folder / f"scan {number}.bmp").write_bytes(files[number % 10] + number.to_bytes(3))
    return folder


def _label_one_by_one(folder: Path) -> None:
    from lprgui.samples.journal import FILE_NAME

    with (folder / FILE_NAME).open("a") as file:
        file.writelines(json.dumps({path.name: path.stem[-1]}) + "\n" for path in folder.glob("*.bmp"))


def _peak_memory() -> int:
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

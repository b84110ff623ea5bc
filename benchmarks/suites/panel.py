"""How fluid the training curve is, how soon Stop answers, and whether the window stays responsive meanwhile."""

import os
import random
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import numpy as np
import typer

from benchmarks.timing import report

app = typer.Typer()

_EPOCHS = 10_000


def _clocks() -> np.ndarray:
    return np.array([time.perf_counter(), time.process_time()])


def _report_worst(measure: str, waits: Any) -> None:
    """Beside the wall clock, the processor time of all our threads, which other programs do not inflate."""
    wall, processor = 1000 * np.max(waits, axis=0)
    report(measure, wall, "ms", "under 250")
    report("        processor time", processor, "ms")


class _Bench:
    """The real window, and a timer that notes when the event loop gets round to it."""

    def __init__(self, scratch: Path) -> None:
        from PySide6.QtCore import QSettings, Qt, QTimer
        from PySide6.QtWidgets import QApplication

        from lprgui.gui.app import prepare
        from lprgui.gui.window import MainWindow
        from lprgui.training import trained

        os.environ["LPRGUI_HISTORY"] = str(scratch / "history.sqlite")
        trained.recent_folder = lambda: scratch
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(scratch))
        self.application = QApplication([])
        prepare(self.application)
        self.window = MainWindow(scratch)
        self.window.resize(1366, 740)
        self.window.show()
        self.panel = self.window.workbench.lessons.training
        self.panel.slow_action.setChecked(False)
        self.turns: list[np.ndarray] = []
        self._timer = QTimer(interval=10, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.turns.append(_clocks()))
        self._timer.start()
        self.until(lambda: self.panel.trainer.state == "finished")

    def until(self, is_done: Callable[[], object]) -> None:
        from PySide6.QtCore import QEventLoop

        loop = QEventLoop()
        check = self._timer.timeout.connect(lambda: is_done() and loop.quit())
        loop.exec()
        self._timer.disconnect(check)

    def wait(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        self.until(lambda: time.perf_counter() > end)

    def choose(self, method: str, preset: str, samples: str | Path, **settings: Any) -> None:
        form = self.panel.form
        form.chooser.select(samples)
        for combo, value in ((form.methods, method), (form.presets, preset)):
            combo.setCurrentIndex(combo.findData(value))
            combo.activated.emit(combo.currentIndex())
        for name, value in settings.items():
            form.settings.editors[name].setValue(value)

    def report_stalls(self) -> None:
        _report_worst("    longest wait for the window", np.diff(self.turns, axis=0))


def _long_run(bench: _Bench, epochs: int, large: bool) -> None:
    from PySide6.QtCore import QEvent, QObject

    from lprgui.training.run import running

    panel, frames = bench.panel, []

    class FrameCounter(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint and panel.trainer.run.steps:
                frames.append((time.perf_counter(), time.thread_time()))
            return False

    bench.choose("bp", "paper", "rendered-digits", goal=0, epochs=epochs)
    panel.enlarge_action.setChecked(large)
    bench.wait(0.3)
    panel.start_action.trigger()
    counter = FrameCounter()
    panel.curve.plot.viewport().installEventFilter(counter)
    bench.turns.clear()
    bench.until(lambda: not panel.trainer.is_busy)
    panel.curve.plot.viewport().removeEventFilter(counter)
    seconds, work = np.diff(frames, axis=0).T
    quarter = len(work) // 4
    title = f"{panel.trainer.run.steps:,} epochs, {'large view' if large else 'under the photo'}"
    report(title, 1 / seconds.mean(), "frames/s", "20 or more")
    report("    the window's processor time", 1000 * work.mean(), "ms/frame")
    report("    last quarter's frames against the first's", np.median(work[-quarter:]) / np.median(work[:quarter]), "×")
    bench.report_stalls()
    start = time.perf_counter()
    for _ in running(panel.trainer.run.setup, slowly=False):
        pass
    report("    time against training with no window", seconds.sum() / (time.perf_counter() - start), "×")


def _replays(bench: _Bench) -> None:
    """The slider moves a notch as soon as the map has been painted, so this is the most that a drag can get."""
    from PySide6.QtCore import QEvent, QObject, QTimer

    from lprgui.learning.methods import METHODS

    panel, views, frames = bench.panel, bench.panel.views, []

    class Dragger(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint:
                frames.append((*_clocks(), time.thread_time()))
                QTimer.singleShot(0, lambda: views.slider.setValue(len(frames) % (views.slider.maximum() + 1)))
            return False

    panel.enlarge_action.setChecked(True)
    for method in METHODS:
        bench.choose(method, "tuned", "rendered-digits")
        panel.start_action.trigger()
        bench.until(lambda: not panel.trainer.is_busy and views.map.canvas.regions)
        bench.wait(1)  # while the other tabs take the model in
        frames.clear()
        views.map.canvas.installEventFilter(dragger := Dragger())
        views.map.canvas.update()
        bench.until(lambda: len(frames) > 40)
        views.map.canvas.removeEventFilter(dragger)
        wall, processor, window = np.diff(frames, axis=0).mean(axis=0)
        report(f"Replay of {method}, map and diagram", 1 / wall, "frames/s", "30 or more")
        report("    by processor time", 1 / processor, "frames/s")
        report("    the window's processor time", 1000 * window, "ms/frame")


def _stops(bench: _Bench, samples: str | Path, tries: int) -> None:
    from lprgui.gui.worker import running_threads
    from lprgui.learning.methods import METHODS

    panel, moments = bench.panel, random.Random(0)
    for method, preset in ((method, preset) for method in METHODS for preset in ("tuned", "paper")):
        bench.choose(method, preset, samples)
        bench.turns[:] = [_clocks()]
        shown, ended = [], []
        for attempt in range(tries):
            panel.start_action.trigger()
            if attempt:  # the first stop comes while the samples are being prepared
                bench.until(lambda: panel.trainer.run.steps or not panel.trainer.is_busy)
            bench.wait(moments.uniform(0.05, 0.5))
            pressed = bench.turns[-2]  # so that the wait for the event loop counts
            panel.stop_action.trigger()
            panel.repaint()
            shown.append(_clocks() - pressed)
            bench.until(lambda: all(thread.objectName() != "running" for thread in running_threads()))
            ended.append(_clocks() - pressed)
        _report_worst(f"Stop, {method} {preset}: shown, at worst", shown)
        _report_worst("    its thread has ended", ended)
        bench.report_stalls()


def _scoring(bench: _Bench, samples: Path | None) -> None:
    tab = bench.window.tabs.evaluate
    for _ in list(tab.comparison.models):
        tab.table.setCurrentCell(0, 0)
        tab.remove_action.trigger()
    bench.window.tabs.switch_to("evaluate")
    tab.open_paths([samples] if samples else [])
    bench.wait(0.3)
    bench.turns.clear()
    start = time.perf_counter()
    tab.built_in_action.trigger()
    bench.until(lambda: tab.comparison.score)
    report(f"Evaluate, {len(tab.comparison.samples):,} samples: first matrix", time.perf_counter() - start, "s")
    bench.until(lambda: not tab.busy)
    report("    five models, with damage", time.perf_counter() - start, "s")
    bench.report_stalls()


@app.command()
def panel(
    samples: Annotated[Path | None, typer.Option(help="A set to stop and score on, for the full alphabet.")] = None,
    tries: Annotated[int, typer.Option(help="Stops for each method and preset.")] = 3,
    epochs: Annotated[int, typer.Option(help="Of the long run.")] = _EPOCHS,
) -> None:
    """The training panel and the Evaluate tab in the real window. Needs a display, or Xvfb."""
    from lprgui.gui.worker import stop_threads

    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        bench = _Bench(Path(scratch))
        for large in (True, False):
            _long_run(bench, epochs, large)
        _replays(bench)
        if tries:
            _stops(bench, samples or "rendered-alphabet", tries)
        _scoring(bench, samples)
        bench.window.close()
        stop_threads()

"""The window: starting, switching photos, a batch against the command line's, and a folder of 100,000 photos.

Each measurement has a process of its own, which runs this module. Without a display, Qt draws off the screen.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import typer

from benchmarks.timing import fastest, report
from harness.driver import drive, pause, wait_until

if TYPE_CHECKING:
    from lprgui.gui.window import MainWindow

app = typer.Typer()

Figures = dict[str, float]


@app.command()
def window(photos: int = 2000, folder_size: int = 100_000, rounds: int = 3) -> None:
    """Starting the window, switching photos, a batch against the command line's, and a very large folder."""
    from harness import scenes

    if not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as scratch:
        _report_start(rounds)
        _report_switching(scenes.photos(Path(scratch, "few"), 40))
        _report_batch(scenes.photos(Path(scratch, "batch"), photos), rounds)
        _report_large_folder(scenes.photos(Path(scratch, "large"), folder_size), folder_size)
        scenes.traffic(video := Path(scratch, "long.mp4"), (320, 180), 3000)
        growth = _measure(_replay, video)["growth"]
        report("Growth in memory from opening 3,000 frames 5 times to 20 times", growth, "MB", "about 0")


def _report_start(rounds: int) -> None:
    libraries = [sys.executable, "-c", "import cv2, onnxruntime, pyqtgraph"]
    yardstick = fastest(lambda: subprocess.run(libraries, check=True), rounds)
    runs = [(time.time(), _measure(_start)) for _ in range(rounds)]
    for milestone in runs[0][1]:
        seconds = min(moments[milestone] - began for began, moments in runs)
        report(f"From the command to {milestone}", seconds, "s")
        report("  against importing OpenCV, ONNX Runtime and pyqtgraph", seconds / yardstick, "times")


def _report_switching(folder: Path) -> None:
    for view, seconds in _measure(_switch, folder).items():
        report(f"From choosing a photo to {view}, median", 1000 * seconds, "ms")


def _report_batch(folder: Path, rounds: int) -> None:
    runs = [(_command_line_pace(folder), _measure(_batch, folder)["pace"]) for _ in range(rounds)]
    command_line, in_window = map(max, zip(*runs, strict=True))
    report("Photos a second in the window", in_window)
    report("  against `lprgui read --history`", in_window / command_line, "times", "at least 0.9")


def _report_large_folder(folder: Path, size: int) -> None:
    figures = _measure(_browse, folder)
    report(f"From opening {size:,} photos to the first number", figures["number"], "s")
    report("  to the whole list", figures["listed"], "s")
    report("  growth in memory", figures["growth"], "MB")
    report("  to the last photo's number, once it is chosen", figures["jump"], "s")
    report("  a frame of scrolling during the batch, median", 1000 * figures["frame"], "ms", "under 17")
    report("  the longest that the window did not answer", 1000 * figures["stall"], "ms")


def _command_line_pace(folder: Path) -> float:
    """Photos a second, leaving out the first tenth, as `_batch` does."""
    command = [sys.executable, "-m", "lprgui", "read", "--history", "--format", "jsonl", str(folder)]
    with TemporaryDirectory() as home:
        environment = os.environ | {"LPRGUI_HISTORY": str(Path(home, "history.sqlite"))}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as run:
            moments = [time.perf_counter() for _ in run.stdout or ()]
    moments = moments[len(moments) // 10 :]
    return (len(moments) - 1) / (moments[-1] - moments[0])


def _measure(script: Callable[..., Figures], *folder: Path) -> Figures:
    command = [sys.executable, "-m", __name__, script.__name__, *map(str, folder)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def _seconds_until(condition: Callable[[], object], start: float) -> float:
    wait_until(condition)
    return time.perf_counter() - start


def _settle(window: "MainWindow") -> None:
    """Let the opening view finish, so that it is not counted."""
    lessons = window.workbench.lessons
    wait_until(lambda: lessons.stages.frame and lessons.training.trainer.run and not lessons.training.trainer.is_busy)


def _start(window: "MainWindow") -> Figures:
    bench, trainer = window.workbench, window.workbench.lessons.training.trainer
    milestones = {
        "the window": lambda: window.windowHandle().isExposed(),
        "the sample's number": lambda: bench.selection.record,
        "its stages": lambda: bench.lessons.stages.frame,
        "the training curve's first point": lambda: trainer.run and trainer.run.model,
    }
    moments: Figures = {}

    def note() -> bool:
        moments.update({name: time.time() for name, met in milestones.items() if name not in moments and met()})
        return len(moments) == len(milestones)

    wait_until(note, 10)
    return moments


def _switch(window: "MainWindow", folder: Path) -> Figures:
    bench = window.workbench
    _settle(window)
    bench.open_paths([folder])
    wait_until(lambda: not bench.batch.is_busy and not bench.selection.is_loading and bench.lessons.stages.frame)
    numbers, stages = [], []
    for _ in range(bench.model.rowCount() - 1):
        start = time.perf_counter()
        bench.photos.step(1)
        numbers.append(_seconds_until(lambda: not bench.selection.is_loading, start))
        stages.append(_seconds_until(lambda: bench.lessons.stages.frame, start))
        pause(30)
    return {"its picture and number": statistics.median(numbers), "its stages": statistics.median(stages)}


def _batch(window: "MainWindow", folder: Path) -> Figures:
    bench, counts = window.workbench, window.workbench.rows.counts
    moments: list[tuple[float, int]] = []
    _settle(window)
    bench.batch.arrived.connect(lambda _: moments.append((time.perf_counter(), counts["waiting"])))
    bench.open_paths([folder])
    wait_until(lambda: not bench.batch.is_busy, 200)
    start, waiting = next(moment for moment in moments if moment[1] <= 0.9 * counts["all"])
    return {"pace": waiting / (moments[-1][0] - start)}


def _browse(window: "MainWindow", folder: Path) -> Figures:
    from PySide6.QtCore import QTimer

    bench, selection = window.workbench, window.workbench.selection
    _settle(window)
    beats, heart = [time.perf_counter()], QTimer(window, interval=10)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    before = _megabytes()
    bench.open_paths([folder])
    figures = {
        "number": _seconds_until(lambda: selection.record and selection.record.id, beats[0]),
        "listed": _seconds_until(bench.batch.pause_action.isEnabled, beats[0]),
        "growth": _megabytes() - before,
    }
    start = time.perf_counter()
    bench.photos.select(bench.model.row_at(bench.model.rowCount() - 1).key)
    figures["jump"] = _seconds_until(lambda: not selection.is_loading, start)
    bar, frames = bench.photos.view.verticalScrollBar(), []
    for row in range(0, bar.maximum(), max(bar.maximum() // 200, 1)):
        start = time.perf_counter()
        bar.setValue(row)
        bench.photos.view.viewport().repaint()
        frames.append(time.perf_counter() - start)
        pause(16)
    return figures | {"frame": statistics.median(frames), "stall": max(b - a for a, b in pairwise(beats))}


def _replay(window: "MainWindow", video: Path) -> Figures:
    bench, sizes = window.workbench, []
    _settle(window)
    for _ in range(20):
        bench.clear()
        bench.open_paths([video])
        wait_until(lambda: not bench.batch.is_busy, 50)
        pause(500)
        sizes.append(_megabytes())
    return {"growth": sizes[-1] - sizes[4]}


def _megabytes() -> float:
    """Of this process, now. This needs Linux."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


if __name__ == "__main__":
    drive(lambda window: print(json.dumps(globals()[sys.argv[1]](window, *map(Path, sys.argv[2:])))))

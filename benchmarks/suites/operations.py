"""Batches, video and the history, on rendered pictures."""

import json
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import cv2
import numpy as np
import typer

from benchmarks.timing import report
from harness import scenes
from lprgui.cli.options import OutputFormat
from lprgui.cli.printing import Printer
from lprgui.engines import EngineSpec
from lprgui.imaging.load import Photo
from lprgui.reading.batch import read_batch, read_photo
from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from lprgui.records.pictures import plate_picture
from lprgui.records.search import Query
from lprgui.records.storage import put_record
from lprgui.records.store import RecordStore

app = typer.Typer()

_READ = [sys.executable, "-m", "lprgui", "read", "--format", "jsonl"]
# A child's `ru_maxrss` starts from its parent's, so the child reports its own peak, and its helpers'. This needs Linux.
_READ_AND_TELL_PEAKS = """
import re, resource, sys, lprgui.cli.app
try:
    lprgui.cli.app.main()
finally:
    own = re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]
    print(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
"""


class _Run(NamedTuple):
    seconds: float  # from one result to the next, which leaves out the start
    busy: float  # processor seconds in all
    peak: float  # MB
    helper_peak: float


@app.command()
def batch(photos: int = 1000) -> None:
    """Two cores against one, and ten times the photos against this many. Run it on an idle machine."""
    with _scratch() as folder:
        few, many = scenes.photos(folder / "few", photos), scenes.photos(folder / "many", 10 * photos)
        one, two = (min(_timed_read(few, "--jobs", jobs) for _ in range(3)) for jobs in "12")
        report("Photos a second on one core", 1 / one.seconds)
        report(f"Throughput of two cores against one, {photos:,} photos", one.seconds / two.seconds, "times")
        alone, paired = (_timed_read(many, "--jobs", jobs).seconds for jobs in "12")
        report(f"The same, {10 * photos:,} photos", alone / paired, "times", "at least 1.7")
        report("Processor time with two jobs, against one", two.busy / one.busy, "times", "about 1")
        short, long = _timed_read(few, "--history"), _timed_read(many, "--history")
        report("Processor time with --history, against without", short.busy / two.busy, "times")
        sizes = f"each of {10 * photos:,} photos, against {photos:,}"
        report(f"Time for {sizes}", long.seconds / short.seconds, "times", "about 1")
        report(f"Processor time for {sizes}", long.busy / 10 / short.busy, "times", "about 1")
        report(
            f"Growth in peak memory from {photos:,} photos to {10 * photos:,}", long.peak - short.peak, "MB", "under 50"
        )
        report("The same for the largest helper", long.helper_peak - short.helper_peak, "MB")


@app.command()
def overhead(photos: int = 200) -> None:
    """What `lprgui read` adds to the engine's own time for a photo."""
    cv2.setNumThreads(1)
    with _scratch() as folder, Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        paths, engine = list(scenes.photos(folder / "photos", photos).iterdir()), EngineSpec().load()
        printer = Printer(OutputFormat.jsonl, nowhere)

        def alone() -> None:
            for path in paths:
                engine.read(Photo(path))

        def in_a_batch() -> None:
            for result in read_batch(paths, EngineSpec(), jobs=1):
                printer.print(result)

        bare, whole = np.min([(_busy(alone), _busy(in_a_batch)) for _ in range(5)], axis=0)
        report("The engine's time for a photo", 1000 * bare / photos, "ms")
        report("Reading and printing it, against that", whole / bare, "times", "about 1")


@app.command()
def crashes(photos: int = 3000, kills: int = 20) -> None:
    """Kill a batch at random moments, let it finish, and count the photos without exactly one result."""
    rng = random.Random(0)
    with _scratch() as folder:
        command = [*_READ, "--history", scenes.photos(folder / "photos", photos)]
        stored, interrupted = 0, 0
        for _ in range(kills):
            with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
                assert run.stdout
                for _ in range(stored + rng.randrange(photos // kills)):
                    run.stdout.readline()
                time.sleep(rng.uniform(0, 0.05))
                run.kill()
            with History() as history:
                before, stored = stored, len(history.search())
            interrupted += before < stored < photos
        printed = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
        lines = Counter(json.loads(line)["file"] for line in printed)
        with History() as history:
            records = Counter(record.source.name for record in history.records(history.search()))
        wrong = sum(lines[str(path)] != 1 or records[str(path)] != 1 for path in (folder / "photos").iterdir())
        report(f"Kills, of {kills}, that fell while photos were being stored", interrupted)
        report(f"Photos, of {photos:,}, without exactly one line and one record", wrong, target="0")


@app.command()
def long_videos(openings: int = 20) -> None:
    """The memory that reading a long video many times takes."""
    with _scratch() as folder:
        scenes.traffic(folder / "long.mp4", (320, 180), 3000)
        for i in range(openings):
            os.link(folder / "long.mp4", folder / f"long-{i}.mp4")
        twice, often = (_timed_read(*(folder / f"long-{i}.mp4" for i in range(n))).peak for n in (2, openings))
        report(f"Growth in peak memory from 2 readings of 3,000 frames to {openings}", often - twice, "MB")


@app.command()
def history(records: int = 1_000_000) -> None:
    """Searches in a large history, and scrolling through it in the History tab."""
    with _scratch() as folder, History() as opened:
        number = _fill(opened, folder, records)
        queries = {
            "everything": Query(),
            "a whole number": Query(number),
            "three characters": Query(number[3:6]),
            "one character": Query("8"),
            "wildcards": Query(f"{number[0]}?{number[2]}*{number[-1]}"),
            "near a whole number": Query(number, near=True),
            "near five characters": Query(number[2:], near=True),
            "near 88888": Query("88888", near=True),
            "one kind": Query(kind="new-energy"),
            "one month": Query(since=date(2026, 3, 1), until=date(2026, 3, 31)),
            "a list of 1,000": Query(list_name="residents"),
        }
        for name, query in queries.items():
            seconds = min(_busy(opened.search, query) for _ in range(3))
            report(f"Search for {name}: {len(opened.search(query)):,} found", seconds, "s", "under 0.2")
        _scroll(opened)
        report("Size of the file", opened.path.stat().st_size / 1e6, "MB")
        for ids in (range(1, 2), range(2, 1002), range(1002, 101_002)):
            start = time.perf_counter()
            report(f"Deleting for good, {len(ids):,} of them", _busy(opened.delete, ids), "s")
            report("  elapsed", time.perf_counter() - start, "s")


@contextmanager
def _scratch() -> Iterator[Path]:
    with TemporaryDirectory() as name:
        os.environ["LPRGUI_HISTORY"] = str(Path(name, "history.sqlite"))
        yield Path(name)


def _timed_read(*arguments: str | Path) -> _Run:
    command = [sys.executable, "-c", _READ_AND_TELL_PEAKS, "read", "--format", "jsonl", *arguments]
    before = _children_busy()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert run.stdout
        moments = [time.perf_counter() for _ in run.stdout]
        peaks = [int(kilobytes) / 1024 for kilobytes in run.communicate()[1].split()]
    return _Run((moments[-1] - moments[0]) / max(len(moments) - 1, 1), _children_busy() - before, *peaks)


def _busy(job: Callable[..., object], *arguments: object) -> float:
    """Processor seconds, which for work on one thread are its time on an idle machine."""
    start = time.thread_time()
    job(*arguments)
    return time.thread_time() - start


def _children_busy() -> float:
    return sum(os.times()[2:4])


def _fill(opened: History, folder: Path, count: int) -> str:
    """A year of records, each with its picture, written in one transaction. Returns one of their numbers."""
    photo = next(scenes.photos(folder / "photos", 1).iterdir())
    [model] = read_photo(photo, EngineSpec(), opened).records
    model = replace(model, picture=plate_picture(Photo(photo), model.plate))
    rng = random.Random(0)
    starts, serials = (
        [number[:3] for number in scenes.some_numbers(2000)],
        [number[3:] for number in scenes.some_numbers(20_000)],
    )
    numbers = [rng.choice(starts) + rng.choice(serials) for _ in range(count - 1)]
    numbers[::10] = [number[:2] + "D" + number[2:] for number in numbers[::10]]
    with closing(sqlite3.connect(opened.path)) as connection, connection:
        for i, number in enumerate(numbers):
            plate = replace(model.plate, text=number, kind="small" if len(number) == 7 else "new-energy")
            seen = datetime(2026, 1, 1) + timedelta(365 * i / count)
            put_record(connection, model.source, replace(model, plate=plate, text=number, time=seen))
    opened.lists.add(
        "residents", [ListEntry(number) for number in numbers[1:2000] if any(map(str.isdigit, number))][:1000]
    )
    return numbers[1]


def _scroll(opened: History) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from lprgui.gui import theme
    from lprgui.gui.history.tab import HistoryTab
    from lprgui.gui.worker import stop_tasks

    application = QApplication([])
    theme.apply("light")
    tab = HistoryTab(RecordStore(opened))
    tab.resize(1350, 640)
    tab.show()
    bar = tab.table.verticalScrollBar()
    while not bar.maximum():
        application.processEvents()
        time.sleep(0.01)

    def scroll_to(row: int) -> None:
        bar.setValue(row)
        application.processEvents()

    for name, rows in (("wheel", range(3, 600, 3)), ("dragging", range(600, bar.maximum(), bar.maximum() // 200))):
        frame = statistics.median(_busy(scroll_to, row) for row in rows)
        report(f"A frame of scrolling by {name}, median", 1000 * frame, "ms", "under 17")
    report("Selecting every row", 1000 * _busy(lambda: (tab.table.selectAll(), tab.repaint())), "ms")
    stop_tasks(tab, 10_000)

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
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import typer
from PIL import Image

from benchmarks.timing import fastest, report
from lprgui.engines import load_engine
from lprgui.jobs.batch import read_photo
from lprgui.plates import scenes
from lprgui.plates.kinds import KINDS
from lprgui.plates.numbers import random_number
from lprgui.plates.render import render_plate
from lprgui.records import history as store
from lprgui.records.history import History
from lprgui.records.search import Query

app = typer.Typer()

_READ = [sys.executable, "-m", "lprgui", "read", "--format", "jsonl"]
# A child's `ru_maxrss` starts from its parent's, so the child reports its own peak. This needs Linux.
_READ_AND_TELL_PEAK = """
import atexit, re, sys, lprgui.cli.app
atexit.register(lambda: print(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr))
lprgui.cli.app.main()
"""


@app.command()
def batch(photos: int = 1000) -> None:
    """Two cores against one, and ten times the photos against this many."""
    with _scratch() as folder:
        few, many = _photos(folder / "few", photos), _photos(folder / "many", 10 * photos)
        one, two = (min(_timed_read(few, "--jobs", jobs)[0] for _ in range(3)) for jobs in "12")
        report("Photos a second on one core", 1 / one)
        report("Throughput of two cores, against one", one / two, "times", "at least 1.7")
        (short, low), (long, high) = _timed_read(few, "--history"), _timed_read(many, "--history")
        report("Throughput with --history, against without", two / short, "times")
        report(f"Time for each of {10 * photos:,} photos, against {photos:,}", long / short, "times", "about 1")
        report(f"Growth in peak memory from {photos:,} photos to {10 * photos:,}", high - low, "MB", "under 50")


@app.command()
def crashes(photos: int = 3000, kills: int = 20) -> None:
    """Kill a batch at random moments, let it finish, and count the photos without exactly one result."""
    rng = random.Random(0)
    with _scratch() as folder:
        command = [*_READ, "--history", _photos(folder / "photos", photos)]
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
            records = Counter(record.source for record in history.records(history.search()))
        wrong = sum(lines[str(path)] != 1 or records[str(path)] != 1 for path in (folder / "photos").iterdir())
        report(f"Kills, of {kills}, that fell while photos were being stored", interrupted)
        report(f"Photos, of {photos:,}, without exactly one line and one record", wrong, target="0")


@app.command()
def video(seconds: int = 20, openings: int = 20) -> None:
    """A 1080p video against its playing time, and the memory that reading a long one many times takes."""
    with _scratch() as folder:
        numbers = _traffic(folder / "1080p.mp4", (1920, 1080), 25 * seconds)
        for jobs in "12":
            start = time.perf_counter()
            run = subprocess.run([*_READ, folder / "1080p.mp4", "--jobs", jobs], capture_output=True, check=True)
            speed = seconds / (time.perf_counter() - start)
            report(f"Speed of 1080p with --jobs {jobs}, against playing it", speed, "times", "at least 2")
        found = [json.loads(line)["plates"][0]["text"] for line in run.stdout.splitlines()]
        report(f"Records from {len(numbers)} passes", len(found), target=str(len(numbers)))
        report("Of those, right", len(set(found) & set(numbers)))
        _traffic(folder / "long.mp4", (320, 180), 3000)
        for i in range(openings):
            os.link(folder / "long.mp4", folder / f"long-{i}.mp4")
        twice, often = (_timed_read(*(folder / f"long-{i}.mp4" for i in range(n)))[1] for n in (2, openings))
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
            seconds = fastest(lambda query=query: opened.search(query))  # type: ignore[misc]
            report(f"Search for {name}: {len(opened.search(query)):,} found", seconds, "s", "under 0.2")
        _scroll(opened)


@contextmanager
def _scratch() -> Iterator[Path]:
    with TemporaryDirectory() as name:
        os.environ["LPRGUI_HISTORY"] = str(Path(name, "history.sqlite"))
        yield Path(name)


def _numbers(count: int, kind: str = "small") -> list[str]:
    rng = np.random.default_rng(0)
    return [random_number(KINDS[kind].forms[0], rng) for _ in range(count)]


def _photos(folder: Path, count: int) -> Path:
    """Twenty grainy 1280 × 960 photos, linked under as many names as are wanted."""
    folder.mkdir()
    grain = np.random.default_rng(0).normal(0, 4, (960, 1280, 1))
    for i, number in enumerate(_numbers(min(count, 20))):
        pixels = scenes.photo_of(render_plate(number), (1280, 960), roll=i % 7 - 3) + grain
        Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(folder / f"{i}.jpg", quality=85)
    for i in range(20, count):
        os.link(folder / f"{i % 20}.jpg", folder / f"{i}.jpg")
    return folder


def _timed_read(*arguments: str | Path) -> tuple[float, float]:
    """The seconds from one result to the next, which leaves out the start, and the peak memory in MB."""
    command = [sys.executable, "-c", _READ_AND_TELL_PEAK, "read", "--format", "jsonl", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert run.stdout
        moments = [time.perf_counter() for _ in run.stdout]
        peak = int(run.communicate()[1]) / 1024
    return (moments[-1] - moments[0]) / (len(moments) - 1), peak


def _traffic(path: Path, size: tuple[int, int], frames: int) -> list[str]:
    """A car comes nearer for three seconds, and then the road is empty for one, again and again."""
    numbers, road = _numbers(-(-frames // 100)), scenes.street(size)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 25, size)
    faces = list(map(render_plate, numbers))
    for index in range(frames):
        face, progress, frame = faces[index // 100], index % 100 / 75, road.copy()
        if progress < 1:
            centre = (size[0] * (0.35 + 0.3 * progress), size[1] * (0.5 + 0.2 * progress))
            scenes.add_vehicle(
                frame, face, scenes.plate_corners(face, centre, (60 + size[0] / 30) * (1 + progress / 2))
            )
        writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
    writer.release()
    return numbers


def _fill(opened: History, folder: Path, count: int) -> str:
    """A year of records, each with its picture, written in one transaction. Returns one of their numbers."""
    from lprgui.imaging.load import Photo
    from lprgui.records.lists import Entry
    from lprgui.records.pictures import plate_picture

    photo = next(_photos(folder / "photos", 1).iterdir())
    [model] = read_photo(photo, load_engine(), opened).records
    model = replace(model, picture=plate_picture(Photo(photo), model.plate))
    rng = random.Random(0)
    starts, serials = [number[:3] for number in _numbers(2000)], [number[3:] for number in _numbers(20_000)]
    numbers = [rng.choice(starts) + rng.choice(serials) for _ in range(count - 1)]
    numbers[::10] = [number[:2] + "D" + number[2:] for number in numbers[::10]]
    with closing(sqlite3.connect(opened.path)) as connection, connection:
        for i, number in enumerate(numbers):
            plate = replace(model.plate, text=number, kind="small" if len(number) == 7 else "new-energy")
            seen = datetime(2026, 1, 1) + timedelta(365 * i / count)
            store._insert(connection, 1, replace(model, plate=plate, text=number, time=seen))
    opened.lists.add("residents", [Entry(number) for number in numbers[1:2000] if any(map(str.isdigit, number))][:1000])
    return numbers[1]


def _scroll(opened: History) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from lprgui.gui import theme
    from lprgui.gui.history.tab import HistoryTab
    from lprgui.gui.worker import stop_tasks

    application = QApplication([])
    theme.apply("light")
    tab = HistoryTab(opened)
    tab.resize(1350, 640)
    tab.show()
    bar = tab.table.verticalScrollBar()
    while not bar.maximum():
        application.processEvents()
        time.sleep(0.01)

    def frame_ms(row: int) -> float:
        start = time.perf_counter()
        bar.setValue(row)
        application.processEvents()
        return 1000 * (time.perf_counter() - start)

    for name, rows in (("wheel", range(3, 600, 3)), ("dragging", range(600, bar.maximum(), bar.maximum() // 200))):
        report(f"A frame of scrolling by {name}, median", statistics.median(map(frame_ms, rows)), "ms", "under 17")
    report("Selecting every row", 1000 * fastest(lambda: (tab.table.selectAll(), tab.repaint()), 1), "ms")
    stop_tasks(tab, 10_000)

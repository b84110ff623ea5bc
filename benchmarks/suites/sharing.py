"""What leaves the program: blanked copies, and exports."""

import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import cv2
import numpy as np
import typer
from PIL import Image

import lprgui
from benchmarks.spoiling import Shot, stacked, turned
from benchmarks.timing import report
from harness import scenes
from lprgui.engines import EngineSpec
from lprgui.files import read_json_lines
from lprgui.imaging.load import Photo, load_image
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.reading.copies import copy_photos
from lprgui.records.history import History
from lprgui.records.pictures import plate_picture
from lprgui.records.record import Record, Result
from lprgui.records.source import Source

app = typer.Typer()

_TILE_PLATE_WIDTH = 160
# A child's `ru_maxrss` starts from its parent's, so it reports its own peak. This needs Linux.
_TELL_PEAK = """
import atexit, re, lprgui.cli.app
atexit.register(lambda: print(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]))
lprgui.cli.app.main()
"""


@app.command()
def blanking(
    folders: Annotated[list[Path], typer.Argument(exists=True, help="Folders of photos, each with a labels.jsonl.")],
    every: Annotated[int, typer.Option(help="Take only one photo in so many.")] = 1,
    keep: Annotated[Path | None, typer.Option(help="A folder for the copies that leak.")] = None,
) -> None:
    """Blank each photo, also turned and with a second plate stacked on, and try to read the copies."""
    cv2.setNumThreads(1)
    counts: Counter[tuple[str, str]] = Counter()
    painted, seconds = [], []
    with TemporaryDirectory() as scratch:
        original, copy = Path(scratch, "photo.bmp"), Path(scratch, "photo.jpg")
        for name, form, shots in _forms(folders, every):
            Image.fromarray(pixels := shots[0].pixels).save(original)
            start = time.process_time()
            [outcome] = copy_photos([original], copy.parent, EngineSpec(), blank=True)
            seconds.append(time.process_time() - start)
            counts[form, "refused"] += not outcome.saved
            if not outcome.saved:
                continue
            blanked = load_image(copy)
            read = {plate.text for view in _views(blanked, shots) for plate in lprgui.read(view)}
            shown = [shot for shot in shots if _painted_share(blanked, shot.corners) < 0.8]
            leaked = [shot for shot in shots if shot.text in read]
            counts.update({(form, "plates"): len(shots), (form, "read"): len(leaked), (form, "shown"): len(shown)})
            if shots[0].width < max(pixels.shape) / 2:
                painted.append((np.abs(blanked[::4, ::4].astype(int) - 96).max(2) < 2).mean())
            if keep and (leaked or shown):
                keep.mkdir(exist_ok=True)
                Image.fromarray(np.hstack([pixels, blanked])).save(keep / f"{name}-{form}-{len(leaked)}.jpg")
            copy.unlink()
    for form in dict.fromkeys(form for form, _ in counts):
        report(f"{form}: numbers read again, of {counts[form, 'plates']:,}", counts[form, "read"], target="0")
        report("  plates with under four fifths painted", counts[form, "shown"])
        report("  photos refused by their own check", counts[form, "refused"])
    report("Share of a scene that is painted, median", 100 * np.median(painted or [0]), "%")
    report("Processor time for a photo, mean", 1000 * np.mean(seconds), "ms")


def _forms(folders: list[Path], every: int) -> Iterator[tuple[str, str, list[Shot]]]:
    rng, other = np.random.default_rng(0), None
    for folder in folders:
        for line in read_json_lines(folder / "labels.jsonl")[::every]:
            pixels, name = load_image(folder / line["file"]), f"{folder.name}-{Path(line['file']).stem}"
            if not (shots := [_shot(pixels, label) for label in line["plates"] if label["text"]]):
                continue
            yield name, "as taken", shots
            seed = rng.integers(2**31)
            yield name, "turned", [turned(shot, shot, np.random.default_rng(seed))[0] for shot in shots]
            if (pair := stacked(shots[0], other or shots[0], rng)) and pair[1].width > 1:
                yield name, "stacked", pair
            other = shots[0]


def _shot(pixels: np.ndarray, label: dict[str, Any]) -> Shot:
    """A label with no corners is of a plate alone, or else of a scene in which the engine says where the plate is."""
    corners = label.get("corners")
    if not corners and pixels.shape[1] < 2 * len(pixels):
        corners = next((plate.corners for plate in lprgui.read(pixels) if plate.text == label["text"]), None)
    return Shot(pixels, label["text"], np.float32(corners or UNIT_SQUARE * pixels.shape[1::-1]))


def _views(pixels: np.ndarray, shots: list[Shot]) -> Iterator[np.ndarray]:
    """At every quarter turn: the whole copy, and an enlarged tile around the place of each plate."""
    views = [pixels]
    for shot in shots:
        start, end = (shot.corners.min(0) - shot.width / 2).clip(0), shot.corners.max(0) + shot.width / 2
        tile = pixels[int(start[1]) : int(end[1]), int(start[0]) : int(end[0])]
        zoom = max(_TILE_PLATE_WIDTH / shot.width, 1)
        views.append(cv2.resize(tile, None, None, zoom, zoom, cv2.INTER_CUBIC))
    return (np.rot90(view, turns) for view in views for turns in range(4))


def _painted_share(pixels: np.ndarray, corners: np.ndarray) -> float:
    plate = cv2.fillConvexPoly(np.zeros(pixels.shape[:2], np.uint8), corners.round().astype(np.int32), 1)
    return (np.abs(pixels[plate > 0].astype(int) - 96).max(1) < 12).mean()


@app.command()
def export(records: int = 100_000) -> None:
    """`lprgui history export` as a workbook, against CSV."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        photo = Photo(next(scenes.photos(folder / "photos", 1).iterdir()))
        [plate] = EngineSpec().load().read(photo)
        picture, numbers = plate_picture(photo, plate), scenes.some_numbers(2000)
        with History(folder / "history.sqlite") as history, history.writing():
            for i in range(records):
                source, seen = Source.photo(f"/gate/{i}.jpg"), datetime(2026, 1, 1) + timedelta(minutes=i)
                record = Record.of(replace(plate, text=numbers[i % 2000]), source, seen, picture=picture + b"%d" % i)
                history.add_photo(Result(source, (record,), time=record.time), "stamp", "deep")
        (csv_seconds, _), (seconds, peak) = (_exported(folder, suffix) for suffix in ("csv", "xlsx"))
    report(f"Processor time for {records:,} records as CSV", csv_seconds, "s")
    report("As XLSX, against that", seconds / csv_seconds, "times", "at most 5")
    report("Peak memory for XLSX", peak, "MB", "under 300")


def _exported(folder: Path, suffix: str) -> tuple[float, float]:
    before = sum(os.times()[2:4])
    command = [sys.executable, "-c", _TELL_PEAK, "history", "export", "--output", folder / f"plates.{suffix}"]
    peak = subprocess.check_output(command, env=os.environ | {"LPRGUI_HISTORY": str(folder / "history.sqlite")})
    return sum(os.times()[2:4]) - before, int(peak) / 1024

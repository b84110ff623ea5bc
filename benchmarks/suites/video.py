"""Video: what reading it costs, and how well vehicles are read and told apart."""

import json
import subprocess
import sys
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import av
import cv2
import numpy as np
import typer

from benchmarks import footage
from benchmarks.timing import report
from harness.scenes import save_video, some_numbers, traffic
from lprgui.engines import EngineSpec
from lprgui.files import read_json_lines
from lprgui.plates import scenes
from lprgui.plates.render import render_plate
from lprgui.reading.combining import CORRELATION, combined_plate, worth_keeping
from lprgui.reading.frame_reader import FrameReader
from lprgui.reading.frames import file_frames
from lprgui.reading.video import read_video
from lprgui.records.record import Result

app = typer.Typer()

Data = Annotated[Path, typer.Argument(exists=True, help="The folder that holds train, dev and videos.")]

_FULL_HD = (1920, 1080)


@app.command()
def video(seconds: int = 10) -> None:
    """1080p H.264 against decoding it: a quiet road, and a busy one."""
    cv2.setNumThreads(1)
    with TemporaryDirectory() as name:
        quiet = save_video(Path(name, "quiet.mp4"), _quiet_road(seconds), preset="superfast", b="4M", g="50")
        busy_numbers = traffic(busy := Path(name, "busy.mp4"), _FULL_HD, 200)
        for title, path, numbers, target in (
            ("Quiet", quiet, some_numbers(1), "1.5"),
            ("Busy", busy, busy_numbers, ""),
        ):
            found = _numbers(path)
            decoding = _least_seconds(lambda path=path: _decode(path))
            reading = _least_seconds(lambda path=path: _numbers(path))
            report(f"{title} road, against decoding", reading / decoding, "times", target)
            report("  playing time over processor time", next(file_frames(path)).duration / reading, "times")
            report(f"  right, of {len(found)} records", len(set(found) & set(numbers)), target=str(len(numbers)))


def _quiet_road(seconds: int) -> Iterator[np.ndarray]:
    """With a sensor's noise and a camera's clock. One car is in view, for three frames."""
    road, face = scenes.street(_FULL_HD), render_plate(some_numbers(1)[0])
    noise = np.random.default_rng(0).normal(0, 3, (2000, _FULL_HD[0], 1)).astype(np.int8).repeat(3, 2)
    for index in range(25 * seconds):
        frame, step, row = road.copy(), index - 12 * seconds - 1, index * 337 % 920
        if 0 <= step < 3:
            scenes.add_vehicle(frame, face, scenes.plate_corners(face, (700 + 90 * step, 700), 120))
        frame = cv2.add(frame, noise[row : row + _FULL_HD[1]], dtype=cv2.CV_8U)
        yield cv2.putText(frame, f"2026-03-14 08:30:{index // 25 % 60:02}", (40, 70), 0, 1.5, (255, 255, 255), 3)


def _decode(path: Path) -> None:
    """With PyAV alone, and without making RGB."""
    with av.open(path) as file:
        file.streams.video[0].codec_context.thread_count = 1
        deque(file.decode(video=0), maxlen=0)


def _numbers(path: Path) -> list[str]:
    results = (event for event in read_video(path, EngineSpec(), threads=1) if isinstance(event, Result))
    return [plate.text for result in results for plate in result.plates]


def _least_seconds(job: Callable[[], object]) -> float:
    def once() -> float:
        start = time.process_time()
        job()
        return time.process_time() - start

    return min(once(), once())


@app.command()
def real_video(
    data: Data,
    count: Annotated[int, typer.Option(help="Plates at 30 pixels.")] = 100,
    against: Annotated[Path | None, typer.Option(help="Another checkout, to read the same videos.")] = None,
    keep: Annotated[Path | None, typer.Option(help="A folder in which to keep the made videos, for next time.")] = None,
) -> None:
    """Real cars one a second, real plates at 30 pixels in noise, and the labelled videos."""
    folders = [data / "dev" / name for name in ("parking", "street", "yellow")]
    local, small = footage.cars(folders[:1], 150), footage.cars(folders, count)  # the first all have one province
    alike = sorted(local + footage.cars(folders[1:2], 150 - len(local)))
    with TemporaryDirectory() as name:
        row, far = (Path(keep or name, file) for file in ("row.mp4", f"far-{count}.mp4"))
        if not row.exists():
            footage.slide_show(row, alike)
        if not far.exists():
            footage.far_and_noisy(far, small, 30)
        for checkout in filter(None, (against, Path())):
            print(checkout.resolve())
            passes = _passes(row, checkout)
            shown = Counter(int(found["best_seen"] + 0.01) for found in passes)
            right = {found["text"] for found in passes} & {car.text for car in alike}
            report(f"Records from {len(alike)} alike cars in a row", len(passes), target=str(len(alike)))
            report("  cars with no record", len(alike) - len(shown), target="0")
            report("  read right", len(right))

            passes = _passes(far, checkout)
            wrong = [found for found in passes if found["text"] != small[footage.car_at(found["best_seen"])].text]
            missed = {car.text for car in small} - {found["text"] for found in passes}
            report(f"Misses among {len(small)} plates at 30 pixels", len(missed))
            report("  wrong and unmarked", sum(not found["review"] for found in wrong))
            report("  records", len(passes))

            for label in read_json_lines(data / "videos" / "labels.jsonl"):
                texts = Counter(found["text"] for found in _passes(data / "videos" / label["file"], checkout))
                wanted = Counter(plate["text"] for plate in label["plates"])
                report(f"{label['file']}: missed, of {wanted.total()}", (wanted - texts).total(), target="0")
                report("  other records", (texts - wanted).total(), target="0")


def _passes(path: Path, checkout: Path) -> list[dict[str, Any]]:
    command = [sys.executable, "-m", "lprgui", "read", path.resolve(), "--format", "jsonl", "--jobs", "1"]
    lines = subprocess.run(command, cwd=checkout, capture_output=True, check=True).stdout.splitlines()
    return [result | plate for result in map(json.loads, lines) for plate in result["plates"]]


@app.command()
def calibrate_video(data: Data, count: int = 50) -> None:
    """How well each value of `combining.CORRELATION` foretells the truth, on the training data's validation part."""
    passes = []
    for width, names in ((26, "parking road"), (30, "traffic-crops province-crops"), (34, "parking-crops road-crops")):
        cars = footage.cars([data / "train" / name for name in names.split()], count, held_out=True)
        readings = defaultdict(list)
        with TemporaryDirectory() as name:
            path = footage.far_and_noisy(Path(name, "far.mp4"), cars, width)
            for frame in map(FrameReader(EngineSpec()).read, file_frames(path, 1)):
                readings[footage.car_at(frame.seconds)] += frame.readings
        passes += [(cars[index].text, worth_keeping(found)) for index, found in readings.items() if found]
    for correlation in sorted({1, 0.85, 0.55, 0.4, CORRELATION}):
        plates = [(combined_plate(readings, correlation), text) for text, readings in passes]
        right, chances, marked = np.array([(p.text == text, p.confidence, p.review) for p, text in plates]).T
        loss = -np.log(np.where(right, chances, 1 - chances).clip(1e-4)).mean()
        counts = (
            f"{right.mean():.0%} right, {chances.mean():.0%} claimed, {((1 - right) * (1 - marked)).sum():.0f} wrong"
        )
        report(f"At {correlation}: {counts} of {(1 - marked).sum():.0f} unmarked", loss, "log loss")

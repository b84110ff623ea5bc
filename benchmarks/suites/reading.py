"""The deep engine's speed, against the cost of merely decoding the same files."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.timing import fastest, report
from lprgui.files import read_json_lines

app = typer.Typer()

# The best open reader takes about this many decodes for a street photo, at its best.
PEER_DECODES = 4.2


@app.command()
def reading(
    folders: Annotated[list[Path], typer.Argument(exists=True, help="Folders of photos, each with a labels.jsonl.")],
    rapidocr: Annotated[bool, typer.Option(help="Compare with RapidOCR, after `pip install rapidocr`.")] = False,
) -> None:
    """From file to text on one thread, and the start-up of `lprgui read`."""
    import cv2

    import lprgui

    cv2.setNumThreads(1)
    readers = {"lprgui": lambda path: [plate.text for plate in lprgui.read(path)]}
    if rapidocr:
        readers["RapidOCR"] = _rapidocr()
    for folder in folders:
        rows = read_json_lines(folder / "labels.jsonl")
        truth = {folder / row["file"]: [plate["text"] for plate in row["plates"] if plate["text"]] for row in rows}
        for name, read in readers.items():
            _measure(f"{folder.name}, {name}", read, truth, repeats=5 if name == "lprgui" else 1)
    _start_up(next(iter(truth)))


def _measure(name: str, read: Callable[[Path], list[str]], truth: dict[Path, list[str]], repeats: int) -> None:
    import cv2
    import numpy as np

    misses = sum(len(set(texts) - set(read(path))) for path, texts in truth.items())
    files = [np.fromfile(path, np.uint8) for path in truth]

    def decode_all() -> None:
        for file in files:
            cv2.imdecode(file, cv2.IMREAD_COLOR)

    decoding = fastest(decode_all, 5)
    seconds = fastest(lambda: [read(path) for path in truth], repeats)
    report(f"{name}: plates missed of {sum(map(len, truth.values()))}", misses)
    report(f"{name}: time for a photo", 1000 * seconds / len(truth), "ms")
    report(f"{name}: over decoding alone", seconds / decoding, "decodes", f"{PEER_DECODES / 3:.1f} on street photos")


def _rapidocr() -> Callable[[Path], list[str]]:
    from rapidocr import RapidOCR

    from lprgui.imaging.load import load_image
    from lprgui.plates.rules import normalise

    ocr = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1, "Global.log_level": "error"})
    return lambda path: [normalise(line) for line in ocr(load_image(path)[..., ::-1]).txts or ()]


def _start_up(photo: Path) -> None:
    command = [sys.executable, "-m", "lprgui", "read", str(photo)]
    imports = fastest(lambda: subprocess.run([sys.executable, "-c", "import cv2, onnxruntime"], check=True), 7)
    one_photo = fastest(lambda: subprocess.run(command, check=True, capture_output=True), 7)
    report("lprgui read on one photo, over importing cv2 and onnxruntime", one_photo / imports, "times", "4")
    if sys.platform == "linux":
        # A child's peak memory starts from its parent's, so a bare interpreter stands between.
        probe = f"import os; print(os.wait4(os.posix_spawn({sys.executable!r}, {command}, os.environ), 0)[2].ru_maxrss)"
        peak = subprocess.run([sys.executable, "-c", probe], check=True, capture_output=True).stdout.split()[-1]
        report("lprgui read on one photo, peak memory", int(peak) / 1024, "MB", "250")

"""What it costs to open a set that another tool has labelled."""

import io
import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.timing import report

app = typer.Typer()

_POINTS = [[20, 10], [60, 10], [60, 30], [20, 30]]
_BOX = "<bndbox><xmin>20</xmin><ymin>10</ymin><xmax>60</xmax><ymax>30</ymax></bndbox>"
_SIZE = "<size><width>800</width><height>600</height></size>"
# The file that each photo's labels go into, and what they are.
_FORMATS = {
    "labels.jsonl": (
        "labels.jsonl",
        json.dumps({"file": "NAME.jpg", "plates": [{"text": "京N3K579", "corners": _POINTS}]}),
    ),
    "PaddleOCR": ("Label.txt", "NAME.jpg\t" + json.dumps([{"transcription": "京N3K579", "points": _POINTS}])),
    "labelme": (
        "NAME.json",
        json.dumps({"shapes": [{"label": "京N3K579", "points": _POINTS}], "imageWidth": 800, "imageHeight": 600}),
    ),
    "Pascal VOC": ("NAME.xml", f"<annotation>{_SIZE}<object><name>plate</name>{_BOX}</object></annotation>"),
    "YOLO": ("NAME.txt", "0 0.5 0.5 0.2 0.08"),
}


@app.command()
def label_formats(
    photos: Annotated[int, typer.Option(help="In the small set. The large has ten times as many.")] = 500,
) -> None:
    """Processor time for each photo."""
    for title, (file, text) in _FORMATS.items():
        _, few, many = (_opening(file, text, count) for count in (1, photos, 10 * photos))  # the first one imports
        report(f"open {title}, {photos:,} photos, each", few * 1000, "ms")
        report("    with ten times as many", many / few, "times", "about 1")


def _opening(file: str, text: str, count: int) -> float:
    from PIL import Image

    from lprgui.samples.labelset import LabelSet

    with TemporaryDirectory() as scratch:
        Image.new("RGB", (800, 600)).save(photo := io.BytesIO(), "JPEG")
        for name in map(str, range(count)):
            Path(scratch, f"{name}.jpg").write_bytes(photo.getvalue())
            with Path(scratch, file.replace("NAME", name)).open("a", encoding="utf-8") as labels:
                print(text.replace("NAME", name), file=labels)
        start = time.process_time()
        labels_found = len(LabelSet(Path(scratch)).annotations)
        seconds = time.process_time() - start
    if labels_found != count:
        raise RuntimeError(f"{labels_found} of {count} photos were labelled")
    return seconds / count

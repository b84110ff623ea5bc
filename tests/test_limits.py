"""What is over a limit is refused by name, in a process that may take little memory and little processor time."""

import io
import json
import struct
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from PIL import Image

from tests.imaging.test_load import png_claiming

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's caps")

OPEN_UNDER_CAPS = """
import json, resource, sys, time
from pathlib import Path
import charset_normalizer, python_calamine
from lprgui import InputError
from lprgui.imaging.load import load_image
from lprgui.learning.model_file import load_model
from lprgui.samples.journal import read_journal
from lprgui.samples.jsonl import read_jsonl
from lprgui.tables import read_table

openers = {".csv": read_table, ".xlsx": read_table, ".lprmodel": load_model, ".jsonl": read_jsonl, ".own": read_journal}
in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 100_000_000, -1))
causes = {}
for path in Path(sys.argv[1]).iterdir():
    resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + 5, -1))
    try:
        openers.get(path.suffix, load_image)(path)
    except (InputError, MemoryError) as error:
        causes[path.name] = str(error)
print(json.dumps(causes))
"""
PILLOW_PIXELS = "178,956,970 pixels"
PIXELS, GIGABYTE, TABLE_BYTES, ROWS = "210,000,000 pixels", "1,000,000,000 bytes", "200,000,000 bytes", "1,048,576 rows"


def picture_claiming(kind, layout, old, new, **options):
    Image.new("RGB", (291, 163)).save(file := io.BytesIO(), kind, **options)
    content = file.getvalue()
    for before, after in zip(old, new, strict=True):
        assert struct.pack(layout, before) in content
        content = content.replace(struct.pack(layout, before), struct.pack(layout, after), 1)
    return content


def zip_claiming(size):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("model.json", "{}")
        archive.infolist()[0].file_size = size
    return file.getvalue()


def workbook_of_two_long_sheets():
    workbook = openpyxl.Workbook()
    workbook.active["A600000"] = workbook.create_sheet()["A600000"] = 1
    workbook.save(file := io.BytesIO())
    return file.getvalue()


# Each file's content, or its size, and the limit that it is over.
OVERSIZED = {
    "claims.png": (png_claiming(40_000, 25_000), PILLOW_PIXELS),
    "claims.jpg": (picture_claiming("JPEG", ">H", (291, 163), (40_000, 25_000)), PIXELS),
    "claims.bmp": (picture_claiming("BMP", "<I", (291, 163), (40_000, 25_000)), PILLOW_PIXELS),
    "claims.tif": (picture_claiming("TIFF", "<I", (291, 163), (40_000, 25_000)), PILLOW_PIXELS),
    "huge.jpg": (1_000_000_001, GIGABYTE),
    "huge.csv": (200_000_001, TABLE_BYTES),
    "long.csv": (b"12\n" * 5_000_000, ROWS),
    "unpacks.xlsx": (zip_claiming(2_000_000_000), TABLE_BYTES),
    "long.xlsx": (workbook_of_two_long_sheets(), ROWS),
    "unpacks.lprmodel": (zip_claiming(2_000_000_000), GIGABYTE),
    "huge.jsonl": (1_000_000_001, GIGABYTE),
    "huge.own": (1_000_000_001, GIGABYTE),
}


def test_each_refusal_names_its_limit_within_100_megabytes_and_5_processor_seconds(tmp_path):
    for name, (content, _) in OVERSIZED.items():
        with (tmp_path / name).open("wb") as file:
            file.truncate(content) if isinstance(content, int) else file.write(content)
    causes = json.loads(subprocess.check_output([sys.executable, "-c", OPEN_UNDER_CAPS, tmp_path]))
    unexplained = {
        name: causes.get(name)
        for name, (_, limit) in OVERSIZED.items()
        if name not in causes.get(name, "") or f"over the limit of {limit}" not in causes[name]
    }
    assert not unexplained

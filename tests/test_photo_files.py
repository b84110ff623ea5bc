"""Photo files as people bring them, from the disk to the number, with the shipped engine."""

import csv
import errno
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import lprgui
from lprgui.engines import EngineSpec
from lprgui.imaging.load import load_image
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import add_vehicle, plate_corners, street
from lprgui.reading.batch import read_batch, read_photo
from lprgui.reading.copies import copy_photos

NUMBER = "京N3K579"
FACE = render_plate(NUMBER)
CORNERS = plate_corners(FACE, (250, 200), 140)
SCENE = street((640, 480))
add_vehicle(SCENE, FACE, CORNERS)
Turn = Image.Transpose
# What a camera stores under the EXIF orientations 2 to 8.
TURNS = (Turn.FLIP_LEFT_RIGHT, Turn.ROTATE_180, Turn.FLIP_TOP_BOTTOM, Turn.TRANSPOSE)
TURNS += (Turn.ROTATE_90, Turn.TRANSVERSE, Turn.ROTATE_270)

READ_WITHOUT_A_NETWORK = """
import sys
def refuse(event, _):
    assert not event.startswith("socket."), event
sys.addaudithook(refuse)
import lprgui.cli.app
lprgui.cli.app.main()
"""


@pytest.fixture(scope="module")
def engine():
    return EngineSpec()


def only_plate(path, engine):
    [plate] = read_photo(path, engine).plates
    assert plate.text == NUMBER
    assert np.abs(np.array(plate.corners) - CORNERS).max() < 10
    return plate


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_reads_alike_and_is_blanked_on_its_plate(tmp_path, engine, orientation):
    image, exif = Image.fromarray(SCENE), Image.Exif()
    exif[0x0112] = orientation
    (image.transpose(TURNS[orientation - 2]) if orientation > 1 else image).save(tmp_path / "a.jpg", exif=exif)
    only_plate(tmp_path / "a.jpg", engine)
    list(copy_photos([tmp_path / "a.jpg"], tmp_path / "副本 é", engine, None, blank=True))
    assert load_image(tmp_path / "副本 é" / "a.jpg")[180:220, 182:318].std() < 3


@pytest.mark.parametrize(
    ("mode", "name", "kind"),
    [
        *(("RGB", "a.JPG", kind) for kind in ("JPEG", "PNG", "BMP")),
        ("RGB", "东门 café.webp", "WEBP"),
        ("RGB", "a.avif", "AVIF"),
        ("CMYK", "a.jpg", "JPEG"),
        ("RGBA", "a.png", "PNG"),
        ("P", "a.tif", "TIFF"),
        ("L", "a.jpg", "JPEG"),
        ("I;16", "a.png", "PNG"),
    ],
)
def test_every_kind_of_file_reads_as_the_plain_copy(tmp_path, engine, mode, name, kind):
    image, is_grey = Image.fromarray(SCENE), mode in ("L", "I;16")
    (image.convert("L") if is_grey else image).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name, kind)
    assert only_plate(tmp_path / name, engine).colour == (None if is_grey else "blue")


def test_every_page_of_a_tiff_is_read(tmp_path, engine):
    pages = [Image.fromarray(page) for page in (street((640, 480)), render_plate("浙B88888")[..., :3])]
    Image.fromarray(SCENE).save(path := tmp_path / "scan.tif", save_all=True, append_images=pages)
    first, last = plates = read_photo(path, engine).plates
    assert (first.text, last.text) == (NUMBER, "浙B88888")
    assert last.corners[0] == pytest.approx((0, 960), abs=20)
    assert lprgui.read(path) == plates


def test_a_cut_off_jpeg_is_read_as_far_as_it_goes(tmp_path, engine):
    Image.fromarray(SCENE).save(path := tmp_path / "a.jpg", quality=95)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 4 // 5])
    only_plate(path, engine)


def test_a_file_that_may_not_be_read_gets_its_error_and_the_rest_are_read(tmp_path, engine, monkeypatch):
    def guarded_open(path, *arguments, plain_open=open, **options):
        if str(path).endswith("2.jpg"):  # a file's mode would not stop the superuser
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
        return plain_open(path, *arguments, **options)

    paths = [tmp_path / f"{number}.jpg" for number in (1, 2, 3)]
    for path in paths:
        Image.fromarray(SCENE).save(path)
    monkeypatch.setattr("io.open", guarded_open)
    outcomes = [result.error or result.plates[0].text for result in read_batch(paths, engine, jobs=1)]
    assert outcomes == [NUMBER, "Permission denied", NUMBER]


def test_from_another_folder_with_no_network_a_name_like_a_formula_stays_text(tmp_path, empty_home):
    Image.fromarray(SCENE).save(tmp_path / "=1+1 东门.jpg")
    command = [sys.executable, "-c", READ_WITHOUT_A_NETWORK, "read", "=1+1 东门.jpg", "--output", "结果 é.csv"]
    subprocess.run(command, cwd=tmp_path, check=True)
    [row] = csv.DictReader((tmp_path / "结果 é.csv").read_text("utf-8-sig").splitlines())
    assert (row["file"], row["text"]) == ("'=1+1 东门.jpg", NUMBER)
    assert not list(empty_home.iterdir())

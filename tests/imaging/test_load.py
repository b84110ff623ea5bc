import struct
import subprocess
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from lprgui import InputError
from lprgui.imaging import load
from lprgui.imaging.load import Photo, load_image, load_thumbnail
from lprgui.imaging.warp import warp
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import photo_of

SCENE = photo_of(render_plate("京N3K579"), (320, 200))
# What a camera stores under each EXIF orientation.
STORED = {
    1: SCENE,
    2: SCENE[:, ::-1],
    3: SCENE[::-1, ::-1],
    4: SCENE[::-1],
    5: SCENE.transpose(1, 0, 2),
    6: np.rot90(SCENE),
    7: SCENE[::-1, ::-1].transpose(1, 0, 2),
    8: np.rot90(SCENE, -1),
}


def difference(pixels, expected=SCENE):
    assert pixels.shape == expected.shape
    assert pixels.dtype == np.uint8
    return np.abs(pixels.astype(int) - expected).mean()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tiff", "webp", "avif"])
@pytest.mark.parametrize("orientation", STORED)
def test_turned_photo_comes_upright(tmp_path, orientation, suffix):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(STORED[orientation]).save(tmp_path / f"a.{suffix}", exif=exif, quality=95)
    photo = Photo(tmp_path / f"a.{suffix}")
    assert photo.size == (320, 200)
    assert difference(photo.pixels) < 3


@pytest.mark.parametrize(
    ("mode", "name", "kind"),
    [
        ("RGB", "a.JPG", "JPEG"),
        ("RGB", "really png.jpg", "PNG"),
        ("RGB", "really bmp.jpg", "BMP"),
        ("RGB", "车 café.webp", "WEBP"),
        ("CMYK", "a.jpg", "JPEG"),
        ("CMYK", "a.tif", "TIFF"),
        ("RGBA", "a.png", "PNG"),
        ("P", "a.png", "PNG"),
        ("P", "a.gif", "GIF"),
        ("RGB", "a.ppm", "PPM"),
    ],
)
def test_colour_file_of_any_kind_loads_as_the_plain_copy(tmp_path, mode, name, kind):
    Image.fromarray(SCENE).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name, kind)
    assert difference(load_image(tmp_path / name)) < 4


@pytest.mark.parametrize("suffix", ["png", "tiff", "pgm"])
@pytest.mark.parametrize("levels", [1, 16, 257])
def test_grey_of_any_depth_loads_alike(tmp_path, suffix, levels):
    grey = SCENE[..., 1].copy()
    grey[0, 0] = 255
    Image.fromarray(grey if levels == 1 else grey.astype(np.uint16) * levels).save(tmp_path / f"a.{suffix}")
    assert difference(load_image(tmp_path / f"a.{suffix}"), np.dstack([grey] * 3)) < 0.5


def test_one_bit_picture_is_black_and_white(tmp_path):
    Image.fromarray(SCENE[..., 1] > 128).save(tmp_path / "a.bmp")
    assert difference(load_image(tmp_path / "a.bmp"), np.dstack([SCENE[..., 1] > 128] * 3) * 255) == 0


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
@pytest.mark.parametrize("ink", [0, 255])
def test_character_on_a_transparent_ground_keeps_its_shape(tmp_path, mode, ink):
    drawn = np.full((30, 20, 4), (ink, ink, ink, 0), np.uint8)
    drawn[5:25, 8:12, 3] = 255
    Image.fromarray(drawn).convert(mode).save(tmp_path / "1.png")
    assert difference(load_image(tmp_path / "1.png"), np.where(drawn[..., [3] * 3], ink, 128)) == 0


def test_transparency_that_was_never_filled_in_is_ignored(tmp_path):
    Image.fromarray(np.dstack([SCENE, np.zeros_like(SCENE[..., 0])])).save(tmp_path / "a.png")
    assert difference(load_image(tmp_path / "a.png")) == 0


def test_the_pages_of_a_tiff_lie_one_below_the_other_without_its_preview(tmp_path):
    preview = Image.fromarray(SCENE[::8, ::8])
    preview.encoderinfo = {"tiffinfo": {0x00FE: 1}}
    others = [preview, Image.fromarray(SCENE[:50, :90]).convert("RGBA")]
    Image.fromarray(SCENE).save(tmp_path / "a.tif", save_all=True, append_images=others)
    photo = Photo(tmp_path / "a.tif")
    (_, first), (top, second) = photo.pages()
    assert (photo.size, top) == ((320, 250), 200)
    assert difference(first.pixels) == difference(second.pixels, SCENE[:50, :90]) == 0


@pytest.mark.parametrize("suffix", ["jpg", "png", "bmp", "tiff", "webp", "avif"])
def test_a_file_that_is_still_arriving_is_not_whole(tmp_path, suffix):
    Image.fromarray(SCENE).save(path := tmp_path / f"a.{suffix}")
    assert load.is_whole(path)
    path.write_bytes(path.read_bytes()[:-300])
    assert not load.is_whole(path)


def test_a_jpeg_is_whole_with_a_video_appended_and_not_with_its_end_still_zeros(tmp_path):
    Image.fromarray(SCENE).save(path := tmp_path / "a.jpg")
    jpeg = path.read_bytes()
    for content, whole in ((jpeg + b"video\xff\xdavideo", True), (jpeg[:-900] + bytes(900), False)):
        path.write_bytes(content)
        assert load.is_whole(path) == whole


def test_a_jpeg_tells_its_time_whatever_limit_pillow_has(tmp_path, monkeypatch):
    exif = Image.Exif()
    exif[0x0132] = "2026:03:14 08:30:05"
    Image.fromarray(SCENE).save(tmp_path / "a.jpg", exif=exif)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    assert load.exif_tags(tmp_path / "a.jpg")[0x0132] == exif[0x0132]


def test_heic_loads():
    pixels = load_image(Path(__file__).with_name("street.heic"))
    assert pixels.shape == (200, 320, 3)
    assert pixels[0, 0, 2] > pixels[0, 0, 0]  # the sky


def test_cut_off_jpeg_loads_as_far_as_it_goes(tmp_path):
    path = tmp_path / "a.jpg"
    Image.fromarray(SCENE).save(path, quality=95)
    path.write_bytes(path.read_bytes()[:-1500])
    assert difference(load_image(path)[:120], SCENE[:120]) < 3


def test_jpeg_is_decoded_only_as_finely_as_it_is_asked_for(tmp_path):
    Image.fromarray(SCENE).save(tmp_path / "a.jpg")
    photo = Photo(tmp_path / "a.jpg")
    assert photo.reduced(0.2).shape == (50, 80, 3)
    assert photo.reduced(0.1) is photo.reduced(0.25)
    assert photo.reduced(0.3).shape == (100, 160, 3)
    assert photo.reduced(3).shape == photo.pixels.shape == SCENE.shape
    assert load_thumbnail(tmp_path / "a.jpg", 64).shape == (40, 64, 3)


def png_claiming(width, height):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0" * 100)) + chunk(b"IEND", b"")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "the file is empty"),
        (b"a shopping list", "not a JPEG, PNG"),
        (png_claiming(40_000, 25_000), "the picture is over the limit of 178,956,970 pixels"),
    ],
)
def test_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.jpg").write_bytes(content)
    with pytest.raises(InputError, match=rf"bad\.jpg: {cause}"):
        Photo(tmp_path / "bad.jpg")


def test_oversized_file_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(load, "MAX_FILE_BYTES", 1000)
    Image.fromarray(SCENE).save(tmp_path / "a.png")
    with pytest.raises(InputError, match="limit of 1,000 bytes"):
        Photo(tmp_path / "a.png")


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(
    st.sampled_from(["jpg", "png", "bmp", "tiff", "webp", "gif", "ppm"]),
    st.dictionaries(st.integers(0, 200), st.integers(0, 255)),
)
def test_damaged_file_gives_a_picture_or_a_clear_error(tmp_path_factory, suffix, changes):
    path = tmp_path_factory.getbasetemp() / f"damaged.{suffix}"
    Image.fromarray(SCENE[::4, ::4]).save(path)
    content = bytearray(path.read_bytes())
    for position, value in changes.items():
        content[position] = value
    path.write_bytes(content)
    with suppress(InputError):
        photo = Photo(path)
        assert photo.pixels.shape == (*photo.size[::-1], 3)


@pytest.mark.parametrize("array", [np.zeros((4, 4, 3)), np.zeros((0, 4, 3), np.uint8), np.zeros((4, 4, 2), np.uint8)])
def test_array_that_is_no_picture_is_refused(array):
    with pytest.raises(InputError, match="uint8"):
        Photo(array)


def test_warp_cuts_an_upright_box_exactly():
    assert difference(warp(SCENE, [(10, 20), (110, 20), (110, 60), (10, 60)], (100, 40)), SCENE[20:60, 10:110]) == 0


def test_warp_averages_fine_detail_when_it_shrinks():
    stripes = np.tile(np.uint8([0, 255]), (80, 200))
    assert np.ptp(warp(stripes, [(0, 0), (400, 0), (400, 80), (0, 80)], (100, 20))) < 3


def test_reading_leaves_the_callers_pillow_settings_alone():
    script = f"""
from PIL import Image, ImageFile
import lprgui
Image.MAX_IMAGE_PIXELS = 1000
assert lprgui.read({str(Path(__file__).with_name("street.heic"))!r}) is not None
assert (Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES, "HEIF" in Image.OPEN) == (1000, False, False)
"""
    subprocess.run([sys.executable, "-c", script], check=True)

"""The shipped networks, on rendered cases that break other readers."""

import shutil

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

import lprgui
from lprgui.engines.deep import DeepEngine
from lprgui.files import MODELS, RESOURCES
from lprgui.imaging.load import Photo
from lprgui.plates import damage
from lprgui.plates.alphabet import PROVINCES
from lprgui.plates.kinds import KINDS
from lprgui.plates.numbers import random_number
from lprgui.plates.render import GROUNDS, render_plate
from lprgui.plates.rules import identify, objection
from lprgui.plates.scenes import add_plate, add_vehicle, photo_of, plate_corners, street
from lprgui.plates.typefaces import TEXT_FONT

NUMBER = "京N3K579"
FACE = render_plate(NUMBER)
DESIGNS = [(kind, form) for kind in KINDS.values() for form in kind.forms]


def trusted(photo):
    return sorted(plate.text for plate in lprgui.read(photo) if not plate.review)


def only_plate(photo):
    (plate,) = lprgui.read(photo)
    return plate


def park(scene, face, centre, width, body=(150, 30, 35)):
    corners = plate_corners(face, centre, width)
    add_vehicle(scene, face, corners, body)
    return corners


def test_shipped_sample_is_read_without_doubt():
    assert trusted(RESOURCES / "samples" / "street.jpg") == ["京N3K579", "粤AD24681"]


@pytest.mark.parametrize("design", DESIGNS, ids=lambda design: f"{design[0].name}-{design[1].layout.name}")
def test_every_kind_is_read_and_named(design):
    kind, form = design
    text = random_number(form, np.random.default_rng(3))
    plate = only_plate(photo_of(render_plate(text, design)))
    assert (plate.text, plate.colour, plate.kind) == (text, kind.colour, kind.name)
    assert len(plate.character_confidences) == len(text)


@pytest.mark.parametrize(
    "text",
    [
        "粤AD24681",
        "沪A13579F",
        "浙B88888",
        "苏E11111",
        "粤AD00000",
        "粤Z2468港",
        "224578使",
        "京O12345",
        "云S2468应急",
        "民航B2468",
        "粤AP24681",
    ],
)
def test_long_repeated_and_unusual_numbers_are_kept_as_read(text):
    assert trusted(photo_of(render_plate(text))) == [text]


def test_tractor_plate_is_read_and_breaks_no_rule():
    plate = only_plate(photo_of(render_plate("皖1924680")))
    assert (plate.text, plate.kind, objection(plate.text, plate.colour)) == ("皖1924680", "tractor", None)


def test_green_plate_with_seven_characters_is_marked():
    plate = only_plate(photo_of(render_plate("粤AD2468", (KINDS["new-energy"], KINDS["small"].forms[0]))))
    assert plate.review


def test_two_row_and_one_row_plates_in_one_photo():
    scene = street((1400, 700))
    park(scene, render_plate("鲁B2468挂"), (350, 420), 150)
    park(scene, FACE, (1050, 420), 150)
    assert trusted(scene) == [NUMBER, "鲁B2468挂"]


def test_every_province_is_read_and_mistakes_favour_none():
    photos = {province: photo_of(render_plate(f"{province}B57K21"), (400, 300)) for province in PROVINCES}
    assert [only_plate(photo).text for photo in photos.values()] == [f"{province}B57K21" for province in PROVINCES]

    dim = [cv2.GaussianBlur(photo // 4, (0, 0), 1.3) for photo in photos.values()]
    provinces = [plate.text[:1] for photo in dim for plate in lprgui.read(photo)]
    assert len(provinces) > 25
    assert provinces.count("皖") <= 3
    assert provinces.count("川") <= 3


def test_smeared_province_is_the_one_doubtful_character():
    face = FACE.copy()
    face[20:120, 10:66] = cv2.GaussianBlur(face[20:120, 10:66], (0, 0), 25)
    plate = only_plate(photo_of(face))
    assert (plate.text[1:], plate.review, plate.doubtful) == (NUMBER[1:], True, (0,))


@pytest.mark.parametrize("text", [NUMBER, "鲁B2468挂"])
@pytest.mark.parametrize("margin", [0, 0.05, 0.3])
@pytest.mark.parametrize("width", [94, 300, 2000])
def test_plate_alone_is_read_at_any_size_and_margin(text, margin, width):
    face = render_plate(text)
    down, across = (round(margin * side) for side in face.shape[:2])
    crop = cv2.copyMakeBorder(face, down, down, across, across, cv2.BORDER_CONSTANT, value=(90, 90, 95))
    size = (94, 24) if (text, margin, width) == (NUMBER, 0, 94) else (width, width * len(crop) // crop.shape[1])
    assert only_plate(cv2.resize(crop, size, interpolation=cv2.INTER_AREA)).text == text


@pytest.mark.parametrize("size", [(800, 600), (8000, 6000)])
def test_corners_are_in_the_files_own_pixels(tmp_path, size):
    scene = street(size)
    corners = park(scene, FACE, (0.4 * size[0], 0.6 * size[1]), size[0] / 6)
    Image.fromarray(scene).save(tmp_path / "a.jpg")
    plate = only_plate(tmp_path / "a.jpg")
    assert plate.text == NUMBER
    assert np.abs(plate.corners - corners).max() < size[0] / 160


@pytest.mark.parametrize(
    ("size", "centre"),
    [((3840, 2160), (70, 40)), ((3840, 2160), (3760, 2120)), ((6000, 4000), (5900, 60)), ((6000, 4000), (3000, 2000))],
)
def test_small_plate_is_read_anywhere_in_a_large_photo(tmp_path, size, centre):
    scene = street(size)
    park(scene, FACE, centre, 90)
    Image.fromarray(scene).save(tmp_path / "a.jpg", quality=90)
    assert trusted(tmp_path / "a.jpg") == [NUMBER]


def test_50_pixel_plate_is_read_beside_a_near_one():
    scene = street((1920, 1080))
    park(scene, render_plate("浙B57K21"), (1700, 200), 50)
    park(scene, FACE, (600, 700), 260)
    assert [plate.text for plate in lprgui.read(scene)] == [NUMBER, "浙B57K21"]


def test_a_dozen_plates_at_once():
    scene, rng = street((2400, 1500)), np.random.default_rng(0)
    texts = [random_number(KINDS["small"].forms[0], rng) for _ in range(12)]
    for index, text in enumerate(texts):
        park(scene, render_plate(text), (300 + 600 * (index % 4), 300 + 480 * (index // 4)), 130)
    assert sorted(plate.text for plate in lprgui.read(scene)) == sorted(texts)


def test_each_plate_has_its_own_colour_and_not_its_vehicles():
    scene = street((1800, 700))
    cars = {"blue": (NUMBER, "yellow"), "green": ("粤AD24681", "blue"), "yellow": ("鲁B57K21", "green")}
    for index, (colour, (text, body)) in enumerate(cars.items()):
        park(scene, render_plate(text, identify(text, colour)), (300 + 600 * index, 420), 140, GROUNDS[body])
    assert {plate.text: plate.colour for plate in lprgui.read(scene)} == {car[0]: name for name, car in cars.items()}


def test_grey_photo_is_read_and_no_colour_is_claimed():
    plate = only_plate(cv2.cvtColor(photo_of(FACE), cv2.COLOR_RGB2GRAY))
    assert (plate.text, plate.colour) == (NUMBER, None)


def test_night_photo_is_read():
    assert only_plate(damage.add_noise(photo_of(FACE) // 7, 0.03, np.random.default_rng(0))).text == NUMBER


def sign(words, ground, ink):
    page = Image.new("RGB", (440, 140), ground)
    ImageDraw.Draw(page).text((220, 70), words, ink, ImageFont.truetype(TEXT_FONT, 66), anchor="mm")
    return np.asarray(page)


def grille():
    bars = np.full((140, 440, 3), 20, np.uint8)
    bars[10:130, np.arange(440) % 30 < 9] = 190
    return cv2.circle(bars, (220, 70), 45, (220, 220, 225), 9)


@pytest.mark.parametrize(
    "photo",
    [
        photo_of(grille()),
        photo_of(sign("人民路 500m", GROUNDS["blue"], "white")),
        photo_of(sign("13800138000", "white", "black")),
        photo_of(np.full((140, 440, 3), GROUNDS["yellow"], np.uint8)),
        photo_of(sign("No.0012345", "black", "white")),
        photo_of(sign("车道1 0254871", "black", "white")),
        np.zeros((600, 800, 3), np.uint8),
        np.full((40, 120, 3), 255, np.uint8),
    ],
    ids=["grille", "road sign", "phone number", "yellow patch", "counter", "lane", "black", "white crop"],
)
def test_look_alikes_give_no_plate(photo):
    assert lprgui.read(photo) == []


@pytest.mark.parametrize(("roll", "yaw"), [(30, 0), (-30, 0), (0, 45), (0, -45), (20, 45)])
def test_turned_plate_is_read(roll, yaw):
    assert only_plate(photo_of(FACE, roll=roll, yaw=yaw)).text == NUMBER


@pytest.mark.parametrize("roll", [50, 60, 130, 230])
def test_plate_at_any_angle_is_never_confidently_wrong(roll):
    assert trusted(photo_of(FACE, roll=roll)) in ([], [NUMBER])


@given(st.sampled_from([1, 2, 17, 100, 700]), st.sampled_from([1, 3, 33, 200, 3000]), st.integers(0, 99))
def test_noise_of_any_shape_gives_no_trusted_plate(height, width, seed):
    assert trusted(np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)) == []


@pytest.mark.parametrize("content", [None, b"not a network"])
def test_missing_or_damaged_model_is_named(tmp_path, content):
    shutil.copy(MODELS / "finder.onnx", tmp_path)
    if content:
        (tmp_path / "reader.onnx").write_bytes(content)
    with pytest.raises(lprgui.InputError, match=r"reader\.onnx: this model file is missing or damaged"):
        DeepEngine(tmp_path)


@pytest.mark.parametrize("turns", [1, 2, 3])
@pytest.mark.parametrize(
    "photo", [photo_of(FACE), photo_of(render_plate("京N3K579"), (1920, 1080)), FACE], ids=["small", "large", "crop"]
)
def test_photo_that_lies_sideways_or_upside_down_is_read(photo, turns):
    assert trusted(np.rot90(photo, turns)) == [NUMBER]


def test_corners_start_from_the_plates_own_top_left():
    upright, turned = (np.array(only_plate(np.rot90(photo_of(FACE), turns)).corners) for turns in (0, 2))
    assert np.abs((800, 600) - turned - upright).max() < 5


@pytest.mark.parametrize("width", [90, 160, 300])
def test_stacked_plates_are_both_read(width):
    scene = street((1000, 700))
    corners = park(scene, FACE, (500, 400), width)
    add_plate(scene, render_plate("粤Z2468港"), corners + np.array([0, 0.35 * width]))
    assert trusted(scene) == [NUMBER, "粤Z2468港"]


@pytest.mark.parametrize(
    ("columns", "text"), [(slice(458), "京N3K57?"), (slice(432), "京N3K5??"), (slice(345, None), "?N3K579")]
)
def test_characters_past_the_frames_edge_are_unseen(columns, text):
    plate = only_plate(photo_of(FACE)[:, columns])
    assert (plate.text, plate.review) == (text, True)
    assert plate.doubtful == tuple(position for position, mark in enumerate(text) if mark == "?")


@pytest.mark.parametrize("paint", [(30, 30, 30), (230, 225, 210), (200, 40, 30)])
@pytest.mark.parametrize(("left", "text"), [(10, "?N3K579"), (203, "京N3?579"), (374, "京N3K57?")])
def test_character_behind_a_post_is_unseen(left, text, paint):
    face = FACE.copy()
    face[:, left : left + 56] = paint
    plate = only_plate(photo_of(face))
    assert (plate.text, plate.review) == (text, True)


@pytest.mark.parametrize("shift", [3, 6, 10, 16])
def test_interlaced_plate_is_read(shift):
    photo = photo_of(render_plate("皖A81E91"))
    photo[::2] = np.roll(photo[::2], shift, 1)
    assert only_plate(photo).text == "皖A81E91"


def test_plate_that_cannot_be_read_gets_no_number():
    face = FACE.copy()
    face[12:-12, 10:-10] = cv2.GaussianBlur(FACE, (0, 0), 19)[12:-12, 10:-10]
    plate = only_plate(photo_of(face))
    assert (plate.text, plate.review, plate.confidence) == ("", True, 0)


def bicycle_plate():
    page = Image.new("RGB", (320, 160), GROUNDS["blue"])
    for words, height, size in (("长    春", 40, 48), ("K40517", 108, 84)):
        ImageDraw.Draw(page).text((160, height), words, "white", ImageFont.truetype(TEXT_FONT, size), anchor="mm")
    return np.asarray(page)


@pytest.mark.parametrize(
    "face",
    [bicycle_plate(), sign("AB12 CDE", "white", "black"), sign("KL 2468", GROUNDS["yellow"], "black")],
    ids=["bicycle", "British", "Hong Kong's own"],
)
def test_other_plates_give_no_mainland_number(face):
    assert not any(plate.text for plate in lprgui.read(photo_of(face)))


def test_reader_shows_its_workings():
    engine = DeepEngine()
    (output,) = engine.outputs(Photo(photo_of(FACE)))
    assert output.features.shape == (9, 128)
    across = output.attention.reshape(9, 5, 16).sum(1) @ np.arange(16)
    assert (np.diff(across[:7]) > 0).all()
    assert [layer.shape for layer in engine.reader.layers(output.view)] == [(24, 20, 64), (48, 10, 32), (96, 5, 16)]
    scores = engine.finder.cells(photo_of(FACE), 0.4)[0]
    assert np.abs(np.subtract(np.unravel_index(scores.argmax(), scores.shape), (16.3, 9.5))).max() < 2


def test_cameras_caption_gives_no_plate():
    page = Image.fromarray(street((1280, 720)))
    caption = "2026-03-14 星期六 08:30:05  车道1 0254871"
    ImageDraw.Draw(page).text(
        (20, 20), caption, "white", ImageFont.truetype(TEXT_FONT, 32), stroke_width=1, stroke_fill="black"
    )
    assert lprgui.read(np.asarray(page)) == []

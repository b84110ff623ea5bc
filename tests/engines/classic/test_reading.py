"""The shipped classifiers and the whole chain, on rendered photos."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

import lprgui
from lprgui.engines.classic import ClassicEngine, region_filter
from lprgui.files import RESOURCES
from lprgui.imaging.load import Photo
from lprgui.plates import scenes
from lprgui.plates.alphabet import PROVINCES
from lprgui.plates.kinds import KINDS
from lprgui.plates.render import GROUNDS, render_plate
from lprgui.plates.rules import identify
from lprgui.plates.typefaces import TEXT_FONT

TEXT = "浙B57K23"


def read(picture):
    return lprgui.read(picture, "classic")


def texts(picture):
    return sorted(plate.text for plate in read(picture))


def car_with(face, **pose):
    return scenes.photo_of(face, (640, 400), **pose)


def car_park(size, *cars):
    """Each car is a plate's face, its centre, its width and the colour of the body."""
    scene = scenes.street(size)
    for face, centre, width, body in cars:
        scenes.add_vehicle(scene, face, scenes.plate_corners(face, centre, width), body)
    return scene


def lettering(words, ground="white", ink="black"):
    page = Image.new("RGB", (500, 140), ground)
    ImageDraw.Draw(page).text((30, 25), words, ink, ImageFont.truetype(TEXT_FONT, 70))
    return np.asarray(page)


def test_the_opening_sample_is_read_without_doubt():
    plates = read(RESOURCES / "samples" / "street.jpg")
    assert {(plate.text, plate.review, plate.engine) for plate in plates} == {
        ("京N3K579", False, "classic"),
        ("粤AD24681", False, "classic"),
    }


@pytest.mark.parametrize(
    ("text", "colour", "kind"),
    [
        ("浙B88888", "blue", "small"),
        ("苏E11111", "blue", "small"),
        ("苏E11111", "yellow", "large"),
        ("陕A77777", "yellow", "large"),
        ("京O12345", "blue", "small"),
        ("川A2B345", "blue", "small"),
        ("粤AD24681", "green", "new-energy"),
        ("粤AD00000", "green", "new-energy"),
        ("沪A13579F", "green", "new-energy-large"),
        ("鲁B2468挂", "yellow", "trailer"),
        ("湘C3579学", "yellow", "learner"),
        ("鄂F2468警", "white", "police"),
        ("粤Z2468港", "black", "hong-kong"),
        ("224578使", "black", "embassy"),
        ("沪22478领", "black", "consulate"),
    ],
)
def test_a_number_keeps_every_character_and_is_named(text, colour, kind):
    (plate,) = read(car_with(render_plate(text, identify(text, colour))))
    assert (plate.text, plate.colour, plate.kind, plate.review) == (text, colour, kind, False)
    assert plate.confidence == pytest.approx(np.prod(plate.character_confidences))


def test_seven_characters_on_green_are_marked():
    face = render_plate("粤AD2468", (KINDS["new-energy"], KINDS["small"].forms[0]))
    assert [plate.review for plate in read(car_with(face))] == [True]


@pytest.mark.parametrize("yaw", [-50, 0, 50])
def test_the_eighth_character_is_kept_where_no_green_shows(yaw):
    photo = cv2.cvtColor(car_with(render_plate("青BAX9573"), yaw=yaw), cv2.COLOR_RGB2GRAY)
    assert texts(photo) == ["青BAX9573"]


def test_a_clear_character_outweighs_the_rules_and_is_marked():
    face = render_plate("浙357K23", (KINDS["small"], KINDS["small"].forms[0]))
    assert [(plate.text, plate.review) for plate in read(car_with(face))] == [("浙357K23", True)]


def test_plates_of_every_colour_and_of_two_rows_are_read_in_one_photo():
    cars = {TEXT: ("blue", "yellow"), "粤AD24681": ("green", "blue"), "鲁B2468挂": ("yellow", "green")}
    parked = [
        (render_plate(text), (300 + 550 * place, 400), 140, GROUNDS[body])
        for place, (text, (_, body)) in enumerate(cars.items())
    ]
    found = {plate.text: plate.colour for plate in read(car_park((1700, 700), *parked))}
    assert found == {text: colour for text, (colour, _) in cars.items()}


def test_a_full_car_park_is_read():
    numbers = sorted(f"{PROVINCES[place]}A2468{place}" for place in range(9))
    places = [(300 + 600 * (place % 3), 250 + 450 * (place // 3)) for place in range(9)]
    cars = [(render_plate(text), place, 140, (150, 30, 35)) for text, place in zip(numbers, places, strict=True)]
    assert texts(car_park((1800, 1400), *cars)) == numbers


def test_all_provinces_are_read_and_dim_ones_do_not_turn_into_the_commonest():
    photos = [scenes.photo_of(render_plate(province + TEXT[1:]), (480, 240)) for province in PROVINCES]
    assert "".join(texts(photo)[0][0] for photo in photos) == PROVINCES
    dim = [text[0] for photo in photos for text in texts(cv2.GaussianBlur(photo // 4, (0, 0), 1.2))]
    assert len(dim) > 25
    assert dim.count("皖") <= 3


@pytest.mark.parametrize("smear", [10, 25])
@pytest.mark.parametrize("province", "浙京川藏")
def test_a_smeared_province_is_the_doubtful_character(province, smear):
    face = render_plate(province + TEXT[1:])
    face[18:122, 9:67] = cv2.GaussianBlur(face[18:122, 9:67], (0, 0), smear)
    (plate,) = read(car_with(face))
    assert plate.text[1:] == TEXT[1:]
    assert (plate.review, plate.doubtful) == (True, (0,))


@pytest.mark.parametrize("text", [TEXT, "鲁B2468挂"])
@pytest.mark.parametrize("width", [94, 400, 2000])
@pytest.mark.parametrize("margin", [0, 0.05, 0.3])
def test_a_bare_plate_gives_one_result(text, width, margin):
    face = render_plate(text)
    crop = np.pad(face, [(round(margin * side),) * 2 for side in (*face.shape[:2], 0)], constant_values=95)
    height = 24 if (text, width, margin) == (TEXT, 94, 0) else width * len(crop) // crop.shape[1]
    assert texts(cv2.resize(crop, (width, height), interpolation=cv2.INTER_AREA)) == [text]


@pytest.mark.parametrize(
    ("size", "centre", "width"),
    [((800, 600), (320, 360), 130), ((8000, 6000), (3200, 3600), 1300), ((3840, 2160), (3750, 2100), 90)],
)
def test_corners_are_in_the_photos_own_pixels_at_any_size(size, centre, width):
    face = render_plate(TEXT)
    (plate,) = read(car_park(size, (face, centre, width, (150, 30, 35))))
    assert plate.text == TEXT
    assert np.abs(plate.corners - scenes.plate_corners(face, centre, width)).max() < width / 20


@pytest.mark.parametrize(
    "spoil",
    [lambda photo: photo // 7, lambda photo: photo // 9 + 170, lambda photo: cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)],
    ids=["night", "fog", "grey"],
)
def test_poor_light_and_no_colour_are_read(spoil):
    photo = spoil(car_with(render_plate(TEXT)))
    (plate,) = read(photo)
    assert plate.text == TEXT
    assert (plate.colour is None) == (photo.ndim == 2)


@pytest.mark.parametrize(("roll", "yaw"), [(30, 0), (-30, 0), (0, 45), (-20, -45)])
def test_a_turned_plate_is_read(roll, yaw):
    assert texts(car_with(render_plate(TEXT), roll=roll, yaw=yaw)) == [TEXT]


@pytest.mark.parametrize("roll", [60, 90, 180])
def test_an_overturned_plate_is_right_or_marked(roll):
    assert all(plate.review or plate.text == TEXT for plate in read(car_with(render_plate(TEXT), roll=roll)))


GRILLE = np.tile(np.uint8([190] * 9 + [20] * 21)[None, :, None], (140, 15, 3))
LOOK_ALIKES = {
    "grille": cv2.circle(GRILLE, (225, 70), 45, (220, 220, 225), 9),
    "road sign": lettering("人民路 500m", GROUNDS["blue"], "white"),
    "phone number": lettering("13800138000"),
    "short phone number": lettering("电话 6823457", GROUNDS["yellow"]),
    "time stamp": lettering("09:47:26 0083", "black", "white"),
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_a_look_alike_is_no_plate_and_the_search_says_why(name):
    search = ClassicEngine().search(Photo(car_with(LOOK_ALIKES[name])))
    assert search.plates == ()
    assert all(region.rejection for region in search.regions)
    assert region_filter.NO_CHARACTERS in [region.rejection for region in search.regions]


def test_the_search_keeps_one_region_for_a_plate():
    search = ClassicEngine().search(Photo(car_with(render_plate(TEXT))))
    verdicts = [region.rejection for region in search.regions]
    assert verdicts.count(None) == len(search.plates) == 1
    assert region_filter.SEEN_BEFORE in verdicts
    assert search.colour_mask.shape[:2] == search.edges.shape == search.picture.shape[:2]


@pytest.mark.filterwarnings("error")
@hypothesis_settings(max_examples=60)
@given(st.sampled_from([1, 2, 9, 24, 300]), st.sampled_from([1, 3, 30, 94, 2500]), st.sampled_from([0, 255, None]))
def test_blank_white_noisy_and_tiny_photos_give_no_plate(height, width, shade):
    noise = np.random.default_rng(0).integers(0, 256, (height, width, 3), np.uint8)
    search = ClassicEngine().search(Photo(noise if shade is None else np.full_like(noise, shade)))
    assert search.plates == ()
    assert search.colour_mask.shape[:2] == search.edges.shape

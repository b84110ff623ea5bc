"""With the shipped networks, on rendered scenes."""

import io

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from lprgui.files import RESOURCES
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import add_plate, add_vehicle, plate_corners, street
from lprgui.reading.blanking import blank_out

FONT = ImageFont.truetype(RESOURCES / "fonts" / "InterfaceHan.otf", 20)


def blanked_share(pixels, region, turns=0):
    """How much of the region, and of the whole picture, comes out painted."""
    outcome = blank_out(np.ascontiguousarray(np.rot90(pixels, turns)))
    assert outcome.is_clean
    painted = (np.rot90(outcome.pixels, -turns) == 96).all(axis=2)
    return painted[region].mean(), painted.mean()


@pytest.mark.parametrize("turns", range(4))
def test_near_stacked_and_distant_plates_are_all_covered_whichever_way_the_photo_lies(turns):
    scene, plates = street((800, 600)), np.zeros((600, 800), np.uint8)
    for text, centre, width, add in (
        ("浙B88888", (680, 200), 36, add_vehicle),
        ("京N3K579", (260, 400), 150, add_vehicle),
        ("粤Z2468港", (260, 454), 150, add_plate),
    ):
        add(scene, face := render_plate(text), corners := plate_corners(face, centre, width))
        cv2.fillConvexPoly(plates, corners.round().astype(np.int32), 1)
    covered, painted = blanked_share(scene, plates > 0, turns)
    assert covered > 0.995
    assert painted < 0.12


@pytest.mark.parametrize(
    ("colour", "outline", "turns"), [("white", 1, 0), ("red", 0, 0), ("black", 0, 2), ("yellow", 1, 1)]
)
def test_a_number_in_a_cameras_caption_is_covered(colour, outline, turns):
    draw = ImageDraw.Draw(page := Image.fromarray(street((640, 480))))
    before, number = "08:30:05 车牌：", "皖AJB820"
    draw.text((10, 10), f"{before}{number} 蓝色", colour, FONT, stroke_width=outline, stroke_fill="black")
    left, top, right, bottom = map(int, draw.textbbox((10 + FONT.getlength(before), 10), number, FONT))
    page.save(jpeg := io.BytesIO(), "JPEG", quality=80)
    covered, painted = blanked_share(np.asarray(Image.open(jpeg)), np.s_[top:bottom, left:right], turns)
    assert covered == 1
    assert painted < 0.12


def test_a_captions_line_that_is_lost_in_the_glare_goes_with_the_others():
    scene = street((640, 480))
    scene[:40], scene[40:110] = 250, 205
    draw = ImageDraw.Draw(page := Image.fromarray(scene))
    draw.text((10, 10), "车牌号：皖AJB820", (240,) * 3, FONT)
    draw.text((10, 70), "抓拍时间：2026-03-14 08:30:05", (240,) * 3, FONT)
    assert blanked_share(np.asarray(page), np.s_[10:40, 10:200])[0] == 1


def test_a_plate_alone_is_covered():
    assert blanked_share(cv2.resize(render_plate("京N3K579")[..., :3], (94, 24)), np.s_[:])[0] > 0.98

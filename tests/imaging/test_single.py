import cv2
import numpy as np
import pytest

from lprgui.files import RESOURCES
from lprgui.imaging.load import load_image
from lprgui.imaging.single import is_single_character
from lprgui.plates import scenes
from lprgui.plates.render import render_character, render_plate


def test_every_shipped_digit_and_a_large_drawing_is_one_character():
    drawing = cv2.cvtColor(cv2.resize(255 - np.pad(render_character("川"), 40), None, fx=4, fy=4), cv2.COLOR_GRAY2RGB)
    assert all(map(is_single_character, [drawing, *map(load_image, (RESOURCES / "samples" / "digits").glob("*.bmp"))]))


@pytest.mark.parametrize(
    "pixels",
    [scenes.street(), scenes.photo_of(render_plate("京N3K579")), render_plate("京N3K579"), np.zeros((30, 20, 3))],
)
def test_a_street_a_plate_and_a_blank_are_not(pixels):
    assert not is_single_character(pixels.astype(np.uint8))

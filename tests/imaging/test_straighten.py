import cv2
import numpy as np
import pytest

from lprgui.imaging.fit import find_line, fit_crop, tighten
from lprgui.imaging.straighten import plate_size, shear_of, standard_cells, straighten, tilt_of
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.plates import scenes
from lprgui.plates.layouts import NEW_ENERGY, STANDARD
from lprgui.plates.render import render_plate

FACE = render_plate("京N3K568", size=plate_size(STANDARD))


def grey(picture):
    return cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)


def skewed(picture, tilt=0, shear=0):
    height, width = picture.shape[:2]
    matrix = np.array([[1, shear, -shear * height / 2], [tilt, 1, -tilt * width / 2]])
    return cv2.warpAffine(picture, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)


def photographed(text, **pose):
    scene, face = np.full((240, 320, 3), 110, np.uint8), render_plate(text)
    corners = scenes.plate_corners(face, (160, 120), 170, **pose)
    scenes.add_plate(scene, face, corners)
    return scene, corners


def test_characters_are_as_high_as_the_papers():
    assert plate_size(STANDARD) == (176, 56)
    assert standard_cells(STANDARD)[0][0] == (6, 10, 18, 36)


@pytest.mark.parametrize("tilt", [-0.08, 0, 0.05])
def test_tilt_is_measured(tilt):
    assert tilt_of(np.float32(skewed(grey(FACE), tilt=tilt)), 0.12) == pytest.approx(tilt, abs=0.015)


@pytest.mark.parametrize("shear", [-0.3, 0, 0.2])
def test_shear_is_measured(shear):
    assert shear_of(np.float32(skewed(grey(FACE), shear=shear))[10:46], 0.4) == pytest.approx(shear, abs=0.05)


def test_a_blank_picture_has_no_slope():
    blank = np.zeros((56, 176), np.float32)
    assert tilt_of(blank, 0.12) == shear_of(blank, 0.4) == 0


def test_levelling_undoes_what_rough_corners_leave():
    picture, corners = skewed(FACE, 0.06, 0.25), UNIT_SQUARE * plate_size(STANDARD)
    rough, level = (grey(straighten(picture, corners, STANDARD, level)) for level in (False, True))
    assert cv2.absdiff(level, grey(FACE))[10:46].mean() < 0.5 * cv2.absdiff(rough, grey(FACE))[10:46].mean()


@pytest.mark.parametrize(("text", "layout", "light"), [("京N3K568", STANDARD, True), ("粤AD24683", NEW_ENERGY, False)])
@pytest.mark.parametrize("pose", [{}, {"roll": 12}, {"roll": -8, "yaw": 25}])
def test_a_rough_upright_box_leads_to_the_plates_corners_layout_and_ink(text, layout, light, pose):
    scene, corners = photographed(text, **pose)
    box = (UNIT_SQUARE - 0.5) * (150, 48) + (170, 116)
    best = find_line(grey(scene), box).placements([STANDARD, NEW_ENERGY])[0]
    assert (best.layout, best.light_ink) == (layout, light)
    assert np.abs(tighten(grey(scene), best.corners, layout) - corners).max() < 7


def test_a_plate_is_found_in_a_rough_crop():
    scene, corners = photographed("京N3K568", roll=3)
    assert np.abs(fit_crop(grey(scene)[75:160, 55:275], STANDARD) + np.array([55, 75]) - corners).max() < 5

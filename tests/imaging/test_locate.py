import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui.imaging import locate
from lprgui.imaging.colour import PAINTS, colour_strengths
from lprgui.plates import scenes
from lprgui.plates.render import render_plate


def scene_with(text="京N3K579", roll=0):
    scene, face = scenes.street((640, 480)), render_plate(text)
    corners = scenes.plate_corners(face, (300, 280), 130, roll=roll)
    scenes.add_vehicle(scene, face, corners)
    return scene, corners


def kept(regions):
    return [region for region in regions if not region.rejection]


@pytest.mark.parametrize("by", ["both", "colour", "edges"])
def test_the_plate_is_the_likeliest_region(by):
    scene, corners = scene_with()
    best = kept(locate.propose(scene, by))[0]
    assert np.abs(best.corners.mean(axis=0) - corners.mean(axis=0)).max() < 20
    assert best.colour == (None if by == "edges" else "blue")


@pytest.mark.parametrize("roll", [-35, -10, 0, 10, 35])
def test_a_patch_of_colour_has_the_corners_of_its_plate_from_top_left(roll):
    scene, corners = scene_with(roll=roll)
    assert np.abs(kept(locate.propose(scene, "colour"))[0].corners - corners).max() < 8


def test_the_white_top_of_a_green_plate_belongs_to_its_patch():
    scene, corners = scene_with("粤AD24681")
    assert np.abs(kept(locate.propose(scene, "colour"))[0].corners - corners).max() < 8


def test_edges_find_a_plate_in_a_grey_photo_where_colour_cannot():
    grey = np.dstack([cv2.cvtColor(scene_with()[0], cv2.COLOR_RGB2GRAY)] * 3)
    assert not locate.propose(grey, "colour")
    assert np.abs(locate.propose(grey, "edges")[0].corners.mean(axis=0) - (300, 280)).max() < 20


@pytest.mark.parametrize(("width", "height", "why"), [(90, 90, locate.WRONG_SHAPE), (300, 95, locate.FEW_EDGES)])
def test_a_bare_blue_patch_is_rejected_with_its_reason(width, height, why):
    picture = np.full((300, 400, 3), 120, np.uint8)
    picture[100 : 100 + height, 50 : 50 + width] = PAINTS["blue"]
    assert [region.rejection for region in locate.propose(picture, "colour")] == [why]


@pytest.mark.parametrize("colour", PAINTS)
@pytest.mark.parametrize("light", [1, 0.4])
def test_each_paint_is_masked_as_itself_in_light_and_in_shade(colour, light):
    picture = np.full((8, 8, 3), np.multiply(PAINTS[colour], light), np.uint8)
    assert (locate.colour_mask(picture) == PAINTS[colour]).all()


def test_grey_has_no_plate_colour():
    ramp = np.dstack([np.arange(256, dtype=np.uint8).reshape(16, 16)] * 3)
    assert not any(strength.any() for strength in colour_strengths(ramp).values())


def test_only_upright_edges_count():
    step = np.repeat([[0, 0, 0, 200, 200, 200]], 6, axis=0).astype(np.uint8)
    assert np.flatnonzero(locate.vertical_edges(step)[0]).tolist() == [2, 3]
    assert not locate.vertical_edges(step.T.copy()).any()


@pytest.mark.parametrize(("width", "searched"), [(640, 640), (800, 566), (1920, 960), (3840, 1920), (8000, 2000)])
def test_large_photos_are_searched_smaller(width, searched):
    assert locate.reduced(np.zeros((16, width, 3), np.uint8)).shape[1] == searched


@given(st.integers(1, 70), st.integers(1, 130), st.integers(0, 99))
def test_any_small_picture_gives_ordered_regions_and_whole_masks(height, width, seed):
    picture = np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)
    odds = [region.odds for region in locate.propose(picture)]
    assert odds == sorted(odds, reverse=True)
    assert locate.colour_mask(picture).shape == locate.brightened(picture).shape == picture.shape

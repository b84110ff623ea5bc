import numpy as np
import pytest
from skimage.feature import hog as skimage_hog

from lprgui.imaging.features import boxed, hog, pixel_grid, signed_hog, standardise, thirteen_points
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.render import render_character


@pytest.fixture(scope="module")
def standard():
    return standardise([render_character(character) for character in "7K京"], light_ink=True)


def test_thirteen_points_count_zones_lines_and_the_total():
    ink = np.zeros((1, 36, 20))
    ink[0, :, 6] = ink[0, 12, :] = 1
    assert thirteen_points(ink)[0].tolist() == [9, 0, 18, 10, 9, 0, 9, 0, 20, 1, 36, 1, 55]


def test_a_pixel_grid_averages_its_squares(standard):
    assert pixel_grid(standard, (16, 10)) == pytest.approx(
        standard.reshape(3, 16, 2, 10, 2).mean((2, 4)).reshape(3, -1)
    )


@pytest.mark.parametrize(("margin", "least_right"), [(0, 0.95), (3, 1), (40, 1)])
def test_the_ink_is_found_whether_it_is_light_or_dark(margin, least_right):
    light = [np.pad(render_character(character), margin) for character in ALPHABET]
    known = standardise(light, light_ink=True)
    for pictures in (light, [255 - picture for picture in light]):
        assert np.mean(np.abs(standardise(pictures) - known).mean(axis=(1, 2)) < 0.02) >= least_right


@pytest.mark.parametrize(
    ("ink", "ground", "is_light"),
    [
        ((20, 20, 20), (240, 190, 30), False),
        ((250, 235, 180), (40, 50, 90), True),
        ((235, 250, 235), (20, 130, 50), True),
    ],
    ids=["black on yellow", "white on blue by lamplight", "white on green"],
)
def test_a_tight_cut_keeps_its_polarity_in_colour(ink, ground, is_light):
    shapes = [render_character(character)[..., None] / 255 for character in (ALPHABET if not is_light else "7K京")]
    pictures = [(shape * ink + (1 - shape) * ground).astype(np.uint8) for shape in shapes]
    assert np.array_equal(standardise(pictures), standardise(pictures, is_light))


def test_ink_that_lamplight_has_turned_yellow_is_still_light():
    pictures = [
        np.pad(render_character(digit), 2)[..., None] / 255 * (170, 180, 40) + (12, 14, 6) for digit in "0123456789"
    ]
    assert np.array_equal(standardise(pictures), standardise(pictures, light_ink=True))


def test_place_and_size_do_not_change_the_standard_picture(standard):
    moved = np.pad(render_character("K").repeat(3, 0).repeat(3, 1), ((5, 20), (60, 0)))
    assert np.abs(standardise([moved])[0] - standard[1]).mean() < 0.04


def test_a_box_is_filled_by_a_block_but_not_by_a_bar():
    pictures = np.zeros((3, 32, 20), np.float32)
    pictures[0, 4:20, 2:16] = pictures[1, 4:28, 9:12] = 1
    assert boxed(pictures, (36, 24)).mean(axis=(1, 2)) == pytest.approx([1, 0.25, 0], abs=0.02)


def test_hog_of_a_stack_is_scikit_images_hog_of_each_picture(standard):
    inside = np.pad(standard[:, 1:-1], ((0, 0), (1, 1), (0, 0))) * np.pad(np.ones(28), 2)[:, None]
    expected = [skimage_hog(picture, 9, (4, 4), (2, 2)) for picture in inside]
    assert np.abs(hog(inside) - expected).mean() < 0.005


def test_signed_hog_tells_the_two_sides_of_a_stroke_apart():
    bar = np.zeros((1, 32, 20), np.float32)
    bar[0, :, 7:13] = 1
    middle_row = signed_hog(bar).reshape(8, 8, 7)[:, 4]
    assert (middle_row[:, 2].argmax(), middle_row[:, 4].argmax()) == (0, 4)

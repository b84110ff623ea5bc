import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lprgui.imaging.segment import SEGMENTERS
from lprgui.plates.layouts import LAYOUTS
from lprgui.plates.plate import Plate
from lprgui.plates.render import render_plate
from lprgui.teaching import pages
from lprgui.teaching.canvas import DARK, LIGHT, Canvas, Rect
from lprgui.teaching.catalogue import STAGES
from lprgui.teaching.choices import Choices
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import write_reading
from lprgui.teaching.subject import Subject

amounts = st.sampled_from([0, 0, 0.3, 1])
points = st.tuples(*[st.sampled_from([-0.2, 0, 0.4, 1.2])] * 2)
strokes = st.lists(st.lists(points, min_size=1, max_size=3).map(tuple), max_size=2).map(tuple)
any_choices = st.builds(
    Choices,
    borrow_corners=st.booleans(),
    binarise=st.sampled_from(["otsu", "sauvola"]),
    threshold=st.none() | st.integers(0, 255),
    window=st.sampled_from([5, 31, 81]),
    clean=st.sampled_from(["profile", "fixed", "none"]),
    least_changes=st.integers(0, 39),
    iterations=st.integers(0, 8),
    read_skeleton=st.booleans(),
    segmenter=st.sampled_from(list(SEGMENTERS)),
    character=st.integers(0, 8),
    level=st.booleans(),
    marked=st.none() | st.tuples(*[st.tuples(*[st.sampled_from([0, 30, 110])] * 2)] * 4),
    finder_pass=st.none() | st.integers(0, 5),
    look=st.integers(0, 20),
    feature_map=st.none() | st.integers(0, 300),
    covers=strokes,
    drawing=strokes,
    blank_pad=st.booleans(),
    noise=amounts,
    blur=amounts,
    slant=amounts,
    darkness=amounts,
)
flat_pictures = st.builds(
    lambda height, width, shade: np.full((height, width, 3), shade, np.uint8),
    st.integers(1, 120),
    st.integers(1, 200),
    st.sampled_from([0, 128, 255]),
)


def whole(picture, layout="standard"):
    corners = tuple(map(tuple, Rect(0, 0, *picture.shape[1::-1]).corners.tolist()))
    return Subject(picture, Plate("", 0, True, corners, layout=layout))


@settings(max_examples=25)
@given(
    flat_pictures | st.sampled_from(["京N3K579", "粤AD24681", "鲁B2468挂"]).map(render_plate),
    st.sampled_from(list(LAYOUTS)),
    any_choices,
    st.sampled_from([(1, 1), (40, 300), (700, 340)]),
)
def test_any_plate_with_any_choices_is_drawn_at_every_stage(picture, layout, choices, size):
    lesson = Lesson(whole(picture, layout), choices)
    for stage in STAGES:
        pixels = pages.stage_page(lesson, stage, size, DARK).pixels
        assert pixels.shape == (size[1], size[0], 3)
        assert size[0] < 700 or (pixels != DARK.paper).any()


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (700, 2), (90, 120)])
def test_a_picture_with_no_plate_is_drawn_at_every_stage_under_its_name(shape):
    pixels = np.random.default_rng(0).integers(0, 255, (*shape, 3), np.uint8)
    named, nameless = (Lesson(Subject(pixels, None, name)) for name in ("gate.jpg", ""))
    for stage in STAGES:
        first, second = (pages.stage_page(each, stage, (430, 245), LIGHT).pixels for each in (named, nameless))
        assert (first[:12] != second[:12]).any()


def test_the_histograms_handle_runs_from_black_to_white():
    canvas = pages.stage_page(Lesson(whole(render_plate("京N3K579"))), "binarise", (1000, 500), LIGHT)
    (handle,) = canvas.handles
    assert canvas.handle_at(*handle.rect.centre) is handle
    assert [handle.value_at(x) for x in (-5, handle.rect.centre[0] + 0.1, 5000)] == [0, 128, 255]


@pytest.mark.parametrize(("text", "red_positions"), [("苏E24680", []), ("苏E24630", [5]), ("苏E246", [5, 6])])
def test_only_wrong_and_missing_characters_are_red(text, red_positions):
    canvas = Canvas((300, 60), 1, LIGHT)
    write_reading(canvas, canvas.area, text, "苏E24680", 40)
    inked = np.flatnonzero((canvas.pixels != LIGHT.paper).any(axis=(0, 2)))
    red = (canvas.pixels == LIGHT.bad).all(axis=2).any(axis=0)
    digit = canvas.width_of("8", 40)
    assert [6 - back for back in (2, 1, 0) if red[round(inked.max() - (back + 0.5) * digit)]] == red_positions


@pytest.mark.parametrize("text", ["white pixels in each column " * 6, "每一列的白色像素，" * 12])
def test_a_paragraph_stays_inside_its_width_in_either_language(text):
    canvas = Canvas((400, 400), 1, LIGHT)
    rest = canvas.paragraph(Rect(0, 0, 200, 400), text)
    rows, columns = np.nonzero((canvas.pixels != LIGHT.paper).any(axis=2))
    assert 150 < columns.max() <= 200
    assert 100 < rows.max() <= rest.y

import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from lprgui.imaging.chain import ChainSettings, trace_photo, trace_plate
from lprgui.imaging.colour import plate_colour
from lprgui.imaging.segment import SEGMENTERS
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.plates.kinds import COLOURS
from lprgui.plates.layouts import LAYOUTS
from lprgui.plates.render import render_plate

pytestmark = pytest.mark.filterwarnings("error")

any_settings = st.builds(
    ChainSettings,
    level=st.booleans(),
    polarity=st.sampled_from(["auto", "light", "dark"]),
    binarise=st.sampled_from(["otsu", "sauvola"]),
    threshold=st.none() | st.integers(0, 255),
    window=st.integers(1, 101),
    k=st.floats(0, 1),
    clean=st.sampled_from(["profile", "fixed", "none"]),
    least_changes=st.integers(0, 60),
    iterations=st.integers(0, 8),
    read_skeleton=st.booleans(),
    segmenter=st.sampled_from(list(SEGMENTERS)),
)
any_layout = st.sampled_from([None, *LAYOUTS.values()])


@st.composite
def odd_pictures(draw):
    """Black, white, plain or noisy, from a single pixel up."""
    shape = draw(st.sampled_from([1, 2, 3, 9, 60])), draw(st.sampled_from([1, 2, 5, 30, 200])), 3
    low, high = draw(st.sampled_from([(0, 1), (255, 256), (128, 129), (0, 256)]))
    return np.random.default_rng(draw(st.integers(0, 9))).integers(low, high, shape, np.uint8)


def check_every_stage(trace):
    height, width = trace.plate.shape[:2]
    assert {each.shape for each in (trace.grey, trace.binary, trace.removed, *trace.skeleton_steps)} == {
        (height, width)
    }
    assert not (trace.cleaned & ~trace.binary).any()
    assert trace.histogram.any()
    assert len(trace.projections) == trace.layout.rows
    assert plate_colour(trace) in (None, *COLOURS)
    for method in SEGMENTERS:
        cells = trace.cells_by(method)
        assert len(cells) <= len(trace.layout.boxes)
        assert all(0 <= x < x + across <= width and 0 <= y < y + down <= height for x, y, across, down in cells)
    assert trace.standard.shape == (len(trace.cells), 32, 20)
    assert np.isfinite(trace.standard).all()


@hypothesis_settings(max_examples=120)
@given(odd_pictures(), any_layout, any_settings)
def test_blank_white_and_tiny_plates_pass_through_every_stage(plate, layout, settings):
    check_every_stage(trace_plate(plate, layout, settings))


@given(odd_pictures(), st.lists(st.floats(-50, 250), min_size=8, max_size=8), any_settings)
def test_any_four_corners_pass_through_every_stage(photo, corners, settings):
    check_every_stage(trace_photo(photo, np.reshape(corners, (4, 2)), None, settings))


@given(any_layout, any_settings)
def test_a_plate_passes_through_every_stage_at_any_settings_and_is_left_unchanged(layout, settings):
    face = render_plate("川A11B28", size=(176, 56))
    face.flags.writeable = False
    check_every_stage(trace_plate(face, layout, settings))


@pytest.mark.parametrize(
    ("text", "layout"), [("京N3K568", "standard"), ("粤AD24683", "new-energy"), ("鲁B2468挂", "two-row")]
)
def test_the_layout_is_told_from_the_picture(text, layout):
    face = render_plate(text)
    assert trace_plate(face).layout.name == layout
    assert trace_photo(face, UNIT_SQUARE * face.shape[1::-1]).layout.name == layout


def test_characters_can_be_cut_from_the_skeleton():
    whole, thin = (trace_plate(render_plate("京N3K568"), None, ChainSettings(read_skeleton=on)) for on in (False, True))
    assert thin.cells == whole.cells
    assert 0 < (thin.characters[2] > 127).sum() < (whole.characters[2] > 127).sum() / 2

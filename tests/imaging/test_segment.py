import numpy as np
import pytest

from lprgui.imaging.chain import trace_plate
from lprgui.imaging.segment import SEGMENTERS
from lprgui.imaging.straighten import SCALE
from lprgui.plates.layouts import NEW_ENERGY, STANDARD, TWO_ROW
from lprgui.plates.render import render_plate

FOLLOWERS = ["projection", "template", "cluster"]


def strays(trace, method, shift=0):
    """How far, at most, a cell's middle is from its character's, in pixels."""
    middles = [left + width / 2 for left, _, width, _ in trace.cells_by(method)]
    wanted = [(box.left + box.width / 2 + shift) * SCALE for box in trace.layout.boxes]
    assert len(middles) == len(wanted)
    return np.abs(np.subtract(middles, wanted)).max()


def test_the_paper_cuts_cells_of_20_by_36():
    cells = trace_plate(render_plate("京N3K568"), STANDARD).cells_by("fixed")
    assert [(left, width) for left, _, width, _ in cells] == [(x, 20) for x in (5, 28, 60, 82, 105, 128, 151)]
    assert {height for *_, height in cells} == {36}


@pytest.mark.parametrize("method", SEGMENTERS)
@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("京N3K568", STANDARD),
        ("川A2B345", STANDARD),
        ("苏E11111", STANDARD),
        ("粤AD24681", NEW_ENERGY),
        ("鲁B2468挂", TWO_ROW),
    ],
    ids=["plain", "split", "narrow", "eight", "two rows"],
)
def test_each_character_gets_one_whole_cell(method, text, layout):
    trace = trace_plate(render_plate(text), layout)
    assert strays(trace, method) <= 2.5
    assert min(width for _, _, width, _ in trace.cells_by(method)) >= 16


@pytest.mark.parametrize("method", SEGMENTERS)
def test_touching_characters_are_parted(method):
    face = render_plate("京N38868")
    face[66:74, 240:390] = 255
    assert strays(trace_plate(face, STANDARD), method) <= 3


def test_only_fixed_positions_miss_text_that_has_slid():
    trace = trace_plate(np.roll(render_plate("京N3K568"), 11, axis=1), STANDARD)
    assert strays(trace, "fixed", shift=11) > 4
    assert max(strays(trace, method, shift=11) for method in FOLLOWERS) <= 2.5

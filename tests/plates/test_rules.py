import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui.plates import rules
from lprgui.plates.kinds import KINDS
from lprgui.plates.numbers import random_number
from lprgui.plates.plate import Candidate, Plate

FORMS = [form for kind in KINDS.values() for form in kind.forms]


@pytest.mark.parametrize(
    ("text", "colour", "layout", "kind"),
    [
        ("京N3K579", "blue", "standard", "small"),
        ("京O12345", "blue", "standard", "small"),
        ("京N3K579", "yellow", "two-row", "large"),
        ("京N3K579", "yellow", "motorcycle", "motorcycle"),
        ("京N3K579", "black", "standard", "foreign"),
        ("鲁B2468学", "yellow", "standard", "learner"),
        ("鲁B2468挂", "yellow", "two-row", "trailer"),
        ("粤AD24681", "green", "new-energy", "new-energy"),
        ("沪A13579F", "green", "new-energy", "new-energy-large"),
        ("京A1234警", "white", "police", "police"),
        ("粤Z2468港", "black", "standard", "hong-kong"),
        ("粤Z2468澳", "black", "standard", "macau"),
        ("224578使", "black", "embassy", "embassy"),
        ("使224578", None, None, "embassy"),
        ("沪22478领", "black", "consulate", "consulate"),
        ("沪A1707领", "black", "standard", "consulate"),
        ("WJ京12345", "white", "armed-police", "armed-police"),
        ("KA12345", "white", "standard", "military"),
    ],
)
def test_number_colour_and_layout_give_the_kind(text, colour, layout, kind):
    assert rules.identify(text, colour, layout)[0].name == kind
    assert rules.objection(text, colour) is None


@pytest.mark.parametrize(
    ("text", "colour", "cause"),
    [
        ("京N3K57", None, "has 6"),
        ("京N3I579", None, "“I”"),
        ("京N3O579", None, "never the letter O"),
        ("粤AD2468", "green", "8 characters"),
        ("京京12345", None, "No known kind"),
    ],
)
def test_unusual_number_gets_its_reason(text, colour, cause):
    assert cause in rules.objection(text, colour)


@pytest.mark.parametrize("typed", ["京n·3k579", " 京N 3K579\n", "京Ｎ－３Ｋ５７９", "京N•3K579"])
def test_typed_number_becomes_plain(typed):
    assert rules.normalise(typed) == "京N3K579"


@pytest.mark.parametrize("spaced", ["京N·3K579", "京·A1234警", "224·578使", "沪224·78领", "odd"])
def test_dot_goes_where_the_plate_has_its_gap(spaced):
    assert rules.spaced(spaced.replace("·", "")) == spaced


@given(st.sampled_from(FORMS), st.integers(0, 2**32))
def test_invented_numbers_obey_their_rule(form, seed):
    text = random_number(form, np.random.default_rng(seed))
    assert form.fits(text)
    assert len(text) == len(form.layout.boxes)
    assert rules.objection(text) is None


def test_plate_survives_json_and_knows_its_doubtful_characters():
    corners = ((1, 2), (30, 2), (30, 12), (1, 12))
    confidences = (0.6, 1, 1, 1, 0.95, 1, 1)
    plate = Plate(
        "京N3K579", 0.57, True, corners, "blue", "small", "standard", confidences, (Candidate("津N3K579", 0.3),)
    )
    assert Plate.from_json(json.loads(json.dumps(plate.to_json()))) == plate
    assert plate.doubtful == (0,)

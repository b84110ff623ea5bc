import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui.plates import damage
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.kinds import KINDS
from lprgui.plates.numbers import random_number
from lprgui.plates.render import GROUNDS, Finish, render_character, render_plate

DESIGNS = [(kind, form) for kind in KINDS.values() for form in kind.forms]


def test_standard_plate_has_white_ink_in_its_boxes_and_blue_between():
    face = render_plate("京N3K579")
    assert face.shape == (140, 440, 3)
    assert (face[25:115, 72:118] > 230).all(2).mean() > 0.25
    assert (face[25:115, 199:206] == GROUNDS["blue"]).all()


def test_no_bolt_covers_a_motorcycles_lower_row():
    design = (KINDS["motorcycle"], KINDS["motorcycle"].forms[0])
    small, large = (render_plate("京N3K579", design, finish=Finish(bolt_radius=radius)) for radius in (4, 14))
    assert np.array_equal(small[70:], large[70:])
    assert not np.array_equal(small[:70], large[:70])


def test_police_mark_is_red():
    red, green, _ = render_plate("京A1234警")[25:115].astype(int).transpose(2, 0, 1)
    columns = np.flatnonzero((red - green > 100).any(0))
    assert 378 <= columns.min() < columns.max() <= 426


def test_every_character_has_a_shape_of_its_own():
    assert len({render_character(character).tobytes() for character in ALPHABET}) == len(ALPHABET)


@given(st.sampled_from(DESIGNS), st.integers(0, 2**32))
def test_worn_plate_of_any_kind_depends_on_its_seed_alone(design, seed):
    def worn():
        rng = np.random.default_rng(seed)
        return render_plate(random_number(design[1], rng), design, size=(120, 40), finish=Finish.random(rng))

    assert worn().shape == (40, 120, 3)
    assert np.array_equal(worn(), worn())


def test_number_of_no_kind_needs_a_design():
    with pytest.raises(ValueError, match="fits no kind"):
        render_plate("HELLO")


@pytest.mark.parametrize(
    "harm",
    [
        damage.blur,
        damage.slant,
        damage.darken,
        lambda face, amount: damage.add_noise(face, amount, np.random.default_rng(0)),
    ],
)
def test_damage_grows_from_nothing_with_its_amount(harm):
    face = render_plate("京N3K579", size=(110, 35))
    none, some, much = (np.abs(harm(face, amount).astype(int) - face).mean() for amount in (0, 0.2, 1))
    assert 0 == none < some < much

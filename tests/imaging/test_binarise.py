import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.filters import threshold_otsu

from lprgui.imaging import binarise
from lprgui.imaging.chain import ChainSettings, trace_plate
from lprgui.imaging.colour import plate_colour
from lprgui.plates import damage
from lprgui.plates.kinds import KINDS
from lprgui.plates.layouts import STANDARD
from lprgui.plates.numbers import random_number
from lprgui.plates.render import render_plate


@given(st.integers(0, 99))
def test_otsu_agrees_with_scikit_image(seed):
    rng = np.random.default_rng(seed)
    grey = rng.normal(rng.choice([80, 170], (40, 40)), 25).clip(0, 255).astype(np.uint8)
    assert binarise.otsu(grey) == pytest.approx(threshold_otsu(grey), abs=1)


def test_sauvola_stands_off_from_the_mean_by_a_share_of_the_light():
    mean, spread = np.float32([100]), np.float32([64])
    assert binarise.sauvola(mean, spread, 0.2, light_ink=True) == pytest.approx(110)
    # For dark ink this is Sauvola's own m(1 + k(s/128 - 1)), on the picture before it was inverted.
    assert 255 - binarise.sauvola(mean, spread, 0.2, light_ink=False) == pytest.approx(155 * (1 + 0.2 * (0.5 - 1)))


@given(st.integers(0, 255), st.floats(1, 128))
def test_soft_ink_passes_the_middle_just_where_grey_passes_the_threshold(threshold, spread):
    grey = np.arange(256, dtype=np.uint8)
    assert np.array_equal(binarise.soft_binary(grey, threshold, np.float32(spread)) > 127, grey > threshold)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("method", ["otsu", "sauvola"])
def test_characters_come_out_white_on_every_kind_of_plate(kind, method):
    form = kind.forms[0]
    face = render_plate(random_number(form, np.random.default_rng(1)), (kind, form))
    trace = trace_plate(face, form.layout, ChainSettings(binarise=method))
    assert trace.light_ink == (kind.colour in ("blue", "black") or kind.name in ("airport", "tractor"))
    assert 0.1 < trace.cleaned.mean() < 0.4
    assert plate_colour(trace) == kind.colour


@pytest.mark.parametrize(("kind", "light_ink"), [("small", True), ("large", False)])
@pytest.mark.parametrize("text", ["苏E11111", "陕A77777", "浙B88888", "藏WMWMWM"])
def test_polarity_holds_for_very_little_ink_and_very_much(kind, light_ink, text):
    assert trace_plate(render_plate(text, (KINDS[kind], KINDS[kind].forms[0])), STANDARD).light_ink == light_ink


def test_sauvola_keeps_the_characters_that_a_shadow_hides_from_otsu():
    face = render_plate("京N3K568")
    clear = trace_plate(face, STANDARD).cleaned[:, 150:]
    found = {
        method: (
            trace_plate(damage.darken(face, 1), STANDARD, ChainSettings(binarise=method)).cleaned[:, 150:] & clear
        ).sum()
        for method in ("otsu", "sauvola")
    }
    assert found["otsu"] < 0.2 * clear.sum()
    assert found["sauvola"] > 0.8 * clear.sum()


def test_a_dragged_threshold_takes_the_methods_place():
    trace = trace_plate(render_plate("京N3K568"), STANDARD, ChainSettings(threshold=200))
    assert trace.threshold == 200
    assert np.array_equal(trace.binary, trace.grey > 200)

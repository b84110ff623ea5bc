import numpy as np
import pytest

from lprgui.imaging import clean
from lprgui.imaging.chain import ChainSettings, trace_plate
from lprgui.plates.layouts import STANDARD, TWO_ROW
from lprgui.plates.render import Finish, render_plate

RIVETED = render_plate("京N3K568", finish=Finish(bolt_radius=9, bolt_shade=255))


def test_changes_are_counted_along_each_row():
    rows = np.array([[0, 0, 0, 0], [1, 1, 1, 1], [0, 1, 1, 0], [1, 0, 1, 0]], bool)
    assert clean.row_changes(rows).tolist() == [0, 0, 2, 3]


def test_the_band_follows_text_that_was_cut_too_low():
    changes = np.zeros(56, int)
    changes[2:5], changes[15:51] = 4, 24
    assert clean.text_bands(changes, STANDARD, 12) == ((15, 51),)


def test_each_row_of_a_two_row_plate_has_a_band():
    trace = trace_plate(render_plate("鲁B2468挂"), TWO_ROW)
    assert np.abs(np.subtract(trace.bands, [(6, 30), (36, 80)])).max() <= 2


@pytest.mark.parametrize("method", ["profile", "fixed"])
def test_the_frame_and_the_rivets_go_and_the_characters_stay(method):
    trace = trace_plate(RIVETED, STANDARD, ChainSettings(clean=method))
    rivets, frame, text = np.s_[3:8, 41:46], np.s_[12:44, :3], np.s_[11:45, 6:170]
    for part in (rivets, frame):
        assert trace.removed[part].any()
        assert not trace.cleaned[part].any()
    assert not trace.removed[text].any()


def test_nothing_goes_when_cleaning_is_off():
    assert not trace_plate(RIVETED, STANDARD, ChainSettings(clean="none")).removed.any()

from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from skimage.measure import label
from skimage.morphology import thin

from lprgui.imaging.skeleton import thinning_steps


def test_a_bar_loses_a_pixel_on_each_side_each_round_until_it_is_a_line():
    bar = np.pad(np.ones((30, 7), bool), 2)
    assert [step[17].sum() for step in thinning_steps(bar, 5)] == [7, 5, 3, 1, 1, 1]


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=20)), st.integers(0, 8))
def test_thinning_only_removes_ink_and_never_breaks_a_stroke(binary, rounds):
    steps = thinning_steps(binary, rounds)
    assert len(steps) == rounds + 1
    assert not any((after & ~before).any() for before, after in pairwise(steps))
    assert label(steps[-1]).max() == label(binary).max()
    assert np.array_equal(steps[-1], thin(binary, max_num_iter=rounds) if rounds else binary)

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lprgui.gui.widgets.log_plot import LogPlot, Series, outline, round_up


@given(st.lists(st.floats(0, 1e6), min_size=1, max_size=200), st.integers(1, 10))
def test_a_thinned_line_keeps_its_ends_and_its_extremes(values, spans):
    places = outline(np.array(values), spans)
    kept = np.array(values)[places]
    assert len(places) <= 2 * spans + 2
    assert (places[0], places[-1]) == (0, len(values) - 1)
    assert (kept.min(), kept.max()) == (min(values), max(values))


@pytest.mark.parametrize(("steps", "most", "end"), [(0, 300, 10), (10, 300, 20), (201, 300, 300), (1, 1, 2), (9, 5, 9)])
def test_the_axis_ends_on_a_round_number_or_with_the_run(steps, most, end):
    assert round_up(steps, most) == end


@pytest.mark.parametrize(
    ("errors", "goal", "labels", "goal_height"),
    [
        ([1, 0.02], 1e-3, ["0.001", "0.01", "0.1", "1"], -3),
        ([1, 0.2], 1e-9, ["1e-9", "0.1", "1"], -2),
        ([1, 0.2, 0], 0, ["0", "0.1", "1"], None),
    ],
)
def test_the_scale_is_logarithmic_with_a_row_for_what_lies_far_below(qtbot, errors, goal, labels, goal_height):
    plot = LogPlot()
    qtbot.addWidget(plot)
    plot.show()
    plot.show_lines([Series("", np.array(errors, float), "red")], 10, goal)
    assert [label for _, label in plot.getAxis("left")._tickLevels[0]] == labels
    assert (plot.goal.value() if plot.goal.isVisible() else None) == goal_height
    assert np.isfinite(plot.curves[0].getData()[1]).all()

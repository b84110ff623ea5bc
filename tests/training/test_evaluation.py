import numpy as np
import pytest

from lprgui.generators import finish
from lprgui.learning.evaluation import Evaluation
from lprgui.learning.methods import make_classifier
from lprgui.training import evaluation
from lprgui.training.sets import reading_set
from lprgui.training.train import train


@pytest.fixture
def result():
    """Four As of which one is read as B, a B, and a 京 that the model does not know."""
    chances = np.array([[0.9, 0.1], [0.8, 0.2], [0.95, 0.05], [0.4, 0.6], [0.3, 0.7], [0.99, 0.01]])
    return Evaluation.of(list("AAAAB京"), np.array(["A", "B"]), chances, seconds=0.012)


def test_accuracy_overall_is_the_mean_weighted_by_frequency(result):
    assert result.accuracy == pytest.approx(4 / 6 * 0.75 + 1 / 6 * 1 + 1 / 6 * 0)
    assert result.mean_accuracy == pytest.approx((0.75 + 1 + 0) / 3)
    assert result.ms_per_character == pytest.approx(2)


def test_cells_and_mistakes_give_their_samples_most_confident_first(result):
    assert result.samples_in(0, 0) == [2, 0, 1]
    assert result.samples_in(1, 0) == []
    assert result.mistakes() == [5, 3]


def test_tables_hold_each_class_and_each_confusion(result):
    assert evaluation.class_table(result)[1:] == [["A", 4, 3, 0.75, "B"], ["B", 1, 1, 1, ""], ["京", 1, 0, 0, "A"]]
    assert evaluation.confusion_table(result)[1:] == [["A", 3, 1, 0], ["B", 0, 1, 0], ["京", 1, 0, 0]]
    assert evaluation.unknown_note(result).endswith("(1): 京")


def test_a_class_that_is_only_an_answer_does_not_lower_the_mean():
    result = Evaluation.of(["A", "A"], np.array(["A", "B"]), np.eye(2))
    assert (result.classes, result.mean_accuracy) == (("A", "B"), 0.5)


def test_each_curve_starts_at_the_plain_accuracy_and_falls_alike_for_equal_models():
    samples = finish(reading_set("rendered-digits"))
    model = finish(train(make_classifier("template", "paper"), samples))
    points = finish(evaluation.robustness([model, model], samples))
    plain = finish(evaluation.evaluating(model, samples)).accuracy
    for name, most in {"noise": 100, "blur": 10, "slant": 30}.items():
        first, *_, last = (point for point in points if point.damage == name)
        assert (first.level, first.accuracies) == (0, (plain, plain))
        assert last.level == most
        assert last.accuracies[0] == last.accuracies[1] < plain
    assert len(evaluation.robustness_table(points, ["one", "other"])) == 1 + 3 * 6

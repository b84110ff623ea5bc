from itertools import islice

import numpy as np
import pytest
from sklearn.svm import SVC

from benchmarks.papers.pixel_counts import fit_pixel_counts
from lprgui.generators import finish
from lprgui.learning.bp import BackPropagation
from lprgui.learning.breeding import CROSSOVERS, breed, choose_parents, cross, mutate
from lprgui.learning.descent import gradient_descent, scaled_conjugate_gradient
from lprgui.learning.machines import fit_kernel, fit_pairs, gaussian, narrowest_margins
from lprgui.learning.network import FeedForward
from lprgui.learning.numerics import best_sharpness, log_softmax, one_hot, squared_distances
from lprgui.learning.progress import Part
from lprgui.learning.projection import find_projection, projected
from lprgui.learning.rbf import dynamic_k_means
from lprgui.learning.searches import SEARCHES


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("hidden", ["tanh", "sigmoid"])
@pytest.mark.parametrize("output", ["linear", "softmax"])
def test_gradients_match_finite_differences(hidden, output, rng):
    network = FeedForward((4, 5, 3, 3), hidden, output)
    weights, inputs = rng.normal(size=network.weight_count), rng.normal(size=(7, 4))
    wanted = one_hot(rng.integers(3, size=7), 3)

    def error_at(place):
        return network.error(network.sums(place, inputs), wanted)

    slopes = [(error_at(weights + nudge) - error_at(weights - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(len(weights))]
    error, gradient = network.error_and_gradient(weights, inputs, wanted)
    assert error == pytest.approx(error_at(weights))
    assert gradient == pytest.approx(slopes, abs=1e-7)


def test_a_whole_population_answers_as_each_of_its_networks_does(rng):
    network = FeedForward((6, 4, 3), "sigmoid")
    population, inputs = rng.normal(size=(5, network.weight_count)), rng.normal(size=(8, 6))
    assert np.allclose(network.sums(population, inputs), [network.sums(each, inputs) for each in population])


def test_scaled_conjugate_gradient_finds_the_end_of_a_shifted_rosenbrock_valley():
    def valley(place):
        x, y = place - (3, -7)
        gradient = [-2 * (1 - x) - 400 * x * (y - x**2), 200 * (y - x**2)]
        return (1 - x) ** 2 + 100 * (y - x**2) ** 2, np.array(gradient)

    epochs = list(islice(scaled_conjugate_gradient(valley, np.zeros(2)), 1000))
    assert epochs[-1][0] == pytest.approx([4, -6], abs=1e-5)
    assert (np.diff([error for _, error in epochs]) <= 0).all()


def test_momentum_carries_half_of_the_last_step_and_reaches_a_shifted_bowl():
    def bowl(place):
        return float((place - 5) @ (place - 5)) / 2, place - 5

    places = [place[0] for place, _ in islice(gradient_descent(bowl, np.zeros(1), 0.3, 0.5), 100)]
    assert places[:2] == pytest.approx([0.75, 0.75 + 0.375 + 0.15 * 4.25])
    assert places[-1] == pytest.approx(5)


def test_the_bp_papers_ten_pixel_counts_are_fitted_exactly():
    outputs, error, epochs = fit_pixel_counts(seed=0)
    assert outputs == pytest.approx(range(10), abs=1e-3)
    assert error <= 1e-9
    assert epochs <= 10_000


def test_the_single_output_uses_the_papers_class_numbers():
    network = BackPropagation(outputs="rounded")
    network.classes_ = np.array(list("09AHJOZ"))
    assert network._class_numbers().tolist() == [0, 9, 10, 17, 18, 23, 34]


@pytest.mark.parametrize("name", SEARCHES)
def test_each_search_finds_an_optimum_away_from_the_origin_within_its_box(name, rng):
    low, high, optimum = np.full(2, 0.01), np.full(2, 20.0), np.array([15.5, 6.25])
    search = SEARCHES[name](low, high, 30, 40, rng)
    rounds = [next(search)]
    for _ in range(39):
        rounds.append(search.send(np.square(rounds[-1] - optimum).sum(axis=1)))
    misses = np.linalg.norm(np.array(rounds) - optimum, axis=2)
    assert misses.min() < 0.1
    assert np.median(misses[-1]) < np.median(misses[0]) / 3
    assert ((low <= np.array(rounds)) & (np.array(rounds) <= high)).all()


def test_improved_wolves_range_wider_in_mid_search():
    def spread_at_half_time(name):
        search = SEARCHES[name](np.zeros(2), np.full(2, 20.0), 200, 20, np.random.default_rng(0))
        wolves = next(search)
        for _ in range(10):
            wolves = search.send(np.square(wolves - 10).sum(axis=1))
        return wolves.std()

    assert spread_at_half_time("igwo") > 1.2 * spread_at_half_time("gwo")


def test_seven_eighths_of_the_parents_are_fit(rng):
    errors = rng.permutation(400)
    assert np.sum(errors[choose_parents(errors, rng)] < 50) == 350


@pytest.mark.parametrize("kind", CROSSOVERS)
def test_each_crossover_mixes_genes_in_its_own_way(kind, rng):
    network = FeedForward((9, 30, 10))
    first, second = np.zeros(network.weight_count, np.float32), np.ones(network.weight_count, np.float32)
    cross(first, second, kind, network, rng)
    assert np.allclose(first + second, 1)
    assert -0.25 <= first.min() <= first.max() <= 1.25
    assert len(set(first)) == {"intermediate": len(first), "line": 1}.get(kind, 2)
    whole_neurons = all((layer == layer[:, :1]).all() for layer in network.layers(first))
    assert whole_neurons == (kind in ("line", "daisy-chain"))


def test_mutation_moves_its_share_of_the_genes(rng):
    population = np.zeros((100, 1000), np.float32)
    mutate(population, 0.01, 0.5, rng)
    assert np.mean(population != 0) == pytest.approx(0.01, rel=0.1)
    assert np.abs(population).max() <= 0.5


def test_the_best_individual_survives_unchanged(rng):
    network = FeedForward((3, 2, 2))
    population, errors = rng.random((16, network.weight_count), np.float32), rng.random(16)
    assert (breed(population, errors, network, (1, 1), 1, rng)[0] == population[errors.argmin()]).all()


def test_a_sample_founds_a_centre_or_draws_the_winner_and_repels_its_rival():
    samples = np.array([[0], [10], [1]], np.float32)
    centres = finish(dynamic_k_means(samples, radius=4, rates=(0.05, 0.002), most=9))
    assert centres.ravel() == pytest.approx([0.05, 10.018])


@pytest.mark.parametrize("classes", [2, 5])
def test_stored_machines_decide_as_scikit_learns_svc_does(classes, rng):
    targets = np.arange(100) % classes
    points = (rng.normal(size=(100, 3)) + targets[:, None]).astype(np.float32)
    new = 2 * rng.normal(1, size=(40, 3))
    contests = SVC(C=3, gamma=0.4, decision_function_shape="ovo").fit(points, targets).decision_function(new)
    margins = np.zeros((len(new), classes, classes))
    margins[:, *np.triu_indices(classes, 1)] = contests if classes > 2 else -contests[:, None]
    expected = (margins - margins.swapaxes(1, 2) + np.diag([np.inf] * classes)).min(axis=2)

    support, at_once = fit_kernel(gaussian(squared_distances(points, points), 0.4), targets, 3)
    for arrays in (at_once | {"support": points[support]}, finish(fit_pairs(points, targets, 3, 0.4))):
        kernel = gaussian(squared_distances(new, arrays["support"]), 0.4)
        assert narrowest_margins(kernel, arrays) == pytest.approx(expected, abs=0.01)


def test_the_share_misread_on_the_svms_curve_is_a_count_of_mistakes(quick, taught):
    model = quick("svm", "paper", validation=0.25)
    for progress in model.learn(*taught):
        if progress.errors:
            assert progress.errors[1] == pytest.approx(1 - progress.model.record_["validation_accuracy"], abs=1e-12)
            assert (24 * progress.errors[0]).is_integer()


def test_the_projection_prefers_what_parts_the_classes_to_what_varies_most(rng):
    targets = np.arange(400) % 2
    inputs = np.column_stack([rng.normal(0, 3, 400), rng.normal(2 * targets, 0.1)]).astype(np.float32)
    points = projected(inputs, finish(find_projection(Part(inputs, targets, np.empty(0)), components=1)))
    assert abs(np.corrcoef(points[:, 0], targets)[0, 1]) > 0.98
    assert points.var() == pytest.approx(1, abs=0.01)


def test_calibration_recovers_the_factor_that_made_the_labels(rng):
    scores = rng.normal(size=(4000, 5))
    targets = (log_softmax(3 * scores) + rng.gumbel(size=scores.shape)).argmax(axis=1)
    assert best_sharpness(scores, targets) == pytest.approx(3, rel=0.1)

"""The checks that every classifier passes."""

import cv2
import numpy as np
import pytest
from sklearn.base import clone, is_classifier
from sklearn.model_selection import cross_val_score

from lprgui.errors import InputError
from lprgui.learning.inputs import FEATURES
from lprgui.learning.methods import METHODS, make_classifier, presets_of
from lprgui.learning.preparation import hold_out
from lprgui.learning.progress import Generation, Pack, Prototypes, Weights
from lprgui.learning.searches import SEARCHES
from lprgui.learning.settings import check_settings, parse_settings, settings_of

every_method = pytest.mark.parametrize("method", METHODS)
every_preset = pytest.mark.parametrize(("method", "preset"), [(m, p) for m in METHODS for p in presets_of(m)])


@every_method
def test_the_tuned_preset_reads_unseen_characters_of_any_size_and_polarity(method, fitted, unseen):
    pictures, labels = unseen
    changed = [255 - cv2.resize(picture[..., 0], None, fx=5, fy=5) for picture in pictures]
    assert fitted(method).score(pictures, labels) >= 0.95
    assert fitted(method).score(changed, labels) >= 0.95


@every_preset
def test_answers_are_the_likeliest_of_the_labels(method, preset, fitted, unseen):
    model = fitted(method, preset)
    pictures = [*unseen[0], np.zeros((9, 9), np.uint8), np.ones((1, 1), np.uint8), np.eye(2, 300, dtype=bool)]
    chances = model.predict_proba(pictures)
    assert model.classes_.tolist() == list("47K京")
    assert chances.sum(axis=1) == pytest.approx(1)
    assert (model.predict(pictures) == model.classes_[chances.argmax(axis=1)]).all()
    assert model.predict([]).shape == (0,)


@every_preset
def test_the_same_seed_gives_the_same_model_even_after_other_training(method, preset, quick, fitted, taught, unseen):
    again = quick(method, preset).fit(unseen[0][:6], list("ABABAB")).fit(*taught)
    np.testing.assert_equal(again.arrays_, fitted(method, preset).arrays_)
    assert again.sharpness_ == fitted(method, preset).sharpness_


@every_method
def test_another_seed_gives_another_model(method, quick, fitted, taught):
    other = quick(method, seed=1).fit(*taught)
    assert not np.array_equal(other.predict_proba(taught[0]), fitted(method).predict_proba(taught[0]))


@every_method
def test_scikit_learn_can_clone_and_cross_validate_it(method, quick, taught):
    classifier = quick(method)
    assert is_classifier(classifier)
    assert clone(classifier).set_params(seed=5).get_params() == classifier.get_params() | {"seed": 5}
    assert not [name for name in vars(classifier) if name.endswith("_")]
    assert cross_val_score(classifier, *taught, cv=2).min() > 0.8


@every_method
def test_each_step_gives_a_model_that_later_steps_leave_alone(method, quick, taught):
    classifier, before = quick(method), [picture.copy() for picture in taught[0]]
    seen = [(step, step.model.predict_proba(before[:4])) for step in classifier.learn(*taught) if step.errors]
    assert [step.step for step, _ in seen] == list(range(1, len(seen) + 1))
    assert len(seen) <= classifier.most_steps
    lowered = 1 if method == "svm" else 0  # the wolves go by the validation error
    assert seen[-1][0].errors[lowered] <= seen[0][0].errors[lowered]
    assert all(np.array_equal(step.model.predict_proba(before[:4]), chances) for step, chances in seen)
    np.testing.assert_equal(taught[0], before)


@pytest.mark.parametrize(
    ("method", "idea"),
    [("bp", Weights), ("rbf", Prototypes), ("genetic", Generation), ("svm", Pack), ("template", Prototypes)],
)
def test_each_method_shows_its_own_idea(method, idea, quick, taught):
    assert isinstance(next(step for step in quick(method).learn(*taught) if step.errors).insight, idea)


def test_stopping_keeps_the_step_with_the_lowest_validation_error(quick, taught):
    classifier = quick("bp", optimiser="momentum", rate=10.0, momentum=0.95, decay=0.05)
    steps = [step for step in classifier.learn(*taught) if step.errors]
    best = min(steps, key=lambda step: step.errors[1])
    assert best is not steps[-1]
    np.testing.assert_equal(classifier.arrays_, best.model.arrays_)


@every_method
@pytest.mark.parametrize("blank", [False, True])
def test_one_sample_of_each_of_two_classes_is_enough_even_if_they_are_blank(method, blank, quick, taught):
    pictures = [np.zeros((8, 8))] * 2 if blank else taught[0][:2]
    model = quick(method).fit(pictures, ["4", "7"])
    assert np.isfinite(model.predict_proba(taught[0])).all()
    assert blank or model.predict(pictures).tolist() == ["4", "7"]


@every_method
def test_misuse_is_named(method, quick, taught):
    with pytest.raises(ValueError, match="not been fitted"):
        quick(method).predict(taught[0])
    with pytest.raises(InputError, match="different labels"):
        quick(method).fit(taught[0][:2], ["4", "4"])
    with pytest.raises(ValueError, match="32 pictures came with 2 labels"):
        quick(method).fit(taught[0], ["4", "7"])
    with pytest.raises(InputError, match="validation: must be from 0 to"):
        quick(method, validation=float("nan")).fit(*taught)


@pytest.mark.parametrize(
    ("method", "settings"),
    [
        *(("bp", {"optimiser": name}) for name in ("momentum", "mini-batch")),
        ("rbf", {"solver": "delta"}),
        *(("svm", {"search": name, "components": 0}) for name in [*SEARCHES, "none"]),
        *(("rbf", {"features": name}) for name in FEATURES if name != "skeleton-count"),
    ],
)
def test_every_choice_of_optimiser_search_and_features_learns(method, settings, quick, taught, unseen):
    least = 0.6 if settings.get("features") == "thirteen" else 0.8  # plain counts change with the strokes' weight
    assert quick(method, **settings).fit(*taught).score(*unseen) > least


def test_evolution_alone_lowers_the_error_while_mutation_falls(quick, taught):
    generations = [step.insight for step in quick("genetic", "paper").learn(*taught) if step.errors]
    errors = [each.best_error for each in generations]
    assert (np.diff(errors) <= 1e-6).all()
    assert errors[-1] < 0.7 * errors[0]
    assert [generations[0].mutation_rate, generations[-1].mutation_rate] == pytest.approx([0.1, 0.0001])


def test_training_ends_at_the_goal(quick, taught):
    errors = [step.errors[0] for step in quick("rbf", "paper", epochs=2000).learn(*taught) if step.errors]
    assert errors[-1] <= 0.05 < min(errors[:-1])


def test_a_rate_that_diverges_is_reported(quick, taught):
    with pytest.raises(InputError, match="lower learning rate"):
        quick("bp", "paper", optimiser="momentum", rate=10.0, epochs=2000).fit(*taught)


@pytest.mark.parametrize(
    ("classes", "network"),
    [("京沪", (50, 1e-4, 1000)), ("AB", (40, 1e-5, 1200)), ("01", (50, 1e-5, 800)), ("0A", (60, 5e-5, 1200))],
)
def test_the_labels_pick_among_the_genetic_papers_four_networks(classes, network):
    paper = make_classifier("genetic", "paper", classes)
    assert (paper.hidden, paper.goal, paper.generations) == network


@every_preset
def test_presets_keep_within_their_limits_and_any_setting_can_be_typed(method, preset):
    classifier = make_classifier(method, preset)
    check_settings(classifier)
    values = classifier.get_params()
    assert parse_settings(classifier, [f"{name} = {value}" for name, value in values.items()]) == values
    assert settings_of(classifier)["seed"].applies(values)


def test_the_wolves_settings_apply_only_to_a_search():
    settings = settings_of(make_classifier("svm"))
    assert [settings[name].applies({"search": "none"}) for name in ("pack", "c")] == [False, True]


def test_one_plates_characters_stay_on_one_side_of_the_validation_split():
    rng = np.random.default_rng(0)
    held = hold_out(rng.integers(10, size=700), np.arange(700) // 7, 0.2, rng).reshape(100, 7)
    assert (held == held[:, :1]).all()
    assert held.mean() == pytest.approx(0.2, abs=0.05)

import numpy as np
import pytest

from lprgui.generators import finish
from lprgui.learning.methods import make_classifier, model_name
from lprgui.training.colours import model_colour, nth_colour, rgb
from lprgui.training.sample_map import SampleMap
from lprgui.training.sets import reading_set, with_labels


@pytest.fixture(scope="module")
def digits():
    return finish(reading_set("rendered-digits"))


def test_the_colour_at_a_point_is_the_models_answer_to_what_a_click_there_shows(digits):
    model = make_classifier("template", "paper").fit(digits.pictures, digits.labels)
    mapped = SampleMap(digits, model)
    regions = mapped.inspect(model, 0, with_regions=True).regions
    assert regions.misread.tolist() == (model.predict(digits.pictures) != digits.labels).tolist()
    agreed = []
    for x, y in [*regions.places.tolist(), *np.random.default_rng(0).random((100, 2)).tolist()]:
        seen = mapped.inspect(model, (x, y), with_regions=False)
        assert model.classes_[model.predict_standard(seen.picture[None] / np.float32(255)).argmax()] == seen.answer
        colour = regions.pixels[int(y * len(regions.pixels)), int(x * len(regions.pixels)), :3]
        agreed.append(tuple(colour) == rgb(nth_colour(int(seen.answer))))
    assert np.mean(agreed) > 0.97  # the rest lie on a border


@pytest.mark.parametrize("features", ["skeleton-count", "grid7"])
def test_two_samples_that_may_be_equal_still_make_a_map(digits, features):
    two = with_labels(digits, "01".__contains__)
    two.pictures[:], two.labels[:] = [two.pictures[0]] * 2, ["0", "1"]
    model = make_classifier("bp", features=features, epochs=2, augment_to=0).fit(two.pictures, two.labels)
    seen = SampleMap(two, model).inspect(model, 1, with_regions=True)
    assert np.isfinite(seen.regions.places).all()
    assert seen.regions.misread.sum() == 1


def test_every_model_has_its_own_name_and_colour():
    changes = [{}, {"seed": 2}, {"first_layer": 9}, {"preset": "paper"}, {"preset": "paper", "epochs": 5}]
    names = [model_name(make_classifier("bp", classes="AB", **each), "AB") for each in changes]
    endings = ["Tuned", "Tuned · seed 2", "Tuned · first_layer=9", "Paper", "Paper · epochs=5"]
    assert names == [f"BP network · {ending}" for ending in endings]
    colours = [model_colour(f"model {number}") for number in range(40)]
    assert len(set(colours)) == 40
    assert model_colour("model 3") == colours[3]

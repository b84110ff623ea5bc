import copy
from functools import cache

import numpy as np
import pytest

from lprgui.learning.methods import make_classifier
from lprgui.training.rendering import photographed

QUICK = {
    "bp": {"epochs": 40},
    "rbf": {"epochs": 40},
    "genetic": {"population": 24, "generations": 30, "hidden": 12},
    "svm": {"pack": 4, "rounds": 2},
}


def characters(each, seed):
    rng, labels = np.random.default_rng(seed), list("47K京" * each)
    return [photographed(label, rng) for label in labels], labels


@pytest.fixture(scope="session")
def taught():
    return characters(8, seed=1)


@pytest.fixture(scope="session")
def unseen():
    return characters(10, seed=2)


@pytest.fixture(scope="session")
def quick():
    """Makes a classifier that trains in a moment."""

    def make(method, preset="tuned", **settings):
        copies = {"augment_to": 20} if preset == "tuned" else {}
        return make_classifier(method, preset, "47K京", **QUICK.get(method, {}) | copies | settings)

    return make


@pytest.fixture(scope="session")
def fitted(quick, taught):
    once = cache(lambda method, preset: quick(method, preset).fit(*taught))
    return lambda method, preset="tuned": copy.deepcopy(once(method, preset))

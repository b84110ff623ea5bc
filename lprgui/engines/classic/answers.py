"""Asks classifiers what each character is, and weighs their answers by what its position may hold."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from lprgui.errors import InputError
from lprgui.files import MODELS
from lprgui.imaging.chain import Trace
from lprgui.language import phrase
from lprgui.learning.classifier import Classifier
from lprgui.learning.methods import METHODS
from lprgui.learning.model_file import MODEL_SUFFIX, load_model
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.kinds import KINDS
from lprgui.plates.layouts import Layout
from lprgui.plates.plate import Candidate
from lprgui.plates.rules import normalise

DEFAULT_METHOD = "bp"
PROVINCE_MODEL = "provinces"
NO_CHARACTER = "?"

# How often each kind is met, beside a small vehicle. Any other is rare.
_KIND_ODDS = {"small": 1, "large": 1, "consulate": 0.03}
_KIND_ODDS |= dict.fromkeys(["motorcycle", "learner", "trailer", "new-energy", "new-energy-large"], 0.3)
_KIND_ODDS |= dict.fromkeys(["police", "armed-police", "hong-kong", "macau", "foreign"], 0.3)
_RARE = 0.01
_BAD_CUT = 0.3  # cells with no character are rarer on a plate than among the training samples
_AGAINST_THE_RULES = np.float32(0.002)


@cache
def shipped_model(method: str) -> Classifier:
    return load_model(MODELS / "classic" / f"{method}{MODEL_SUFFIX}")


def shipped_models() -> list[Classifier]:
    """For each method that has one."""
    return [shipped_model(name) for name in METHODS if (MODELS / "classic" / f"{name}{MODEL_SUFFIX}").exists()]


def load_own_model(path: Path) -> Classifier:
    model = load_model(path)
    if not _to_shapes(model)[:, :-1].any():
        raise InputError(path, phrase("this model knows none of the characters that plates carry"))
    return model


@cache
def shapes() -> str:
    """What the engine can name: the default model's classes. Plates draw O as 0, so only the position tells which."""
    return "".join(each for each in ALPHABET if each in shipped_model(DEFAULT_METHOD).classes_) + NO_CHARACTER


class Ensemble:
    """Classifiers that read together. Each decides among the characters that it knows, and an earlier one comes first.

    The default shipped model reads what none of them knows. It also says whether a cell is one of a model's characters
    at all, so that a model of digits is never made to name a letter.
    """

    def __init__(self, *models: Classifier) -> None:
        self._default, self._models = shipped_model(DEFAULT_METHOD), models

    def chances(self, trace: Trace) -> np.ndarray:
        """(characters, shapes): each row adds up to 1."""
        chances = _answers(self._default, trace).copy()
        for model in reversed(self._models):
            known = _to_shapes(model).any(axis=0)
            chances[:, known] = chances[:, known].sum(axis=1, keepdims=True) * _answers(model, trace)[:, known]
        return chances


def ranked_answers(trace: Trace, ensemble: Ensemble, count: int = 3) -> tuple[tuple[Candidate, ...], ...]:
    """For each character, the best `count` of those that its position may hold, or `?` if it knows none."""
    layout, chances = trace.layout, weighed(ensemble.chances(trace), trace.layout)[:, :-1]
    lawful = position_weights(layout)[: len(chances), :-1] > _AGAINST_THE_RULES
    ranks = np.argsort(np.where(lawful, -chances, 1), axis=1)[:, :count].tolist()
    return tuple(
        tuple(Candidate(character_at(each, i, layout), float(chances[i, each])) for each in best if lawful[i, each])
        or (Candidate(NO_CHARACTER, 0),)
        for i, best in enumerate(ranks)
    )


def weighed(chances: np.ndarray, layout: Layout) -> np.ndarray:
    """`Ensemble.chances`, given the positions. A character that is clear enough outweighs the rules."""
    chances = chances * position_weights(layout)[: len(chances)]
    return chances / chances.sum(axis=1, keepdims=True)


def character_at(shape: int, position: int, layout: Layout) -> str:
    weights = position_weights(layout)[position]
    return "O" if shapes()[shape] == "0" and weights[shapes().index("1")] < weights[shape] else shapes()[shape]


@cache
def position_weights(layout: Layout) -> np.ndarray:
    """(positions, shapes): 1 for what is usual there, and less for what only rare kinds of plate or none have."""
    weights = np.zeros((len(layout.boxes), len(shapes())), np.float32)
    forms = [
        (kind, np.array([[shape in choices.replace("O", "0") for shape in shapes()] for choices in form.choices]))
        for kind in KINDS.values()
        for form in kind.forms
        if form.layout == layout
    ]
    readable = [(kind, allowed) for kind, allowed in forms if allowed.any(axis=1).all()]
    for kind, allowed in readable or forms:  # the stages also show plates that only the deep engine reads
        weights = np.maximum(weights, np.float32(_KIND_ODDS.get(kind.name, _RARE)) * allowed)
    weights = np.maximum(weights / (weights.max() or 1), _AGAINST_THE_RULES)
    weights[:, -1] = _BAD_CUT
    return weights


@lru_cache(32)
def _answers(model: Classifier, trace: Trace) -> np.ndarray:
    """(characters, shapes): one model's probabilities. Kept, since several ensembles ask about the same plate."""
    to_shapes = _to_shapes(model)
    answers = (model.predict_standard(trace.standard) + 1e-9) @ to_shapes
    return answers / answers.sum(axis=1, keepdims=True)


@lru_cache(32)
def _to_shapes(model: Classifier) -> np.ndarray:
    """The (model's classes, shapes) matrix that renames its answers."""
    names = [normalise(label).replace("O", "0").replace("I", "1") or label for label in model.classes_]
    return np.array([[name == shape for shape in shapes()] for name in names], np.float32)

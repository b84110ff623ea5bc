"""Asks classifiers what each character is, and weighs their answers by what its position may hold."""

from functools import cache, lru_cache

import numpy as np

from lprgui.errors import InputError
from lprgui.files import MODELS
from lprgui.imaging.chain import Trace
from lprgui.language import phrase
from lprgui.learning.classifier import Classifier
from lprgui.learning.model_file import MODEL_SUFFIX, load_model
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.kinds import KINDS
from lprgui.plates.layouts import Layout
from lprgui.plates.plate import Candidate
from lprgui.plates.rules import normalise

DEFAULT_METHOD = "bp"
PROVINCE_MODEL = "provinces"
NO_CHARACTER = "?"
# Plates draw O and 0 alike, so only the position tells them apart.
SHAPES = ALPHABET.replace("O", "") + NO_CHARACTER

_RARE_KINDS = {"military": 0.01, "embassy": 0.01, "consulate": 0.03}  # how often, beside a small vehicle
_OTHER_KINDS = 0.3
_BAD_CUT = 0.3  # cells with no character are rarer on a plate than among the training samples
_AGAINST_THE_RULES = np.float32(0.002)


@cache
def shipped_model(method: str) -> Classifier:
    return load_model(MODELS / "classic" / f"{method}{MODEL_SUFFIX}")


class Reader:
    """Classifiers that read together. Each decides among the characters that it knows, and an earlier one comes first.

    The default shipped model reads what none of them knows. It also says whether a cell is one of a model's characters
    at all, so that a model of digits is never made to name a letter.
    """

    def __init__(self, *models: Classifier) -> None:
        self._default, self._models = shipped_model(DEFAULT_METHOD), models

    def chances(self, trace: Trace) -> np.ndarray:
        """(characters, `SHAPES`): each row adds up to 1."""
        chances = _answers(self._default, trace).copy()
        for model in reversed(self._models):
            known = _to_shapes(model).any(axis=0)
            chances[:, known] = chances[:, known].sum(axis=1, keepdims=True) * _answers(model, trace)[:, known]
        return chances


def ranked_answers(trace: Trace, reader: Reader, count: int = 3) -> tuple[tuple[Candidate, ...], ...]:
    """For each character, the best `count` of those that its position may hold."""
    layout, chances = trace.layout, weighed(reader.chances(trace), trace.layout)[:, :-1]
    lawful = position_weights(layout)[: len(chances), :-1] > _AGAINST_THE_RULES
    ranks = np.argsort(np.where(lawful, -chances, 1), axis=1)[:, :count].tolist()
    return tuple(
        tuple(Candidate(character_at(each, i, layout), float(chances[i, each])) for each in shapes if lawful[i, each])
        for i, shapes in enumerate(ranks)
    )


def weighed(chances: np.ndarray, layout: Layout) -> np.ndarray:
    """`Reader.chances`, given the positions. A character that is clear enough outweighs the rules."""
    chances = chances * position_weights(layout)[: len(chances)]
    return chances / chances.sum(axis=1, keepdims=True)


def character_at(shape: int, position: int, layout: Layout) -> str:
    weights = position_weights(layout)[position]
    return "O" if SHAPES[shape] == "0" and weights[SHAPES.index("1")] < weights[shape] else SHAPES[shape]


@cache
def position_weights(layout: Layout) -> np.ndarray:
    """(positions, `SHAPES`): 1 for what is usual there, and less for what only rare kinds of plate or none have."""
    weights = np.zeros((len(layout.boxes), len(SHAPES)), np.float32)
    for kind in KINDS.values():
        usual = 1 if kind.name in ("small", "large") else _RARE_KINDS.get(kind.name, _OTHER_KINDS)
        for form in (form for form in kind.forms if form.layout == layout):
            allowed = [[shape in choices.replace("O", "0") for shape in SHAPES] for choices in form.choices]
            weights = np.maximum(weights, usual * np.array(allowed, np.float32))
    weights = np.maximum(weights / weights.max(), _AGAINST_THE_RULES)
    weights[:, -1] = _BAD_CUT
    return weights


def check_alphabet(model: Classifier, source: str) -> Classifier:
    if not _to_shapes(model)[:, :-1].any():
        raise InputError(source, phrase("this model knows none of the characters that plates carry"))
    return model


@lru_cache(32)
def _answers(model: Classifier, trace: Trace) -> np.ndarray:
    """(characters, `SHAPES`): one model's probabilities. Kept, since several readers ask about the same plate."""
    to_shapes = _to_shapes(model)
    answers = (model.predict_standard(trace.standard) + 1e-9) @ to_shapes
    return answers / answers.sum(axis=1, keepdims=True)


@lru_cache(32)
def _to_shapes(model: Classifier) -> np.ndarray:
    """The (model's classes, `SHAPES`) matrix that renames its answers."""
    names = [normalise(label).replace("O", "0").replace("I", "1") or label for label in model.classes_]
    return np.array([[name == shape for shape in SHAPES] for name in names], np.float32)

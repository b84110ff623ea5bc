"""Asks classifiers what each character is, and weighs their answers by what its position may hold."""

from functools import cache, lru_cache

import numpy as np

from lprgui.errors import InputError
from lprgui.files import MODELS
from lprgui.imaging.chain import Trace
from lprgui.imaging.features import standardise
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.model_file import MODEL_SUFFIX, load_model
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.kinds import KINDS
from lprgui.plates.layouts import Layout
from lprgui.plates.plate import Candidate
from lprgui.plates.rules import normalise

DEFAULT_METHOD = "bp"
NO_CHARACTER = "?"
# Plates draw O and 0 alike, so only the position tells them apart.
SHAPES = ALPHABET.replace("O", "") + NO_CHARACTER

_RARE_KINDS = {"military": 0.01, "embassy": 0.01, "consulate": 0.03}  # how often, beside a small vehicle
_OTHER_KINDS = 0.3
_AGAINST_THE_RULES = 0.002


@cache
def shipped_model(method: str) -> Classifier:
    return load_model(MODELS / "classic" / f"{method}{MODEL_SUFFIX}")


class Reader:
    """Classifiers that read together. Each decides among the characters that it knows, and an earlier one comes first.

    The default shipped model reads what none of them knows. It also says whether a cell is one of a model's characters
    at all, so that a model of digits is never made to name a letter.
    """

    def __init__(self, *models: Classifier) -> None:
        self._default = shipped_model(DEFAULT_METHOD)
        self._models = [(model, _to_shapes(model)) for model in (self._default, *reversed(models))]

    def chances(self, trace: Trace) -> np.ndarray:
        """(characters, `SHAPES`): each row adds up to 1."""
        chances = np.ones((len(trace.characters), len(SHAPES)), np.float32) / len(SHAPES)
        if trace.characters:
            standard = standardise(trace.characters, light_ink=True)
            for model, to_shapes in self._models:
                known = to_shapes.any(axis=0)
                answers = (model.predict_standard(standard) @ to_shapes)[:, known] + 1e-9
                share = chances[:, known].sum(axis=1, keepdims=True)
                chances[:, known] = share * answers / answers.sum(axis=1, keepdims=True)
        return chances


def ranked_answers(trace: Trace, reader: Reader, count: int = 3) -> tuple[tuple[Candidate, ...], ...]:
    """For each character, the best `count` of those that its position may hold."""
    chances = weighed(reader.chances(trace), trace.layout)
    return tuple(
        tuple(
            Candidate(character_at(shape, position, trace.layout), float(row[shape]))
            for shape in [shape for shape in np.argsort(-row) if SHAPES[shape] in alphabet.replace("O", "0")][:count]
        )
        for position, (row, alphabet) in enumerate(zip(chances, alphabets(trace.layout, len(chances)), strict=True))
    )


def alphabets(layout: Layout, count: int) -> tuple[str, ...]:
    """What each of the first `count` positions may hold."""
    forms = [form for kind in KINDS.values() for form in kind.forms if form.layout == layout]
    return tuple("".join(dict.fromkeys("".join(form.choices[i] for form in forms))) for i in range(count))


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
    weights[:, -1] = 1
    return weights


def check_alphabet(model: Classifier, source: str) -> Classifier:
    if not _to_shapes(model)[:, :-1].any():
        raise InputError(source, tr("this model knows none of the characters that plates carry"))
    return model


@lru_cache(32)
def _to_shapes(model: Classifier) -> np.ndarray:
    """The (model's classes, `SHAPES`) matrix that renames its answers."""
    names = [normalise(label).replace("O", "0").replace("I", "1") or label for label in model.classes_]
    return np.array([[name == shape for shape in SHAPES] for name in names], np.float32)

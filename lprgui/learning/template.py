"""Template matching, the baseline that the papers argue against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lprgui.language import phrase
from lprgui.learning.classifier import AUGMENT_TO, Classifier
from lprgui.learning.inputs import FEATURE_CHOICE
from lprgui.learning.numerics import error_rate, half_precision, one_hot
from lprgui.learning.preparation import by_class
from lprgui.learning.progress import Arrays, Part, Prototypes, Step
from lprgui.learning.settings import number

_AVERAGING = phrase("Averaging the templates")


@dataclass(eq=False, kw_only=True)
class TemplateMatching(Classifier):
    """Gives a character the class of the template that it correlates with best.

    Each class's templates are the K-means of its samples, so a single one is their mean. The errors are shares of
    samples misread.
    """

    method = "template"
    title = phrase("Template matching")

    features: str = FEATURE_CHOICE.defaulting_to("grid32")
    augment_to: int = AUGMENT_TO.defaulting_to(150)
    templates: int = number(12, phrase("Templates per class"), 1, 100)
    rounds: int = number(8, phrase("Rounds"), 1, 100)

    @classmethod
    def presets(cls, classes: Sequence[str]) -> dict[str, dict[str, Any]]:
        return {"paper": {"templates": 1, "rounds": 1}}

    @property
    def most_steps(self) -> int:
        return self.rounds

    def _learn(self, fit: Part, check: Part, rng: np.random.Generator) -> Iterator[Step | str]:
        classes = by_class(fit.targets)
        templates = np.stack([fit.inputs[np.resize(rng.permutation(each), self.templates)] for each in classes])
        watched = rng.permutation(len(fit))[:2000]
        for _ in range(self.rounds):
            for own, members in zip(templates, classes, strict=True):
                samples = fit.inputs[members]
                nearest = one_hot((samples @ _shapes(own).T).argmax(axis=1), self.templates)
                counts = nearest.sum(axis=0)[:, None]
                np.divide(nearest.T @ samples, counts, out=own, where=counts > 0)
                yield _AVERAGING
            arrays = {"templates": half_precision(_shapes(templates))}
            fitted, scores = self._scores(arrays, fit.inputs[watched]), self._scores(arrays, check.inputs)
            errors = error_rate(fitted, fit.targets[watched]), error_rate(scores, check.targets)
            grid = self.feature_kind.grid
            shown = (
                Prototypes(phrase("Templates"), templates.swapaxes(0, 1).reshape(-1, *grid).copy()) if grid else None
            )
            yield Step(_AVERAGING, arrays, *errors, scores, shown)

    def _scores(self, arrays: Arrays, inputs: np.ndarray) -> np.ndarray:
        classes, each, features = arrays["templates"].shape
        correlations = _shapes(inputs) @ arrays["templates"].reshape(-1, features).T
        return correlations.reshape(-1, classes, each).max(axis=2)


def _shapes(vectors: np.ndarray) -> np.ndarray:
    """Zero mean and unit length, so that a dot product is a correlation."""
    centred = vectors - vectors.mean(axis=-1, keepdims=True)
    return centred / (np.linalg.norm(centred, axis=-1, keepdims=True) + 1e-6)

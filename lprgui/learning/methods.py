"""The five methods by name, with their presets."""

from collections.abc import Sequence
from typing import Any

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.learning.bp import BackPropagation
from lprgui.learning.classifier import Classifier
from lprgui.learning.genetic import GeneticNetwork
from lprgui.learning.rbf import RadialBasis
from lprgui.learning.svm import SupportVectors
from lprgui.learning.template import TemplateMatching

_KINDS: tuple[type[Classifier], ...] = (BackPropagation, RadialBasis, GeneticNetwork, SupportVectors, TemplateMatching)
METHODS = {kind.method: kind for kind in _KINDS}
PRESET_TITLES = {"tuned": phrase("Tuned"), "paper": phrase("Paper"), "demo": phrase("7 × 5 demo")}

# The papers learn from their samples as they are, and keep what fits them best.
_UNTUNED = {"augment_to": 0, "keep_validated": False}


def presets_of(method: str, classes: Sequence[str] = ()) -> dict[str, dict[str, Any]]:
    """How each of a method's presets departs from its defaults, for a set with these labels."""
    presets: dict[str, dict[str, Any]] = {"tuned": {}} | METHODS[method].presets(classes)
    return {name: changes if name == "tuned" else _UNTUNED | changes for name, changes in presets.items()}


def make_classifier(method: str, preset: str = "tuned", classes: Sequence[str] = (), **settings: Any) -> Classifier:
    """An unfitted classifier. `classes` picks among a paper's networks, and `settings` overrule the preset."""
    presets = presets_of(method, classes)
    if preset not in presets:
        raise InputError(preset, phrase("this method's presets are {names}"), names=", ".join(presets))
    return METHODS[method](**presets[preset] | settings)

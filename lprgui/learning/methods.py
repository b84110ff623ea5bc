"""The one registry of methods, with their presets. Every command, panel and model file takes its methods from here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lprgui.errors import InputError
from lprgui.language import phrase, tr
from lprgui.learning.bp import BackPropagation
from lprgui.learning.classifier import Classifier
from lprgui.learning.genetic import GeneticNetwork
from lprgui.learning.rbf import RadialBasis
from lprgui.learning.svm import SupportVectors
from lprgui.learning.template import TemplateMatching

METHODS: dict[str, type[Classifier]] = {}
_PRESET_TITLES = {"tuned": phrase("Tuned"), "paper": phrase("Paper"), "demo": phrase("7 × 5 demo")}

# The papers learn from their samples as they are, and keep what fits them best.
_UNTUNED = {"augment_to": 0, "keep_validated": False}


def register(kind: type[Classifier]) -> None:
    METHODS[kind.method] = kind


register(BackPropagation)
register(RadialBasis)
register(GeneticNetwork)
register(SupportVectors)
register(TemplateMatching)


def preset_title(preset: str) -> str:
    """A method's own preset goes by its name."""
    return tr(_PRESET_TITLES.get(preset, preset))


def model_name(model: Classifier, classes: Sequence[str] | None = None) -> str:
    """Its method, the nearest preset, and what departs from that: `BP network · Tuned · epochs=9 · seed 2`.

    A classifier that is not fitted yet needs the `classes` that it will learn.
    """
    classes, settings = model.classes_.tolist() if classes is None else classes, model.get_params()
    departures = {}
    for preset, changes in presets_of(model.method, classes).items():
        usual = replace(type(model)(**changes), seed=model.seed).get_params()
        departures[preset] = [f"{name}={value}" for name, value in settings.items() if value != usual[name]]
    nearest = min(departures, key=lambda preset: len(departures[preset]))
    preset = preset_title(nearest) if len(departures) > 1 else ""
    seed = tr("seed {seed}").format(seed=model.seed) if model.seed else ""
    return " · ".join(filter(None, [tr(model.title), preset, ", ".join(departures[nearest]), seed]))


def presets_of(method: str, classes: Sequence[str] = ()) -> dict[str, dict[str, Any]]:
    """How each of a method's presets departs from its defaults, for a set with these labels."""
    if method not in METHODS and method.endswith(".py"):
        raise InputError(method, phrase("a Python file is trained in the window, or by lprgui compare"))
    if method not in METHODS:
        raise InputError(method, phrase("the methods are {names}"), names=", ".join(METHODS))
    presets: dict[str, dict[str, Any]] = {"tuned": {}} | METHODS[method].presets(classes)
    return {name: changes if name == "tuned" else _UNTUNED | changes for name, changes in presets.items()}


def make_classifier(method: str, preset: str = "tuned", classes: Sequence[str] = (), **settings: Any) -> Classifier:
    """An unfitted classifier. `classes` picks among a paper's networks, and `settings` overrule the preset."""
    presets = presets_of(method, classes)
    if preset not in presets:
        raise InputError(preset, phrase("this method's presets are {names}"), names=", ".join(presets))
    return METHODS[method](**presets[preset] | settings)

"""`python -m lprgui.engines.classic DATA --output FOLDER`: train the shipped classifiers."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import typer

from lprgui.engines.classic.answers import PROVINCE_MODEL
from lprgui.language import phrase
from lprgui.learning.classifier import Classifier
from lprgui.learning.methods import make_classifier
from lprgui.learning.model_file import MODEL_SUFFIX, save_model
from lprgui.plates.alphabet import PROVINCES
from lprgui.training import corpus


class ModelRecipe(NamedTuple):
    method: str
    latin: int  # the most samples of each letter and digit
    chinese: int
    settings: dict[str, Any]
    only: str = ""  # the characters to learn, if not all


_DATA = phrase("Rendered and public plates")
_NETWORK = {"features": "signed-hog", "optimiser": "mini-batch", "decay": 3e-5, "validation": 0.05, "goal": 0.0}
RECIPES = {
    "bp": ModelRecipe("bp", 3000, 1800, _NETWORK | {"first_layer": 256, "epochs": 16, "augment_to": 2200}),
    PROVINCE_MODEL: ModelRecipe(
        "bp", 0, 3500, _NETWORK | {"first_layer": 320, "epochs": 16, "augment_to": 4000}, PROVINCES
    ),
    "rbf": ModelRecipe("rbf", 400, 400, {"most_centres": 1000, "augment_to": 0}),
    "genetic": ModelRecipe("genetic", 700, 700, {"finishing_epochs": 20, "augment_to": 0}),
    "svm": ModelRecipe("svm", 110, 110, {"components": 64, "pack": 8, "rounds": 6, "augment_to": 0}),
    "template": ModelRecipe("template", 400, 400, {"features": "signed-hog", "templates": 8, "augment_to": 0}),
}


def train(samples: list[corpus.Sample], recipe: ModelRecipe, seed: int) -> Classifier:
    samples = [sample for sample in samples if not recipe.only or sample.label in recipe.only]
    chosen = corpus.at_most(samples, recipe.latin, recipe.chinese, np.random.default_rng(seed))
    model = make_classifier(recipe.method, seed=seed, **recipe.settings).fit(*zip(*chosen, strict=True))
    model.record_ |= {"data": _DATA}
    return model


def main(
    data: Annotated[Path, typer.Argument(exists=True, help="Holds train/, glyphs/ and chars-binary.zip.")],
    output: Annotated[Path, typer.Option(exists=True, file_okay=False, help="The folder for the model files.")],
    plates: Annotated[int, typer.Option(help="How many plates to render.")] = 20_000,
    seed: int = 0,
) -> None:
    """Train the classic engine's shipped classifiers. Takes about five minutes on one core."""
    samples = list(corpus.gather(data, plates, np.random.default_rng(seed)))
    for name, recipe in RECIPES.items():
        model = train(samples, recipe, seed)
        save_model(model, output / f"{name}{MODEL_SUFFIX}")
        print(name, model.record_, flush=True)


if __name__ == "__main__":
    typer.run(main)

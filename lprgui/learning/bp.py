"""The back-propagation network."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from lprgui.language import phrase
from lprgui.learning.classifier import AUGMENT_TO, Classifier
from lprgui.learning.descent import Epoch, gradient_descent, mini_batch_descent, scaled_conjugate_gradient
from lprgui.learning.inputs import FEATURE_CHOICE
from lprgui.learning.network import FeedForward
from lprgui.learning.numerics import one_hot
from lprgui.learning.progress import Arrays, Part, Step, Weights, Wiring
from lprgui.learning.settings import choice, number
from lprgui.plates.alphabet import DIGITS, OFFICE_LETTERS

_OPTIMISERS = {
    "scg": phrase("Scaled conjugate gradient"),
    "momentum": phrase("Gradient descent with momentum"),
    "mini-batch": phrase("Mini-batch descent"),
}
_OUTPUTS = {"per-class": phrase("One for each class"), "rounded": phrase("One, rounded to a class number")}


@dataclass(eq=False, kw_only=True)
class BackPropagation(Classifier):
    """A tanh network on the thirteen-point features.

    The paper's has one linear output, rounded to a class number, and its error is the mean squared error.
    With one output for each class, the error is the cross-entropy.
    """

    method = "bp"
    title = phrase("BP network")
    step_name = phrase("Epoch")

    features: str = FEATURE_CHOICE.defaulting_to("thirteen-shares")
    augment_to: int = AUGMENT_TO.defaulting_to(400)
    first_layer: int = number(48, phrase("First hidden layer"), 1, 1024)
    second_layer: int = number(0, phrase("Second hidden layer (0 for none)"), 0, 1024)
    outputs: str = choice("per-class", phrase("Outputs"), _OUTPUTS)
    optimiser: str = choice("scg", phrase("Optimiser"), _OPTIMISERS)
    epochs: int = number(200, phrase("Epochs"), 1, 100_000)
    goal: float = number(1e-3, phrase("Error goal"), 0, 100)
    rate: float = number(0.3, phrase("Learning rate of gradient descent"), 0, 10, optimiser=["momentum"])
    momentum: float = number(0.5, phrase("Momentum of gradient descent"), 0, 0.999, optimiser=["momentum"])
    decay: float = number(5e-4, phrase("Weight decay"), 0, 1)

    @classmethod
    def presets(cls, classes: Sequence[str]) -> dict[str, dict[str, Any]]:
        digits = set(classes) <= set(DIGITS)
        paper = {
            "features": "skeleton-count" if digits else "skeleton-thirteen",
            "first_layer": 1 if digits else 13,
            "second_layer": 22,
            "outputs": "rounded",
            "epochs": 10_000,
            "goal": 1e-9,
            "decay": 0.0,
        }
        return {"paper": paper}

    @property
    def most_steps(self) -> int:
        return self.epochs

    @property
    def error_name(self) -> str:
        return phrase("Mean squared error") if self.outputs == "rounded" else phrase("Cross-entropy")

    def wiring(self, inputs: np.ndarray) -> Wiring:
        return self._network(len(inputs)).wiring(self.arrays_["weights"], _scaled(inputs, self.arrays_))

    def _learn(self, fit: Part, check: Part, rng: np.random.Generator) -> Iterator[Step | str]:
        network, stage = self._network(fit.inputs.shape[1]), _OPTIMISERS[self.optimiser]
        if self.outputs == "rounded":  # from -1 to 1, as `newff(minmax(P), ...)` expects
            low, high = fit.inputs.min(axis=0), fit.inputs.max(axis=0)
            offset, spread = (low + high) / 2, (high - low) / 2
        else:
            offset, spread = fit.inputs.mean(axis=0), fit.inputs.std(axis=0)
        scaling = {"offset": offset, "spread": np.maximum(spread, spread.mean() / 2 + 1e-6)}
        inputs, check_inputs = (_scaled(part.inputs, scaling) for part in (fit, check))
        check_wanted = self._wanted(check.targets)
        for epoch in self._descent(network, inputs, self._wanted(fit.targets), rng):
            if epoch is None:
                yield stage
                continue
            with np.errstate(over="ignore", invalid="ignore"):
                weights = epoch[0].astype(np.float32)
                sums = network.sums(weights, check_inputs)
                errors, scores = (epoch[1], network.error(sums, check_wanted)), self._scores_from(sums)
            insight = Weights(network.layers(weights)[0][:, :-1])
            yield Step(stage, scaling | {"weights": weights}, *errors, scores, insight)

    def _descent(
        self, network: FeedForward, inputs: np.ndarray, wanted: np.ndarray, rng: np.random.Generator
    ) -> Iterator[Epoch | None]:
        start = network.random_weights(rng)
        if self.optimiser == "mini-batch":
            return mini_batch_descent(network, start, (inputs, wanted), self.epochs, self.decay, rng)
        precise = inputs.astype(np.float64)  # the conjugate gradient's probe is too short for float32

        def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
            error, gradient = network.error_and_gradient(weights, precise, wanted)
            return error + self.decay * float(weights @ weights) / 2, gradient + self.decay * weights

        if self.optimiser == "scg":
            return islice(scaled_conjugate_gradient(objective, start), self.epochs)
        return islice(gradient_descent(objective, start, self.rate, self.momentum), self.epochs)

    def _scores(self, arrays: Arrays, inputs: np.ndarray) -> np.ndarray:
        return self._scores_from(self._network(inputs.shape[1]).sums(arrays["weights"], _scaled(inputs, arrays)))

    def _network(self, inputs: int) -> FeedForward:
        hidden = [size for size in (self.first_layer, self.second_layer) if size]
        if self.outputs == "rounded":
            return FeedForward((inputs, *hidden, 1), output="linear")
        return FeedForward((inputs, *hidden, len(self.classes_)))

    def _wanted(self, targets: np.ndarray) -> np.ndarray:
        if self.outputs == "rounded":
            return self._class_numbers()[targets, None]
        return one_hot(targets, len(self.classes_))

    def _scores_from(self, sums: np.ndarray) -> np.ndarray:
        return -np.abs(sums - self._class_numbers()) if self.outputs == "rounded" else sums

    def _class_numbers(self) -> np.ndarray:
        """The paper's 0 to 9 and 10 to 34. With any other character among them, the classes count up from 0."""
        numbers = {character: number for number, character in enumerate(DIGITS + OFFICE_LETTERS)}
        labels = self.classes_.tolist()
        return np.array([*map(numbers.get, labels)] if numbers.keys() >= {*labels} else range(len(labels)), np.float32)


def _scaled(inputs: np.ndarray, scaling: Arrays) -> np.ndarray:
    return (inputs - scaling["offset"]) / scaling["spread"]

"""A layered network whose weights are one flat vector, so that any optimiser can work on it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from lprgui.learning.numerics import log_softmax
from lprgui.learning.progress import Wiring


def sigmoid(sums: np.ndarray) -> np.ndarray:
    signals = 0.5 * sums  # and the rest in place, since a whole population's sums are large
    np.tanh(signals, out=signals)
    signals *= 0.5
    signals += 0.5
    return signals


@dataclass(frozen=True)
class FeedForward:
    """`sizes` runs from the inputs to the outputs. Each neuron's weights lie together, followed by its bias.

    Linear outputs are judged by their mean squared error, and softmax outputs by cross-entropy.
    """

    sizes: tuple[int, ...]
    hidden: Literal["tanh", "sigmoid"] = "tanh"
    output: Literal["linear", "softmax"] = "softmax"

    @property
    def shapes(self) -> list[tuple[int, int]]:
        return [(neurons, inputs + 1) for inputs, neurons in pairwise(self.sizes)]

    @property
    def weight_count(self) -> int:
        return sum(rows * columns for rows, columns in self.shapes)

    def layers(self, weights: np.ndarray) -> list[np.ndarray]:
        """Views of shape (..., neurons, inputs + 1). Leading axes hold whole populations of networks."""
        layers, start = [], 0
        for rows, columns in self.shapes:
            layers.append(weights[..., start : start + rows * columns].reshape(*weights.shape[:-1], rows, columns))
            start += rows * columns
        return layers

    def random_weights(self, rng: np.random.Generator) -> np.ndarray:
        """Nguyen and Widrow's start for layers with few inputs, which spreads the neurons over the input's range."""
        weights = np.zeros(self.weight_count)
        layers = self.layers(weights)
        for layer in layers:
            neurons, inputs = len(layer), layer.shape[1] - 1
            reach = 0.3 if layer is layers[-1] else 0.7 * neurons ** (1 / inputs)
            directions = rng.standard_normal((neurons, inputs))
            layer[:, :-1] = reach * directions / np.linalg.norm(directions, axis=1, keepdims=True)
            layer[:, -1] = reach * np.linspace(-1, 1, neurons + 2)[1:-1] * np.sign(directions[:, 0])
        return weights

    def sums(self, weights: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        """What reaches the output neurons: (..., N, outputs)."""
        return self._signals(self.layers(weights), inputs)[-1]

    def wiring(self, weights: np.ndarray, inputs: np.ndarray) -> Wiring:
        layers = self.layers(weights)
        return Wiring([layer[:, :-1] for layer in layers], [each[0] for each in self._signals(layers, inputs[None])])

    def error(self, sums: np.ndarray, wanted: np.ndarray) -> float:
        if self.output == "linear":
            return float(np.mean(np.square(sums - wanted)))
        return float(-np.sum(wanted * log_softmax(sums)) / len(wanted))

    def error_and_gradient(
        self, weights: np.ndarray, inputs: np.ndarray, wanted: np.ndarray
    ) -> tuple[float, np.ndarray]:
        """By back-propagation."""
        layers, gradient = self.layers(weights), np.empty_like(weights)
        *signals, sums = self._signals(layers, inputs)
        if self.output == "linear":
            error, blame = self.error(sums, wanted), 2 * (sums - wanted) / wanted.size
        else:  # the same error as `error` gives, with one `exp` for both
            sums -= sums.max(axis=1, keepdims=True)
            chances = np.exp(sums)
            totals = chances.sum(axis=1, keepdims=True)
            error = float(np.log(totals).sum() - np.einsum("ij,ij", sums, wanted)) / len(wanted)
            blame = (chances / totals - wanted) / len(wanted)
        for layer, slopes, signal in reversed(list(zip(layers, self.layers(gradient), signals, strict=True))):
            slopes[:, :-1], slopes[:, -1] = blame.T @ signal, blame.sum(axis=0)
            if layer is not layers[0]:
                blame = (blame @ layer[:, :-1]) * (1 - signal**2 if self.hidden == "tanh" else signal * (1 - signal))
        return error, gradient

    def _signals(self, layers: list[np.ndarray], inputs: np.ndarray) -> list[np.ndarray]:
        signals = [inputs]
        for layer in layers:
            sums = signals[-1] @ layer[..., :-1].swapaxes(-1, -2)
            sums += layer[..., None, :, -1]
            signals.append(sums if layer is layers[-1] else np.tanh(sums) if self.hidden == "tanh" else sigmoid(sums))
        return signals

"""The network whose weights are evolved."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lprgui.errors import InputError
from lprgui.language import phrase, tr
from lprgui.learning.breeding import breed
from lprgui.learning.classifier import AUGMENT_TO, Classifier
from lprgui.learning.descent import mini_batch_descent
from lprgui.learning.network import FeedForward, sigmoid
from lprgui.learning.numerics import log_softmax, one_hot
from lprgui.learning.preparation import CHUNK
from lprgui.learning.progress import Arrays, Generation, Part, Step, Wiring
from lprgui.learning.settings import number

MAX_GENES = 100_000_000  # in the whole population

_EVOLVING, _FINISHING = phrase("Evolution"), phrase("Gradient steps")


@dataclass(eq=False, kw_only=True)
class GeneticNetwork(Classifier):
    """A sigmoid network with one hidden layer, whose weights and biases are the genes.

    The error is the sum of squared differences: over all samples in the paper, and here per sample, so that the two
    curves compare. With `finishing_epochs`, the outputs are a softmax and the best individual goes on by gradient.
    """

    method = "genetic"
    title = phrase("Genetic network")
    error_name = phrase("Squared error")
    step_name = phrase("Generation")

    augment_to: int = AUGMENT_TO.defaulting_to(600)
    hidden: int = number(128, phrase("Hidden neurons"), 1, 1024)
    population: int = number(64, phrase("Population"), 8, 2000)
    generations: int = number(80, phrase("Generations"), 1, 100_000)
    goal: float = number(0.0, phrase("Error goal"), 0, 100)
    weight_range: float = number(0.3, phrase("First weights within ±"), 0.001, 100)
    crossover: float = number(0.7, phrase("Crossover probability"), 0, 1)
    first_mutation: float = number(0.1, phrase("First mutation rate"), 1e-6, 1)
    last_mutation: float = number(1e-4, phrase("Last mutation rate"), 1e-6, 1)
    batch: int = number(128, phrase("Samples scored per generation (0 for all)"), 0, 100_000)
    finishing_epochs: int = number(30, phrase("Epochs of gradient steps to finish"), 0, 10_000)

    @classmethod
    def presets(cls, classes: Sequence[str]) -> dict[str, dict[str, Any]]:
        text = "".join(classes)
        if not text.isascii():
            hidden, goal, generations = 50, 1e-4, 1000
        elif text.isdigit():
            hidden, goal, generations = 50, 1e-5, 800
        elif text.isalpha():
            hidden, goal, generations = 40, 1e-5, 1200
        else:
            hidden, goal, generations = 60, 5e-5, 1200
        paper = {"features": "grid32", "hidden": hidden, "goal": goal, "generations": generations}
        paper |= {"population": 400, "weight_range": 1.0, "batch": 0, "finishing_epochs": 0}
        paper["most_per_class"] = 10  # every individual meets every sample; the paper's curves imply one or two
        demo = {"features": "grid7", "hidden": 20, "goal": 1e-5, "generations": 2000, "weight_range": 10.0}
        return {"paper": paper, "demo": paper | demo}

    @property
    def most_steps(self) -> int:
        return self.generations + self.finishing_epochs

    def wiring(self, inputs: np.ndarray) -> Wiring:
        arrays = self.arrays_
        return self._network(len(inputs)).wiring(arrays["weights"], (inputs - arrays["offset"]) / arrays["spread"])

    def _learn(self, fit: Part, check: Part, rng: np.random.Generator) -> Iterator[Step | str]:
        network = self._network(fit.inputs.shape[1])
        if network.weight_count * self.population > MAX_GENES:
            cause = phrase("the population is over the limit of {limit:,} genes; make it or the network smaller")
            raise InputError(tr(self.title), cause, limit=MAX_GENES)
        offset, spread = np.zeros(1, np.float32), np.ones(1, np.float32)
        if self.finishing_epochs:  # gradient steps need centred inputs
            offset, spread = fit.inputs.mean(axis=0), np.sqrt(fit.inputs.var(axis=0).mean(keepdims=True)) * 2 + 1e-6
        inputs, check_inputs = ((part.inputs - offset) / spread for part in (fit, check))
        wanted, check_wanted = (one_hot(part.targets, len(self.classes_)) for part in (fit, check))

        def step(stage: str, weights: np.ndarray, error: float, insight: Generation | None = None) -> Step:
            sums = network.sums(weights, check_inputs)
            arrays = {"weights": weights, "offset": offset, "spread": spread}
            return Step(
                stage, arrays, error, float(self._squared_error(sums, check_wanted)) / len(check), sums, insight
            )

        population = (2 * rng.random((self.population, network.weight_count), np.float32) - 1) * self.weight_range
        for mutation in np.geomspace(self.first_mutation, self.last_mutation, self.generations):
            scored = rng.permutation(len(fit))[: self.batch] if self.batch else slice(None)
            errors = yield from self._population_errors(network, population, inputs[scored], wanted[scored])
            best, lowest = population[errors.argmin()].copy(), float(errors.min())
            yield step(_EVOLVING, best, lowest, Generation(lowest, float(errors.mean()), mutation))
            population = breed(population, errors, network, (self.crossover, mutation), self.weight_range, rng)

        watched = rng.permutation(len(fit))[:2000]
        for epoch in mini_batch_descent(network, best, (inputs, wanted), self.finishing_epochs, 3e-5, rng):
            if epoch is None:
                yield _FINISHING
            else:
                error = self._squared_error(network.sums(epoch[0], inputs[watched]), wanted[watched])
                yield step(_FINISHING, epoch[0], float(error) / len(watched))

    def _population_errors(
        self, network: FeedForward, population: np.ndarray, inputs: np.ndarray, wanted: np.ndarray
    ) -> Generator[str, None, np.ndarray]:
        errors = np.zeros(len(population))
        for start in range(0, len(inputs), CHUNK):
            if start:
                yield _EVOLVING
            sums = network.sums(population, inputs[start : start + CHUNK])
            errors += self._squared_error(sums, wanted[start : start + CHUNK])
        return errors / len(inputs)

    def _squared_error(self, sums: np.ndarray, wanted: np.ndarray) -> np.ndarray:
        misses = (np.exp(log_softmax(sums)) if self.finishing_epochs else sigmoid(sums)) - wanted
        return np.einsum("...ij,...ij->...", misses, misses)

    def _scores(self, arrays: Arrays, inputs: np.ndarray) -> np.ndarray:
        return self._network(inputs.shape[1]).sums(arrays["weights"], (inputs - arrays["offset"]) / arrays["spread"])

    def _network(self, inputs: int) -> FeedForward:
        return FeedForward((inputs, self.hidden, len(self.classes_)), hidden="sigmoid")

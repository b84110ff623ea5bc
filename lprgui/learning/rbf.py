"""The radial basis function network."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from lprgui.language import phrase
from lprgui.learning.classifier import AUGMENT_TO, Classifier
from lprgui.learning.numerics import half_precision, one_hot, squared_distances
from lprgui.learning.preparation import CHUNK, in_chunks
from lprgui.learning.progress import Arrays, Part, Prototypes, Step
from lprgui.learning.settings import choice, number

_CLUSTERING = phrase("Finding the centres")
_SOLVERS = {"least-squares": phrase("Least squares"), "delta": phrase("Delta rule")}
_MOST_CLUSTERED = 8000  # samples; more would only move the centres a little further
_SOLUTIONS = 30


def dynamic_k_means(
    samples: np.ndarray, radius: float, rates: tuple[float, float], most: int
) -> Generator[str, None, np.ndarray]:
    """One pass: a sample beyond `radius` founds a centre, and any other draws the nearest and repels its rival."""
    centres = np.empty((most, samples.shape[1]), np.float32)
    lengths = np.empty(most, np.float32)
    count = 0
    for place, sample in enumerate(samples):
        distances = lengths[:count] - 2 * (centres[:count] @ sample) + sample @ sample
        if count < most and (not count or distances.min() > radius**2):
            centres[count], lengths[count] = sample, sample @ sample
            count += 1
            continue
        for rate in (rates[0], -rates[1])[:count]:
            nearest = distances.argmin()
            centres[nearest] += rate * (sample - centres[nearest])
            lengths[nearest], distances[nearest] = centres[nearest] @ centres[nearest], np.inf
        if not place % CHUNK:
            yield _CLUSTERING
    return centres[:count]


@dataclass(eq=False, kw_only=True)
class RadialBasis(Classifier):
    """Gaussian units round centres found by dynamic K-means, and one linear output for each class.

    The error is half the sum of squared differences, per sample. Least squares draws its curve by solving for
    more and more of the centres.
    """

    method = "rbf"
    title = phrase("RBF network")
    error_name = phrase("Squared error")

    augment_to: int = AUGMENT_TO.defaulting_to(200)
    radius: float = number(0.5, phrase("New centre beyond (share of the usual distance)"), 0, 2)
    most_centres: int = number(800, phrase("Most centres"), 1, 2000)
    winner_rate: float = number(0.05, phrase("Winner's rate"), 0, 1)
    rival_rate: float = number(0.002, phrase("Rival's penalty"), 0, 1)
    neighbours: int = number(10, phrase("Nearest samples that set a width"), 1, 1000)
    widening: float = number(2.0, phrase("Widths multiplied by"), 0.1, 20)
    solver: str = choice("least-squares", phrase("Output weights"), _SOLVERS)
    epochs: int = number(2000, phrase("Epochs of the delta rule"), 1, 100_000, solver=["delta"])
    rate: float = number(0.3, phrase("Learning rate of the delta rule"), 0, 1, solver=["delta"])
    goal: float = number(0.0, phrase("Error goal"), 0, 100)

    @classmethod
    def presets(cls, classes: Sequence[str]) -> dict[str, dict[str, Any]]:
        paper = {"features": "grid16", "most_centres": 200, "neighbours": 5, "widening": 1.0}
        return {"paper": paper | {"solver": "delta", "goal": 0.05, "validation": 0.0}}  # it learns from all 90

    @property
    def most_steps(self) -> int:
        return self.epochs if self.solver == "delta" else _SOLUTIONS

    def _learn(self, fit: Part, check: Part, rng: np.random.Generator) -> Iterator[Step | str]:
        centres, widths = yield from self._units(fit.inputs[rng.permutation(len(fit))[:_MOST_CLUSTERED]])
        answer = partial(_signals, centres=centres, widths=widths)
        signals = yield from in_chunks(answer, fit.inputs, _CLUSTERING)
        check_signals = yield from in_chunks(answer, check.inputs, _CLUSTERING)
        pictures = _pictures_of(signals[: len(fit.pictures), 1:], fit.pictures)
        wanted, check_wanted = (one_hot(part.targets, len(self.classes_)) for part in (fit, check))
        delta = self.solver == "delta"
        for solution in self._delta_rule(signals, wanted, rng) if delta else _least_squares(signals, wanted):
            if solution is None:
                yield _SOLVERS[self.solver]
                continue
            weights, error = solution
            used = len(weights) - 1
            scores = check_signals[:, : used + 1] @ weights
            arrays = {"centres": centres[:used], "widths": widths[:used], "weights": weights}
            prototypes = Prototypes(phrase("Centres"), pictures[:used])
            yield Step(_SOLVERS[self.solver], arrays, error, _error(scores, check_wanted), scores, prototypes)

    def _units(self, samples: np.ndarray) -> Generator[str, None, tuple[np.ndarray, np.ndarray]]:
        usual = float(np.sqrt(2 * samples.var(axis=0).sum())) or 1.0  # the root mean square distance between two
        rates = (self.winner_rate, self.rival_rate)
        centres = half_precision((yield from dynamic_k_means(samples, self.radius * usual, rates, self.most_centres)))

        def widths_of(some: np.ndarray) -> np.ndarray:
            return np.sqrt(np.sort(squared_distances(some, samples))[:, : self.neighbours].mean(axis=1))

        widths = yield from in_chunks(widths_of, centres, _CLUSTERING)
        return centres, self.widening * np.maximum(widths, usual / 20)

    def _delta_rule(
        self, signals: np.ndarray, wanted: np.ndarray, rng: np.random.Generator
    ) -> Iterator[tuple[np.ndarray, float] | None]:
        weights = np.zeros((signals.shape[1], wanted.shape[1]), np.float32)
        # Dividing by the signal's power keeps every rate up to 1 stable, however many units there are.
        rates = self.rate / np.einsum("ij,ij->i", signals, signals)
        for _ in range(self.epochs):
            for done, sample in enumerate(rng.permutation(len(signals)), 1):
                weights += signals[sample, :, None] * (rates[sample] * (wanted[sample] - signals[sample] @ weights))
                if not done % CHUNK:
                    yield None
            yield weights.copy(), _error(signals @ weights, wanted)

    def _scores(self, arrays: Arrays, inputs: np.ndarray) -> np.ndarray:
        return _signals(inputs, arrays["centres"], arrays["widths"]) @ arrays["weights"]


def _least_squares(signals: np.ndarray, wanted: np.ndarray) -> Iterator[tuple[np.ndarray, float] | None]:
    count, units = signals.shape
    products, aims = 1e-7 * count * np.eye(units), np.zeros((units, wanted.shape[1]))
    for start in range(0, count, 4 * CHUNK):
        some = signals[start : start + 4 * CHUNK].astype(np.float64)
        products += some.T @ some
        aims += some.T @ wanted[start : start + 4 * CHUNK]
        yield None
    for used in np.unique(np.linspace(2, units, _SOLUTIONS).round().astype(int)):
        weights = np.linalg.solve(products[:used, :used], aims[:used])
        yield weights.astype(np.float32), float(count - np.sum(weights * aims[:used])) / (2 * count)


def _signals(inputs: np.ndarray, centres: np.ndarray, widths: np.ndarray) -> np.ndarray:
    """A constant 1 for the bias, then each unit's answer."""
    signals = np.ones((len(inputs), len(centres) + 1), np.float32)
    signals[:, 1:] = np.exp(squared_distances(inputs, centres) / (-2 * widths**2))
    return signals


def _error(outputs: np.ndarray, wanted: np.ndarray) -> float:
    return float(np.square(outputs - wanted).sum()) / (2 * len(wanted))


def _pictures_of(answers: np.ndarray, pictures: np.ndarray) -> np.ndarray:
    """Each unit as the mean of the three pictures it answers most, since not every kind of feature is a picture."""
    stride = len(pictures) // 2000 + 1
    return pictures[::stride][np.argsort(answers[::stride].T)[:, -3:]].mean(axis=1)

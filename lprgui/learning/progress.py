"""What a method reports as it learns."""

from dataclasses import dataclass

import numpy as np

Arrays = dict[str, np.ndarray]


@dataclass(frozen=True)
class Weights:
    """A network's first layer: (neurons, inputs)."""

    matrix: np.ndarray


@dataclass(frozen=True)
class Prototypes:
    """What a method compares characters with: (count, height, width), 0 to 1."""

    title: str
    pictures: np.ndarray


@dataclass(frozen=True)
class Generation:
    best_error: float
    mean_error: float
    mutation_rate: float


@dataclass(frozen=True)
class Pack:
    """Where a search stands: (count, 2) pairs of C and γ, and the best three so far."""

    positions: np.ndarray
    leaders: np.ndarray


@dataclass(frozen=True)
class Wiring:
    """A network at work on one sample."""

    weights: list[np.ndarray]  # (neurons, inputs) for each layer
    signals: list[np.ndarray]  # the inputs, each hidden layer's outputs, and the last layer's sums


Insight = Weights | Prototypes | Generation | Pack


@dataclass(frozen=True)
class Step:
    """One epoch, generation or round. Its arrays are never written to again."""

    stage: str  # a phrase
    arrays: Arrays
    training_error: float
    validation_error: float
    validation_scores: np.ndarray
    insight: Insight | None = None
    final: bool = False  # kept whatever its errors


@dataclass(frozen=True)
class Part:
    """Samples as a method sees them."""

    inputs: np.ndarray  # (N, features) float32
    targets: np.ndarray  # (N,) indices into `classes_`
    pictures: np.ndarray  # the standard pictures of the first samples; the rest are distorted copies

    def __len__(self) -> int:
        return len(self.targets)

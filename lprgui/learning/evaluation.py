"""How a classifier did on a set: its accuracy, and which samples it confused with what."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np


class ClassScore(NamedTuple):
    label: str
    samples: int
    right: int
    accuracy: float
    mistaken_for: str | None  # the most common wrong answer


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Samples are known by their places in the set. A label that the model never learnt counts as misread."""

    classes: tuple[str, ...]  # every label that was in the set or among the answers, sorted
    truths: np.ndarray  # (N,) indices into `classes`, as are `answers`
    answers: np.ndarray
    confidences: np.ndarray  # (N,) each answer's probability
    unknown: tuple[str, ...]  # the set's labels that the model does not have
    seconds: float  # from pictures to answers

    @classmethod
    def of(cls, labels: Sequence[str], known: np.ndarray, probabilities: np.ndarray, seconds: float = 0) -> Self:
        """From the (N, `known` classes) result of `predict_proba`."""
        both = np.concatenate([np.asarray(labels, str), known[probabilities.argmax(axis=1)]])
        classes, places = np.unique(both, return_inverse=True)
        truths, answers = places.reshape(2, -1)
        unknown = tuple(sorted(set(labels) - set(known.tolist())))
        return cls(tuple(classes.tolist()), truths, answers, probabilities.max(axis=1), unknown, seconds)

    @property
    def samples(self) -> int:
        return len(self.truths)

    @property
    def accuracy(self) -> float:
        """The share read right, which is also the classes' mean weighted by how often each occurs."""
        return float(np.mean(self.truths == self.answers))

    @property
    def mean_accuracy(self) -> float:
        """The plain mean over the classes, in which a rare one counts as much as a common one."""
        return float(np.mean([each.accuracy for each in self.per_class]))

    @property
    def ms_per_character(self) -> float:
        return 1000 * self.seconds / self.samples

    @cached_property
    def confusion(self) -> np.ndarray:
        """(classes, classes) counts: a row for each true label, and a column for each answer."""
        size = len(self.classes)
        return np.bincount(self.truths * size + self.answers, minlength=size**2).reshape(size, size)

    @cached_property
    def per_class(self) -> list[ClassScore]:
        """For each class that has samples."""
        wrong = self.confusion - np.diag(self.confusion.diagonal())
        counts = zip(self.classes, self.confusion.sum(axis=1).tolist(), self.confusion.diagonal().tolist(), strict=True)
        return [
            ClassScore(label, samples, right, right / samples, self.classes[row.argmax()] if row.any() else None)
            for (label, samples, right), row in zip(counts, wrong, strict=True)
            if samples
        ]

    def samples_in(self, row: int, column: int) -> list[int]:
        """The samples behind one cell of `confusion`, the most confident first."""
        return self._by_confidence((self.truths == row) & (self.answers == column))

    def samples_of(self, row: int) -> list[int]:
        """One class's samples, the misread ones first."""
        return self._by_confidence((self.truths == row) & (self.answers != row)) + self.samples_in(row, row)

    def cells(self, only_confused: bool) -> tuple[list[int], list[tuple[int, int, int, float]]]:
        """The classes to show, and for each filled cell among them its row, column, count and share of the class."""
        wrong = self.truths != self.answers
        shown = np.union1d(self.truths[wrong], self.answers[wrong])
        if not (only_confused and len(shown)):
            shown = np.arange(len(self.classes))
        counts, sizes = self.confusion[np.ix_(shown, shown)], self.confusion[shown].sum(axis=1)
        filled = np.argwhere(counts).tolist()
        return shown.tolist(), [(i, j, int(counts[i, j]), float(counts[i, j] / sizes[i])) for i, j in filled]

    def mistakes(self) -> list[int]:
        """Every misread sample, the most confident first: those are the likeliest to be mislabelled."""
        return self._by_confidence(self.truths != self.answers)

    def _by_confidence(self, chosen: np.ndarray) -> list[int]:
        places = np.flatnonzero(chosen)
        return places[np.argsort(-self.confidences[places], kind="stable")].tolist()

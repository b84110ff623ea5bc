"""Gaussian support vector machines, one for each pair of classes: fitted by scikit-learn, and kept as plain arrays.

- `support`: (S, features), sorted by class, with `counts` of them in each class.
- `pulls`: (S, classes), each vector's weight for its own class in the contest with each other class.
- `offsets`: (classes, classes), each contest's intercept.
"""

from collections.abc import Generator
from itertools import combinations
from typing import Any

import numpy as np

from lprgui.language import phrase
from lprgui.learning.numerics import squared_distances
from lprgui.learning.preparation import by_class
from lprgui.learning.progress import Arrays

FINAL_FIT = phrase("Fitting all the samples")


def gaussian(distances: np.ndarray, gamma: float) -> np.ndarray:
    return np.exp(np.maximum(distances * np.float32(-gamma), -60))  # smaller values are slow, and as good as 0


def fit_kernel(kernel: np.ndarray, targets: np.ndarray, c: float) -> tuple[np.ndarray, Arrays]:
    """The support vectors' indices and the other arrays, from the kernel between all samples."""
    from sklearn import config_context
    from sklearn.svm import SVC

    with config_context(assume_finite=True, skip_parameter_validation=True):
        machine: Any = SVC(C=c, kernel="precomputed").fit(kernel, targets)
    classes = len(machine.classes_)
    pulls = np.zeros((len(machine.support_), classes), np.float32)
    pulls[~np.eye(classes, dtype=bool)[targets[machine.support_]]] = np.abs(machine.dual_coef_.T).ravel()
    offsets = np.zeros((classes, classes), np.float32)
    # With two classes, scikit-learn turns libsvm's sign round.
    offsets[np.triu_indices(classes, 1)] = machine.intercept_ if classes > 2 else -machine.intercept_
    return machine.support_, {"counts": machine.n_support_, "pulls": pulls, "offsets": offsets - offsets.T}


def fit_pairs(points: np.ndarray, targets: np.ndarray, c: float, gamma: float) -> Generator[str, None, Arrays]:
    """The same machines as one `SVC` gives, a pair at a time, so that work can stop and no kernel is large."""
    members = by_class(targets)
    groups = [points[each] for each in members]
    within = [gaussian(squared_distances(group, group), gamma) for group in groups]
    pulls = np.zeros((len(points), len(members)), np.float32)
    offsets = np.zeros((len(members), len(members)), np.float32)
    for one, other in combinations(range(len(members)), 2):
        between = gaussian(squared_distances(groups[one], groups[other]), gamma)
        sides = np.repeat([0, 1], between.shape)
        kernel, cut = np.empty((len(sides), len(sides))), len(between)
        kernel[:cut, :cut], kernel[:cut, cut:] = within[one], between
        kernel[cut:, :cut], kernel[cut:, cut:] = between.T, within[other]
        support, pair = fit_kernel(kernel, sides, c)
        samples = np.concatenate([members[one], members[other]])[support]
        pulls[samples, np.where(sides[support], one, other)] = pair["pulls"].sum(axis=1)
        offsets[one, other] = pair["offsets"][0, 1]
        yield FINAL_FIT
    kept = np.concatenate([each[pulls[each].any(axis=1)] for each in members])
    counts = np.bincount(targets[kept], minlength=len(members))
    return {"support": points[kept], "counts": counts, "pulls": pulls[kept], "offsets": offsets - offsets.T}


def narrowest_margins(kernel: np.ndarray, arrays: Arrays) -> np.ndarray:
    """(N, classes): each class's margin over its strongest rival, from the kernel with the support vectors."""
    ends = np.cumsum(arrays["counts"]).tolist()
    spans = [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]
    sums = np.stack([kernel[:, span] @ arrays["pulls"][span] for span in spans], axis=1)
    margins = sums - sums.swapaxes(1, 2) + arrays["offsets"]
    margins[:, *np.diag_indices(len(spans))] = np.inf
    return margins.min(axis=2)

"""Brings features to the axes and the scale on which a Gaussian kernel works best."""

from collections.abc import Generator

import numpy as np

from lprgui.learning.classifier import PREPARING
from lprgui.learning.numerics import half_precision, one_hot
from lprgui.learning.progress import Arrays, Part

_MOST_SAMPLES = 5000
_SHRINKAGE = 0.005  # the share of the total spread that is added in every direction


def find_projection(fit: Part, components: int) -> Generator[str, None, Arrays]:
    """The variances of the projected features add up to 1, so that one range of γ suits every kind.

    Directions in which one class's samples differ, such as the strokes' weight, are shrunk before the principal axes
    are taken. With no `components`, the features are only scaled.
    """
    stride = len(fit) // _MOST_SAMPLES + 1
    mean = fit.inputs[::stride].mean(axis=0)
    centred, members = fit.inputs[::stride] - mean, one_hot(fit.targets[::stride], fit.targets.max() + 1)
    if not components:
        return {"scale": np.maximum(centred.var(axis=0).sum(keepdims=True), 1e-6) ** -0.5}
    overall = centred.T @ centred / len(centred)
    sums = members.T @ centred
    between = sums.T @ (sums / members.sum(axis=0).clip(1)[:, None]) / len(centred)
    yield PREPARING
    spreads, directions = np.linalg.eigh(overall - between)
    evening = directions / np.sqrt(spreads.clip(0) + _SHRINKAGE * spreads.sum() + 1e-4 * overall.trace() + 1e-6)
    yield PREPARING
    variances, axes = np.linalg.eigh(evening.T @ overall @ evening)
    scale = max(float(variances[-components:].sum()), 1e-2) ** -0.5
    return {"mean": mean, "axes": half_precision(evening @ axes[:, -components:] * scale)}


def projected(inputs: np.ndarray, arrays: Arrays) -> np.ndarray:
    return half_precision((inputs - arrays["mean"]) @ arrays["axes"] if "axes" in arrays else inputs * arrays["scale"])

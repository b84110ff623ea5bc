"""Small pieces of arithmetic that several methods share."""

import numpy as np


def squared_distances(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    """(len(points), len(others)), by one matrix product."""
    distances = (-2 * points) @ others.T
    distances += np.einsum("ij,ij->i", points, points)[:, None]
    distances += np.einsum("ij,ij->i", others, others)
    return np.maximum(distances, 0, out=distances)


def log_softmax(scores: np.ndarray) -> np.ndarray:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


def one_hot(targets: np.ndarray, classes: int) -> np.ndarray:
    return np.eye(classes, dtype=np.float32)[targets]


def error_rate(scores: np.ndarray, targets: np.ndarray) -> float:
    return float(np.mean(scores.argmax(axis=1) != targets))


def half_precision(values: np.ndarray) -> np.ndarray:
    """float32 values that a model file can hold in half the space."""
    return values.astype(np.float16).astype(np.float32)


def best_sharpness(scores: np.ndarray, targets: np.ndarray) -> float:
    """The factor that makes softmax(factor × scores) the likeliest account of `targets`.

    One mistake is assumed beyond those seen, so that a few easy samples do not make a model certain of everything.
    """
    doubt = 1 / (len(targets) + 2)
    expected = (1 - doubt) * scores[np.arange(len(targets)), targets] + doubt * np.sort(scores)[:, -2]
    low, high = -7.0, 7.0  # the factor's logarithm; the likelihood's slope falls as it grows
    for _ in range(16):
        middle = (low + high) / 2
        if expected.sum() > (np.exp(log_softmax(float(np.exp(middle)) * scores)) * scores).sum():
            low = middle
        else:
            high = middle
    return float(np.exp(low))

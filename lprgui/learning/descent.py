"""Optimisers that follow a gradient. Each yields the weights and their error after every epoch."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from lprgui.learning.network import FeedForward

Objective = Callable[[np.ndarray], tuple[float, np.ndarray]]  # weights to error and gradient
Epoch = tuple[np.ndarray, float]


def scaled_conjugate_gradient(objective: Objective, weights: np.ndarray) -> Iterator[Epoch]:
    """Møller (1993). Ends when the gradient vanishes, or when no step, however short, lowers the error."""
    error, gradient = objective(weights)
    residual = direction = -gradient
    damping, damping_held, curvature = 5e-7, 0.0, 0.0  # λ, λ̄ and δ
    succeeded, steps = True, 0
    yield weights, error
    while residual @ residual > 1e-24 and damping < 1e30:
        length, slope = direction @ direction, direction @ residual  # |p|² and μ
        if succeeded:
            probe = 5e-5 / math.sqrt(length)
            curvature = direction @ (objective(weights + probe * direction)[1] + residual) / probe
        curvature += (damping - damping_held) * length
        if curvature <= 0:
            damping_held = 2 * (damping - curvature / length)
            curvature, damping = damping * length - curvature, damping_held
        trial = weights + slope / curvature * direction
        trial_error, gradient = objective(trial)
        agreement = 2 * curvature * (error - trial_error) / slope**2  # Δ
        succeeded = agreement >= 0
        damping_held = 0 if succeeded else damping
        if succeeded:
            steps += 1
            memory = (gradient @ gradient + gradient @ residual) / slope if steps % len(weights) else 0
            weights, error, residual, direction = trial, trial_error, -gradient, memory * direction - gradient
            if agreement >= 0.75:
                damping = max(damping / 4, 1e-15)
        if not agreement >= 0.25:
            damping += curvature * (1 - agreement) / length
        yield weights, error


def gradient_descent(objective: Objective, weights: np.ndarray, rate: float, momentum: float) -> Iterator[Epoch]:
    """Each step is `momentum` of the one before, and the rest of a plain step downhill."""
    step = np.zeros_like(weights)
    gradient = objective(weights)[1]
    while True:
        step = momentum * step - (1 - momentum) * rate * gradient
        weights = weights + step
        with np.errstate(over="ignore", invalid="ignore"):  # too high a rate diverges, which the caller reports
            error, gradient = objective(weights)
        yield weights, error


def mini_batch_descent(
    network: FeedForward,
    weights: np.ndarray,
    samples: tuple[np.ndarray, np.ndarray],
    epochs: int,
    decay: float,
    rng: np.random.Generator,
) -> Iterator[Epoch | None]:
    """Adam on (inputs, wanted outputs), with a rate that falls to nothing. Yields None now and then within an epoch."""
    inputs, wanted = samples
    weights = weights.astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    batches, steps = math.ceil(len(inputs) / 128), 0
    for _ in range(epochs):
        errors = []
        for batch in np.array_split(rng.permutation(len(inputs)), batches):
            error, gradient = network.error_and_gradient(weights, inputs[batch], wanted[batch])
            gradient += decay * weights
            rate = 0.003 * (1 + math.cos(math.pi * steps / (epochs * batches)))
            steps += 1
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights = weights - rate * math.sqrt(1 - 0.99**steps) / (1 - 0.9**steps) * mean / (np.sqrt(square) + 1e-7)
            errors.append(error)
            if not len(errors) % 32:
                yield None
        yield weights, float(np.mean(errors))

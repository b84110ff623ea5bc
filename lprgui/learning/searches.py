"""Searches that need no gradient.

Each is a generator over the box from `low` to `high`. It yields a round's (size, dimensions) positions, and
is sent their errors, so the caller decides how they are measured.
"""

from collections.abc import Callable, Generator
from functools import partial

import numpy as np

Search = Generator[np.ndarray, np.ndarray, None]

_BITS = 20


def grey_wolves(
    low: np.ndarray, high: np.ndarray, size: int, rounds: int, rng: np.random.Generator, improved: bool = False
) -> Search:
    """Mirjalili's GWO. In the improved form, the reach `a` falls along a cosine, so slowly at first."""
    wolves = rng.uniform(low, high, (size, len(low)))
    leaders, leader_errors = wolves[:0], np.empty(0)
    for done in range(rounds):
        errors = np.concatenate([leader_errors, (yield wolves)])
        best = np.argsort(errors, kind="stable")[:3]
        leaders, leader_errors = np.concatenate([leaders, wolves])[best], errors[best]
        reach = 2 * np.cos(np.pi * done / (2 * rounds)) if improved else 2 * (1 - done / rounds)
        r1, r2 = rng.random((2, len(leaders), *wolves.shape))
        distances = np.abs(2 * r1 * leaders[:, None] - wolves)
        wolves = (leaders[:, None] - (2 * r2 - 1) * reach * distances).mean(axis=0).clip(low, high)


def particle_swarm(low: np.ndarray, high: np.ndarray, size: int, rounds: int, rng: np.random.Generator) -> Search:
    """ω = 0.8 and c₁ = c₂ = 2. No particle crosses more than a fifth of the box in a round."""
    particles = rng.uniform(low, high, (size, len(low)))
    speeds, fastest = np.zeros_like(particles), (high - low) / 5
    own_best, own_errors = particles, np.full(size, np.inf)
    for _ in range(rounds):
        errors = yield particles
        own_best = np.where((errors < own_errors)[:, None], particles, own_best)
        own_errors = np.minimum(errors, own_errors)
        r1, r2 = rng.random((2, *particles.shape))
        pull = 2 * r1 * (own_best - particles) + 2 * r2 * (own_best[own_errors.argmin()] - particles)
        speeds = (0.8 * speeds + pull).clip(-fastest, fastest)
        particles = (particles + speeds).clip(low, high)


def binary_genetic(low: np.ndarray, high: np.ndarray, size: int, rounds: int, rng: np.random.Generator) -> Search:
    """20 bits a value, one-point crossover at 0.6 and mutation at 0.01. Parents win tournaments of two."""
    genes = rng.random((size, len(low) * _BITS)) < 0.5
    worth = 2.0 ** np.arange(_BITS)[::-1] / (2**_BITS - 1)
    for _ in range(rounds):
        errors = yield low + (high - low) * (genes.reshape(size, -1, _BITS) @ worth)
        one, other = rng.integers(size, size=(2, 2, size))
        mothers, fathers = genes[np.where(errors[one] <= errors[other], one, other)]
        cuts = np.where(rng.random(size) < 0.6, rng.integers(1, genes.shape[1], size), genes.shape[1])
        children = np.where(np.arange(genes.shape[1]) < cuts[:, None], mothers, fathers)
        children ^= rng.random(genes.shape) < 0.01
        children[0] = genes[errors.argmin()]
        genes = children


SEARCHES: dict[str, Callable[[np.ndarray, np.ndarray, int, int, np.random.Generator], Search]] = {
    "igwo": partial(grey_wolves, improved=True),
    "gwo": grey_wolves,
    "pso": particle_swarm,
    "ga": binary_genetic,
}

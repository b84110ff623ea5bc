"""The genetic paper's operators, on a population of networks: (individuals, genes) float32."""

import numpy as np

from lprgui.learning.network import FeedForward

CROSSOVERS = ("intermediate", "line", "uniform", "daisy-chain")


def choose_parents(errors: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """As many indices as individuals, shuffled: 7/8 from the fit, who are the best eighth, and 1/8 from the rest."""
    ranking, eighth = np.argsort(errors, kind="stable"), max(len(errors) // 8, 1)
    fit, unfit = rng.choice(ranking[:eighth], len(errors) - eighth), rng.choice(ranking[eighth:], eighth)
    return rng.permutation(np.concatenate([fit, unfit]))


def cross(first: np.ndarray, second: np.ndarray, kind: str, network: FeedForward, rng: np.random.Generator) -> None:
    """Turn two parents into their two children. Each kind moves each gene some share of the way to its partner."""
    share: np.ndarray | float
    if kind == "intermediate":
        share = rng.random(len(first), np.float32) * 1.5 - 0.25
    elif kind == "line":
        share = rng.uniform(-0.25, 1.25)
    elif kind == "uniform":
        share = rng.integers(2, size=len(first), dtype=bool)
    else:
        share = np.concatenate([np.repeat(rng.random(neurons) < 0.5, genes) for neurons, genes in network.shapes])
    move = share * (second - first)
    first += move
    second -= move


def mutate(population: np.ndarray, rate: float, reach: float, rng: np.random.Generator) -> None:
    """Move about `rate` of the genes by up to `reach`."""
    places = np.sort(rng.integers(population.size, size=rng.binomial(population.size, rate), dtype=np.uint32))
    population.reshape(-1)[places] += (2 * rng.random(len(places), np.float32) - 1) * reach


def breed(
    population: np.ndarray,
    errors: np.ndarray,
    network: FeedForward,
    rates: tuple[float, float],
    reach: float,
    rng: np.random.Generator,
) -> np.ndarray:
    """The next generation, for `rates` of crossover and mutation. Its first individual is the best of this one."""
    children = population[choose_parents(errors, rng)]
    for turn, pair in enumerate(np.flatnonzero(rng.random(len(children) // 2) < rates[0])):
        cross(children[2 * pair], children[2 * pair + 1], CROSSOVERS[turn % len(CROSSOVERS)], network, rng)
    mutate(children, rates[1], reach, rng)
    children[0] = population[errors.argmin()]
    return children

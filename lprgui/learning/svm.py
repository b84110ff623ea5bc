"""HOG with a Gaussian support vector machine, whose C and γ are searched for."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lprgui.language import phrase
from lprgui.learning.classifier import AUGMENT_TO, MOST_PER_CLASS, PREPARING, WEAR, Classifier
from lprgui.learning.inputs import FEATURE_CHOICE
from lprgui.learning.machines import FINAL_FIT, fit_kernel, fit_pairs, gaussian, narrowest_margins
from lprgui.learning.numerics import best_sharpness, error_rate, log_softmax, squared_distances
from lprgui.learning.preparation import by_class, in_chunks
from lprgui.learning.progress import Arrays, Pack, Part, Step
from lprgui.learning.projection import find_projection, projected
from lprgui.learning.searches import SEARCHES
from lprgui.learning.settings import choice, number, switch

SEARCH_RANGE = (0.01, 20.0)
SEARCHING = phrase("Searching for C and γ")

_SEARCH_TITLES = {
    "igwo": phrase("Improved grey wolves (IGWO)"),
    "gwo": phrase("Grey wolves (GWO)"),
    "pso": phrase("Particle swarm (PSO)"),
    "ga": phrase("Genetic algorithm (GA)"),
    "none": phrase("No search"),
}
_MEASURES = {"log-loss": phrase("Cross-entropy"), "misread": phrase("Share misread")}


def _misread(scores: np.ndarray, targets: np.ndarray) -> float:
    """The share misread, with ties broken by the margins."""
    shortfall = 1 - float(scores[np.arange(len(scores)), targets].clip(0, 1).mean())
    return error_rate(scores, targets) + shortfall / (len(scores) + 1)


def _log_loss(scores: np.ndarray, targets: np.ndarray) -> float:
    """Of the calibrated probabilities. It tells candidates apart more surely than a count of a few mistakes."""
    return -float(log_softmax(best_sharpness(scores, targets) * scores)[np.arange(len(scores)), targets].mean())


@dataclass(frozen=True)
class Trial:
    c: float
    gamma: float
    cost: float
    support: np.ndarray
    arrays: Arrays
    scores: np.ndarray


class CandidateScorer:
    """Scores candidates for C and γ. The distances are computed once, so each needs only an `exp` and a fit."""

    def __init__(self, fit: Part, check: Part, measure: str) -> None:
        self._cost, self._error = (_log_loss, _log_loss) if measure == "log-loss" else (_misread, error_rate)
        self.fit, self.check = fit, check
        self._within = squared_distances(fit.inputs, fit.inputs)
        self._across = squared_distances(check.inputs, fit.inputs)
        self._costs: dict[tuple[float, float], float] = {}
        self.best: Trial | None = None

    def cost(self, c: float, gamma: float) -> float:
        if (c, gamma) not in self._costs:
            support, arrays = fit_kernel(gaussian(self._within, gamma), self.fit.targets, c)
            scores = narrowest_margins(gaussian(self._across[:, support], gamma), arrays)
            cost = self._costs[c, gamma] = self._cost(scores, self.check.targets)
            if self.best is None or cost < self.best.cost:
                self.best = Trial(c, gamma, cost, support, arrays, scores)
        return self._costs[c, gamma]

    def leaders(self) -> np.ndarray:
        return np.array(sorted(self._costs, key=self._costs.__getitem__)[:3])

    def step(self, shared: Arrays, positions: np.ndarray) -> Step:
        """The best candidate so far, as a model in its own right."""
        assert self.best is not None
        best = self.best
        fitted = narrowest_margins(gaussian(self._within[:, best.support], best.gamma), best.arrays)
        errors = self._error(fitted, self.fit.targets), self._error(best.scores, self.check.targets)
        arrays = shared | best.arrays | {"support": self.fit.inputs[best.support]}
        arrays["c_and_gamma"] = np.array([best.c, best.gamma])
        return Step(SEARCHING, arrays, *errors, best.scores, Pack(positions, self.leaders()), final=True)


@dataclass(eq=False, kw_only=True)
class SupportVectors(Classifier):
    """Candidates are fitted to at most `searched` samples, and the winner to all, the validation part included."""

    method = "svm"
    title = phrase("Grey-wolf SVM")
    refits = True

    features: str = FEATURE_CHOICE.defaulting_to("signed-hog-pixels")
    augment_to: int = AUGMENT_TO.defaulting_to(800)
    wear: float = WEAR.defaulting_to(0.0)
    most_per_class: int = MOST_PER_CLASS.defaulting_to(1000)
    components: int = number(128, phrase("Principal components (0 for all features)"), 0, 1000)
    search: str = choice("igwo", phrase("Search"), _SEARCH_TITLES)
    pack: int = number(20, phrase("Wolves, particles or individuals"), 3, 200, search=SEARCHES)
    rounds: int = number(20, phrase("Rounds"), 1, 200, search=SEARCHES)
    searched: int = number(1200, phrase("Most samples that a candidate is fitted to"), 200, 5000)
    measure: str = choice("log-loss", phrase("Candidates are judged by"), _MEASURES)
    logarithmic: bool = switch(True, phrase("Search the logarithms of C and γ"), search=SEARCHES)
    c: float = number(1.0, phrase("C without a search"), 0.001, 10_000, search=["none"])
    gamma: float = number(0.0, phrase("γ without a search (0 to suit the samples)"), 0, 1000, search=["none"])

    @classmethod
    def presets(cls, classes: Sequence[str]) -> dict[str, dict[str, Any]]:
        # The final fit's time grows with the square of all the samples.
        tuned = {"augment_to": 28_000 // len(set(classes))} if len(set(classes)) > 35 else {}
        paper = {"features": "hog", "components": 0, "measure": "misread", "logarithmic": False}
        paper["searched"] = 250  # its rivals try 1,000 candidates, and off the logarithms hardly any comes up twice
        return {"tuned": tuned, "paper": paper}

    @property
    def error_name(self) -> str:
        return _MEASURES[self.measure]

    @property
    def most_steps(self) -> int:
        return 2 if self.search == "none" else self.rounds + 1

    def _learn(self, fit: Part, check: Part, rng: np.random.Generator) -> Iterator[Step | str]:
        shared = yield from find_projection(fit, self.components)
        parts = []
        for part in [fit] if check is fit else [fit, check]:
            inputs = yield from in_chunks(partial(projected, arrays=shared), part.inputs, PREPARING)
            parts.append(replace(part, inputs=inputs))
        yield SEARCHING
        scorer = CandidateScorer(_search_part(parts[0], self.searched, rng), parts[-1], self.measure)
        step = yield from self._search(scorer, shared, rng)

        points, targets = np.vstack([each.inputs for each in parts]), np.hstack([each.targets for each in parts])
        machines = yield from fit_pairs(points, targets, *step.arrays["c_and_gamma"])
        yield replace(step, stage=FINAL_FIT, arrays=step.arrays | machines)

    def _search(
        self, scorer: CandidateScorer, shared: Arrays, rng: np.random.Generator
    ) -> Generator[Step | str, None, Step]:
        if self.search == "none":
            gamma = self.gamma or 1 / max(float(scorer.fit.inputs.var(axis=0).sum()), 1e-6)
            scorer.cost(self.c, gamma)
            step = scorer.step(shared, scorer.leaders())
            yield step
            return step
        low, high = (np.full(2, np.log10(end) if self.logarithmic else end) for end in SEARCH_RANGE)
        search = SEARCHES[self.search](low, high, self.pack, self.rounds, rng)
        positions = next(search)
        for remaining in reversed(range(self.rounds)):
            # Values within a tenth of a decade score alike, so each such square is fitted only once.
            candidates = 10 ** positions.round(1) if self.logarithmic else positions
            costs = []
            for c, gamma in candidates.tolist():
                costs.append(scorer.cost(c, gamma))
                yield SEARCHING
            step = scorer.step(shared, 10**positions if self.logarithmic else positions)
            yield step
            if remaining:
                positions = search.send(np.array(costs))
        return step

    def _scores(self, arrays: Arrays, inputs: np.ndarray) -> np.ndarray:
        distances = squared_distances(projected(inputs, arrays), arrays["support"])
        return narrowest_margins(gaussian(distances, arrays["c_and_gamma"][1]), arrays)


def _search_part(fit: Part, most: int, rng: np.random.Generator) -> Part:
    """The classes take turns to give a sample, real ones first. Copies only fill up a very small set."""
    turns = np.empty(len(fit))
    for members in by_class(fit.targets):
        order = np.argsort(rng.random(len(members)) + (members >= len(fit.pictures)))
        turns[members[order]] = np.arange(len(members))
    size = min(most, max(len(fit.pictures), 300))
    chosen = np.sort(np.argsort(turns, kind="stable")[:size])
    return Part(fit.inputs[chosen], fit.targets[chosen], fit.pictures[chosen[chosen < len(fit.pictures)]])

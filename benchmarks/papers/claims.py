"""What each paper says, and whether the runs bear it out."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from benchmarks.papers.experiments import SEEDS, Figures

Claim = tuple[str, str, bool]  # what is said, what was found, and whether it holds

TASKS = {
    "ccpd-digits": "CCPD digits",
    "chinese": "Provinces",
    "ten-provinces": "Its ten provinces",
    "letters": "Letters",
    "digits": "Digits",
    "letters-and-digits": "Letters and digits",
}
_GENETIC = {"ten-provinces": 94.6, "letters": 97.3, "digits": 91.6, "letters-and-digits": 89.7}


@dataclass(frozen=True)
class Results:
    runs: dict[str, list[Figures]]  # for each experiment, one for each seed

    def mean(self, name: str, figure: str = "accuracy") -> float:
        return float(np.mean([run[figure] for run in self.runs[name]]))

    def shown(self, name: str, figure: str = "accuracy") -> str:
        shares = [100 * run[figure] for run in self.runs[name]]
        low, high = f"{min(shares):.1f}", f"{max(shares):.1f}"
        notes = [f"{low}–{high}"] if low != high else []
        if len(shares) < SEEDS:
            notes.append(f"{len(shares)} seed{'s' * (len(shares) > 1)}")
        return f"{np.mean(shares):.1f} %" + (f" ({', '.join(notes)})" if notes else "")

    def reaches(self, says: str, name: str, percent: float, figure: str = "accuracy") -> Claim:
        return says, self.shown(name, figure), 100 * self.mean(name, figure) >= percent

    def gain(self, name: str, rival: str) -> float:
        """In points."""
        return round(100 * (self.mean(name) - self.mean(rival)), 2) + 0  # so that no zero has a minus


def _bp(results: Results) -> Iterator[Claim]:
    yield results.reaches("The pixel count tells the digits apart", "bp paper ccpd-digits", 90)
    yield results.reaches("Thirteen points and one output tell the letters apart", "bp paper letters", 90)


def _rbf(results: Results) -> Iterator[Claim]:
    yield results.reaches("The digits' mean is 95.91 %", "rbf paper ccpd-digits", 95.91, "class mean")
    yield results.reaches("The worst digit has 90.6 %", "rbf paper ccpd-digits", 90.6, "worst class")


def _genetic(results: Results) -> Iterator[Claim]:
    for task, claimed in _GENETIC.items():
        yield results.reaches(f"{TASKS[task]}: {claimed} %", f"genetic paper {task}", claimed)
    for task in _GENETIC:
        gain, rival = results.gain(f"genetic paper {task}", f"bp rival {task}"), results.shown(f"bp rival {task}")
        if task in ("ten-provinces", "letters"):
            yield f"{TASKS[task]}: far better than BP", f"BP has {rival}", gain > 2
        else:
            yield f"{TASKS[task]}: much like BP (we allow 2 points)", f"BP has {rival}", abs(gain) <= 2
    evolution, descent = (results.mean(f"{name} digits", "seconds") for name in ("genetic paper", "bp rival"))
    yield "It overcomes BP's slow convergence", f"{evolution:.1f} s on digits; BP {descent:.1f} s", evolution < descent
    for name, says in (("genetic demo ccpd-digits", "7 × 5 demo"), ("genetic paper digits", "digit network")):
        reached = [run["error"] < run["first error"] / 100 for run in results.runs[name]]
        found = f"Under 1 % of its start with {sum(reached)} of {len(reached)} seeds"
        yield f"The {says}'s error falls to nearly 0", found, 2 * sum(reached) > len(reached)


def _svm(results: Results) -> Iterator[Claim]:
    yield results.reaches("Provinces: 92.92 %", "svm igwo-20 chinese", 92.92)
    for task, over_none, over_rivals, savings in (
        ("chinese", 4, 0, {"ga": 37}),
        ("letters-and-digits", 0.62, 0.57, {"pso": 31, "ga": 32}),
    ):
        wolves, title = f"svm igwo-20 {task}", TASKS[task]
        gain = results.gain(wolves, f"svm none-20 {task}")
        found = f"{gain:+.2f}, from {results.shown(f'svm none-20 {task}')}"
        yield f"{title}: {over_none} points over no search", found, gain >= over_none
        for search, saving in savings.items():
            rival, name = f"svm {search}-50 {task}", search.upper()
            gain = results.gain(wolves, rival)
            if over_rivals:
                yield f"{title}: {over_rivals} points over {name}", f"{gain:+.2f}", gain >= over_rivals
            else:
                yield f"{title}: as accurate as {name} (we allow half a point)", f"{gain:+.2f}", gain >= -0.5
            saved = 100 * (1 - results.mean(wolves, "search seconds") / results.mean(rival, "search seconds"))
            yield f"{title}: {saving} % less search time than {name}", f"{saved:.0f} % less", saved >= saving


CLAIMS = {"BP network": _bp, "RBF network": _rbf, "Genetic network": _genetic, "Grey-wolf SVM": _svm}

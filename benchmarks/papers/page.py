"""Writes the page. Every verdict follows from the figures, so a rerun cannot leave a stale one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.papers.experiments import NETWORKS, SEARCH_RUNS, Figures
from benchmarks.papers.pixel_counts import fit_pixel_counts

_TASKS = {
    "ccpd-digits": "CCPD digits",
    "chinese": "Provinces",
    "letters": "Letters",
    "digits": "Digits",
    "letters-and-digits": "Letters and digits",
}
_GENETIC_CLAIMS = {"chinese": 0.946, "letters": 0.973, "digits": 0.916, "letters-and-digits": 0.897}

_INTRODUCTION = """\
# The papers' claims, reproduced

`python -m benchmarks papers DATA --seeds {seeds} --slow-seeds {slow}` wrote this page.
[Classifier results](learning.md) describes the data, and [Methods](../methods.md) the presets.
Figures are means over {count}, with the lowest and highest in brackets.
Accuracies are on test parts that no model was trained on, and times are processor seconds on one thread.

The papers' own samples are not public, so a claim that fails here may have held on them. Each claim is judged with
the paper preset."""


@dataclass(frozen=True)
class Results:
    runs: dict[str, list[Figures]]  # for each experiment, one for each seed
    seeds: int
    slow_seeds: int  # for the genetic paper preset

    def mean(self, name: str, figure: str = "accuracy") -> float:
        return float(np.mean([run[figure] for run in self.runs[name]]))

    def shown(self, name: str, figure: str = "accuracy") -> str:
        low, *_, high = sorted([100 * run[figure] for run in self.runs[name]] * 2)
        return f"{100 * self.mean(name, figure):.2f} %" + (f" ({low:.2f}–{high:.2f})" if high > low else "")

    def seconds(self, name: str, figure: str = "seconds") -> str:
        return f"{self.mean(name, figure):.1f} s"


@dataclass(frozen=True)
class Claim:
    paper: str
    says: str
    found: str
    holds: bool


def page(results: Results) -> str:
    claims = [*_bp_claims(results), *_rbf_claims(results), *_genetic_claims(results), *_svm_claims(results)]
    count = f"{results.seeds} seeds" if results.seeds > 1 else "one seed"
    if results.slow_seeds != results.seeds:
        count += f" ({results.slow_seeds} for the genetic paper preset)"
    parts = [_INTRODUCTION.format(seeds=results.seeds, slow=results.slow_seeds, count=count)]
    for title, holds in (("Claims that do not hold", False), ("Claims that hold", True)):
        rows = [(claim.paper, claim.says, claim.found) for claim in claims if claim.holds == holds]
        parts += [f"## {title}", _table(["Paper", "Its claim", "Here"], rows)]
    return "\n\n".join([*parts, *_side_by_side(results), *_evolution(results), *_searches(results)]) + "\n"


def _bp_claims(results: Results) -> Iterable[Claim]:
    fits = [fit_pixel_counts(seed) for seed in range(results.seeds)]
    reached = [epochs for _, error, epochs in fits if error <= 1e-9]
    found = f"Reached with {len(reached)} of {len(fits)} seeds" + (
        f", within {max(reached):,} epochs" if reached else ""
    )
    yield Claim("BP", "Its ten pixel counts are fitted to an error of 1e-9", found, len(reached) == len(fits))
    for task, says in (
        ("ccpd-digits", "The pixel count alone names a digit"),
        ("letters", "One rounded output names a letter"),
    ):
        name = f"bp paper {task}"
        yield Claim("BP", f"{says} (taken as 90 % or more)", results.shown(name), results.mean(name) >= 0.9)


def _rbf_claims(results: Results) -> Iterable[Claim]:
    name = "rbf paper ccpd-digits"
    yield Claim("RBF", "95.91 % of 930 digits, from 90 samples", results.shown(name), results.mean(name) >= 0.9591)
    worst = results.mean(name, "worst class")
    yield Claim("RBF", "No digit under 90.6 %", results.shown(name, "worst class"), worst >= 0.906)
    damages = {
        "noise 40": "noise of 40 grey levels",
        "blur 6": "blur of 6 % of the height",
        "slant 18": "a slant of 18°",
    }
    for figure, words in damages.items():
        found = f"{results.shown(name, figure)}; tuned {results.shown('rbf tuned ccpd-digits', figure)}"
        says = f"Damaged digits are still read (taken as 90 % under {words})"
        yield Claim("RBF", says, found, results.mean(name, figure) >= 0.9)


def _genetic_claims(results: Results) -> Iterable[Claim]:
    for task, claimed in _GENETIC_CLAIMS.items():
        name = f"genetic paper {task}"
        yield Claim(
            "Genetic",
            f"{_TASKS[task]}: {100 * claimed:.1f} %",
            f"{results.shown(name)}, from 2 samples of each class",
            results.mean(name) >= claimed,
        )
    for task in ("chinese", "letters"):
        ours, rival = f"genetic paper {task}", f"bp alike {task}"
        found = f"{results.shown(ours)} against {results.shown(rival)}"
        says = f"{_TASKS[task]}: far better than back-propagation"
        yield Claim("Genetic", says, found, results.mean(ours) > results.mean(rival))
    for name, says in (("genetic demo ccpd-digits", "7 × 5 demo"), ("genetic paper digits", "digit network")):
        error = results.mean(name, "error")
        yield Claim("Genetic", f"The {says}'s error falls to nearly 0", f"{error:.2g} for each sample", error < 0.01)


def _svm_claims(results: Results) -> Iterable[Claim]:
    wolves = "svm igwo-20 chinese"
    yield Claim("SVM", "Provinces: 92.92 %", results.shown(wolves), results.mean(wolves) >= 0.9292)
    for task, claimed in (("chinese", 4), ("letters-and-digits", 0.62)):
        gain = 100 * (results.mean(f"svm igwo-20 {task}") - results.mean(f"svm none-20 {task}"))
        says = f"{_TASKS[task]}: the search gains {claimed} points"
        yield Claim("SVM", says, f"{gain:+.2f} points", gain >= claimed)
    for pack, says in ((50, "IGWO searches at least 31 % faster than PSO and GA"), (20, "It does so at equal budgets")):
        rivals = [results.mean(f"svm {search}-{pack} chinese", "search seconds") for search in ("pso", "ga")]
        shares = results.mean(wolves, "search seconds") / np.array(rivals)
        pso, ga = 100 * shares
        found = f"{pso:.0f} % of PSO's time and {ga:.0f} % of GA's, which try {20 * pack:,} candidates each"
        yield Claim("SVM", says, found, bool(shares.max() <= 0.69))
    gain = 100 * (results.mean(wolves) - results.mean("svm gwo-20 chinese"))
    yield Claim("SVM", "IGWO improves on GWO (taken as half a point)", f"{gain:+.2f} points", gain >= 0.5)


def _side_by_side(results: Results) -> list[str]:
    lines = [("BP", "bp", task, "") for task in ("ccpd-digits", "letters")]
    lines += [("RBF", "rbf", "ccpd-digits", "95.91 %"), ("Genetic", "genetic", "ccpd-digits", "")]
    lines += [("Genetic", "genetic", task, f"{100 * claimed:.1f} %") for task, claimed in _GENETIC_CLAIMS.items()]
    lines += [("SVM", "svm", "ccpd-digits", ""), ("SVM", "svm", "chinese", "92.92 %")]
    lines += [("SVM", "svm", "letters-and-digits", "")]
    lines += [("Template", "template", task, "") for task in ("ccpd-digits", "chinese", "letters-and-digits")]
    rows = []
    for title, method, task, claimed in lines:
        paper, tuned = f"{method} {'igwo-20' if method == 'svm' else 'paper'} {task}", f"{method} tuned {task}"
        ours = results.shown(paper) if paper in results.runs else ""
        rows.append((title, _TASKS[task], claimed, ours, results.shown(tuned), results.seconds(tuned)))
    note = (
        "Tuned presets learn from the whole training part. The BP paper preset learns from 10 of each letter.\n"
        "The genetic paper preset learns from 2 of each class, since that paper's curves start at errors that only\n"
        "some 10 to 20 samples could give."
    )
    header = ["Method", "Set", "Published", "Paper preset", "Tuned preset", "Tuned time"]
    return ["## Published, paper preset and tuned", _table(header, rows), note]


def _evolution(results: Results) -> list[str]:
    rows = [
        (
            _TASKS[task],
            *(
                f"{results.shown(name)}, {results.seconds(name)}"
                for name in (f"genetic paper {task}", f"bp alike {task}")
            ),
            results.shown(f"genetic tuned {task}", "evolved"),
            results.shown(f"genetic tuned {task}"),
        )
        for task in NETWORKS
    ]
    header = [
        "Set",
        "Paper preset",
        "BP, same samples and layers",
        "Tuned, after evolution",
        "Tuned, after gradient steps",
    ]
    return ["## What evolution does, and what gradient steps do", _table(header, rows)]


def _searches(results: Results) -> list[str]:
    rows = []
    for search, pack in SEARCH_RUNS:
        name = f"svm {search}-{pack} chinese"
        title, candidates = ("None", 1) if search == "none" else (search.upper(), 20 * pack)
        rows.append((title, f"{candidates:,}", results.shown(name), results.seconds(name, "search seconds")))
    note = (
        "On the provinces, with the paper preset. Each candidate is fitted to 250 samples and the winner to all.\n"
        "A candidate that comes up again is not refitted. With no search, C is 1 and γ suits the samples' spread."
    )
    return ["## The searches for C and γ", _table(["Search", "Candidates", "Accuracy", "Time"], rows), note]


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])

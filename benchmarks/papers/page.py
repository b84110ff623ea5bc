"""Writes the page. Every verdict follows from the figures, so a rerun cannot leave a stale one."""

from collections.abc import Iterable, Sequence

from benchmarks.papers.claims import CLAIMS, TASKS, Results
from benchmarks.papers.experiments import SEARCH_RUNS, SEEDS, TUNED
from benchmarks.papers.pixel_counts import fit_pixel_counts

_INTRODUCTION = f"""\
# The papers' claims

`python -m benchmarks papers DATA` wrote this page. Each claim is tried on the paper's own task with the shipped
[paper preset](../methods.md). The papers' samples are not public, so a claim that fails on
[ours](learning.md#data) may have held on theirs.

A figure is the mean over {SEEDS} seeds, with the lowest and highest. Slow runs have fewer, and say so: their verdict
is only a first look, and `--seeds {SEEDS}` makes up the rest. Times are processor seconds on one thread."""

_NOTES = {
    "BP network": "The paper gives no accuracy, so we ask for 90 %. As there, it learns one sample of each character.",
    "RBF network": "It learns from 90 digits and is tested on 930, as in the paper.",
    "Genetic network": """\
The paper tested the provinces 川京陕浙苏云豫粤黑晋. It does not say how many samples it learnt from; the preset takes
10 of each class, and we give the demo one. Nor does it describe its BP. Ours is plain gradient descent (rate 0.3,
momentum 0.5) on the same samples, pixels and layer sizes, with tanh neurons, cross-entropy, and an epoch for each
generation. The paper's rates of locating and cutting plates come with no method, so they cannot be tried.""",
    "Grey-wolf SVM": """\
As in the paper, the wolves try 400 candidates, and PSO and GA 1,000. Each is fitted to 250 samples and judged on a
validation part, where the paper uses all its samples and its test set. With no search, C is 1 and γ suits the samples'
spread. A candidate that comes up again is not refitted, which spares GA most: by the count of candidates alone, the
wolves would save 60 %, and every claim about time would hold.""",
}
_METHODS = {"bp": "BP", "rbf": "RBF", "genetic": "Genetic", "svm": "SVM", "template": "Template"}
_DAMAGES = {"noise 40": "Noise of 40 grey levels", "blur 6": "Blur of 6 % of the height", "slant 18": "A slant of 18°"}


def page(results: Results) -> str:
    parts = [_INTRODUCTION]
    for title, claims in CLAIMS.items():
        rows = [(says, found, "Yes" if holds else "No") for says, found, holds in claims(results)]
        parts += [f"## {title}", _NOTES[title], _table(["The paper says", "Here", "Holds"], rows)]
    parts += ["## Our further tests", "No paper claims these.", *_tuned(results), *_damage(results)]
    return "\n\n".join([*parts, *_equal_budgets(results), *_pixel_counts()]) + "\n"


def _tuned(results: Results) -> list[str]:
    rows = []
    for method, task in ((method, task) for method, tasks in TUNED.items() for task in tasks):
        name = f"{method} tuned {task}"
        evolved = f"{100 * results.mean(name, 'evolved'):.1f} %" if method == "genetic" else ""
        rows.append(
            (_METHODS[method], TASKS[task], results.shown(name), f"{results.mean(name, 'seconds'):.1f} s", evolved)
        )
    header = ["Method", "Whole set", "Accuracy", "Training", "Before the gradient steps"]
    return ["### The tuned presets", _table(header, rows)]


def _damage(results: Results) -> list[str]:
    rows = [
        (words, *(results.shown(f"rbf {preset} ccpd-digits", figure) for preset in ("paper", "tuned")))
        for figure, words in _DAMAGES.items()
    ]
    note = "The RBF paper shows a few damaged digits being read, and gives no rate."
    return ["### Damaged digits", note, _table(["Damage", "Paper preset", "Tuned"], rows)]


def _equal_budgets(results: Results) -> list[str]:
    names = {
        search.upper(): f"svm {search}-20 chinese" for search, pack in SEARCH_RUNS if pack == 20 and search != "none"
    }
    rows = [
        (title, results.shown(name), f"{results.mean(name, 'search seconds'):.1f} s") for title, name in names.items()
    ]
    note = "On the provinces, with 400 candidates each."
    return ["### The searches at equal budgets", note, _table(["Search", "Accuracy", "Time"], rows)]


def _pixel_counts() -> list[str]:
    reached = sum(error <= 1e-9 for _, error, _ in map(fit_pixel_counts, range(SEEDS)))
    return [
        "### The BP paper's ten pixel counts",
        f"They are fitted to its goal of 1e-9 with {reached} of {SEEDS} seeds.",
    ]


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])

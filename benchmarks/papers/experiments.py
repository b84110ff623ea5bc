"""Every training run behind the page, and what is measured of each."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.characters import task_sets
from lprgui.generators import finish
from lprgui.learning.methods import make_classifier, presets_of
from lprgui.learning.progress import Generation, Pack
from lprgui.training.evaluation import evaluating, robustness
from lprgui.training.train import train

Figures = dict[str, float]

SEEDS = 5
NETWORKS = {"ten-provinces": SEEDS, "letters": 1, "digits": SEEDS, "letters-and-digits": 1}  # seeds: two are slow
SEARCH_RUNS = [("igwo", 20), ("gwo", 20), ("pso", 50), ("ga", 50), ("none", 20), ("pso", 20), ("ga", 20)]
TUNED = {
    "bp": ["ccpd-digits", "letters"],
    "rbf": ["ccpd-digits"],
    "genetic": ["ccpd-digits", "chinese", "letters-and-digits"],
    "svm": ["ccpd-digits", "chinese", "letters-and-digits"],
    "template": ["ccpd-digits", "chinese", "letters-and-digits"],
}

_ONE_EACH = {"most_per_class": 1}


@dataclass(frozen=True)
class Experiment:
    method: str
    preset: str
    task: str
    changes: Mapping[str, Any] = field(default_factory=dict)
    seeds: int = SEEDS


def _rival_of_evolution(task: str) -> Experiment:
    """Plain gradient descent on the genetic network's pixels, samples and layers, an epoch for each generation."""
    labels = {"ten-provinces": "京", "letters": "A", "digits": "0", "letters-and-digits": "A0"}[task]
    genetic = presets_of("genetic", labels)["paper"]
    alike = {name: genetic[name] for name in ("features", "most_per_class")}
    alike |= {"first_layer": genetic["hidden"], "second_layer": 0, "epochs": genetic["generations"]}
    return Experiment("bp", "paper", task, alike | {"outputs": "per-class", "optimiser": "momentum"})


def _experiments() -> dict[str, Experiment]:
    runs = {f"bp paper {task}": Experiment("bp", "paper", task, _ONE_EACH) for task in ("ccpd-digits", "letters")}
    runs["rbf paper ccpd-digits"] = Experiment("rbf", "paper", "ccpd-digits")
    runs["genetic demo ccpd-digits"] = Experiment("genetic", "demo", "ccpd-digits", _ONE_EACH)
    for task, seeds in NETWORKS.items():
        runs[f"genetic paper {task}"] = Experiment("genetic", "paper", task, seeds=seeds)
        runs[f"bp rival {task}"] = _rival_of_evolution(task)
    for task, searches in (("chinese", SEARCH_RUNS), ("letters-and-digits", [SEARCH_RUNS[0], *SEARCH_RUNS[2:5]])):
        for search, pack in searches:
            runs[f"svm {search}-{pack} {task}"] = Experiment("svm", "paper", task, {"search": search, "pack": pack})
    for method, tasks in TUNED.items():
        for task in tasks:
            seeds = SEEDS if method in ("rbf", "template") else 1
            runs[f"{method} tuned {task}"] = Experiment(method, "tuned", task, seeds=seeds)
    return runs


EXPERIMENTS = _experiments()


def measure(experiment: Experiment, data: Path, seed: int, journal: Path | None) -> Figures:
    """One run's figures. With a `journal`, a run that was made before with the very same settings is not repeated."""
    training, test = task_sets(data, experiment.task)
    classifier = make_classifier(experiment.method, experiment.preset, training.labels, seed=seed, **experiment.changes)
    run = [experiment.method, experiment.task, classifier.get_params()]
    if journal and journal.exists():
        for earlier, figures in map(json.loads, journal.read_text("utf-8").splitlines()):
            if earlier == run:
                return figures

    figures: Figures = {}
    evolved, began = None, time.process_time()
    for progress in train(classifier, training):
        if progress.errors:
            figures.setdefault("first error", progress.errors[0])
            figures |= {"error": progress.errors[0], "steps": progress.step}
        if isinstance(progress.insight, Generation):
            evolved = progress.model
        if isinstance(progress.insight, Pack) and progress.step < classifier.most_steps:
            figures["search seconds"] = time.process_time() - began
    figures["seconds"] = time.process_time() - began
    result = finish(evaluating(classifier, test))
    figures |= {"accuracy": result.accuracy, "class mean": result.mean_accuracy}
    figures["worst class"] = min(each.accuracy for each in result.per_class)
    if evolved:
        figures["evolved"] = evolved.score(test.pictures, test.labels)
    if experiment.method == "rbf":
        points = finish(robustness([classifier], test))
        figures |= {f"{point.damage} {point.level:g}": point.accuracies[0] for point in points}
    if journal:
        with journal.open("a", encoding="utf-8") as lines:
            print(json.dumps([run, figures]), file=lines)
    return figures

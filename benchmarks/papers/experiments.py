"""Every training run behind the page, and what is measured of each."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.characters import task_sets
from lprgui.generators import finish
from lprgui.learning.methods import METHODS, make_classifier
from lprgui.learning.progress import Generation, Pack
from lprgui.training.evaluation import evaluating, robustness
from lprgui.training.train import train

Figures = dict[str, float]

NETWORKS = {"chinese": 50, "letters": 40, "digits": 50, "letters-and-digits": 60}  # with their hidden neurons
SEARCH_RUNS = [("igwo", 20), ("gwo", 20), ("pso", 50), ("ga", 50), ("pso", 20), ("ga", 20), ("none", 20)]

_FEW = {"most_per_class": 2, "validation": 0.0}


@dataclass(frozen=True)
class Experiment:
    method: str
    preset: str
    task: str
    changes: Mapping[str, Any] = field(default_factory=dict)
    damaged: bool = False  # also scored under noise, blur and slant


def _experiments() -> dict[str, Experiment]:
    runs = {f"{method} tuned ccpd-digits": Experiment(method, "tuned", "ccpd-digits") for method in METHODS}
    for preset in ("paper", "tuned"):
        runs[f"rbf {preset} ccpd-digits"] = Experiment("rbf", preset, "ccpd-digits", damaged=True)
        for task in ("ccpd-digits", "chinese", "letters-and-digits"):
            runs[f"template {preset} {task}"] = Experiment("template", preset, task)
    runs["bp paper ccpd-digits"] = Experiment("bp", "paper", "ccpd-digits")
    runs["bp paper letters"] = Experiment("bp", "paper", "letters", {"most_per_class": 10})
    runs["bp tuned letters"] = Experiment("bp", "tuned", "letters")
    runs["genetic demo ccpd-digits"] = Experiment("genetic", "demo", "ccpd-digits", _FEW | {"most_per_class": 1})
    for task, hidden in NETWORKS.items():
        runs[f"genetic tuned {task}"] = Experiment("genetic", "tuned", task)
        runs[f"genetic paper {task}"] = Experiment("genetic", "paper", task, _FEW)
        alike = {"features": "grid32", "first_layer": hidden, "augment_to": 0}
        runs[f"bp alike {task}"] = Experiment("bp", "tuned", task, _FEW | alike)
    for task, searches in (("chinese", SEARCH_RUNS), ("letters-and-digits", [SEARCH_RUNS[0], SEARCH_RUNS[-1]])):
        runs[f"svm tuned {task}"] = Experiment("svm", "tuned", task)
        for search, pack in searches:
            changes = {"search": search, "pack": pack, "searched": 250}
            runs[f"svm {search}-{pack} {task}"] = Experiment("svm", "paper", task, changes)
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

    figures, evolved, began = {}, None, time.process_time()
    for progress in train(classifier, training):
        if progress.errors:
            figures |= {"error": progress.errors[0], "steps": progress.step}
        if isinstance(progress.insight, Generation):
            evolved = progress.model
        if isinstance(progress.insight, Pack) and progress.step < classifier.most_steps:
            figures["search seconds"] = time.process_time() - began
    figures["seconds"] = time.process_time() - began
    result = finish(evaluating(classifier, test))
    figures |= {"accuracy": result.accuracy, "worst class": min(each.accuracy for each in result.per_class)}
    if evolved:
        figures["evolved"] = evolved.score(test.pictures, test.labels)
    if experiment.damaged:
        points = finish(robustness([classifier], test))
        figures |= {f"{point.damage} {point.level:g}": point.accuracies[0] for point in points}
    if journal:
        with journal.open("a", encoding="utf-8") as lines:
            print(json.dumps([run, figures]), file=lines)
    return figures

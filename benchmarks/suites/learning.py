"""How fast the classifiers train, stop and read."""

import time
import tracemalloc
from itertools import product
from typing import Annotated

import numpy as np
import typer
from threadpoolctl import threadpool_limits

from benchmarks.characters import DataArgument, task_sets
from benchmarks.timing import report
from lprgui.generators import finish
from lprgui.learning.methods import METHODS, make_classifier
from lprgui.learning.progress import Part
from lprgui.learning.svm import CandidateScorer, SupportVectors
from lprgui.samples.dataset import CharacterSet
from lprgui.training.evaluation import evaluating
from lprgui.training.sets import reading_set
from lprgui.training.train import train

app = typer.Typer()


@app.command()
def learning(
    data: DataArgument,
    refits: Annotated[int, typer.Option(min=1, max=400, help="How many of the 400 candidates to refit plainly.")] = 400,
) -> None:
    """Training times and accuracies on real characters, and IGWO beside plain refitting. One thread, processor time."""
    with threadpool_limits(1):
        seconds = sum(_score(method, *task_sets(data, "ccpd-digits")) for method in ("bp", "rbf", "genetic"))
        report("digits: all three trained and scored", seconds, "s", "60 or less")
        report("provinces: SVM, search included", _score("svm", *task_sets(data, "chinese")), "s", "60 or less")
        _compare_with_refitting(*task_sets(data, "chinese"), refits)


@app.command()
def learning_growth() -> None:
    """Time, memory and the longest wait for Stop, on the rendered digits and on ten times as many samples."""
    usual = finish(reading_set("rendered-digits-test"))
    tenfold = CharacterSet(usual.folder, usual.pictures * 10, usual.labels * 10, groups=usual.groups * 10)
    with threadpool_limits(1):
        make_classifier("svm", search="none", augment_to=0).fit(usual.pictures[:20], usual.labels[:20])  # imports
        for method in METHODS:
            (seconds, peak, _), (more_seconds, higher_peak, wait) = (_costs(method, each) for each in (usual, tenfold))
            report(f"{method}: training on {len(usual)} samples", seconds, "s")
            report("    time for ten times as many", more_seconds / seconds, "×", "10 or less")
            report("    memory for ten times as many", higher_peak / peak, "×", "10 or less")
            report("    longest wait for Stop", wait, "s", "0.25 or less")


@app.command()
def learning_rendered(data: DataArgument) -> None:
    """Whether models of real digits score on the shipped test digits as on real ones."""
    (training, real), shipped = task_sets(data, "ccpd-digits"), finish(reading_set("rendered-digits-test"))
    with threadpool_limits(1):
        for method, preset in product(METHODS, ("tuned", "paper")):
            model = finish(train(make_classifier(method, preset, training.labels), training))
            on_real, on_shipped = (100 * model.score(each.pictures, each.labels) for each in (real, shipped))
            measure = f"{method} {preset}: {on_real:.1f} % of real digits, {on_shipped:.1f} % of shipped"
            report(measure, on_shipped - on_real, "points", "within 5")


def _score(method: str, training: CharacterSet, test: CharacterSet) -> float:
    began = time.process_time()
    result = finish(evaluating(finish(train(make_classifier(method), training)), test))
    seconds = time.process_time() - began
    report(f"    {method}, {len(test)} test samples", 100 * result.accuracy, "% right")
    return seconds


def _costs(method: str, samples: CharacterSet) -> tuple[float, int, float]:
    moments = [time.process_time(), *(time.process_time() for _ in train(make_classifier(method), samples))]
    tracemalloc.start()
    next(progress for progress in train(make_classifier(method), samples) if progress.errors)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return moments[-1] - moments[0], peak, float(np.diff(moments).max())


def _compare_with_refitting(training: CharacterSet, test: CharacterSet, refits: int) -> None:
    """The wolves' 400 candidates again, each as a plain `SVC` on the very samples and features that the search had."""
    from sklearn.svm import SVC

    parts: list[Part] = []
    candidates, spent = [], []

    class Watched(SupportVectors):
        def _search(self, scorer: CandidateScorer, shared, rng):  # noqa: ANN001, ANN202
            began = time.process_time()
            parts.extend([scorer.fit, scorer.check])
            step = yield from super()._search(
                CandidateScorer(*parts, self.measure), shared, rng
            )  # anew, so that the distances are timed too
            spent.append(time.process_time() - began)
            return step

    model = Watched()
    for progress in train(model, training):
        if progress.errors and progress.step <= model.rounds:
            candidates.extend(progress.insight.positions.tolist())
    fit, check = parts
    tried = [candidates[place] for place in np.linspace(0, len(candidates) - 1, refits).astype(int)]
    began = time.process_time()
    scores = [
        SVC(C=c, gamma=gamma).fit(fit.inputs, fit.targets).score(check.inputs, check.targets) for c, gamma in tried
    ]
    plain_seconds = (time.process_time() - began) * len(candidates) / refits
    c, gamma = tried[np.argmax(scores)]
    plain = finish(train(SupportVectors(search="none", c=c, gamma=gamma), training))
    report("IGWO's search", spent[0], "s")
    report(f"    beside refitting its {len(candidates)} candidates", spent[0] / plain_seconds, "×", "0.2 or less")
    report("    validation accuracy of its choice", 100 * model.record_["validation_accuracy"], "%")
    report("    validation accuracy of the best refit", 100 * max(scores), "%")
    report("    test accuracy of its choice", 100 * model.score(test.pictures, test.labels), "%")
    report("    test accuracy of the best refit", 100 * plain.score(test.pictures, test.labels), "%")

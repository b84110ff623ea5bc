"""Compares methods: each is trained with several seeds on one set, and scored on another."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from statistics import fmean, stdev

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.samples.dataset import CharacterSet
from lprgui.training.colours import model_colour, rgb
from lprgui.training.evaluation import Table, evaluating, unknown_note
from lprgui.training.run import TrainingSetup
from lprgui.training.train import train, trained_on

SEEDS, MOST_SEEDS = 3, 100


@dataclass(frozen=True)
class SeedRun:
    name: str  # the same for all seeds of one set-up
    setup: TrainingSetup
    accuracy: float
    mean_accuracy: float
    seconds: float
    cautions: tuple[str, ...]
    model: Classifier | None  # the first seed's alone is kept


def comparing(
    setups: Sequence[TrainingSetup], training: CharacterSet, test: CharacterSet, seeds: int
) -> Generator[object, None, None]:
    """Yields each `SeedRun`, among the steps that lead to it. A method that fails yields its error, and drops out.

    The seeds count from 0, and each goes round all the methods, so a comparison that is stopped is still fair.
    """
    failed: list[TrainingSetup] = []
    for seed, setup in product(range(seeds), setups):
        if setup in failed:
            continue
        try:
            seeded = replace(setup, seed=seed)
            model = seeded.classifier(training.labels)
            yield from train(model, training, setup.preset_name)
            result = yield from evaluating(model, test)
        except InputError as error:
            failed.append(setup)
            yield error
            continue
        flattered = tr("The models learnt from these very samples, so their scores flatter them.")
        cautions = tuple(filter(None, [unknown_note(result), flattered if trained_on(model, test) else None]))
        figures = result.accuracy, result.mean_accuracy, model.record_["seconds"]
        yield SeedRun(replace(setup, seed=0).name(training.labels), seeded, *figures, cautions, None if seed else model)


def caption(training: CharacterSet, test: CharacterSet) -> str:
    names = ("/".join(samples.folder.parts[-2:]) + f" ({len(samples):,})" for samples in (training, test))
    return tr("Trained on {training}, scored on {test}").format(training=next(names), test=next(names))


class SeedScores:
    """What `comparing` has reported so far."""

    def __init__(self) -> None:
        self.runs: list[SeedRun] = []
        self.problems: list[InputError] = []

    def take(self, report: object) -> bool:
        """Says whether the report held a result."""
        if isinstance(report, SeedRun):
            self.runs.append(report)
        elif isinstance(report, InputError):
            self.problems.append(report)
        return isinstance(report, SeedRun | InputError)

    def notes(self) -> list[str]:
        return list(dict.fromkeys([*map(str, self.problems), *(note for run in self.runs for note in run.cautions)]))

    def by_method(self) -> dict[str, list[SeedRun]]:
        return {run.name: [each for each in self.runs if each.name == run.name] for run in self.runs}

    def table(self) -> Table:
        header: list[object] = [tr("Model"), tr("Seeds"), tr("Accuracy"), tr("Standard deviation"), tr("Lowest")]
        rows = [[*header, tr("Highest"), tr("Training seconds")]]
        for name, runs in self.by_method().items():
            shares, seconds = [run.accuracy for run in runs], round(fmean(run.seconds for run in runs), 2)
            spread = stdev(shares) if len(runs) > 1 else ""
            rows.append([name, len(runs), fmean(shares), spread, min(shares), max(shares), seconds])
        return rows

    def plotted(self) -> list[tuple[str, tuple[int, int, int], list[float], float]]:
        """Each method's name, colour, accuracies and mean training time."""
        return [
            (name, rgb(model_colour(name)), [run.accuracy for run in runs], fmean(run.seconds for run in runs))
            for name, runs in self.by_method().items()
        ]

"""Compares methods: each is trained with several seeds on one set, and scored on another."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from statistics import fmean, stdev

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.methods import METHODS, presets_of
from lprgui.samples.dataset import CharacterSet
from lprgui.training.colours import model_colour, rgb
from lprgui.training.evaluation import Table, evaluating, unknown_note
from lprgui.training.run import TrainingSetup
from lprgui.training.sets import RENDERED_SETS, SetChoice
from lprgui.training.train import train, trained_on

MOST_SEEDS = 100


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
    """Yields a caption, and each `SeedRun` among its steps. A method that fails yields its error, and drops out.

    The seeds count from 0, and each goes round all the methods, so a comparison that is stopped is still fair.
    """
    yield _caption(training, test)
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


def _caption(training: CharacterSet, test: CharacterSet) -> str:
    names = ("/".join(samples.folder.parts[-2:]) + f" ({len(samples):,})" for samples in (training, test))
    return tr("Trained on {training}, scored on {test}").format(training=next(names), test=next(names))


class SeedPlan:
    """What the window is to compare."""

    def __init__(self) -> None:
        self.offered: dict[str, TrainingSetup] = {}  # by name
        self.ticked: set[str] = set()
        self.training, self.test = SetChoice("rendered-digits"), SetChoice("rendered-digits-test")
        self.seeds = 3

    def follow(self, setup: TrainingSetup, classes: Sequence[str]) -> None:
        """Offer every method, and the training panel's own settings and samples."""
        self.offer_methods(METHODS, classes)
        self._offer(replace(setup, seed=0), classes, ticked=True)
        self.choose_sets(setup.samples, self.test)

    def offer_methods(self, methods: Iterable[str], classes: Sequence[str]) -> None:
        for method in methods:
            for preset in presets_of(method):
                self._offer(TrainingSetup(method, preset), classes, ticked=preset == "tuned")

    def choose_sets(self, training: SetChoice, test: SetChoice) -> None:
        """A rendered set brings its own test set, unless the user has chosen a folder to score on."""
        if (
            training.source != self.training.source
            and training.source in RENDERED_SETS
            and test.source in RENDERED_SETS
        ):
            test = SetChoice(RENDERED_SETS[str(training.source)].test or test.source)
        self.training, self.test = training, replace(test, group=training.group)

    def comparing(self) -> Generator[object, None, None]:
        setups = [setup for name, setup in self.offered.items() if name in self.ticked]
        return _reading_and_comparing(setups, self.training, self.test, self.seeds)

    def _offer(self, setup: TrainingSetup, classes: Sequence[str], *, ticked: bool) -> None:
        if (name := setup.name(classes)) not in self.offered:
            self.offered[name] = setup
            self.ticked |= {name} if ticked else set()


def _reading_and_comparing(
    setups: Sequence[TrainingSetup], training: SetChoice, test: SetChoice, seeds: int
) -> Generator[object, None, None]:
    yield from comparing(setups, (yield from training.reading()), (yield from test.reading()), seeds)


class SeedScores:
    """What `comparing` has reported so far."""

    def __init__(self) -> None:
        self.caption = ""
        self.runs: list[SeedRun] = []
        self.problems: list[InputError] = []

    def take(self, report: object) -> bool:
        """Says whether the report held a result."""
        if isinstance(report, SeedRun):
            self.runs.append(report)
        elif isinstance(report, InputError):
            self.problems.append(report)
        elif isinstance(report, str):
            self.caption = report
        return isinstance(report, SeedRun | InputError | str)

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

"""Models side by side on one sample set: all that the Evaluate tab shows, and the job that scores them."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from lprgui.engines.classic.answers import shipped_models
from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.evaluation import Evaluation
from lprgui.learning.methods import model_name
from lprgui.learning.model_file import load_model
from lprgui.samples.dataset import CharacterSet
from lprgui.training.evaluation import DamageScore, Table, evaluating, robustness, unknown_note
from lprgui.training.held_out import has_learnt, held_out
from lprgui.training.sets import RENDERED_SETS, SetChoice, part_of
from lprgui.training.trained import free_name

NamedModels = list[tuple[str, Classifier]]


class ModelScore(NamedTuple):
    model: Classifier
    samples: CharacterSet
    evaluation: Evaluation
    is_flattered: bool  # the model learnt from these very samples


@dataclass(eq=False)
class ComparedModel:
    name: str
    model: Classifier
    score: ModelScore | None = None

    def row(self) -> list[object]:
        record, result = self.model.record_, self.score.evaluation if self.score else None
        data = record.get("data", "")
        title = tr(RENDERED_SETS[data].title if data in RENDERED_SETS else data)  # a built-in model's is a phrase too
        accuracies = (result.accuracy, result.mean_accuracy) if result else ("", "")
        speed = round(1000 / result.ms_per_character) if result else ""
        return [self.name, title, *accuracies, record.get("seconds", ""), speed]


class Comparison:
    def __init__(self) -> None:
        self.models: list[ComparedModel] = []
        self.current: ComparedModel | None = None
        self.chosen: SetChoice | None = None  # by the user
        self._suited = SetChoice("rendered-digits-test")
        self._holder: Classifier | None = None  # the model whose held-out samples are the suited ones
        self.forget_scores()

    @property
    def choice(self) -> SetChoice:
        return self.chosen or self._suited

    @property
    def score(self) -> ModelScore | None:
        return self.current.score if self.current else None

    def add(self, named: NamedModels, trained_with: SetChoice | None = None) -> bool:
        """The first becomes the current model. Says whether any was new, so that all are to be scored again.

        A model that was just trained with the user's own set turns all to the samples that it held out.
        """
        new = [(name, model) for name, model in named if all(model is not each.model for each in self.models)]
        for name, model in new:
            self.models.append(ComparedModel(free_name(name, [each.name for each in self.models]), model))
        if named:
            self.current = next(each for each in self.models if each.model is named[0][1])
        if new and trained_with and isinstance(trained_with.source, Path):
            self.chosen, self._suited, self._holder = None, trained_with, new[0][1]
        elif new and (trained_with or not self._holder):
            self._suited, self._holder = SetChoice.suited_to(new[0][1].classes_.tolist()), None
        return bool(new)

    def remove_current(self) -> None:
        if self.current:
            place = self.models.index(self.current)
            del self.models[place]
            self._holder = self._holder if self.models else None
            self.current = self.models[min(place, len(self.models) - 1)] if self.models else None

    def forget_scores(self) -> None:
        self.samples: CharacterSet | None = None
        self.damage_scores: list[DamageScore] = []
        self.problem = ""
        self.labelled_at = self.choice.labelled_at()
        for each in self.models:
            each.score = None

    def scoring(self) -> Generator[object, None, None]:
        """A job whose reports are for `take`. It scores all the models afresh, so that their speeds compare."""
        models, first = [each.model for each in self.models], self.current.model if self.current else None
        return _scoring(models, self.choice, first, None if self.chosen else self._holder)

    def take(self, report: object) -> bool:
        """Says whether the report held a result."""
        if isinstance(report, CharacterSet):
            self.samples = report
        elif isinstance(report, ModelScore):
            next(each for each in self.models if each.model is report.model).score = report
        elif isinstance(report, DamageScore):
            self.damage_scores.append(report)
        return isinstance(report, CharacterSet | ModelScore | DamageScore)

    def best(self) -> list[ComparedModel]:
        """The most accurate so far, if there are several models."""
        scored = {each: each.score.evaluation.accuracy for each in self.models if each.score}
        return [each for each in scored if len(self.models) > 1 and scored[each] == max(scored.values())]

    def caution(self) -> str:
        notes = [self.problem, unknown_note(self.score.evaluation) if self.score else None]
        if self.score and self.score.is_flattered:
            notes.append(tr("This model learnt from these very samples, so its score flatters it."))
        return " ".join(filter(None, notes))

    def table(self) -> Table:
        header: list[object] = [tr("Model"), tr("Trained on"), tr("Accuracy"), tr("Class mean")]
        return [[*header, tr("Training seconds"), tr("Characters per second")], *(each.row() for each in self.models)]


def open_models(paths: Iterable[Path]) -> tuple[NamedModels, list[InputError]]:
    """A damaged file does not keep the others from opening."""
    opened, problems = [], []
    for path in paths:
        try:
            opened.append((path.stem, load_model(path)))
        except InputError as error:
            problems.append(error)
    return opened, problems


def open_built_in() -> tuple[NamedModels, list[InputError]]:
    return [(tr(model.title), model) for model in shipped_models()], []


def _scoring(
    models: Sequence[Classifier], choice: SetChoice, first: object, holder: Classifier | None
) -> Generator[object, None, None]:
    samples = whole = yield from choice.reading()
    places = list(range(len(whole)))
    if holder and (held := held_out(holder, whole)):
        note = tr("Only the samples that “{model}” held out.").format(model=model_name(holder))
        samples, places = replace(part_of(whole, held), notes=[note, *whole.notes]), held
    yield samples
    for model in sorted(models, key=lambda model: model is not first):
        yield ModelScore(model, samples, (yield from evaluating(model, samples)), has_learnt(model, whole, places))
    yield from robustness(models, samples)

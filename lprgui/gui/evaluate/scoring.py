"""The models that are compared, and the job that scores them."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lprgui.errors import InputError
from lprgui.gui.training.run import run_title
from lprgui.gui.training.set_chooser import SetChoice
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.evaluation import Evaluation
from lprgui.learning.model_file import load_model
from lprgui.samples import journal
from lprgui.training.evaluation import evaluating, robustness
from lprgui.training.sets import CLASS_GROUPS, RENDERED_SETS


@dataclass(eq=False)
class ComparedModel:
    name: str
    model: Classifier
    colour: str = ""
    evaluation: Evaluation | None = None

    @classmethod
    def of(cls, model: Classifier) -> "ComparedModel":
        return cls(run_title(model, model.record_.get("preset", "")), model)


@dataclass(frozen=True)
class Scored:
    contender: ComparedModel
    evaluation: Evaluation


def scoring(
    contenders: Sequence[ComparedModel], choice: SetChoice, first: ComparedModel
) -> Generator[object, None, None]:
    """Yields the `CharacterSet`, each `Scored`, and each robustness `DamageScore`, with (done, total) in between."""
    samples = yield from choice.reading()
    yield samples
    for contender in sorted(contenders, key=lambda each: each is not first):
        yield Scored(contender, (yield from evaluating(contender.model, samples)))
    yield from robustness([each.model for each in contenders], samples)


def opening(paths: Sequence[Path]) -> tuple[list[ComparedModel], list[InputError]]:
    """A damaged file does not keep the others from opening."""
    opened, problems = [], []
    for path in paths:
        try:
            opened.append(ComparedModel(path.stem, load_model(path)))
        except InputError as error:
            problems.append(error)
    return opened, problems


def opening_built_in() -> tuple[list[ComparedModel], list[InputError]]:
    from lprgui.engines.classic.answers import shipped_models

    return [ComparedModel(tr(model.title), model) for model in shipped_models()], []


def suited_set(model: Classifier) -> tuple[str, str]:
    """The rendered set, and the group of its characters, that suit what a model knows."""
    groups = [key for key, (_, belongs) in CLASS_GROUPS.items() if all(map(belongs, model.classes_.tolist()))]
    group = next((key for key in groups if key != "all"), "all")
    return ("rendered-digits-test", "all") if group == "digits" else ("rendered-alphabet-test", group)


def labels_changed_at(choice: SetChoice) -> int:
    """When the Label tab last wrote to a set, or 0."""
    if isinstance(choice.source, Path):
        with suppress(OSError):
            return (choice.source / journal.FILE_NAME if choice.source.is_dir() else choice.source).stat().st_mtime_ns
    return 0


def data_title(model: Classifier) -> str:
    data = model.record_.get("data", "")
    return tr(RENDERED_SETS[data].title if data in RENDERED_SETS else data)  # a built-in model's is a phrase too

"""The shape that all methods share, and the one generator that trains them."""

import copy
import math
import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np

from lprgui.errors import InputError
from lprgui.imaging.features import standardise
from lprgui.language import phrase, tr
from lprgui.learning.inputs import FEATURE_CHOICE, FEATURES, Features
from lprgui.learning.numerics import best_sharpness, error_rate, log_softmax
from lprgui.learning.preparation import CHUNK, at_most_per_class, distort, hold_out, in_chunks, top_up
from lprgui.learning.progress import Arrays, Insight, Part, Step, Wiring
from lprgui.learning.settings import Parameter, check_settings, number, switch

MAX_CLASSES = 200
PREPARING = phrase("Preparing the samples")
AUGMENT_TO = Parameter(phrase("Distorted copies top each class up to"), 0, 5000)
WEAR = Parameter(phrase("Share of the copies that are worn as well as leaning"), 0, 1)
MOST_PER_CLASS = Parameter(phrase("Most samples per class (0 for all)"), 0, 1_000_000)


@dataclass(frozen=True)
class TrainingProgress:
    """Where training stands. One with no `errors` only shows that slow work goes on."""

    stage: str  # a phrase
    model: "Classifier | None" = None  # the best so far: complete, and safe to use on any thread
    errors: tuple[float, float] | None = None  # training and validation; the latter is NaN if nothing is held out
    insight: Insight | None = None
    step: int = 0  # how many have had `errors`, this one included


@dataclass(eq=False, kw_only=True)
class Classifier(ABC):
    """Names character pictures, with scikit-learn's `fit`, `predict` and `predict_proba`.

    Pictures are grey or RGB arrays of any size and polarity, and labels are text. The defaults are the tuned preset.
    `seed` decides the validation part, the distorted copies and every random step of the method.
    """

    method: ClassVar[str]
    title: ClassVar[str]  # a phrase, as is `step_name`
    step_name: ClassVar[str] = phrase("Round")
    refits: ClassVar[bool] = False  # in the end it learns from its validation part too
    storable: ClassVar[bool] = True  # its arrays are all that it has learnt, so a model file can hold it

    features: str = FEATURE_CHOICE.defaulting_to("signed-hog")
    augment_to: int = AUGMENT_TO.defaulting_to(300)
    wear: float = WEAR.defaulting_to(1.0)
    most_per_class: int = MOST_PER_CLASS.defaulting_to(0)
    validation: float = number(0.15, phrase("Share held out for validation"), 0, 0.5)
    keep_validated: bool = switch(True, phrase("Keep the step with the lowest validation error"))
    seed: int = number(0, phrase("Seed"), 0, 2**32 - 1)

    @classmethod
    def presets(cls, classes: Sequence[str]) -> dict[str, dict[str, Any]]:
        """How each preset departs from the defaults. Some papers have a network for each kind of class."""
        return {}

    @property
    @abstractmethod
    def most_steps(self) -> int: ...

    @property
    def error_name(self) -> str:
        """A phrase."""
        return phrase("Share misread")

    @property
    def feature_kind(self) -> Features:
        return FEATURES[self.features]

    @property
    def error_goal(self) -> float:
        """The training error at which training ends: the setting `goal`, for a method that has one."""
        return getattr(self, "goal", 0)

    @abstractmethod
    def _learn(self, fit: Part, check: Part, rng: np.random.Generator) -> Iterator[Step | str]:
        """Yield each step and, during slow work, the name of the stage. `check` is `fit` if nothing is held out."""

    @abstractmethod
    def _scores(self, arrays: Arrays, inputs: np.ndarray) -> np.ndarray:
        """(N, classes), the highest for the likeliest class."""

    def learn(
        self,
        pictures: Sequence[np.ndarray],
        labels: Sequence[str],
        groups: Sequence[Any] | None = None,
        about: Mapping[str, str] | None = None,
    ) -> Iterator[TrainingProgress]:
        """Train afresh, step by step. Wherever the caller stops, this classifier is the best one so far.

        Samples with equal `groups`, such as the characters of one plate, stay on one side of the validation split.
        `about` goes into `record_`, which is saved with the model.
        """
        self._start(pictures, labels)
        self.record_: dict[str, Any] = dict(about or {})
        rng = np.random.default_rng(self.seed)
        best, lowest, done, seconds, resumed = None, math.inf, 0, 0.0, time.perf_counter()
        for step in self._steps(pictures, np.searchsorted(self.classes_, np.asarray(labels, str)), groups, rng):
            seconds += time.perf_counter() - resumed
            if isinstance(step, str):
                yield TrainingProgress(step, best, step=done)
            else:
                validated = self.record_["validation_samples"] > 0
                error = step.validation_error if self.keep_validated and validated else step.training_error
                if not math.isfinite(step.training_error):
                    raise InputError(tr(self.title), phrase("training diverged; try a lower learning rate"))
                if error <= lowest or step.final:
                    lowest = error
                    self._keep(step)
                self.record_ = self.record_ | {"seconds": round(seconds, 3)}
                best, done = copy.copy(self), done + 1
                errors = (step.training_error, step.validation_error if validated else math.nan)
                yield TrainingProgress(step.stage, best, errors, step.insight, done)
                if self.error_goal and step.training_error <= self.error_goal:
                    return
            resumed = time.perf_counter()

    def fit(self, pictures: Sequence[np.ndarray], labels: Sequence[str], groups: Sequence[Any] | None = None) -> Self:
        for _ in self.learn(pictures, labels, groups):
            pass
        return self

    def predict(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        likeliest = self.predict_proba(pictures).argmax(axis=1)
        return self.classes_[likeliest]

    def predict_proba(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        """(N, classes) probabilities, calibrated on the validation part."""
        return self.predict_standard(standardise(pictures))

    def predict_standard(self, standard: np.ndarray) -> np.ndarray:
        """`predict_proba` for pictures that have been through `standardise`."""
        if not hasattr(self, "arrays_"):
            raise ValueError("this classifier has not been fitted")
        chances = np.empty((len(standard), len(self.classes_)))
        for start in range(0, len(standard), CHUNK):
            inputs = self.feature_kind.extract(standard[start : start + CHUNK])
            chances[start : start + CHUNK] = self.predict_features(inputs)
        return chances

    def predict_features(self, inputs: np.ndarray) -> np.ndarray:
        """`predict_proba` for (N, features)."""
        scores = np.empty((len(inputs), len(self.classes_)))
        scores[:] = self._scores(self.arrays_, inputs)
        return np.exp(log_softmax(self.sharpness_ * scores))

    def wiring(self, inputs: np.ndarray) -> Wiring | None:
        """For a layered network, its weights and what one sample's features make of each neuron."""
        return None

    def score(self, pictures: Sequence[np.ndarray], labels: Sequence[str]) -> float:
        return float(np.mean(self.predict(pictures) == np.asarray(labels, str)))

    def held_out(self, labels: Sequence[str], groups: Sequence[Any] | None = None) -> list[int]:
        """Which of these samples training keeps for validation."""
        used, held = self._split(np.unique(labels, return_inverse=True)[1], groups, np.random.default_rng(self.seed))
        return used[held].tolist()

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return asdict(self)

    def set_params(self, **settings: Any) -> Self:
        if unknown := settings.keys() - self.get_params():
            raise ValueError(f"{type(self).__name__} has no setting {min(unknown)}")
        vars(self).update(settings)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        return Tags("classifier", TargetTags(required=True), classifier_tags=ClassifierTags())

    @cached_property
    def sharpness_(self) -> float:
        """Turns scores into probabilities. Found on first use, since most steps' models are never asked."""
        return best_sharpness(self._check_scores, self._check_targets)

    def _start(self, pictures: Sequence[np.ndarray], labels: Sequence[str]) -> None:
        check_settings(self)
        if len(pictures) != len(labels):
            raise ValueError(f"{len(pictures)} pictures came with {len(labels)} labels")
        classes = np.unique(np.asarray(labels, str))
        if not 2 <= len(classes) <= MAX_CLASSES:
            cause = phrase("training needs from 2 to {limit} different labels, and there are {count}")
            raise InputError(tr("the samples"), cause, limit=MAX_CLASSES, count=len(classes))
        vars(self).pop("arrays_", None)
        self.classes_: np.ndarray = classes

    def _split(self, targets: np.ndarray, groups: Any, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """The indices of the samples that are used, and a mask of those among them that are held out."""
        used = at_most_per_class(targets, self.most_per_class or len(targets), rng)
        return used, hold_out(targets[used], used if groups is None else np.asarray(groups)[used], self.validation, rng)

    def _steps(
        self, pictures: Sequence[np.ndarray], targets: np.ndarray, groups: Any, rng: np.random.Generator
    ) -> Iterator[Step | str]:
        used, held = self._split(targets, groups, rng)
        standard = yield from in_chunks(standardise, [pictures[index] for index in used], PREPARING)
        targets = targets[used]
        fit = yield from self._part(standard[~held], targets[~held], self.augment_to, rng)
        check = fit
        if held.any():
            # A handful of samples per class is too coarse to choose by, so they get distorted copies too.
            size = min(self.augment_to, 200 // len(self.classes_))
            check = yield from self._part(standard[held], targets[held], size, rng)
        self._check_targets = check.targets[: len(check.pictures)]
        self.record_ |= {"samples": len(used), "validation_samples": int(held.sum())}
        yield from self._learn(fit, check, rng)

    def _part(
        self, standard: np.ndarray, targets: np.ndarray, size: int, rng: np.random.Generator
    ) -> Generator[str, None, Part]:
        extract = self.feature_kind.extract

        def inputs_of(places: np.ndarray) -> np.ndarray:
            pictures, copied = standard[sources[places]], places >= len(standard)
            pictures[copied] = distort(pictures[copied], self.wear, rng)
            return extract(pictures)

        sources = np.concatenate([np.arange(len(standard)), top_up(targets, size, rng)])
        inputs = yield from in_chunks(inputs_of, np.arange(len(sources)), PREPARING)
        return Part(inputs, targets[sources], standard)

    def _keep(self, step: Step) -> None:
        self.arrays_: Arrays = step.arrays
        self._check_scores = step.validation_scores[: len(self._check_targets)]
        vars(self).pop("sharpness_", None)
        if self.record_["validation_samples"]:
            accuracy = 1 - error_rate(self._check_scores, self._check_targets)
            self.record_ = self.record_ | {"validation_accuracy": accuracy}

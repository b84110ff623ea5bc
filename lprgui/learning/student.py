"""A student's Python file as a method. It defines `classifier`, and perhaps `features(picture)`.

Only `add_file` makes a file known, and only a user's own choice may lead to it: never a name in a model or a lesson.
"""

import ast
import runpy
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.learning.classifier import AUGMENT_TO, Classifier
from lprgui.learning.inputs import FEATURE_CHOICE, Features
from lprgui.learning.methods import METHODS, register
from lprgui.learning.numerics import error_rate
from lprgui.learning.progress import Arrays, Part, Step
from lprgui.learning.settings import choice

MAX_FEATURES = 20_000

_FITTING = phrase("Fitting the estimator")


@dataclass(eq=False, kw_only=True)
class StudentMethod(Classifier):
    """The file is run afresh for each training, so an edit needs no restart. `seed` fills each unset `random_state`."""

    path: ClassVar[Path]
    storable = False
    most_steps = 1

    features: str = choice("grid16", phrase("Features, if the file defines none"), FEATURE_CHOICE.choices or {})
    augment_to: int = AUGMENT_TO.defaulting_to(0)

    @property
    def feature_kind(self) -> Features:
        return vars(self).get("_own_features") or super().feature_kind

    def _start(self, pictures: Sequence[np.ndarray], labels: Sequence[str]) -> None:
        super()._start(pictures, labels)
        with _blaming_line(self.path, "classifier"):
            names = runpy.run_path(str(self.path))
        estimator: Any = names.get("classifier")
        features: Any = names.get("features")
        if isinstance(estimator, type) or not all(hasattr(estimator, name) for name in ("fit", "predict")):
            raise InputError(self.path, phrase("it must set `classifier` to an estimator, as in `classifier = SVC()`"))
        self._estimator = estimator
        extract = partial(_extract, self.path, features, set())
        self._own_features = Features(phrase("The file's own features"), extract) if callable(features) else None

    def _learn(self, fit: Part, check: Part, rng: np.random.Generator) -> Iterator[Step | str]:
        yield _FITTING
        with _blaming_line(self.path, "classifier"):
            settings = self._estimator.get_params() if hasattr(self._estimator, "get_params") else {}
            if unset := [name for name, value in settings.items() if name.endswith("random_state") and value is None]:
                self._estimator.set_params(**dict.fromkeys(unset, self.seed))
            self._estimator.fit(fit.inputs.copy(), self.classes_[fit.targets])
        watched = rng.permutation(len(fit))[:2000]
        fitted, scores = self._scores({}, fit.inputs[watched]), self._scores({}, check.inputs)
        yield Step(_FITTING, {}, error_rate(fitted, fit.targets[watched]), error_rate(scores, check.targets), scores)

    def _scores(self, arrays: Arrays, inputs: np.ndarray) -> np.ndarray:
        """The estimator's own ranking, if it has one, under the answer that its `predict` gives."""
        estimator = self._estimator
        with _blaming_line(self.path, "classifier"):
            answered = np.asarray(estimator.predict(inputs.copy()), str).reshape(len(inputs), 1) == self.classes_
            if not answered.any(axis=1).all():
                raise InputError(self.path, phrase("`predict` must answer with the labels that `fit` was given"))
            scores = answered.astype(float)
            if hasattr(estimator, "predict_proba"):
                scores = np.log(np.nan_to_num(estimator.predict_proba(inputs.copy())) + 1e-3)
            elif hasattr(estimator, "decision_function"):
                scores = np.asarray(estimator.decision_function(inputs.copy()))
        if scores.shape != answered.shape:  # one margin for two classes, or one for each pair
            return answered.astype(float)
        return np.where(answered, scores.max(axis=1, keepdims=True) + 1e-3, scores)


def add_file(path: Path) -> str:
    """Make the file a method, and give the method's name. Nothing runs until it is trained."""
    if not path.is_file():
        raise InputError(path, phrase("No such file or directory"))
    path = path.resolve()
    # A class hands in many files of one name, which their folders tell apart.
    names = (Path(*path.parts[-count:]).as_posix() for count in range(1, len(path.parts) + 1))
    name = next(name for name in names if name not in METHODS or getattr(METHODS[name], "path", None) == path)
    register(type(StudentMethod.__name__, (StudentMethod,), {"method": name, "title": name, "path": path}))
    return name


def _extract(path: Path, features: Callable[[np.ndarray], Any], sizes: set[int], standard: np.ndarray) -> np.ndarray:
    """`sizes` remembers how many numbers the function has given before."""
    with _blaming_line(path, "features"):
        rows = [np.asarray(features(picture.copy()), np.float32).ravel() for picture in standard]
    sizes.update(map(len, rows))
    if len(sizes) > 1 or not all(0 < len(row) <= MAX_FEATURES and np.isfinite(row).all() for row in rows):
        cause = phrase("line {line}: `features` must return as many finite numbers for every picture, up to {limit:,}")
        raise InputError(path, cause, line=_line_defining(path, "features"), limit=MAX_FEATURES)
    return np.array(rows)


@contextmanager
def _blaming_line(path: Path, name: str) -> Iterator[None]:
    """An error names the file's last line that ran. If it arose in a library alone, the line that defines `name`."""
    try:
        yield
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        detail = str(error)
        if isinstance(error, SyntaxError) and error.filename == str(path):
            lines, detail = [error.lineno], error.msg
        line = lines[-1] if lines else _line_defining(path, name)
        cause = phrase("line {line}: {kind}: {detail}")
        raise InputError(path, cause, line=line, kind=type(error).__name__, detail=detail) from error


def _line_defining(path: Path, name: str) -> int:
    lines = []
    with suppress(OSError, SyntaxError, ValueError):
        lines = [
            node.lineno
            for node in ast.walk(ast.parse(path.read_bytes()))
            if (isinstance(node, ast.FunctionDef) and node.name == name)
            or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
        ]
    return max(lines, default=1)

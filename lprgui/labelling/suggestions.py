"""Looks at character samples: what a model takes each for, and which are copies."""

from collections.abc import Generator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.errors import InputError
from lprgui.imaging.features import standardise
from lprgui.learning.classifier import Classifier
from lprgui.samples.characters import sample_pictures
from lprgui.samples.entries import NOT_A_CHARACTER, Entries

_BATCH = 24
_LONGEST_SIDE = 192


class Finding(NamedTuple):
    fingerprint: int | None = None  # equal for equal pixels
    suggestion: str | None = None
    confidence: float = 0
    problem: str = ""  # why the picture cannot be read


class Look(NamedTuple):
    sample: str
    finding: Finding
    picture: np.ndarray | None = None  # RGB, reduced if it is large
    standard: np.ndarray | None = None  # uint8, as classifiers see it


def built_in_model() -> Classifier:
    from lprgui.engines.classic.answers import DEFAULT_METHOD, shipped_model

    return shipped_model(DEFAULT_METHOD)


def classes_of(model: Classifier) -> list[str]:
    return [label if label.isalnum() else NOT_A_CHARACTER for label in map(str, model.classes_)]


def examine(
    folder: Path, entries: Entries, samples: Sequence[str], model: Classifier | None
) -> Generator[list[Look], None, None]:
    """Yield the samples' looks, a few at a time. With no model there are no suggestions."""
    looks = (_look(sample, picture) for sample, picture in sample_pictures(folder, entries, samples))
    while batch := list(islice(looks, _BATCH)):
        readable = [look for look in batch if look.picture is not None]
        unreadable = [look for look in batch if look.picture is None]
        yield unreadable + (_judged(readable, model) if readable else [])


def _look(sample: str, picture: np.ndarray | InputError) -> Look:
    if isinstance(picture, InputError):
        return Look(sample, Finding(problem=picture.cause))
    finding = Finding(hash((picture.shape, picture.tobytes())))
    if (scale := _LONGEST_SIDE / max(picture.shape)) < 1:
        size = [max(round(side * scale), 1) for side in picture.shape[1::-1]]
        picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    return Look(sample, finding, picture)


def _judged(looks: list[Look], model: Classifier | None) -> list[Look]:
    standard = standardise(look.picture for look in looks if look.picture is not None)
    looks = [
        look._replace(standard=cv2.convertScaleAbs(ink, alpha=255)) for look, ink in zip(looks, standard, strict=True)
    ]
    if model is None:
        return looks
    classes = classes_of(model)
    return [
        look._replace(finding=Finding(look.finding.fingerprint, classes[chances.argmax()], float(chances.max())))
        for look, chances in zip(looks, model.predict_standard(standard), strict=True)
    ]

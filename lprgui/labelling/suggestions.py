"""Looks at character samples: what a model takes each for, and which are copies."""

from collections.abc import Generator, Sequence
from itertools import islice, starmap
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.errors import InputError
from lprgui.imaging.features import standardise
from lprgui.learning.classifier import Classifier
from lprgui.samples.annotations import NOT_A_CHARACTER, Annotations
from lprgui.samples.characters import sample_pictures

_BATCH = 24
_LONGEST_SIDE = 192


class Finding(NamedTuple):
    fingerprint: int | None = None  # equal for equal pixels
    suggestion: str | None = None
    confidence: float = 0
    problem: str = ""  # why the picture cannot be read


class SamplePreview(NamedTuple):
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
    folder: Path, annotations: Annotations, samples: Sequence[str], model: Classifier | None
) -> Generator[list[SamplePreview], None, None]:
    """Yield the samples' previews, a few at a time. With no model there are no suggestions."""
    previews = starmap(_preview, sample_pictures(folder, annotations, samples))
    while batch := list(islice(previews, _BATCH)):
        readable = [preview for preview in batch if preview.picture is not None]
        unreadable = [preview for preview in batch if preview.picture is None]
        yield unreadable + (_judged(readable, model) if readable else [])


def _preview(sample: str, picture: np.ndarray | InputError) -> SamplePreview:
    if isinstance(picture, InputError):
        return SamplePreview(sample, Finding(problem=picture.cause))
    finding = Finding(hash((picture.shape, picture.tobytes())))
    if (scale := _LONGEST_SIDE / max(picture.shape)) < 1:
        size = [max(round(side * scale), 1) for side in picture.shape[1::-1]]
        picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    return SamplePreview(sample, finding, picture)


def _judged(previews: list[SamplePreview], model: Classifier | None) -> list[SamplePreview]:
    standard = standardise(preview.picture for preview in previews if preview.picture is not None)
    inks = (cv2.convertScaleAbs(ink, alpha=255) for ink in standard)
    previews = [preview._replace(standard=ink) for preview, ink in zip(previews, inks, strict=True)]
    if model is None:
        return previews
    classes = classes_of(model)
    return [
        preview._replace(finding=Finding(preview.finding.fingerprint, classes[chances.argmax()], float(chances.max())))
        for preview, chances in zip(previews, model.predict_standard(standard), strict=True)
    ]

"""Trains a classifier on a sample set. The window and the command line drive the same generator."""

import zlib
from collections.abc import Generator

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.learning.classifier import Classifier, TrainingProgress
from lprgui.samples.dataset import CharacterSet


def train(
    classifier: Classifier, samples: CharacterSet, preset: str = "tuned"
) -> Generator[TrainingProgress, None, Classifier]:
    """Yield each step, and return the finished model. After a stop, the last step's `model` is the best so far."""
    if len(set(samples.labels)) == 1:
        cause = phrase("every sample is labelled {label}, and training needs at least two different labels")
        raise InputError(samples.folder, cause, label=samples.labels[0])
    about = {"data": "/".join(samples.folder.parts[-2:]), "fingerprint": _fingerprint(samples), "preset": preset}
    yield from classifier.learn(samples.pictures, samples.labels, samples.groups, about)
    return classifier


def trained_on(model: Classifier, samples: CharacterSet) -> bool:
    """Whether these are the very samples that the model learnt from, so that its score on them flatters it."""
    return model.record_.get("fingerprint") == _fingerprint(samples)


def _fingerprint(samples: CharacterSet) -> str:
    """The same for the same pictures, in any order and any folder."""
    return f"{sum(zlib.crc32(picture.tobytes()) for picture in samples.pictures):x}"

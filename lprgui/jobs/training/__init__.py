"""Trains a classifier on a sample set. The window and the command line drive the same generator."""

from collections.abc import Generator

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.learning.classifier import Classifier, Progress
from lprgui.samples.dataset import CharacterSet


def train(
    classifier: Classifier, samples: CharacterSet, preset: str = "tuned"
) -> Generator[Progress, None, Classifier]:
    """Yield each step, and return the finished model. After a stop, the last `Progress.model` is the best so far."""
    if len(set(samples.labels)) == 1:
        cause = tr("every sample is labelled {label}, and training needs at least two different labels")
        raise InputError(samples.folder, cause.format(label=samples.labels[0]))
    about = {"data": "/".join(samples.folder.parts[-2:]), "preset": preset}
    yield from classifier.learn(samples.pictures, samples.labels, samples.groups, about)
    return classifier

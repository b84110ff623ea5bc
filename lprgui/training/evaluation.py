"""Scores classifiers on a sample set, as it is and under rising damage."""

import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from lprgui.imaging.features import standardise
from lprgui.language import phrase, tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.evaluation import Evaluation
from lprgui.learning.preparation import CHUNK
from lprgui.plates import damage
from lprgui.samples.dataset import CharacterSet, some_of

Table = list[list[object]]  # the first row is the header

MOST_DAMAGED = 1000  # samples behind each point of a curve
AMOUNTS = np.linspace(0, 1, 6)

_DAMAGED_HEIGHT = 48  # larger pictures are shrunk first, or their size alone would average the noise away


@dataclass(frozen=True)
class Damage:
    title: str  # a phrase, as is `axis`
    axis: str
    most: float  # the axis's value at amount 1
    apply: Callable[[np.ndarray, float, np.random.Generator], np.ndarray]


def _slanted(picture: np.ndarray, amount: float, _: np.random.Generator) -> np.ndarray:
    """With room at the sides, so that a tight cut does not lose its corners."""
    room = round(0.3 * amount * len(picture))
    corners = picture[[0, 0, -1, -1], [0, -1, 0, -1]]
    edge = np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1], *[corners] * len(picture)])
    return damage.slant(np.pad(picture, ((0, 0), (room, room)), constant_values=np.median(edge)), amount)


DAMAGES = {
    "noise": Damage(phrase("Noise"), phrase("Spread of the noise, in grey levels"), 100, damage.add_noise),
    "blur": Damage(
        phrase("Blur"),
        phrase("Spread of the blur, in % of the height"),
        10,
        lambda picture, amount, _: damage.blur(picture, amount),
    ),
    "slant": Damage(phrase("Slant"), phrase("Slant, in degrees"), 30, _slanted),
}


@dataclass(frozen=True)
class DamageScore:
    """One level of one kind of damage."""

    damage: str  # a key of `DAMAGES`
    level: float  # on its axis
    accuracies: tuple[float, ...]  # one for each model
    example: np.ndarray  # the first sample, so damaged: grey uint8


def evaluating(model: Classifier, samples: CharacterSet) -> Generator[tuple[int, int], None, Evaluation]:
    """Yields how many samples are done, out of how many."""
    model.predict_proba(samples.pictures[:1])  # imports and calibration are not part of its speed
    probabilities, seconds = [], 0.0
    for start in range(0, len(samples), CHUNK):
        yield start, len(samples)
        began = time.perf_counter()
        probabilities.append(model.predict_proba(samples.pictures[start : start + CHUNK]))
        seconds += time.perf_counter() - began
    return Evaluation.of(samples.labels, model.classes_, np.concatenate(probabilities), seconds)


def robustness(
    models: Sequence[Classifier], samples: CharacterSet
) -> Generator[DamageScore | None, None, list[DamageScore]]:
    """Yields each point as it is found, and None in between. All the models see the same damaged pictures."""
    chosen = np.random.default_rng(0).permutation(len(samples))[:MOST_DAMAGED]
    pictures, labels = [_small_and_grey(samples.pictures[each]) for each in chosen], np.array(samples.labels)[chosen]
    points = []
    for name, kind in DAMAGES.items():
        for amount in AMOUNTS.tolist():
            rng, right = np.random.default_rng(0), np.zeros(len(models))
            damaged = [kind.apply(picture, amount, rng) for picture in pictures]
            for start in range(0, len(damaged), CHUNK):
                standard = standardise(damaged[start : start + CHUNK])
                for place, model in enumerate(models):
                    yield None
                    answers = model.classes_[model.predict_standard(standard).argmax(axis=1)]
                    right[place] += np.sum(answers == labels[start : start + CHUNK])
            points.append(
                DamageScore(name, round(amount * kind.most, 6), tuple((right / len(labels)).tolist()), damaged[0])
            )
            yield points[-1]
    return points


def unknown_note(evaluation: Evaluation) -> str | None:
    if not evaluation.unknown:
        return None
    count = sum(each.samples for each in evaluation.per_class if each.label in evaluation.unknown)
    note = tr("Counted as misread, since the model never learnt their labels ({count}): {names}")
    return note.format(count=count, names=some_of(list(evaluation.unknown)))


def class_table(evaluation: Evaluation) -> Table:
    header: list[object] = [tr("Class"), tr("Samples"), tr("Right"), tr("Accuracy"), tr("Most often mistaken for")]
    return [header, *([*each[:4], each.mistaken_for or ""] for each in evaluation.per_class)]


def confusion_table(evaluation: Evaluation) -> Table:
    rows = ([label, *row] for label, row in zip(evaluation.classes, evaluation.confusion.tolist(), strict=True))
    return [[tr("True label"), *evaluation.classes], *rows]


def robustness_table(points: Sequence[DamageScore], model_names: Sequence[str]) -> Table:
    rows: Table = [[tr(DAMAGES[point.damage].axis), point.level, *point.accuracies] for point in points]
    return [[tr("Damage"), tr("Level"), *model_names], *rows]


def _small_and_grey(picture: np.ndarray) -> np.ndarray:
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) if picture.ndim == 3 else picture
    if len(grey) <= _DAMAGED_HEIGHT:
        return grey
    width = max(round(grey.shape[1] * _DAMAGED_HEIGHT / len(grey)), 1)
    return cv2.resize(grey, (width, _DAMAGED_HEIGHT), interpolation=cv2.INTER_AREA)

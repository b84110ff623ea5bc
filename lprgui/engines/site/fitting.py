"""Fits a site's three parts: a filter for its views, a correction of the last layer, and its odds."""

import math
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import Reader, ReaderOutput
from lprgui.engines.site.crops import LabelledCrop
from lprgui.engines.site.reader import READER_FILE, Adaptation, with_restored_view
from lprgui.engines.site.restoring import DETECTOR_SHAPE, KERNEL_SHAPE, fit_detector, fit_kernel, restored
from lprgui.engines.site.studies import LOOKS, RENDERED_PLATES, PlateStudy, rendered_studies, study
from lprgui.generators import finish
from lprgui.learning.numerics import log_softmax, one_hot

EPOCHS = 10

# Chosen on the validation part of the training data, by `python -m benchmarks site --validation`.
_PAIRS = 100  # a filter needs no more plates than this
_WORTH_A_FILTER = 0.8  # of the misread looks may be left: it costs a second run of the network
_PENALTY = 0.1  # on the squared weights, over the count of numbers
_FAR_WORTH = 2  # of a rendered plate, against one of the site's
_RIDGE = 0.1
_RATE = 0.6
_MOMENTUM = 0.9
_BATCH = 256
_SLIP = 1e-4  # a character that seems less likely than this is probably a wrong label, and counts for less
_LOCAL_ODDS = (15, 5)  # for a province, and for an office letter, that every plate of the site has
_FEW = 20  # numbers, which earn half of those odds


class Studies(NamedTuple):
    reader: Reader
    site: list[PlateStudy]
    rendered: list[PlateStudy]


class Slots(NamedTuple):
    """Many looks' characters, as (look, slot, ...) arrays."""

    features: np.ndarray
    characters: np.ndarray
    targets: np.ndarray

    @classmethod
    def of(cls, reader: Reader, studies: Sequence[PlateStudy], kernel: np.ndarray, looks: int = LOOKS) -> "Slots":
        outputs: list[ReaderOutput] = [
            with_restored_view(reader, look, kernel) for each in studies for look in each.looks[:looks]
        ]
        targets = np.repeat([each.targets for each in studies], looks, axis=0)
        return cls(
            np.array([each.features for each in outputs]), np.array([each.characters for each in outputs]), targets
        )

    def misread(self, adaptation: Adaptation | None = None) -> int:
        """How many looks have a wrong character."""
        characters = adaptation.corrected(self.characters, self.features) if adaptation else self.characters
        return int((characters.argmax(2) != self.targets).any(1).sum())


NO_FILTER = np.zeros(KERNEL_SHAPE, np.float32)


def studying(crops: Sequence[LabelledCrop]) -> Generator[tuple[int, int], None, Studies]:
    """Yields how many plates are done, out of how many."""
    reader, rng = Reader(READER_FILE), np.random.default_rng(0)
    studies, total = Studies(reader, [], []), len(crops) + RENDERED_PLATES
    for each in rendered_studies(reader, rng):
        studies.rendered.append(each)
        yield len(studies.rendered), total
    for crop in crops:
        studies.site.append(study(reader, crop, rng))
        yield RENDERED_PLATES + len(studies.site), total
    return studies


def fit(crops: Sequence[LabelledCrop]) -> Adaptation:
    *_, adaptation = filter(None, fitting(finish(studying(crops))))
    return adaptation


def fitting(studies: Studies) -> Iterator[Adaptation | None]:
    """Yields the adaptation after each of `EPOCHS`, and None during the slow work before the first."""
    reader, site, rendered = studies
    kernel, parts = _useful_kernel(reader, site), []
    for start in range(0, len(site), 50):
        yield None
        parts.append(Slots.of(reader, site[start : start + 50], kernel))
    own, far = Slots(*map(np.concatenate, zip(*parts, strict=True))), Slots.of(reader, rendered, NO_FILTER)
    detector = _detector(site, rendered, kernel)
    numbers = Counter(each.text for each in site)
    odds = _odds(list({each.text: each.targets for each in site}.values()))
    # The odds are given while the weights are fitted, so the weights gain nothing by favouring local plates.
    scores = np.concatenate([_seen_scores(own.characters * odds), _seen_scores(far.characters)])
    # Rendered plates are to be read as before, doubts and all.
    wanted = np.concatenate([one_hot(own.targets, len(shapes.CLASSES)), np.exp(scores[len(own.targets) :])])
    # A number counts once, however often its vehicle has come.
    worth = np.repeat([*(1 / numbers[each.text] for each in site), *[_FAR_WORTH] * len(rendered)], LOOKS * shapes.SLOTS)
    rows = [each.reshape(len(worth), -1) for each in (np.concatenate([own.features, far.features]), scores, wanted)]
    for weights, bias in _descending(*rows, worth=worth.astype(np.float32), penalty=_PENALTY / len(numbers)):
        yield Adaptation(kernel, detector, weights, bias, odds)


def _useful_kernel(reader: Reader, site: Sequence[PlateStudy]) -> np.ndarray:
    some = list({each.text: each for each in site}.values())[:_PAIRS]
    before = Slots.of(reader, some, NO_FILTER, 2).misread()
    most_left = min(_WORTH_A_FILTER * before, before - 2 * math.sqrt(before))  # a smaller gain may be luck
    if most_left <= 0:
        return NO_FILTER
    kernel = fit_kernel([each.pair for each in some if each.pair])
    return kernel if Slots.of(reader, some, kernel, 2).misread() <= most_left else NO_FILTER


def _detector(site: Sequence[PlateStudy], rendered: Sequence[PlateStudy], kernel: np.ndarray) -> np.ndarray:
    """Restored views count as sound, so that it does not merely tell real plates from rendered ones."""
    if not kernel.any():
        return np.zeros(DETECTOR_SHAPE, np.float32)
    faulty = [look.view for each in site[:: len(site) // (2 * _PAIRS) + 1] for look in each.looks[:3]]
    sound = [look.view for each in rendered for look in each.looks[:3]]
    return fit_detector(faulty, sound + [restored(view, kernel) for view in faulty[::3]])


def _odds(numbers: Sequence[np.ndarray]) -> np.ndarray:
    odds = np.ones((shapes.SLOTS, len(shapes.CLASSES)), np.float32)
    for slot, most in enumerate(_LOCAL_ODDS):
        counts = np.bincount([targets[slot] for targets in numbers], minlength=len(shapes.CLASSES))
        odds[slot] += most * counts / (len(numbers) + _FEW)
    return odds


def _seen_scores(characters: np.ndarray) -> np.ndarray:
    """Log probabilities, given that no character is hidden."""
    scores = np.log(characters + 1e-9)
    scores[..., shapes.UNSEEN] = -50
    return log_softmax(scores)


def _descending(
    features: np.ndarray, scores: np.ndarray, wanted: np.ndarray, *, worth: np.ndarray, penalty: float
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Gradient descent with momentum on the cross entropy of `scores` plus a linear function of `features`."""
    mean = features.mean(0)
    spreads, axes = np.linalg.eigh(np.cov(features, rowvar=False))
    whitening = (axes / np.sqrt(spreads + _RIDGE * spreads.mean())).astype(np.float32)
    inputs, rng = (features - mean) @ whitening, np.random.default_rng(0)
    weights = np.zeros((inputs.shape[1], scores.shape[1]), np.float32)
    velocity, batches = np.zeros_like(weights), len(inputs) // _BATCH
    for epoch in range(EPOCHS):
        for turn, batch in enumerate(np.array_split(rng.permutation(len(inputs)), batches)):
            some, targets = inputs[batch], wanted[batch]
            chances = np.exp((scores[batch] + some @ weights).clip(-40, 40))
            chances /= chances.sum(1, keepdims=True)
            agreement = np.einsum("ij,ij->i", chances, targets)
            errors = (chances - targets) * (worth[batch] * agreement / (agreement + _SLIP))[:, None]
            velocity = _MOMENTUM * velocity + some.T @ errors / len(batch) + penalty * weights
            weights -= _RATE * (1 - (epoch + turn / batches) / EPOCHS) * velocity
        yield whitening @ weights, -mean @ whitening @ weights

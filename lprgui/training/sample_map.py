"""A flat map of a set's samples, and what a model answers all over it.

The samples have many features and the map has two, so no map can show the true boundaries. Here each point stands for
a blend of the samples near it, and its colour is the model's real answer to that blend.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np

from lprgui.imaging.features import standardise
from lprgui.learning.classifier import Classifier
from lprgui.learning.numerics import squared_distances
from lprgui.learning.preparation import CHUNK, at_most_per_class, by_class
from lprgui.learning.progress import Wiring
from lprgui.samples.dataset import CharacterSet
from lprgui.training.colours import nth_colour, rgb

Probe = int | tuple[float, float]  # a sample on the map, or any point of it, from 0 to 1 across and down

MOST_MAPPED = 300
MOST_NEURONS, MOST_WEIGHTS = 100, 5000  # in one layer, and in all, of a network that can be drawn

_ASKED, _DRAWN = 56, 280  # points along each side at which the model is asked, and pixels of the regions
_MARGIN = 0.08


@dataclass(frozen=True)
class Regions:
    pixels: np.ndarray  # RGBA: the answer's colour, the more solid the surer
    places: np.ndarray  # (samples, 2) from 0 to 1
    targets: np.ndarray  # (samples,) indices into the model's classes
    misread: np.ndarray  # (samples,) bool
    captions: np.ndarray  # (classes,) the sample that lies most among those of its class


@dataclass(frozen=True)
class Inspection:
    """One model, at work on what is at the probe."""

    classes: list[str]
    probe: Probe
    picture: np.ndarray  # uint8
    label: str  # empty for a blend
    chances: np.ndarray
    wiring: Wiring | None  # of a small network
    regions: Regions | None

    @property
    def answer(self) -> str:
        return self.classes[self.chances.argmax()]


class SampleMap:
    """For the models of one run. It does no work until `inspect`, which is slow, and for one thread at a time."""

    def __init__(self, samples: CharacterSet, model: Classifier) -> None:
        self._samples, self._model = samples, model
        self._last: tuple[Classifier, Regions] | None = None

    def inspect(self, model: Classifier, probe: Probe, with_regions: bool) -> Inspection:
        if isinstance(probe, int):
            shares, label = np.eye(1, len(self._targets), probe, np.float32)[0], model.classes_[self._targets[probe]]
        else:
            shares, label = self._shares(np.array([probe], np.float32))[0], ""
        inputs, picture = shares @ self._inputs, np.tensordot(shares, self._pictures, 1)
        wiring = model.wiring(inputs)
        return Inspection(
            model.classes_.tolist(),
            probe,
            (255 * picture).round().astype(np.uint8),
            str(label),
            model.predict_features(inputs[None])[0],
            wiring if wiring and _is_small(wiring) else None,
            self._regions(model) if with_regions else None,
        )

    def _regions(self, model: Classifier) -> Regions:
        if self._last and self._last[0] is model:
            return self._last[1]
        asked = np.vstack([self._blends, self._inputs])
        chances = np.vstack([model.predict_features(asked[at : at + CHUNK]) for at in range(0, len(asked), CHUNK)])
        misread = chances[_ASKED**2 :].argmax(axis=1) != self._targets
        planes = chances[: _ASKED**2].T.reshape(-1, _ASKED, _ASKED).astype(np.float32)
        answers, surest = np.zeros((_DRAWN, _DRAWN), np.uint8), np.zeros((_DRAWN, _DRAWN), np.float32)
        for target in np.unique(planes.argmax(axis=0)).tolist():
            plane = cv2.resize(planes[target], (_DRAWN, _DRAWN), interpolation=cv2.INTER_CUBIC)
            np.putmask(answers, plane > surest, target)
            np.maximum(surest, plane, out=surest)
        pixels = self._colours.take(answers, axis=0)
        pixels[..., 3] = 30 + 100 * surest.clip(0, 1)
        self._last = model, Regions(pixels, self._places, self._targets, misread, self._captions)
        return self._last[1]

    def _shares(self, points: np.ndarray) -> np.ndarray:
        """(points, samples): each sample's share of a blend. At its own place, a sample is all of it."""
        nearness = (squared_distances(points, self._places) + 1e-6) ** -2
        return nearness / nearness.sum(axis=1, keepdims=True)

    @cached_property
    def _chosen(self) -> tuple[np.ndarray, np.ndarray]:
        targets = np.searchsorted(self._model.classes_, self._samples.labels)
        chosen = at_most_per_class(targets, MOST_MAPPED // len(self._model.classes_), np.random.default_rng(0))
        return chosen, targets[chosen]

    @property
    def _targets(self) -> np.ndarray:
        return self._chosen[1]

    @cached_property
    def _pictures(self) -> np.ndarray:
        return standardise(self._samples.pictures[each] for each in self._chosen[0])

    @cached_property
    def _inputs(self) -> np.ndarray:
        return self._model.feature_kind.extract(self._pictures).astype(np.float32)

    @cached_property
    def _places(self) -> np.ndarray:
        return _flattened(self._inputs.tobytes(), len(self._inputs))

    @cached_property
    def _blends(self) -> np.ndarray:
        steps = (np.arange(_ASKED, dtype=np.float32) + 0.5) / _ASKED
        return self._shares(np.dstack(np.meshgrid(steps, steps)).reshape(-1, 2)) @ self._inputs

    @cached_property
    def _captions(self) -> np.ndarray:
        distances = np.sqrt(squared_distances(self._places, self._places))
        return np.array([own[distances[np.ix_(own, own)].sum(axis=1).argmin()] for own in by_class(self._targets)])

    @cached_property
    def _colours(self) -> np.ndarray:
        return np.array([(*rgb(nth_colour(target)), 0) for target in range(len(self._model.classes_))], np.uint8)


def _is_small(wiring: Wiring) -> bool:
    return max(map(len, wiring.signals)) <= MOST_NEURONS and sum(each.size for each in wiring.weights) <= MOST_WEIGHTS


@lru_cache(maxsize=8)
def _flattened(features: bytes, count: int) -> np.ndarray:
    """(count, 2) places by t-SNE, which keeps alike samples together. Cached, so that the next run's map is ready."""
    from sklearn.manifold import TSNE

    inputs = np.frombuffer(features, np.float32).reshape(count, -1)
    # A little grain parts equal samples, and gives a lone feature the second axis that t-SNE starts from.
    grain = np.random.default_rng(0).normal(0, 0.02 * inputs.std(axis=0).max() + 1e-6, (count, 2))
    places = TSNE(perplexity=min(30, count / 3), max_iter=400, random_state=0).fit_transform(np.hstack([inputs, grain]))
    shares = (places - places.min(axis=0)) / (np.ptp(places, axis=0) + 1e-9)
    return (_MARGIN + (1 - 2 * _MARGIN) * shares).astype(np.float32)

"""Chooses the samples to learn from and to validate on, and makes distorted copies."""

from collections.abc import Callable, Generator
from typing import Any

import cv2
import numpy as np

from lprgui.imaging.features import STANDARD_SHAPE, standardise

CHUNK = 256

_MARGIN = 4


def in_chunks(job: Callable[[Any], np.ndarray], items: Any, stage: str) -> Generator[str, None, np.ndarray]:
    """`job(items)`, a little at a time. Yields `stage` in between, so that the work can be stopped."""
    first = job(items[:CHUNK])
    result = np.empty((len(items), *first.shape[1:]), first.dtype)
    result[:CHUNK] = first
    for start in range(CHUNK, len(items), CHUNK):
        yield stage
        result[start : start + CHUNK] = job(items[start : start + CHUNK])
    return result


def at_most_per_class(targets: np.ndarray, most: int, rng: np.random.Generator) -> np.ndarray:
    """The sorted indices of a random draw."""
    return np.sort(np.concatenate([rng.permutation(members)[:most] for members in by_class(targets)]))


def by_class(targets: np.ndarray) -> list[np.ndarray]:
    return [np.flatnonzero(targets == target) for target in np.unique(targets)]


def hold_out(targets: np.ndarray, groups: np.ndarray, share: float, rng: np.random.Generator) -> np.ndarray:
    """A mask of about `share` of each class, in whole groups. No class loses more than half of its samples."""
    counts = np.bincount(targets)
    wanted, taken = np.round(share * counts), np.zeros_like(counts)
    numbers = np.unique(groups, return_inverse=True)[1]
    members = np.split(np.argsort(numbers, kind="stable"), np.cumsum(np.bincount(numbers))[:-1])
    held = np.zeros(len(targets), bool)
    for group in rng.permutation(len(members)):
        inside = targets[members[group]]
        after = taken + np.bincount(inside, minlength=len(counts))
        if 2 * np.count_nonzero(taken[inside] < wanted[inside]) > len(inside) and (2 * after <= counts).all():
            held[members[group]] = True
            taken = after
    return held


def top_up(targets: np.ndarray, size: int, rng: np.random.Generator) -> np.ndarray:
    """The indices of the samples to copy so that every class reaches `size`."""
    return np.concatenate([np.resize(rng.permutation(each), max(size - len(each), 0)) for each in by_class(targets)])


def distort(standard: np.ndarray, wear: float, rng: np.random.Generator) -> np.ndarray:
    """The same characters as another plate and camera might give them. All lean, and the share `wear` are also worn."""
    height, width = (side + 2 * _MARGIN for side in STANDARD_SHAPE)
    columns, rows = np.meshgrid(np.linspace(-width / 2, width / 2, 4), np.linspace(-height / 2, height / 2, 5))
    places = np.dstack(np.meshgrid(np.arange(width), np.arange(height))).astype(np.float32) - _MARGIN
    copies = []
    for picture in standard:
        (lean, turn), worn = rng.normal(0, (0.09, 0.07)), rng.random() < wear
        shifts = np.dstack([lean * rows, turn * columns]) + rng.normal(0, 0.55 * worn, (*rows.shape, 2))
        sources = places + cv2.resize(shifts.astype(np.float32), (width, height))
        copy = cv2.remap(picture, sources[..., 0], sources[..., 1], cv2.INTER_LINEAR)
        copies.append(_worn(copy, rng) if worn else copy)
    return standardise(copies, light_ink=True)


def _worn(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Grainy, bolder or finer, and now and then marked by a rivet, a neighbour's stroke or lost paint."""
    if rng.random() < 0.3:
        top, left, tall, wide = rng.integers((2, 2, 2, 2), (len(picture) - 5, picture.shape[1] - 4, 10, 4))
        picture[top : top + tall, left : left + wide] = rng.random() < 0.4
    picture += rng.standard_normal(picture.shape, np.float32) * rng.uniform(0, 0.3)
    soft = cv2.GaussianBlur(picture, (5, 5), rng.uniform(0.4, 1.1))
    return ((soft - rng.uniform(0.3, 0.65)) * rng.uniform(1, 3) + 0.5).clip(0, 1)

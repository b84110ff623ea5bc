"""Turns a reader's probabilities into a number, its confidence, and the other likely numbers."""

from typing import NamedTuple

import numpy as np

from lprgui.engines.deep.shapes import BLANK
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.plate import Candidate
from lprgui.plates.rules import matches

_BEAM = 12
_NEGLIGIBLE = 0.002
_UNUSUAL_ODDS = 0.1  # against a number that breaks the rules: enough to settle a close call, not a clear reading


class Decoded(NamedTuple):
    candidates: list[Candidate]  # best first
    character_confidences: tuple[float, ...]  # of the best


def decode(characters: np.ndarray) -> Decoded:
    """`characters` is (slot, class) probabilities."""
    beam: list[tuple[float, tuple[int, ...]]] = [(1, ())]
    for slot in characters:
        options = [(float(slot[index]), index) for index in np.flatnonzero(slot > _NEGLIGIBLE).tolist()]
        beam = sorted(
            ((so_far * chance, (*path, index)) for so_far, path in beam for chance, index in options), reverse=True
        )
        del beam[_BEAM:]

    weighed = sorted(
        ((chance * (1 if matches(_spell(path)) else _UNUSUAL_ODDS), path) for chance, path in beam), reverse=True
    )
    total = sum(weight for weight, _ in weighed) + max(1 - sum(chance for chance, _ in beam), 0)
    confidences = (float(slot[index]) for slot, index in zip(characters, weighed[0][1], strict=True) if index != BLANK)
    return Decoded([Candidate(_spell(path), weight / total) for weight, path in weighed], tuple(confidences))


def _spell(path: tuple[int, ...]) -> str:
    return "".join(ALPHABET[index] for index in path if index != BLANK)

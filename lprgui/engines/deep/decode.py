"""Turns the reader's probabilities into a plate: its number, its confidence, and the other likely numbers."""

from typing import NamedTuple

import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import Look
from lprgui.engines.deep.shapes import BLANK
from lprgui.plates import rules
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.kinds import COLOURS
from lprgui.plates.plate import Candidate, Plate

_BEAM = 8
_NEGLIGIBLE = 0.004
_UNUSUAL_ODDS = 0.1  # against a number that breaks the rules: enough to settle a close call, not a clear reading


class Decoded(NamedTuple):
    candidates: list[Candidate]  # best first
    character_confidences: tuple[float, ...]  # of the best


def plate_of(look: Look) -> Plate:
    (best, *others), character_confidences = decode(look.characters)
    paint = COLOURS[look.summary[shapes.COLOUR_SCORES].argmax()]
    layout = look.layout.name
    colour = paint if np.ptp(look.view[4::8, 4::8], axis=2).max() > 3 else None
    design = rules.identify(best.text, paint, layout)
    confidence = best.confidence * look.is_plate
    return Plate(
        text=best.text,
        confidence=confidence,
        review=rules.needs_review(best.text, colour, confidence),
        corners=tuple((x, y) for x, y in look.corners.tolist()),
        colour=colour,
        kind=design[0].name if design else None,
        layout=design[1].layout.name if design else layout,
        character_confidences=character_confidences,
        candidates=tuple(other for other in others[:4] if other.confidence >= 0.005),
    )


def decode(characters: np.ndarray) -> Decoded:
    """`characters` is (slot, class) probabilities."""
    likely = characters > _NEGLIGIBLE
    options: list[list[tuple[float, int]]] = [[] for _ in characters]
    for (slot, index), chance in zip(np.argwhere(likely).tolist(), characters[likely].tolist(), strict=True):
        options[slot].append((chance, index))
    beam: list[tuple[float, tuple[int, ...]]] = [(1, ())]
    for choices in options:
        longer = [(so_far * chance, (*path, index)) for so_far, path in beam for chance, index in choices]
        beam = sorted(longer, reverse=True)[:_BEAM]

    weighed = sorted(
        ((chance * (1 if rules.matches(_spell(path)) else _UNUSUAL_ODDS), path) for chance, path in beam), reverse=True
    )
    total = sum(weight for weight, _ in weighed) + max(1 - sum(chance for chance, _ in beam), 0)
    confidences = (float(slot[index]) for slot, index in zip(characters, weighed[0][1], strict=True) if index != BLANK)
    return Decoded([Candidate(_spell(path), weight / total) for weight, path in weighed], tuple(confidences))


def _spell(path: tuple[int, ...]) -> str:
    return "".join(ALPHABET[index] for index in path if index != BLANK)

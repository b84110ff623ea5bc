"""Turns the reader's probabilities into a plate: its number, its confidence, and the other likely numbers."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.engines.deep.shapes import BLANK
from lprgui.plates import rules
from lprgui.plates.alphabet import HIDDEN
from lprgui.plates.kinds import COLOURS
from lprgui.plates.plate import DOUBTFUL_BELOW, Candidate, Plate

_BEAM = 8
_NEGLIGIBLE = 0.004
_UNUSUAL_ODDS = 0.1  # against a number that breaks the rules: enough to settle a close call, not a clear reading
_UNSEEN_ODDS = 0.35  # where part of a character shows, a marked guess is of more use than none
_LOCAL_ODDS = 20
_UNREADABLE = 0.12  # below this confidence a number would be an invention
_SCRAP, _LEAST_SEEN = 0.3, 3  # part of a number is of use only if it is likely, and this long
_PARTLY_HIDDEN = 0.5  # the most confidence that a number with a hidden character has
# The slope and offset that turn the networks' log odds into true ones. `python -m benchmarks calibrate` fits them.
CALIBRATION = (0.77, 0.18)


class Decoded(NamedTuple):
    candidates: list[Candidate]  # best first
    character_confidences: tuple[float, ...]  # of the best


def plates_of(outputs: list[ReaderOutput]) -> list[Plate]:
    """The plates of one photo. Most vehicles are local, so a province that recurs settles a close call."""
    plates = [plate_of(output) for output in outputs]
    if len(plates) < 3:
        return plates
    local = Counter(plate.text[0] for plate in plates if plate.text and 0 not in plate.doubtful)
    if max(local.values(), default=0) < 2:
        return plates
    odds = {province: 1 + _LOCAL_ODDS * (count - 1) / local.total() for province, count in local.items()}
    return [plate_of(output, odds) if plate.review else plate for output, plate in zip(outputs, plates, strict=True)]


def plate_of(output: ReaderOutput, province_odds: Mapping[str, float] | None = None) -> Plate:
    """`province_odds` choose among the candidates and add to no confidence, so a guess stays marked."""
    ((text, chance), *others), character_confidences = decode(output.characters, province_odds, output.odds)
    has_colour = np.ptp(output.view[4::8, 4::8], axis=2).max() > 3
    paint = _paint(output, has_colour)
    colour = paint if has_colour else None
    corners, layout = tuple((x, y) for x, y in output.corners.tolist()), output.layout.name
    confidence = calibrated(chance * output.is_plate)
    is_scrap = HIDDEN in text and (confidence < _SCRAP or len(text) - text.count(HIDDEN) < _LEAST_SEEN)
    if confidence < _UNREADABLE or is_scrap or output.is_upside_down:
        return Plate("", 0, True, corners, colour, layout=layout)
    design = rules.identify(text, paint, layout)
    rest = (1 - confidence) / max(1 - chance, 1e-9)  # the other numbers share what is left
    rivals = (Candidate(other, odds * rest) for other, odds in others if HIDDEN not in other)
    return Plate(
        text=text,
        confidence=min(confidence, _PARTLY_HIDDEN) if HIDDEN in text else confidence,
        review=rules.needs_review(text, colour, confidence),
        corners=corners,
        colour=colour,
        kind=design[0].name if design else None,
        layout=design[1].layout.name if design else layout,
        character_confidences=tuple(
            0 if mark == HIDDEN else sure for mark, sure in zip(text, character_confidences, strict=True)
        ),
        candidates=tuple(rival for rival in rivals if rival.confidence >= 0.005)[:4],
    )


def _paint(output: ReaderOutput, has_colour: bool) -> str:
    """To the reader a black plate is much like a blue one in poor light, so the ground settles a close call."""
    scores = dict(zip(COLOURS, output.summary[shapes.COLOUR_SCORES].tolist(), strict=True))
    paint = max(scores, key=scores.__getitem__)
    if has_colour and paint == "blue" and scores["blue"] - scores["black"] < 1.5:
        red, _, blue = np.median(output.view[6:-6, 8:-8], (0, 1))
        return "black" if blue - red < 0.13 * (blue + 10) else paint
    return paint


def calibrated(chance: float) -> float:
    slope, offset = CALIBRATION
    chance = min(max(chance, 1e-12), 1 - 1e-7)
    return 1 / (1 + math.exp(-offset) * ((1 - chance) / chance) ** slope)


def decode(
    characters: np.ndarray, province_odds: Mapping[str, float] | None = None, site_odds: np.ndarray | None = None
) -> Decoded:
    """`characters` is (slot, class) probabilities."""
    likely = characters > _NEGLIGIBLE  # at least one in each slot, as there are fewer than 250 classes
    options: list[list[tuple[float, int]]] = [[] for _ in characters]
    for (slot, index), chance in zip(np.argwhere(likely).tolist(), characters[likely].tolist(), strict=True):
        options[slot].append((chance, index))
    beam: list[tuple[float, tuple[int, ...]]] = [(1, ())]
    for choices in options:
        longer = [(so_far * chance, (*path, index)) for so_far, path in beam for chance, index in choices]
        beam = sorted(longer, reverse=True)[:_BEAM]

    weighed = [(chance * (1 if rules.could_match(_spell(path)) else _UNUSUAL_ODDS), path) for chance, path in beam]
    total = sum(weight for weight, _ in weighed) + max(1 - sum(chance for chance, _ in beam), 0)
    if len(weighed) > 1:
        site_odds = site_odds if max(weighed)[0] < DOUBTFUL_BELOW * total else None
        weighed.sort(key=lambda option: -option[0] * _preference(option[1], province_odds or {}, site_odds))
    confidences = (float(slot[index]) for slot, index in zip(characters, weighed[0][1], strict=True) if index != BLANK)
    return Decoded([Candidate(_spell(path), weight / total) for weight, path in weighed], tuple(confidences))


def _preference(path: tuple[int, ...], province_odds: Mapping[str, float], site_odds: np.ndarray | None) -> float:
    local = 1 if site_odds is None else math.prod(site_odds[range(len(path)), path].tolist())
    return local * province_odds.get(shapes.CLASSES[path[0]], 1) * _UNSEEN_ODDS ** path.count(shapes.UNSEEN)


def _spell(path: tuple[int, ...]) -> str:
    return "".join(shapes.CLASSES[index] for index in path)

"""Reads one proposed region. A clear plate is read once; a doubtful one is cut in other ways too."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lprgui.engines.classic.answers import Reader
from lprgui.engines.classic.reading import Reading
from lprgui.imaging.chain import Settings, trace_photo
from lprgui.imaging.fit import Placement, TextLine, find_line, tighten
from lprgui.plates.layouts import LAYOUTS, NEW_ENERGY, STANDARD

_COMMON = (STANDARD, NEW_ENERGY)
_RARE = tuple(layout for layout in LAYOUTS.values() if layout not in _COMMON)
_LEAST_FIT = 0.23  # of the layout template
_CLEAR = 0.93
_PROMISING = 3  # clear characters


def examine(picture: np.ndarray, region: np.ndarray, settings: Settings, keen: bool) -> Reading | None:
    """The best reading of a region of an RGB picture, or None if no layout fits it. If `keen`, more cuts are tried."""
    line = find_line(picture, region)
    first, *others = line.placements(_COMMON)
    if first.fit < _LEAST_FIT - 0.06 * keen:
        return None
    best = _attempt(picture, first, settings)
    if best.evidence > _CLEAR or not (keen or best.clear_characters >= _PROMISING):
        return best
    for number, placement in enumerate(_second_thoughts(picture, line, best)):
        best = max(best, _attempt(picture, placement, settings), key=lambda reading: reading.evidence)
        if best.evidence > _CLEAR or (number and best.clear_characters < _PROMISING):
            break
    return best


def _second_thoughts(picture: np.ndarray, line: TextLine, first: Reading) -> Iterator[Placement]:
    again = find_line(picture, first.corners)
    yield again.placements(_COMMON)[0]
    yield from line.placements(_COMMON, each=2)[1:3]
    yield from line.placements(_RARE)[:4]


def _attempt(picture: np.ndarray, placement: Placement, settings: Settings) -> Reading:
    corners = tighten(picture, placement.corners, placement.layout)
    settings = replace(settings, level=False, polarity="light" if placement.light_ink else "dark")
    trace = trace_photo(picture, corners, placement.layout, settings)
    return Reading(corners, trace, Reader().chances(trace))

"""Reads one proposed region. A clear plate is read once; a doubtful one is cut in other ways too."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lprgui.engines.classic.reading import Reading, read_trace
from lprgui.imaging.chain import Settings, trace_photo
from lprgui.imaging.fit import Placement, TextLine, find_line, sides_of, tighten
from lprgui.imaging.locate import Region
from lprgui.plates.layouts import LAYOUTS, MOTORCYCLE, NEW_ENERGY, STANDARD, TWO_ROW

CLEAR = 0.93  # evidence that no other cut is likely to beat

_COMMON = (STANDARD, NEW_ENERGY)
_RARE = tuple(layout for layout in LAYOUTS.values() if layout not in _COMMON)
_LEAST_FIT = 0.23  # of the layout template


def examine(picture: np.ndarray, region: Region, settings: Settings, keen: bool) -> Reading | None:
    """The best reading of a region of an RGB picture, or None if no layout fits it.

    Other cuts are tried once some characters are clear or, if `keen`, even before.
    """
    line = find_line(picture, region.corners)
    first, *others = line.placements(_COMMON)
    if first.fit < _LEAST_FIT and not keen:
        return None
    best = _attempt(picture, first, settings)

    def second_thoughts() -> Iterator[Placement]:
        if keen or best.promising:
            yield from _outlines(region)
            yield find_line(picture, best.corners).placements(_COMMON)[0]
        if keen and not best.promising:
            yield next(other for other in others if other.light_ink != first.light_ink)
            yield find_line(picture, region.corners, unshear=False).placements(_COMMON)[0]
        if best.promising:
            yield from _other_layouts(line, best.trace.light_ink)

    placements = second_thoughts()
    while best.evidence < CLEAR and (placement := next(placements, None)):
        best = max(best, _attempt(picture, placement, settings), key=_merit)
    return _recut(best) if best.promising and best.evidence < CLEAR else best


def _attempt(picture: np.ndarray, placement: Placement, settings: Settings) -> Reading:
    corners = tighten(picture, placement.corners, placement.layout)
    settings = replace(settings, level=False, polarity="light" if placement.light_ink else "dark")
    return read_trace(corners, trace_photo(picture, corners, placement.layout, settings))


def _outlines(region: Region) -> Iterator[Placement]:
    """A patch of colour taken as the plate itself, which holds where a row of 1s or 7s misleads the template."""
    width, height = np.linalg.norm(sides_of(region.corners), axis=1)
    if region.colour == "yellow" and width < 2.4 * height:
        yield Placement(0, region.corners, TWO_ROW, False)
        yield Placement(0, region.corners, MOTORCYCLE, False)
    if region.colour in ("blue", "yellow"):
        yield Placement(0, region.corners, STANDARD, region.colour == "blue")


def _other_layouts(line: TextLine, light_ink: bool) -> Iterator[Placement]:
    for layouts, each in ((_COMMON, 2), (_RARE, 1)):
        yield from (placement for placement in line.placements(layouts, each) if placement.light_ink == light_ink)


def _recut(reading: Reading) -> Reading:
    """The best of the segmenters that follow the ink, which cope where perspective makes the spacing uneven."""
    trace = reading.trace
    others = (replace(trace, settings=replace(trace.settings, segmenter=name)) for name in ("projection", "cluster"))
    return max(reading, *(read_trace(reading.corners, other) for other in others), key=_merit)


def _merit(reading: Reading) -> float:
    return reading.evidence

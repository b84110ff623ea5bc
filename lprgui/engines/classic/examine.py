"""Reads one proposed region. A clear plate is read once; a doubtful one is cut in other ways too."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum

import cv2
import numpy as np

from lprgui.engines.classic.attempt import Attempt, read_trace
from lprgui.imaging.chain import ChainSettings, trace_photo
from lprgui.imaging.fit import Placement, TextLine, find_line, sides_of, tighten
from lprgui.imaging.locate import Region
from lprgui.plates.layouts import ARMED_POLICE, CONSULATE, EMBASSY, MOTORCYCLE, NEW_ENERGY, POLICE, STANDARD, TWO_ROW

CLEAR = 0.93  # evidence that no other cut is likely to beat

_WELL_PLACED = 0.8  # evidence that a wrong layout does not give
_WORTH_RECUTTING = 0.25
_LEAST_FIT = 0.24  # of the layout template
_COMMON = (STANDARD, NEW_ENERGY)
_RARE = (POLICE, EMBASSY, CONSULATE, TWO_ROW, MOTORCYCLE, ARMED_POLICE)  # each costs time on every doubtful plate


class Effort(IntEnum):
    GLANCE = 0  # one cut
    USUAL = 1  # other cuts too, once some characters are clear
    KEEN = 2  # other cuts even before that


class Examiner:
    """Reads regions of one RGB picture."""

    def __init__(self, picture: np.ndarray, settings: ChainSettings) -> None:
        self._picture, self._grey = picture, cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        self._settings = replace(settings, level=False)  # `tighten` leaves nothing to level

    def examine(self, region: Region, effort: Effort) -> Attempt | None:
        """The best reading of a region, or None if no layout fits it."""
        line = find_line(self._grey, region.corners)
        first, *others = line.placements(_COMMON)
        if effort is Effort.KEEN:
            least_fit = 0 if region.colour else _LEAST_FIT - 0.04
        else:  # the less likely the region, the better the layout must fit
            least_fit = _LEAST_FIT + min(max(-0.02 * (region.odds + 3), 0), 0.06)
        if first.fit < least_fit:
            return None
        best = self._attempt(first)
        if effort is Effort.GLANCE or not (best.promising or effort is Effort.KEEN):
            return best

        def second_thoughts() -> Iterator[Attempt]:
            """Each depends on how far the earlier ones have come."""
            for outline in _outlines(region):
                yield self._attempt(outline, unshear=False)
            if not best.promising and first.fit > _LEAST_FIT:
                yield self._attempt(next(other for other in others if other.light_ink != first.light_ink))
                if not best.promising:
                    upright = find_line(self._grey, region.corners, unshear=False)
                    yield self._attempt(upright.placements(_COMMON)[0], unshear=False)
            if best.promising:
                again = find_line(self._grey, best.corners)
                yield self._attempt(tried := again.placements(_COMMON)[0])
                if best.evidence < _WELL_PLACED:
                    yield from map(self._attempt, _rivals(again, tried, best))
                if _WORTH_RECUTTING < best.evidence < _WELL_PLACED:
                    yield from _recut(best)

        readings = second_thoughts()
        while best.evidence < CLEAR and (reading := next(readings, None)):
            best = max(best, reading, key=lambda each: each.evidence)
        return best

    def runs_on(self, reading: Attempt) -> bool:
        """Whether one more character follows the last, as in a telephone number."""
        corners = reading.corners + _pitch(reading)
        trace = trace_photo(
            self._picture, corners, reading.trace.layout, replace(reading.trace.settings, segmenter="fixed")
        )
        return bool(read_trace(corners, trace).clear[-1])

    def _attempt(self, placement: Placement, unshear: bool = True) -> Attempt:
        corners = tighten(self._grey, placement.corners, placement.layout, unshear)
        settings = replace(self._settings, polarity="light" if placement.light_ink else "dark")
        reading = read_trace(corners, trace_photo(self._picture, corners, placement.layout, settings))
        if placement.layout is STANDARD and not placement.light_ink and reading.promising:
            # The first seven characters of a new-energy number look like a whole number too.
            longer = self._attempt(Placement(corners + np.outer([0, 1, 1, 0], _pitch(reading)), NEW_ENERGY, False))
            if longer.evidence > reading.evidence or (longer.clear[-1] and longer.evidence > _WELL_PLACED):
                return longer
        return reading


def _pitch(reading: Attempt) -> np.ndarray:
    """The step from one serial character to the next, in the picture."""
    layout = reading.trace.layout
    return sides_of(reading.corners)[0] * (layout.boxes[-1].left - layout.boxes[-2].left) / layout.width


def _outlines(region: Region) -> Iterator[Placement]:
    """A patch of colour taken as the plate itself, which holds where a row of 1s or 7s misleads the template."""
    width, height = np.linalg.norm(sides_of(region.corners), axis=1)
    if region.colour == "yellow" and width < 2.6 * height:
        yield Placement(region.corners, TWO_ROW, False)
        yield Placement(region.corners, MOTORCYCLE, False)
    if region.colour in ("blue", "yellow"):
        yield Placement(region.corners, STANDARD, region.colour == "blue")


def _rivals(line: TextLine, tried: Placement, best: Attempt) -> list[Placement]:
    """The other placements that fit nearly as well as the one that was tried, in layouts that suit the colour."""
    rare = {"blue": (), "green": (), "yellow": (TWO_ROW, MOTORCYCLE)}.get(best.colour or "", _RARE)
    placements = line.placements(_COMMON, each=2) + line.placements(rare)
    close = [each for each in placements if each.fit > tried.fit - 0.08 and each.fit != tried.fit]
    return [each for each in close if each.light_ink == best.trace.light_ink]


def _recut(reading: Attempt) -> Iterator[Attempt]:
    """With the segmenters that follow the ink, which cope where perspective makes the spacing uneven."""
    for name in ("projection", "cluster"):
        yield read_trace(
            reading.corners, replace(reading.trace, settings=replace(reading.trace.settings, segmenter=name))
        )

"""Decides which proposed regions are worth reading, and which readings are plates."""

from dataclasses import replace

import cv2
import numpy as np

from lprgui.engines.classic.attempt import Attempt
from lprgui.engines.classic.examine import CLEAR, Effort, Examiner
from lprgui.imaging.locate import Region
from lprgui.language import phrase

NO_CHARACTERS = phrase("It holds no row of plate characters.")
RUNS_ON = phrase("It is part of a longer line of text.")
SEEN_BEFORE = phrase("It lies on a candidate that was already read.")
UNLIKELY = phrase("It was too unlikely to be worth reading.")

_WORTH_A_LOOK = -3.7  # the log odds that a region needs, once a plate has been found
_PATIENCE = (8, 2)  # regions in a row that are no plate: before the first plate, and after it


class RegionFilter:
    """Takes regions, the likeliest first, for as long as that pays. Keeps the best reading of each plate."""

    def __init__(self, examiner: Examiner) -> None:
        self.readings: list[Attempt] = []
        self._examiner = examiner
        self._texts: list[Attempt] = []  # whatever showed characters, be it a plate, a sign or a time stamp
        self._empty: list[Region] = []
        self._failures = 0  # since the last new plate

    def verdict(self, region: Region) -> Region:
        """The region, with the reason if it is rejected."""
        return region if region.rejection else replace(region, rejection=self._objection(region))

    def _objection(self, region: Region) -> str | None:
        earlier = [text for text in self._texts if _overlap(text.corners, region.corners)]
        if len(earlier) > 2 or any(text.evidence > CLEAR for text in earlier):
            return SEEN_BEFORE
        if self._failures >= _PATIENCE[bool(self.readings)] or (self.readings and region.odds < _WORTH_A_LOOK):
            return UNLIKELY
        if self.readings and any(_alike(region, other) for other in self._empty):
            return SEEN_BEFORE
        reading = self._examiner.examine(region, self._effort(region, seen_before=bool(earlier)))
        self._failures += 1
        if reading and (reading.promising or reading.is_plate):
            self._texts.append(reading)
        else:
            self._empty.append(region)
        if not (reading and reading.is_plate):
            return NO_CHARACTERS
        return RUNS_ON if reading.evidence < CLEAR and self._examiner.runs_on(reading) else self._keep(reading)

    def _effort(self, region: Region, seen_before: bool) -> Effort:
        if not region.colour and (seen_before or len(self._texts) > len(self.readings) + 1):
            return Effort.GLANCE
        return Effort.KEEN if not self.readings and self._failures < (4 if region.colour else 2) else Effort.USUAL

    def _keep(self, reading: Attempt) -> str | None:
        rivals = [other for other in self.readings if _overlap(other.corners, reading.corners)]
        if any(rival.evidence >= reading.evidence for rival in rivals):
            return SEEN_BEFORE
        self.readings = [other for other in self.readings if other not in rivals] + [reading]
        if not rivals:
            self._failures = 0
        return None


def _alike(region: Region, other: Region) -> bool:
    """Whether two regions of one source lie so close that they lead to the same line of text."""
    if region.colour != other.colour:
        return False
    return bool((abs(region.corners - other.corners) < 0.3 * (region.corners[2] - region.corners[0])).all())


def _overlap(corners: np.ndarray, others: np.ndarray) -> bool:
    """Whether either figure holds the other's middle."""
    return any(
        cv2.pointPolygonTest(figure.astype(np.float32), (other.sum(axis=0) / 4).tolist(), False) >= 0
        for figure, other in ((corners, others), (others, corners))
    )

"""Puts the corners that another tool or a person has listed into a plate's reading order."""

import math
from collections.abc import Sequence

from lprgui.plates.plate import Point

_SIDEWAYS_FROM = 1.3  # height over width. A two-row plate that is seen from the side may be square.


def in_reading_order(corners: Sequence[Point]) -> tuple[Point, ...]:
    """Four corners, from the plate's top-left and clockwise.

    The plate is taken to be upright, unless it stands on end, as in a sideways photo. Its shape then allows two
    beginnings, and the one that is listed sooner wins.
    """
    across, down = (sum(axis) / 4 for axis in zip(*corners, strict=True))
    ring = sorted(corners, key=lambda corner: math.atan2(corner[1] - down, corner[0] - across))
    turns = sorted(((*ring[start:], *ring[:start]) for start in range(4)), key=_slope)
    first, second, third, fourth = turns[0]
    width, height = (
        math.dist(first, second) + math.dist(third, fourth),
        math.dist(second, third) + math.dist(fourth, first),
    )
    if height <= _SIDEWAYS_FROM * width:
        return turns[0]
    return min((turn for turn in turns if turn[0] in (second, fourth)), key=lambda turn: corners.index(turn[0]))


def is_in_order(corners: Sequence[Point] | None) -> bool:
    """Whether they would come back from a file as they are. Those of a plate that is upside down would not."""
    return not corners or in_reading_order(corners) == tuple(corners)


def _slope(corners: tuple[Point, ...]) -> float:
    """The angle between the photo's rows and the text, if it began at the first corner."""
    (x1, y1), (x2, y2), (x3, y3), (x4, y4) = corners
    return abs(math.atan2(y2 - y1 + y3 - y4, x2 - x1 + x3 - x4))

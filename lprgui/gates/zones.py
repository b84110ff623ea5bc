"""The part of a gate's picture in which plates count. Its corners are shares of the picture."""

import re
import unicodedata
from collections.abc import Sequence

import cv2
import numpy as np

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.plates.plate import Point

MOST_CORNERS = 50

_SMALLEST_ZONE = 0.001  # of the picture


def parse_zone(typed: str) -> tuple[Point, ...]:
    """From `X,Y X,Y X,Y`, however it is spaced, bracketed or set in full-width signs."""
    words = re.findall(r"[^\s,;()\[\]]+", unicodedata.normalize("NFKC", typed))
    try:
        shares = [float(word.removesuffix("%")) / (100 if word.endswith("%") else 1) for word in words]
        zone = tuple(zip(shares[::2], shares[1::2], strict=True))
    except ValueError:
        raise InputError(typed[:60], phrase("a zone is a list of corners, such as “0,0.4 1,0.4 1,1 0,1”")) from None
    check_zone(zone)
    return zone


def check_zone(zone: Sequence[Point]) -> None:
    name = zone_text(zone)[:60]
    if not all(0 <= share <= 1 for corner in zone for share in corner):
        raise InputError(name, phrase("a zone's corners are shares of the picture, from 0 to 1"))
    if zone and not (3 <= len(zone) <= MOST_CORNERS and cv2.contourArea(np.array(zone, np.float32)) >= _SMALLEST_ZONE):
        cause = phrase("a zone needs 3 to {limit} corners, in order round an area")
        raise InputError(name, cause, limit=MOST_CORNERS)


def zone_text(zone: Sequence[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in zone)

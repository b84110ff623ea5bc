"""The plate's own letter shapes, where the shipped font has others: a flat-topped 3, a closed 4, an open 6 and 9."""

from functools import cache

import cv2
import numpy as np

from lprgui.plates.typefaces import font_typeface

Stroke = list[tuple[float, float]]  # a centre line, in millimetres across and down a box of 45 × 90

_PEN = 10  # millimetres
_FINENESS = 4  # pixels to the millimetre


def _arc(y: float, start: float, end: float, radii: tuple[float, float] = (17.5, 17.5), x: float = 22.5) -> Stroke:
    """Degrees run clockwise from the right."""
    angles = np.radians(np.linspace(start, end, 24))
    return list(zip(x + radii[0] * np.cos(angles), y + radii[1] * np.sin(angles), strict=True))


_HOOK = _arc(67.5, 0, 172)
_SIX = [_arc(64, 0, 360, (17.5, 21)), _arc(63, 180, 233, (70, 74), x=75)]
# A stroke that runs out of the box ends square.
_STROKES: dict[str, list[Stroke]] = {
    "2": [[*_arc(22.5, 190, 390), (5, 85), (50, 85)]],
    "3": [[(5, 5), (37, 5), (17, 37), *_arc(55, 260, 360), *_HOOK]],
    "4": [[(35, 95), (35, 0), (33, 2), (4, 70), (50, 70)]],
    "5": [[(41, 5), (7, 5), (6, 44), *_arc(55, 215, 360), *_HOOK]],
    "6": _SIX,
    "7": [[(-5, 5), (40, 5), (32, 24), (26, 44), (23, 66), (22, 95)]],
    "8": [_arc(23.5, 0, 360, (16, 18.5)), _arc(63.5, 0, 360, (17.5, 21.5))],
    "9": [[(45 - x, 90 - y) for x, y in stroke] for stroke in _SIX],
    "A": [[(4, 95), (22.5, 0), (41, 95)], [(10, 72), (35, 72)]],
    "G": [[*_arc(22.5, 345, 180), *_arc(67.5, 180, 0), (40, 41), (24, 41)]],
    "J": [[(40, -5), *_HOOK]],
    "M": [[(5, 95), (5, 0), (22.5, 38), (40, 0), (40, 95)]],
    "Q": [[*_arc(22.5, 360, 180), *_arc(67.5, 180, 0), (40, 22.5)], [(17, 60), (41, 92)]],
    "W": [[(4, -5), (11, 90), (22.5, 25), (34, 90), (41, -5)]],
    "Y": [[(2, -4), (22.5, 38), (43, -4)], [(22.5, 38), (22.5, 95)]],
}


@cache
def plate_typeface(character: str) -> np.ndarray:
    if character not in _STROKES:
        return font_typeface()(character)
    lines = [np.multiply(stroke, _FINENESS).round().astype(np.int32) for stroke in _STROKES[character]]
    ink = np.zeros((90 * _FINENESS, 45 * _FINENESS), np.uint8)
    return cv2.polylines(ink, lines, False, 255, _PEN * _FINENESS, cv2.LINE_AA)

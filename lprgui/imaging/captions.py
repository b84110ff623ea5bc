"""Finds level lines of print, such as the caption in which a gate camera repeats the number that it has read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.imaging.warp import UNIT_SQUARE

_LEAST_HEIGHT = 7  # smaller print cannot be read
_LEAST_CHARACTERS = 5
_WIDEST_GAP = 2  # in heights, as are the margins: a character may be lost against its ground
_MARGINS, _EDGE_MARGINS = (2, 0.45), (12, 0.45)
_CLEAR, _BUSY = 0.15, 0.4
_EDGE = 0.25  # of the picture, at its top and its foot


class _Blob(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    ink: np.ndarray  # the whole mask that it was found in


def find_captions(pixels: np.ndarray, known: np.ndarray) -> list[np.ndarray]:
    """The corners of each line of print in an RGB picture, level or on end, with room for its faint ends.

    Lines that lie wholly in the mask `known`, such as those of plates, are left out.
    """
    red, green, blue = cv2.split(pixels)
    stroke = np.ones((max(min(red.shape) // 60, 9),) * 2, np.uint8)
    level, on_end = [], []
    for ink in _inks(red, green, blue, stroke):
        for left, top, width, height in _boxes(ink):
            if _LEAST_HEIGHT <= height > width / 8:
                level.append(_Blob(left, top, width, height, ink))
            if _LEAST_HEIGHT <= width > height / 8:
                on_end.append(_Blob(top, left, height, width, ink.T))
    redness = cv2.subtract(red, cv2.max(green, blue))
    smears = (cv2.morphologyEx(redness, cv2.MORPH_TOPHAT, np.tile(stroke, (2, 2))) > 30).view(np.uint8)
    return [*_covers(level, smears, known), *(corners[:, ::-1] for corners in _covers(on_end, smears.T, known.T))]


def _covers(blobs: list[_Blob], smears: np.ndarray, known: np.ndarray) -> Iterator[np.ndarray]:
    return (_corners(line) for line in (*_lines(blobs), *_red_lines(smears)) if _is_new(line, known))


def _inks(red: np.ndarray, green: np.ndarray, blue: np.ndarray, stroke: np.ndarray) -> Iterator[np.ndarray]:
    """Masks of thin strokes: white, black, coloured, and merely lighter or darker than their ground."""
    most, least = cv2.max(cv2.max(red, green), blue), cv2.min(cv2.min(red, green), blue)
    for plane, floor in ((least, 190), (255 - most, 190), (most - least, 110)):
        contrast = cv2.morphologyEx(plane, cv2.MORPH_TOPHAT, stroke)
        yield ((plane > floor) & (contrast > 40)).view(np.uint8)
        yield (contrast > 80).view(np.uint8)
        if plane is least:  # white print, in the glare of the sky
            yield ((plane > 215) & (contrast > 20)).view(np.uint8)


def _boxes(ink: np.ndarray) -> Iterator[Sequence[int]]:
    """Of the blobs, but not of their holes or of specks. Outlines are several times quicker to find than components."""
    outlines, family = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    outer = np.flatnonzero(family[0, :, 3] < 0).tolist() if outlines else []
    return (cv2.boundingRect(outlines[each]) for each in outer if len(outlines[each]) > _LEAST_HEIGHT)


def _lines(blobs: list[_Blob]) -> Iterator[list[_Blob]]:
    """Digits and capitals stand side by side, as tall as each other, on one baseline."""
    lines: list[list[_Blob]] = []
    latest: dict[int, list[list[_Blob]]] = {}  # by baseline
    for blob in sorted(blobs, key=lambda blob: blob.left):
        left, height, base, slack = blob.left, blob.height, blob.top + blob.height, blob.height // 10 or 1
        for line in [line for row in range(base - slack, base + slack + 1) for line in latest.get(row, ())]:
            gap = left - line[-1].left - line[-1].width
            if gap < _WIDEST_GAP * height and abs(line[0].height - height) <= 2 * slack:
                if gap >= -slack:  # otherwise it is the same character, in another mask
                    line.append(blob)
                break
        else:
            lines.append([blob])
            latest[base] = [lines[-1], *latest.get(base, [])[:2]]
    return (line for line in lines if len(line) >= 3 and _is_print(line))


def _is_print(line: list[_Blob]) -> bool:
    """Unlike leaves, characters stand close together, with a clear ground above and below."""
    counts = [max(round(1.3 * blob.width / blob.height), 1) for blob in line]  # small characters run together
    if sum(counts) < _LEAST_CHARACTERS:
        return False
    winding = sum(count for blob, count in zip(line, counts, strict=True) if _is_winding(blob))
    is_dense = sum(blob.width for blob in line) > 0.45 * (line[-1].left + line[-1].width - line[0].left)
    most_clutter = _BUSY if _is_at_the_edge(line[0]) else _CLEAR
    return winding >= max(3, 0.4 * sum(counts)) and is_dense and _clutter(line) < most_clutter


def _is_winding(blob: _Blob) -> bool:
    """Unlike the bars of a grille or a fence, most characters are crossed by a vertical line more than once."""
    left, top, width, height, ink = blob
    patch = ink[top : top + height, left : left + width]
    strokes = patch[0] + (patch[1:] > patch[:-1]).sum(0)
    return bool(width > 0.3 * height and (strokes > 1).mean() > 0.3 and 0.2 < patch.mean() < 0.85)


def _clutter(line: list[_Blob]) -> float:
    """The density of ink just above and below the characters, over that within them."""
    inside = around = 0.0
    for left, top, width, height, ink in line:
        own, rim = ink[top : top + height, left : left + width].sum(), max(height // 5, 2)
        inside += own / height
        around += (ink[max(top - rim, 0) : top + height + rim, left : left + width].sum() - own) / (2 * rim)
    return around / inside


def _red_lines(ink: np.ndarray) -> Iterator[list[_Blob]]:
    """Many cameras print in red, which JPEG smears until a line is one blob. Lamps are seldom so long."""
    joined = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((1, 15), np.uint8))
    for left, top, width, height in _boxes(joined):
        blob, is_long = _Blob(left, top, width, height, ink), _LEAST_HEIGHT <= height < width / 4
        if is_long and _is_at_the_edge(blob) and joined[top : top + height, left : left + width].mean() > 0.5:
            yield [blob]


def _is_new(line: list[_Blob], known: np.ndarray) -> bool:
    return not all(known[top : top + height, left : left + width].mean() > 0.8 for left, top, width, height, _ in line)


def _is_at_the_edge(blob: _Blob) -> bool:
    return min(blob.top, len(blob.ink) - blob.top - blob.height) < _EDGE * len(blob.ink)


def _corners(line: list[_Blob]) -> np.ndarray:
    """A caption goes on where it cannot be made out: along its line, and in the lines between it and the edge."""
    first, last = line[0], line[-1]
    start, end = np.array([first.left, first.top]), np.array([last.left + last.width, first.top + first.height])
    margins = np.multiply(_EDGE_MARGINS if _is_at_the_edge(first) else _MARGINS, first.height)
    start, end, (height, width) = start - margins, end + margins, first.ink.shape
    is_in_a_corner = _is_at_the_edge(first) and (start[0] < 0 or end[0] > width)
    if is_in_a_corner and len(line) >= _LEAST_CHARACTERS and _clutter(line) < _CLEAR:
        start[1], end[1] = (0, end[1]) if first.top < height / 2 else (start[1], height)
    return start + UNIT_SQUARE * (end - start)

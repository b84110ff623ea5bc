"""Proposes the regions of a picture that may be plates: by their colour, and by their dense vertical edges."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from lprgui.imaging.colour import PAINTS, colour_strengths
from lprgui.imaging.fit import sides_of
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.language import phrase

WRONG_SHAPE = phrase("It is not the shape of a plate.")
FEW_EDGES = phrase("It has too few vertical edges.")

_WINDOW = np.array([48, 15.3])  # the plate that the edge filter looks for, in pixels of each level of the pyramid
_LEAST_STRENGTH = {"blue": 70, "yellow": 90, "green": 40}
# A logarithm makes differences between edges into ratios, which are the same by night as by day.
_LOUDNESS = (40 * np.log1p(np.arange(256) / 6)).astype(np.uint8)
# These and the weights in `_edge_peaks` are a logistic regression's, on the training photos: they add up to log odds.
_COLOUR_WEIGHTS = {"blue": (1.18, -0.33), "yellow": (0.56, 0.05), "green": (0.57, -0.18)}  # inside, and round about
_BIAS = -17
_HOPELESS = -9


@dataclass(frozen=True, eq=False)
class Region:
    corners: np.ndarray  # (4, 2), from top-left, clockwise
    odds: float  # log odds that it is a plate
    colour: str | None = None  # set if it was proposed for its colour, not for its edges
    rejection: str | None = None  # a phrase that says why it is not one


def reduced(photo: np.ndarray, thorough: bool = False) -> np.ndarray:
    """A photo at the size that it is searched at. A large one stays fairly large, for its distant plates."""
    if not thorough and 700 < max(photo.shape) <= 1000 and min(photo.shape[:2]) > 1:
        return cv2.resize(photo, None, fx=0.5**0.5, fy=0.5**0.5)
    longest = 1000
    while max(photo.shape) > longest and min(photo.shape[:2]) > 1:
        photo, longest = _halved(photo), 2100
    return photo


def propose(picture: np.ndarray, by: str = "both") -> list[Region]:
    """Regions of an RGB picture, the likeliest first. `by` is "colour", "edges" or "both"."""
    if min(picture.shape[:2]) < 8:
        return []
    strengths = colour_strengths(_halved(picture))
    peaks = np.vstack([np.empty((0, 4)), *_edge_peaks(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY))])
    peaks[:, 3] += _colour_odds(strengths, peaks) if by != "edges" else 6
    peaks = peaks[peaks[:, 3] > _HOPELESS - 1]
    peaks = peaks[np.argsort(-peaks[:, 3])]
    regions = list(_coloured_regions(strengths, peaks)) if by != "edges" else []
    if by != "colour":
        regions += [
            Region((UNIT_SQUARE - 0.5) * _WINDOW * zoom + (x, y), odds)
            for x, y, zoom, odds in peaks[:24].tolist()
            if odds > _HOPELESS
        ]
    return sorted(regions, key=lambda region: -region.odds)


def brightened(picture: np.ndarray) -> np.ndarray:
    """An RGB picture with its local contrast raised, for plates in fog, glare or deep shade."""
    luma, *chroma = cv2.split(cv2.cvtColor(picture, cv2.COLOR_RGB2YCrCb))
    return cv2.cvtColor(cv2.merge([cv2.createCLAHE(6).apply(luma), *chroma]), cv2.COLOR_YCrCb2RGB)


def colour_mask(picture: np.ndarray) -> np.ndarray:
    """An RGB picture's plate-coloured pixels in their pure colour, on black."""
    mask = np.zeros_like(picture)
    for colour, strength in colour_strengths(picture).items():
        mask[strength > _LEAST_STRENGTH[colour]] = PAINTS[colour]
    return mask


def vertical_edges(grey: np.ndarray) -> np.ndarray:
    """How much each pixel's left and right neighbours differ, on a logarithmic scale, as uint8."""
    padded = cv2.copyMakeBorder(grey, 0, 0, 1, 1, cv2.BORDER_REPLICATE)
    return cv2.LUT(cv2.absdiff(padded[:, 2:], padded[:, :-2]), _LOUDNESS)


def _edge_peaks(grey: np.ndarray) -> Iterator[np.ndarray]:
    """Rows of x, y, zoom and odds for windows that are full of vertical edges, and bare above, below and beside."""
    pyramid = [(grey, 1.0), (cv2.resize(grey, None, fx=0.5**0.5, fy=0.5**0.5), 2**0.5)]
    for level, zoom in pyramid:
        if len(level) < 20 or level.shape[1] < 52:
            return
        pyramid.append((_halved(level), 2 * zoom))
        upright, lying = _pooled(vertical_edges(level)), _pooled(cv2.LUT(cv2.absdiff(level[2:], level[:-2]), _LOUDNESS))
        upright = upright[: len(lying)]
        weakest_third = cv2.erode(cv2.blur(upright, (3, 5)), np.array([[1, 0, 0, 1, 0, 0, 1]], np.uint8))
        odds = 0.17 * weakest_third + _BIAS
        for weight, edges, size in (
            (0.192, upright, (11, 5)),
            (-0.227, upright, (11, 13)),
            (-0.098, upright, (19, 5)),
            (-0.119, lying, (11, 3)),
            (0.112, lying, (11, 9)),
        ):
            cv2.scaleAdd(cv2.blur(edges, size), weight, odds, odds)
        highest = cv2.dilate(odds, np.ones((7, 7), np.uint8))
        rows, columns = np.divmod(np.flatnonzero(odds >= np.maximum(highest, _BIAS + 3.5)), odds.shape[1])
        zooms = np.full(len(rows), zoom)
        yield np.column_stack([(4 * columns + 2) * zoom, (2 * rows + 1) * zoom, zooms, odds[rows, columns]])


def _colour_odds(strengths: dict[str, np.ndarray], peaks: np.ndarray) -> np.ndarray:
    """What each peak gains by having more of a plate's colour than its surroundings have."""
    height, width = strengths["blue"].shape
    reach = np.array([[19, 6], [38, 19]])[:, None] * peaks[:, 2:3]
    (left, top), (right, bottom) = (
        ((peaks[:, :2] + side * reach) / 2).astype(int).clip(0, (width, height)).transpose(2, 0, 1) for side in (-1, 1)
    )
    areas = np.maximum((right - left) * (bottom - top), 1)
    odds = np.zeros(len(peaks))
    for colour, strength in strengths.items():
        sums = cv2.integral(strength)
        means = (sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]) / areas
        odds += _COLOUR_WEIGHTS[colour] @ np.sqrt(means)
    return odds


def _coloured_regions(strengths: dict[str, np.ndarray], peaks: np.ndarray) -> Iterator[Region]:
    """Patches of one plate colour. Each takes its odds from the best peak of edges that lies in it."""
    for colour, strength in strengths.items():
        mask = cv2.threshold(strength, _LEAST_STRENGTH[colour], 255, cv2.THRESH_BINARY)[1]
        mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((1, 5), np.uint8))
        mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        for outline in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            area = cv2.contourArea(outline)
            if area < 40:
                continue
            corners = 2 * _four_corners(outline) + 1
            width, height = (math.hypot(*side) + 2 for side in sides_of(corners).tolist())
            solid = 4 * area > 0.4 * cv2.contourArea(corners)
            if colour == "green" and 4 < width / height < 9:  # a small new-energy plate fades to white at its top
                corners[:2] -= sides_of(corners)[1] * (width / height / 3.6 - 1)
                height = width / 3.6
            if not 1.3 < width / height < 6.5 or not solid:
                yield Region(corners, -np.inf, colour, WRONG_SHAPE)
                continue
            inside = (abs(peaks[:, :2] - corners.mean(axis=0)) < (0.3 * width, 0.5 * height)).all(axis=1)
            odds = peaks[inside & (peaks[:, 2] * _WINDOW[0] > width / 2.5), 3].max(initial=-np.inf) + 1
            if width < _WINDOW[0] and 2.3 < width / height < 4.5:  # too small here for its edges to show
                odds = max(odds, -5)
            yield Region(corners, odds, colour, None if odds > _HOPELESS else FEW_EDGES)


def _four_corners(outline: np.ndarray) -> np.ndarray:
    """The least rectangle about an outline or, where that is much tighter, the least four-sided figure."""
    hull = cv2.convexHull(outline)
    corners = cv2.boxPoints(cv2.minAreaRect(hull))
    much_tighter = 0.85 * cv2.contourArea(corners)
    if len(hull) >= 4 and 150 < cv2.contourArea(hull) < much_tighter:
        slanted = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2)
        if len(slanted) == 4 and cv2.contourArea(slanted) < much_tighter:
            corners = slanted
    if cv2.contourArea(corners, oriented=True) < 0:
        corners = corners[::-1]
    # The top is the long side that runs to the right.
    rightwards = [way * across + 0.3 * abs(down) for way in (1, -1) for across, down in sides_of(corners).tolist()]
    return corners.take(np.arange(4) + rightwards.index(max(rightwards)), axis=0, mode="wrap")


def _halved(picture: np.ndarray) -> np.ndarray:
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _pooled(edges: np.ndarray) -> np.ndarray:
    """The float32 mean of each 4 columns by 2 rows."""
    return cv2.resize(_halved(edges), None, fx=0.5, fy=1).astype(np.float32)

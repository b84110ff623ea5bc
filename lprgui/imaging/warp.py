"""Cuts a four-cornered region out of a picture, as an upright rectangle."""

import math
from functools import lru_cache

import cv2
import numpy as np

UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)


def warp(
    picture: np.ndarray, corners: np.typing.ArrayLike, size: tuple[int, int], margin: tuple[float, float] = (0, 0)
) -> np.ndarray:
    """The region inside `corners` (from top-left, clockwise) at `size` (width, height).

    `margin` is the share of the result's width and height that lies outside the corners, on each side.
    """
    corners = np.asarray(corners, np.float32)
    top_left, top_right, _, bottom_left = corners.tolist()
    # Sampling a much larger region directly would alias, so sample more finely and average.
    shrinking = max(math.dist(top_left, top_right) / size[0], math.dist(top_left, bottom_left) / size[1])
    fineness = int(min(shrinking + 0.65, 6)) or 1
    fine_size = (size[0] * fineness, size[1] * fineness)
    # Corners measure from pixel edges, and OpenCV from pixel centres.
    to_picture = cv2.getPerspectiveTransform(_inner_corners(fine_size, margin), corners - 0.5)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    fine = cv2.warpPerspective(picture, to_picture, fine_size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return fine if fineness == 1 else cv2.resize(fine, size, interpolation=cv2.INTER_AREA)


@lru_cache(maxsize=32)
def _inner_corners(size: tuple[int, int], margin: tuple[float, float]) -> np.ndarray:
    return ((margin + UNIT_SQUARE * np.subtract(1, np.multiply(margin, 2))) * size - 0.5).astype(np.float32)


def within(corners: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Where `points`, given as shares of a region's width and height, lie in the picture."""
    to_picture = cv2.getPerspectiveTransform(UNIT_SQUARE, np.asarray(corners, np.float32))
    return cv2.perspectiveTransform(points[None], to_picture)[0]


def shares_of(corners: np.typing.ArrayLike, points: np.typing.ArrayLike) -> np.ndarray:
    """The reverse of `within`."""
    to_shares = cv2.getPerspectiveTransform(np.asarray(corners, np.float32), UNIT_SQUARE)
    return cv2.perspectiveTransform(np.asarray(points, np.float32)[None], to_shares)[0]

"""Notices where a camera's picture changes, so that only those parts are searched for plates."""

from collections.abc import Sequence

import cv2
import numpy as np

from lprgui.plates.plate import Point

Zone = Sequence[Point]  # a polygon, in shares of the picture. With no points it is the whole picture.

_NOISE = 5  # standard deviations
_LEAST_CHANGE, _SURE_CHANGE = 4, 12  # grey levels
_DRIFT = 0.05  # how much of a frame goes into the background, which so follows the daylight
_MARGIN = 0.05  # of the picture's longer side: a plate may reach this far beyond what was seen to change


class Motion:
    """For the `cells` of frames of one size."""

    def __init__(self, cells: np.ndarray, zone: Zone) -> None:
        self._background = cells.astype(np.float32)
        self.watched = np.full(cells.shape, 0 if zone else 255, np.uint8)
        if zone:
            cv2.fillPoly(self.watched, [np.multiply(zone, cells.shape[::-1]).astype(np.int32)], 255)

    def changes(self, cells: np.ndarray) -> np.ndarray | None:
        """A mask of the watched cells that have changed, if any have."""
        difference = cv2.subtract(cells, self._background, dtype=cv2.CV_32F)
        least = min(max(_NOISE * cv2.meanStdDev(difference)[1].item(), _LEAST_CHANGE), _SURE_CHANGE)
        changed = np.abs(difference) > least
        cv2.accumulateWeighted(cells, self._background, _DRIFT)
        if not changed.any():
            return None
        np.copyto(self._background, cells, where=changed)
        watched = self.watched * changed
        return watched if watched.any() else None


def holds(polygon: np.typing.ArrayLike, point: np.ndarray) -> bool:
    return cv2.pointPolygonTest(np.asarray(polygon, np.float32), point.tolist(), False) >= 0


def is_in_zone(corners: np.typing.ArrayLike, zone: Zone, size: tuple[int, int]) -> bool:
    """By the plate's middle."""
    return not zone or holds(zone, np.clip(np.asarray(corners).mean(0) / size, 0, 1))


def around(mask: np.ndarray, size: tuple[int, int]) -> tuple[slice, slice]:
    """The rows and columns of a picture of this size that hold the mask's cells, with a margin."""
    left, top, width, height = cv2.boundingRect(mask)
    across, down, margin = size[0] / mask.shape[1], size[1] / len(mask), _MARGIN * max(size)
    return (
        slice(max(int(top * down - margin), 0), int((top + height) * down + margin) + 1),
        slice(max(int(left * across - margin), 0), int((left + width) * across + margin) + 1),
    )


def cells_near(cells: np.ndarray, size: tuple[int, int], centre: np.ndarray, reach: float) -> np.ndarray:
    """A view of the cells within `reach` pixels of a point, across and down."""
    scale = np.divide(cells.shape[::-1], size)
    (left, top), (right, bottom) = np.maximum([centre - reach, centre + reach] * scale, 0).astype(int)
    return cells[top : bottom + 1, left : right + 1]

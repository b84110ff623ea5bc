"""The features that any method can take as its input."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lprgui.imaging.features import boxed, hog, pixel_grid, signed_hog, thirteen_points
from lprgui.language import phrase
from lprgui.learning.settings import Parameter


@dataclass(frozen=True)
class Features:
    title: str
    extract: Callable[[np.ndarray], np.ndarray]  # standard pictures to (N, features) float32
    grid: tuple[int, int] | None = None  # set if the features are themselves a picture


def _skeleton_points(standard: np.ndarray) -> np.ndarray:
    from skimage.morphology import thin

    strip = np.pad(standard > 0.5, ((0, 0), (0, 1), (0, 0)))
    return thirteen_points(thin(strip.reshape(-1, strip.shape[2]), max_num_iter=6).reshape(strip.shape)[:, :-1])


def _point_shares(standard: np.ndarray) -> np.ndarray:
    """On a coarse grid the lines are bands, and as shares of the total the counts ignore the strokes' weight."""
    points = thirteen_points(pixel_grid(boxed(standard, (36, 24)), (12, 6)).reshape(-1, 12, 6))
    return np.hstack([points[:, :-1] / (points[:, -1:] + 1e-3), points[:, -1:] / 200])


def _edges_and_pixels(standard: np.ndarray) -> np.ndarray:
    return np.hstack([signed_hog(standard), pixel_grid(standard, (16, 10)) / 12])  # so scaled, the two weigh alike


def _grid(title: str, shape: tuple[int, int]) -> Features:
    return Features(title, lambda standard: pixel_grid(standard, shape), shape)


FEATURES = {
    "thirteen": Features(phrase("Thirteen points"), thirteen_points),
    "thirteen-shares": Features(phrase("Thirteen points, as shares of the ink"), _point_shares),
    "skeleton-thirteen": Features(phrase("Thirteen points of the skeleton"), _skeleton_points),
    "skeleton-count": Features(phrase("Pixel count of the skeleton"), lambda stack: _skeleton_points(stack)[:, -1:]),
    "grid7": _grid(phrase("7 × 5 pixels"), (7, 5)),
    "grid16": _grid(phrase("16 × 16 pixels"), (16, 16)),
    "grid32": _grid(phrase("32 × 16 pixels"), (32, 16)),
    "hog": Features(phrase("HOG"), hog),
    "signed-hog": Features(phrase("Signed HOG"), signed_hog),
    "signed-hog-pixels": Features(phrase("Signed HOG and pixels"), _edges_and_pixels),
}
FEATURE_CHOICE = Parameter(phrase("Features"), choices={name: each.title for name, each in FEATURES.items()})

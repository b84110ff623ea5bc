"""Draws single characters as a camera sees them."""

import cv2
import numpy as np

from lprgui.plates import damage
from lprgui.plates.render import render_character
from lprgui.training.lettering import plate_typeface

_PAGE = (64, 112)  # millimetres across and down, round a character of 45 × 90
_CUT = (22, 38)


def photographed(character: str, rng: np.random.Generator) -> np.ndarray:
    """A small RGB picture in greys, light on dark: a little turned, worn, out of focus and grainy.

    Its lean, its weight and how much it differs from the next are about those of digits cut from real plates.
    """
    ink = render_character(character, typeface=plate_typeface, stroke=rng.normal(0.2, 1.1))
    pose: np.ndarray = cv2.getRotationMatrix2D((22, 44.5), rng.normal(0, 1.2), rng.uniform(0.92, 1.08))
    pose[:, 2] += np.subtract(_PAGE, (45, 90)) / 2 + rng.normal(0, 1.5, 2)
    page = damage.slant(cv2.warpAffine(ink, pose, _PAGE), rng.normal(0, 0.05))
    if rng.random() < 0.4:  # the car moved
        page = cv2.blur(page, rng.permutation([1, int(rng.integers(6, 20))]).tolist())
    if rng.random() < 0.12:  # a rivet
        cv2.circle(page, (int(rng.integers(_PAGE[0])), int(rng.choice([4, _PAGE[1] - 4]))), 7, 200, cv2.FILLED)
    wear = cv2.resize(rng.standard_normal((9, 5), np.float32), _PAGE, interpolation=cv2.INTER_CUBIC)
    paint = page / 255 * (1 - rng.uniform(0, 0.5) * wear.clip(0, 2))
    ground, bright = rng.uniform(20, 90), rng.uniform(170, 250)
    cut = cv2.resize(ground + (bright - ground) * paint, _CUT, interpolation=cv2.INTER_AREA).astype(np.uint8)
    grainy = damage.add_noise(damage.blur(cut, rng.uniform(0.05, 0.35)), rng.uniform(0.02, 0.12), rng)
    return cv2.cvtColor(grainy, cv2.COLOR_GRAY2RGB)

"""Tells a picture of one character from a photo."""

import cv2
import numpy as np

_TOO_SMALL_FOR_A_SCENE = 160  # pixels


def is_single_character(pixels: np.ndarray) -> bool:
    """Whether an RGB picture has a character's shape, and is either tiny or one shade on a plain ground of another."""
    height, width = pixels.shape[:2]
    if not height / 8 < width < 1.9 * height:
        return False
    grey = cv2.cvtColor(cv2.resize(pixels, (48, 48), interpolation=cv2.INTER_NEAREST), cv2.COLOR_RGB2GRAY)
    if np.ptp(grey) < 16:
        return False
    light = grey > cv2.threshold(grey, 0, 1, cv2.THRESH_OTSU)[0]
    explained = light.var() * (grey[light].mean() - grey[~light].mean()) ** 2 / grey.var()
    edge = np.concatenate([light[0], light[-1], light[:, 0], light[:, -1]]).mean()
    is_plain = explained > 0.9 and not 0.25 < edge < 0.75
    return bool(max(height, width) <= _TOO_SMALL_FOR_A_SCENE or is_plain)

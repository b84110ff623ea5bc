"""What a camera and the weather do to a picture. Each takes and returns uint8, grey or RGB; amounts run from 0 to 1."""

import cv2
import numpy as np


def add_noise(picture: np.ndarray, amount: float, rng: np.random.Generator) -> np.ndarray:
    """Gaussian noise, with a spread of 100 grey levels at 1."""
    noise = rng.standard_normal(picture.shape, np.float32) * (100 * amount)
    return (picture + noise).clip(0, 255).astype(np.uint8)


def blur(picture: np.ndarray, amount: float) -> np.ndarray:
    """Gaussian blur, with a spread of a tenth of the height at 1."""
    return cv2.GaussianBlur(picture, (0, 0), amount * len(picture) / 10) if amount else picture


def slant(picture: np.ndarray, amount: float) -> np.ndarray:
    """Lean to the right about the middle row, by 30° at 1."""
    height, width = picture.shape[:2]
    lean = np.tan(np.radians(30 * amount))
    shear = np.array([[1, -lean, lean * (height - 1) / 2], [0, 1, 0]])
    return cv2.warpAffine(picture, shear, (width, height), borderMode=cv2.BORDER_REPLICATE)


def darken(picture: np.ndarray, amount: float) -> np.ndarray:
    """Less light, and least on the right as under a shadow: 2 to 15 % is left at 1."""
    light = 1 - amount * np.linspace(0.85, 0.98, picture.shape[1], dtype=np.float32)
    return (picture * (light[:, None] if picture.ndim == 3 else light)).astype(np.uint8)

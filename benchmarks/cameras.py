"""Simulated cameras, each with one fault that the reader's training never showed it."""

from collections.abc import Callable

import cv2
import numpy as np

from benchmarks.spoiling import Shot

Fault = Callable[[np.ndarray, np.random.Generator], np.ndarray]

_REACH = (96, 48)  # from the middle of the plate


def _moved(pixels: np.ndarray, across: float, down: float) -> np.ndarray:
    move = np.array([[1.0, 0, across], [0, 1, down]])
    return cv2.warpAffine(pixels, move, pixels.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def double_image(pixels: np.ndarray, _: np.random.Generator) -> np.ndarray:
    """Through a thick pane."""
    return 0.55 * pixels + 0.45 * _moved(pixels, 6, 2)


def cable_echo(pixels: np.ndarray, _: np.random.Generator) -> np.ndarray:
    """A badly ended coaxial cable adds a late, negative copy."""
    soft = cv2.GaussianBlur(pixels, (0, 0), 0.8)
    return soft + soft.mean((0, 1)) - _moved(soft, 3, 0)


def shaking_pole(pixels: np.ndarray, _: np.random.Generator) -> np.ndarray:
    """It swings round an ellipse while the shutter is open."""
    return np.mean([_moved(pixels, 2.7 * np.cos(turn), 3 * np.sin(turn)) for turn in np.arange(12) * np.pi / 6], 0)


def torn_lines(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Hum in the line timing, at a different phase in each picture."""
    down, across = np.indices(pixels.shape[:2], np.float32)
    return cv2.remap(
        pixels,
        across + 1.5 * np.sin(down / 2 + float(rng.uniform(0, 7))),
        down,
        cv2.INTER_LINEAR,
        None,
        cv2.BORDER_REPLICATE,
    )


def swollen_strokes(pixels: np.ndarray, _: np.random.Generator) -> np.ndarray:
    """Whatever is bright spills into its neighbours."""
    return cv2.dilate(pixels, np.ones((3, 5), np.uint8))


CAMERAS: dict[str, Fault] = {
    "double image": double_image,
    "cable echo": cable_echo,
    "shaking pole": shaking_pole,
    "torn lines": torn_lines,
    "swollen strokes": swollen_strokes,
}


def through(fault: Fault, shot: Shot, rng: np.random.Generator) -> Shot:
    """The plate, 95 to 125 pixels wide as at one gate, in what surroundings it has, with the fault and noise."""
    pixels, text, corners = shot.resized(rng.uniform(95, 125))
    (left, top), (right, bottom) = ((corners.mean(0) + way * np.array(_REACH)).clip(0).astype(int) for way in (-1, 1))
    part = pixels[top:bottom, left:right].astype(np.float32)
    spoilt = fault(part, rng) + rng.normal(0, 2, (*part.shape[:2], 1))
    return Shot(spoilt.clip(0, 255).astype(np.uint8), text, corners - (left, top))

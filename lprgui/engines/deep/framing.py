"""What the camera's frame does to a plate: its edge cuts characters off, and interlacing combs them."""

from dataclasses import replace

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.imaging.warp import UNIT_SQUARE, within

_COMBED = 1.1  # how much more neighbouring rows differ than rows two apart; in a plain picture it is about 0.6
_BARE_CROP = 0.75  # of the picture's width
_SPARE = 0.15  # of a character's width and height, which can be lost without changing it into another


def single_field(pixels: np.ndarray, corners: np.ndarray) -> tuple[np.ndarray, tuple[int, int]]:
    """Every other row if the plate moved between a frame's two fields, else all; and how that shrinks the picture."""
    left, top, width, height = cv2.boundingRect(np.maximum(corners, 0, dtype=np.float32))
    plate = pixels[top : top + height, left : left + width]
    if len(plate) < 12 or not plate.size:
        return pixels, (1, 1)
    near, far = (cv2.norm(plate[:-2], plate[step : len(plate) - 2 + step], cv2.NORM_L1) for step in (1, 2))
    return (pixels[::2], (1, 2)) if near > _COMBED * far else (pixels, (1, 1))


def cut_by_frame(output: ReaderOutput, size: tuple[int, int]) -> ReaderOutput:
    """With the characters that cross the photo's edge as unseen: what is left of a 0 is a perfect C.

    A bare crop is left to the reader, since it is often cut a little too tight.
    """
    xs, ys = output.corners.T.tolist()
    is_inside = min(xs) >= 0 and min(ys) >= 0 and max(xs) <= size[0] and max(ys) <= size[1]
    if is_inside or max(xs) - min(xs) > _BARE_CROP * size[0] or max(ys) - min(ys) > _BARE_CROP * size[1]:
        return output
    layout, characters = output.layout, output.characters.copy()
    for slot, (left, top, width, height) in enumerate(layout.boxes):
        core = (left, top) + (_SPARE + UNIT_SQUARE * (1 - 2 * _SPARE)) * (width, height)
        points = within(output.corners, core / (layout.width, layout.height))
        if ((points < 0) | (points > size)).any():
            characters[slot] = np.arange(len(shapes.CLASSES)) == shapes.UNSEEN
    return replace(output, characters=characters)

"""A labelled plate with a little of its surroundings: all that a site model needs of a photo."""

import math
from typing import NamedTuple

import cv2
import numpy as np
import simplejpeg

from lprgui.engines.deep import DeepEngine
from lprgui.engines.deep.finder import Sighting
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.imaging.load import Photo
from lprgui.imaging.warp import UNIT_SQUARE, within

_SURROUNDINGS = 0.5 + (UNIT_SQUARE - 0.5) * (1.3, 1.7)
_WIDEST = 192  # of the plate, of which the reader sees 115 pixels
_QUALITY = 92


class LabelledCrop(NamedTuple):
    text: str
    jpeg: bytes
    corners: np.ndarray  # of the plate, in the crop

    @property
    def pixels(self) -> np.ndarray:
        return simplejpeg.decode_jpeg(self.jpeg)

    def examined_by(self, engine: DeepEngine) -> ReaderOutput | None:
        return engine.examine(Photo(self.pixels), Sighting(1, self.corners))


def cut_out(photo: Photo, text: str, corners: np.typing.ArrayLike) -> LabelledCrop | None:
    """None if the corners enclose nothing in the photo. It is not straightened, so its pixels stay the camera's."""
    corners = np.array(corners, np.float32)
    if cv2.contourArea(corners) < 16 or not cv2.isContourConvex(corners):
        return None
    scale = min(_WIDEST / max(math.dist(*corners[:2]), math.dist(*corners[1:3])), 1)
    pixels = photo.reduced(scale)
    corners *= (zoom := pixels.shape[1] / photo.size[0])
    around = within(corners, _SURROUNDINGS).clip(0, pixels.shape[1::-1])
    (left, top), (right, bottom) = around.min(0).astype(int), np.ceil(around.max(0)).astype(int)
    shrinking = min(scale / zoom, 1)
    if min(right - left, bottom - top) * shrinking < 4:
        return None
    crop = cv2.resize(pixels[top:bottom, left:right], None, fx=shrinking, fy=shrinking, interpolation=cv2.INTER_AREA)
    jpeg = simplejpeg.encode_jpeg(np.ascontiguousarray(crop), _QUALITY, colorsubsampling="420")
    return LabelledCrop(text, jpeg, ((corners - (left, top)) * shrinking).astype(np.float32))

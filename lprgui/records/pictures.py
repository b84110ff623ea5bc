"""The pictures that are kept with a record."""

import io

import cv2
import numpy as np
from PIL import Image

from lprgui.imaging.load import Photo
from lprgui.imaging.warp import warp
from lprgui.plates.layouts import LAYOUTS
from lprgui.plates.plate import Plate
from lprgui.records.record import Still

_HEIGHT = 48
_JPEG = [cv2.IMWRITE_JPEG_QUALITY, 70, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
_MARGIN = (0.02, 0.05)
_LEGIBLE_WIDTH = 60
_STILL_SIDE = 960


def plate_picture(photo: Photo, plate: Plate) -> bytes:
    """The plate, straightened, as a JPEG."""
    corners = np.array(plate.corners)
    pixels = photo.reduced(_LEGIBLE_WIDTH / max(float(np.ptp(corners[:, 0])), 1))
    layout = LAYOUTS[plate.layout]
    size = (round(_HEIGHT * layout.width / layout.height), _HEIGHT)
    return _jpeg(warp(pixels, corners * pixels.shape[1] / photo.size[0], size, _MARGIN))


def to_still(frame: np.ndarray) -> Still:
    height, width = frame.shape[:2]
    scale = min(_STILL_SIDE / max(width, height), 1)
    return Still(width, height, _jpeg(cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)))


def from_still(still: Still) -> np.ndarray:
    """The frame at its own size again, so that its plate's corners fit."""
    return cv2.resize(np.asarray(Image.open(io.BytesIO(still.jpeg))), (still.width, still.height))


def _jpeg(pixels: np.ndarray) -> bytes:
    return cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), _JPEG)[1].tobytes()

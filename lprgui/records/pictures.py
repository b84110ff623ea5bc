"""The small picture of a plate that is kept with its record."""

import cv2
import numpy as np

from lprgui.imaging.load import Photo
from lprgui.imaging.warp import warp
from lprgui.plates.layouts import LAYOUTS
from lprgui.plates.plate import Plate

_HEIGHT = 48
_JPEG = [cv2.IMWRITE_JPEG_QUALITY, 70, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
_MARGIN = (0.02, 0.05)
_LEGIBLE_WIDTH = 60


def plate_picture(photo: Photo, plate: Plate) -> bytes:
    """The plate, straightened, as a JPEG."""
    corners = np.array(plate.corners)
    pixels = photo.reduced(_LEGIBLE_WIDTH / max(float(np.ptp(corners[:, 0])), 1))
    layout = LAYOUTS[plate.layout]
    size = (round(_HEIGHT * layout.width / layout.height), _HEIGHT)
    picture = warp(pixels, corners * pixels.shape[1] / photo.size[0], size, _MARGIN)
    return cv2.imencode(".jpg", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), _JPEG)[1].tobytes()

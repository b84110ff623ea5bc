"""Turns picture files into upright RGB arrays."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

import cv2
import numpy as np
from pi_heif import register_heif_opener
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from lprgui.errors import InputError
from lprgui.language import phrase, tr

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".tif", ".tiff", ".webp", ".heic", ".heif"}
    | {".gif", ".pbm", ".pgm", ".ppm"}  # as older sets of characters come
)
MAX_PIXELS = 210_000_000  # the largest phone cameras give 200 million
MAX_FILE_BYTES = 1_000_000_000

_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "HEIF", "GIF", "PPM")
_CROP_PIXELS = 50_000  # a smaller picture is decoded sooner than its file is opened again
_ORIENTATION_TAG = 0x0112
_QUARTER_TURNS = (5, 6, 7, 8)
_BACKDROP = "grey"  # black and white ink both show on it

register_heif_opener()
ImageFile.LOAD_TRUNCATED_IMAGES = True
Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS takes its place, with a clearer message
warnings.filterwarnings("ignore", "(Possibly c|C)orrupt EXIF")  # the picture is read all the same


class Photo:
    """An upright RGB picture, from a file or an array. A JPEG is decoded only as finely as it is asked for."""

    def __init__(self, source: str | PathLike[str] | np.ndarray) -> None:
        self._finest: np.ndarray | None = None
        if isinstance(source, np.ndarray):
            self._finest = _checked(source)
        else:
            self._path = Path(source)
            with open_image(self._path) as image:
                if isinstance(image, JpegImageFile) and image.width * image.height > _CROP_PIXELS:
                    turned = image.getexif().get(_ORIENTATION_TAG) in _QUARTER_TURNS
                    self.size = (image.height, image.width) if turned else image.size
                    return
                self._finest = _upright_rgb(image)
        self.size = (self._finest.shape[1], self._finest.shape[0])

    @property
    def pixels(self) -> np.ndarray:
        """Every pixel: (height, width, 3) uint8, not to be written to."""
        return self.reduced(1)

    def reduced(self, scale: float) -> np.ndarray:
        """The picture at no less than `scale` of its size."""
        scale = min(scale, 1)
        if self._finest is None or self._finest.shape[1] < int(scale * self.size[0]):
            with open_image(self._path) as image:
                image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
                self._finest = _upright_rgb(image)
        return self._finest


def load_image(path: str | PathLike[str]) -> np.ndarray:
    """A picture file as an upright (height, width, 3) RGB array. Raises `InputError` if it cannot be read."""
    return Photo(path).pixels


def load_thumbnail(path: str | PathLike[str], longest_side: int) -> np.ndarray:
    photo = Photo(path)
    scale = min(longest_side / max(photo.size), 1)
    size = [max(round(side * scale), 1) for side in photo.size]
    return cv2.resize(photo.reduced(scale), size, interpolation=cv2.INTER_AREA)


@contextmanager
def open_image(path: Path) -> Iterator[Image.Image]:
    """Pillow's `Image.open`, within our limits, and with every failure as an `InputError`."""
    try:
        file_bytes = path.stat().st_size
        if not file_bytes:
            raise InputError(path, phrase("the file is empty"))
        if file_bytes > MAX_FILE_BYTES:
            raise InputError(path, phrase("the file is over the limit of {limit:,} bytes"), limit=MAX_FILE_BYTES)
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                cause = phrase("{width} × {height} is over the limit of {limit:,} pixels")
                raise InputError(path, cause, width=image.width, height=image.height, limit=MAX_PIXELS)
            yield image
    except UnidentifiedImageError as error:
        raise InputError(path, phrase("not a JPEG, PNG, BMP, TIFF, WebP, HEIC, GIF or PNM picture")) from error
    except InputError:
        raise
    except Exception as error:  # decoders raise almost any type on a damaged file
        cause = getattr(error, "strerror", None) or tr("the picture is damaged ({detail})").format(detail=error)
        raise InputError(path, cause) from error


def _upright_rgb(image: Image.Image) -> np.ndarray:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        # Pillow's own conversion clips deep grey at 255, and cameras seldom fill all 16 bits.
        deep = np.asarray(image, np.float32)
        image = Image.fromarray(cv2.convertScaleAbs(deep, alpha=255 / max(float(deep.max()), 1)))
    elif image.has_transparency_data:
        image = _on_backdrop(image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _on_backdrop(image: Image.Image) -> Image.Image:
    """What a viewer shows. A drawn character's shape may lie in its transparency alone."""
    if not image.getbbox():  # some programs leave the transparency at 0 throughout, meaning none
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, _BACKDROP), image)


def _checked(array: np.ndarray) -> np.ndarray:
    if array.dtype != np.uint8 or not array.size or not (array.ndim == 2 or array.shape[2:] in ((3,), (4,))):
        raise InputError("array", f"expected grey, RGB or RGBA uint8 pixels, got {array.dtype} of shape {array.shape}")
    return cv2.cvtColor(array, cv2.COLOR_GRAY2RGB) if array.ndim == 2 else np.ascontiguousarray(array[..., :3])

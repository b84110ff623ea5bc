"""Turns picture files into upright RGB arrays."""

import math
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path

import cv2
import numpy as np
import pi_heif
import simplejpeg
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError
from PIL.TiffImagePlugin import TiffImageFile

from lprgui.errors import NO_MEMORY, InputError, is_out_of_memory
from lprgui.language import phrase

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".tif", ".tiff", ".webp", ".heic", ".heif", ".avif"}
    | {".gif", ".pbm", ".pgm", ".ppm"}  # as older sets of characters come
)
MAX_PIXELS = 210_000_000  # the largest phone cameras give 200 million
MAX_FILE_BYTES = 1_000_000_000

_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "AVIF", "GIF", "PPM")
_JPEG_START = b"\xff\xd8\xff"
_EXIF_SEGMENT = re.compile(rb"\xff\xe1(..)(Exif\0\0)", re.DOTALL)
_EXIF_REACH = 0x30000
_ORIENTATION_TAG, _SUBFILE_TAG, _EXIF_DIRECTORY = 0x0112, 0x00FE, 0x8769
_PREVIEW_OR_MASK = 0b101
_BACKDROP = "grey"  # black and white ink both show on it


class Photo:
    """An upright RGB picture, from a file or an array. A JPEG is decoded only as finely as it is asked for.

    The pages of a TIFF make one picture, each below the last.
    """

    def __init__(self, source: str | PathLike[str] | np.ndarray) -> None:
        self._finest: np.ndarray | None = None
        self._page_shapes: list[tuple[int, ...]] = []
        if isinstance(source, np.ndarray):
            self._finest = _checked(source)
        else:
            self._path = Path(source)
            with _decoding(self._path):
                self._jpeg = _jpeg_bytes(self._path)
                if self._jpeg:
                    height, width, *_ = simplejpeg.decode_jpeg_header(self._jpeg, strict=False)
                    _check_size(self._path, width, height)
                    self._stored_size, self._orientation = (width, height), _orientation(self._jpeg)
                    self.size = (height, width) if self._orientation > 4 else (width, height)
                    return
            with _open_image(self._path) as image:
                pages = _pages(self._path, image)
                self._finest, self._page_shapes = _stacked(pages), [page.shape for page in pages]
        self.size = (self._finest.shape[1], self._finest.shape[0])

    @property
    def pixels(self) -> np.ndarray:
        """Every pixel: (height, width, 3) uint8, not to be written to."""
        return self.reduced(1)

    def pages(self) -> Iterator[tuple[int, "Photo"]]:
        """Each page, with the row at which it starts."""
        if len(self._page_shapes) < 2:
            yield 0, self
            return
        top = 0
        for height, width, _ in self._page_shapes:
            yield top, Photo(self.pixels[top : top + height, :width])
            top += height

    def reduced(self, scale: float) -> np.ndarray:
        """The picture at no less than `scale` of its size."""
        scale = min(scale, 1)
        if self._finest is None or self._finest.shape[1] < int(scale * self.size[0]):
            factor = min(2 ** int(-math.log2(scale)), 8)  # the decoder is quick only at these
            width, height = (math.ceil(side / factor) for side in self._stored_size)
            with _decoding(self._path):
                stored = simplejpeg.decode_jpeg(self._jpeg, min_width=width, min_height=height, strict=False)
            self._finest = _oriented(stored, self._orientation)
        return self._finest


def load_image(path: str | PathLike[str]) -> np.ndarray:
    """A picture file as an upright (height, width, 3) RGB array. Raises `InputError` if it cannot be read."""
    return Photo(path).pixels


def load_thumbnail(path: str | PathLike[str], longest_side: int) -> np.ndarray:
    photo = Photo(path)
    scale = min(longest_side / max(photo.size), 1)
    size = [max(round(side * scale), 1) for side in photo.size]
    return cv2.resize(photo.reduced(scale), size, interpolation=cv2.INTER_AREA)


def picture_size(path: Path) -> tuple[int, int]:
    """The upright (width, height), from the file's heading alone."""
    with _open_image(path) as image:
        is_turned = "exif" in image.info and image.getexif().get(_ORIENTATION_TAG) in (5, 6, 7, 8)
        return (image.height, image.width) if is_turned else image.size


def exif_tags(path: Path) -> dict[int, object]:
    """What the camera noted, with no decoding. Damaged EXIF data counts as none."""

    def tags(exif: Image.Exif) -> dict[int, object]:
        return {**exif, **exif.get_ifd(_EXIF_DIRECTORY)}

    with suppress(InputError), _decoding(path), path.open("rb") as file:
        if file.peek().startswith(_JPEG_START):  # Pillow would refuse the largest phone photos
            return tags(_jpeg_exif(file.read(_EXIF_REACH)))
        with _open_image(path) as image:
            if "exif" in image.info or image.format == "TIFF":  # asking a PNG without it would decode the picture
                return tags(image.getexif())
    return {}


def is_whole(path: Path) -> bool:
    """Whether a picture decodes to its end. `Photo` reads a JPEG that is cut off as far as it goes."""
    try:
        Photo(path)
        with _decoding(path):
            jpeg = _jpeg_bytes(path)
            # It is if its last scan has an end marker. Phones append videos, in which either marker may be chance.
            if jpeg and jpeg.rfind(b"\xff\xd9") < jpeg.rfind(b"\xff\xda"):
                simplejpeg.decode_jpeg(jpeg, min_width=1, min_height=1, strict=True)
    except InputError:
        return False
    return True


@contextmanager
def _open_image(path: Path) -> Iterator[Image.Image]:
    """Pillow's `Image.open`, with every failure as an `InputError`. Pillow's settings are the calling program's."""
    with _decoding(path), path.open("rb") as file:
        start = file.read(32)
        file.seek(0)
        is_heif = pi_heif.is_supported(start) and b"avif" not in start
        image = pi_heif.HeifImageFile(file) if is_heif else Image.open(file, formats=_FORMATS)
        _check_size(path, *image.size)
        yield image


def _jpeg_bytes(path: Path) -> bytes:
    """The whole file if it is a JPEG, which has a quicker decoder than Pillow's, and one that reads a cut-off file."""
    with path.open("rb") as file:
        if not (file_bytes := os.fstat(file.fileno()).st_size):
            raise InputError(path, phrase("the file is empty"))
        if file_bytes > MAX_FILE_BYTES:
            raise InputError(path, phrase("the file is over the limit of {limit:,} bytes"), limit=MAX_FILE_BYTES)
        return file.read(file_bytes) if file.peek().startswith(_JPEG_START) else b""


def _check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        cause = phrase("{width} × {height} is over the limit of {limit:,} pixels")
        raise InputError(path, cause, width=width, height=height, limit=MAX_PIXELS)


def _jpeg_exif(jpeg: bytes) -> Image.Exif:
    exif = Image.Exif()
    if segment := _EXIF_SEGMENT.search(jpeg, 0, _EXIF_REACH):
        exif.load(jpeg[segment.start(2) : segment.start(1) + int.from_bytes(segment[1])])
    return exif


def _orientation(jpeg: bytes) -> int:
    with suppress(Exception):  # the picture is read all the same
        return range(1, 9).index(_jpeg_exif(jpeg)[_ORIENTATION_TAG]) + 1
    return 1


@contextmanager
def _decoding(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except UnidentifiedImageError as error:
        raise InputError(path, phrase("not a JPEG, PNG, BMP, TIFF, WebP, HEIC, AVIF, GIF or PNM picture")) from error
    except Image.DecompressionBombError as error:
        cause = phrase("the picture is over the limit of {limit:,} pixels")
        raise InputError(path, cause, limit=2 * (Image.MAX_IMAGE_PIXELS or 0)) from error
    except Exception as error:  # decoders raise almost any type on a damaged file
        if is_out_of_memory(error):
            raise InputError(path, NO_MEMORY) from error
        if refusal := getattr(error, "strerror", None):
            raise InputError(path, refusal) from error
        raise InputError(path, phrase("the picture is damaged ({detail})"), detail=str(error)) from error


def _oriented(stored: np.ndarray, orientation: int) -> np.ndarray:
    """As EXIF numbers them: from 5, rows and columns are swapped, and each four share the same mirrorings."""
    swapped, mirroring = divmod(orientation - 1, 4)
    pixels = cv2.transpose(stored) if swapped else stored
    return cv2.flip(pixels, (1, -1, 0)[mirroring - 1]) if mirroring else pixels


def _pages(path: Path, image: Image.Image) -> list[np.ndarray]:
    if not isinstance(image, TiffImageFile):
        return [_upright_rgb(image)]
    pages, width, height = [], 0, 0
    for number, page in enumerate(ImageSequence.Iterator(image)):
        if not (number and image.tag_v2.get(_SUBFILE_TAG, 0) & _PREVIEW_OR_MASK):
            width, height = max(width, page.width), height + page.height
            _check_size(path, width, height)
            pages.append(_upright_rgb(page))
    return pages


def _stacked(pages: list[np.ndarray]) -> np.ndarray:
    if len(pages) == 1:
        return pages[0]
    width = max(page.shape[1] for page in pages)
    return np.vstack([np.pad(page, ((0, 0), (0, width - page.shape[1]), (0, 0))) for page in pages])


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

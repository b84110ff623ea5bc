"""Sources of character shapes for the renderer."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from lprgui.files import RESOURCES

# A character's ink as a uint8 picture that fills its box: 255 is paint.
Typeface = Callable[[str], np.ndarray]

CHINESE_FONT = RESOURCES / "fonts" / "PlateHan.otf"
LATIN_FONT = RESOURCES / "fonts" / "OSP-DIN.ttf"
TEXT_FONT = RESOURCES / "fonts" / "InterfaceHan.otf"  # Latin and GB 2312, for the window and for captions

_DRAWN_SIZE = 160


@cache
def font_typeface(chinese: Path = CHINESE_FONT, latin: Path = LATIN_FONT) -> Typeface:
    """Characters from two font files, stretched to the box as on a plate. The defaults are shipped."""
    fonts = {False: ImageFont.truetype(chinese, _DRAWN_SIZE), True: ImageFont.truetype(latin, _DRAWN_SIZE)}

    @cache
    def glyph(character: str) -> np.ndarray:
        page = Image.new("L", (2 * _DRAWN_SIZE, 2 * _DRAWN_SIZE))
        # A plate's 1 is a plain bar.
        ImageDraw.Draw(page).text((20, 20), character.replace("1", "I"), 255, fonts[character.isascii()])
        if character.isascii():  # stretching to the box would leave the strokes heavier than a plate's
            page = page.filter(ImageFilter.MinFilter(5))
        ink = page.crop(page.getbbox())
        if character == "1":
            ink = ImageOps.expand(ink, (max(ink.height // 2 - ink.width, 0) // 2, 0))
        return np.asarray(ink)

    return glyph


@cache
def folder_typeface(folder: Path, *prefixes: str) -> Typeface:
    """Dark-on-light pictures named `<prefix><character>.jpg`. What the folder lacks comes from the shipped fonts."""

    @cache
    def glyph(character: str) -> np.ndarray:
        for prefix in prefixes:
            # The plate typeface draws O and 0 alike.
            path = folder / f"{prefix}{character.replace('O', '0')}.jpg"
            if path.exists():
                with Image.open(path) as picture:
                    return 255 - np.asarray(picture.convert("L"))
        return font_typeface()(character)

    return glyph

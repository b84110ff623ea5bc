"""A small drawing surface without Qt, so that the window, the PNGs and the handout share one set of pictures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lprgui.imaging.warp import shares_of
from lprgui.plates.plate import Point
from lprgui.plates.render import Rgb
from lprgui.plates.typefaces import TEXT_FONT

Align = Literal["left", "centre", "right"]

TEXT_SIZE = 16
LINE_SPACING = 1.45

_SUBPIXEL_BITS = 4
# A Latin word or one Chinese character, with the punctuation that may not start a line.
_UNBREAKABLE = re.compile(r"(?:[^\s\u2e80-\uffef]+|\S)[，。、；：！？）]*\s*")


@dataclass(frozen=True)
class Palette:
    paper: Rgb
    card: Rgb
    rule: Rgb
    text: Rgb
    muted: Rgb
    accent: Rgb
    good: Rgb
    bad: Rgb
    warning: Rgb


LIGHT = Palette(
    paper=(255, 255, 255),
    card=(241, 244, 248),
    rule=(180, 188, 200),
    text=(24, 28, 36),
    muted=(88, 98, 114),
    accent=(28, 100, 220),
    good=(14, 125, 72),
    bad=(200, 44, 44),
    warning=(170, 85, 0),
)
DARK = Palette(
    paper=(28, 30, 35),
    card=(43, 47, 55),
    rule=(96, 104, 118),
    text=(236, 239, 244),
    muted=(168, 177, 192),
    accent=(110, 168, 255),
    good=(84, 214, 144),
    bad=(255, 122, 112),
    warning=(255, 181, 71),
)

# Marks on photos and on white-on-black pictures, which are the same in both palettes.
KEPT, REMOVED, GUIDE, SECOND_GUIDE = (50, 225, 120), (255, 80, 70), (255, 196, 0), (70, 200, 255)
WHITE, FADED = (255, 255, 255), (72, 78, 92)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> np.ndarray:
        return np.array([(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)])

    def at(self, shares: np.typing.ArrayLike) -> np.ndarray:
        """The points that lie these (x, y) shares of the way across and down."""
        return np.multiply(shares, (self.width, self.height)) + self[:2]

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def columns(self, *weights: float, gap: float = 16) -> list["Rect"]:
        return [self._replace(x=x, width=width) for x, width in _divide(self.x, self.width, weights, gap)]

    def rows(self, *weights: float, gap: float = 12) -> list["Rect"]:
        return [self._replace(y=y, height=height) for y, height in _divide(self.y, self.height, weights, gap)]

    def cut(self, height: float, gap: float = 0) -> list["Rect"]:
        """The top `height`, and the rest."""
        return self.rows(height, self.height - height - gap, gap=gap)

    def fit(self, shape: Sequence[float]) -> "Rect":
        """The largest rectangle in the middle of this one that has the proportions of (height, width)."""
        zoom = min(self.width / shape[1], self.height / shape[0])
        return self.inset((self.width - shape[1] * zoom) / 2, (self.height - shape[0] * zoom) / 2)


class Handle(NamedTuple):
    """A part of a picture that changes a choice when clicked or dragged."""

    rect: Rect
    choice: str
    values: Sequence[object]  # spread evenly from the left edge to the right
    previews: bool = False  # pointing at it shows what a click would

    def value_at(self, x: float) -> object:
        index = int((x - self.rect.x) / self.rect.width * len(self.values))
        return self.values[min(max(index, 0), len(self.values) - 1)]


class Pad(NamedTuple):
    """A part of a picture that can be drawn on."""

    rect: Rect
    choice: str  # one that holds strokes
    corners: np.ndarray  # of what the strokes are measured on

    def point_at(self, x: float, y: float) -> Point:
        across, down = shares_of(self.corners, [(x, y)])[0].clip(-0.2, 1.2).tolist()
        return round(across, 3), round(down, 3)


class Canvas:
    """RGB `pixels` of `size` (width, height), measured in units of `scale` pixels."""

    def __init__(self, size: tuple[int, int], scale: float, palette: Palette) -> None:
        self.pixels = np.empty((size[1], size[0], 3), np.uint8)
        self.scale, self.palette = scale, palette
        self.handles: list[Handle] = []
        self.pads: list[Pad] = []
        self.area = Rect(0, 0, size[0] / scale, size[1] / scale)
        self.fill(self.area, palette.paper)

    def fill(self, rect: Rect, colour: Rgb) -> None:
        if (region := self._region(rect)).size:
            region[0] = colour
            region[1:] = region[0].copy()  # whole rows copy many times faster than single pixels

    def card(self, rect: Rect, colour: Rgb | None = None) -> None:
        """A filled rectangle with round corners."""
        colour, radius = colour or self.palette.card, min(7, rect.width / 2, rect.height / 2)
        for centre in rect.inset(radius + 0.7 / self.scale).corners:
            self.dot(centre, radius, colour)
        self.fill(rect.inset(radius, 0), colour)
        self.fill(rect.inset(0, radius), colour)

    def dot(self, centre: np.typing.ArrayLike, radius: float, colour: Rgb) -> None:
        fine_radius = max(round((radius * self.scale - 0.5) * 2**_SUBPIXEL_BITS), 0)
        cv2.circle(self.pixels, self._fine(centre).tolist(), fine_radius, colour, -1, cv2.LINE_AA, _SUBPIXEL_BITS)

    def line(self, points: np.typing.ArrayLike, colour: Rgb, width: float = 2, *, closed: bool = False) -> None:
        thickness = max(round(width * self.scale - 1), 1)  # smoothing adds a pixel
        cv2.polylines(self.pixels, [self._fine(points)], closed, colour, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)

    def outline(self, rect: Rect, colour: Rgb, width: float = 2) -> None:
        region, rim = self._region(rect), max(round(width * self.scale), 1)
        region[:rim] = region[-rim:] = region[:, :rim] = region[:, -rim:] = colour

    def bars(self, rect: Rect, shares: np.ndarray, colour: Rgb, *, sideways: bool = False) -> None:
        """A bar for each share from 0 to 1, rising from the bottom, or `sideways` from the left."""
        edges = np.repeat(np.linspace(0, 1, len(shares) + 1), 2)
        lengths = np.concatenate([[0], np.repeat(shares, 2), [0]])
        shape = np.column_stack([lengths, edges] if sideways else [edges, 1 - lengths])
        cv2.fillPoly(self.pixels, [self._fine(rect.at(shape))], colour, cv2.LINE_8, _SUBPIXEL_BITS)

    def picture(self, rect: Rect, picture: np.ndarray, *, smooth: bool = False) -> Rect:
        """Fit a grey or RGB uint8 picture into `rect`, and give its place. Unless `smooth`, its pixels stay square."""
        place = rect.fit(picture.shape)
        if (region := self._region(place)).size:
            enlarging = cv2.INTER_LINEAR if smooth else cv2.INTER_NEAREST_EXACT
            method = cv2.INTER_AREA if len(region) < len(picture) * 0.7 else enlarging
            colours = cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB) if picture.ndim == 2 else picture
            region[:] = cv2.resize(colours, region.shape[1::-1], interpolation=method)
        return place

    def text(
        self, rect: Rect, text: str, colour: Rgb | None = None, size: float = TEXT_SIZE, align: Align = "left"
    ) -> Rect:
        """One line, halfway down `rect` and made smaller if it is too long. Gives the part of `rect` that is left."""
        font_pixels = round(size * self.scale)
        ink = _ink(text, max(font_pixels, 1))
        if ink.shape[1] > rect.width * self.scale:
            ink = _ink(text, max(int(font_pixels * rect.width * self.scale / ink.shape[1]), 1))
        height, width = ink.shape[:2]
        spare = rect.width * self.scale - width
        left = max(round(rect.x * self.scale + spare * {"left": 0, "centre": 0.5, "right": 1}[align]), 0)
        top = max(round(rect.centre[1] * self.scale - height / 2), 0)
        if (region := self.pixels[top : top + height, left : left + width]).size:
            cover = ink[: region.shape[0], : region.shape[1]]
            paint = cv2.multiply(cover, (*(colour or self.palette.text), 0), scale=1 / 255)
            region[:] = cv2.add(cv2.multiply(region, ~cover, scale=1 / 255), paint)
        return rect._replace(x=rect.x + width / self.scale, width=spare / self.scale)

    def width_of(self, text: str, size: float) -> float:
        return _ink(text, max(round(size * self.scale), 1)).shape[1] / self.scale

    def paragraph(
        self, rect: Rect, text: str, colour: Rgb | None = None, size: float = TEXT_SIZE, align: Align = "left"
    ) -> Rect:
        """Lines broken to the width of `rect`, from its top. Gives the part of `rect` that is left."""
        for line in _lines(text, max(round(size * self.scale), 1), rect.width * self.scale):
            place, rect = rect.cut(size * LINE_SPACING)
            self.text(place, line, colour, size, align)
        return rect

    def grid(self, rect: Rect, shape: Sequence[int], colour: Rgb, width: float = 0) -> None:
        """The lines between (rows, columns) cells. They are at least one pixel wide."""
        width = max(round(width * self.scale), 1) / self.scale
        for y in np.linspace(rect.y, rect.bottom, shape[0] + 1).tolist():
            self._region(Rect(rect.x, y - width / 2, rect.width, width))[:] = colour
        for x in np.linspace(rect.x, rect.right, shape[1] + 1).tolist():
            self._region(Rect(x - width / 2, rect.y, width, rect.height))[:] = colour

    def handle_at(self, x: float, y: float) -> Handle | Pad | None:
        parts: list[Handle | Pad] = [*self.handles, *self.pads]
        under = (each for each in parts if each.rect.x <= x < each.rect.right and each.rect.y <= y < each.rect.bottom)
        return next(under, None)

    def _region(self, rect: Rect) -> np.ndarray:
        left, top, right, bottom = (max(round(edge * self.scale), 0) for edge in (*rect[:2], rect.right, rect.bottom))
        return self.pixels[top:bottom, left:right]

    def _fine(self, points: np.typing.ArrayLike) -> np.ndarray:
        return ((np.multiply(points, self.scale) - 0.5) * 2**_SUBPIXEL_BITS).round().astype(np.int32)


def _divide(start: float, length: float, weights: Sequence[float], gap: float) -> Iterator[tuple[float, float]]:
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    for weight in weights:
        yield start, weight * unit
        start += weight * unit + gap


@lru_cache(maxsize=64)
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(TEXT_FONT, pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _ink(text: str, font_pixels: int) -> np.ndarray:
    """How much of each pixel the text covers. Cached, because setting type is the slowest part of drawing."""
    font = _font(font_pixels)
    page = Image.new("L", (int(font.getlength(text)) + 1, round(font_pixels * 1.3) + 1))
    ImageDraw.Draw(page).text((0, round(font_pixels * 1.03)), text, 255, font, anchor="ls")
    return cv2.cvtColor(np.asarray(page), cv2.COLOR_GRAY2RGB)


@lru_cache(maxsize=64)
def _lines(text: str, font_pixels: int, width: float) -> tuple[str, ...]:
    lines = [""]
    for piece in _UNBREAKABLE.findall(text):
        if lines[-1] and _font(font_pixels).getlength((lines[-1] + piece).rstrip()) >= width - 1:
            lines.append("")
        lines[-1] += piece
    return tuple(line.rstrip() for line in lines)

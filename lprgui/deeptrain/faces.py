"""Random rendered plates of every kind, in many typefaces and holders."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from lprgui.deeptrain.decoys import lettering, random_paint, random_words
from lprgui.plates import layouts
from lprgui.plates.alphabet import SERIAL, SERIAL_LETTERS
from lprgui.plates.kinds import KINDS, Form, Kind
from lprgui.plates.numbers import random_number
from lprgui.plates.render import Finish, render_plate
from lprgui.plates.typefaces import CHINESE_FONT, LATIN_FONT, Typeface, folder_typeface, font_typeface

# Shares of the plates; every other kind gets _RARE_SHARE.
_SHARES = {"small": 24, "large": 20, "motorcycle": 6, "trailer": 4, "new-energy": 8, "hong-kong": 1.5, "macau": 1.5}
_RARE_SHARE = 3
_LOOK_ALIKES = ("EF", "EF", "EFL", "0DQ", "DQ", "8B", "2Z", "5S", "T71", "HMN", "G6C")
_DESIGNS = [(kind, form) for kind in KINDS.values() for form in kind.forms]
_WEIGHTS = np.array([_SHARES.get(kind.name, _RARE_SHARE) / len(kind.forms) for kind, _ in _DESIGNS])


@dataclass(frozen=True)
class Face:
    text: str
    colour: str
    layout: layouts.Layout
    pixels: np.ndarray


class FaceMaker:
    """Draws from a folder of plate glyphs, the shipped fonts, and any fonts in `fonts/chinese` and `fonts/latin`."""

    def __init__(self, glyphs: Path, fonts: Path | None) -> None:
        self._glyphs = glyphs
        self._chinese = [CHINESE_FONT, *(sorted((fonts / "chinese").iterdir()) if fonts else ())]
        self._latin = [LATIN_FONT, *(sorted((fonts / "latin").iterdir()) if fonts else ())]

    def face(self, size: tuple[int, int], rng: np.random.Generator) -> Face:
        kind, form = _DESIGNS[rng.choice(len(_DESIGNS), p=_WEIGHTS / _WEIGHTS.sum())]
        text = random_number(form, rng)
        if rng.random() < 0.05:
            text, kind, form = _break_a_rule(text, kind, form, rng)
        elif kind.name == "new-energy" and rng.random() < 0.15:  # more class letters are being issued
            text = text[:2] + SERIAL_LETTERS[rng.integers(len(SERIAL_LETTERS))] + text[3:]
        if rng.random() < 0.3:
            text = _with_look_alikes(text, form, rng)
        if form.red and rng.random() < 0.3:  # which characters are red differs from series to series
            form = replace(form, red=tuple(position for position in form.red if rng.random() < 0.6))
        typeface = self._typeface(form.layout, rng)
        pixels = render_plate(text, (kind, form), size=size, typeface=typeface, finish=Finish.random(rng))
        if rng.random() < 0.4:
            pixels = _embossed(pixels, rng)
        if rng.random() < 0.15 and form.layout.rows == 1:
            _add_caps(pixels, rng)
        if rng.random() < 0.08:
            _obscure(pixels, form.layout, rng)
        if rng.random() < (0.15 if form.layout.rows == 2 else 0.05):
            _hide_an_edge(pixels, rng)
        return Face(text, kind.colour, form.layout, pixels)

    def _typeface(self, layout: layouts.Layout, rng: np.random.Generator) -> Typeface:
        draw = rng.random()
        if draw < 0.1:
            return font_typeface()
        prefixes = ["green_", "140_"] if (layout is layouts.NEW_ENERGY) != (rng.random() < 0.1) else ["140_"]
        if layout.rows == 2 and rng.random() < 0.6:
            prefixes = ["220_", "220_down_", "140_"]
        stamped = folder_typeface(self._glyphs, *prefixes)
        printed = font_typeface(*(fonts[rng.integers(len(fonts))] for fonts in (self._chinese, self._latin)))
        return printed if draw < 0.17 else _mixed(printed, stamped) if draw < 0.28 else stamped


@cache
def _mixed(chinese: Typeface, latin: Typeface) -> Typeface:
    return lambda character: (latin if character.isascii() else chinese)(character)


def _break_a_rule(text: str, kind: Kind, form: Form, rng: np.random.Generator) -> tuple[str, Kind, Form]:
    """Rules have exceptions, so the reader must trust what it sees over what is usual."""
    if rng.random() < 0.4:
        return text, replace(KINDS[rng.choice(list(KINDS))], forms=(form,)), form
    position = rng.integers(2, len(text))
    return text[:position] + SERIAL[rng.integers(len(SERIAL))] + text[position + 1 :], kind, form


def _with_look_alikes(text: str, form: Form, rng: np.random.Generator) -> str:
    """More of the characters that differ by one stroke, which is where the mistakes are."""
    for position in (1, rng.integers(len(text)), rng.integers(len(text))):
        alike = _LOOK_ALIKES[rng.integers(len(_LOOK_ALIKES))]
        if (character := alike[rng.integers(len(alike))]) in form.choices[position]:
            text = text[:position] + character + text[position + 1 :]
    return text


def _embossed(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Raised characters catch light on one edge and throw a shadow from the other."""
    across, down = rng.normal(0, 0.14, 2)
    relief = cv2.filter2D(pixels[..., 1], cv2.CV_32F, np.array([[0, down, 0], [across, 0, -across], [0, -down, 0]]))
    return (pixels + relief[..., None]).clip(0, 255).astype(np.uint8)


def _add_caps(pixels: np.ndarray, rng: np.random.Generator) -> None:
    """Wide caps on the bolts reach the characters, and give an F the foot of an E."""
    height, width = pixels.shape[:2]
    radius, inset = rng.uniform(0.02, 0.045) * width, rng.uniform(0.06, 0.14)
    paint = random_paint(rng) if rng.random() < 0.5 else (int(rng.uniform(170, 255)),) * 3
    for x, y in product((0.245, 0.755), (inset, 1 - inset)):
        centre = round((x + rng.normal(0, 0.012)) * width), round(y * height)
        cv2.ellipse(pixels, centre, (round(radius), round(0.7 * radius)), 0, 0, 360, paint, cv2.FILLED, cv2.LINE_AA)


def _obscure(pixels: np.ndarray, layout: layouts.Layout, rng: np.random.Generator) -> None:
    """Scratch the plate, or smear one character so that the reader learns to doubt it."""
    height, width = pixels.shape[:2]
    if rng.random() < 0.7:
        for _ in range(rng.integers(1, 4)):
            start = rng.uniform((0, 0), (width, height))
            start, end = np.array([start, start + rng.normal(0, height / 2, 2)], int).tolist()
            cv2.line(pixels, start, end, random_paint(rng), int(rng.integers(1, 3)), cv2.LINE_AA)
        return
    box = layout.boxes[0 if rng.random() < 0.5 else rng.integers(len(layout.boxes))]
    scale = (width / layout.width, height / layout.height)
    edges = np.array([(box.left - 3, box.top - 3), (box.left + box.width + 3, box.top + box.height + 3)])
    (left, top), (right, bottom) = (edges * scale).astype(int)
    region = pixels[top:bottom, left:right]
    region[:] = cv2.GaussianBlur(region, (0, 0), rng.uniform(0.03, 0.2) * height)


def _hide_an_edge(pixels: np.ndarray, rng: np.random.Generator) -> None:
    """A bumper or a tailboard hangs over the top of the plate, or a bar crosses its foot."""
    height, width = pixels.shape[:2]
    left, right = rng.uniform(0.04, 0.22) + rng.normal(0, 0.02, 2)
    depths = np.linspace(left, right, width) * height
    rows = pixels if rng.random() < 0.75 else pixels[::-1]
    rows[np.arange(height)[:, None] < depths] = random_paint(rng)


def in_holder(face: np.ndarray, margin: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """The face and its holder as RGBA, on a clear canvas that is `margin` larger at each side."""
    height, width = face.shape[:2]
    x, y = margin
    canvas = np.zeros((height + 2 * y, width + 2 * x, 4), np.uint8)
    paint = (*random_paint(rng), 255)
    rim = rng.uniform(0, 0.035) * width
    above, below = (round(rim + rng.uniform(0, most) * height * (rng.random() < 0.5)) for most in (0.1, 0.22))
    outer = (x - round(rim), y - above), (x + width - 1 + round(rim), y + height - 1 + below)
    cv2.rectangle(canvas, *outer, paint, cv2.FILLED)
    canvas[y : y + height, x : x + width, :3] = face
    if rng.random() < 0.4:  # many holders hide the plate's own border
        cv2.rectangle(canvas, (x, y), (x + width - 1, y + height - 1), paint, int(rng.integers(1, width // 35 + 2)))
    if 5 <= below <= y and rng.random() < 0.7:
        span = int(rng.uniform(0.2, 0.7) * width)
        dealer = canvas[y + height : y + height + below - 1, x + (width - span) // 2 :][:, :span, :3]
        dealer[lettering(random_words(rng), dealer.shape[1::-1]) > 110] = random_paint(rng)
    return canvas

"""Things that look like plates and are not: signs, badges, captions, grilles, and other lands' and bicycles' plates."""

import string
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lprgui.plates.render import GROUNDS
from lprgui.plates.typefaces import LATIN_FONT, TEXT_FONT

_COMMON_CHINESE = "".join(
    bytes([row, cell]).decode("gb2312") for row in range(0xB0, 0xD7) for cell in range(0xA1, 0xFF)
)

# A letter, a digit and a Chinese character are a, 0 and h, and a slash starts the second row.
_OTHER_PLATES = (
    *("h  h/a00000", "h h/000000", "h  h/0000000", "hh/a000000", "hhh/000000", "h h/aa0000", "hh 000/h 00-00"),
    *("aa 0000", "aa/0000", "aa-00-00", "aaa-0000", "0000-aa", "aa00 aaa", "a aa 0000", "aa-000-aa", "0aaa000"),
    *("aaa 000", "0000 aaa", "00h 0000", "a000aa 00", "aaa 0000a", "hh000000"),
)


def random_paint(rng: np.random.Generator) -> tuple[int, ...]:
    """Mostly black, grey or chrome, as on vehicles."""
    colour = rng.uniform(0, 255, 3) if rng.random() < 0.25 else rng.beta(0.6, 0.7) * 255 + rng.normal(0, 5, 3)
    return tuple(colour.clip(0, 255).astype(int).tolist())


def random_words(rng: np.random.Generator) -> str:
    def run(characters: str, shortest: int, longest: int) -> str:
        return "".join(characters[i] for i in rng.integers(len(characters), size=rng.integers(shortest, longest + 1)))

    match rng.integers(12):
        case 0 | 1:
            return run(_COMMON_CHINESE, 2, 8)
        case 2:
            return run(string.ascii_uppercase, 3, 10)
        case 3:
            return run(string.digits, 8, 11)
        case 4:
            return rng.choice([":", "-", " ", "/"]).join(run(string.digits, 2, 4) for _ in range(rng.integers(2, 4)))
        case 5:
            return run(_COMMON_CHINESE, 2, 4) + run(string.digits, 2, 8)
        case 6 | 7:
            stamp = "星期" + run("一二三四五六日", 1, 1) + " " + ":".join(run(string.digits, 2, 2) for _ in range(3))
            return stamp[rng.integers(6) : rng.integers(10, 15)]
        case 8:  # a camera's counter
            return rng.choice(["", "No.", "CH", "ID:", "#"]) + run("0", 0, 4) + run(string.digits, 3, 7)
        case 9 | 10:
            return (
                rng.choice(["Camera ", "IPC", "车道", "车速", "限速"])
                + run(string.digits, 1, 3)
                + rng.choice(["", "km/h", " " + run(string.digits, 3, 7)])
            )
        case _:
            return run(string.ascii_uppercase, 1, 1) + run(string.ascii_lowercase + string.digits + " ", 3, 9)


@cache
def _font(narrow: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(LATIN_FONT if narrow else TEXT_FONT, 36)


def lettering(words: str, size: tuple[int, int], *, narrow: bool = False, weight: int = 0) -> np.ndarray:
    """The ink of `words`, stretched to `size`."""
    page = Image.new("L", (40 * len(words) + 8, 60))
    ImageDraw.Draw(page).text((4, 2), words, 255, _font(narrow and words.isascii()), stroke_width=weight)
    return cv2.resize(np.asarray(page.crop(page.getbbox())), size, interpolation=cv2.INTER_AREA)


def decoy(size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """An RGB panel, often in a plate's colours, that carries words or bars."""
    width, height = size
    ground = random_paint(rng) if rng.random() < 0.5 else GROUNDS[rng.choice(list(GROUNDS))] + rng.normal(0, 15, 3)
    paint = random_paint(rng) if rng.random() < 0.3 else (235,) * 3 if np.mean(ground) < 115 else (20,) * 3
    ink = np.zeros((height, width), np.uint8)
    draw = rng.random()  # some stay blank
    if draw < 0.72:
        x, y = (rng.uniform((0.02, 0.06), (0.12, 0.25)) * size).astype(int)
        text_size = (width - 2 * x, height - 2 * y)
        ink[y : height - y, x : width - x] = lettering(
            random_words(rng), text_size, narrow=rng.random() < 0.4, weight=int(rng.integers(2))
        )
    elif draw < 0.9:
        _draw_grille(ink, rng)
    if rng.random() < 0.4:
        cv2.rectangle(ink, (1, 1), (width - 2, height - 2), 255, 1)
    return (ground + np.subtract(paint, ground) * (ink[..., None] / 255)).clip(0, 255).astype(np.uint8)


def other_plate(size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """An electric bicycle's plate, or one from outside the mainland."""
    pools = {"a": string.ascii_uppercase, "0": string.digits, "h": _COMMON_CHINESE}
    rows = _OTHER_PLATES[rng.integers(len(_OTHER_PLATES))].split("/")
    ground = GROUNDS[rng.choice(list(GROUNDS), p=(0.22, 0.18, 0.12, 0.38, 0.1))] + rng.normal(0, 18, 3)
    paint = np.full(3, 235 if ground.mean() < 118 else 20)
    width, height = size
    ink = np.zeros((height, width), np.uint8)
    strip = round(0.09 * width) * (len(rows) == 1 and rng.random() < 0.35)
    fold = rng.uniform(0.36, 0.5)
    for row, edges in zip(
        rows, [(0.16, 0.84)] if len(rows) == 1 else [(0.1, fold - 0.04), (fold + 0.04, 0.9)], strict=True
    ):
        words = "".join(pools[mark][rng.integers(len(pools[mark]))] if mark in pools else mark for mark in row)
        inset = round(width * (rng.uniform(0.03, 0.1) if len(row) > 5 else rng.uniform(0.15, 0.3)))
        line = ink[round(edges[0] * height) : round(edges[1] * height), strip + inset : width - inset]
        line[:] = lettering(words, line.shape[::-1], narrow=rng.random() < 0.7, weight=int(rng.random() < 0.3))
    if rng.random() < 0.7:
        cv2.rectangle(ink, (1, 1), (width - 2, height - 2), 255, 1)
    face = (ground + (paint - ground) * (ink[..., None] / 255)).clip(0, 255).astype(np.uint8)
    face[:, :strip] = GROUNDS["blue"]
    return face


def _draw_grille(ink: np.ndarray, rng: np.random.Generator) -> None:
    height, width = ink.shape
    for bars, count in ((ink.T, rng.integers(0, 24)), (ink, rng.integers(0, 6))):
        bars[(np.linspace(0, count, len(bars)) + rng.random()) % 1 < rng.uniform(0.15, 0.5) * (count > 0)] = 255
    if rng.random() < 0.5:
        cv2.circle(ink, (width // 2, height // 2), height // 3, 0, cv2.FILLED)
        cv2.circle(ink, (width // 2, height // 2), height // 3, 255, max(height // 12, 1))

"""Draws the face of a plate of any kind, new or worn."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from lprgui.plates.kinds import Form, Kind
from lprgui.plates.layouts import BOLT_INSET, NEW_ENERGY, TRACTOR, Layout
from lprgui.plates.rules import identify
from lprgui.plates.typefaces import Typeface, font_typeface

Rgb = tuple[float, float, float]

GROUNDS: dict[str, Rgb] = {
    "blue": (15, 60, 175),
    "yellow": (238, 182, 20),
    "green": (85, 205, 120),
    "white": (238, 238, 235),
    "black": (22, 22, 25),
}
_DARK_GREEN, _WHITE_ON_GREEN = (25, 115, 75), ("airport", "tractor")
_WHITE, _BLACK, _RED = (240, 242, 245), (20, 20, 22), (205, 30, 30)


@dataclass(frozen=True)
class Finish:
    """How one plate was made and has aged. The defaults are a new plate."""

    stroke: float = 0  # millimetres added to each side of a stroke
    misplacement: float = 0  # spread of each character about its box, in millimetres
    ground_tint: Rgb = (0, 0, 0)
    ink_tint: Rgb = (0, 0, 0)
    border: bool = True
    dot: bool = True
    bolt_radius: float = 6
    bolt_shade: float = 185
    flaking: float = 0  # 0 to 1: paint lost from the characters
    dirt: float = 0  # 0 to 1
    seed: int = 0  # places the flakes, the dirt and the characters

    @classmethod
    def random(cls, rng: np.random.Generator) -> "Finish":
        return cls(
            stroke=rng.normal(0, 0.8),
            misplacement=rng.uniform(0, 1.3),
            ground_tint=tuple(rng.normal(0, (13, 20, 24))),
            ink_tint=tuple(rng.normal(0, 8, 3) + rng.normal(0, 16)),
            border=rng.random() < 0.85,
            dot=rng.random() < 0.85,
            bolt_radius=rng.uniform(4, 14),
            bolt_shade=rng.uniform(20, 255),
            flaking=rng.random() * (rng.random() < 0.2),
            dirt=rng.random() * (rng.random() < 0.4),
            seed=int(rng.integers(2**31)),
        )


NEW = Finish()


def render_plate(
    text: str,
    design: tuple[Kind, Form] | None = None,
    *,
    size: tuple[int, int] | None = None,
    typeface: Typeface | None = None,
    finish: Finish = NEW,
) -> np.ndarray:
    """An RGB picture of a plate, edge to edge, at one pixel a millimetre or at `size` (width, height).

    `design` defaults to the most common kind that allows `text`; `rules.identify` finds the others.
    """
    design = design or identify(text)
    if design is None:
        raise ValueError(f"{text} fits no kind of plate, so give its design")
    kind, form = design
    layout = form.layout
    size = size or (round(layout.width), round(layout.height))
    rng = np.random.default_rng(finish.seed)

    ink, red_ink = _lettering(text, form, typeface or font_typeface(), finish, rng)
    _add_border_and_dot(ink, layout, finish)
    is_dark = kind.colour in ("blue", "black") or kind.name in _WHITE_ON_GREEN
    paint = np.add(_WHITE if is_dark else _BLACK, finish.ink_tint)
    intact = 1 - finish.flaking * _blotches(size, 5, rng) if finish.flaking else 1

    tint = np.array(finish.ground_tint, np.float32)
    face = _ground(kind, size) + (tint.mean() + tint / 4 if kind.colour in ("white", "black") else tint)
    face = _coat(face, paint, _coverage(ink, size) * intact)
    if form.red:
        face = _coat(face, _RED, _coverage(red_ink, size) * intact)
    if layout is NEW_ENERGY and kind.colour == "green":
        face = _coat(face, (40, 150, 150), _coverage(_emblem(ink.shape, layout), size))
    face = _coat(face, [finish.bolt_shade] * 3, _coverage(_bolts(layout, finish.bolt_radius, rng), size))
    if finish.dirt:
        face = _coat(
            face, np.multiply((110, 100, 85), rng.uniform(0.3, 1.6)), 0.7 * finish.dirt * _blotches(size, 14, rng)
        )
    return face.clip(0, 255).astype(np.uint8)


def render_character(character: str, *, typeface: Typeface | None = None, stroke: float = 0) -> np.ndarray:
    """One character's ink as it fills a standard 45 × 90 box: 255 is paint."""
    return _restroke(_fitted(typeface or font_typeface(), character, 45, 90), stroke)


def _lettering(
    text: str, form: Form, typeface: Typeface, finish: Finish, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The plain ink and the red ink, at one pixel a millimetre."""
    inks = np.zeros((2, round(form.layout.height), round(form.layout.width)), np.uint8)
    shifts = rng.normal(0, finish.misplacement, (len(text), 4)).clip(-3, 3)
    for position, (character, box) in enumerate(zip(text, form.layout.boxes, strict=True)):
        left, top, width, height = np.add(box, shifts[position]).round().astype(int).tolist()
        glyph = _fitted(typeface, character, width, height)
        inks[int(position in form.red), top : top + height, left : left + width] = glyph
    return _restroke(inks[0], finish.stroke), _restroke(inks[1], finish.stroke) if form.red else inks[1]


@lru_cache(maxsize=30_000)
def _fitted(typeface: Typeface, character: str, width: int, height: int) -> np.ndarray:
    return cv2.resize(typeface(character), (width, height), interpolation=cv2.INTER_AREA)


def _restroke(ink: np.ndarray, stroke: float) -> np.ndarray:
    """Thicken or thin the strokes by blurring them and cutting at another level."""
    if not stroke:
        return ink
    level = float(np.clip(128 - 51 * stroke, 45, 190))
    soft = cv2.blur(ink, (5, 5))
    return cv2.addWeighted(soft, 4, soft, 0, 128 - 4 * level)


def _add_border_and_dot(ink: np.ndarray, layout: Layout, finish: Finish) -> None:
    height, width = ink.shape
    if finish.border:
        cv2.rectangle(ink, (3, 3), (width - 4, height - 4), 255, 2)
    if finish.dot and layout not in (NEW_ENERGY, TRACTOR):
        cv2.circle(ink, (round(layout.dot[0]), round(layout.dot[1])), 5, 255, cv2.FILLED)


def _emblem(shape: tuple[int, ...], layout: Layout) -> np.ndarray:
    emblem = np.zeros(shape, np.uint8)
    return cv2.circle(emblem, (round(layout.dot[0]), round(layout.dot[1])), 12, 170, 7)


def _bolts(layout: Layout, radius: float, rng: np.random.Generator) -> np.ndarray:
    height, width = round(layout.height), round(layout.width)
    bolts = np.zeros((height, width), np.uint8)
    across, down = BOLT_INSET[0] * width / 440, BOLT_INSET[1]
    if height > width / 3:  # on two-row plates they stand clear of the upper row
        across /= 2
    slot = max(rng.uniform(0.4, 1.6), 1)  # a bolt sits in a slot, which may show
    last = layout.boxes[-1]
    # A motorcycle's lower row reaches to where the lower bolts would be.
    levels = (down, height - down) if last.top + last.height < height - down - 5 else (down,)
    for x in (across, width - across):
        for y in levels:
            centre = (round(x + rng.uniform(-7, 7)), round(y + rng.uniform(-0.3, 0.3) * radius))
            cv2.ellipse(bolts, centre, (round(radius * slot), round(radius)), 0, 0, 360, 255, cv2.FILLED)
    return bolts


def _ground(kind: Kind, size: tuple[int, int]) -> np.ndarray:
    width, height = size
    ground = np.full(
        (height, width, 3), _DARK_GREEN if kind.name in _WHITE_ON_GREEN else GROUNDS[kind.colour], np.float32
    )
    if kind.name == "new-energy":
        fade = np.linspace(1.15, -0.5, height, dtype=np.float32).clip(0, 1)
        return _coat(ground, GROUNDS["white"], fade[:, None])
    if kind.name == "new-energy-large":
        ground[:, : round(width * NEW_ENERGY.dot[0] / NEW_ENERGY.width)] = GROUNDS["yellow"]
    return ground


def _coverage(mask: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    return cv2.resize(mask, size, interpolation=cv2.INTER_AREA) * np.float32(1 / 255)


def _coat(face: np.ndarray, paint: np.typing.ArrayLike, coverage: np.ndarray) -> np.ndarray:
    return face + (np.asarray(paint, np.float32) - face) * coverage[..., None]


def _blotches(size: tuple[int, int], percent_of_width: int, rng: np.random.Generator) -> np.ndarray:
    """Soft random patches, 0 to 1, each about that much of the plate's width."""
    cells = 200 // percent_of_width
    noise = rng.standard_normal((cells // 3 + 1, cells), np.float32)
    return (cv2.resize(noise, size, interpolation=cv2.INTER_CUBIC) - 0.3).clip(0, 1)

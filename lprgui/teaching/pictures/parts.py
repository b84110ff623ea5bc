"""What the stages' pictures share."""

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

from lprgui.language import tr
from lprgui.plates.plate import Candidate
from lprgui.plates.render import Rgb
from lprgui.teaching.canvas import FADED, Align, Canvas, Handle, Pad, Rect
from lprgui.teaching.lesson import Lesson

CAPTION_HEIGHT = 26
SMALL = 13

_TILE_GAP = 2
_CONTRAST = np.interp(np.arange(256), (70, 210), (0, 255)).astype(np.uint8)


def caption(canvas: Canvas, rect: Rect, text: str, colour: Rgb | None = None) -> Rect:
    """Write at the top of `rect`, and give the rest."""
    line, rest = rect.cut(CAPTION_HEIGHT - 2, 2)
    canvas.text(line, text, colour)
    return rest


def figure(canvas: Canvas, rect: Rect, text: str, picture: np.ndarray, *, smooth: bool = False) -> Rect:
    """A picture under its caption, at the top left of `rect`. Gives the picture's place."""
    room = caption(canvas, rect, text)
    return canvas.picture(room.fit(picture.shape)._replace(x=room.x, y=room.y), painted(picture), smooth=smooth)


def input_and_output(canvas: Canvas, rect: Rect, before: tuple[str, np.ndarray], after: tuple[str, np.ndarray]) -> Rect:
    """Two captioned plates across the top of `rect`, with an arrow between them. Gives the rest of `rect`."""
    left, right = rect.cut(rect.height * 0.5)[0].columns(1, 1, gap=44)
    first, second = figure(canvas, left, *before), figure(canvas, right, *after)
    coverable(canvas, first)
    arrow(canvas, (first.right + second.x) / 2, first.centre[1])
    return rect.cut(max(first.bottom, second.bottom) - rect.y, 12)[1]


def coverable(canvas: Canvas, plate: Rect) -> None:
    """Let the mouse cover parts of a straightened plate."""
    canvas.pads.append(Pad(plate, "covers", plate.corners))


def choice_card(canvas: Canvas, rect: Rect, *, is_chosen: bool) -> None:
    if is_chosen:
        canvas.card(rect, canvas.palette.accent)
    canvas.card(rect.inset(2.5 * is_chosen))


def legend(canvas: Canvas, rect: Rect, colour: Rgb, text: str) -> Rect:
    """Say at the top of `rect` what an outline's colour means, and give the rest."""
    line, rest = rect.cut(24)
    swatch, label = line.columns(16, line.width - 22, gap=6)
    canvas.outline(swatch.inset(0, 7), colour, 3)
    canvas.text(label, text, size=SMALL + 2)
    return rest


def percent(chance: float) -> str:
    """Never a bare 0 or 100, which no classifier means."""
    return "<1%" if chance < 0.01 else f"{min(chance, 0.99):.0%}"


def draw_ranking(canvas: Canvas, rect: Rect, answers: Sequence[Candidate], colour: Rgb | None = None) -> None:
    """Answers one under another, each with a bar for its chance. The best is large."""
    palette = canvas.palette
    lines = rect.rows(1.9, *[1] * (len(answers) - 1), gap=3)
    for line, (text, chance) in zip(lines, answers, strict=False):
        is_best = line is lines[0]
        words, bar = line.cut(line.height - 4)
        ink, size = (colour, min(words.height * 0.85, 44)) if is_best else (palette.muted, min(words.height, 18) * 0.85)
        room = canvas.text(words._replace(width=words.width * 0.55), text, ink, size)
        canvas.text(room._replace(width=words.right - room.x), percent(chance), ink, min(size, 15), "right")
        canvas.fill(bar, palette.paper)
        canvas.fill(bar._replace(width=bar.width * chance), colour if is_best and colour else palette.accent)


def draw_grid(canvas: Canvas, rect: Rect, grid: np.ndarray) -> Rect:
    """Shares of ink, or bools, in ruled squares."""
    place = canvas.picture(rect, (grid.clip(0, 1) * 255).astype(np.uint8))
    canvas.grid(place, grid.shape, FADED)
    return place


def arrow(canvas: Canvas, x: float, y: float) -> None:
    canvas.line([(x - 11, y), (x + 11, y)], canvas.palette.muted, 2.5)
    canvas.line([(x + 3, y - 8), (x + 11, y), (x + 3, y + 8)], canvas.palette.muted, 2.5)


def write_reading(
    canvas: Canvas, rect: Rect, text: str, expected: str, size: float, align: Align = "left", *, helped: bool = False
) -> None:
    """Green if it is as `expected` and was not `helped`. Characters that differ or are missing are red, underlined."""
    palette = canvas.palette
    if not text or not expected or text == expected:
        colour = palette.bad if not text else palette.muted if helped else palette.good if expected else palette.text
        canvas.text(rect, text or tr("nothing read"), colour, size, align)
        return
    letters = [(letter, letter != wanted) for letter, wanted in zip_longest(text, expected, fillvalue="?")]
    width = sum(canvas.width_of(letter, size) for letter, _ in letters)
    zoom = min(max(rect.width, 0) / width, 1)
    if align == "centre":
        rect = rect.inset((rect.width - width * zoom) / 2, 0)
    for letter, is_wrong in letters:
        start = rect.x
        rect = canvas.text(rect._replace(width=width), letter, palette.bad if is_wrong else palette.text, size * zoom)
        if is_wrong:
            canvas.fill(Rect(start, rect.centre[1] + 0.55 * size, rect.x - start, 2), palette.bad)


def painted(picture: np.ndarray, *marks: tuple[np.ndarray, Rgb]) -> np.ndarray:
    """A bool picture as white on black, with each mask of `marks` in its colour. Other pictures stay as they are."""
    if picture.dtype != bool:
        return picture
    colours = np.repeat(picture[..., None] * np.uint8(255), 3, axis=2)
    for mask, colour in marks:
        colours[mask] = colour
    return colours


def side_by_side(characters: Sequence[np.ndarray], ground: Rgb) -> np.ndarray:
    """Grey characters on black tiles, in an RGB row that is about as high for its width as a plate."""
    tiles = [np.pad(character, ((0, 0), (1, 1))) for character in characters]
    width = max(sum(tile.shape[1] + _TILE_GAP for tile in tiles) - _TILE_GAP, 1)
    height = max([width * 14 // 44, 1, *map(len, tiles)])
    row = np.full((height, width, 3), ground, np.uint8)
    left = 0
    for tile in tiles:
        top, place = (height - len(tile)) // 2, row[:, left : left + tile.shape[1]]
        place[:] = 0
        place[top : top + len(tile)] = crisp(tile)[..., None]
        left += tile.shape[1] + _TILE_GAP
    return row


def crisp(character: np.ndarray) -> np.ndarray:
    """A character with its grey ground black, as the features will take it."""
    return _CONTRAST[character]


def character_picker(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    """The segmented characters in a row. A click chooses the one that is shown large."""
    characters = lesson.trace.characters
    row = rect._replace(width=min(rect.width, rect.height * 0.75 * len(characters)))
    for position, slot in enumerate(row.columns(*[1] * len(characters), gap=0)):
        if position == lesson.character:
            canvas.card(slot, canvas.palette.accent)
        canvas.picture(slot.inset(4), crisp(characters[position]))
        canvas.handles.append(Handle(slot, "character", [position], previews=True))

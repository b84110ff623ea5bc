"""Stage 6: one character as each classifier sees it."""

from functools import cache

import cv2
import numpy as np

from lprgui.imaging.features import SIGNED_HOG_SHAPE, hog, hog_cells, pixel_grid, signed_hog, thirteen_points
from lprgui.language import tr
from lprgui.teaching.canvas import FADED, GUIDE, SECOND_GUIDE, WHITE, Canvas, Rect
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import SMALL, caption, character_picker, choice_card, draw_grid, painted

_STAR_SIZE = 41
_STROKES = (104, 112, 130)  # dim enough for yellow figures to show on them


def draw_features(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    if not lesson.trace.cells:
        canvas.text(
            rect, tr("No characters were cut out. Try another segmenter."), canvas.palette.muted, align="centre"
        )
        return
    character = lesson.trace.characters[lesson.character]
    standard = lesson.trace.standard[lesson.character, None]
    # Scaling would break a skeleton's thin lines, so it is counted as it was cut, as in the BP paper.
    strokes = character[None] > 127 if lesson.choices.read_skeleton else standard > 0.5
    header, body = rect.cut(46, 6)
    character_picker(canvas, canvas.text(header, tr("Input: one character")).inset(16, 0), lesson)

    def panel(slot: Rect, title: str, user: str, count: int, *, in_use: bool = False) -> Rect:
        choice_card(canvas, slot, is_chosen=in_use)
        room = caption(canvas, slot.inset(10, 6), title)
        first, second, room = room.rows(18, 18, room.height - 42, gap=1)
        canvas.text(first, user, canvas.palette.accent if in_use else canvas.palette.muted, SMALL)
        canvas.text(second, tr("Output: {count} numbers").format(count=count), canvas.palette.muted, SMALL)
        return room.inset(0, 2)

    points, coarse, fine, gradients, signed = body.columns(2, 1, 1, 1, 1.45, gap=8)
    _draw_thirteen_points(canvas, panel(points, tr("Thirteen points"), tr("The BP paper"), 13), strokes)
    for slot, title, paper, shape in (
        (coarse, tr("16 × 16 grid"), tr("The RBF paper"), (16, 16)),
        (fine, tr("32 × 16 grid"), tr("The genetic paper"), (32, 16)),
    ):
        grid = pixel_grid(standard, shape).reshape(shape)
        draw_grid(canvas, panel(slot, title, paper, grid.size), grid)
    room = panel(gradients, tr("HOG"), tr("The SVM paper"), hog(standard).size)
    canvas.picture(room, _stars(hog_cells(standard)[0], standard[0], signed=False), smooth=True)
    cells = np.moveaxis(signed_hog(standard).reshape(SIGNED_HOG_SHAPE), 0, -1)
    room = panel(signed, tr("Signed HOG"), tr("All the built-in models"), cells.size, in_use=True)
    canvas.picture(room, _stars(cells**3, standard[0], signed=True), smooth=True)


def _draw_thirteen_points(canvas: Canvas, rect: Rect, strokes: np.ndarray) -> None:
    counts = [str(round(count)) for count in thirteen_points(strokes)[0]]
    *zone_counts, upper, lower, left, right, total = counts
    drawings, labels, vector = rect.rows(rect.height - 70, 42, 24, gap=2)
    zones, lines, _ = drawings.columns(1, 1, 0.1, gap=12)
    character = painted(strokes[0], (strokes[0], _STROKES))

    zones = canvas.picture(zones, character)
    boxes = (box for band in zones.rows(1, 1, 1, 1, gap=0) for box in band.columns(1, 1, gap=0))
    for box, count in zip(boxes, zone_counts, strict=True):
        canvas.outline(box, GUIDE, 1)
        canvas.text(box, count, GUIDE, min(box.height / 2, 22), "centre")

    lines = canvas.picture(lines, character)
    down, across = ((length // 3 + 0.5) / length for length in strokes.shape[1:])
    for share, count in ((down, upper), (1 - down, lower)):
        ends = lines.at([(0, share), (1, share)])
        canvas.line(ends, SECOND_GUIDE, 3)
        canvas.text(Rect(lines.right + 4, ends[0, 1] - 10, 26, 20), count, canvas.palette.accent, 18)
    for share, count in ((across, left), (1 - across, right)):
        ends = lines.at([(share, 0), (share, 1)])
        canvas.line(ends, SECOND_GUIDE, 3)
        canvas.text(Rect(ends[0, 0] - 15, lines.bottom + 2, 30, 20), count, canvas.palette.accent, 18, "centre")

    label = labels.cut(24)[1]
    canvas.text(label, tr("8 zones, 2 rows, 2 columns and the total"), canvas.palette.muted, SMALL, "centre")
    groups = (", ".join(zone_counts), ", ".join(counts[8:12]), total)
    canvas.text(vector, "  |  ".join(groups), align="centre")


def _stars(cells: np.ndarray, standard: np.ndarray, *, signed: bool) -> np.ndarray:
    """A star in each cell, over the character, with rays as bright as the edges are strong.

    The rays lie along the edges or, if `signed`, point across them into the ink.
    """
    rows, columns, directions = cells.shape
    strengths = (cells / max(cells.max(), 1e-6)).astype(np.float32) ** 0.6
    stars = (strengths[..., None, None] * _rays(directions, signed)).max(axis=2)
    stars = stars.swapaxes(1, 2).reshape(rows * _STAR_SIZE, columns * _STAR_SIZE)
    character = cv2.resize(standard, stars.shape[::-1])
    channels = [
        cv2.addWeighted(stars, ray / 255, character, ground, 0, dtype=cv2.CV_8U)
        for ray, ground in zip(GUIDE, FADED, strict=True)
    ]
    return cv2.merge(channels)


@cache
def _rays(directions: int, signed: bool) -> np.ndarray:
    rays = np.zeros((directions, _STAR_SIZE, _STAR_SIZE), np.uint8)
    middle = _STAR_SIZE // 2
    for index, ray in enumerate(rays):
        angle = 2 * np.pi * index / directions if signed else np.pi * ((index + 0.5) / directions + 0.5)
        reach = np.array([np.cos(angle), np.sin(angle)]) * (middle - 2)
        start, end = np.round([middle - reach * (not signed), middle + reach]).astype(int).tolist()
        cv2.line(ray, start, end, WHITE, 2 + signed, cv2.LINE_AA)
    return rays

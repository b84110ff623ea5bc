"""Stage 6: one character as each classifier sees it."""

from functools import cache

import cv2
import numpy as np

from lprgui.engines.classic.answers import shipped_models
from lprgui.imaging.features import hog, hog_cells, pixel_grid, standardise, thirteen_points
from lprgui.language import tr
from lprgui.learning.inputs import FEATURES
from lprgui.teaching.canvas import FADED, GUIDE, SECOND_GUIDE, WHITE, Canvas, Rect
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import SMALL, caption, character_picker, painted

_STAR_SIZE = 41
_STROKES = (104, 112, 130)  # dim enough for yellow figures to show on them


def draw_features(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    if not lesson.trace.cells:
        canvas.text(
            rect, tr("No characters were cut out. Try another segmenter."), canvas.palette.muted, align="centre"
        )
        return
    character = lesson.trace.characters[lesson.character]
    standard = standardise([character], light_ink=True)
    # Scaling would break a skeleton's thin lines, so it is counted as it was cut, as in the BP paper.
    strokes = character[None] > 127 if lesson.choices.read_skeleton else standard > 0.5
    header, body = rect.cut(54, 8)
    room = canvas.text(header, tr("Input: one character"))
    picker, note = room.inset(16, 0).columns(1, 1.3)
    character_picker(canvas, picker, lesson)
    names = ", ".join(dict.fromkeys(tr(FEATURES[model.features].title) for model in shipped_models()))
    in_use = tr("Below are the papers' features. The built-in classifiers are tuned, and take these: {names}.")
    canvas.paragraph(note.inset(0, 7), in_use.format(names=names), canvas.palette.muted, SMALL + 1)

    def panel(slot: Rect, title: str, count: int) -> Rect:
        canvas.card(slot)
        line, room = caption(canvas, slot.inset(10, 6), title).cut(18, 6)
        canvas.text(line, tr("Output: {count} numbers").format(count=count), canvas.palette.muted, SMALL)
        return room.cut(room.height - 4)[0]

    points, coarse, fine, gradients = body.columns(2, 1, 1, 1, gap=10)
    _draw_thirteen_points(canvas, panel(points, tr("Thirteen points (BP)"), 13), strokes)
    for slot, title, shape in (
        (coarse, tr("16 × 16 grid (RBF)"), (16, 16)),
        (fine, tr("32 × 16 grid (genetic)"), (32, 16)),
    ):
        grid = pixel_grid(standard, shape).reshape(shape)
        _draw_grid(canvas, panel(slot, title, grid.size), grid)
    room = panel(gradients, tr("HOG (SVM)"), hog(standard).size)
    canvas.picture(room, _hog_picture(hog_cells(standard)[0], standard[0]), smooth=True)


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


def _draw_grid(canvas: Canvas, rect: Rect, grid: np.ndarray) -> None:
    place = canvas.picture(rect, (grid.clip(0, 1) * 255).astype(np.uint8))
    for y in np.linspace(place.y, place.bottom, len(grid) + 1):
        canvas.fill(place._replace(y=y, height=1 / canvas.scale), FADED)
    for x in np.linspace(place.x, place.right, grid.shape[1] + 1):
        canvas.fill(place._replace(x=x, width=1 / canvas.scale), FADED)


def _hog_picture(cells: np.ndarray, standard: np.ndarray) -> np.ndarray:
    """A star in each cell, over the character: its rays lie along the edges, and are as bright as those are strong."""
    rows, columns, directions = cells.shape
    strengths = (cells / max(cells.max(), 1e-6)).astype(np.float32) ** 0.6
    stars = (strengths[..., None, None] * _rays(directions)).max(axis=2)
    stars = stars.swapaxes(1, 2).reshape(rows * _STAR_SIZE, columns * _STAR_SIZE)
    character = cv2.resize(standard, stars.shape[::-1])
    channels = [
        cv2.addWeighted(stars, ray / 255, character, ground, 0, dtype=cv2.CV_8U)
        for ray, ground in zip(GUIDE, FADED, strict=True)
    ]
    return cv2.merge(channels)


@cache
def _rays(directions: int) -> np.ndarray:
    rays = np.zeros((directions, _STAR_SIZE, _STAR_SIZE), np.uint8)
    middle = _STAR_SIZE // 2
    for index, ray in enumerate(rays):
        gradient = np.pi * (index + 0.5) / directions
        reach = np.array([-np.sin(gradient), np.cos(gradient)]) * (middle - 2)
        start, end = np.round([middle - reach, middle + reach]).astype(int).tolist()
        cv2.line(ray, start, end, WHITE, 2, cv2.LINE_AA)
    return rays

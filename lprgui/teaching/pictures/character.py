"""One character: binarised, thinned and gridded, with every model's answer."""

import math

import numpy as np

from lprgui.language import tr
from lprgui.teaching.canvas import FADED, WHITE, Canvas, Pad, Rect
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import SMALL, arrow, caption, draw_grid, draw_ranking, figure, painted


def draw_character(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    single, palette = lesson.single, canvas.palette
    left, right = rect.columns(1, 2.9, gap=44)
    pad = figure(canvas, left, tr("Input: draw on it"), single.picture, smooth=True)
    canvas.outline(pad, palette.accent)
    canvas.pads.append(Pad(pad, "drawing", pad.corners))

    upper, lower = right.rows(1.7, 1)
    upper = upper._replace(height=min(upper.height, upper.width / 3 + 26))
    centred, binary, thinned, grid = upper.columns(1, 1, 1, 1.6, gap=14)
    first = figure(canvas, centred, tr("Centred and scaled"), (255 * single.standard).astype(np.uint8))
    arrow(canvas, (pad.right + first.x) / 2, first.centre[1])
    figure(canvas, binary, tr("Binarised"), single.binary)
    figure(canvas, thinned, tr("Thinned"), painted(single.binary, (single.binary, FADED), (single.skeleton, WHITE)))
    room = caption(canvas, grid, tr("16 × 16 grid"))
    draw_grid(canvas, room._replace(width=first.height, height=first.height), single.grid)

    lower = right.cut(first.bottom - right.y, 14)[1]
    count = len(single.readings)
    rows = 1 if count <= 7 and lower.height < 260 else 2
    across = math.ceil(count / rows)
    lower = lower._replace(height=min(lower.height, rows * 160))
    slots = (slot for row in lower.rows(*[1] * rows, gap=8) for slot in row.columns(*[1] * across, gap=8))
    for slot, reading in zip(slots, single.readings, strict=False):
        canvas.card(slot)
        title, room = slot.inset(9, 6).cut(20)
        canvas.text(title, reading.title, palette.muted, SMALL + 1)
        for answers in reading.answers:
            draw_ranking(canvas, room.inset(0, 2), answers)

"""Stage 5: the projection, the cuts, and the four segmenters side by side."""

import numpy as np

from lprgui.imaging.segment import SEGMENTERS
from lprgui.imaging.straighten import Cell
from lprgui.language import tr
from lprgui.teaching.canvas import GUIDE, SECOND_GUIDE, Canvas, Handle, Rect
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import (
    SMALL,
    arrow,
    caption,
    choice_card,
    figure,
    painted,
    side_by_side,
    write_reading,
)


def draw_segmenting(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    trace, palette = lesson.trace, canvas.palette
    upper, lower = rect.rows(1.9, 1, gap=8)
    left, right = upper.columns(1, 1, gap=44)
    plate = figure(canvas, left.cut(left.height * 0.7)[0], tr("Input: the cleaned plate, with the cuts"), trace.cleaned)
    _draw_cells(canvas, plate, trace.cells, trace.cleaned.shape)
    title = tr("Output: {count} of {expected} characters").format(
        count=len(trace.cells), expected=len(trace.layout.boxes)
    )
    figure(canvas, right.cut(plate.bottom - right.y)[0], title, side_by_side(trace.characters, palette.paper))
    arrow(canvas, (plate.right + right.x) / 2, plate.centre[1])

    chart = Rect(plate.x, plate.bottom + 4, plate.width, left.bottom - plate.bottom - 4)
    for line, counts, band in zip(
        chart.rows(*[1] * len(trace.bands), gap=2), trace.projections, trace.bands, strict=True
    ):
        canvas.fill(line, palette.card)
        canvas.bars(line, counts / max(band[1] - band[0], 1), palette.accent)
        for start, _, width, _ in (cell for cell in trace.cells if cell[1] == band[0]):
            for share in np.divide((start, start + width), len(counts)):
                canvas.line(line.at([(share, 0), (share, 1)]), palette.muted, 1)
    notes = Rect(right.x, chart.y, right.width, chart.height)
    valleys = tr("Left: the projection, white pixels in each column. Its valleys are the gaps between characters.")
    notes = canvas.paragraph(notes, valleys, palette.muted, SMALL + 1)
    if lesson.choices.keeps_grey_edges and not lesson.choices.read_skeleton:
        softness = tr("Sauvola's method here keeps grey edges, which saves faint strokes.")
        canvas.paragraph(notes, softness, palette.muted, SMALL + 1)

    for (name, segmenter), slot in zip(SEGMENTERS.items(), lower.columns(*[1] * len(SEGMENTERS), gap=10), strict=True):
        is_chosen = name == trace.settings.segmenter
        choice_card(canvas, slot, is_chosen=is_chosen)
        room = caption(canvas, slot.inset(10, 5), tr(segmenter.title), palette.accent if is_chosen else None)
        room, line = room.cut(room.height - 26)
        cells, text = lesson.cut_by(name)
        _draw_cells(canvas, canvas.picture(room, painted(trace.cleaned)), cells, trace.cleaned.shape)
        write_reading(canvas, line, text, lesson.expected, 18, "centre", helped=lesson.is_missed)
        canvas.handles.append(Handle(slot, "segmenter", [name]))


def _draw_cells(canvas: Canvas, plate: Rect, cells: tuple[Cell, ...], shape: tuple[int, ...]) -> None:
    zoom = plate.width / shape[1]
    for position, (left, top, width, height) in enumerate(cells):
        box = Rect(plate.x + left * zoom, plate.y + top * zoom, width * zoom, height * zoom)
        canvas.outline(box, SECOND_GUIDE if position % 2 else GUIDE)

"""Stages 2 to 4, which work on the whole plate's pixels: binarising, cleaning and thinning."""

import cv2
import numpy as np

from lprgui.imaging.skeleton import thinning_steps
from lprgui.language import tr
from lprgui.teaching.canvas import FADED, GUIDE, REMOVED, WHITE, Canvas, Handle, Rect
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import SMALL, caption, character_picker, figure, input_and_output, painted

_LEAST_ROUNDS_SHOWN = 6


def draw_binarising(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    trace, palette = lesson.trace, canvas.palette
    rest = input_and_output(
        canvas, rect, (tr("Input: the straightened plate"), trace.plate), (tr("Output: white on black"), trace.binary)
    )
    grey_area, chart = rest.columns(1, 2.3, gap=24)
    shade = (
        tr("In grey: the characters are light")
        if trace.light_ink
        else tr("In grey, inverted: the characters were dark")
    )
    figure(canvas, grey_area, shade, trace.grey)

    if lesson.choices.threshold is not None:
        title = tr("Pixels of each grey level. Threshold, set by hand: {level}")
    elif lesson.choices.binarise == "otsu":
        title = tr("Pixels of each grey level. Otsu's threshold: {level}")
    else:
        title = tr("Pixels of each grey level. Sauvola's thresholds, on average: {level}")
    chart = caption(canvas, chart, title.format(level=round(trace.threshold)))
    canvas.card(chart)
    plot, axis = chart.inset(14, 6).cut(chart.height - 42)
    ramp, labels = axis.cut(9)
    # Stretching the contrast leaves empty levels, and a plate's ground would dwarf its characters on a straight scale.
    counts = cv2.GaussianBlur(trace.histogram.astype(np.float32), (0, 0), 2).ravel()
    heights = np.sqrt(counts / counts.max())
    is_ink = np.arange(256) > trace.threshold
    canvas.bars(plot, heights * ~is_ink, palette.rule)
    canvas.bars(plot, heights * is_ink, palette.accent)
    for step, swatch in enumerate(ramp.columns(*[1] * 32, gap=0)):
        canvas.fill(swatch, (step * 255 // 31,) * 3)
    canvas.text(labels, tr("0: ground"), palette.muted, SMALL)
    canvas.text(labels, tr("255: characters"), palette.muted, SMALL, "right")
    x = plot.x + plot.width * (min(trace.threshold, 255) + 0.5) / 256
    canvas.line([(x, plot.y + 4), (x, ramp.bottom)], palette.bad, 3)
    canvas.dot((x, plot.y + 10), 9, palette.bad)
    canvas.dot((x, plot.y + 10), 4, palette.card)
    canvas.handles.append(Handle(plot._replace(y=chart.y, height=chart.height), "threshold", range(256)))


def draw_cleaning(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    trace, palette = lesson.trace, canvas.palette
    rest = input_and_output(
        canvas,
        rect,
        (tr("Input: the binarised plate"), trace.binary),
        (tr("Output: without frame and rivets"), trace.cleaned),
    )
    left, right = rest.cut(rest.height - 20)[0].columns(1, 1, gap=44)
    title = tr("Removed, in red: {count} pixels").format(count=trace.removed.sum())
    plate = figure(canvas, left, title, painted(trace.binary, (trace.removed, REMOVED)))
    chart = caption(canvas, right, tr("Changes between black and white in each row"))._replace(height=plate.height)
    canvas.fill(chart, palette.card)
    longest = max(int(trace.row_changes.max()) + 1, 40)
    canvas.bars(chart, trace.row_changes / longest, palette.rule, sideways=True)
    for top, bottom in trace.bands:
        (_, upper), (_, lower) = chart.at([(0, top / len(trace.binary)), (0, bottom / len(trace.binary))])
        band = chart._replace(y=upper, height=lower - upper)
        canvas.bars(band, trace.row_changes[top:bottom] / longest, palette.accent, sideways=True)
        for y in (upper, lower):
            canvas.line([(plate.x, y), (chart.right, y)], GUIDE)
    if lesson.choices.clean == "profile":
        share = (lesson.choices.least_changes + 0.5) / longest
        canvas.line(chart.at([(share, 0), (share, 1)]), palette.bad, 3)
        label = Rect(chart.x, chart.bottom + 2, chart.width, 20)
        rule = tr("Red line: a row through 7 characters has {count} or more")
        canvas.text(label, rule.format(count=lesson.choices.least_changes), palette.bad, SMALL + 1)
        canvas.handles.append(Handle(chart._replace(width=chart.width * 40 / longest), "least_changes", range(40)))


def draw_thinning(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    trace, chosen = lesson.trace, lesson.choices.iterations
    result = painted(trace.cleaned, (trace.cleaned, FADED), (trace.skeleton, WHITE))
    rest = input_and_output(
        canvas,
        rect,
        (tr("Input: the cleaned plate"), trace.cleaned),
        (tr("Output: the skeleton, over the strokes it came from"), result),
    )
    if not trace.cells:
        return
    header, slots = rest.cut(40, 4)
    room = canvas.text(header, tr("Round by round: red pixels have just been peeled off"))
    character_picker(canvas, room.inset(16, 0), lesson)
    steps = trace.skeleton_steps + thinning_steps(trace.skeleton, _LEAST_ROUNDS_SHOWN - chosen)[1:]
    left, top, width, height = trace.cells[lesson.character]
    steps = tuple(step[top : top + height, left : left + width] for step in steps)
    for count, (step, slot) in enumerate(zip(steps, slots.columns(*[1] * len(steps), gap=6), strict=True)):
        canvas.card(slot, canvas.palette.accent if count == chosen else None)
        picture, label = slot.inset(5).cut(slot.height - 30, 2)
        canvas.picture(picture, painted(step, (steps[max(count - 1, 0)] & ~step, REMOVED)))
        canvas.text(label, str(count), canvas.palette.paper if count == chosen else None, align="centre")
        canvas.handles.append(Handle(slot, "iterations", [count]))

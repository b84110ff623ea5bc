"""Stage 7: every method's best answers. And the bar that shows, under the earlier stages, where they lead."""

import math

from lprgui.language import tr
from lprgui.plates.plate import Candidate
from lprgui.teaching.canvas import Canvas, Rect
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import SMALL, coverable, crisp, painted, percent, side_by_side, write_reading

_MOST_ROW_HEIGHT = 80


def draw_classifying(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    palette, characters, expected = canvas.palette, lesson.trace.characters, lesson.expected
    readings = (*lesson.readings, lesson.deep.reading)
    count = max(len(characters), *(len(reading.answers) for reading in readings), 7)
    rect = rect._replace(height=min(rect.height, _MOST_ROW_HEIGHT * (len(readings) + 1.2)))
    header, *rows = (
        row.columns(count / 4.4, *[1] * count, gap=4) for row in rect.rows(1.2, *[1] * len(readings), gap=4)
    )

    plate, note = header[0].cut(header[0].height - 20, 2)
    plate = plate.fit(lesson.trace.plate.shape)._replace(x=plate.x)
    coverable(canvas, canvas.picture(plate, lesson.trace.plate, smooth=True))
    key = tr("Red differs from {text}").format(text=expected) if expected else tr("The number is not certain")
    canvas.text(note, key, palette.muted, SMALL)
    for slot, character in zip(header[1:], characters, strict=False):
        canvas.picture(slot.inset(2), crisp(character))
    for (name, *slots), reading in zip(rows, readings, strict=True):
        title, text = name.inset(0, max(name.height - 46, 0) / 2).rows(1, 1.2, gap=0)
        canvas.text(title, reading.title, palette.muted, SMALL + 1)
        helped = lesson.is_missed and reading is not readings[-1]
        write_reading(canvas, text, reading.text, expected, min(text.height * 0.9, 20), helped=helped)
        for position, (slot, answers) in enumerate(zip(slots, reading.answers, strict=False)):
            _draw_answers(
                canvas, slot, answers, bool(expected) and answers[0].text != expected[position : position + 1]
            )


def draw_outcome(canvas: Canvas, rect: Rect, lesson: Lesson, rows: int = 1) -> None:
    trace = lesson.trace
    readings = (*lesson.readings, lesson.deep.reading)
    pictures = {
        tr("Binarised"): painted(trace.cleaned),
        tr("Characters"): side_by_side(trace.characters, canvas.palette.card),
    }
    canvas.card(rect)
    weights = [0.85] * len(pictures) + [1] * len(readings)
    across = math.ceil(len(weights) / rows)
    lines = rect.inset(10, 4).rows(*[1] * rows, gap=4)
    slots = (slot for line in lines for slot in line.columns(*(weights if rows == 1 else [1] * across), gap=8))
    size = 19 if rows == 1 else 26

    def titled(title: str) -> Rect:
        line, room = next(slots).cut(19)
        canvas.text(line, title, canvas.palette.muted, size * 0.63, "centre")
        return room

    for title, picture in pictures.items():
        canvas.picture(titled(title), picture, smooth=True)
    for reading in readings:
        helped = lesson.is_missed and reading is not readings[-1]
        write_reading(canvas, titled(reading.title), reading.text, lesson.expected, size, "centre", helped=helped)


def _draw_answers(canvas: Canvas, rect: Rect, answers: tuple[Candidate, ...], wrong: bool) -> None:
    best, *rivals = answers
    colour = canvas.palette.bad if wrong else canvas.palette.text
    canvas.card(rect)
    inside, bar = rect.inset(7, 3).cut(rect.height - 11, 1)
    canvas.fill(bar._replace(width=bar.width * best.confidence, height=3), colour if wrong else canvas.palette.accent)
    left, right = inside.columns(1, 1.15, gap=2)
    letter, chance = left.rows(1.7, 1, gap=0)
    canvas.text(letter, best.text, colour, min(letter.height * 0.9, 26), "centre")
    canvas.text(chance, percent(best.confidence), colour, SMALL, "centre")
    for line, rival in zip(right.inset(0, 2).rows(1, 1, gap=0), rivals, strict=False):
        room = canvas.text(line, rival.text, canvas.palette.muted, SMALL + 1)
        canvas.text(room, percent(rival.confidence), canvas.palette.muted, SMALL - 1, "right")

"""The deep reader's stages 4 to 6: where each slot looks, what it answers, and what more looks changed."""

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.language import tr
from lprgui.plates.plate import Candidate
from lprgui.teaching.canvas import FADED, GUIDE, Canvas, Handle, Rect
from lprgui.teaching.deep_lesson import DeepLesson, slot_answers
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.deep.parts import class_name, draw_view, slot_colour, sureness
from lprgui.teaching.pictures.parts import SMALL, caption, choice_card, draw_ranking, percent

_WORTH_A_NUMBER = 0.03  # of a slot's attention
_POWERS_OF_TEN = 6  # that the chart of all classes spans
_MOST_ROW_HEIGHT = 58


def draw_attention(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    deep, output, palette = lesson.deep, lesson.deep.look.output, canvas.palette
    across, down = shapes.ATTENTION_SIZE
    attention = output.attention.reshape(-1, down, across)
    upper, lower = rect.cut(min(rect.height - 122, rect.width / 3.2 + 26), 26)
    upper = upper.inset(max(upper.width - (upper.height - 26) * across / down, 0) / 2, 0)
    title = tr("Where slot {number} looks. Drag on the plate to cover a part").format(number=deep.slot + 1)
    view = draw_view(canvas, upper, deep, title, _spotlit(output.view, attention[deep.slot], 3))
    canvas.grid(view, (down, across), FADED)

    cards = _slot_cards(canvas, lower._replace(height=min(lower.height, 110)), deep)
    for slot, (card, weights, ((text, chance),)) in enumerate(
        zip(cards, attention, slot_answers(output, 1), strict=True)
    ):
        row, column = divmod(int(weights.argmax()), across)
        spot, is_chosen = view.at(((column + 0.5) / across, (row + 1) / down)), slot == deep.slot
        if text or is_chosen:
            colour = palette.accent if is_chosen else palette.rule
            path = np.array([(card.centre[0], card.y), (spot[0], view.bottom), spot])
            canvas.line(path if is_chosen else path[:2], colour, 3.5 if is_chosen else 1.5)
        picture, answer, sure = card.inset(6, 5).rows(1.1, 1.2, 0.6, gap=0)
        canvas.picture(picture, _spotlit(output.view, weights, 1), smooth=True)
        ink = slot_colour(canvas, text, slot, lesson.expected)
        canvas.text(answer, class_name(text), ink, 28 if text else 16, "centre")
        canvas.text(sure, percent(chance), palette.muted, SMALL, "centre")
    for row, column in np.argwhere(attention[deep.slot] >= _WORTH_A_NUMBER).tolist():
        cell = view.rows(*[1] * down, gap=0)[row].columns(*[1] * across, gap=0)[column]
        canvas.outline(cell, GUIDE, 1.5)
        label = cell._replace(width=min(cell.width, 34), height=min(cell.height / 2, 16))
        canvas.fill(label, GUIDE)
        canvas.text(label, percent(attention[deep.slot, row, column]), (0, 0, 0), label.height * 0.8, "centre")


def draw_probabilities(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    deep, output, palette = lesson.deep, lesson.deep.look.output, canvas.palette
    rect = rect._replace(height=min(rect.height, rect.width * 0.62))
    upper, middle, lower = rect.rows(1.15, 1, 1.2, gap=8)
    view = draw_view(canvas, upper.columns(1, 1)[0], deep)
    left = max(view.right, upper.x + 250) + 30
    words = caption(canvas, upper._replace(x=left, width=upper.right - left), tr("The chance that all of it is right"))
    factors = " × ".join(f"{chance:.2f}" for chance in output.characters.max(axis=1))
    slots, whole = words._replace(height=min(words.height, 76)).rows(1, 1.3, gap=0)
    canvas.text(slots, factors, palette.muted)
    product = tr("× {plate:.2f} that it is a plate = {sure}")
    product = product.format(plate=output.is_plate, sure=sureness(output.certainty))
    canvas.text(whole, tr("It seems to be upside down") if output.is_upside_down else product, size=22)

    for slot, (card, answers) in enumerate(
        zip(_slot_cards(canvas, middle, deep), slot_answers(output, 3), strict=True)
    ):
        named = [Candidate(class_name(text), chance) for text, chance in answers]
        draw_ranking(canvas, card.inset(8, 7), named, slot_colour(canvas, answers[0].text, slot, lesson.expected))

    title = tr("All {count} classes in slot {number}. Each line is ten times the one below, and ? means hidden")
    room = caption(canvas, lower, title.format(count=len(shapes.CLASSES), number=deep.slot + 1))
    chart, labels = room.cut(room.height - 30)
    chances, count = output.characters[deep.slot], len(shapes.CLASSES)
    canvas.fill(chart, palette.card)
    canvas.grid(chart, (_POWERS_OF_TEN, 1), palette.paper)
    heights = (1 + np.log10(chances + 1e-12) / _POWERS_OF_TEN).clip(0, 1)
    canvas.bars(chart, (heights[:, None] * (0, 1, 1, 1, 1, 0)).ravel(), palette.accent)
    for index, bar in enumerate(labels.columns(*[1] * count, gap=0)):
        label = Rect(bar.x - bar.width / 2, bar.y + 14 * (index % 2), 2 * bar.width, 16)
        ink = palette.text if chances[index] > 0.01 else palette.muted
        canvas.text(label, shapes.CLASSES[index] or "–", ink, SMALL - 1, "centre")


def draw_looks(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    deep, palette = lesson.deep, canvas.palette
    examination, count = deep.examination, len(deep.examination.looks) + 1
    note, rect = rect.cut(24, 4)
    canvas.text(note, _what_changed(deep))
    # One look leaves room to show it large, where the mouse can give it cause for doubt.
    height = min(rect.height, _MOST_ROW_HEIGHT * count)
    *rows, last = rect._replace(height=height).rows(*[1] * count, gap=3)
    if rect.height - height > 100:
        draw_view(canvas, rect.cut(height, 8)[1].columns(1.4, 1)[0], deep)

    def draw_row(row: Rect, title: str, output: ReaderOutput, remark: str) -> Rect:
        picture, words, *slots, sure = row.inset(6, 3).columns(2.3, 3.4, *[1] * shapes.SLOTS, 1.2, gap=5)
        size = min(row.height * 0.36, 15)
        upper, lower = words.rows(1, 1, gap=0)
        canvas.text(upper, title, size=size)
        canvas.text(lower, remark, palette.muted, size - 1)
        for slot, (cell, ((text, chance),)) in enumerate(zip(slots, slot_answers(output, 1), strict=True)):
            ink = slot_colour(canvas, text, slot, lesson.expected)
            letter, bar = cell.cut(cell.height - 4)
            canvas.text(letter, text or "–", ink, min(letter.height * 0.9, 26), "centre")
            canvas.fill(bar, palette.paper)
            canvas.fill(bar._replace(width=bar.width * chance), ink or palette.accent)
        canvas.text(sure, sureness(output.certainty), size=size + 1, align="right")
        return picture

    for number, (row, look, weight) in enumerate(zip(rows, examination.looks, examination.weights, strict=True)):
        choice_card(canvas, row, is_chosen=number == deep.look_number)
        remark = tr("Counts for {share:.0%}").format(share=weight) if weight else tr("Not counted")
        canvas.picture(draw_row(row, f"{number + 1}  {tr(look.purpose)}", look.output, remark), look.output.view)
        canvas.handles.append(Handle(row, "look", [number]))
    if examination.output and len(rows) > 1:
        given = tr("Given out as {text}").format(text=deep.reading.text) if deep.reading.text else tr("nothing read")
        draw_row(last, tr("Together"), examination.output, given)


def _what_changed(deep: DeepLesson) -> str:
    (first, *others), together = (look.output for look in deep.examination.looks), deep.examination.output
    if not together:
        return tr("The reader judged that this is no plate.")
    if not others and first.certainty < 0.5:
        return tr("The first look was hopeless, so no other was tried.")
    if not others:
        return tr("The first look was {sure} sure, so no other was needed.").format(sure=sureness(first.certainty))
    changed = int((first.characters.argmax(axis=1) != together.characters.argmax(axis=1)).sum())
    return tr("Looking again took the certainty from {before} to {after}. Characters changed: {count}.").format(
        before=sureness(first.certainty), after=sureness(together.certainty), count=changed
    )


def _slot_cards(canvas: Canvas, rect: Rect, deep: DeepLesson) -> list[Rect]:
    cards = rect.columns(*[1] * shapes.SLOTS, gap=6)
    for slot, card in enumerate(cards):
        choice_card(canvas, card, is_chosen=slot == deep.slot)
        canvas.handles.append(Handle(card, "character", [slot], previews=True))
    return cards


def _spotlit(view: np.ndarray, attention: np.ndarray, zoom: int) -> np.ndarray:
    """The view, dim but for where the attention lies."""
    view = cv2.resize(view, None, fx=zoom, fy=zoom)
    light = cv2.resize(np.sqrt(attention / attention.max()), view.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    glow = cv2.merge([cv2.convertScaleAbs(light.clip(0), alpha=0.3 * level) for level in GUIDE])
    lamp = cv2.cvtColor(cv2.convertScaleAbs(light.clip(0), alpha=120, beta=135), cv2.COLOR_GRAY2RGB)
    return cv2.add(cv2.multiply(view, lamp, scale=1 / 255), glow)

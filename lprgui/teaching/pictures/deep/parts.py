"""What the deep reader's pictures share, and the bar that shows where its stages lead."""

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.imaging.warp import shares_of
from lprgui.language import tr
from lprgui.plates.render import Rgb
from lprgui.teaching.canvas import Canvas, Pad, Rect
from lprgui.teaching.deep_lesson import DeepLesson
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import SMALL, figure, write_reading

_HEAT = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[:, None], cv2.COLORMAP_INFERNO)[..., ::-1].copy()


def heated(shares: np.ndarray) -> np.ndarray:
    """Shares from 0 to 1 in RGB, from black through red to pale yellow."""
    return cv2.applyColorMap((shares.clip(0, 1) * 255).astype(np.uint8), _HEAT)


def over(picture: np.ndarray, heat: np.ndarray) -> np.ndarray:
    """An RGB heat map of the same size, with the picture showing through in grey."""
    grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    return cv2.addWeighted(heat, 0.8, grey, 0.4, 0)


def draw_view(canvas: Canvas, rect: Rect, deep: DeepLesson, title: str = "", pixels: np.ndarray | None = None) -> Rect:
    """The reader's view, or `pixels` in its place, under a caption. The mouse can cover parts of it."""
    title = title or tr("Input: drag on it to cover a part")
    view = figure(canvas, rect, title, deep.look.output.view if pixels is None else pixels, smooth=pixels is not None)
    if deep.look.corners is not None:
        canvas.pads.append(Pad(view, "covers", plate_in(view).at(shares_of(deep.look.corners, deep.corners))))
    return view


def plate_in(view: Rect) -> Rect:
    """Where the corners that a view was cut at lie in it."""
    return view.inset(view.width * shapes.VIEW_MARGIN[0], view.height * shapes.VIEW_MARGIN[1])


def spelt(output: ReaderOutput) -> str:
    """Each slot's likeliest character, before any rule has a say."""
    return "".join(shapes.CLASSES[each] for each in output.characters.argmax(axis=1))


def class_name(text: str) -> str:
    return text or tr("end")


def slot_colour(canvas: Canvas, text: str, slot: int, expected: str) -> Rgb | None:
    """Red where a slot's answer differs from the number."""
    if expected and text != expected[slot : slot + 1]:
        return canvas.palette.bad
    return None if text else canvas.palette.muted


def sureness(chance: float) -> str:
    """Rounded down, so that a doubt never shows as 100 %."""
    return f"{min(int(chance * 1000), 999) / 10:.1f}%"


def draw_deep_outcome(canvas: Canvas, rect: Rect, lesson: Lesson, rows: int = 1) -> None:
    deep, palette = lesson.deep, canvas.palette
    looks, plate = deep.examination.looks, None if deep.is_missed else deep.examination.plate
    verdict = tr("Deep engine: {sure}, marked for review") if plate and plate.review else tr("Deep engine: {sure}")
    look = tr("Look {number} of {count}: {sure}").format(
        number=deep.look_number + 1, count=len(looks), sure=sureness(deep.look.output.certainty)
    )
    readings = (
        (look, spelt(deep.look.output), bool(deep.warning)),
        (verdict.format(sure=sureness(plate.confidence)) if plate else tr("Deep engine"), deep.reading.text, False),
        (tr("Classic engine"), lesson.engine_reading.text, False),
    )
    canvas.card(rect)
    for slot, (title, text, helped) in zip(rect.inset(10, 4).columns(1, 1, 1), readings, strict=True):
        line, room = slot.inset(0, max(slot.height - 70, 0) / 2).rows(2, 3, gap=0)
        canvas.text(line, title, palette.muted, SMALL + 3 * (rows - 1), "centre")
        write_reading(canvas, room, text, lesson.expected, 14 + 9 * rows, "centre", helped=helped)

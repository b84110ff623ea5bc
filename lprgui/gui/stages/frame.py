"""Everything that one redraw shows, made in the worker thread."""

from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QImage

from lprgui.gui import theme
from lprgui.gui.widgets.pictures import to_image
from lprgui.teaching import pages
from lprgui.teaching.canvas import Canvas, Palette
from lprgui.teaching.lesson import Lesson

_ROLES: tuple[theme.Role, ...] = ("surface", "hover", "disabled", "text", "muted", "accent", "good", "danger")


class PageRequest(NamedTuple):
    """The large picture that the view wants."""

    stage: str | None  # None for the bar of results alone
    size: tuple[int, int]


class StageFrame(NamedTuple):
    lesson: Lesson
    strip: dict[str, np.ndarray]
    readings: list[tuple[str, str, float]]
    page: tuple[Canvas, QImage] | None


def current_palette() -> Palette:
    return Palette(*((colour.red(), colour.green(), colour.blue()) for colour in map(theme.colour, _ROLES)))


def make_frame(lesson: Lesson, palette: Palette, request: PageRequest | None) -> StageFrame:
    page = None
    if request:
        stage, size = request
        canvas = pages.stage_page(lesson, stage, size, palette) if stage else pages.outcome_page(lesson, size, palette)
        page = canvas, to_image(canvas.pixels)
    if not lesson.place:
        return StageFrame(lesson, {}, [], page)
    readings = [(reading.title, reading.text, reading.confidence) for reading in lesson.readings]
    return StageFrame(lesson, pages.strip_pictures(lesson, palette), readings, page)

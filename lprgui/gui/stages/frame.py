"""Everything that one redraw shows, made in the worker thread."""

from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QImage

from lprgui.gui import theme
from lprgui.gui.widgets.pictures import to_image
from lprgui.plates.alphabet import LONGEST_NUMBER
from lprgui.plates.plate import Point
from lprgui.teaching import pages
from lprgui.teaching.canvas import Canvas, Palette
from lprgui.teaching.catalogue import course_of
from lprgui.teaching.lesson import Lesson

_ROLES: tuple[theme.Role, ...] = (
    "surface",
    "hover",
    "disabled",
    "text",
    "muted",
    "accent",
    "good",
    "danger",
    "warning",
)


class PageRequest(NamedTuple):
    """The large picture that the view wants."""

    stage: str
    size: tuple[int, int]
    is_marking: bool  # then it is the bar of results alone


class Summary(NamedTuple):
    """What the Workbench shows of the stages."""

    strip: list[pages.Thumbnail]
    characters: list[np.ndarray]
    readings: list[tuple[str, str, float]]


class StageFrame(NamedTuple):
    lesson: Lesson
    page: tuple[Canvas, QImage] | None
    summary: Summary | None  # not made while the large view hides it
    found: dict[str, tuple[int, int]]  # for a slider that shows what was found: its place, and how many it has
    corners: tuple[Point, ...] | None  # None where the classic stages have no plate


def current_palette() -> Palette:
    return Palette(*((colour.red(), colour.green(), colour.blue()) for colour in map(theme.colour, _ROLES)))


def make_frame(lesson: Lesson, palette: Palette, request: PageRequest | None) -> StageFrame:
    if not request:
        return StageFrame(lesson, None, _summary(lesson, palette), {}, None)
    draw, course = pages.outcome_page if request.is_marking else pages.stage_page, course_of(request.stage)
    canvas = draw(lesson, request.stage, request.size, palette)
    page = canvas, to_image(canvas.pixels)
    if course == "deep":
        deep = lesson.deep
        found = {"character": (deep.slot, LONGEST_NUMBER), "look": (deep.look_number, len(deep.examination.looks))}
        if request.stage == "layers":
            found["feature_map"] = deep.feature_map, sum(map(len, deep.layers))
        return StageFrame(lesson, page, None, found, tuple((x, y) for x, y in deep.corners_in_photo.tolist()))
    if not lesson.place:
        return StageFrame(lesson, page, None, {}, None)
    found = {
        "character": (lesson.character, len(lesson.trace.cells)),
        "threshold": (round(lesson.trace.threshold), 256),
    }
    return StageFrame(lesson, page, None, found, lesson.place.corners)


def _summary(lesson: Lesson, palette: Palette) -> Summary:
    if lesson.subject.is_character:
        characters, readings = [(255 * lesson.single.standard).astype(np.uint8)], lesson.single.readings
    elif lesson.place:
        characters, readings = list(lesson.trace.characters), lesson.readings
    else:
        return Summary([], [], [])
    return Summary(
        pages.strip_pictures(lesson, palette), characters, [(r.title, r.text, r.confidence) for r in readings]
    )

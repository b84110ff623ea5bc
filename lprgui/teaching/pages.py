"""Lays the stages' pictures out: for the window, as a slide, and as the handout."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from lprgui.language import tr
from lprgui.teaching.canvas import LIGHT, Canvas, Palette, Rect
from lprgui.teaching.catalogue import COURSES, STAGES, course_of
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.character import draw_character
from lprgui.teaching.pictures.classifying import draw_classifying, draw_outcome
from lprgui.teaching.pictures.features import draw_features
from lprgui.teaching.pictures.locating import draw_locating, why_no_plate
from lprgui.teaching.pictures.parts import SMALL, arrow, painted, side_by_side
from lprgui.teaching.pictures.preparing import draw_binarising, draw_cleaning, draw_thinning
from lprgui.teaching.pictures.segmenting import draw_segmenting

SLIDE_SIZE = (1920, 1080)
HANDOUT_SIZE, HANDOUT_DPI = (2480, 3508), 300  # A4
OUTCOME_HEIGHT = 60

_LEAST_ROOM = (860, 490)  # in units: type and pictures grow together to fill anything larger
_PICTURES: dict[str, Callable[[Canvas, Rect, Lesson], None]] = {
    "locate": draw_locating,
    "binarise": draw_binarising,
    "clean": draw_cleaning,
    "skeleton": draw_thinning,
    "segment": draw_segmenting,
    "features": draw_features,
    "classify": draw_classifying,
    "character": draw_character,
}


class Thumbnail(NamedTuple):
    title: str
    pixels: np.ndarray
    warns: bool = False


def strip_pictures(lesson: Lesson, palette: Palette) -> list[Thumbnail]:
    """The four small pictures under the photo, or none if there is no plate."""
    if lesson.subject.is_character:
        single = lesson.single
        return [
            Thumbnail(tr("Character"), single.picture),
            Thumbnail(tr("Binarised"), painted(single.binary)),
            Thumbnail(tr("Thinned"), painted(single.skeleton)),
            Thumbnail("16 × 16", (255 * single.grid).astype(np.uint8)),
        ]
    if not lesson.place:
        return []
    trace = lesson.trace
    return [
        Thumbnail(tr("Not located") if lesson.is_missed else tr("Located"), trace.plate, lesson.is_missed),
        Thumbnail(tr("Binarised"), painted(trace.cleaned)),
        Thumbnail(tr("Skeleton"), painted(trace.skeleton)),
        Thumbnail(tr("Characters"), side_by_side(trace.characters, palette.paper)),
    ]


def stage_page(lesson: Lesson, stage: str, size: tuple[int, int], palette: Palette) -> Canvas:
    """A stage's picture at `size` pixels, between its photo's name and a bar with the later stages' results."""
    canvas = Canvas(size, min(size[0] / _LEAST_ROOM[0], size[1] / _LEAST_ROOM[1]), palette)
    _draw_page(canvas, canvas.area, lesson, stage)
    return canvas


def outcome_page(lesson: Lesson, stage: str, size: tuple[int, int], palette: Palette) -> Canvas:
    """The bar of results alone."""
    canvas = Canvas(size, min(size[0] / _LEAST_ROOM[0], size[1] / OUTCOME_HEIGHT), palette)
    if draw := _outcome(lesson, stage):
        draw(canvas, canvas.area, lesson, 1)
    return canvas


def slide(lesson: Lesson, stage: str, palette: Palette = LIGHT) -> Canvas:
    """A stage's page under its title and explanation."""
    canvas = Canvas(SLIDE_SIZE, 1.7, palette)
    _draw_page(canvas, _explain(canvas, canvas.area.inset(28, 18), stage, 17).cut(6)[1], lesson, stage)
    return canvas


def handout(lesson: Lesson, course: str) -> Canvas:
    """Every stage of a course on one page."""
    canvas, (_, heading, introduction, stages) = Canvas(HANDOUT_SIZE, 1.36, LIGHT), COURSES[course]
    cover, *places = (
        slot for row in canvas.area.inset(80).rows(1, 1, 1, 1, gap=36) for slot in row.columns(1, 1, gap=48)
    )
    cover = canvas.paragraph(cover, tr(heading), size=52).cut(16)[1]
    if course != "character" and lesson.place:
        row, cover = cover.cut(170, 24)
        plate, number = row.columns(3, 2, gap=50)
        plate = canvas.picture(plate.fit(lesson.trace.plate.shape)._replace(x=plate.x), lesson.trace.plate, smooth=True)
        if lesson.expected:
            arrow(canvas, (plate.right + number.x) / 2, plate.centre[1])
            canvas.text(number, lesson.expected, size=56)
    cover = canvas.paragraph(cover, tr(introduction), size=24).cut(16)[1]
    if any(lesson.choices.damage):
        added = tr("Damage added: noise {noise:.0%}, blur {blur:.0%}, slant {slant:.0%}, darkness {darkness:.0%}.")
        canvas.paragraph(cover, added.format_map(vars(lesson.choices)), LIGHT.bad, 24)
    for stage, slot in zip(stages, places, strict=False):
        canvas.fill(slot._replace(y=slot.y - 8, height=2), LIGHT.rule)
        _draw(canvas, _name(canvas, _explain(canvas, slot, stage, 21), lesson, stage), lesson, stage)
    return canvas


def _explain(canvas: Canvas, rect: Rect, stage: str, size: float) -> Rect:
    title = f"{list(COURSES[course_of(stage)].stages).index(stage) + 1}  {tr(STAGES[stage].title)}"
    rect = canvas.paragraph(rect, title, canvas.palette.accent, size * 1.6)
    return canvas.paragraph(rect, tr(STAGES[stage].explanation), size=size)


def _name(canvas: Canvas, rect: Rect, lesson: Lesson, stage: str) -> Rect:
    """Name the photo, and warn if what follows is not the engine's own work. Gives the rest of `rect`."""
    line, rest = rect.cut(20, 2)
    course, name = course_of(stage), lesson.subject.name
    warning = lesson.warning if course == "classic" else tr(lesson.deep.warning) if course == "deep" else ""
    if course == "character" and lesson.choices.blank_pad:
        name = tr("Your drawing")
    end = canvas.text(line._replace(width=line.width / (4 if warning else 1)), name, canvas.palette.muted, SMALL + 1).x
    if warning:
        banner = line._replace(x=end + 10, width=min(line.right - end - 10, canvas.width_of(warning, SMALL + 1) + 18))
        canvas.card(banner, canvas.palette.warning)
        canvas.text(banner.inset(8, 0), warning, canvas.palette.paper, SMALL + 1)
    return rest


def _outcome(lesson: Lesson, stage: str) -> Callable[[Canvas, Rect, Lesson, int], None] | None:
    if course_of(stage) == "deep":
        from lprgui.teaching.pictures.deep.parts import draw_deep_outcome

        return draw_deep_outcome
    return draw_outcome if stage not in ("classify", "character") and lesson.place else None


def _draw_page(canvas: Canvas, rect: Rect, lesson: Lesson, stage: str) -> None:
    rect = _name(canvas, rect, lesson, stage)
    if draw := _outcome(lesson, stage):
        rows = 2 if rect.height > 0.62 * rect.width else 1  # a 4:3 projector has height to spare, but no width
        rect, bar = rect.cut(rect.height - rows * OUTCOME_HEIGHT - 10, 10)
        draw(canvas, bar, lesson, rows)
    _draw(canvas, rect, lesson, stage)


def _draw(canvas: Canvas, rect: Rect, lesson: Lesson, stage: str) -> None:
    if course_of(stage) == "deep":
        from lprgui.teaching.pictures.deep import PICTURES  # ONNX Runtime is too slow for start-up

        PICTURES[stage](canvas, rect, lesson)
    elif stage in ("locate", "character") or lesson.place:
        _PICTURES[stage](canvas, rect, lesson)
    else:
        _draw_no_plate(canvas, rect, lesson)


def _draw_no_plate(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    rect = canvas.paragraph(
        rect.inset(rect.width / 6, rect.height / 3), tr("No plate was found"), size=28, align="centre"
    )
    canvas.paragraph(rect.cut(8)[1], why_no_plate(lesson), canvas.palette.muted, 18, "centre")

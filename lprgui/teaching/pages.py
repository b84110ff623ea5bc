"""Lays the stages' pictures out: for the window, as a slide, and as the handout."""

import numpy as np

from lprgui.language import tr
from lprgui.teaching.canvas import LIGHT, Canvas, Palette, Rect
from lprgui.teaching.catalogue import STAGES
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.classifying import draw_classifying, draw_outcome
from lprgui.teaching.pictures.features import draw_features
from lprgui.teaching.pictures.locating import draw_locating, why_no_plate
from lprgui.teaching.pictures.parts import arrow, painted, side_by_side
from lprgui.teaching.pictures.preparing import draw_binarising, draw_cleaning, draw_thinning
from lprgui.teaching.pictures.segmenting import draw_segmenting

SLIDE_SIZE = (1920, 1080)
HANDOUT_SIZE, HANDOUT_DPI = (2480, 3508), 300  # A4
OUTCOME_HEIGHT = 60

_LEAST_ROOM = (860, 470)  # in units: type and pictures grow together to fill anything larger
_PICTURES = {
    "locate": draw_locating,
    "binarise": draw_binarising,
    "clean": draw_cleaning,
    "skeleton": draw_thinning,
    "segment": draw_segmenting,
    "features": draw_features,
    "classify": draw_classifying,
}


def strip_pictures(lesson: Lesson, palette: Palette) -> dict[str, np.ndarray]:
    """The four small pictures under the photo, by stage."""
    trace = lesson.trace
    return {
        "locate": trace.plate,
        "binarise": painted(trace.cleaned),
        "skeleton": painted(trace.skeleton),
        "segment": side_by_side(trace.characters, palette.paper),
    }


def stage_page(lesson: Lesson, stage: str, size: tuple[int, int], palette: Palette) -> Canvas:
    """A stage's picture at `size` pixels, over a bar with the later stages' results."""
    canvas = Canvas(size, min(size[0] / _LEAST_ROOM[0], size[1] / _LEAST_ROOM[1]), palette)
    _draw_with_outcome(canvas, canvas.area, lesson, stage)
    return canvas


def outcome_page(lesson: Lesson, size: tuple[int, int], palette: Palette) -> Canvas:
    """The bar of results alone."""
    canvas = Canvas(size, min(size[0] / _LEAST_ROOM[0], size[1] / OUTCOME_HEIGHT), palette)
    if lesson.place:
        draw_outcome(canvas, canvas.area, lesson)
    return canvas


def slide(lesson: Lesson, stage: str, palette: Palette = LIGHT) -> Canvas:
    """A stage's page under its title and explanation."""
    canvas = Canvas(SLIDE_SIZE, 1.7, palette)
    _draw_with_outcome(canvas, _explain(canvas, canvas.area.inset(28, 18), stage, 17).cut(12)[1], lesson, stage)
    return canvas


def handout(lesson: Lesson) -> Canvas:
    """Every stage on one page."""
    canvas = Canvas(HANDOUT_SIZE, 1.36, LIGHT)
    cover, *slots = (
        slot for row in canvas.area.inset(80).rows(1, 1, 1, 1, gap=36) for slot in row.columns(1, 1, gap=48)
    )
    cover = canvas.paragraph(cover, tr("How a licence plate is read"), size=52).cut(16)[1]
    if lesson.place:
        row, cover = cover.cut(170, 24)
        plate, number = row.columns(3, 2, gap=50)
        plate = canvas.picture(plate.fit(lesson.trace.plate.shape)._replace(x=plate.x), lesson.trace.plate, smooth=True)
        if lesson.expected:
            arrow(canvas, (plate.right + number.x) / 2, plate.centre[1])
            canvas.text(number, lesson.expected, size=56)
    introduction = tr(
        "These seven stages take one photo to its number. They follow four papers, each named here for its "
        "classifier: a BP network, an RBF network, a network bred by a genetic algorithm, and an SVM tuned by "
        "grey-wolf search."
    )
    cover = canvas.paragraph(cover, introduction, size=24).cut(16)[1]
    if any(lesson.choices.damage):
        added = tr("Damage added: noise {noise:.0%}, blur {blur:.0%}, slant {slant:.0%}, darkness {darkness:.0%}.")
        canvas.paragraph(cover, added.format_map(vars(lesson.choices)), LIGHT.bad, 24)
    for stage, slot in zip(STAGES, slots, strict=True):
        canvas.fill(slot._replace(y=slot.y - 8, height=2), LIGHT.rule)
        _draw(canvas, _explain(canvas, slot, stage, 21).cut(10)[1], lesson, stage)
    return canvas


def _explain(canvas: Canvas, rect: Rect, stage: str, size: float) -> Rect:
    title = f"{list(STAGES).index(stage) + 1}  {tr(STAGES[stage].title)}"
    rect = canvas.paragraph(rect, title, canvas.palette.accent, size * 1.6)
    return canvas.paragraph(rect, tr(STAGES[stage].explanation), size=size)


def _draw_with_outcome(canvas: Canvas, rect: Rect, lesson: Lesson, stage: str) -> None:
    if lesson.place and stage != "classify":
        rows = 2 if rect.height > 0.62 * rect.width else 1  # a 4:3 projector has height to spare, but no width
        rect, bar = rect.cut(rect.height - rows * OUTCOME_HEIGHT - 12, 12)
        draw_outcome(canvas, bar, lesson, rows)
    _draw(canvas, rect, lesson, stage)


def _draw(canvas: Canvas, rect: Rect, lesson: Lesson, stage: str) -> None:
    if lesson.place or stage == "locate":
        _PICTURES[stage](canvas, rect, lesson)
        return
    rect = canvas.paragraph(
        rect.inset(rect.width / 6, rect.height / 3), tr("No plate was found"), size=28, align="centre"
    )
    canvas.paragraph(rect.cut(8)[1], why_no_plate(lesson), canvas.palette.muted, 18, "centre")

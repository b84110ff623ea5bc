"""Stage 1: where the plate is, and what else looked like one."""

from collections import Counter

import cv2
import numpy as np

from lprgui.jobs.stages.canvas import GUIDE, KEPT, REMOVED, Canvas, Rect
from lprgui.jobs.stages.lesson import Lesson
from lprgui.jobs.stages.pictures.parts import SMALL, caption, figure
from lprgui.language import tr
from lprgui.plates.render import Rgb


def draw_locating(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    search = lesson.search
    photo_area, evidence, outcome = rect.columns(46, 22, 32, gap=20)
    photo = figure(canvas, photo_area, tr("Input: the photo, with its candidates"), search.picture, smooth=True)
    mask_area, edge_area = evidence.rows(1, 1, gap=4)
    figure(canvas, mask_area, tr("Plate colours"), search.colour_mask, smooth=True)
    figure(
        canvas,
        edge_area,
        tr("Upright edges"),
        cv2.normalize(search.edges, search.edges.copy(), 0, 400, cv2.NORM_MINMAX),
        smooth=True,
    )

    def outline(corners: np.typing.ArrayLike, colour: Rgb, width: float) -> None:
        shares = np.divide(corners, lesson.subject.pixels.shape[1::-1]).clip(0, 1)
        canvas.line(photo.at(shares), colour, width, closed=True)

    for region in sorted(search.regions, key=lambda region: not region.rejection):
        outline(region.corners, REMOVED if region.rejection else KEPT, 2 if region.rejection else 4)
    if lesson.place:
        outline(lesson.place.corners, GUIDE, 2)
        top = outcome.cut(outcome.height * 0.4)[0]
        plate = figure(canvas, top, tr("Output: the straightened plate"), lesson.trace.plate, smooth=True)
        outcome = _key(canvas, outcome.cut(plate.bottom - outcome.y, 10)[1], GUIDE, tr(lesson.place.origin))
    else:
        outcome = caption(canvas, outcome, tr("No plate was found"), canvas.look.bad)
        outcome = canvas.paragraph(outcome, why_no_plate(lesson)).cut(8)[1]

    reasons = Counter(region.rejection for region in search.regions if region.rejection)
    kept = len(search.regions) - reasons.total()
    outcome = _key(canvas, outcome, KEPT, tr("Candidates kept: {count}").format(count=kept))
    outcome = _key(canvas, outcome, REMOVED, tr("Candidates rejected: {count}").format(count=reasons.total()))
    for reason, count in reasons.most_common(max(int(outcome.height // 21), 0)):
        line, outcome = outcome.cut(21)
        canvas.text(
            line.columns(26, line.width - 26, gap=0)[1], f"{count} × {tr(reason)}", canvas.look.muted, SMALL + 1
        )


def why_no_plate(lesson: Lesson) -> str:
    if not lesson.search.regions:
        return tr("Nothing here has a plate's colour or its dense upright edges. Mark the four corners to go on.")
    if lesson.search.plates:
        return tr("This search found another plate, but not the selected one. Mark the four corners to go on.")
    return tr("Every candidate was rejected. Mark the four corners to go on.")


def _key(canvas: Canvas, rect: Rect, colour: Rgb, text: str) -> Rect:
    line, rest = rect.cut(26)
    swatch, label = line.columns(18, line.width - 26, gap=8)
    canvas.outline(swatch.inset(0, 7), colour, 3)
    canvas.text(label, text)
    return rest

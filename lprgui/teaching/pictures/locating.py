"""Stage 1: where the plate is, and what else looked like one."""

from collections import defaultdict
from typing import NamedTuple

import cv2
import numpy as np

from lprgui.imaging.warp import warp
from lprgui.language import tr
from lprgui.plates.render import Rgb
from lprgui.teaching.canvas import GUIDE, KEPT, REMOVED, Canvas, Rect
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.parts import CAPTION_HEIGHT, SMALL, caption, coverable, figure, legend

_EXAMPLES = 4  # of each verdict: a box for every candidate would bury the photo
_EXAMPLE_LENGTH = 240  # pixels
_UPRIGHT_BELOW = 0.95  # a photo's width over its height


class _RegionGroup(NamedTuple):
    rejection: str | None
    total: int
    corners: list[np.ndarray]  # of the likeliest few, as are the pictures
    pictures: list[np.ndarray]


def draw_locating(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    height, width = lesson.subject.pixels.shape[:2]
    verdicts = lesson.subject.remember("verdicts", lesson.search, lambda: _verdicts(lesson))
    if width < _UPRIGHT_BELOW * height:
        evidence, side = rect.columns(61, 39, gap=20)
        _draw_evidence(canvas, evidence, lesson, verdicts)
        output, rest = side.rows(2, 3, gap=6)
        slots = rest.rows(*[1] * max(len(verdicts), 4), gap=4)
    else:
        bottom = _draw_evidence(canvas, rect.cut(rect.height * 0.62)[0], lesson, verdicts)
        output, rest = rect.cut(bottom - rect.y, 8)[1].columns(1, 2, gap=16)
        slots = rest.columns(*[1] * max(len(verdicts), 3), gap=12)
    _draw_output(canvas, output, lesson)
    for slot, verdict in zip(slots, verdicts, strict=False):
        _draw_verdict(canvas, slot, verdict)


def why_no_plate(lesson: Lesson) -> str:
    if not lesson.search.regions:
        return tr("Nothing here has a plate's colour or its dense upright edges. Mark the four corners to go on.")
    return tr("Every candidate was rejected. Mark the four corners to go on.")


def _verdicts(lesson: Lesson) -> list[_RegionGroup]:
    """The kept candidates, and then the rejected ones by their reason."""
    kept = [np.array(plate.corners) for plate in lesson.search.plates]
    groups: dict[str | None, list[np.ndarray]] = defaultdict(list, {None: kept})
    for region in lesson.search.regions:
        if region.rejection:
            groups[region.rejection].append(region.corners)
    verdicts = []
    for rejection, corners in groups.items():
        pictures = [cut_out(lesson.subject.pixels, each) for each in corners[:_EXAMPLES]]
        verdicts.append(_RegionGroup(rejection, len(corners), corners[:_EXAMPLES], pictures))
    return verdicts


def cut_out(photo: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """A candidate in its own proportions, which may be why it was rejected."""
    sides = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1) + 1e-6
    width, height = np.ceil(sides * _EXAMPLE_LENGTH / sides.max()).astype(int).tolist()
    return warp(photo, corners, (width, height))


def _draw_evidence(canvas: Canvas, rect: Rect, lesson: Lesson, verdicts: list[_RegionGroup]) -> float:
    """The photo and the two signs of a plate, in a row. Gives the row's lower edge."""
    search, slots = lesson.search, rect.columns(1, 1, 1)
    room = slots[0].cut(CAPTION_HEIGHT)[1].fit(search.picture.shape)
    size = max(round(room.width * canvas.scale), 1), max(round(room.height * canvas.scale), 1)

    def shrunk() -> list[np.ndarray]:
        signs = (search.picture, search.colour_mask, cv2.convertScaleAbs(search.edges, alpha=1.7))
        return [cv2.resize(sign, size, interpolation=cv2.INTER_AREA) for sign in signs]

    titles = tr("Input: the photo"), tr("Plate colours"), tr("Upright edges")
    pictures = lesson.subject.remember("signs", (search, size), shrunk)
    photo, *_ = [figure(canvas, *each, smooth=True) for each in zip(slots, titles, pictures, strict=True)]

    def outline(corners: np.typing.ArrayLike, colour: Rgb, width: float) -> None:
        shares = np.divide(corners, lesson.subject.pixels.shape[1::-1]).clip(0, 1)
        canvas.line(photo.at(shares), colour, width, closed=True)

    for verdict in reversed(verdicts):
        for corners in verdict.corners:
            outline(corners, REMOVED if verdict.rejection else KEPT, 1.5 if verdict.rejection else 3)
    if lesson.place and not lesson.place.attempt:
        outline(lesson.place.corners, GUIDE, 1.5)
    return photo.bottom


def _draw_output(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    if lesson.place:
        room = rect.cut(rect.height - 24)[0]
        plate = figure(canvas, room, tr("Output: the straightened plate"), lesson.trace.plate, smooth=True)
        coverable(canvas, plate)
        colour = KEPT if lesson.place.attempt else GUIDE
        legend(canvas, rect.cut(plate.bottom - rect.y, 2)[1], colour, tr(lesson.place.origin))
    else:
        canvas.paragraph(caption(canvas, rect, tr("No plate was found"), canvas.palette.bad), why_no_plate(lesson))


def _draw_verdict(canvas: Canvas, rect: Rect, verdict: _RegionGroup) -> None:
    colour = REMOVED if verdict.rejection else KEPT
    title = tr("Rejected: {count}") if verdict.rejection else tr("Kept: {count}")
    title, reason = title.format(count=verdict.total), tr(verdict.rejection) if verdict.rejection else ""
    if rect.width > 3 * rect.height:
        rect, across = legend(canvas, rect, colour, f"{title}    {reason}"), _EXAMPLES
    else:
        rect = legend(canvas, rect, colour, title)
        rect = canvas.paragraph(rect, reason, canvas.palette.muted, SMALL).cut(2)[1] if reason else rect
        across = 1 if verdict.total <= 2 else 2
    rows = 1 if across == _EXAMPLES else 2
    rect = rect._replace(height=min(rect.height, rows * (rect.width / across / 2.6 + 2)))
    slots = (slot for row in rect.rows(*[1] * rows, gap=4) for slot in row.columns(*[1] * across, gap=4))
    for slot, picture in zip(slots, verdict.pictures, strict=False):
        place = slot.fit(picture.shape)._replace(x=slot.x, y=slot.y)
        canvas.outline(canvas.picture(place, picture, smooth=True), colour, 1.5)

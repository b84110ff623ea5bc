"""The deep reader's stages 1 and 2: the finder's heat map, and the plate as it is cut out for the reader."""

import cv2
import numpy as np

from lprgui.engines.deep import shapes
from lprgui.imaging.warp import UNIT_SQUARE, warp
from lprgui.language import tr
from lprgui.plates.render import Rgb
from lprgui.teaching.canvas import FADED, GUIDE, KEPT, REMOVED, WHITE, Canvas, Handle, Pad, Rect
from lprgui.teaching.deep_lesson import DeepLesson
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.deep.parts import draw_view, heated, over, plate_in, sureness
from lprgui.teaching.pictures.locating import cut_out
from lprgui.teaching.pictures.parts import SMALL, arrow, caption, choice_card, figure, legend, percent
from lprgui.teaching.recording import Examination, FinderPass

_COLD, _HOT = -9, 2  # log odds: near misses show, as they would not on a scale of probabilities
_CLOSE_UP = np.array([7, 5])  # cells across and down
_MOST_SIGHTINGS = 4
_MOST_PIXELS = 720  # along a side of the heat map


def draw_finding(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    deep = lesson.deep
    if not (seen := deep.finder_pass):
        upper, lower = rect.rows(1, 1)
        draw_view(canvas, upper, deep, tr("This picture has a plate's shape, so the reader took it with no finder."))
        _draw_sightings(canvas, lower, deep)
        return
    size = np.maximum(np.round(np.multiply(seen.pixels.shape[1::-1], seen.scale)), 1).astype(int)
    if size[0] < 1.15 * size[1]:
        left, middle, side = rect.columns(1, 1, 1.5, gap=14)
        close_up, sightings = side.rows(1, 1.1, gap=6)
    else:
        upper, lower = rect.rows(1.45, 1, gap=6)
        (left, middle), (close_up, sightings) = upper.columns(1, 1, gap=20), lower.columns(1, 1, gap=20)
    shown = np.maximum(size * min(_MOST_PIXELS / size.max(), 1), 1).astype(int).tolist()
    small = _shrunk(seen.pixels, shown)
    title = tr("Input: the photo, at {width} × {height}").format(width=size[0], height=size[1])
    photo = figure(canvas, left, title, small, smooth=True)

    heat = heated((seen.cells[0] - _COLD) / (_HOT - _COLD))
    zoom = np.multiply(shapes.FINDER_CELL, shown) / size
    to_shown = np.column_stack([np.diag(zoom), (zoom - 1) / 2])
    blocks = cv2.warpAffine(heat, to_shown, shown, flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    heat_map = figure(canvas, middle, tr("Output: the heat map"), over(small, blocks), smooth=True)
    _draw_passes(canvas, sightings.cut(22)[0].columns(1, 1.1, gap=0)[1], deep)

    verdicts = {each.sighting.score: _colour(each) for each in deep.recording.examinations}
    for score, corners in seen.sightings[: 3 * _MOST_SIGHTINGS]:
        shares = (corners / seen.pixels.shape[1::-1]).clip(0, 1)
        canvas.line(photo.at(shares), verdicts.get(score, GUIDE), 2, closed=True)
    window = _draw_close_up(canvas, close_up, deep, seen, heat, size)
    canvas.line(heat_map.at((window * shapes.FINDER_CELL / size).clip(0, 1)), WHITE, 1.5, closed=True)
    _draw_sightings(canvas, sightings, deep)


def draw_straightening(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    deep, output = lesson.deep, lesson.deep.look.output
    upper, lower = rect.rows(1.9, 1, gap=8)
    left, right = upper.columns(1, 1.25, gap=44)
    cut_at = deep.corners if deep.look.corners is None else deep.look.corners
    reach = np.maximum(np.ptp(deep.corners, axis=0) * (0.8, 0.7), 4)
    reach = np.maximum(reach, reach[::-1] * (2, 0.5))
    origin, extent = deep.corners.mean(axis=0) - reach, 2 * reach
    pixels = deep.recording.photo.reduced(0)
    zoom = pixels.shape[1] / deep.recording.photo.size[0]
    around = warp(pixels, (origin + UNIT_SQUARE * extent) * zoom, (400, 200))
    photo = figure(canvas, left, tr("Input: the photo, near the plate"), around, smooth=True)
    canvas.line(photo.at(((cut_at - origin) / extent).clip(0, 1)), GUIDE, closed=True)
    canvas.pads.append(Pad(photo, "covers", photo.at((deep.corners - origin) / extent)))

    title = tr("Output: {width} × {height} pixels. Drag on it to cover a part")
    title = title.format(width=shapes.VIEW_SIZE[0], height=shapes.VIEW_SIZE[1])
    view = draw_view(canvas, right.cut(right.height - 50)[0], deep, title)
    arrow(canvas, (photo.right + view.x) / 2, view.centre[1])
    notes = right.cut(view.bottom - right.y, 2)[1]
    if deep.look.corners is None:
        canvas.paragraph(notes, tr(deep.look.purpose))
    else:
        found = plate_in(view).at(UNIT_SQUARE + output.summary[shapes.CORNER_SHIFTS].reshape(4, 2))
        canvas.line(plate_in(view).corners, GUIDE, closed=True)
        canvas.line(found.clip(view[:2], (view.right, view.bottom)), KEPT, closed=True)
        notes = legend(canvas, notes, GUIDE, tr("The corners that the reader was given"))
        says = tr("Where it says that they are. It is {sure} sure that this is a plate")
        legend(canvas, notes, KEPT, says.format(sure=sureness(output.is_plate)))

    lower = rect.cut(max(photo.bottom, notes.bottom) - rect.y, 6)[1]
    room = caption(canvas, lower, tr("To the network it is {count:,} numbers").format(count=output.view.size))
    for channel, slot in enumerate(room.columns(1, 1, 1)):
        plane = output.view * (np.arange(3) == channel)
        canvas.picture(slot.fit(plane.shape)._replace(x=slot.x, y=slot.y), plane)


def _draw_passes(canvas: Canvas, rect: Rect, deep: DeepLesson) -> None:
    """A button for each of the finder's passes, which look from nearer, from further off, or on end."""
    passes = deep.recording.passes
    width = min(25 * len(passes), rect.width * 0.7)
    words, buttons = rect.columns(rect.width - width, width, gap=4)
    canvas.text(words, tr("Finder pass"), canvas.palette.muted, SMALL, "right")
    for number, (button, each) in enumerate(zip(buttons.columns(*[1] * len(passes), gap=3), passes, strict=True)):
        choice_card(canvas, button, is_chosen=each is deep.finder_pass)
        canvas.text(button, str(number + 1), size=SMALL, align="centre")
        canvas.handles.append(Handle(button, "finder_pass", [number], previews=True))


def _draw_close_up(
    canvas: Canvas, rect: Rect, deep: DeepLesson, seen: FinderPass, heat: np.ndarray, size: np.ndarray
) -> np.ndarray:
    """The cells round the plate, with their scores. Gives the corners of that window, in cells."""
    score, photo_size = deep.examination.sighting.score, deep.recording.photo.size
    to_cells = size / seen.pixels.shape[1::-1] / shapes.FINDER_CELL
    own = (each.corners for each in sorted(seen.sightings, key=lambda each: each.score != score))
    here = deep.corners * seen.pixels.shape[1] / photo_size[0]
    corners = next(own, here) if seen.is_sideways else here
    span = np.minimum(_CLOSE_UP, heat.shape[1::-1])
    start = ((corners.mean(axis=0) * to_cells).astype(int) - span // 2).clip(0, heat.shape[1::-1] - span)
    window, (left, top), (across, down) = start + UNIT_SQUARE * span, start.tolist(), span.tolist()
    shape = (span * shapes.FINDER_CELL * 3).tolist()
    blocks = cv2.resize(heat[top : top + down, left : left + across], shape, interpolation=cv2.INTER_NEAREST_EXACT)
    picture = over(warp(seen.pixels, window / to_cells, shape), blocks)
    place = figure(canvas, rect, tr("Close up: each cell's score for a plate"), picture, smooth=True)
    canvas.grid(place, (down, across), FADED)
    scores = 0.5 + 0.5 * np.tanh(seen.cells[0, top : top + down, left : left + across] / 2)
    for line, row in zip(place.rows(*[1] * down, gap=0), scores.tolist(), strict=True):
        for cell, score in zip(line.columns(*[1] * across, gap=0), row, strict=True):
            if score >= 0.01:
                ink = (0, 0, 0) if score > 0.1 else WHITE
                canvas.text(cell, percent(score), ink, min(cell.height * 0.75, 17), "centre")
    return window


def _draw_sightings(canvas: Canvas, rect: Rect, deep: DeepLesson) -> None:
    seen = sorted(deep.recording.examinations, key=lambda each: (each is not deep.examination, not each.plate))
    room = caption(canvas, rect, tr("Sent to the reader: {count}").format(count=len(seen)))
    pixels = deep.recording.photo.reduced(0)
    zoom = pixels.shape[1] / deep.recording.photo.size[0]
    lines = room._replace(height=min(room.height, 130)).rows(1, 1, gap=6)
    for slot, each in zip((slot for line in lines for slot in line.columns(1, 1, gap=8)), seen, strict=False):
        left, right = slot.columns(1, 1.1, gap=6)
        picture = cut_out(pixels, each.sighting.corners * zoom)
        place = canvas.picture(left.fit(picture.shape)._replace(x=left.x), picture, smooth=True)
        canvas.outline(place, _colour(each))
        score, verdict = right.inset(0, max(right.height - 42, 0) / 2).rows(1, 1.2, gap=0)
        scored = tr("Score {score}").format(score=percent(each.sighting.score))
        canvas.text(score, scored if each.sighting.score else tr("The whole picture"), canvas.palette.muted, SMALL)
        unread = (
            tr("Unreadable plate") if each.plate else tr("Read better elsewhere") if each.output else tr("Not a plate")
        )
        canvas.text(verdict, (each.plate and each.plate.text) or unread)


def _colour(examination: Examination) -> Rgb:
    return KEPT if examination.plate else GUIDE if examination.output else REMOVED


def _shrunk(pixels: np.ndarray, size: list[int]) -> np.ndarray:
    """Quickly, since a damaged photo is new in every frame."""
    twice = cv2.resize(pixels, (2 * size[0], 2 * size[1]), interpolation=cv2.INTER_NEAREST)
    return cv2.resize(twice, size, interpolation=cv2.INTER_AREA)

"""The deep reader's stage 3: every feature map of three layers, and one of them large."""

import cv2
import numpy as np

from lprgui.language import tr
from lprgui.teaching.canvas import SECOND_GUIDE, Canvas, Handle, Rect
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.pictures.deep.parts import draw_view, heated, over
from lprgui.teaching.pictures.parts import CAPTION_HEIGHT, arrow, figure

_PATCHES = 7
_FAINTEST = 0.3  # of its layer's peak: a map that never gets above this is shown dim, and not stretched


def draw_layers(canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
    deep = lesson.deep
    left, right = rect.cut(rect.height * 0.39)[0].columns(1, 1, gap=44)
    view = draw_view(canvas, left, deep)
    arrow(canvas, (view.right + right.x) / 2, view.centre[1])
    patches, grids = rect.cut(view.bottom - rect.y, 8)[1].cut(min(rect.height * 0.14, 80), 6)
    slots = grids.columns(*[1] * len(deep.layers), gap=12)
    first = 0
    for number, (slot, maps) in enumerate(zip(slots, deep.layers, strict=True), 1):
        peaks = maps.max(axis=(1, 2), keepdims=True).astype(np.float32)
        shares = maps / np.maximum(peaks, _FAINTEST * peaks.max() + 1)
        count, height, width = maps.shape
        title = tr("Layer {number}: {count} maps of {width} × {height}")
        tiles = _draw_maps(canvas, slot, title.format(number=number, count=count, width=width, height=height), shares)
        canvas.handles += [Handle(tile, "feature_map", [first + i], previews=True) for i, tile in enumerate(tiles)]
        if 0 <= (chosen := deep.feature_map - first) < count:
            canvas.outline(tiles[chosen].inset(-1.5), SECOND_GUIDE, 2.5)
            plate = cv2.resize(deep.look.output.view, None, fx=2, fy=2)
            heat = cv2.resize(heated(shares[chosen]), plate.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
            title = tr("Layer {number}, map {map}, over the plate").format(number=number, map=chosen + 1)
            canvas.outline(figure(canvas, right, title, over(plate, heat)), SECOND_GUIDE, 2.5)
            _draw_patches(canvas, patches, deep.look.output.view, shares[chosen])
        first += count


def _draw_patches(canvas: Canvas, rect: Rect, view: np.ndarray, shares: np.ndarray) -> None:
    """The pieces of the plate round a map's highest peaks. What they have in common is its pattern."""
    words, row = rect.columns(1, 1, gap=44)
    canvas.text(words, tr("Where this map is strongest. What do these have in common?"), align="right")
    peaks = np.argwhere((shares == cv2.dilate(shares, np.ones((3, 3)))) & (shares > _FAINTEST)).tolist()
    stride = len(view) // len(shares)
    slots = row.columns(*[1] * _PATCHES, gap=4)
    for slot, (down, across) in zip(slots, sorted(peaks, key=lambda peak: -shares[*peak]), strict=False):
        canvas.picture(slot, cv2.getRectSubPix(view, (4 * stride + 1,) * 2, (across * stride, down * stride)))


def _draw_maps(canvas: Canvas, rect: Rect, title: str, shares: np.ndarray) -> list[Rect]:
    """The maps in the even grid that shows them largest. Gives each one's place."""
    count, height, width = shares.shape
    room = rect.cut(CAPTION_HEIGHT)[1]
    even = (across for across in range(1, count + 1) if not count % across)
    across = max(even, key=lambda across: room.fit((count // across * height, across * width)).width)
    down = count // across
    mosaic = shares.reshape(down, across, height, width).swapaxes(1, 2).reshape(down * height, -1)
    place = figure(canvas, rect, title, heated(mosaic))
    canvas.grid(place, (down, across), canvas.palette.rule, 1.2)
    return [tile for row in place.rows(*[1] * down, gap=0) for tile in row.columns(*[1] * across, gap=0)]

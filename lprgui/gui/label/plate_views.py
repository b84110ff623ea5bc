"""The selected plate, straightened and enlarged: once to set its corners, and once to set its cuts."""

import numpy as np
from PySide6.QtCore import Signal

from lprgui.gui.label.character_painter import shown
from lprgui.gui.widgets.corner_editor import CornerEditor
from lprgui.gui.widgets.photo_view import Outline
from lprgui.imaging.warp import warp
from lprgui.language import tr
from lprgui.plates.plate import Point
from lprgui.samples.annotations import NOT_A_CHARACTER, Cut, LabelledPlate, corners_of, squared, with_item
from lprgui.samples.characters import on_photo

_WIDTH = 736


class _PlateView(CornerEditor):
    edited = Signal(object)  # the plate, as it should be now

    def __init__(self, name: str, margin: tuple[float, float]) -> None:
        super().__init__()
        self._margin = np.array(margin)
        self._size = np.ones(2)
        self._plate = LabelledPlate()
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setMaximumHeight(_WIDTH // 4)

    def _show(self, photo: np.ndarray, plate: LabelledPlate) -> None:
        self._plate = plate._replace(corners=plate.outline((photo.shape[1], photo.shape[0])))
        shape = np.array([1, 0.5 if plate.rows == 2 else 0.32]) / (1 - 2 * self._margin)
        self._size = (shape / shape[0] * _WIDTH).round().astype(int)
        self.set_photo(warp(photo, self._plate.corners or (), tuple(self._size.tolist()), tuple(self._margin)))

    def _in_view(self, shares: tuple[Point, ...]) -> tuple[Point, ...]:
        points = (self._margin + np.array(shares) * (1 - 2 * self._margin)) * self._size
        return tuple((x, y) for x, y in points.round(1).tolist())

    def _as_shares(self, corners: tuple[Point, ...]) -> list[list[float]]:
        return ((np.array(corners) / self._size - self._margin) / (1 - 2 * self._margin)).round(4).tolist()


class Loupe(_PlateView):
    """Corners can be set to a pixel here, with no need to zoom the photo."""

    def __init__(self) -> None:
        super().__init__(tr("Drag the corners to the plate's edge"), (0.08, 0.19))
        self.corners_changed.connect(self._move_corners)

    def show_plate(self, photo: np.ndarray, plate: LabelledPlate) -> None:
        self._show(photo, plate)
        self.set_outlines([Outline(self._in_view(corners_of((0, 0, 1, 1))), "", "accent")], 0)

    def _move_corners(self, _index: int, corners: tuple[Point, ...]) -> None:
        moved = on_photo(self._as_shares(corners), self._plate.corners or ()).astype(float).round(1)
        self.edited.emit(self._plate._replace(corners=tuple((x, y) for x, y in moved.tolist())))


class CutsView(_PlateView):
    def __init__(self) -> None:
        super().__init__(tr("Drag a cut, or one of its corners"), (0.02, 0.13))
        self._stored = LabelledPlate()
        self.corners_moving.connect(self._keep_square)
        self.corners_changed.connect(self._move_cut)

    def show_plate(self, photo: np.ndarray, plate: LabelledPlate) -> None:
        selected, self._stored = self.selected, plate
        self._show(photo, plate)
        outlines = [self._outline(cut) for cut in plate.cuts]
        self.set_outlines(outlines, selected if selected in range(len(outlines)) else None)

    def _outline(self, cut: Cut) -> Outline:
        corners, is_named = self._in_view(corners_of(cut.edges)), cut.label not in (None, NOT_A_CHARACTER)
        return Outline(corners, shown(cut.label or ""), "good" if is_named else "muted")

    def _dragged(self, index: int, corners: tuple[Point, ...]) -> Cut:
        cut = self._stored.cuts[index]
        return cut._replace(edges=squared(cut.edges, self._as_shares(corners)))

    def _keep_square(self, index: int, corners: tuple[Point, ...]) -> None:
        self.outlines[index] = self._outline(self._dragged(index, corners))

    def _move_cut(self, index: int, corners: tuple[Point, ...]) -> None:
        self.edited.emit(self._stored._replace(cuts=with_item(self._stored.cuts, index, self._dragged(index, corners))))

"""A photo view on which outlines can be drawn, moved and reshaped."""

from typing import NamedTuple

import cv2
import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from lprgui.gui.widgets.photo_view import ARROWS, PhotoView
from lprgui.plates.plate import Point

_REACH = 10  # how near to a handle a press must be, and the least size of a drawn box, in screen pixels


class _Drag(NamedTuple):
    start: QPointF  # in the photo
    corners: tuple[Point, ...]  # as they were at the start; none while a new box is drawn


class CornerEditor(PhotoView):
    """Drag a corner of the selected outline, or its inside. With `can_draw`, dragging elsewhere draws a new box.

    Space picks the next corner, or the whole outline, and the arrow keys nudge it. The right button pans.
    Corners are four (x, y) in the photo's own pixels, from top-left, clockwise, inside the photo and never crossed.
    """

    corners_moving = Signal(int, object)  # the outline's index and corners, all through a drag
    corners_changed = Signal(int, object)  # the same, once a drag or a nudge is over
    drawn = Signal(object)  # the corners of a new box, which the owner adds as an outline

    def __init__(self, parent: QWidget | None = None, *, can_draw: bool = False) -> None:
        super().__init__(parent)
        self.can_draw = can_draw
        self._corner: int | None = None
        self._drag: _Drag | None = None
        self._new_box = QRectF()
        self.setMouseTracking(True)

    def select(self, index: int | None) -> None:
        if index != self.selected:
            self._drag = None
        super().select(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        self._corner = self._handle_at(position)
        if event.button() != Qt.MouseButton.LeftButton or self.pixels is None:
            super().mousePressEvent(event)
        elif self._corner is not None or self.outline_at(position) is not None:
            if self._corner is None:
                super().mousePressEvent(event)
            self._drag = _Drag(self.to_photo(position), self._corners()) if self._corners() else None
        elif self.can_draw:
            self._drag = _Drag(self.to_photo(position), ())
        else:
            super().mousePressEvent(event)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_photo(event.position())
        if not self._drag:
            self.setCursor(self._cursor_at(event.position()))
            super().mouseMoveEvent(event)
        elif not self._drag.corners:
            self._new_box = QRectF(self._drag.start, point).normalized().intersected(self._bounds)
            self.update()
        elif self._shift(self._drag.corners, point - self._drag.start):
            self.corners_moving.emit(self.selected, self._corners())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        drag, box = self._drag, self._new_box
        self._drag, self._new_box = None, QRectF()
        self.update()
        if drag and drag.corners and drag.corners != self._corners():
            self.corners_changed.emit(self.selected, self._corners())
        elif min(box.width(), box.height()) * self._scale() >= _REACH / 2:
            corners = (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())
            self.drawn.emit(tuple((round(corner.x(), 1), round(corner.y(), 1)) for corner in corners))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._corners() and event.key() == Qt.Key.Key_Space:
            self._corner = {None: 0, 0: 1, 1: 2, 2: 3, 3: None}[self._corner]
            self.update()
        elif self._corners() and event.key() in ARROWS:
            distance = 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            if self._shift(self._corners(), ARROWS[event.key()] * distance):
                self.corners_changed.emit(self.selected, self._corners())
        else:
            super().keyPressEvent(event)

    def paint_marks(self, painter: QPainter) -> None:
        super().paint_marks(painter)
        painter.setPen(QPen(QColor("#0c1018"), 1.5))
        for index, corner in enumerate(self._corners()):
            painter.setBrush(QColor("#6aa3ff" if index == self._corner else "white"))
            painter.drawEllipse(self.to_view(QPointF(*corner)), 5, 5)
        if not self._new_box.isEmpty():
            painter.setPen(QPen(QColor("white"), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(QColor(106, 163, 255, 60))
            painter.drawRect(self._transform().mapRect(self._new_box))

    def _corners(self) -> tuple[Point, ...]:
        return () if self.selected is None else tuple((x, y) for x, y in self.outlines[self.selected].corners)

    def _handle_at(self, position: QPointF) -> int | None:
        gaps = [(self.to_view(QPointF(*corner)) - position).manhattanLength() for corner in self._corners()]
        return gaps.index(min(gaps)) if gaps and min(gaps) <= _REACH else None

    def _cursor_at(self, position: QPointF) -> Qt.CursorShape:
        if self._handle_at(position) is not None:
            return Qt.CursorShape.PointingHandCursor
        if self.outline_at(position) is not None:
            return Qt.CursorShape.SizeAllCursor
        return Qt.CursorShape.CrossCursor if self.can_draw else Qt.CursorShape.ArrowCursor

    def _shift(self, start: tuple[Point, ...], offset: QPointF) -> bool:
        """Move the picked corner, or all four, from `start`. False if the outline stays as it is."""
        points = np.array(start, float)
        moved = points if self._corner is None else points[self._corner : self._corner + 1]
        least = np.minimum(-moved.min(axis=0), 0)
        most = np.maximum((self._bounds.width(), self._bounds.height()) - moved.max(axis=0), 0)
        moved += np.clip((offset.x(), offset.y()), least, most)
        corners = tuple((x, y) for x, y in points.round(1).tolist())
        contour = points.astype(np.float32)
        is_sound = cv2.isContourConvex(contour) and cv2.contourArea(contour, oriented=True) > 0
        if self.selected is None or not is_sound or corners == self._corners():
            return False
        self.outlines[self.selected] = self.outlines[self.selected]._replace(corners=corners)
        self.update()
        return True

"""A photo with zoom, pan and outlined plates."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.pictures import to_image
from lprgui.language import tr
from lprgui.plates.plate import Point

ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}

# Outlines lie on the photo, so their colours do not follow the theme.
_INKS = {"good": "#3ddc84", "warning": "#ffb547", "danger": "#ff6b73", "accent": "#6aa3ff", "muted": "#c4cad6"}
_LARGEST_SCALE = 32
_ZOOM_STEP = 1.25
_PAN_STEP = 40


class Outline(NamedTuple):
    corners: Sequence[Point]  # in the photo's own pixels
    caption: str = ""
    role: theme.Role = "good"  # good, warning, danger, accent or muted


class PhotoView(QWidget):
    """The wheel zooms, dragging or the arrow keys pan, a click selects an outline, and a double click zooms to it."""

    outline_clicked = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.outlines: list[Outline] = []
        self.selected: int | None = None
        self._halvings: list[np.ndarray] = []
        self._bounds = QRectF(0, 0, 1, 1)
        self._zoom = 1.0  # 1 shows the whole photo
        self._centre = QPointF()
        self._grabbed: QPointF | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 100)
        self.setAccessibleName(tr("Photo"))

    @property
    def pixels(self) -> np.ndarray | None:
        return self._halvings[0] if self._halvings else None

    def set_photo(
        self, pixels: np.ndarray | None, size: tuple[int, int] | None = None, *, keep_view: bool = False
    ) -> None:
        """Show a photo without outlines. Give its full (width, height) as `size` if `pixels` is a reduced copy."""
        self._halvings = [] if pixels is None else [pixels]
        if pixels is not None:
            self._bounds = QRectF(QPointF(), QSizeF(*(size or pixels.shape[1::-1])))
        self.set_outlines([])
        if not keep_view:
            self.fit()

    def set_outlines(self, outlines: Sequence[Outline], selected: int | None = None) -> None:
        self.outlines = list(outlines)
        self.select(selected)

    def select(self, index: int | None) -> None:
        self.selected = index
        self.update()

    def fit(self) -> None:
        self._look_at(self._bounds.center(), 1)

    def zoom_to(self, corners: Sequence[Point], share: float = 0.5) -> None:
        """Centre on a region, so that it takes up `share` of the view."""
        region = _polygon(corners).boundingRect()
        self._look_at(region.center(), share * self._scale_to_fit(region) / self._scale_to_fit(self._bounds))

    def zoom_by(self, factor: float, fixed: QPointF | None = None) -> None:
        """Zoom about a point of the widget, or about its middle."""
        anchor = self._centre if fixed is None else self.to_photo(fixed)
        zoom = self._allowed(self._zoom * factor)
        self._look_at(anchor + (self._centre - anchor) * (self._zoom / zoom), zoom)

    def zoom_actions(self) -> list[QAction]:
        """New actions to zoom in, zoom out and fit, for the owner's menu."""
        keys = QKeySequence.StandardKey
        return [
            make_action(
                self, tr("Zoom in"), lambda: self.zoom_by(1.5), icon="magnify-plus-outline", shortcut="Ctrl++; Ctrl+="
            ),
            make_action(
                self, tr("Zoom out"), lambda: self.zoom_by(1 / 1.5), icon="magnify-minus-outline", shortcut=keys.ZoomOut
            ),
            make_action(self, tr("Whole photo"), self.fit, icon="fit-to-screen-outline", shortcut="Ctrl+0"),
        ]

    def to_view(self, point: QPointF) -> QPointF:
        return self._transform().map(point)

    def to_photo(self, point: QPointF) -> QPointF:
        return self._transform().inverted()[0].map(point)

    def outline_at(self, position: QPointF) -> int | None:
        hits = [
            index
            for index, outline in enumerate(self.outlines)
            if _polygon(outline.corners).containsPoint(self.to_photo(position), Qt.FillRule.OddEvenFill)
        ]
        return self.selected if self.selected in hits else next(iter(hits), None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = self.to_photo(event.position())
        if event.button() == Qt.MouseButton.LeftButton and (index := self.outline_at(event.position())) is not None:
            self.select(index)
            self.outline_clicked.emit(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._look_at(self._centre + self._grabbed - self.to_photo(event.position()), self._zoom)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None
        self.unsetCursor()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._zoom == 1 and (index := self.outline_at(event.position())) is not None:
            self.zoom_to(self.outlines[index].corners)
        else:
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._look_at(self._centre + ARROWS[event.key()] * (_PAN_STEP / self._scale()), self._zoom)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("canvas"))
            painter.drawRoundedRect(self.rect(), 8, 8)
            if self._halvings:
                self._paint_photo(painter)
                self.paint_marks(painter)

    def paint_marks(self, painter: QPainter) -> None:
        """Draw over the photo, in the widget's coordinates."""
        for index, outline in enumerate(self.outlines):
            shape, ink = self._transform().map(_polygon(outline.corners)), QColor(_INKS[outline.role])
            width = 3 if index == self.selected else 1.5
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for pen in (QPen(QColor(0, 0, 0, 130), width + 2), QPen(ink, width)):
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.setPen(pen)
                painter.drawPolygon(shape)
            if outline.caption and shape.boundingRect().intersects(self.rect()):
                self._paint_caption(painter, outline.caption, shape.boundingRect(), ink, index == self.selected)

    def _paint_caption(self, painter: QPainter, text: str, plate: QRectF, ink: QColor, filled: bool) -> None:
        tag = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, painter.fontMetrics().height() + 2)
        above = plate.top() - tag.height() - 6
        tag.moveTo(
            max(min(plate.center().x() - tag.width() / 2, self.width() - tag.width()), 0),
            above if above >= 0 else min(plate.bottom() + 6, self.height() - tag.height()),
        )
        dark = QColor(12, 16, 24, 215)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink if filled else dark)
        painter.drawRoundedRect(tag, 5, 5)
        painter.setPen(dark if filled else ink)
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)

    def _paint_photo(self, painter: QPainter) -> None:
        """Draw only what is in view, from a copy about as fine as the screen: any photo then costs the same."""
        pixels = self._no_coarser_than(self._scale() * self.devicePixelRatio() * self._bounds.width())
        height, width = pixels.shape[:2]
        to_view = QTransform.fromScale(self._bounds.width() / width, self._bounds.height() / height) * self._transform()
        seen = to_view.inverted()[0].mapRect(self.rect().toRectF()) + QMarginsF(1, 1, 1, 1)
        part = seen.intersected(QRectF(0, 0, width, height)).toAlignedRect()
        if not part.isEmpty():
            image = to_image(pixels[part.top() : part.bottom() + 1, part.left() : part.right() + 1])
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(to_view.mapRect(part.toRectF()), image)

    def _no_coarser_than(self, width: float) -> np.ndarray:
        while (last := self._halvings[-1]).shape[1] >= 2 * width and min(last.shape[:2]) > 1:
            self._halvings.append(cv2.resize(last, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
        return next((level for level in reversed(self._halvings) if level.shape[1] >= width), self._halvings[0])

    def _look_at(self, centre: QPointF, zoom: float) -> None:
        self._zoom = self._allowed(zoom)
        spare = (self._bounds.size() - self.size().toSizeF() / self._scale()).expandedTo(QSizeF(0, 0)) / 2
        middle = self._bounds.center()
        self._centre = QPointF(
            np.clip(centre.x(), middle.x() - spare.width(), middle.x() + spare.width()),
            np.clip(centre.y(), middle.y() - spare.height(), middle.y() + spare.height()),
        )
        self.update()

    def _allowed(self, zoom: float) -> float:
        zoom = max(min(zoom, _LARGEST_SCALE / self._scale_to_fit(self._bounds)), 1)
        return 1 if math.isclose(zoom, 1) else zoom

    def _scale_to_fit(self, region: QRectF) -> float:
        return min(self.width() / max(region.width(), 1), self.height() / max(region.height(), 1))

    def _scale(self) -> float:
        return self._zoom * self._scale_to_fit(self._bounds)

    def _transform(self) -> QTransform:
        centred = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        return centred.scale(self._scale(), self._scale()).translate(-self._centre.x(), -self._centre.y())


def _polygon(corners: Sequence[Point]) -> QPolygonF:
    return QPolygonF([QPointF(float(x), float(y)) for x, y in corners])

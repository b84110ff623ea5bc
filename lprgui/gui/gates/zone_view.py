"""A gate's picture with its zone, and the same with corners that can be placed."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF

from lprgui.gates.pictures import GatePicture
from lprgui.gates.zones import MOST_CORNERS
from lprgui.gui import theme
from lprgui.gui.widgets.photo_view import PhotoView
from lprgui.plates.plate import Point

_SHADE, _INK = QColor(10, 14, 22, 110), QColor(255, 255, 255, 200)  # on the picture, so the same in both themes
_REACH = 12  # pixels within which a click takes a corner


class ZoneView(PhotoView):
    def __init__(self) -> None:
        super().__init__()
        self.zone: Sequence[Point] = ()
        self.placeholder = "cctv"  # an icon, for when there is no picture
        self._size = (1, 1)

    def show_picture(self, picture: GatePicture | None) -> None:
        is_same_size = picture is not None and picture.size == self._size
        self._size = picture.size if picture else (1, 1)
        self.set_photo(picture.pixels if picture else None, self._size, keep_view=is_same_size)

    def corners(self) -> list[QPointF]:
        """In the widget."""
        return [self.to_view(QPointF(x * self._size[0], y * self._size[1])) for x, y in self.zone]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.pixels is None:
            with QPainter(self) as painter:
                place = QRectF(0, 0, 48, 48)
                place.moveCenter(self.rect().toRectF().center())
                theme.icon(self.placeholder, "disabled").paint(painter, place.toRect())

    def paint_marks(self, painter: QPainter) -> None:
        zone = QPolygonF(self.corners())
        if len(self.zone) > 2:
            outside = QPainterPath()
            outside.addRect(QRectF(self.to_view(QPointF()), self.to_view(QPointF(*self._size))))
            outside.addPolygon(zone)
            painter.fillPath(outside, _SHADE)
        painter.setPen(QPen(_INK, 1.5, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(zone)
        super().paint_marks(painter)


class ZoneEditor(ZoneView):
    """A click adds a corner, a drag moves one, and a right click takes one away."""

    zone_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._held: int | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.pixels is None:
            return
        at, corners, zone = event.position(), self.corners(), list(self.zone)
        near = next((i for i, corner in enumerate(corners) if QLineF(corner, at).length() < _REACH), None)
        if event.button() != Qt.MouseButton.LeftButton:
            zone = [corner for i, corner in enumerate(zone) if i != near]
        elif near is not None:
            self._held = near
        elif len(zone) < MOST_CORNERS:
            self._held = _place_for(at, corners)
            zone.insert(self._held, self._share(at))
        self._change(zone)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._change([self._share(event.position()) if i == self._held else c for i, c in enumerate(self.zone)])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paint_marks(self, painter: QPainter) -> None:
        super().paint_marks(painter)
        painter.setPen(QPen(QColor("white"), 2))
        painter.setBrush(QColor(theme.SERIES[0]))
        for corner in self.corners():
            painter.drawEllipse(corner, 6, 6)

    def _share(self, position: QPointF) -> Point:
        point = self.to_photo(position)
        x, y = (
            round(min(max(at / side, 0), 1), 3) for at, side in zip((point.x(), point.y()), self._size, strict=True)
        )
        return x, y

    def _change(self, zone: Sequence[Point]) -> None:
        self.zone = tuple(zone)
        self.update()
        self.zone_changed.emit()


def _place_for(point: QPointF, corners: list[QPointF]) -> int:
    """Where among the corners a new one makes the shortest detour."""
    if len(corners) < 3:
        return len(corners)
    sides = pairwise([*corners, corners[0]])
    detours = [QLineF(a, point).length() + QLineF(point, b).length() - QLineF(a, b).length() for a, b in sides]
    return detours.index(min(detours)) + 1

"""Shows arrays as pictures."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget


def to_image(pixels: np.ndarray) -> QImage:
    """A copy of a bool, grey or RGB uint8 array. Any thread may call this."""
    pixels = np.ascontiguousarray(pixels * np.uint8(255) if pixels.dtype == bool else pixels)
    layout = QImage.Format.Format_Grayscale8 if pixels.ndim == 2 else QImage.Format.Format_RGB888
    borrowed = QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels[0].nbytes, layout)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)


def to_pixmap(pixels: np.ndarray) -> QPixmap:
    return QPixmap.fromImage(to_image(pixels))


def fitted(image: QImage, room: QRectF) -> QRectF:
    """The largest area in the middle of `room` that has the picture's proportions."""
    area = QRectF(room.topLeft(), image.size().toSizeF().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    area.moveCenter(room.center())
    return area


def paint_rounded(painter: QPainter, area: QRectF, image: QImage) -> None:
    """Fill `area` with a picture. A brush, unlike a clip, gives its round corners a smooth edge."""
    area = area.toRect().toRectF()
    brush = QBrush(image)
    across, down = area.width() / image.width(), area.height() / image.height()
    brush.setTransform(QTransform(across, 0, 0, down, area.left(), area.top()))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(area, 4, 4)


class Picture(QWidget):
    """A small picture, as large as fits, in its own proportions. Unless `smooth`, enlarged pixels stay square."""

    def __init__(self, parent: QWidget | None = None, *, smooth: bool = True) -> None:
        super().__init__(parent)
        self.pixels: np.ndarray | None = None
        self._image = QImage()
        self._smooth = smooth
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_picture(self, pixels: np.ndarray | None) -> None:
        self.pixels = pixels
        self._image = QImage() if pixels is None or not pixels.size else to_image(pixels)
        self.update()

    def picture_rect(self) -> QRectF:
        """Where the picture lies in the widget."""
        return fitted(self._image, self.rect().toRectF())

    def sizeHint(self) -> QSize:
        return QSize(132, 42)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        area, image = self.picture_rect(), self._image
        size = (area.size() * self.devicePixelRatio()).toSize()
        if self._smooth or size.width() < image.width():
            image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        with QPainter(self) as painter:
            paint_rounded(painter, area, image)

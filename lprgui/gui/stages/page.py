"""Shows a drawn page, and passes clicks and drags on to its handles."""

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lprgui.teaching.canvas import Canvas, Handle


class Page(QWidget):
    chosen = Signal(str, object)  # a field of `Choices`, and its new value
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas | None = None
        self._image = QImage()
        self._note = ""
        self._held: Handle | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def pixel_size(self) -> tuple[int, int]:
        size = self.size() * self.devicePixelRatio()
        return max(size.width(), 1), max(size.height(), 1)

    def show_page(self, page: tuple[Canvas, QImage] | None, note: str = "") -> None:
        """Show `page` or, if there is none, the note."""
        self.canvas, self._image = page or (None, QImage())
        self._note = "" if page else note
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._note)
            painter.drawImage(
                QRectF(self.rect().topLeft(), QSizeF(self._image.size()) / self.devicePixelRatio()), self._image
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.canvas and event.button() == Qt.MouseButton.LeftButton:
            self._held = self.canvas.handle_at(*self._on_canvas(self.canvas, event))
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.canvas:
            return
        x, y = self._on_canvas(self.canvas, event)
        if self._held:
            self.chosen.emit(self._held.choice, self._held.value_at(x))
        elif handle := self.canvas.handle_at(x, y):
            self.setCursor(Qt.CursorShape.SplitHCursor if len(handle.values) > 1 else Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None

    def _on_canvas(self, canvas: Canvas, event: QMouseEvent) -> tuple[float, float]:
        point = event.position() * self.devicePixelRatio() / canvas.scale
        return point.x(), point.y()

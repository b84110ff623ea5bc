"""Shows a drawn page, and passes clicks and drags on to its handles and pads."""

from PySide6.QtCore import QEvent, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lprgui.teaching.canvas import Canvas, Handle, Pad


class Page(QWidget):
    chosen = Signal(str, object)  # a field of `Choices`, and its new value
    previewed = Signal(object)  # such a pair while it is only pointed at, and then None
    sketched = Signal(str, object, bool)  # a field that holds strokes, a point, and whether it starts a stroke
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas | None = None
        self._image = QImage()
        self._note = ""
        self._held: Handle | Pad | None = None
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
        if not self.canvas:
            return
        under = self.canvas.handle_at(*(point := self._on_canvas(self.canvas, event)))
        if event.button() == Qt.MouseButton.LeftButton:
            self._held = under
            self._drag(*point, is_new=True)
        elif isinstance(under, Pad):
            self.chosen.emit(under.choice, ())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.canvas:
            return
        x, y = self._on_canvas(self.canvas, event)
        if self._held:
            self._drag(x, y, is_new=False)
            return
        under = self.canvas.handle_at(x, y)
        self.previewed.emit((under.choice, under.values[0]) if isinstance(under, Handle) and under.previews else None)
        if isinstance(under, Handle):
            self.setCursor(Qt.CursorShape.SplitHCursor if len(under.values) > 1 else Qt.CursorShape.PointingHandCursor)
        else:
            self.setCursor(Qt.CursorShape.CrossCursor if under else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None

    def leaveEvent(self, event: QEvent) -> None:
        self.previewed.emit(None)

    def _drag(self, x: float, y: float, *, is_new: bool) -> None:
        if isinstance(self._held, Pad):
            self.sketched.emit(self._held.choice, self._held.point_at(x, y), is_new)
        elif self._held:
            self.chosen.emit(self._held.choice, self._held.value_at(x))

    def _on_canvas(self, canvas: Canvas, event: QMouseEvent) -> tuple[float, float]:
        point = event.position() * self.devicePixelRatio() / canvas.scale
        return point.x(), point.y()

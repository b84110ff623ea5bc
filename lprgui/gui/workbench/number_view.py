"""The reading, large and in its plate's colours, with a bar for how sure each character is."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lprgui.gui import theme
from lprgui.plates.plate import Plate
from lprgui.plates.rules import spaced

_GROUND_AND_INK = {
    "blue": ("#1649c4", "#ffffff"),
    "yellow": ("#ffd02b", "#15181e"),
    "green": ("#8fe3a5", "#15181e"),
    "white": ("#fafafa", "#15181e"),
    "black": ("#15181e", "#ffffff"),
}
_DOUBT_GROUND, _DOUBT_INK = "#ff8a1f", "#15181e"
_FACE_HEIGHT = 64
_DOT_WIDTH = 0.35  # in characters


class NumberView(QWidget):
    character_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.plate: Plate | None = None
        self.setFixedHeight(_FACE_HEIGHT + 8)

    def show_plate(self, plate: Plate | None) -> None:
        self.plate = plate
        self.setAccessibleName(plate.text if plate else "")
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for position, (_, cell) in enumerate(cell for cell in self._cells() if cell[0] != "·"):
            if cell.contains(event.position()):
                self.character_clicked.emit(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        plain = (theme.colour("hover").name(), theme.colour("text").name())
        ground, ink = map(QColor, _GROUND_AND_INK.get((self.plate and self.plate.colour) or "", plain))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("border"), 1))
            painter.setBrush(ground)
            painter.drawRoundedRect(QRectF(0.5, 0.5, self.width() - 1, _FACE_HEIGHT - 1), 8, 8)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(ink, 1.5))
            painter.drawRoundedRect(QRectF(4, 4, self.width() - 8, _FACE_HEIGHT - 8), 5, 5)
            if self.plate:
                self._paint_characters(painter, self.plate, ink)

    def _paint_characters(self, painter: QPainter, plate: Plate, ink: QColor) -> None:
        positions = iter(range(len(plate.text)))
        confidences = dict(enumerate(plate.character_confidences))
        for character, cell in self._cells():
            position = -1 if character == "·" else next(positions)
            is_doubtful = position in plate.doubtful
            painter.setPen(Qt.PenStyle.NoPen)
            if is_doubtful:
                painter.setBrush(QColor(_DOUBT_GROUND))
                painter.drawRoundedRect(cell.adjusted(0, 8, 0, -8), 5, 5)
            if position in confidences:
                bar = QRectF(cell.left() + 3, _FACE_HEIGHT + 4, cell.width() - 6, 3)
                painter.fillRect(bar, theme.colour("border"))
                bar.setWidth(bar.width() * confidences[position])
                painter.fillRect(bar, theme.colour("warning" if is_doubtful else "good"))
            if character == "·":
                painter.setBrush(ink)
                painter.drawEllipse(cell.center(), 2.5, 2.5)
                continue
            font = self.font()
            font.setBold(True)
            font.setPixelSize(max(round(min(cell.width() * (1.25 if character.isascii() else 0.98), 40)), 1))
            painter.setFont(font)
            painter.setPen(QColor(_DOUBT_INK) if is_doubtful else ink)
            painter.drawText(cell.translated(0, -2), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, character)

    def _cells(self) -> list[tuple[str, QRectF]]:
        text = spaced(self.plate.text) if self.plate else ""
        widths = [_DOT_WIDTH if character == "·" else 1 if character.isascii() else 1.2 for character in text]
        unit = min((self.width() - 24) / max(sum(widths), 1), 40)
        left, cells = (self.width() - unit * sum(widths)) / 2, []
        for character, width in zip(text, widths, strict=True):
            cells.append((character, QRectF(left, 0, width * unit, _FACE_HEIGHT)))
            left += width * unit
        return cells

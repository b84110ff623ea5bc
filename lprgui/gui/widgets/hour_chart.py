"""Passes by hour of the day, as bars."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lprgui.gui import theme
from lprgui.language import tr

_LABEL_HEIGHT = 14


class HourChart(QWidget):
    hour_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.counts: Sequence[int] = [0] * 24
        self._hovered: int | None = None
        self.setAccessibleName(tr("Passes by hour"))
        self.setMouseTracking(True)
        self.setMinimumSize(168, 48)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def show_counts(self, counts: Sequence[int]) -> None:
        """One for each hour from midnight."""
        self.counts = counts
        self.setAccessibleDescription(", ".join(self._describe(hour) for hour in range(24) if counts[hour]))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(360, 72)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hovered = self._hour_at(event)
        self.setToolTip(self._describe(self._hovered))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hour_clicked.emit(self._hour_at(event))

    def leaveEvent(self, event: object) -> None:
        self._hovered = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step, floor, most = self.width() / 24, self.height() - _LABEL_HEIGHT, max(self.counts)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPixelSize(_LABEL_HEIGHT - 3)
            painter.setFont(font)
            has_room = painter.fontMetrics().horizontalAdvance(f"{most:,}") < step - 2
            told = self.counts.index(most) if self._hovered is None else self._hovered
            for hour, count in enumerate(self.counts):
                height = max((floor - _LABEL_HEIGHT) * count / max(most, 1), 2)
                bar = QRectF((hour + 0.12) * step, floor - height, 0.76 * step, height)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("border" if not count else "text" if hour == self._hovered else "accent"))
                painter.drawRoundedRect(bar, 2, 2)
                if count and (has_room or hour == told):
                    self._label(painter, f"{count:,}", bar.center().x(), bar.top() - _LABEL_HEIGHT, "text")
                if hour % (3 if step > 16 else 6) == 0:
                    self._label(painter, f"{hour}:00", bar.center().x(), floor + 1, "muted")

    def _label(self, painter: QPainter, text: str, centre: float, top: float, role: theme.Role) -> None:
        width = painter.fontMetrics().horizontalAdvance(text) + 2
        left = min(max(centre - width / 2, 0), self.width() - width)
        painter.setPen(theme.colour(role))
        painter.drawText(QRectF(left, top, width, _LABEL_HEIGHT), Qt.AlignmentFlag.AlignCenter, text)

    def _hour_at(self, event: QMouseEvent) -> int:
        return min(max(int(24 * event.position().x() / self.width()), 0), 23)

    def _describe(self, hour: int) -> str:
        return f"{hour:02}:00–{hour + 1:02}:00  {self.counts[hour]:,}"

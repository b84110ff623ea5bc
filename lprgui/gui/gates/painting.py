"""How a pass looks wherever it is shown: its colour, and lines of text that fit their room."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from lprgui.gates.overview import GatePass
from lprgui.gui import theme
from lprgui.gui.widgets.verdicts import ACCESS_TONES
from lprgui.language import phrase, tr
from lprgui.plates.rules import spaced

DIRECTIONS = {"in": phrase("Entrance"), "out": phrase("Exit"), "both": phrase("Entrance and exit")}

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


def role_of(vehicle: GatePass) -> theme.Role:
    return "warning" if vehicle.needs_look else ACCESS_TONES.get(vehicle.verdict.access, "muted")


def number_of(vehicle: GatePass) -> str:
    return spaced(vehicle.record.text) or tr("Unreadable plate")


def paint_line(
    painter: QPainter,
    room: QRectF,
    text: str,
    ink: QColor,
    size: float,
    align: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> float:
    """`size` is in pixels. A bold line shrinks to fit, and any other is cut short. Gives the width that it took."""
    font = painter.font()
    font.setBold(bold)
    font.setPixelSize(max(round(size), 1))
    if bold and (width := QFontMetricsF(font).horizontalAdvance(text)) > room.width():
        font.setPixelSize(max(int(size * room.width() / width), 1))
    metrics = QFontMetricsF(font)
    text = text if bold else metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, room.width())
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(room, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
    return metrics.horizontalAdvance(text)

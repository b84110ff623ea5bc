"""Draws a plate on the sheet, with its number below it."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.gui.label.grid import CellPainter, SampleGrid
from lprgui.gui.widgets.pictures import fitted, to_image
from lprgui.labelling.sheet import PlateSheet, SheetCell
from lprgui.language import tr

PLATE_CELL = QSize(146, 84)
_PICTURE_HEIGHT = 48


class PlatePainter(CellPainter):
    def __init__(self, grid: SampleGrid, sheet: PlateSheet) -> None:
        super().__init__(grid)
        self._sheet = sheet

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        if not (cell := self._sheet.cells.get(self.grid.samples[index.row()])):
            return
        role = _role_of(cell)
        painter.save()
        area = self.paint_ground(painter, option, index, role)
        frame = QRect(area.left() + 5, area.top() + 5, area.width() - 10, _PICTURE_HEIGHT)
        if cell.region not in self._sheet.crops:
            painter.fillRect(frame, theme.colour("hover"))
        elif (crop := self._sheet.crops[cell.region]) is None:
            theme.icon("image-broken-variant", "danger").paint(painter, frame.adjusted(10, 10, -10, -10))
        else:
            image = to_image(crop)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(fitted(image, frame.toRectF()), image)
        caption = area.adjusted(0, _PICTURE_HEIGHT + 5, 0, 0)
        painter.setPen(theme.colour(role or "text"))
        if cell.plate and cell.plate.text:
            _paint_number(painter, caption, cell.plate.text, cell)
        else:
            missing = tr("no number") if cell.plate else tr("cannot be read") if cell.problem else tr("no plate")
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, missing)
        painter.restore()


def _role_of(cell: SheetCell) -> theme.Role | None:
    if cell.is_disputed or cell.problem:
        return "danger"
    if cell.is_confirmed:
        return "good"
    return "warning" if cell.is_unsure or not cell.is_plain else None


def _paint_number(painter: QPainter, area: QRect, text: str, cell: SheetCell) -> None:
    """A confirmed number is bold, and a doubtful character is underlined."""
    font = painter.font()
    font.setPointSizeF(font.pointSizeF() * 1.3)
    font.setWeight(QFont.Weight.Bold if cell.is_confirmed else QFont.Weight.Normal)
    painter.setFont(font)
    metrics = painter.fontMetrics()
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
    left = area.center().x() - metrics.horizontalAdvance(text) // 2 + 1
    for position in cell.doubts:
        start, end = (left + metrics.horizontalAdvance(text[:count]) for count in (position, position + 1))
        painter.fillRect(start, area.bottom() - 4, end - start, 2, painter.pen().color())

"""Saves a plot or a table as PNG or SVG, or its figures as CSV."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMargins, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from lprgui.errors import InputError, blaming
from lprgui.files import replacing
from lprgui.gui import theme
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import show_error
from lprgui.language import tr
from lprgui.tables import write_csv

_MARGIN = 10
_PNG_SCALE = 2


def export_figure(name: str, view: QWidget, rows: Iterable[Iterable[object]]) -> None:
    """Ask where to, offering `name`, and save."""
    kinds = {tr("PNG picture (*.png)"): ".png", tr("SVG drawing (*.svg)"): ".svg", tr("CSV (*.csv)"): ".csv"}
    if not (path := ask_where_to_save(view, tr("Export"), name, kinds)):
        return
    try:
        with blaming(path):
            if path.suffix.lower() == ".csv":
                write_csv(path, rows)
            else:
                with replacing(path) as draft:
                    draft.write_bytes(_picture_of(view, path))
        show_status(tr("Saved {path}").format(path=path))
    except InputError as error:
        show_error(view, error)


def _picture_of(view: QWidget, path: Path) -> bytes:
    size = _whole_size(view).grownBy(QMargins(*[_MARGIN] * 4))
    file = QBuffer()
    if path.suffix.lower() == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(file)
        drawing.setSize(size)
        drawing.setViewBox(QRect(QPoint(), size))
        drawing.setResolution(view.logicalDpiY())
        drawing.setTitle(path.stem)
        with QPainter(drawing) as painter:
            _paint(view, painter, size)
    else:
        image = QImage(size * _PNG_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PNG_SCALE)
        with QPainter(image) as painter:
            _paint(view, painter, size)
        image.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())


def _paint(view: QWidget, painter: QPainter, size: QSize) -> None:
    painter.fillRect(QRect(QPoint(), size), theme.colour("surface"))
    painter.translate(_MARGIN, _MARGIN)
    if isinstance(view, QTableWidget):
        _paint_table(view, painter)
    else:
        view.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)


def _whole_size(view: QWidget) -> QSize:
    if not isinstance(view, QTableWidget):
        return view.size()
    return QSize(view.horizontalHeader().length(), view.verticalHeader().length()) + _headers_size(view)


def _headers_size(table: QTableWidget) -> QSize:
    side = table.verticalHeader()
    return QSize(0 if side.isHidden() else side.sizeHint().width(), table.horizontalHeader().sizeHint().height())


def _paint_table(table: QTableWidget, painter: QPainter) -> None:
    """All of it, not only what is scrolled into view, and without the selection."""
    across, down, corner = table.horizontalHeader(), table.verticalHeader(), _headers_size(table)
    columns = [(corner.width() + across.sectionPosition(i), across.sectionSize(i)) for i in range(across.count())]
    rows = [(corner.height() + down.sectionPosition(i), down.sectionSize(i)) for i in range(down.count())]
    painter.setFont(table.font())
    for column, (left, width) in enumerate(columns):
        _paint_cell(painter, table.horizontalHeaderItem(column), QRect(left, 0, width, corner.height()), "muted")
    for row, (top, height) in enumerate(rows):
        _paint_cell(painter, table.verticalHeaderItem(row), QRect(0, top, corner.width(), height), "muted")
        painter.setPen(theme.colour("hover"))
        painter.drawLine(0, top, corner.width() + across.length(), top)
        for column, (left, width) in enumerate(columns):
            _paint_cell(painter, table.item(row, column), QRect(left, top, width, height), "text")


def _paint_cell(painter: QPainter, cell: QTableWidgetItem | None, area: QRect, ink: theme.Role) -> None:
    if cell is not None:
        painter.fillRect(area, cell.background())
        painter.setPen(theme.colour(ink))
        alignment = Qt.AlignmentFlag(cell.textAlignment()) or Qt.AlignmentFlag.AlignCenter
        inset = 0 if alignment & Qt.AlignmentFlag.AlignHCenter else 4
        painter.drawText(area.adjusted(inset, 0, -inset, 0), alignment, cell.text())

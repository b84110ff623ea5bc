"""Saves a plot or a table as PNG or SVG, or its figures as CSV."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMargins, QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QTableView, QWidget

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
    if isinstance(view, QTableView):
        view = _unscrolled(view)
    file, size = QBuffer(), view.size().grownBy(QMargins(*[_MARGIN] * 4))
    sheet: QSvgGenerator | QImage
    if path.suffix.lower() == ".svg":
        sheet = QSvgGenerator()
        sheet.setOutputDevice(file)
        sheet.setSize(size)
        sheet.setViewBox(QRect(QPoint(), size))
        sheet.setResolution(view.logicalDpiY())
        sheet.setTitle(path.stem)
    else:
        sheet = QImage(size * _PNG_SCALE, QImage.Format.Format_RGB32)
        sheet.setDevicePixelRatio(_PNG_SCALE)
    with QPainter(sheet) as painter:
        painter.fillRect(QRect(QPoint(), size), theme.colour("surface"))
        view.render(painter, QPoint(_MARGIN, _MARGIN), QRegion(), QWidget.RenderFlag.DrawChildren)
    if isinstance(sheet, QImage):
        sheet.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())


def _unscrolled(table: QTableView) -> QTableView:
    """A second view of a table, which shows all of it and no selection."""
    whole = QTableView(showGrid=table.showGrid(), wordWrap=False)
    whole.setStyleSheet(table.styleSheet())
    whole.setModel(table.model())
    whole.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    whole.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    whole.setSizeAdjustPolicy(QTableView.SizeAdjustPolicy.AdjustToContents)
    whole.verticalHeader().setHidden(table.verticalHeader().isHidden())
    whole.resizeColumnsToContents()
    whole.resizeRowsToContents()
    whole.resize(whole.sizeHint())
    return whole

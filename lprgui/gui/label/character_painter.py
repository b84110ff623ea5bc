"""Draws a character sample in the grid, with its label or suggestion below it."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.gui.label.grid import CellPainter, SampleGrid
from lprgui.gui.widgets.pictures import to_pixmap
from lprgui.labelling.editor import LabelEditor
from lprgui.labelling.suggestions import SamplePreview
from lprgui.plates.plate import DOUBTFUL_BELOW
from lprgui.samples.annotations import NOT_A_CHARACTER

CHARACTER_CELL = QSize(60, 84)
_PICTURE = QSize(46, 54)
_CENTRED = Qt.AlignmentFlag.AlignCenter


def shown(label: str) -> str:
    return "×" if label == NOT_A_CHARACTER else label


class CharacterPainter(CellPainter):
    def __init__(self, grid: SampleGrid, editor: LabelEditor) -> None:
        super().__init__(grid)
        self._editor = editor

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        sample, worklist = self.grid.samples[index.row()], self._editor.worklist
        tint: theme.Role = "danger" if sample in worklist.disputed else "good"
        painter.save()
        cell = self.paint_ground(painter, option, index, tint if sample in worklist.labels else None)
        frame = QRect(QPoint(cell.center().x() - _PICTURE.width() // 2 + 1, cell.top() + 5), _PICTURE)
        self._paint_picture(painter, frame, sample)
        if sample in worklist.duplicates:
            badge = QRect(cell.right() - 17, cell.top() + 2, 16, 16)
            painter.fillRect(badge, theme.colour("surface"))
            theme.icon("content-copy", "warning").paint(painter, badge.adjusted(1, 1, -1, -1))
        self._paint_caption(painter, cell.adjusted(0, _PICTURE.height() + 5, 0, 0), sample)
        painter.restore()

    def _paint_picture(self, painter: QPainter, frame: QRect, sample: str) -> None:
        preview = self._editor.worklist.previews.get(sample)
        if preview is None:
            painter.fillRect(frame.adjusted(8, 0, -8, 0), theme.colour("hover"))
        elif preview.picture is None:
            theme.icon("image-broken-variant", "danger").paint(painter, frame.adjusted(10, 10, -10, -10))
        else:
            pixmap = self._thumbnail(preview)
            size = pixmap.deviceIndependentSize().toSize()
            painter.setOpacity(0.3 if self._editor.worklist.labels.get(sample) == NOT_A_CHARACTER else 1)
            painter.drawPixmap(frame.center() - QPoint(size.width() // 2, size.height() // 2), pixmap)
            painter.setOpacity(1)

    def _paint_caption(self, painter: QPainter, area: QRect, sample: str) -> None:
        """A label is strong. A suggestion has a question mark, and is faint unless the model is unsure."""
        worklist = self._editor.worklist
        label, suggestion = worklist.labels.get(sample), worklist.finding(sample).suggestion
        if label:
            font = painter.font()
            font.setWeight(QFont.Weight.Bold)
            font.setPointSizeF(font.pointSizeF() * 1.2)
            painter.setFont(font)
            disputed = sample in worklist.disputed
            painter.setPen(theme.colour("danger" if disputed else "good"))
            painter.drawText(area, _CENTRED, shown(label) + (f" ≠ {shown(suggestion or '')}" if disputed else ""))
        elif suggestion:
            painter.setPen(theme.colour("warning" if worklist.finding(sample).confidence < DOUBTFUL_BELOW else "muted"))
            painter.drawText(area, _CENTRED, f"{shown(suggestion)} ?")

    def _thumbnail(self, preview: SamplePreview) -> QPixmap:
        ratio = self.grid.devicePixelRatio()
        key, pixmap = f"sample {preview.finding.fingerprint} {ratio}", QPixmap()
        if preview.picture is not None and not QPixmapCache.find(key, pixmap):
            pixmap = to_pixmap(preview.picture).scaled(
                _PICTURE * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            pixmap.setDevicePixelRatio(ratio)
            QPixmapCache.insert(key, pixmap)
        return pixmap

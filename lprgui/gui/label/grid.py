"""The grid of character samples."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QInputMethodEvent, QKeyEvent, QPainter, QPen, QPixmap, QPixmapCache, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.gui.label.parts import NameList
from lprgui.gui.widgets.number_field import typed_text
from lprgui.gui.widgets.pictures import to_pixmap
from lprgui.labelling.editor import LabelEditor
from lprgui.labelling.suggestions import SamplePreview
from lprgui.language import tr
from lprgui.plates.plate import DOUBTFUL_BELOW
from lprgui.samples.annotations import NOT_A_CHARACTER

_CELL = QSize(60, 84)
_PICTURE = QSize(46, 54)
_CENTRED = Qt.AlignmentFlag.AlignCenter


def shown(label: str) -> str:
    return "×" if label == NOT_A_CHARACTER else label


class SampleGrid(NameList):
    typed = Signal(str)
    wanted = Signal(object)  # the samples whose pictures should be fetched
    moved = Signal()  # the current sample or the selection

    def __init__(self, editor: LabelEditor) -> None:
        super().__init__(tr("Samples"))
        self.samples: list[str] = []
        self.setItemDelegate(_SamplePainter(self, editor))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setGridSize(_CELL)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or its coming lays all out again
        self.verticalScrollBar().valueChanged.connect(self.ask_for_pictures)
        self.selectionModel().selectionChanged.connect(self.moved)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def current(self) -> str | None:
        return self.samples[self.row] if 0 <= self.row < len(self.samples) else None

    def selected_rows(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        rows = sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})
        return rows or [self.row] * (self.row >= 0)

    def set_samples(self, samples: list[str], row: int = 0) -> None:
        self.samples = samples
        self.names.setStringList(samples)
        self.go_to(row)
        self.ask_for_pictures()
        self.moved.emit()

    @property
    def is_at_start(self) -> bool:
        return self.row <= 0 and not self.verticalScrollBar().value()

    def in_sight(self) -> range:
        """The rows whose pictures and captions show whole."""
        top = self.verticalScrollBar().value()
        return self._rows_in_lines(-(-top // _CELL.height()), (top + self.viewport().height()) // _CELL.height())

    def ask_for_pictures(self) -> None:
        """For what is in view, then the page below, then the page above."""
        rows, current = self._in_view(), [self.current] if self.current else []
        above = self.samples[max(rows.start - len(rows), 0) : rows.start]
        self.wanted.emit(current + self.samples[rows.start : rows.stop + len(rows)] + above[::-1])

    def repaint_samples(self, samples: set[str]) -> None:
        for row in self._in_view():
            if self.samples[row] in samples:
                self.update(self.names.index(row))

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = QSize((self.viewport().width() - 2) // self._across, _CELL.height())
        if size != self.gridSize():
            self.setGridSize(size)
        super().resizeEvent(event)
        self.ask_for_pictures()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if text := typed_text(event):
            self.typed.emit(text)
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.typed.emit(event.commitString())

    @property
    def _across(self) -> int:
        return max((self.viewport().width() - 2) // _CELL.width(), 1)

    def _in_view(self) -> range:
        first = self.verticalScrollBar().value() // _CELL.height()
        return self._rows_in_lines(first, first + self.viewport().height() // _CELL.height() + 2)

    def _rows_in_lines(self, first: int, stop: int) -> range:
        return range(len(self.samples))[first * self._across : stop * self._across]


class _SamplePainter(QStyledItemDelegate):
    def __init__(self, grid: SampleGrid, editor: LabelEditor) -> None:
        super().__init__(grid)
        self._grid, self._editor = grid, editor

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return _CELL

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        sample, worklist = self._grid.samples[index.row()], self._editor.worklist
        cell = option.rect.adjusted(2, 2, -2, -2)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent"), 2) if index.row() == self._grid.row else Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("selection"))
            painter.drawRoundedRect(cell, 6, 6)
        elif sample in worklist.labels:
            tint = theme.colour("danger" if sample in worklist.disputed else "good")
            tint.setAlpha(28)
            painter.fillRect(cell, tint)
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
        ratio = self._grid.devicePixelRatio()
        key, pixmap = f"sample {preview.finding.fingerprint} {ratio}", QPixmap()
        if preview.picture is not None and not QPixmapCache.find(key, pixmap):
            pixmap = to_pixmap(preview.picture).scaled(
                _PICTURE * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            pixmap.setDevicePixelRatio(ratio)
            QPixmapCache.insert(key, pixmap)
        return pixmap

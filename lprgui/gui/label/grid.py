"""The grid of character samples."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QFont, QInputMethodEvent, QKeyEvent, QPainter, QPen, QPixmap, QPixmapCache, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.gui.label.gallery import Gallery
from lprgui.gui.label.keys import typed_text
from lprgui.gui.widgets.pictures import to_pixmap
from lprgui.jobs.labelling.suggestions import Look
from lprgui.language import tr
from lprgui.samples.entries import NOT_A_CHARACTER

_CELL = QSize(62, 88)
_PICTURE = QSize(46, 54)
_CENTRED = Qt.AlignmentFlag.AlignCenter


def shown(label: str) -> str:
    return "×" if label == NOT_A_CHARACTER else label


class SampleGrid(QListView):
    """Rows live in Qt's own string model, because a model in Python is called for every row of every layout."""

    typed = Signal(str)
    moved = Signal()  # the current sample or the selection

    def __init__(self, gallery: Gallery) -> None:
        super().__init__()
        self.samples: list[str] = []
        self._gallery = gallery
        self._rows = QStringListModel(self)
        self.setModel(self._rows)
        self.setItemDelegate(_CellPainter(self, gallery))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or its coming lays all out again
        self.setAccessibleName(tr("Samples"))
        self.verticalScrollBar().valueChanged.connect(self.ask_for_pictures)
        self.selectionModel().selectionChanged.connect(self.moved)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    @property
    def current(self) -> str | None:
        return self.samples[self.row] if 0 <= self.row < len(self.samples) else None

    def selected_rows(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        rows = sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})
        return rows or [self.row] * (self.row >= 0)

    def set_samples(self, samples: list[str], row: int = 0) -> None:
        self.samples = samples
        self._rows.setStringList(samples)
        self.go_to(row)
        self.ask_for_pictures()
        self.moved.emit()

    def go_to(self, row: int) -> None:
        index = self._rows.index(max(min(row, len(self.samples) - 1), 0))
        self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)

    def in_view(self) -> range:
        across = max((self.viewport().width() - 1) // _CELL.width(), 1)
        first = max(self.indexAt(QPoint(2, 2)).row(), 0)
        return range(first, first + across * (self.viewport().height() // _CELL.height() + 2))

    def ask_for_pictures(self) -> None:
        rows = self.in_view()
        current = [self.current] if self.current else []
        self._gallery.want(current + self.samples[rows.start : rows.stop + len(rows)])

    def resizeEvent(self, event: QResizeEvent) -> None:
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


class _CellPainter(QStyledItemDelegate):
    def __init__(self, grid: SampleGrid, gallery: Gallery) -> None:
        super().__init__(grid)
        self._grid, self._gallery = grid, gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return _CELL

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        sample, worklist = self._grid.samples[index.row()], self._gallery.worklist
        cell = option.rect.adjusted(2, 2, -2, -2)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent"), 2) if index.row() == self._grid.row else Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("selection"))
            painter.drawRoundedRect(cell, 6, 6)
        frame = QRect(QPoint(cell.center().x() - _PICTURE.width() // 2 + 1, cell.top() + 5), _PICTURE)
        self._paint_picture(painter, frame, sample)
        if sample in worklist.duplicates:
            badge = QRect(cell.right() - 17, cell.top() + 2, 16, 16)
            painter.fillRect(badge, theme.colour("surface"))
            theme.icon("content-copy", "warning").paint(painter, badge.adjusted(1, 1, -1, -1))
        self._paint_caption(painter, cell.adjusted(0, _PICTURE.height() + 7, 0, -2), sample)
        painter.restore()

    def _paint_picture(self, painter: QPainter, frame: QRect, sample: str) -> None:
        look = self._gallery.looks.get(sample)
        if look is None:
            painter.fillRect(frame.adjusted(8, 0, -8, 0), theme.colour("hover"))
        elif look.picture is None:
            theme.icon("image-broken-variant", "danger").paint(painter, frame.adjusted(10, 10, -10, -10))
        else:
            pixmap = self._thumbnail(look)
            size = pixmap.deviceIndependentSize().toSize()
            painter.setOpacity(0.3 if self._gallery.worklist.labels.get(sample) == NOT_A_CHARACTER else 1)
            painter.drawPixmap(frame.center() - QPoint(size.width() // 2, size.height() // 2), pixmap)
            painter.setOpacity(1)

    def _paint_caption(self, painter: QPainter, area: QRect, sample: str) -> None:
        """A label is strong. A suggestion is faint, with a question mark."""
        worklist = self._gallery.worklist
        label, suggestion = worklist.labels.get(sample), worklist.finding(sample).suggestion
        if label:
            font = painter.font()
            font.setWeight(QFont.Weight.Bold)
            font.setPointSizeF(font.pointSizeF() * 1.2)
            painter.setFont(font)
            disputed = sample in worklist.disputed
            painter.setPen(theme.colour("warning" if disputed else "good"))
            painter.drawText(area, _CENTRED, shown(label) + (f" ≠ {shown(suggestion or '')}" if disputed else ""))
        elif suggestion:
            painter.setPen(theme.colour("muted"))
            painter.drawText(area, _CENTRED, f"{shown(suggestion)} ?")

    def _thumbnail(self, look: Look) -> QPixmap:
        ratio = self._grid.devicePixelRatio()
        key, pixmap = f"sample {look.finding.fingerprint} {ratio}", QPixmap()
        if look.picture is not None and not QPixmapCache.find(key, pixmap):
            pixmap = to_pixmap(look.picture).scaled(
                _PICTURE * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            pixmap.setDevicePixelRatio(ratio)
            QPixmapCache.insert(key, pixmap)
        return pixmap

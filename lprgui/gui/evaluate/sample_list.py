"""The samples behind a part of the confusion matrix."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.gui.widgets.pictures import to_image
from lprgui.language import tr
from lprgui.training.comparison import ModelScore

Index = QModelIndex | QPersistentModelIndex

_PICTURE = QSize(48, 54)


class SampleList(QListView):
    def __init__(self) -> None:
        super().__init__()
        self.places: Sequence[int] = ()  # in the set
        self.shown: ModelScore | None = None
        self._rows = QStringListModel(self)
        self.setModel(self._rows)
        self.setItemDelegate(_AnswerPainter(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setAccessibleName(tr("Samples"))

    @property
    def current(self) -> int | None:
        row = self.currentIndex().row()
        return self.places[row] if row >= 0 else None

    def show_samples(self, shown: ModelScore | None, places: Sequence[int] = ()) -> None:
        self.shown, self.places = shown, places
        self._rows.setStringList([shown.samples.paths[place].name for place in places] if shown else [])
        self.setCurrentIndex(self._rows.index(0))


class _AnswerPainter(QStyledItemDelegate):
    """The picture, its label and the answer, and the answer's confidence."""

    def __init__(self, view: SampleList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _PICTURE + QSize(16, 10 + 2 * self._view.fontMetrics().height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not self._view.shown:
            return
        (_, samples, evaluation, _), place = self._view.shown, self._view.places[index.row()]
        truth, answer = samples.labels[place], evaluation.classes[evaluation.answers[place]]
        area, line = option.rect.adjusted(2, 2, -2, -2), self._view.fontMetrics().height()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, theme.colour("selection"))
        image = to_image(samples.pictures[place])
        size = image.size().scaled(_PICTURE, Qt.AspectRatioMode.KeepAspectRatio)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(
            QRect(area.center().x() - size.width() // 2, area.y() + 4, size.width(), size.height()), image
        )
        caption = QRect(area.x(), area.bottom() - 2 * line, area.width(), line)
        painter.setPen(theme.colour("good" if truth == answer else "danger"))
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, truth if truth == answer else f"{truth} → {answer}")
        painter.setPen(theme.colour("muted"))
        confidence = f"{100 * evaluation.confidences[place]:.0f} %"
        painter.drawText(caption.translated(0, line), Qt.AlignmentFlag.AlignCenter, confidence)

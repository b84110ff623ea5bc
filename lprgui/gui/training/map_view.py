"""The map of the samples over the model's decision regions, and what lies at the chosen point."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.figure import Figure
from lprgui.gui.widgets.layouts import make_column, make_row
from lprgui.gui.widgets.pictures import Picture
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.training.colours import nth_colour
from lprgui.training.sample_map import Inspection, Regions

_DOT, _REACH = 3.5, 8  # pixels: a sample's radius, and how near a click must be
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class MapCanvas(QWidget):
    probed = Signal(object)  # a Probe

    def __init__(self) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(tr("Map of the samples"))
        self.inspection: Inspection | None = None
        self._dots: QPixmap | None = None  # they stay while the regions move

    @property
    def regions(self) -> Regions | None:
        return self.inspection.regions if self.inspection else None

    def show_inspection(self, inspection: Inspection | None) -> None:
        before, self.inspection = self.regions, inspection
        if not (before and self.regions and before.targets is self.regions.targets):
            self._dots = None
        self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange):
            self._dots = None
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.regions:
            point, size = np.array(event.position().toTuple()), self._size()
            distances = np.hypot(*(self.regions.places * size - point).T)
            blend = tuple((point / size).clip(0, 1).tolist())
            self.probed.emit(int(distances.argmin()) if distances.min() <= _REACH else blend)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.inspection and self.regions and event.key() in _STEPS:
            probe = self.inspection.probe if isinstance(self.inspection.probe, int) else 0
            self.probed.emit((probe + _STEPS[event.key()]) % len(self.regions.places))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not (self.inspection and (regions := self.regions)):
                painter.fillRect(self.rect(), theme.colour("window"))
                return
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            height, width = regions.pixels.shape[:2]
            painter.drawImage(self.rect(), QImage(regions.pixels.data, width, height, QImage.Format.Format_RGBA8888))
            self._dots = self._dots or self._draw_dots(regions, self.inspection.classes)
            painter.drawPixmap(0, 0, self._dots)
            painter.setPen(QPen(theme.colour("text"), 1))
            for x, y in (regions.places[regions.misread] * self._size()).tolist():
                painter.drawLine(QPointF(x - 5, y - 5), QPointF(x + 5, y + 5))
                painter.drawLine(QPointF(x - 5, y + 5), QPointF(x + 5, y - 5))
            probe = self.inspection.probe
            painter.setPen(QPen(theme.colour("text"), 2))
            place = regions.places[probe] if isinstance(probe, int) else probe
            painter.drawEllipse(QPointF(*(place * self._size())), _REACH, _REACH)

    def _size(self) -> np.ndarray:
        return np.array([self.width(), self.height()], float)

    def _draw_dots(self, regions: Regions, classes: list[str]) -> QPixmap:
        sheet = QPixmap(self.size() * self.devicePixelRatio())
        sheet.setDevicePixelRatio(self.devicePixelRatio())
        sheet.fill(Qt.GlobalColor.transparent)
        places, font = regions.places * self._size(), self.font()
        font.setBold(True)
        font.setPixelSize(15 if len(classes) <= 36 else 11)
        with QPainter(sheet) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("surface"))
            for place, target in zip(places, regions.targets.tolist(), strict=True):
                painter.setBrush(QColor(nth_colour(target)))
                painter.drawEllipse(QPointF(*place), _DOT, _DOT)
            painter.setFont(font)
            painter.setPen(theme.colour("text"))
            for label, (x, y) in zip(classes, places[regions.captions].tolist(), strict=True):
                painter.drawText(QRectF(x - 40, max(y - 26, 0), 80, 20), Qt.AlignmentFlag.AlignCenter, label)
        return sheet


class MapView(Figure):
    def __init__(self) -> None:
        super().__init__(tr("Map of the samples"))
        self.canvas, self.sample, self.verdict = MapCanvas(), Picture(), Text(shrinks=True)
        self.tally = Text(role="muted", shrinks=True)
        self.key.setText(
            tr("A flattened sketch, not the true boundaries: each colour is the answer to a blend of the dots nearby.")
        )
        self.canvas.setToolTip(tr("Click a dot to see its sample, or drag between the dots to see their blends"))
        self.sample.setFixedSize(25, 40)
        self.body.addSpacing(2)
        self.fill_with(self.canvas)
        self.body.addSpacing(4)
        self.body.addLayout(make_row(self.sample, make_column(self.verdict, self.tally, spacing=0), spacing=6))

    def show_inspection(self, inspection: Inspection) -> None:
        if not (regions := inspection.regions):
            return
        self.canvas.show_inspection(inspection)
        self.sample.set_picture(inspection.picture)
        text = tr("This {label} is read as {answer}, {share:.0%} sure")
        if not inspection.label:
            text = tr("This blend is read as {answer}, {share:.0%} sure")
        self.verdict.tell(
            text.format(label=inspection.label, answer=inspection.answer, share=inspection.chances.max()),
            "danger" if inspection.label not in ("", inspection.answer) else "",
        )
        tally = tr("Misread (×): {misread} of {count} from the training set")
        self.tally.setText(tally.format(misread=regions.misread.sum(), count=len(regions.misread)))

    def show_note(self, note: str) -> None:
        self.canvas.show_inspection(None)
        self.sample.set_picture(None)
        self.verdict.tell(note, "muted")
        self.tally.clear()

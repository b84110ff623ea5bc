"""A small network as a diagram: its weights as lines, and the chosen character's signals in the neurons."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lprgui.gui import theme
from lprgui.gui.training.mosaic import NEGATIVE, POSITIVE
from lprgui.gui.widgets.figure import Figure
from lprgui.gui.widgets.pictures import to_image
from lprgui.language import tr
from lprgui.training.sample_map import Inspection

_MOST_LINES = 160  # of each layer, the strongest
_SHADES = 5
_LARGEST = 8  # a neuron's radius, in pixels


class NetworkCanvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The network"))
        self.inspection: Inspection | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not ((inspection := self.inspection) and (wiring := inspection.wiring)):
            return
        is_rounded = len(wiring.signals[-1]) == 1
        side = min(0.13 * self.width(), 40)
        across = np.linspace(side + _LARGEST + 4, self.width() - (50 if is_rounded else 26), len(wiring.signals))
        layers = [self._layer(x, len(signals)) for x, signals in zip(across, wiring.signals, strict=True)]
        signals = wiring.signals if is_rounded else [*wiring.signals[:-1], inspection.chances]
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRectF(0, self.height() / 2 - 0.8 * side, side, 1.6 * side), to_image(inspection.picture))
            for (sources, _), (ends, _), weights in zip(layers, layers[1:], wiring.weights, strict=False):
                _paint_weights(painter, sources, ends, weights)
            for (places, radius), values in zip(layers, signals, strict=True):
                _paint_neurons(painter, places, radius, values)
            self._paint_answers(painter, inspection, layers[-1][0], signals[-1])

    def _layer(self, x: float, count: int) -> tuple[list[QPointF], float]:
        """The neurons' centres, and their radius."""
        pitch = min((self.height() - 12) / count, 4 * _LARGEST)
        down = self.height() / 2 + pitch * (np.arange(count) - (count - 1) / 2)
        return [QPointF(x, y) for y in down.tolist()], min(max(0.44 * pitch, 1.5), _LARGEST)

    def _paint_answers(
        self, painter: QPainter, inspection: Inspection, places: list[QPointF], sums: np.ndarray
    ) -> None:
        """Each output's class where there is room, and always the answer."""
        labels, best = inspection.classes, int(inspection.chances.argmax())
        if len(places) == 1:
            labels, best = [f"{sums[0]:.2f}\n→ {inspection.answer}"], 0
        font, has_room = painter.font(), self.height() / len(places) >= 12
        for place in range(len(places)) if has_room else [best]:
            font.setBold(place == best)
            painter.setFont(font)
            painter.setPen(theme.colour("text" if place == best else "muted"))
            area = QRectF(places[place] + QPointF(_LARGEST + 3, -24), QPointF(self.width(), places[place].y() + 24))
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, labels[place])


def _paint_weights(painter: QPainter, sources: list[QPointF], ends: list[QPointF], weights: np.ndarray) -> None:
    """A few pens draw them all. Wide lines are slow, so only a layer of few weights has them."""
    flat = weights.ravel()
    strongest = np.argsort(np.abs(flat))[-_MOST_LINES:]
    shades = np.ceil(_SHADES * np.abs(flat[strongest]) / max(np.abs(flat).max(), 1)) * np.sign(flat[strongest])
    for shade in sorted(set(shades.tolist()), key=abs):
        colour = QColor(POSITIVE if shade > 0 else NEGATIVE)
        colour.setAlphaF(0.1 + 0.9 * min(abs(shade) / _SHADES, 1) ** 2)
        pen = QPen(colour, 1 + 0.4 * abs(shade) if len(flat) <= 40 else 1)
        pen.setCosmetic(len(flat) > 40)
        painter.setPen(pen)
        pairs = (divmod(each, len(sources)) for each in strongest[shades == shade].tolist())
        painter.drawLines([QLineF(sources[source], ends[end]) for end, source in pairs])


def _paint_neurons(painter: QPainter, places: list[QPointF], radius: float, signals: np.ndarray) -> None:
    ground, positive, negative = np.array(
        [QColor(each).getRgb() for each in (theme.colour("surface"), POSITIVE, NEGATIVE)]
    )
    inks = np.where(signals[:, None] > 0, positive, negative)
    fills = ground + (inks - ground) * np.abs(signals[:, None]).clip(0, 1)
    painter.setPen(QPen(theme.colour("disabled"), 1) if radius > 2.5 else QPen(Qt.PenStyle.NoPen))
    for place, fill in zip(places, fills.astype(int).tolist(), strict=True):
        painter.setBrush(QColor(*fill))
        painter.drawEllipse(place, radius, radius)


class Diagram(Figure):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = NetworkCanvas()
        self.canvas.setToolTip(
            tr("Lines are the strongest weights. Neurons light up for the character that is chosen on the map.")
        )
        self.fill_with(self.canvas)
        self.show_key([(tr("Positive"), POSITIVE), (tr("Negative"), NEGATIVE)])

    def show_inspection(self, inspection: Inspection) -> None:
        if inspection.wiring:
            sizes = "-".join(str(len(layer)) for layer in inspection.wiring.signals)
            self.title.setText(tr("Network {sizes}").format(sizes=sizes))
        self.canvas.inspection = inspection
        self.canvas.update()

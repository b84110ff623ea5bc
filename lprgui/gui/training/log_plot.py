"""Errors against steps, on a logarithmic scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from lprgui.gui.widgets.plot import Plot

_MOST_DRAWN = 200  # spans of a line, each drawn from its lowest to its highest value
_MOST_DOTTED = 30
_FINEST = 1e-15


class Line(NamedTuple):
    name: str
    values: np.ndarray  # from step 1
    colour: str
    dashed: bool = False


def outline(values: np.ndarray, spans: int = _MOST_DRAWN) -> np.ndarray:
    """The places of the few values that draw the same line: both ends, and each span's lowest and highest."""
    if len(values) <= 2 * spans:
        return np.arange(len(values))
    length = math.ceil(len(values) / spans)
    rows = np.pad(values, (0, -len(values) % length), mode="edge").reshape(-1, length)
    starts = np.arange(len(rows)) * length
    return np.unique(np.concatenate([[0, len(values) - 1], starts + rows.argmin(axis=1), starts + rows.argmax(axis=1)]))


def make_curve(colour: str = "black") -> pg.PlotCurveItem:
    curve = pg.PlotCurveItem(pen=pg.mkPen(colour, width=2), connect="finite")
    curve.setSegmentedLineMode("on")  # one wide, smooth path is far slower to draw
    return curve


class LogPlot(Plot):
    """The axes move only by whole decades and round numbers, so a growing line is easy to follow and cheap to draw.

    An error of 0 has no logarithm, and is drawn on a line of its own below the rest.
    """

    def __init__(self) -> None:
        super().__init__()
        self.curves: list[pg.PlotCurveItem] = []
        self._dots = pg.ScatterPlotItem(pen=None, size=5)
        self._dots.setZValue(1)
        self._frame = (-2, 0.0, False, 0)
        self.addItem(self._dots)
        self.disableAutoRange()
        self.showGrid(y=True, alpha=0.2)
        self.getAxis("bottom").setStyle(maxTickLevel=0)
        self.getViewBox().sigResized.connect(self._draw_axes)
        self.setMinimumSize(100, 70)

    def show_lines(self, lines: Sequence[Line], last_step: int) -> None:
        drawn = [(line, outline(line.values)) for line in lines]
        values = np.concatenate([[], *(line.values[places] for line, places in drawn)])
        floor = self._fit_axes(values[np.isfinite(values)], last_step)
        while len(self.curves) < len(lines):
            self.curves.append(make_curve())
            self.addItem(self.curves[-1])
        for curve in self.curves[len(lines) :]:
            curve.clear()
        spots = []
        for curve, (line, places) in zip(self.curves, drawn, strict=False):
            steps, heights = places + 1, np.log10(np.maximum(line.values[places], 10.0**floor))
            if line.dashed:  # a level, right across
                steps, heights = np.array([0, last_step]), heights[[0, 0]]
            elif len(places) <= _MOST_DOTTED:
                spots += [{"pos": place, "brush": line.colour} for place in zip(steps, heights, strict=True)]
            style = Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine
            curve.setData(steps, heights, pen=pg.mkPen(line.colour, width=1.2 if line.dashed else 2, style=style))
        if spots or len(self._dots.data):
            self._dots.setData(spots)

    def _fit_axes(self, values: np.ndarray, last_step: int) -> int:
        """Returns the lowest decade."""
        above_zero = values[values > _FINEST]
        has_zero = len(above_zero) < len(values)
        decades = np.log10(above_zero if len(above_zero) else [0.01, 1])
        floor = math.floor(decades.min())
        frame = (floor - has_zero, max(math.ceil(2 * decades.max()) / 2, floor + 1), has_zero, last_step)
        if frame != self._frame:
            self._frame = frame
            self._draw_axes()
        return frame[0]

    def _draw_axes(self) -> None:
        floor, top, has_zero, last_step = self._frame
        line = self.fontMetrics().height()
        room = max(self.getViewBox().height() - line, line)
        decades = range(floor, math.floor(top) + 1, math.ceil((top - floor) * line / room))
        ticks = [(decade, "0" if has_zero and decade == floor else _power(decade)) for decade in decades]
        self.getAxis("left").setTicks([ticks])
        margin = (top - floor) * 0.55 * line / room  # for the outer labels
        self.setRange(xRange=(0, 1.06 * max(last_step, 1)), yRange=(floor - margin, top + margin), padding=0)


def round_up(steps: int, most: int) -> int:
    """Where the axis ends while a run has this many steps."""
    decade = 10 ** max(len(str(steps)) - 1, 1)
    return max(min(next(end for end in (decade, 2 * decade, 5 * decade, 10 * decade) if end > steps), most), steps, 2)


def _power(decade: int) -> str:
    return f"{10.0**decade:g}" if abs(decade) <= 3 else f"1e{decade}"

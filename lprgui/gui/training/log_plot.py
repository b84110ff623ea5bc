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


class LogPlot(Plot):
    """The axes move only by whole decades and round numbers, so a growing line is easy to follow and cheap to draw.

    An error of 0 has no logarithm, and is drawn on a line of its own below the rest.
    """

    def __init__(self) -> None:
        super().__init__()
        self.curves: list[pg.PlotCurveItem] = []
        self._dots = pg.ScatterPlotItem(pen=None, size=5)
        self._dots.setZValue(1)
        self._frame: tuple[int, int, bool, int] | None = None
        self.addItem(self._dots)
        self.disableAutoRange()
        self.showGrid(y=True, alpha=0.2)
        self.getAxis("bottom").setStyle(maxTickLevel=0)
        self.getAxis("left").setStyle(hideOverlappingLabels=False)
        self.setMinimumSize(100, 70)

    def show_lines(self, lines: Sequence[Line], last_step: int) -> None:
        drawn = [(line, outline(line.values)) for line in lines]
        values = np.concatenate([[], *(line.values[places] for line, places in drawn)])
        floor = self._fit_axes(values[np.isfinite(values)], last_step)
        while len(self.curves) < len(lines):
            self.curves.append(pg.PlotCurveItem(connect="finite"))
            self.curves[-1].setSegmentedLineMode("on")  # a wide, smooth path is a hundred times slower to draw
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
        top = math.ceil(decades.max())
        floor = min(math.floor(decades.min()), top - 1) - has_zero
        if (frame := (floor, top, has_zero, last_step)) != self._frame:
            self._frame = frame
            ticks = [(decade, _power(decade)) for decade in range(floor, top + 1, math.ceil((top - floor) / 4))]
            self.getAxis("left").setTicks([[(floor, "0"), *ticks[1:]] if has_zero else ticks])
            margin = 0.07 * (top - floor)
            self.setRange(xRange=(0, 1.04 * last_step), yRange=(floor - margin, top + margin), padding=0)
        return floor


def round_up(steps: int, most: int) -> int:
    """Where the axis ends while a run has this many steps."""
    decade = 10 ** max(len(str(steps)) - 1, 1)
    return max(min(next(end for end in (decade, 2 * decade, 5 * decade, 10 * decade) if end > steps), most), steps, 2)


def _power(decade: int) -> str:
    return f"{10.0**decade:g}" if abs(decade) <= 3 else f"1e{decade}"

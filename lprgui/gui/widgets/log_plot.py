"""Errors against steps, on a logarithmic scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from lprgui.gui.widgets.plot import Plot

GREY = "#8a94a6"

_MOST_DRAWN = 200  # spans of a line, each drawn from its lowest to its highest value
_MOST_DOTTED = 30
_FINEST = 1e-15
_FAR = 30  # times below the lowest error


class Series(NamedTuple):
    name: str
    values: np.ndarray  # from step 1
    colour: str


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
    """The axes move only in jumps, so a growing line is easy to follow and cheap to draw.

    An error of 0, or a goal so far below that it would flatten the lines, gets a row of its own beneath them.
    """

    def __init__(self) -> None:
        super().__init__()
        self.curves: list[pg.PlotCurveItem] = []
        self.goal = pg.InfiniteLine(angle=0, pen=pg.mkPen(GREY, width=1.5, style=Qt.PenStyle.DashLine))
        self._dots = pg.ScatterPlotItem(pen=None, size=5, useCache=False)
        self._dots.setZValue(1)
        self._frame = (-2, "", 0.0, 0)  # the lowest decade and its label if it stands apart, the top, and the end
        self.addItem(self.goal)
        self.addItem(self._dots)
        self.disableAutoRange()
        self.showGrid(y=True, alpha=0.2)
        self.getAxis("bottom").setStyle(maxTickLevel=0)
        self.getAxis("bottom").enableAutoSIPrefix(False)
        self.getViewBox().sigResized.connect(self._draw_axes)
        self.setMinimumSize(100, 70)

    def show_lines(self, lines: Sequence[Series], last_step: int, goal: float) -> None:
        """`goal` is 0 for none."""
        drawn = [(line, outline(line.values)) for line in lines]
        values = np.concatenate([[], *(line.values[places] for line, places in drawn)])
        floor = self._fit_axes(values[np.isfinite(values)], last_step, goal)
        self.goal.setVisible(goal > 0)
        self.goal.setValue(math.log10(max(goal, 10.0**floor)))
        while len(self.curves) < len(lines):
            self.curves.append(make_curve())
            self.addItem(self.curves[-1])
        for curve in self.curves[len(lines) :]:
            curve.clear()
        spots = []
        for curve, (line, places) in zip(self.curves, drawn, strict=False):
            steps, heights = places + 1, np.log10(np.maximum(line.values[places], 10.0**floor))
            curve.setData(steps, heights, pen=pg.mkPen(line.colour, width=2))
            if len(line.values) <= _MOST_DOTTED:
                spots += [{"pos": place, "brush": line.colour} for place in zip(steps, heights, strict=True)]
        if spots or len(self._dots.data):
            self._dots.setData(spots)

    def _fit_axes(self, values: np.ndarray, last_step: int, goal: float) -> int:
        """Returns the lowest decade."""
        shown = values[values > _FINEST]
        apart = "0" if len(shown) < len(values) else ""
        shown = shown if len(shown) else np.array([0.01, 1])
        if goal and not apart and goal < shown.min() / _FAR:
            apart = _short(goal)
        elif goal:
            shown = np.append(shown, goal)
        floor = math.floor(math.log10(shown.min()))
        top = max(math.ceil(2 * math.log10(shown.max())) / 2, floor + 1)
        if (frame := (floor - bool(apart), apart, top, last_step)) != self._frame:
            self._frame = frame
            self._draw_axes()
        return frame[0]

    def _draw_axes(self) -> None:
        floor, apart, top, last_step = self._frame
        line = self.fontMetrics().height()
        room = max(self.getViewBox().height() - line, line)
        decades = range(floor, math.floor(top) + 1, math.ceil((top - floor) * line / room))
        self.getAxis("left").setTicks([[(each, (each == floor and apart) or _short(10.0**each)) for each in decades]])
        whole_steps = [[(step, str(step)) for step in range(1, last_step + 1)]]
        self.getAxis("bottom").setTicks(whole_steps if last_step <= 5 else None)
        margin = (top - floor) * 0.55 * line / room  # for the outer labels
        self.setRange(xRange=(0, 1.06 * max(last_step, 1)), yRange=(floor - margin, top + margin), padding=0)


def round_up(steps: int, most: int) -> int:
    """Where the axis ends while a run has this many steps."""
    decade = 10 ** max(len(str(steps)) - 1, 1)
    return max(min(next(end for end in (decade, 2 * decade, 5 * decade, 10 * decade) if end > steps), most), steps, 2)


def _short(value: float) -> str:
    return f"{value:g}" if 0.001 <= value <= 1000 else np.format_float_scientific(value, 1, trim="-", exp_digits=1)

"""Accuracy against rising noise, blur and slant."""

from collections.abc import Sequence
from itertools import chain, groupby

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from lprgui.gui.evaluate.tables import colour_of
from lprgui.gui.widgets.figure import Figure
from lprgui.gui.widgets.layouts import make_row
from lprgui.gui.widgets.log_plot import make_curve
from lprgui.gui.widgets.pictures import Picture
from lprgui.gui.widgets.plot import Plot
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.training.comparison import ComparedModel
from lprgui.training.evaluation import AMOUNTS, DAMAGES, Damage, DamageScore


class _DamageColumn:
    """One kind of damage: its plot, over a sample at each level."""

    def __init__(self, damage: Damage, grid: QGridLayout, column: int) -> None:
        self.plot = Plot()
        self.plot.setAccessibleName(tr(damage.title))
        self.plot.setMinimumSize(120, 80)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.showGrid(y=True, alpha=0.2)
        margin = damage.most / (len(AMOUNTS) - 1) / 2  # so that each point lies over its sample
        self.plot.setRange(xRange=(-margin, damage.most + margin), yRange=(-0.08, 1.08), padding=0)
        self.plot.getAxis("bottom").setTicks([[(level, f"{level:g}") for level in AMOUNTS * damage.most]])
        self.plot.getAxis("left").setTicks([[(share, f"{share:.0%}") for share in (0, 0.25, 0.5, 0.75, 1)]])
        self.plot.getAxis("left").setWidth(40)
        self._lines: list[tuple[pg.PlotCurveItem, pg.ScatterPlotItem]] = []
        self.examples = [Picture() for _ in AMOUNTS]
        for example in self.examples:
            example.setFixedHeight(30)
        strip = make_row(*((example, 1) for example in self.examples), margins=(41, 0, 0, 0), spacing=1)
        title, axis = Text(tr(damage.title)), Text(tr(damage.axis), "muted", wrap=True)
        for label in (title, axis):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            label.setContentsMargins(41, 4, 0, 0)
        grid.addWidget(title, 0, column)
        grid.addWidget(self.plot, 1, column)
        grid.addLayout(strip, 2, column)
        grid.addWidget(axis, 3, column)
        grid.setColumnStretch(column, 1)

    def start(self, colours: Sequence[str]) -> None:
        self.plot.clear()
        # Cached dots would be exported as pixels.
        self._lines = [
            (make_curve(each), pg.ScatterPlotItem(pen=None, brush=each, size=5, useCache=False)) for each in colours
        ]
        for part in chain(*self._lines):
            self.plot.addItem(part)
        for example in self.examples:
            example.set_picture(None)

    def show_points(self, points: Sequence[DamageScore]) -> None:
        levels, accuracies = [each.level for each in points], np.array([each.accuracies for each in points])
        for parts, line in zip(self._lines, accuracies.T, strict=True):
            for part in parts:
                part.setData(np.array(levels), line)
        for example, point in zip(self.examples, points, strict=False):
            example.set_picture(point.example)


class Robustness(Figure):
    def __init__(self) -> None:
        super().__init__(tr("Accuracy on damaged samples"))
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setRowStretch(1, 1)
        self.columns = {name: _DamageColumn(DAMAGES[name], grid, column) for column, name in enumerate(DAMAGES)}
        self.body.addLayout(grid, 1)

    def start(self, models: Sequence[ComparedModel]) -> None:
        self.show_key((each.name, colour_of(each)) for each in models)
        for column in self.columns.values():
            column.start(list(map(colour_of, models)))

    def show_scores(self, scores: Sequence[DamageScore]) -> None:
        for name, own in groupby(scores, lambda score: score.damage):
            self.columns[name].show_points(list(own))

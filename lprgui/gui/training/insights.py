"""Each method's own idea, live."""

from functools import cached_property
from typing import TypeVar

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QStackedWidget, QWidget

from lprgui.gui import theme
from lprgui.gui.training.mosaic import NEGATIVE, POSITIVE, Mosaic
from lprgui.gui.widgets.figure import Figure
from lprgui.gui.widgets.log_plot import GREY, make_curve, outline, round_up
from lprgui.gui.widgets.plot import Plot
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.progress import Generation, Pack, Prototypes, Weights
from lprgui.learning.svm import SEARCH_RANGE
from lprgui.training.run import TrainingRun

Page = TypeVar("Page", bound=QWidget)

_BLUE, _ORANGE, _GREEN, _, _VIOLET, _ = theme.SERIES


class Plane(Plot):
    """C across and γ up, with the pack, its leaders and its tracks."""

    def __init__(self) -> None:
        super().__init__()
        self.tracks = pg.ScatterPlotItem(pen=None, brush=GREY + "50", size=3)
        self.pack = pg.ScatterPlotItem(pen=None, brush=_BLUE + "c0", size=8)
        self.leaders = pg.ScatterPlotItem(pen=None, brush=_ORANGE, size=13, symbol="star")
        for spots in (self.tracks, self.pack, self.leaders):
            self.addItem(spots)
        self.showGrid(x=True, y=True, alpha=0.2)
        self.setMinimumSize(100, 70)

    def show_pack(self, pack: Pack, tried: np.ndarray, logarithmic: bool) -> None:
        scaled = np.log10 if logarithmic else np.asarray
        marks = (0.01, 0.1, 1, 10) if logarithmic else (0, 10, 20)
        for side in ("left", "bottom"):
            self.getAxis(side).setTicks([[(float(scaled(mark)), f"{mark:g}") for mark in marks]])
        ends = scaled([min(SEARCH_RANGE[0], pack.positions.min()), max(SEARCH_RANGE[1], pack.positions.max())])
        self.setRange(xRange=ends, yRange=ends, padding=0.12)
        for spots, places in ((self.tracks, tried[-1000:]), (self.pack, pack.positions), (self.leaders, pack.leaders)):
            spots.setData(*scaled(places).T)


class Population(Plot):
    """The best and the mean error, in front of the mutation rate, which is drawn as a share of its highest."""

    def __init__(self) -> None:
        super().__init__()
        self.mutation = pg.PlotCurveItem(pen=None, brush=_GREEN + "30")
        self.mean, self.best = (make_curve(colour) for colour in (_VIOLET, _BLUE))
        for curve in (self.mutation, self.mean, self.best):
            self.addItem(curve)
        self.setToolTip(tr("The population's best and mean error in each generation, and the falling mutation rate"))
        self.getAxis("bottom").setStyle(maxTickLevel=0)
        self.setMinimumSize(100, 70)

    def show_generations(self, generations: np.ndarray, most: int) -> None:
        best, mean, rate = generations.T
        low, high = np.floor(10 * best.min()) / 10, np.floor(10 * mean.max() + 1) / 10
        for curve, values in (
            (self.best, best),
            (self.mean, mean),
            (self.mutation, low + (high - low) * rate / rate.max()),
        ):
            places = outline(values)
            curve.setData(places + 1, values[places])
        self.mutation.setFillLevel(low)
        self.getAxis("left").setTicks([[(level, f"{level:.3g}") for level in (low, (low + high) / 2, high)]])
        self.setRange(xRange=(0, round_up(len(best), most)), yRange=(low, high), padding=0.1)


class Insights(Figure):
    def __init__(self) -> None:
        super().__init__()
        self.pages = QStackedWidget()
        self.mosaic = self._added(Mosaic())
        self.fill_with(self.pages)
        self.setMinimumWidth(110)
        self.show_run(None)

    @cached_property
    def population(self) -> Population:
        return self._added(Population())

    @cached_property
    def plane(self) -> Plane:
        return self._added(Plane())

    def show_run(self, run: TrainingRun | None) -> None:
        if not (run and run.plan and run.insight):
            self.mosaic.show_tiles(np.empty((0, 1, 1)), signed=False)
            note = tr("This method has no picture of its own") if run and run.steps else tr("Shown as it learns")
            self._show(self.mosaic, tr("Inside the method"), [(note, "")])
            return
        match run.insight:
            case Weights(matrix):
                self._show_weights(matrix, run.plan.classifier)
            case Prototypes(title, pictures):
                self.mosaic.show_tiles(pictures, signed=False)
                self._show(self.mosaic, tr(title), [(tr("{count:,} in all").format(count=len(pictures)), "")])
            case Generation():
                self._show_population(run.generations, run.plan.classifier.get_params()["generations"])
            case Pack(_, leaders) as pack:
                self.plane.show_pack(pack, run.tried, run.plan.classifier.get_params()["logarithmic"])
                best = tr("Best: C {c:.3g}, γ {gamma:.3g}").format(c=leaders[0, 0], gamma=leaders[0, 1])
                self._show(self.plane, tr("Search: C across, γ up"), [(best, _ORANGE)])

    def _show_weights(self, matrix: np.ndarray, network: Classifier) -> None:
        grid = network.feature_kind.grid
        self.mosaic.show_tiles(matrix.reshape(-1, *grid) if grid else matrix.T[None], signed=True)
        self.mosaic.setToolTip(
            tr("A picture for each neuron") if grid else tr("A column for each neuron, and a row for each input")
        )
        key = [(tr("Positive"), POSITIVE), (tr("Negative"), NEGATIVE)]
        self._show(self.mosaic, tr("First-layer weights"), key)

    def _show_population(self, generations: np.ndarray, most: int) -> None:
        self.population.show_generations(generations, most)
        rate = tr("Mutation rate {share:.2f} %").format(share=100 * generations[-1, 2])
        key = [(tr("Best"), _BLUE), (tr("Mean"), _VIOLET), (rate, _GREEN)]
        self._show(self.population, tr("The population's error"), key)

    def _show(self, page: QWidget, title: str, key: list[tuple[str, str]]) -> None:
        self.pages.setCurrentWidget(page)
        self.title.setText(title)
        self.show_key(key)

    def _added(self, page: Page) -> Page:
        self.pages.addWidget(page)
        return page

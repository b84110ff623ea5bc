"""The training and validation error of the run, over those of earlier runs."""

from collections.abc import Iterable

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QResizeEvent

from lprgui.gui import theme
from lprgui.gui.widgets.figure import Figure
from lprgui.gui.widgets.log_plot import GREY, LogPlot, Series, round_up
from lprgui.language import tr
from lprgui.training.colours import model_colour
from lprgui.training.run import TrainingRun

_TRAINING, _VALIDATION = theme.SERIES[:2]
_LAST_STAGE = GREY + "30"
_ROOMY = 260  # pixels


class Curve(Figure):
    def __init__(self) -> None:
        super().__init__(tr("Error"))
        self.plot = LogPlot()
        self.plot.setAccessibleName(tr("Error curve"))
        self._step_name = ""
        self.last_stage = pg.LinearRegionItem(brush=_LAST_STAGE, pen=pg.mkPen(None), movable=False)
        self.plot.addItem(self.last_stage)
        self.fill_with(self.plot)
        self.show_run(None)

    def show_run(
        self, run: TrainingRun | None, kept: Iterable[tuple[str, np.ndarray]] = (), is_over: bool = False
    ) -> None:
        earlier = [Series(name, errors, model_colour(name)) for name, errors in kept]
        lines, last_step, goal = [], 10, 0.0
        if run and run.plan:
            method = run.plan.classifier
            if self._step_name != tr(method.step_name):
                self._step_name = tr(method.step_name)
                self._name_steps()
            self.title.setText(tr("{run}: {error}").format(run=run.title, error=tr(method.error_name)))
            lines.append(Series(tr("Training"), run.errors[:, 0], _TRAINING))
            if np.isfinite(run.errors[:1, 1]).all():
                lines.append(Series(tr("Validation"), run.errors[:, 1], _VALIDATION))
            goal = method.error_goal
            last_step = round_up(run.steps, run.steps if is_over else method.most_steps)
        last_step = max([last_step, *(len(line.values) for line in earlier)])
        self.plot.show_lines([*earlier, *lines], last_step, goal)
        key = [(line.name, line.colour) for line in [*lines, *earlier]]
        if goal:
            key.insert(len(lines), (tr("Goal"), GREY))
        stages = list(run.stage_starts.items()) if run else []
        has_handed_over = len(stages) > 1 and stages[-1][1] < len(lines[0].values)
        self.last_stage.setVisible(has_handed_over)
        if has_handed_over:  # one part of the method to another
            self.last_stage.setRegion((stages[-1][1] - 1, len(lines[0].values)))
            key.append((tr("Shaded: {stage}").format(stage=tr(stages[-1][0])), ""))
        self.show_key(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_steps()

    def _name_steps(self) -> None:
        self.plot.setLabel("bottom", self._step_name if self.height() > _ROOMY else None)

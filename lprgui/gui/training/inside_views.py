"""Keeps the map, the diagram and the method's own picture in step with the run, or with its replay."""

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Slot
from PySide6.QtWidgets import QSlider, QWidget

from lprgui.gui.training.diagram import Diagram
from lprgui.gui.training.insights import Insights
from lprgui.gui.training.map_view import MapView
from lprgui.gui.widgets.layouts import as_widget, make_column, make_row
from lprgui.gui.widgets.text import Text
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.learning.progress import Weights
from lprgui.training.sample_map import Inspection, Probe, SampleMap
from lprgui.training.session import TrainingSession


class InsideViews(QObject):
    """Three widgets for its owner to place: the `map`, the `inside` of the method, and the `replay` slider."""

    def __init__(self, owner: QWidget, session: TrainingSession) -> None:
        super().__init__(owner)
        self._session = session
        self.map, self.diagram, self.insights = MapView(), Diagram(), Insights()
        self.inside = as_widget(make_column((self.diagram, 3), (self.insights, 2)))
        self.slider, self.step = QSlider(Qt.Orientation.Horizontal), Text(role="muted")
        self.slider.setAccessibleName(tr("Replay"))
        self.slider.setToolTip(tr("Drag back to see the best model until an earlier step"))
        self.step.setMinimumWidth(110)
        self.replay = as_widget(make_row(Text(tr("Replay")), (self.slider, 1), self.step, spacing=8))
        self.diagram.hide()
        self._is_large = False
        self._mapped: SampleMap | None = None
        self._asked: tuple[object, ...] = ()
        self._task = Task(self, succeeded=self._show, failed=self._show_failure)
        self.slider.valueChanged.connect(self._replay)
        self.map.canvas.probed.connect(self._probe)
        self.show_run()

    def set_large(self, large: bool) -> None:
        """Only the large view has the map."""
        self._is_large = large
        self.map.setVisible(large)
        self.replay.setVisible(large)
        if not large:
            self.slider.setValue(self.slider.maximum())
        self.show_run()

    def show_run(self) -> None:
        run = self._session.run
        if (mapped := run.map if run else None) is not self._mapped or not mapped:
            self._mapped, self._asked = mapped, ()
            self._task.cancel()
            self.map.show_note(tr("Laying out the samples…") if mapped else tr("Shown as it learns"))
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(run.replay) if run else 0)
            self.slider.setValue(self.slider.maximum() if not run or run.replayed is None else run.replayed)
        if not (run and mapped and self._has_use()):
            self._choose_inside(has_diagram=False)
        if not self.insights.isHidden():
            self.insights.show_run(run)
        self._ask()

    def _has_use(self) -> bool:
        """Under the photo there is room for one picture, and a diagram takes the place only of the bare weights."""
        run = self._session.run
        return self._is_large or bool(run and isinstance(run.insight, Weights) and not self.inside.isHidden())

    def _ask(self) -> None:
        """For the newest state, unless an answer is on its way: a slow model skips steps, and never lags."""
        run = self._session.run
        step, model = run.shown if run else (0, None)
        self.step.setText(f"{tr(model.step_name)} {step:,}" if model else "")
        if not (run and run.map and model and self._has_use()) or self._task.running:
            return
        if (wanted := (model, run.probe, self._is_large)) != self._asked:
            self._asked = wanted
            self._task.call(run.map.inspect, *wanted)

    def _choose_inside(self, *, has_diagram: bool) -> None:
        run, was_hidden = self._session.run, self.insights.isHidden()
        self.diagram.setVisible(has_diagram)
        self.insights.setHidden(bool(has_diagram and run and isinstance(run.insight, Weights)))
        if was_hidden and not self.insights.isHidden():
            self.insights.show_run(run)

    @Slot(object)
    def _show(self, inspection: Inspection) -> None:
        self._ask()
        self.map.show_inspection(inspection)
        self.diagram.show_inspection(inspection)
        self._choose_inside(has_diagram=bool(inspection.wiring) and self._has_use())

    @Slot(object)
    def _show_failure(self, error: Exception) -> None:
        self.map.show_note(str(error))

    @Slot(int)
    def _replay(self, place: int) -> None:
        if run := self._session.run:
            run.replayed = place if place < len(run.replay) else None
            self._ask()

    @Slot(object)
    def _probe(self, probe: Probe) -> None:
        if run := self._session.run:
            run.probe = probe
            self._ask()

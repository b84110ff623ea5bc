"""Lays out the training panel, and connects its parts."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from lprgui.gui import theme
from lprgui.gui.training.compare_dialog import CompareDialog
from lprgui.gui.training.curve import Curve
from lprgui.gui.training.inside_views import InsideViews
from lprgui.gui.training.rereading import Rereading
from lprgui.gui.training.results import ModelActions
from lprgui.gui.training.setup_form import SetupForm
from lprgui.gui.training.trainer import Trainer
from lprgui.gui.widgets.actions import action_button, make_action, make_menu, separator
from lprgui.gui.widgets.layouts import SPRING, as_widget, make_column, make_row
from lprgui.gui.widgets.text import Text, show_error
from lprgui.language import tr
from lprgui.training.session import TrainingSession

_WIDE = 980  # pixels; in less, the method's own picture would crush the curve


class TrainingPanel(QWidget):
    evaluate_requested = Signal()
    enlarge_toggled = Signal(bool)  # asks for all the room that its owner can give

    def __init__(self, session: TrainingSession) -> None:
        super().__init__()
        self.session = session
        self.trainer, self.form = Trainer(self, session), SetupForm(self, session)
        self.curve, self.views, self.rereading = Curve(), InsideViews(self, session), Rereading()
        self.results = ModelActions(self, session, self.curve)
        self.status = Text(role="muted")
        self._make_actions()
        self._lay_out()
        self._connect()
        self._show_state()

    @cached_property
    def comparing(self) -> CompareDialog:
        return CompareDialog(self, self.session)

    def menu_actions(self) -> list[QAction]:
        groups = (
            [self.start_action, self.pause_action, self.step_action, self.stop_action],
            [self.enlarge_action, *self.form.menu_actions(), self.overlay_action, self.slow_action],
            [self.evaluate_action, self.compare_action, *self.results.actions],
        )
        return [action for group in groups for action in (separator(self), *group)][1:]

    def start_opening_run(self) -> None:
        """A short run that shows what the panel is for. Its model goes nowhere, and it gives way to any choice."""
        if not self.trainer.run:
            self.trainer.start(self.session.begin(opening=True), slowly=True)

    def train_on(self, dataset: Path) -> None:
        self.trainer.stop()
        self.form.chooser.select(dataset)
        self._begin()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(large=self.enlarge_action.isChecked())

    def _make_actions(self) -> None:
        action = partial(make_action, self)
        self.start_action = action(tr("Start"), self._start, icon="play", shortcut="F7")
        self.pause_action = action(tr("Pause"), self.trainer.pause, icon="pause", shortcut="F8")
        self.step_action = action(tr("Step"), self._step, icon="step-forward", shortcut="F9")
        self.stop_action = action(tr("Stop"), self.trainer.stop, icon="stop", shortcut="Shift+F7")
        self.enlarge_action = action(
            tr("Large view, with map and settings"),
            self._enlarge,
            icon="arrow-expand",
            shortcut="Ctrl+Shift+T",
            checkable=True,
        )
        self.overlay_action = action(
            tr("Keep earlier runs on the curve"), self._keep_earlier, icon="layers-outline", checkable=True
        )
        self.slow_action = QAction(tr("Slow enough to watch"), self, checkable=True, checked=True)
        self.evaluate_action = action(tr("Evaluate the model"), self._evaluate, icon="chart-box-outline")
        self.compare_action = action(tr("Compare methods…"), lambda: self.comparing.present(), icon="scale-balance")
        self.compare_action.setIconText(tr("Compare"))
        self.enlarge_action.setIconText(tr("Large view"))
        self.overlay_action.setIconText(tr("Keep runs"))
        self.evaluate_action.setIconText(tr("Evaluate"))
        self.results.save_action.setIconText(tr("Save…"))

    def _lay_out(self) -> None:
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.status.setFixedHeight(2 * self.status.fontMetrics().lineSpacing())
        start = action_button(self.start_action, primary=True)
        start.setMinimumWidth(76)
        steering = _row(start, *map(action_button, (self.pause_action, self.step_action, self.stop_action)))
        self._view_buttons = _row(*map(action_button, (self.enlarge_action, self.overlay_action, self.compare_action)))
        parts = self.form.basics, steering, self.status, self._view_buttons, (self.form.details, 100), (SPRING, 1)
        self._controls = as_widget(make_column(*parts, spacing=4))
        more = make_menu(self, tr("More"), [self.results.engine_action, self.results.export_action], [self.slow_action])
        more.setIcon(theme.icon("dots-horizontal"))
        self._results = list(map(action_button, (self.evaluate_action, self.results.save_action, more.menuAction())))
        self.rereading.body.addLayout(_row(*self._results))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(2, 2, 2, 0)
        self._grid.setHorizontalSpacing(14)
        self._grid.addWidget(self.views.map, 0, 1, 1, 2)
        self._grid.addWidget(self.views.replay, 1, 1, 1, 3)
        self._grid.setRowStretch(0, 2)
        self._grid.setRowStretch(2, 1)
        self._arrange(large=False)

    def _arrange(self, *, large: bool) -> None:
        parts = (self._controls, self.curve, self.views.inside, self.rereading)
        self.views.inside.setVisible(has_room := large or self.width() >= _WIDE)
        styles = Qt.ToolButtonStyle
        for button in self._results[1:]:
            button.setToolButtonStyle(styles.ToolButtonTextBesideIcon if has_room else styles.ToolButtonIconOnly)
        places = ((0, 0, 3, 1), (2, 1, 1, 2), (0, 3, 1, 1), (2, 3, 1, 1))
        for column, (part, place) in enumerate(zip(parts, places, strict=True)):
            self._grid.removeWidget(part)
            self._grid.addWidget(part, *(place if large else (0, column, 3, 1)))
        for column, stretch in enumerate((0, 2, 2, 3) if large else (0, 9, 5, 5) if has_room else (0, 9, 0, 7)):
            self._grid.setColumnStretch(column, stretch)
        self.views.set_large(large)
        self._controls.setFixedWidth(max(360 if large else 300, self._view_buttons.minimumSize().width()))
        self.form.details.setVisible(large)

    def _connect(self) -> None:
        self.trainer.planned.connect(self.form.follow_samples)
        self.trainer.planned.connect(self._show_run)
        self.trainer.advanced.connect(self._show_run)
        self.trainer.changed.connect(self._show_state)
        self.trainer.ended.connect(self._hand_over)
        self.trainer.failed.connect(partial(show_error, self))
        self.form.changed.connect(self._give_way)

    def _start(self) -> None:
        if self.trainer.state == "paused":
            self.trainer.resume()
        else:
            self._begin()

    def _step(self) -> None:
        if not self.trainer.is_busy:
            self._begin(paused=True)
        self.trainer.step()

    def _begin(self, *, paused: bool = False) -> None:
        run = self.session.begin(keep_curve=self.overlay_action.isChecked())
        self.trainer.start(run, slowly=self.slow_action.isChecked(), paused=paused)

    @Slot()
    def _give_way(self) -> None:
        if self.session.is_opening_run:
            self.trainer.stop()

    def _enlarge(self, large: bool) -> None:
        self._arrange(large=large)
        self.enlarge_toggled.emit(large)

    def _keep_earlier(self, keeping: bool) -> None:
        if not keeping:
            self.session.earlier.clear()
            self._show_run()

    def _evaluate(self) -> None:
        if self.trainer.run and self.trainer.run.model:
            self.session.models.add(self.trainer.run.model)
            self.evaluate_requested.emit()

    @Slot()
    def _show_run(self) -> None:
        run = self.trainer.run
        self.curve.show_run(run, self.session.earlier, is_over=not self.trainer.is_busy)
        self.views.show_run()
        self.rereading.use_model(run.model if run else None)

    @Slot()
    def _show_state(self) -> None:
        run, state, is_busy = self.trainer.run, self.trainer.state, self.trainer.is_busy
        self.status.setText(run.describe(state) if run else tr("Choose a method and press Start."))
        self.start_action.setText(tr("Resume") if state == "paused" else tr("Start"))
        self.start_action.setEnabled(state != "running" or self.session.is_opening_run)
        self.pause_action.setEnabled(state == "running")
        self.stop_action.setEnabled(is_busy)
        self.form.set_locked(is_busy and not self.session.is_opening_run)
        model = run.model if run and state != "running" else None
        for action in (self.evaluate_action, self.results.export_action):
            action.setEnabled(bool(model))
        for action in (self.results.save_action, self.results.engine_action):
            action.setEnabled(bool(model and model.storable))

    @Slot()
    def _hand_over(self) -> None:
        self._show_run()
        if self.trainer.run and self.trainer.run.model and not self.session.is_opening_run:
            if self.trainer.run.model.storable:
                self.results.keep()
            self.session.models.add(self.trainer.run.model)


def _row(*buttons: QWidget) -> QHBoxLayout:
    return make_row(*buttons, SPRING, spacing=2)

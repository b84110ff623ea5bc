"""Trains several methods over several seeds, and shows a table with its plot to hand in."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from lprgui.gui import theme
from lprgui.gui.training.method_files import ask_for_method_files
from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.figure_export import export_figure
from lprgui.gui.widgets.layouts import SPRING, as_widget, make_column, make_row
from lprgui.gui.widgets.pictures import to_image
from lprgui.gui.widgets.set_chooser import SetChooser
from lprgui.gui.widgets.text import Text, show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.teaching.canvas import DARK, LIGHT, Canvas
from lprgui.teaching.score_plot import draw_scores, height_for
from lprgui.training.seed_runs import MOST_SEEDS, SeedRun, SeedScores
from lprgui.training.session import TrainingSession
from lprgui.training.sets import RENDERED_SETS, SetChoice


class ScorePlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scores = SeedScores()
        self.setMinimumWidth(540)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = DARK if theme.colour("surface").lightness() < 128 else LIGHT
        scale, paper = self.devicePixelRatio(), theme.colour("surface")
        size = round(self.width() * scale), round(self.height() * scale)
        canvas = Canvas(size, scale, replace(palette, paper=(paper.red(), paper.green(), paper.blue())))
        draw_scores(canvas, self.scores.plotted(), self.scores.caption or tr("Tick the models, and press Start."))
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), to_image(canvas.pixels))


class CompareDialog(QDialog):
    def __init__(self, owner: QWidget, session: TrainingSession) -> None:
        super().__init__(owner)
        self.setWindowTitle(tr("Compare methods"))
        self._session, self._plan = session, session.seed_plan
        self.entries = QListWidget()
        self.entries.setAccessibleName(tr("Models"))
        self.training = SetChooser(self, [name for name, each in RENDERED_SETS.items() if each.test])
        self.test = SetChooser(self, [name for name, each in RENDERED_SETS.items() if not each.test])
        self.seeds = QSpinBox(minimum=1, maximum=MOST_SEEDS, value=self._plan.seeds)
        self.plot, self.notes = ScorePlot(), Text(role="warning", wrap=True, shrinks=True)
        self.progress = QProgressBar(textVisible=False)
        action = partial(make_action, self)
        self.file_action = action(tr("Add a Python file…"), self._add_files, icon="language-python")
        self.start_action = action(tr("Start"), self._start, shortcut="F7")
        self._task = Task(self, progressed=self._take, failed=partial(show_error, self), state_changed=self._show_state)
        self.stop_action = action(tr("Stop"), self._task.cancel, icon="stop", shortcut="Shift+F7")
        self.export_action = action(tr("Export…"), self._export, icon="export-variant")
        self._lay_out()
        self.entries.itemChanged.connect(self._tick)
        self.seeds.valueChanged.connect(lambda seeds: setattr(self._plan, "seeds", seeds))
        self.training.chosen.connect(lambda choice: self._choose_sets(choice, self._plan.test))
        self.test.chosen.connect(lambda choice: self._choose_sets(self._plan.training, choice))

    def present(self) -> None:
        self._plan.follow(self._session.setup, self._session.classes)
        self._show_plan()
        self.open()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # closed, and not just minimised
            self._task.cancel()

    def _lay_out(self) -> None:
        form = QFormLayout()
        for title, field in (
            (tr("Train on"), self.training.sets),
            (tr("Score on"), self.test.sets),
            (tr("Characters"), self.training.groups),
            (tr("Seeds"), self.seeds),
        ):
            form.addRow(title, field)
        self._choices = as_widget(make_column((self.entries, 1), action_button(self.file_action), form))
        self._choices.setFixedWidth(270)
        start = action_button(self.start_action, primary=True)
        start.setMinimumWidth(76)
        steering = make_row(
            start, action_button(self.stop_action), (self.progress, 1), SPRING, action_button(self.export_action)
        )
        steering.addWidget(action_button(make_action(self, tr("Close"), self.close, icon="close")))
        scroll = QScrollArea(widgetResizable=True)
        scroll.setMinimumWidth(560)
        scroll.setWidget(self.plot)
        results = make_column((scroll, 1), self.notes, steering)
        make_row(self._choices, (results, 1), on=self, margins=None, spacing=12)
        self.resize(940, 480)

    def _show_plan(self) -> None:
        self.entries.clear()
        for name in self._plan.offered:
            item = QListWidgetItem(name)
            item.setCheckState(Qt.CheckState.Checked if name in self._plan.ticked else Qt.CheckState.Unchecked)
            self.entries.addItem(item)
        self.training.show_choice(self._plan.training)
        self.test.show_choice(self._plan.test)
        self._show_state()

    def _choose_sets(self, training: SetChoice, test: SetChoice) -> None:
        self._plan.choose_sets(training, test)
        self._show_plan()

    def _add_files(self) -> None:
        self._plan.offer_methods(ask_for_method_files(self), self._session.classes)
        self._show_plan()
        self.entries.scrollToBottom()

    @Slot(QListWidgetItem)
    def _tick(self, item: QListWidgetItem) -> None:
        (self._plan.ticked.add if item.checkState() == Qt.CheckState.Checked else self._plan.ticked.discard)(
            item.text()
        )
        self._show_state()

    def _start(self) -> None:
        self.plot.scores = SeedScores()
        self.progress.setMaximum(len(self._plan.ticked) * self._plan.seeds)
        self._task.start(self._plan.comparing())

    @Slot(object)
    def _take(self, reports: list[object]) -> None:
        if results := [report for report in reports if self.plot.scores.take(report)]:
            self._show_state()
        for result in results:
            if isinstance(result, SeedRun) and result.model:
                self._session.models.add(result.model)

    @Slot()
    def _show_state(self) -> None:
        is_busy, scores = self._task.running, self.plot.scores
        self._choices.setEnabled(not is_busy)
        self.start_action.setEnabled(bool(self._plan.ticked) and not is_busy)
        self.stop_action.setEnabled(is_busy)
        self.export_action.setEnabled(bool(scores.runs))
        self.progress.setVisible(is_busy)
        self.progress.setValue(len(scores.runs))
        self.notes.say("\n".join(note[:300] for note in scores.notes()[:4]))
        self.plot.setMinimumHeight(height_for(len(scores.by_method())))
        self.plot.update()

    def _export(self) -> None:
        export_figure("comparison", self.plot, self.plot.scores.table())

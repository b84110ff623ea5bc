"""Lays out the Evaluate tab, and keeps its scores in step with the chosen models and samples."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from lprgui.errors import InputError
from lprgui.gui import theme
from lprgui.gui.evaluate.mistakes import Mistakes, heading_row
from lprgui.gui.evaluate.robustness import Robustness
from lprgui.gui.evaluate.scoring import (
    ComparedModel,
    Scored,
    labels_changed_at,
    opening,
    opening_built_in,
    scoring,
    suited_set,
)
from lprgui.gui.evaluate.tables import ModelTable
from lprgui.gui.training.exports import Exhibit
from lprgui.gui.training.saving import model_files, recent_folder
from lprgui.gui.training.set_chooser import SetChooser
from lprgui.gui.widgets.actions import action_button, make_action, make_menu, separator
from lprgui.gui.widgets.panels import Card, EmptyState, make_splitter
from lprgui.gui.widgets.text import Text, plain_tooltip, show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.samples.dataset import CharacterSet
from lprgui.training.evaluation import DamageScore, class_table, confusion_table, unknown_note
from lprgui.training.sets import RENDERED_SETS
from lprgui.training.train import trained_on


class EvaluateTab(QStackedWidget):
    sample_chosen = Signal(object, object, object)  # the set's Path, the sample's Path, and the set's numbering
    train_requested = Signal()
    message = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.contenders: list[ComparedModel] = []
        self.samples: CharacterSet | None = None
        self._is_stale = self._set_is_chosen = False
        self._problem = ""
        self._labels_changed_at = 0
        self._scoring, self._opening = Task(self), Task(self)
        self.chooser = SetChooser(self, [name for name, each in RENDERED_SETS.items() if not each.test])
        self.table, self.mistakes, self.robustness = ModelTable(), Mistakes(self), Robustness()
        self.status, self.caution = Text(role="muted"), Text(role="warning", wrap=True, tinted=True)
        self._make_actions()
        self._lay_out()
        self._connect()
        self._show_current()

    @property
    def busy(self) -> bool:
        return self._scoring.running or self._opening.running

    @property
    def current(self) -> ComparedModel | None:
        row = self.table.currentRow()
        return self.contenders[row] if 0 <= row < len(self.contenders) else None

    def menu_actions(self) -> list[QAction]:
        groups = (
            [self.open_action, self.built_in_action, self.train_action, self.remove_action],
            [self.chooser.folder_action, self.again_action],
            self.mistakes.menu_actions(),
            list(self.export_actions.values()),
        )
        return [action for group in groups for action in (separator(self), *group)][1:]

    def add_model(self, model: Classifier) -> None:
        self._add([ComparedModel.of(model)])
        self.table.setCurrentCell([each.model for each in self.contenders].index(model), 0)

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Model files to compare, and a folder of samples to score them on."""
        if folders := [path for path in paths if path.is_dir()]:
            self.chooser.select(folders[0])
            self._take_set()
        if files := [path for path in paths if path not in folders]:
            self._opening.call(opening, files)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_stale or labels_changed_at(self.chooser.choice) != self._labels_changed_at:
            self._score()

    def _make_actions(self) -> None:
        self.open_action = make_action(
            self, tr("Open models…"), self._ask_for_models, icon="folder-open-outline", shortcut="Ctrl+O"
        )
        self.built_in_action = make_action(
            self, tr("Add the built-in models"), partial(self._opening.call, opening_built_in), icon="package-variant"
        )
        self.train_action = make_action(self, tr("Train a model"), self.train_requested.emit, icon="play")
        self.remove_action = make_action(self, tr("Remove from the table"), self._remove, icon="close", shortcut="Del")
        self.again_action = make_action(self, tr("Score again"), self._score, icon="refresh", shortcut="F5")
        self.built_in_action.setIconText(tr("Built-in models"))
        self.remove_action.setIconText(tr("Remove"))
        titles = {
            "models": tr("Export the table of models…"),
            "classes": tr("Export the accuracy of each class…"),
            "confusion": tr("Export the confusion matrix…"),
            "robustness": tr("Export the accuracy on damaged samples…"),
        }
        self.export_actions = {
            name: make_action(self, title, partial(self._export, name)) for name, title in titles.items()
        }

    def _lay_out(self) -> None:
        across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        models = Card(margin=8)
        buttons = map(action_button, (self.open_action, self.built_in_action, self.remove_action))
        models.body.addLayout(heading_row(Text(tr("Models"), "heading"), *buttons))
        models.body.addWidget(self.table, 1)
        hint = tr("Accuracy weights each class by its frequency. The class mean counts all classes alike.")
        models.body.addLayout(heading_row(Text(hint, "muted")))
        models.body.addWidget(self.caution)
        damage, matrix = Card(self.robustness, margin=8), self.mistakes.matrix_card
        left = make_splitter("models-damage", down, {models: 280, damage: 340}, stretching=damage)
        right = make_splitter("matrix-samples", down, {matrix: 480, self.mistakes.samples_card: 160}, stretching=matrix)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(self._top_row())
        column.addWidget(make_splitter("models-matrix", across, {left: 680, right: 670}, stretching=right), 1)
        hint = tr("Each model that you train comes here, to show where it fails and how it compares with others.")
        actions = [self.built_in_action, self.open_action, self.train_action]
        self.empty = EmptyState("chart-box-outline", tr("No models to compare yet"), hint, actions)
        self.addWidget(Card(self.empty))
        self.addWidget(page)

    def _top_row(self) -> QHBoxLayout:
        export = make_menu(self, tr("Export"), self.export_actions.values())
        export.setIcon(theme.icon("export-variant"))
        self.chooser.sets.setFixedWidth(240)
        self.chooser.groups.setFixedWidth(170)
        row = heading_row(self.status, action_button(self.again_action), action_button(export.menuAction()))
        for place, widget in enumerate((Text(tr("Score on")), self.chooser.sets, self.chooser.groups)):
            row.insertWidget(place, widget)
        return row

    def _connect(self) -> None:
        self.chooser.chosen.connect(self._take_set)
        self.table.currentCellChanged.connect(self._show_current)
        self.mistakes.sample_chosen.connect(self.sample_chosen)
        self._opening.succeeded.connect(self._take_opened)
        self._scoring.progressed.connect(self._take_scores)
        self._scoring.failed.connect(self._show_failure)
        self._scoring.state_changed.connect(self._show_current)

    def _ask_for_models(self) -> None:
        start = str(recent_folder()) if recent_folder().is_dir() else ""
        names, _ = QFileDialog.getOpenFileNames(self, tr("Open models"), start, ";;".join(model_files()))
        self.open_paths([Path(name) for name in names])

    @Slot(object)
    def _take_opened(self, outcome: tuple[list[ComparedModel], list[InputError]]) -> None:
        opened, problems = outcome
        self._add(opened)
        if problems:
            show_error(self, "\n".join(map(str, problems)))

    def _add(self, contenders: list[ComparedModel]) -> None:
        new = [each for each in contenders if all(each.model is not other.model for other in self.contenders)]
        for each in new:
            taken, uses = {other.name for other in self.contenders}, Counter(o.colour for o in self.contenders)
            names = (f"{each.name} ({number})" if number > 1 else each.name for number in count(1))
            each.name = next(name for name in names if name not in taken)
            each.colour = min(theme.SERIES, key=uses.__getitem__)
            self.contenders.append(each)
        if new:
            self.table.show_models(self.contenders)
            self.table.setCurrentCell(len(self.contenders) - len(new), 0)
            if not self._set_is_chosen:
                self.chooser.select(*suited_set(new[0].model))
            self._score()

    def _remove(self) -> None:
        if current := self.current:
            self.contenders.remove(current)
            self.table.show_models(self.contenders)
            self._score()

    @Slot()
    def _take_set(self) -> None:
        self._set_is_chosen = True
        self._score()

    def _score(self) -> None:
        """All the models afresh, so that their speeds compare. It waits while the tab is out of sight."""
        self._scoring.cancel()
        self.samples, self._problem, self._is_stale = None, "", not self.isVisible()
        self._labels_changed_at = labels_changed_at(self.chooser.choice)
        for each in self.contenders:
            each.evaluation = None
        self.table.show_models(self.contenders)
        self.robustness.start(self.contenders)
        if self.contenders and not self._is_stale:
            self._scoring.start(
                scoring(tuple(self.contenders), self.chooser.choice, self.current or self.contenders[0])
            )
        self._show_current()

    @Slot(object)
    def _take_scores(self, reports: list[object]) -> None:
        for report in reports:
            if isinstance(report, CharacterSet):
                self.samples = report
                self.chooser.offer_numberings(report)
                self._show_current()
            elif isinstance(report, Scored):
                report.contender.evaluation = report.evaluation
                self.table.show_models(self.contenders)
                self._show_current()
            elif isinstance(report, DamageScore):
                self.robustness.add(report)

    @Slot(object)
    def _show_failure(self, error: InputError) -> None:
        self._problem = str(error)
        self._show_current()

    @Slot()
    def _show_current(self) -> None:
        current, samples = self.current, self.samples
        shown = (samples, current.evaluation) if samples and current and current.evaluation else None
        self.setCurrentIndex(int(bool(self.contenders)))
        self.mistakes.show_evaluation(current.name if current else "", shown)
        self.remove_action.setEnabled(bool(current))
        self.again_action.setEnabled(bool(current))
        for name, action in self.export_actions.items():
            is_whole = not self._scoring.running or name in ("classes", "confusion")
            action.setEnabled(bool(shown) and is_whole)
        self.status.setText(self._describe())
        self.status.setToolTip(plain_tooltip("\n".join(samples.notes) if samples else ""))
        cautions = [self._problem, unknown_note(shown[1]) if shown else None]
        if current and samples and trained_on(current.model, samples):
            cautions.append(tr("This model learnt from these very samples, so its score flatters it."))
        self.caution.say(" ".join(filter(None, cautions)))

    def _describe(self) -> str:
        if not self.samples:
            return tr("Reading the samples") + "…" if self._scoring.running else ""
        size = tr("{samples:,} samples in {classes} classes.")
        parts = [size.format(samples=len(self.samples), classes=len(set(self.samples.labels))), *self.samples.notes]
        return " ".join([tr("Scoring…"), *parts] if self._scoring.running else parts)

    def _export(self, name: str) -> None:
        if self.current and (evaluation := self.current.evaluation):
            exhibits = {
                "models": Exhibit(name, self.table, self.table.rows),
                "classes": Exhibit(name, self.mistakes.classes, partial(class_table, evaluation)),
                "confusion": Exhibit(name, self.mistakes.matrix, partial(confusion_table, evaluation)),
                "robustness": Exhibit(name, self.robustness, self.robustness.rows),
            }
            self.message.emit(exhibits[name].export())

"""Lays out the Evaluate tab, and keeps its scores in step with the chosen models and samples."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget

from lprgui.engines.spec import is_site_model
from lprgui.errors import InputError
from lprgui.gui import theme
from lprgui.gui.evaluate.mistakes import Mistakes, heading_row
from lprgui.gui.evaluate.plates_page import PlateScoresPage
from lprgui.gui.evaluate.robustness import Robustness
from lprgui.gui.evaluate.tables import ModelTable
from lprgui.gui.widgets.actions import action_button, make_action, make_menu, separator
from lprgui.gui.widgets.figure_export import export_figure
from lprgui.gui.widgets.layouts import SPRING, as_widget, make_column, make_row
from lprgui.gui.widgets.model_dialogs import ask_for_models
from lprgui.gui.widgets.panels import Card, EmptyState, make_splitter
from lprgui.gui.widgets.set_chooser import SetChooser
from lprgui.gui.widgets.text import Text, show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.methods import model_name
from lprgui.records.history import History
from lprgui.training.comparison import Comparison, NamedModels, open_built_in, open_models
from lprgui.training.evaluation import class_table, confusion_table, robustness_table
from lprgui.training.plate_sets import holds_only_plates
from lprgui.training.sets import RENDERED_SETS, SetChoice, describe_size


class EvaluateTab(QStackedWidget):
    sample_chosen = Signal(object, object, object)  # the set's Path, the sample's Path, and the set's numbering
    train_requested = Signal()

    def __init__(self, history: History | None = None) -> None:
        super().__init__()
        self.comparison = Comparison()
        self._is_stale = False
        self._scoring = Task(self, progressed=self._take_scores, failed=self._show_failure, state_changed=self._show)
        self._opening = Task(self, succeeded=self._take_opened)
        self.chooser = SetChooser(self, [name for name, each in RENDERED_SETS.items() if not each.test])
        self.table, self.mistakes, self.robustness = ModelTable(), Mistakes(self), Robustness()
        self.status, self.caution = Text(role="muted"), Text(role="warning", wrap=True, tinted=True)
        self._probing = Task(self, succeeded=self._take_plate_set)
        self._is_on_plates = False
        self._make_actions()
        self.plates = PlateScoresPage(history, self.characters_action)
        self._lay_out()
        self._connect()
        self._show()

    @property
    def busy(self) -> bool:
        return self._scoring.running or self._opening.running or self._probing.running or self.plates.busy

    def menu_actions(self) -> list[QAction]:
        groups = (
            [self.plates_action, self.characters_action],
            [self.open_action, self.built_in_action, self.train_action, self.remove_action],
            [self.chooser.folder_action, self.again_action],
            self.mistakes.menu_actions(),
            list(self.export_actions.values()),
        )
        return [action for group in groups for action in (separator(self), *group)][1:]

    def add_model(self, model: Classifier, trained_with: SetChoice | None = None) -> None:
        self._add([(model_name(model), model)], trained_with)

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Model files to compare, and a folder of samples to score them on."""
        if self._is_on_plates or any(map(is_site_model, paths)):
            self._turn_to(plates=True)
            self.plates.open_paths(paths)
            return
        if folders := [path for path in paths if path.is_dir()]:
            self.chooser.select(folders[0])
        if files := [path for path in paths if path not in folders]:
            self._opening.call(open_models, files)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_stale or self.comparison.choice.labelled_at() != self.comparison.labelled_at:
            self._score()

    def _make_actions(self) -> None:
        self.open_action = make_action(
            self, tr("Open models…"), self._ask_for_models, icon="folder-open-outline", shortcut="Ctrl+O"
        )
        self.built_in_action = make_action(
            self, tr("Add the built-in models"), partial(self._opening.call, open_built_in), icon="package-variant"
        )
        self.train_action = make_action(self, tr("Train a model"), self.train_requested.emit, icon="play")
        self.remove_action = make_action(self, tr("Remove from the table"), self._remove, icon="close", shortcut="Del")
        self.again_action = make_action(self, tr("Score again"), self._score, icon="refresh", shortcut="F5")
        self.plates_action = make_action(
            self, tr("Score engines on plates"), partial(self._turn_to, plates=True), icon="car-search-outline"
        )
        self.characters_action = make_action(
            self, tr("Score classifiers on characters"), partial(self._turn_to, plates=False), icon="alphabetical"
        )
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
        buttons = map(action_button, (self.open_action, self.built_in_action, self.remove_action))
        heading = heading_row(Text(tr("Models"), "heading"), *buttons)
        hint = tr("Accuracy weights each class by its frequency. The class mean counts all classes alike.")
        self.table.horizontalHeader().setToolTip(hint)
        models = Card(heading, (self.table, 1), self.caution, margin=8)
        damage, matrix = Card(self.robustness, margin=8), self.mistakes.matrix_card
        left = make_splitter("models-damage", down, {models: 280, damage: 340}, stretching=damage)
        right = make_splitter("matrix-samples", down, {matrix: 480, self.mistakes.samples_card: 160}, stretching=matrix)
        panels = make_splitter("models-matrix", across, {left: 680, right: 670}, stretching=right)
        page = as_widget(make_column(self._top_row(), heading_row(self.status), (panels, 1)))
        hint = tr("Each model that you train comes here, to show where it fails and how it compares with others.")
        actions = [self.built_in_action, self.open_action, self.train_action, self.plates_action]
        self.empty = EmptyState("chart-box-outline", tr("No models to compare yet"), hint, actions)
        self.addWidget(Card(self.empty))
        self.addWidget(page)
        self.addWidget(self.plates)

    def _top_row(self) -> QHBoxLayout:
        export = make_menu(self, tr("Export"), self.export_actions.values())
        export.setIcon(theme.icon("export-variant"))
        self.chooser.sets.setFixedWidth(240)
        self.chooser.groups.setFixedWidth(170)
        row = make_row(SPRING, *map(action_button, (self.again_action, export.menuAction(), self.plates_action)))
        for place, widget in enumerate((Text(tr("Score on")), self.chooser.sets, self.chooser.groups)):
            row.insertWidget(place, widget)
        return row

    def _connect(self) -> None:
        self.chooser.chosen.connect(self._take_set)
        self.table.currentCellChanged.connect(self._take_row)
        self.mistakes.sample_chosen.connect(self.sample_chosen)

    def _ask_for_models(self) -> None:
        self.open_paths(ask_for_models(self, tr("Open models")))

    @Slot(object)
    def _take_opened(self, outcome: tuple[NamedModels, list[InputError]]) -> None:
        opened, problems = outcome
        self._add(opened)
        if problems:
            show_error(self, "\n".join(map(str, problems)))

    def _add(self, named: NamedModels, trained_with: SetChoice | None = None) -> None:
        if self.comparison.add(named, trained_with):
            self._score()
        self._turn_to(plates=False)

    def _turn_to(self, *, plates: bool) -> None:
        self._is_on_plates = plates
        self._show()

    @Slot(object)
    def _take_plate_set(self, is_plate_set: bool) -> None:
        """A set that has no characters to score classifiers on goes to the other page."""
        if is_plate_set and isinstance(folder := self.comparison.choice.source, Path):
            self.comparison.chosen = None
            self._score()
            self.plates.select(folder)
            self._turn_to(plates=True)

    def _remove(self) -> None:
        self.comparison.remove_current()
        self._score()

    @Slot(object)
    def _take_set(self, choice: SetChoice) -> None:
        self.comparison.chosen = choice
        self._probing.cancel()
        if isinstance(choice.source, Path) and self.isVisible():
            self._probing.call(holds_only_plates, choice.source)
        self._score()

    @Slot(int)
    def _take_row(self, row: int) -> None:
        if row >= 0:
            self.comparison.current = self.comparison.models[row]
            self._show()

    def _score(self) -> None:
        """It waits while the tab is out of sight."""
        self.comparison.forget_scores()
        self.chooser.show_choice(self.comparison.choice)
        self.robustness.start(self.comparison.models)
        self._scoring.cancel()
        self._is_stale = not self.isVisible()
        if self.comparison.models and not self._is_stale:
            self._scoring.start(self.comparison.scoring())
        self._show()

    @Slot(object)
    def _take_scores(self, reports: list[object]) -> None:
        if sum(map(self.comparison.take, reports)):
            self.robustness.show_scores(self.comparison.damage_scores)
            self._show()

    @Slot(object)
    def _show_failure(self, error: InputError) -> None:
        self.comparison.problem = str(error)
        self._show()

    @Slot()
    def _show(self) -> None:
        current, samples, is_scoring = self.comparison.current, self.comparison.samples, self._scoring.running
        self.setCurrentIndex(2 if self._is_on_plates else int(bool(current)))
        self.plates_action.setEnabled(not self._is_on_plates)
        self.characters_action.setEnabled(self._is_on_plates)
        self.table.show_comparison(self.comparison)
        self.mistakes.show_score(current.name if current else "", self.comparison.score)
        for action in (self.remove_action, self.again_action):
            action.setEnabled(bool(current) and not self._is_on_plates)
        for name, action in self.export_actions.items():
            action.setEnabled(bool(self.comparison.score) and (not is_scoring or name in ("classes", "confusion")))
        if samples:
            self.chooser.offer_numberings(samples)
            self.status.setText(" ".join([tr("Scoring…")] * is_scoring + [describe_size(samples), *samples.notes]))
        else:
            self.status.setText(tr("Reading the samples") + "…" if is_scoring else "")
        self.caution.say(self.comparison.caution())

    def _export(self, name: str) -> None:
        if score := self.comparison.score:
            names = [each.name for each in self.comparison.models]
            figures = {
                "models": (self.table, self.comparison.table()),
                "classes": (self.mistakes.classes, class_table(score.evaluation)),
                "confusion": (self.mistakes.matrix, confusion_table(score.evaluation)),
                "robustness": (self.robustness, robustness_table(self.comparison.damage_scores, names)),
            }
            export_figure(name, *figures[name])

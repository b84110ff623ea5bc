"""The Evaluate tab's page for whole plates: engines side by side, and the mistakes of one."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.gui import theme
from lprgui.gui.evaluate.mistakes import heading_row
from lprgui.gui.evaluate.tables import EngineTable
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.layouts import make_column, make_row
from lprgui.gui.widgets.model_dialogs import ask_for_models
from lprgui.gui.widgets.panels import Card, make_splitter
from lprgui.gui.widgets.plate_table import PlateTable
from lprgui.gui.widgets.text import Text, plain_tooltip, show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.records.history import History
from lprgui.training.plate_comparison import PlateComparison, ScoredEngines, open_specs, title_of


class PlateScoresPage(QWidget):
    photo_chosen = Signal(object, object)  # the set's Path, and the photo's

    def __init__(self, history: History | None, leave_action: QAction) -> None:
        super().__init__()
        self.comparison = PlateComparison()
        self._sources: list[Path | History] = [history] if history else []
        self._scoring = Task(self, progressed=self._advance, succeeded=self._take_scores, failed=self._show_failure)
        self._opening = Task(self, succeeded=self._take_opened)
        self.sets = make_combo(tr("Sample set"), [(None, tr("The history's reviewed plates")) for _ in self._sources])
        self.sets.addItem(theme.icon("folder-open-outline"), tr("Choose a folder of labelled photos…"))
        self.engines, self.mistakes, self.title = EngineTable(), PlateTable(), Text(role="heading")
        self.status, self.caution = Text(role="muted", shrinks=True), Text(role="warning", wrap=True, tinted=True)
        self._make_actions()
        self._lay_out(leave_action)
        self.sets.activated.connect(self._take_set)
        self.engines.currentCellChanged.connect(self._take_row)
        self.mistakes.activated.connect(self.label_action.trigger)
        self._show()

    @property
    def busy(self) -> bool:
        return self._scoring.running or self._opening.running

    def open_paths(self, paths: Sequence[Path]) -> None:
        if folders := [path for path in paths if path.is_dir()]:
            self.select(folders[0])
        if files := [path for path in paths if path not in folders]:
            self._opening.call(open_specs, files)

    def select(self, source: Path | History) -> None:
        if isinstance(source, Path) and source not in self._sources:
            self.sets.insertItem(len(self._sources), "/".join(source.parts[-2:]))
            self._sources.append(source)
        self.comparison.source = source
        self.score()

    def score(self) -> None:
        self.comparison.scored = None
        self.status.setText("")
        if self.comparison.source:
            self._scoring.start(self.comparison.scoring())
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        """The user's own model is always among the engines, and the first plates are the history's."""
        is_missing = settings.engine not in self.comparison.specs and bool(settings.engine.models)
        self.comparison.add([settings.engine] * is_missing)
        if self._sources and (is_missing or not self.comparison.source):
            self.select(self.comparison.source or self._sources[0])

    def _make_actions(self) -> None:
        self.open_action = make_action(self, tr("Open models…"), self._ask_for_models, icon="folder-open-outline")
        self.remove_action = make_action(self, tr("Remove"), self._remove, icon="close", shortcut="Del")
        self.again_action = make_action(self, tr("Score again"), self.score, icon="refresh", shortcut="F5")
        self.label_action = make_action(self, tr("Open in the Label tab"), self._open_photo, icon="label-outline")

    def _lay_out(self, leave_action: QAction) -> None:
        self.sets.setFixedWidth(240)
        buttons = map(action_button, (self.again_action, leave_action))
        top = make_row(Text(tr("Score on")), self.sets, (self.status, 1), *buttons)
        heading = heading_row(
            Text(tr("Engines"), "heading"), *map(action_button, (self.open_action, self.remove_action))
        )
        hint = heading_row(Text(tr("A plate is right if it is found and every character is right."), "muted"))
        engines = Card(heading, (self.engines, 1), hint, self.caution, margin=8)
        mistakes = Card(heading_row(self.title, action_button(self.label_action)), (self.mistakes, 1), margin=8)
        sizes: dict[QWidget, int] = {engines: 680, mistakes: 670}
        panels = make_splitter("engines-mistakes", Qt.Orientation.Horizontal, sizes, stretching=mistakes)
        make_column(top, (panels, 1), on=self)

    def _ask_for_models(self) -> None:
        self.open_paths(ask_for_models(self, tr("Open models")))

    @Slot(object)
    def _take_opened(self, outcome: tuple[list[EngineSpec], list[InputError]]) -> None:
        opened, problems = outcome
        self.comparison.add(opened)
        self.score()
        if problems:
            show_error(self, "\n".join(map(str, problems)))

    def _remove(self) -> None:
        self.comparison.remove_current()
        self.score()

    @Slot(int)
    def _take_set(self, place: int) -> None:
        if place < len(self._sources):
            self.select(self._sources[place])
        elif folder := QFileDialog.getExistingDirectory(self, tr("Choose a folder of labelled photos")):
            self.select(Path(folder))
        self._show()

    @Slot(int)
    def _take_row(self, row: int) -> None:
        if row >= 0:
            self.comparison.current = row
            self._show()

    @Slot(object)
    def _advance(self, steps: list[tuple[int, int]]) -> None:
        self.status.setText("{} {:,} / {:,}".format(tr("Scoring…"), *steps[-1]))

    @Slot(object)
    def _take_scores(self, scored: ScoredEngines) -> None:
        self.comparison.scored, count = scored, len(scored.scores.plates)
        size = tr("{count:,} labelled plates.") if count else tr("No plate has been confirmed or corrected yet.")
        self.status.setText(" ".join([size.format(count=count), *scored.notes[:3]]))
        self.status.setToolTip(plain_tooltip("\n".join(scored.notes[:30])))
        self._show()

    @Slot(object)
    def _show_failure(self, error: InputError) -> None:
        self.status.setText("")
        self.caution.say(str(error))

    def _show(self) -> None:
        current, scored, source = self.comparison.current, self.comparison.scored, self.comparison.source
        self.sets.setCurrentIndex(self._sources.index(source) if source else -1)
        with QSignalBlocker(self.engines):
            self.engines.show_comparison(self.comparison)
        mistakes = scored.scores.mistakes(current) if scored else []
        title = tr("Mistakes of {name}, unmarked first: {count:,}") if scored else tr("Plates")
        self.title.setText(title.format(name=title_of(self.comparison.specs[current]), count=len(mistakes)))
        self.mistakes.show_plates(mistakes, {current: tr("Read as")})
        self.mistakes.selectRow(0)
        self.caution.say(scored.cautions[current] if scored else "")
        self.remove_action.setEnabled(len(self.comparison.specs) > 1)
        self.label_action.setEnabled(bool(mistakes) and isinstance(source, Path))

    def _open_photo(self) -> None:
        if plate := self.mistakes.current:
            self.photo_chosen.emit(self.comparison.source, Path(plate.file))

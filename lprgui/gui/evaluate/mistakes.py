"""Where one model fails: its classes, its confusion matrix, and the samples behind them."""

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from lprgui.gui import theme
from lprgui.gui.evaluate.matrix import Matrix
from lprgui.gui.evaluate.sample_list import SampleList
from lprgui.gui.evaluate.tables import ClassTable
from lprgui.gui.widgets.actions import action_button, icon_buttons, make_action
from lprgui.gui.widgets.layouts import fill, make_row
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.training.comparison import ModelScore
from lprgui.training.sets import RENDERED_SETS

_CLASSES_IN_VIEW = 18


def heading_row(title: Text, *extras: QWidget) -> QHBoxLayout:
    """A title that wraps, to leave room for what stands beside it."""
    title.setWordWrap(True)
    return make_row((title, 1), *extras)


class Mistakes(QObject):
    """Two cards for its owner to place."""

    sample_chosen = Signal(object, object, object)  # the set's Path, the sample's Path, and the set's numbering

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._shown: ModelScore | None = None
        self._filter_is_chosen = False
        self.matrix, self.classes, self.samples = Matrix(), ClassTable(), SampleList()
        self.title, self.samples_title = Text(role="heading"), Text(role="heading")
        self.only_confused = QCheckBox(tr("Only classes with mistakes"))
        self.all_action = make_action(
            owner, tr("All mistakes"), self.show_mistakes, icon="alert-circle-outline", shortcut="Ctrl+M"
        )
        self.label_action = make_action(
            owner, tr("Open in the Label tab"), self._open_sample, icon="label-outline", shortcut="Ctrl+L"
        )
        self.matrix_card, self.samples_card = Card(margin=8), Card(margin=8)
        self._lay_out()
        self.matrix.cell_chosen.connect(self._show_cell)
        self.classes.itemSelectionChanged.connect(self._show_class)
        self.only_confused.clicked.connect(self._take_filter)
        self.samples.activated.connect(self.label_action.trigger)
        theme.events.changed.connect(self._fill_tables)
        self.show_score("", None)

    def menu_actions(self) -> list[QAction]:
        return [self.all_action, self.label_action]

    def show_score(self, name: str, shown: ModelScore | None) -> None:
        name = self.title.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 260)  # the table has all of it
        self.title.setText(tr("Confusion matrix: {model}").format(model=name))
        if shown and shown is self._shown:
            return
        self._shown = shown
        self.all_action.setEnabled(bool(shown))
        if shown and not self._filter_is_chosen:
            self.only_confused.setChecked(len(shown.evaluation.classes) > _CLASSES_IN_VIEW)
        self._fill_tables()
        self.show_mistakes()

    def show_mistakes(self) -> None:
        self.matrix.clearSelection()
        self.classes.clearSelection()
        places = self._shown.evaluation.mistakes() if self._shown else []
        title = tr("Mistakes, surest first: {count:,}").format(count=len(places)) if places else tr("No mistakes")
        self._list(title if self._shown else tr("Samples"), places)

    def _lay_out(self) -> None:
        self.classes.setFixedWidth(max(self.classes.horizontalHeader().sectionSizeHint(0), 48) + 152)
        tables = make_row((self.matrix, 1), self.classes)
        hint = Text(tr("Rows are true labels, columns are answers. Click a cell for its samples."), "muted")
        fill(self.matrix_card.body, heading_row(self.title), self.only_confused, (tables, 1), heading_row(hint))
        heading = heading_row(self.samples_title, action_button(self.all_action), *icon_buttons(self.label_action))
        fill(self.samples_card.body, heading, (self.samples, 1))

    @Slot()
    def _fill_tables(self) -> None:
        evaluation = self._shown.evaluation if self._shown else None
        self.classes.show_evaluation(evaluation)
        self.matrix.show_evaluation(evaluation, only_confused=self.only_confused.isChecked())

    @Slot()
    def _take_filter(self) -> None:
        self._filter_is_chosen = True
        self._fill_tables()

    @Slot(int, int)
    def _show_cell(self, truth: int, answer: int) -> None:
        if self._shown:
            self.classes.clearSelection()
            labels, places = self._shown.evaluation.classes, self._shown.evaluation.samples_in(truth, answer)
            title = tr("{truth} read as {answer}: {count:,}")
            self._list(title.format(truth=labels[truth], answer=labels[answer], count=len(places)), places)

    @Slot()
    def _show_class(self) -> None:
        if self._shown and (rows := self.classes.selectionModel().selectedRows()):
            self.matrix.clearSelection()
            evaluation, label = self._shown.evaluation, self.classes.scores[rows[0].row()].label
            truth = evaluation.classes.index(label)
            self.matrix.scroll_to_class(truth)
            places = evaluation.samples_of(truth)
            self._list(tr("Samples of {label}: {count:,}").format(label=label, count=len(places)), places)

    def _list(self, title: str, places: list[int]) -> None:
        self.samples_title.setText(title)
        self.samples.show_samples(self._shown, places)
        is_own = bool(self._shown and str(self._shown.samples.folder) not in RENDERED_SETS)
        self.label_action.setEnabled(is_own and bool(places))
        self.label_action.setToolTip("" if is_own else tr("Only samples from a folder of your own can be relabelled"))

    def _open_sample(self) -> None:
        if self._shown and (place := self.samples.current) is not None:
            samples = self._shown.samples
            self.sample_chosen.emit(samples.folder, samples.paths[place], samples.numbering or "last-digit")

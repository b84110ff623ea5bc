"""Shows how a new model reads beside the present reader, before it is used."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtWidgets import QDialog, QProgressBar, QPushButton, QWidget

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.gui.events import listen
from lprgui.gui.settings import settings
from lprgui.gui.widgets.layouts import SPRING, as_widget, make_column, make_row
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.plate_table import PlateTable
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.records.history import History
from lprgui.training.plate_comparison import comparing
from lprgui.training.plate_scores import PlateScores

_TONES: dict[str, TextRole] = {"better": "good", "worse": "danger"}


class ComparisonDialog(QDialog):
    """It is not modal, so a gate's alerts can be answered meanwhile. Closing it stops its work."""

    def __init__(self, owner: QWidget, title: str) -> None:
        super().__init__(owner.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.present, self._kept = settings.engine, settings.kept_engine
        self._new: EngineSpec | None = None
        self._is_offered = False
        self.task = Task(self, progressed=self._advance, succeeded=self._conclude, failed=self._fail)
        self.finished.connect(self.task.cancel)
        self.verdict = Text(tr("Reading the labelled plates…"), "accent", wrap=True, tinted=True)
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self.counts, self.table = (Text(wrap=True), Text(wrap=True)), PlateTable()
        self.note, self._changed = Text(role="muted", wrap=True), Text(role="heading")
        self.use_button = QPushButton(tr("Use this model"), autoDefault=False)
        self.back_button = QPushButton(tr("Go back to the earlier reader"), autoDefault=False)
        self._lay_out()
        self.use_button.clicked.connect(self._use)
        self.back_button.clicked.connect(self._go_back)
        listen(self, settings.engine_changed, lambda _: self._offer(self._is_offered))

    def compare(self, models: Sequence[Path], history: History) -> None:
        sources: list[Path | History] = [Path(settings.last_set), history] if settings.last_set else [history]
        self.task.start(comparing(models, self.present, sources))
        self.show()

    def _lay_out(self) -> None:
        self._titles = {0: tr("Present reader"), 1: tr("New model")}
        cards = [(Card(Text(title, "heading"), self.counts[place]), 1) for place, title in self._titles.items()]
        self._results = as_widget(make_column(make_row(*cards), self._changed, (self.table, 1)))
        close = QPushButton(tr("Close"), autoDefault=False)
        close.clicked.connect(self.reject)
        self.middle, self.buttons = (
            make_row((self._results, 5)),
            make_row(SPRING, self.back_button, self.use_button, close),
        )
        make_column(
            self.verdict, self.progress, (self.middle, 1), SPRING, self.note, self.buttons, on=self, margins=None
        )
        for later in (self._results, self.use_button, self.back_button):
            later.hide()
        self.resize(680, 120)

    def _grow_to(self, width: int, height: int) -> None:
        """About its middle, so that it stays on the screen."""
        area = self.geometry()
        middle = area.center()
        area.setSize(QSize(width, height).boundedTo(self.screen().availableSize() - QSize(20, 50)))
        area.moveCenter(middle)
        self.setGeometry(area)

    @Slot(object)
    def _advance(self, reports: list[object]) -> None:
        if counts := [report for report in reports if type(report) is tuple]:
            self.progress.setMaximum(counts[-1][1])
            self.progress.setValue(counts[-1][0])

    @Slot(object)
    def _conclude(self, outcome: tuple[EngineSpec, PlateScores]) -> None:
        """The user has asked for this very model, as a class does to see it fail, so it can be had either way."""
        self._new, scores = outcome
        self._show_scores(scores)
        self._offer(True)
        if scores.plates:
            source = tr(
                "Scored on the last set of the Label tab and the history's reviewed plates, "
                "without the numbers that either has learnt."
            )
            self.note.setText(source)
            self._grow_to(720, 500)

    def _show_scores(self, scores: PlateScores) -> None:
        judgement, changes = scores.judgement(), scores.changes()
        self.verdict.tell(scores.conclusion(), _TONES.get(judgement, "warning"))
        self.progress.hide()
        self._results.setVisible(bool(scores.plates))
        for place, count in enumerate(self.counts):
            count.setText(scores.count(place))
        self._changed.setText(tr("Plates that changed: {count:,}").format(count=len(changes)))
        self.table.show_plates(changes, self._titles)
        self.use_button.setDefault(judgement == "better")
        self.use_button.setText(tr("Use this model") if judgement == "better" else tr("Use it anyway"))

    @Slot(object)
    def _fail(self, error: InputError) -> None:
        self.progress.hide()
        self.verdict.tell(str(error), "warning")

    @Slot()
    def _use(self) -> None:
        assert self._new
        take_into_use(self._new)

    @Slot()
    def _go_back(self) -> None:
        if self.present.engine != "deep":
            settings.choose_engine(self._kept)
        settings.choose_engine(self.present)

    def _offer(self, is_offered: bool) -> None:
        self._is_offered = is_offered
        self.use_button.setVisible(is_offered and settings.engine == self.present)
        self.back_button.setVisible(is_offered and settings.engine != self.present)


def take_into_use(spec: EngineSpec) -> None:
    settings.choose_engine(spec)
    show_status(tr("Now in use, for photos and at every gate."))

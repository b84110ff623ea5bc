"""Teaches the reader from a set's labels or the history's reviews, with the live error curve."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QPushButton, QWidget

from lprgui import write_queue
from lprgui.engines import EngineSpec
from lprgui.engines.site.fitting import EPOCHS
from lprgui.engines.site.model_file import save_site_model
from lprgui.gui import theme
from lprgui.gui.events import when_done
from lprgui.gui.widgets.comparison_dialog import ComparisonDialog, take_into_use
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.figure import Figure
from lprgui.gui.widgets.log_plot import LogPlot, Series
from lprgui.gui.widgets.model_dialogs import model_files
from lprgui.gui.widgets.status import show_status
from lprgui.language import tr
from lprgui.records.history import History
from lprgui.training.site import METHOD_NOTE, PRIVACY_NOTE, CurvePoint, TaughtReader, teaching_from
from lprgui.training.site_models import keep_site_model

_MOST_NOTES = 3


class TeachDialog(ComparisonDialog):
    def __init__(self, owner: QWidget, source: Path | History) -> None:
        super().__init__(owner, tr("Teach the reader"))
        self.points: list[CurvePoint] = []
        self._window = owner.window()  # it follows the writes, which outlast the dialog
        self._taught: TaughtReader | None = None
        self._curve, self._plot = Figure(tr("Share of plates misread at one look")), LogPlot()
        self._plot.setAccessibleName(tr("Error curve"))
        self._plot.setLabel("bottom", tr("Step"))
        self._curve.fill_with(self._plot)
        self._curve.hide()
        self.middle.insertWidget(0, self._curve, 2)
        self.save_button = QPushButton(tr("Save the model…"), autoDefault=False)
        self.save_button.clicked.connect(self._save)
        self.buttons.insertWidget(0, self.save_button)
        self.save_button.hide()
        self.task.start(teaching_from(source, self.present))
        self.show()

    @Slot(object)
    def _advance(self, reports: list[object]) -> None:
        super()._advance(reports)
        if points := [report for report in reports if isinstance(report, CurvePoint)]:
            if not self.points:
                self.verdict.setText(tr("Learning…"))
                self._curve.show()
                self._grow_to(1000, 540)
            self.points += points
            names = tr("Learnt from"), tr("Held out")
            lines = list(map(Series, names, np.transpose(self.points), theme.SERIES))
            self._plot.show_lines(lines, EPOCHS + 1, 0)
            self._curve.show_key((line.name, line.colour) for line in lines)

    @Slot(object)
    def _conclude(self, outcome: tuple[TaughtReader, list[str]]) -> None:  # type: ignore[override]
        self._taught, notes = outcome
        self._show_scores(self._taught.scores)
        self._offer(self._taught.scores.judgement() == "better")
        self.save_button.show()
        self.note.setText(" ".join([tr(METHOD_NOTE), *notes[-_MOST_NOTES:]]) + "\n" + tr(PRIVACY_NOTE))

    @Slot()
    def _use(self) -> None:
        assert self._taught
        keeping = write_queue.submit(keep_site_model, self._taught, [*self.present.models, *self._kept.models])
        when_done(self._window, keeping, lambda path: take_into_use(EngineSpec("deep", (path,))))

    @Slot()
    def _save(self) -> None:
        if self._taught and (path := ask_where_to_save(self, tr("Save the model"), "site", model_files())):
            saving = write_queue.submit(save_site_model, self._taught.adaptation, self._taught.crops, path)
            when_done(self._window, saving, lambda _: show_status(tr("Saved {path}").format(path=path)))

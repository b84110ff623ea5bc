"""Fetches pictures and suggestions: at once for what is in view, and for the rest while the page is shown and idle."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.status import show_status
from lprgui.gui.worker import Task
from lprgui.labelling.editor import LabelEditor
from lprgui.labelling.suggestions import SamplePreview, built_in_model
from lprgui.language import tr
from lprgui.learning.classifier import Classifier

_IDLE_MS = 400


class PreviewLoader(QObject):
    """The user's own model is only offered: one that knows a few classes would misname all the others."""

    arrived = Signal(object)  # the samples whose pictures have come
    surveyed = Signal()  # more of the whole set is known

    def __init__(self, editor: LabelEditor, page: QWidget) -> None:
        super().__init__(page)
        self._editor, self._page = editor, page
        self.is_leaving = False  # another set is being opened
        self._wanted: Sequence[str] = ()
        self._built_in: Classifier | None = None
        self._own: Classifier | None = None
        self.use_own = make_action(page, tr("Suggest with my last model"), self._choose_model, checkable=True)
        self.use_own.setVisible(False)
        self.model_loading = Task(self, succeeded=self._take_built_in)
        self._near = Task(self, progressed=self._keep, succeeded=self._fetch, failed=self._drop_own)
        self._survey = Task(self, progressed=self._note, failed=self._drop_own)
        self._idle = QTimer(self, interval=_IDLE_MS, singleShot=True)
        self._idle.timeout.connect(self._go_on)

    def open(self) -> None:
        if not self._built_in and not self.model_loading.running:
            self.model_loading.call(built_in_model)
        self.restart(())
        self._choose_model()

    def offer(self, model: Classifier) -> None:
        self._own = model
        self.use_own.setVisible(True)
        self._choose_model()

    def restart(self, samples: Sequence[str]) -> None:
        """Drop what is on its way, because the samples' pixels or the model have changed."""
        self._near.cancel()
        self._survey.cancel()
        self.want(samples)

    def want(self, samples: Sequence[str]) -> None:
        """What is in view and just beyond, the most urgent first."""
        self._wanted = samples
        self.give_way()
        if not self._near.running:
            self._fetch()

    def give_way(self) -> None:
        """The user is busy, and should not share the processor with the survey."""
        self._survey.pause()
        self._idle.start()

    def _drop_own(self, error: Exception) -> None:
        """A student's code can fail on a new picture."""
        show_status(str(error))
        self.use_own.setChecked(False)

    def _take_built_in(self, model: Classifier) -> None:
        self._built_in = model
        self._choose_model()

    def _choose_model(self, *_: object) -> None:
        model = self._own if self.use_own.isChecked() else self._built_in
        if self._editor.is_open and model is not self._editor.worklist.model:
            self._editor.worklist.use_model(model)
            self.restart(self._wanted)

    def _fetch(self) -> None:
        if missing := [sample for sample in self._wanted if not self._editor.worklist.has_preview(sample)]:
            self._near.start(self._editor.worklist.examining(missing[:96]))

    def _go_on(self) -> None:
        if not self._page.isVisible():
            return
        if self.is_leaving or self._near.running:
            self._idle.start()
        elif self._survey.running:
            self._survey.resume()
        elif self._editor.is_open and (samples := self._editor.worklist.unexamined()):
            self._survey.start(self._editor.worklist.examining(samples))

    def _keep(self, batches: list[list[SamplePreview]]) -> None:
        self._editor.worklist.keep(chain(*batches), self._wanted)
        self._note(batches)
        self.arrived.emit([preview.sample for preview in chain(*batches)])

    def _note(self, batches: list[list[SamplePreview]]) -> None:
        for preview in chain(*batches):
            self._editor.worklist.record(preview.sample, preview.finding)
        self.surveyed.emit()

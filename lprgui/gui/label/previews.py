"""Fetches pictures and suggestions: at once for what is in view, and for the rest while the page is shown and idle."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from lprgui.gui.worker import Task
from lprgui.labelling.suggestions import SamplePreview, classes_of, examine
from lprgui.labelling.worklist import Worklist
from lprgui.learning.classifier import Classifier
from lprgui.samples.labelset import LabelSet

_PREVIEWS_KEPT = 1500
_IDLE_MS = 400


class PreviewLoader(QObject):
    arrived = Signal(object)  # the samples whose pictures have come
    surveyed = Signal()  # more of the whole set is known

    worklist: Worklist

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self.loaded: dict[str, SamplePreview] = {}
        self.model: Classifier | None = None
        self.is_leaving = False  # another set is being opened
        self._labels: LabelSet | None = None
        self._wanted: Sequence[str] = ()
        self._near, self._survey = Task(self), Task(self)
        self._near.progressed.connect(self._keep)
        self._near.succeeded.connect(self._fetch)
        self._survey.progressed.connect(self._note)
        self._idle = QTimer(self, interval=_IDLE_MS, singleShot=True)
        self._idle.timeout.connect(self._go_on)

    def open(self, labels: LabelSet, worklist: Worklist) -> None:
        self._labels, self.worklist, self._wanted = labels, worklist, ()
        self.loaded.clear()
        self.use_model(self.model)

    def use_model(self, model: Classifier | None) -> None:
        self.model = model
        if self._labels:
            self.worklist.use_classes(classes_of(model) if model else ())
            self.forget(())

    def has(self, sample: str) -> bool:
        return sample in self.loaded and sample in self.worklist.findings

    def forget(self, samples: Sequence[str]) -> None:
        """These samples have other pixels now, or are gone."""
        self._near.cancel()
        self._survey.cancel()
        for sample in samples:
            self.loaded.pop(sample, None)
        self.want(() if samples else self._wanted)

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

    def _fetch(self) -> None:
        if missing := [sample for sample in self._wanted if not self.has(sample)]:
            self._examine(self._near, missing[:96])

    def _go_on(self) -> None:
        if not self._page.isVisible():
            return
        if self.is_leaving or self._near.running:
            self._idle.start()
        elif self._survey.running:
            self._survey.resume()
        elif self._labels and (samples := self.worklist.unexamined()):
            self._examine(self._survey, samples)

    def _examine(self, task: Task, samples: list[str]) -> None:
        if self._labels:
            task.start(examine(self._labels.folder, self.worklist.annotations_for(samples), samples, self.model))

    def _keep(self, batches: list[list[SamplePreview]]) -> None:
        arrived = {preview.sample: preview for batch in batches for preview in batch}
        if len(self.loaded) > _PREVIEWS_KEPT + len(self._wanted):
            self.loaded = {sample: self.loaded[sample] for sample in self._wanted if sample in self.loaded}
        self.loaded |= arrived
        self._note(batches)
        self.arrived.emit(list(arrived))

    def _note(self, batches: list[list[SamplePreview]]) -> None:
        for batch in batches:
            for preview in batch:
                self.worklist.record(preview.sample, preview.finding)
        self.surveyed.emit()

"""Fills the sheet: the engine reads every photo while it is shown, and what is in view is cut out."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QObject, Signal

from lprgui.gui.settings import settings
from lprgui.gui.worker import Task
from lprgui.labelling.editor import LabelEditor
from lprgui.labelling.sheet import PhotoReading, PlateRegion, PlateSheet, crop_regions, read_photos

_BATCH = 120  # photos. Each batch is put in order, and joins the end of the sheet, so that nothing jumps.


class SheetLoader(QObject):
    batch_read = Signal(object)  # its files
    counted = Signal()
    cropped = Signal()

    def __init__(self, editor: LabelEditor, sheet: PlateSheet, parent: QObject) -> None:
        super().__init__(parent)
        self._editor, self._sheet = editor, sheet
        self.batch: list[str] = []  # read, and not yet announced
        self._wanted: list[PlateRegion] = []
        self.survey = Task(self, progressed=self._note, succeeded=self._announce)
        self._cropping = Task(self, progressed=self._keep, succeeded=self._fetch)

    def clear(self) -> None:
        self.survey.cancel()
        self._cropping.cancel()
        self.batch, self._wanted = [], []
        self._sheet.clear()

    def go_on(self) -> None:
        if self.survey.running:
            self.survey.resume()
        elif files := self._sheet.left_to_read():
            self.survey.start(read_photos(self._editor.labels.folder, files, settings.engine))

    def want(self, addresses: Sequence[str]) -> None:
        """What is in view and just beyond, the most urgent first."""
        self._wanted = [self._sheet.cells[at].region for at in addresses if at in self._sheet.cells]
        if not self._cropping.running:
            self._fetch()

    def _note(self, readings: list[tuple[str, PhotoReading]]) -> None:
        for file, reading in readings:
            self._sheet.record(file, reading)
            self.batch.append(file)
        if len(self.batch) >= _BATCH:
            self._announce()
        self.counted.emit()

    def _announce(self, *_: object) -> None:
        files, self.batch = self.batch, []
        self.batch_read.emit(files)

    def _fetch(self, *_: object) -> None:
        if missing := [region for region in dict.fromkeys(self._wanted) if region not in self._sheet.crops]:
            self._cropping.start(crop_regions(self._editor.labels.folder, missing[:12]))

    def _keep(self, crops: list[tuple[PlateRegion, np.ndarray | None]]) -> None:
        self._sheet.keep(crops, self._wanted)
        self.cropped.emit()

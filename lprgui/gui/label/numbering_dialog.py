"""Shows both readings of `00.bmp`-style names, for the user to choose."""

from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton, QWidget

from lprgui.errors import InputError
from lprgui.gui.widgets.layouts import SPRING, make_column, make_row
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.pictures import Picture
from lprgui.gui.widgets.text import Text
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.plates.alphabet import DIGITS
from lprgui.samples.annotations import Annotations
from lprgui.samples.characters import sample_pictures
from lprgui.samples.names import NUMBERINGS, Numbering, labels_from_numbers

_SHOWN_PER_DIGIT = 9


class NumberingDialog(QDialog):
    chosen = Signal(object)  # the annotations

    def __init__(self, parent: QWidget, folder: Path, files: list[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Labels from file names"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons: dict[Numbering, QPushButton] = {}
        self.pictures: dict[str, list[Picture]] = {}
        readings = make_row(*((self._preview(folder, files, numbering), 1) for numbering in NUMBERINGS))
        cancel = QPushButton(tr("Neither"), autoDefault=False)
        cancel.clicked.connect(self.reject)
        hint = Text(tr("Choose the side on which each row shows its own digit."))
        make_column(hint, readings, make_row(SPRING, cancel), on=self, margins=None)
        self._task = Task(self, progressed=self._show)
        self._task.start(pair for pair in sample_pictures(folder, {}, list(self.pictures)))

    def _preview(self, folder: Path, files: list[str], numbering: Numbering) -> Card:
        card = Card(Text(tr(NUMBERINGS[numbering]), "heading"))
        button = self.buttons[numbering] = QPushButton(tr("Use these labels"), autoDefault=False)
        try:
            annotations = labels_from_numbers(folder, files, numbering)
        except InputError as error:
            card.body.addWidget(Text(tr("Not possible: {cause}.").format(cause=error.cause), "muted", wrap=True), 1)
            button.setEnabled(False)
        else:
            card.body.addLayout(self._rows(annotations))
            button.clicked.connect(partial(self._choose, annotations))
        card.body.addWidget(button)
        return card

    def _rows(self, annotations: Annotations) -> QGridLayout:
        rows = QGridLayout()
        rows.setSpacing(3)
        for row, digit in enumerate(DIGITS):
            rows.addWidget(Text(digit, "title"), row, 0)
            files = [file for file, annotation in annotations.items() if annotation.label == digit]
            for column, file in enumerate(files[:_SHOWN_PER_DIGIT], 1):
                picture = Picture()
                picture.setFixedSize(30, 40)
                self.pictures.setdefault(file, []).append(picture)
                rows.addWidget(picture, row, column)
        return rows

    def _show(self, loaded: list[tuple[str, object]]) -> None:
        for file, pixels in loaded:
            for picture in self.pictures[file]:
                picture.set_picture(pixels if isinstance(pixels, np.ndarray) else None)

    def _choose(self, annotations: Annotations) -> None:
        self.chosen.emit(annotations)
        self.accept()

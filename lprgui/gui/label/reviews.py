"""Takes in the plates that were corrected on the Workbench or in the history."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lprgui.errors import InputError
from lprgui.files import RESOURCES
from lprgui.gui.label.opener import SetOpener
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import show_error
from lprgui.imaging.load import IMAGE_SUFFIXES
from lprgui.labelling.editor import LabelEditor
from lprgui.labelling.plates import plates_to_label, reviewed
from lprgui.language import phrase, tr
from lprgui.plates.plate import Plate
from lprgui.records.history import History
from lprgui.records.record import Record
from lprgui.samples.labelset import set_holding


class Reviews(QObject):
    """Each photo's plates go into the set that holds it, which is opened if need be."""

    saved = Signal(str)  # the file, in the open set

    def __init__(self, editor: LabelEditor, opener: SetOpener, owner: QWidget) -> None:
        super().__init__(owner)
        self._editor, self._opener, self._owner = editor, opener, owner
        self._waiting: dict[Path, list[Plate]] = {}
        opener.abandoned.connect(lambda: self._waiting.clear())

    def add_records(self, records: list[Record], history: History, scratch: Path) -> bool:
        """Whether any of them could be taken. The pictures in `scratch` do not outlast the program."""
        checked, is_taken = [record for record in records if record.was_reviewed and record.text], False
        if not checked:
            show_status(tr("First confirm or correct a plate in one of your photos."))
        for record in checked:
            if record.passage or record.source.path.is_relative_to(scratch):
                show_status(tr("Labels are kept beside their photos, so save this picture as a file first."))
                continue
            try:
                self.add(record.source.path, plates_to_label(record, history))
                is_taken = True
            except InputError as error:
                show_status(str(error))
        return is_taken

    def add(self, photo: Path, plates: Sequence[Plate]) -> None:
        if photo.suffix.lower() not in IMAGE_SUFFIXES or not photo.is_file() or photo.is_relative_to(RESOURCES):
            show_error(self._owner, InputError(photo, phrase("only a photo in a folder of your own can be labelled")))
            return
        self._waiting.setdefault(photo, []).extend(plates)
        self._go_on()

    def _go_on(self) -> None:
        files = {photo: file for photo in self._waiting if (file := self._file_of(photo))}
        if files:
            self._opener.task.cancel()
            labels = self._editor.labels
            self._editor.edit({file: reviewed(labels[file], self._waiting.pop(photo)) for photo, file in files.items()})
            self.saved.emit([*files.values()][-1])
        if self._waiting:
            self._opener.open(set_holding(next(iter(self._waiting))), "photos", then=self._take_opened)

    def _take_opened(self) -> None:
        if not self._file_of(photo := next(iter(self._waiting))):
            del self._waiting[photo]
            show_error(self._owner, InputError(photo, phrase("a hidden file cannot be labelled")))
        self._go_on()

    def _file_of(self, photo: Path) -> str | None:
        labels = self._editor.labels if self._editor.is_open else None
        return file if labels and labels.holds_photos and labels.has(file := labels.name_of(photo)) else None

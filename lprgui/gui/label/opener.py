"""Opens sets in the background, and remembers where their labels are kept."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.gui.events import when_done
from lprgui.gui.settings import settings
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.text import confirm, show_error
from lprgui.gui.worker import Task
from lprgui.labelling.editor import LabelEditor, open_for_labelling
from lprgui.labelling.worklist import Worklist
from lprgui.language import tr
from lprgui.samples.journal import FILE_NAME
from lprgui.samples.labelset import Holds, LabelSet
from lprgui.samples.names import Numbering


class SetOpener(QObject):
    opened = Signal()
    abandoned = Signal()  # the set that was asked for will not open

    def __init__(self, editor: LabelEditor, owner: QWidget) -> None:
        super().__init__(owner)
        self._editor, self._owner = editor, owner
        self._then: Callable[[], None] | None = None
        self.task = Task(self, succeeded=self._take, failed=self.abandoned)
        self.task.failed.connect(partial(show_error, owner))

    def open(
        self,
        path: Path,
        holds: Holds | None = "guess",
        numbering: Numbering | None = None,
        then: Callable[[], None] | None = None,
    ) -> None:
        self._then = then
        elsewhere = settings.labels_kept_elsewhere.get(str(path.resolve()))
        path = Path(elsewhere) if elsewhere and Path(elsewhere).is_file() else path
        self.task.call(open_for_labelling, path, holds, numbering)

    def open_last(self) -> None:
        if (last := settings.last_set) and Path(last).exists():
            self.open(Path(last))

    def can_leave(self) -> bool:
        """Whether every edit is saved, or the user gives up those that cannot be."""
        if not (error := self._editor.finish_saving()):
            return True
        question = tr("Some labels are not saved ({error}). To keep them, cancel and choose “Save labels elsewhere”.")
        return confirm(self._owner, question.format(error=error), tr("Discard them"))

    def choose_folder(self) -> None:
        start = str(self._editor.labels.folder.parent) if self._editor.is_open else ""
        if name := QFileDialog.getExistingDirectory(self._owner, tr("Open a folder of characters or photos"), start):
            self.open(Path(name))

    def choose_label_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self._owner, tr("Open a label file"), "", "*.jsonl")[0]:
            self.open(Path(name))

    def choose_elsewhere(self) -> None:
        labels = self._editor.labels
        offered = Path.home() / f"{labels.folder.resolve().name}-{FILE_NAME}"
        if path := ask_where_to_save(self._owner, tr("Save labels elsewhere"), offered, {"*.jsonl": ".jsonl"}):
            saving = self._editor.save_as(path)
            when_done(self, saving, lambda _: self._remember_place(labels), partial(show_error, self._owner))

    def _remember_place(self, labels: LabelSet) -> None:
        settings.last_set = str(labels.path.resolve())
        settings.labels_kept_elsewhere |= {str(labels.folder.resolve()): settings.last_set}

    def _take(self, worklist: Worklist) -> None:
        if not self.can_leave():
            self.abandoned.emit()
            return
        self._editor.open(worklist)
        settings.last_set = str(worklist.set.path.resolve())
        self.opened.emit()
        if self._then:
            self._then()

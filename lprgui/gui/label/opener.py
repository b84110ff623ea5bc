"""Opens sets in the background, and remembers where their labels are kept."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.errors import InputError
from lprgui.gui.label.editor import Editor
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.text import confirm, show_error
from lprgui.gui.worker import Task
from lprgui.labelling.opening import Opened, open_for_labelling
from lprgui.language import tr
from lprgui.samples.journal import FILE_NAME
from lprgui.samples.labelset import Holds
from lprgui.samples.names import Numbering

_LAST_SET = "label/last_set"
_KEPT_ELSEWHERE = "label/kept_elsewhere"  # label files, by the folder of their pictures


class Opener(QObject):
    opened = Signal(object)  # the set's worklist; the editor has the set itself
    abandoned = Signal()  # the set that was asked for will not open

    def __init__(self, editor: Editor, owner: QWidget) -> None:
        super().__init__(owner)
        self._editor, self._owner = editor, owner
        self._then: Callable[[], None] | None = None
        self.task = Task(self)
        self.task.succeeded.connect(self._take)
        self.task.failed.connect(self._refuse)

    def open(
        self,
        path: Path,
        holds: Holds | None = "guess",
        numbering: Numbering | None = None,
        then: Callable[[], None] | None = None,
    ) -> None:
        self._then = then
        elsewhere = _kept_elsewhere().get(str(path.resolve()))
        if elsewhere and Path(elsewhere).is_file():
            path = Path(elsewhere)
        self.task.call(open_for_labelling, path, holds, numbering)

    def open_last(self) -> None:
        if (last := QSettings().value(_LAST_SET)) and Path(str(last)).exists():
            self.open(Path(str(last)))

    def can_leave(self) -> bool:
        """Whether every edit is saved, or the user gives up those that cannot be."""
        if not self._editor.is_open:
            return True
        self._editor.settling.emit()
        if self._editor.labels.save_error:
            self._editor.save()
        if not (error := self._editor.labels.save_error):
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
            try:
                self._editor.save_as(path)
            except InputError as error:
                show_error(self._owner, error)
            else:
                place = {str(labels.folder.resolve()): str(labels.path.resolve())}
                QSettings().setValue(_KEPT_ELSEWHERE, _kept_elsewhere() | place)
                self._remember()

    def _take(self, opened: Opened) -> None:
        if not self.can_leave():
            self.abandoned.emit()
            return
        self._editor.open(opened.labels)
        self._remember()
        self.opened.emit(opened.worklist)
        if self._then:
            self._then()

    def _refuse(self, error: InputError) -> None:
        self.abandoned.emit()
        show_error(self._owner, error)

    def _remember(self) -> None:
        QSettings().setValue(_LAST_SET, str(self._editor.labels.path.resolve()))


def _kept_elsewhere() -> dict[str, str]:
    places = QSettings().value(_KEPT_ELSEWHERE)
    return places if isinstance(places, dict) else {}

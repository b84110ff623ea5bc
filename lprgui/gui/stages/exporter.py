"""Asks where the pictures or the handout should go, and saves them there."""

import re
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.errors import InputError
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.text import show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.teaching.export import save_handout, save_pictures
from lprgui.teaching.lesson import Lesson


class StageExporter(QObject):
    message = Signal(str)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner = owner
        self._folder = Path.home()

    def export_pictures(self, lesson: Lesson) -> None:
        if chosen := QFileDialog.getExistingDirectory(
            self._owner, tr("Export the stages as pictures"), str(self._folder)
        ):
            self._folder = Path(chosen)
            # A new folder each time, so that one lesson can keep the same plate with several settings.
            folders = (self._folder / f"{_name(lesson)}-{number}" for number in count(1))
            self._new_task().start(save_pictures(lesson, next(folder for folder in folders if not folder.exists())))

    def export_handout(self, lesson: Lesson) -> None:
        suggestion = str(self._folder / f"{_name(lesson)}.pdf")
        if path := ask_where_to_save(self._owner, tr("Export a handout"), suggestion, {"PDF (*.pdf)": ".pdf"}):
            self._folder = path.parent
            self._new_task().call(save_handout, lesson, path)

    def _new_task(self) -> Task:
        """A task for one export, which a second export then cannot cancel."""
        task = Task(self)
        task.succeeded.connect(self._report)
        task.failed.connect(self._report_failure)
        for ended in (task.succeeded, task.failed):
            ended.connect(task.deleteLater)
        self.message.emit(tr("Exporting the stages…"))
        return task

    def _report(self, path: Path) -> None:
        self.message.emit(tr("Saved the stages to {path}").format(path=path))

    def _report_failure(self, error: InputError) -> None:
        self.message.emit("")
        show_error(self._owner, error)


def _name(lesson: Lesson) -> str:
    return re.sub(r"\W+", "-", f"{lesson.subject.name[:60]} stages").strip("-")

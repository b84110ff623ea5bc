"""Asks where the pictures or the handout should go, and saves them there."""

import re
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.gui.settings import settings
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.teaching.export import save_handout, save_pictures
from lprgui.teaching.lesson import Lesson


def export_pictures(owner: QWidget, lesson: Lesson, course: str) -> None:
    if chosen := QFileDialog.getExistingDirectory(owner, tr("Export the stages as pictures"), settings.export_folder):
        settings.export_folder = chosen
        # A new folder each time, so that one lesson can keep the same plate with several settings.
        folders = (Path(chosen, f"{_name(lesson)}-{number}") for number in count(1))
        _new_task(owner).start(save_pictures(lesson, course, next(each for each in folders if not each.exists())))


def export_handout(owner: QWidget, lesson: Lesson, course: str) -> None:
    suggestion = Path(settings.export_folder or Path.home(), f"{_name(lesson)}.pdf")
    if path := ask_where_to_save(owner, tr("Export a handout"), suggestion, {"PDF (*.pdf)": ".pdf"}):
        settings.export_folder = str(path.parent)
        _new_task(owner).call(save_handout, lesson, course, path)


def _new_task(owner: QWidget) -> Task:
    """A task for one export, which a second export then cannot cancel."""
    task = Task(owner)
    task.succeeded.connect(lambda path: show_status(tr("Saved the stages to {path}").format(path=path)))
    task.failed.connect(lambda error: show_status(""))
    task.failed.connect(lambda error: show_error(owner, error))
    for ended in (task.succeeded, task.failed):
        ended.connect(task.deleteLater)
    show_status(tr("Exporting the stages…"))
    return task


def _name(lesson: Lesson) -> str:
    return re.sub(r"\W+", "-", f"{Path(lesson.subject.name).stem[:60]} stages").strip("-")

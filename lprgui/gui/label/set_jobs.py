"""The long jobs on a whole set: importing, exporting and cutting plates."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.errors import InputError
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.progress import show_progress
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import confirm, show_error
from lprgui.gui.worker import Task
from lprgui.labelling.editor import LabelEditor
from lprgui.labelling.plates import broken_rules, cut_photos, uncut_photos
from lprgui.language import tr
from lprgui.samples.annotations import Annotations
from lprgui.samples.dataset import some_of
from lprgui.samples.exports import SetExport
from lprgui.samples.imports import LabelImport, contradicted, read_labels
from lprgui.tables import TABLE_PATTERNS


class SetJobs(QObject):
    def __init__(self, editor: LabelEditor, owner: QWidget) -> None:
        super().__init__(owner)
        self._editor, self._owner = editor, owner
        self._finish: Callable[[Any], None] = lambda _: None
        self.task = Task(self, succeeded=lambda result: self._finish(result), failed=partial(show_error, owner))

    def choose_import(self) -> None:
        kinds = tr("Labels") + f" ({TABLE_PATTERNS} *.jsonl *.json *.xml *.yaml)"
        name, _ = QFileDialog.getOpenFileName(self._owner, tr("Import labels"), str(self._editor.labels.folder), kinds)
        if name:
            self.import_file(Path(name))

    def choose_folder_to_import(self) -> None:
        title = tr("Import a folder of another tool's labels")
        if name := QFileDialog.getExistingDirectory(self._owner, title, str(self._editor.labels.folder.parent)):
            self.import_file(Path(name))

    def import_file(self, path: Path) -> None:
        labels = self._editor.labels
        annotations = dict(labels.annotations)
        self.task.call(read_labels, path, labels.folder, labels.files, annotations)
        self._await(tr("Importing labels…"), partial(self._imported, annotations))

    def choose_export(self, format_name: str) -> None:
        self._editor.settling.emit(None)
        try:
            export = SetExport(self._editor.labels, format_name)
        except InputError as error:
            show_error(self._owner, error)
            return
        if export.shortfall and not confirm(self._owner, export.shortfall.cause, tr("Export the rest")):
            return
        folder, suffix = self._editor.labels.folder.resolve(), export.format.suffix
        if suffix:
            target = ask_where_to_save(self._owner, tr("Export"), folder / f"labels{suffix}", {f"*{suffix}": suffix})
        else:
            offered = folder.parent / f"{folder.name}-{format_name}"
            name, _ = QFileDialog.getSaveFileName(self._owner, tr("Name a new folder"), str(offered))
            target = Path(name) if name else None
        if target:  # the dialog has asked about a file that exists, and a folder is never overwritten
            self.task.start(export.write(target, overwrite=True))
            self._await(tr("Exporting…"), partial(self._exported, export, target))

    def cut_plates(self) -> None:
        self._editor.settling.emit(None)
        if photos := uncut_photos(self._editor.labels):
            self.task.start(cut_photos(self._editor.labels.folder, photos))
            self._await(tr("Cutting plates…"), partial(self._cut, photos))
        else:
            show_status(tr("There is no confirmed plate left to cut."))

    def _imported(self, before: Annotations, found: LabelImport) -> None:
        if files := contradicted(found.changes, before):
            question = tr("The file has other labels for {names} (pictures: {count:,}).")
            if not confirm(self._owner, question.format(names=some_of(files), count=len(files)), tr("Replace them")):
                return
        if objections := broken_rules(before, found.changes):
            question = tr("Some numbers break the rules ({count:,}). {first}")
            if not confirm(
                self._owner, question.format(count=len(objections), first=objections[0]), tr("Import anyway")
            ):
                return
        if count := self._apply(before, found.changes):
            show_status(tr("Labels were imported. Pictures: {count:,}.").format(count=count))
        self._list_problems(found.notes)

    def _exported(self, export: SetExport, target: Path, _result: None) -> None:
        show_status(tr("Exported to {path}").format(path=target))
        self._list_problems(export.snapshot.notes)

    def _cut(self, before: Annotations, result: tuple[Annotations, list[InputError]]) -> None:
        cut, problems = result
        if count := self._apply(before, cut):
            show_status(tr("The characters are on the Characters page. Photos cut: {count:,}.").format(count=count))
        self._list_problems(problems)

    def _apply(self, before: Annotations, changes: Annotations) -> int:
        """Make the changes, but not to what was edited while the job ran."""
        annotations = self._editor.labels.annotations
        changes = {file: new for file, new in changes.items() if annotations.get(file) == before.get(file)}
        self._editor.edit(changes)
        return len(changes)

    def _list_problems(self, problems: Sequence[object]) -> None:
        if problems:
            summary = tr("Done, with remarks ({count:,}). The first: {first}")
            details = "\n".join(map(str, problems[:1000])) if problems[1:] else ""
            show_error(self._owner, summary.format(count=len(problems), first=problems[0]), details)

    def _await(self, title: str, finish: Callable[[Any], None]) -> None:
        self._finish = finish
        show_progress(self._owner, self.task, title)

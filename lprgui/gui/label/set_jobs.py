"""The long jobs on a whole set: importing, exporting and cutting plates."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QProgressDialog, QWidget

from lprgui.errors import InputError
from lprgui.gui.label.editor import Editor
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.text import confirm, show_error
from lprgui.gui.worker import Job, Task
from lprgui.labelling.plates import cut_photos, uncut_photos
from lprgui.language import tr
from lprgui.samples.annotations import Annotation, Annotations
from lprgui.samples.dataset import some_of
from lprgui.samples.exports import SetExport
from lprgui.samples.imports import LabelImport, contradicted, read_labels
from lprgui.tables import TABLE_PATTERNS


class SetJobs(QObject):
    finished = Signal(str)  # a sentence about what was done

    def __init__(self, editor: Editor, owner: QWidget) -> None:
        super().__init__(owner)
        self._editor, self._owner = editor, owner
        self._finish: Callable[[Any], None] = lambda _: None
        self._progress: QProgressDialog | None = None
        self.task = Task(self)
        self.task.progressed.connect(self._advance)
        self.task.state_changed.connect(self._close_progress)
        self.task.succeeded.connect(self._conclude)
        self.task.failed.connect(self._fail)

    def choose_import(self) -> None:
        kinds = tr("Labels") + f" ({TABLE_PATTERNS} *.jsonl)"
        name, _ = QFileDialog.getOpenFileName(self._owner, tr("Import labels"), str(self._editor.labels.folder), kinds)
        if name:
            self.import_file(Path(name))

    def import_file(self, path: Path) -> None:
        labels = self._editor.labels
        annotations = dict(labels.annotations)
        self.task.call(read_labels, path, labels.folder, labels.files, annotations)
        self._await(tr("Importing labels…"), partial(self._imported, annotations))

    def choose_export(self, format_name: str) -> None:
        self._editor.settling.emit()
        try:
            export = SetExport(self._editor.labels, format_name)
        except InputError as error:
            self._fail(error)
            return
        if export.shortfall and not confirm(self._owner, export.shortfall, tr("Export the rest")):
            return
        folder, suffix = self._editor.labels.folder.resolve(), export.format.suffix
        if suffix:
            target = ask_where_to_save(self._owner, tr("Export"), folder / f"labels{suffix}", {f"*{suffix}": suffix})
        else:
            offered = folder.parent / f"{folder.name}-{format_name}"
            name, _ = QFileDialog.getSaveFileName(self._owner, tr("Name a new folder"), str(offered))
            target = Path(name) if name else None
        if target:  # the dialog has asked about a file that exists, and a folder is never overwritten
            self._run(export.write(target, overwrite=True), tr("Exporting…"), partial(self._exported, export, target))

    def cut_plates(self) -> None:
        self._editor.settling.emit()
        labels = self._editor.labels
        if photos := uncut_photos(labels.files, labels.annotations):
            self._run(_cutting(labels.folder, photos), tr("Cutting plates…"), partial(self._cut, photos))
        else:
            self.finished.emit(tr("There is no confirmed plate left to cut."))

    def _imported(self, before: Annotations, found: LabelImport) -> None:
        if files := contradicted(found.changes, before):
            question = tr("The file has other labels for {names} (pictures: {count:,}).")
            if not confirm(self._owner, question.format(names=some_of(files), count=len(files)), tr("Replace them")):
                return
        if count := self._apply(before, found.changes):
            self.finished.emit(tr("Labels were imported. Pictures: {count:,}.").format(count=count))
        self._list_problems(found.notes)

    def _exported(self, export: SetExport, target: Path, _result: None) -> None:
        self.finished.emit(tr("Exported to {path}").format(path=target))
        self._list_problems(export.notes)

    def _cut(self, before: Annotations, results: dict[str, Annotation | InputError]) -> None:
        if count := self._apply(before, {file: cut for file, cut in results.items() if isinstance(cut, Annotation)}):
            done = tr("The characters are on the Characters page. Photos cut: {count:,}.")
            self.finished.emit(done.format(count=count))
        self._list_problems([str(result) for result in results.values() if isinstance(result, InputError)])

    def _apply(self, before: Annotations, changes: Annotations) -> int:
        """Make the changes, but not to what was edited while the job ran."""
        annotations = self._editor.labels.annotations
        changes = {
            file: annotation for file, annotation in changes.items() if annotations.get(file) == before.get(file)
        }
        return len(changes) if self._editor.edit(changes) else 0

    def _list_problems(self, problems: list[str]) -> None:
        if problems:
            summary = tr("Done, with remarks ({count:,}). The first: {first}").format(
                count=len(problems), first=problems[0]
            )
            show_error(self._owner, summary, "\n".join(problems[:1000]) if problems[1:] else "")

    def _run(self, job: Job, title: str, finish: Callable[[Any], None]) -> None:
        self.task.start(job)
        self._await(title, finish)

    def _await(self, title: str, finish: Callable[[Any], None]) -> None:
        self._finish = finish
        self._drop_progress()
        self._progress = QProgressDialog(title, tr("Cancel"), 0, 0, self._owner, minimumDuration=400, autoReset=False)
        self._progress.canceled.connect(self.task.cancel)
        self._progress.setValue(0)

    def _advance(self, steps: list[tuple[int, int]]) -> None:
        if self._progress:
            self._progress.setMaximum(steps[-1][1])
            self._progress.setValue(steps[-1][0])

    def _close_progress(self) -> None:
        if not self.task.running:
            self._drop_progress()

    def _drop_progress(self) -> None:
        if self._progress:
            self._progress.reset()
            self._progress.deleteLater()
            self._progress = None

    def _conclude(self, result: Any) -> None:
        self._finish(result)

    def _fail(self, error: InputError) -> None:
        show_error(self._owner, error)


def _cutting(folder: Path, photos: Annotations) -> Job:
    results = {}
    for file, result in cut_photos(folder, photos):
        results[file] = result
        yield len(results), len(photos)
    return results

"""The menu entries that export records, in the Workbench and in History."""

from collections.abc import Callable, Collection, Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Slot
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from lprgui.engines import EngineSpec
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.progress import show_progress
from lprgui.gui.widgets.text import show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.records.history import History

# Yields how much is done, and of how much. Returns a summary, and the problems met.
ExportJob = Generator[tuple[int, int], None, tuple[str, list[str]]]


class RecordExports(QObject):
    def __init__(
        self,
        owner: QWidget,
        history: History,
        ids: Callable[[], Collection[int] | None],
        originals: Callable[[], Sequence[Path | int]],
    ) -> None:
        """`ids` gives None to call the export off. `originals` gives the photos, or records' ids, to copy."""
        super().__init__(owner)
        self._owner, self._history, self._ids, self._originals = owner, history, ids, originals
        self._task = Task(self, succeeded=self._report)
        outlined, blanked = partial(self._export_copies, False), partial(self._export_copies, True)
        self.actions = [
            make_action(owner, tr("Export the numbers…"), self._export, icon="table-arrow-right", shortcut="Ctrl+E"),
            make_action(owner, tr("Save copies with the plates outlined…"), outlined, icon="selection"),
            make_action(owner, tr("Save copies with the plates blanked out…"), blanked, icon="blur"),
        ]

    def enable(self, allowed: bool) -> None:
        for action in self.actions:
            action.setEnabled(allowed)

    def _export(self) -> None:
        suffixes = {
            tr("Excel workbook with plate pictures (*.xlsx)"): ".xlsx",
            tr("CSV (*.csv)"): ".csv",
            tr("JSON Lines (*.jsonl)"): ".jsonl",
        }
        if (ids := self._ids()) is None:
            return
        if path := ask_where_to_save(self._owner, tr("Export the numbers"), _last_folder() / "plates", suffixes):
            self._run(_table(self._history, ids, path), path.parent)

    def _export_copies(self, blank: bool) -> None:
        if name := QFileDialog.getExistingDirectory(self._owner, tr("Folder for the copies"), str(_last_folder())):
            self._run(_copies(self._history, settings.engine, self._originals(), Path(name), blank), Path(name))

    def _run(self, job: ExportJob, folder: Path) -> None:
        settings.export_folder = str(folder)
        self._task.start(job)
        show_progress(self._owner, self._task, tr("Exporting…"))

    @Slot(object)
    def _report(self, outcome: tuple[str, list[str]]) -> None:
        summary, problems = outcome
        box = show_error(self._owner, summary, "\n".join(problems))
        if not problems:
            box.setIcon(QMessageBox.Icon.Information)


def _last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(settings.export_folder or documents)


def _table(history: History, ids: Collection[int], path: Path) -> ExportJob:
    from lprgui.records.export import export_records

    count = 0
    with closing(export_records(history, ids, path)) as steps:
        for count in steps:
            yield count, len(ids)
    return tr("Records saved in {name}: {count:,}").format(name=path.name, count=count), []


def _copies(
    history: History, spec: EngineSpec, originals: Sequence[Path | int], folder: Path, blank: bool
) -> ExportJob:
    from lprgui.reading.copies import copy_photos

    saved, problems = 0, []
    for done, outcome in enumerate(copy_photos(originals, folder, spec, history, blank=blank), 1):
        saved += outcome.saved
        if outcome.problem:
            problems.append(f"{outcome.source}: {outcome.problem}")
        yield done, len(originals)
    lines = [tr("Copies saved in {name}: {count:,}").format(name=folder.name, count=saved)]
    if problems:
        lines.append(tr("Photos that need your attention: {count:,}").format(count=len(problems)))
    return "\n".join(lines), problems

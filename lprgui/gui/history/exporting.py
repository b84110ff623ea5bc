"""Asks where an export should go, and runs it behind a progress dialog."""

from collections.abc import Collection, Generator, Iterable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QStandardPaths, Slot
from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressDialog, QWidget

from lprgui.engines import EngineSpec
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.text import show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.reading.copies import copy_photos
from lprgui.records.export import export_records
from lprgui.records.history import History

_FOLDER_SETTING = "export/folder"

# Yields how much is done, and of how much. Returns a summary, and the problems met.
Export = Generator[tuple[int, int], None, tuple[str, list[str]]]


class Exporter(QObject):
    def __init__(self, history: History, owner: QWidget) -> None:
        super().__init__(owner)
        self._history, self._owner = history, owner
        self._dialog: QProgressDialog | None = None
        self._task = Task(self)
        self._task.progressed.connect(self._show_progress)
        self._task.succeeded.connect(self._report)
        self._task.state_changed.connect(self._close_when_idle)

    def export_table(self, record_ids: Collection[int]) -> None:
        suffixes = {
            tr("Excel workbook with plate pictures (*.xlsx)"): ".xlsx",
            tr("CSV (*.csv)"): ".csv",
            tr("JSON Lines (*.jsonl)"): ".jsonl",
        }
        if path := ask_where_to_save(self._owner, tr("Export the numbers"), _last_folder() / "plates", suffixes):
            self._run(_table(self._history, record_ids, path), path.parent)

    def export_copies(self, photos: Iterable[Path], blank: bool) -> None:
        """`photos` is gone through in the background, so it may be slow to come."""
        if name := QFileDialog.getExistingDirectory(self._owner, tr("Folder for the copies"), str(_last_folder())):
            self._run(_copies(self._history, photos, Path(name), blank), Path(name))

    def _run(self, export: Export, folder: Path) -> None:
        QSettings().setValue(_FOLDER_SETTING, str(folder))
        self._dialog = QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 0, self._owner)
        self._dialog.setAutoReset(False)
        self._dialog.canceled.connect(self._task.cancel)
        self._dialog.open()
        self._task.start(export)

    @Slot(object)
    def _show_progress(self, steps: list[tuple[int, int]]) -> None:
        if dialog := self._dialog:
            done, total = steps[-1]
            dialog.setMaximum(total)
            dialog.setValue(done)

    @Slot()
    def _close_when_idle(self) -> None:
        if self._dialog and not self._task.running:
            self._dialog.hide()
            self._dialog.deleteLater()
            self._dialog = None

    @Slot(object)
    def _report(self, outcome: tuple[str, list[str]]) -> None:
        summary, problems = outcome
        box = show_error(self._owner, summary, "\n".join(problems))
        if not problems:
            box.setIcon(QMessageBox.Icon.Information)


def _last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(str(QSettings().value(_FOLDER_SETTING, documents)))


def _table(history: History, ids: Collection[int], path: Path) -> Export:
    count = 0
    with closing(export_records(history, ids, path)) as steps:
        for count in steps:
            yield count, len(ids)
    return tr("Records saved in {name}: {count:,}").format(name=path.name, count=count), []


def _copies(history: History, photos: Iterable[Path], folder: Path, blank: bool) -> Export:
    paths: dict[Path, None] = {}
    for path in photos:
        paths[path] = None
        yield 0, 0
    saved, problems = 0, []
    for done, result in enumerate(copy_photos(paths, folder, EngineSpec(), history, blank=blank), 1):
        saved += not result.error
        if result.error or (blank and not result.plates):
            problems.append(f"{result.source}: {result.error or tr('no plate was found to blank: check the copy')}")
        yield done, len(paths)
    lines = [tr("Copies saved in {name}: {count:,}").format(name=folder.name, count=saved)]
    if problems:
        lines.append(tr("Photos that need your attention: {count:,}").format(count=len(problems)))
    return "\n".join(lines), problems

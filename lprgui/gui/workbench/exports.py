"""Menu entries that export the rows in the photo list."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.text import confirm
from lprgui.gui.workbench.entries import Entry
from lprgui.gui.workbench.photo_model import PhotoModel
from lprgui.language import tr
from lprgui.records.history import History

if TYPE_CHECKING:
    from lprgui.gui.history.exporting import Exporter


class Exports(QObject):
    """What is exported is what the filter shows."""

    def __init__(self, owner: QWidget, model: PhotoModel, history: History) -> None:
        super().__init__(owner)
        self._owner, self._model, self._history = owner, model, history
        self._actions = [
            make_action(owner, tr("Export the numbers…"), self._table, icon="table-arrow-right", shortcut="Ctrl+E"),
            make_action(
                owner, tr("Save copies with the plates outlined…"), lambda: self._copies(False), icon="selection"
            ),
            make_action(owner, tr("Save copies with the plates blanked out…"), lambda: self._copies(True), icon="blur"),
        ]
        model.changed.connect(self._enable)
        self._enable()

    def menu_actions(self) -> list[QAction]:
        return self._actions

    @cached_property
    def _exporter(self) -> "Exporter":
        from lprgui.gui.history.exporting import Exporter

        return Exporter(self._history, self._owner)

    def _rows(self) -> list[Entry]:
        return [self._model.entry(row) for row in range(self._model.rowCount())]

    def _table(self) -> None:
        question = tr("Not read yet: {count:,}. Export only what has been read?")
        unread = sum(entry.is_waiting for entry in self._rows())
        if not unread or confirm(self._owner, question.format(count=unread), tr("Export")):
            self._exporter.export_table([record_id for entry in self._rows() for record_id in entry.ids])

    def _copies(self, blank: bool) -> None:
        photos = [Path(entry.source) for entry in self._rows() if entry.kind == "photo" and not entry.error]
        self._exporter.export_copies(photos, blank)

    @Slot()
    def _enable(self) -> None:
        for action in self._actions:
            action.setEnabled(self._model.rowCount() > 0 and self._model.entry(0).kind != "sample")

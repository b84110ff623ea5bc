"""What can be done with a run's model: save it, read plates with it, and export its curve."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lprgui import write_queue
from lprgui.errors import InputError
from lprgui.gui.events import when_done
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.figure_export import export_figure
from lprgui.gui.widgets.model_dialogs import model_files
from lprgui.gui.widgets.status import show_status
from lprgui.language import tr
from lprgui.learning.model_file import save_model
from lprgui.training.session import TrainingSession


class ModelActions(QObject):
    engine_requested = Signal(object)  # the Path of a model file

    def __init__(self, owner: QWidget, session: TrainingSession, curve: QWidget) -> None:
        super().__init__(owner)
        self._owner, self._session, self._curve = owner, session, curve
        self.save_action = make_action(
            owner, tr("Save the model…"), self._save, icon="content-save-outline", shortcut="Ctrl+S"
        )
        self.engine_action = make_action(
            owner, tr("Read plates with this model"), self._use_in_engine, icon="car-search-outline"
        )
        self.export_action = make_action(owner, tr("Export the curve…"), self._export, icon="export-variant")
        self.actions = [self.save_action, self.engine_action, self.export_action]

    def keep(self) -> None:
        when_done(self, self._session.keep_model(), failed=_report_failure)

    def _use_in_engine(self) -> None:
        when_done(self, self._session.keep_model(), self.engine_requested.emit, _report_failure)

    def _save(self) -> None:
        if (run := self._session.run) and (model := run.model):
            path = ask_where_to_save(self._owner, tr("Save the model"), run.file_name, model_files())
            if path:
                saved = tr("Saved {path}").format(path=path)
                when_done(self, write_queue.submit(save_model, model, path), lambda _: show_status(saved))

    def _export(self) -> None:
        if run := self._session.run:
            export_figure(f"{run.file_name}-curve", self._curve, run.table())


def _report_failure(error: InputError) -> None:
    show_status(tr("The model could not be kept ({error}). Save it yourself.").format(error=error))

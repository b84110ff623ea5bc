"""What can be done with a run's model: save it, read plates with it, score it, and export its pictures."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from lprgui.gui.training.exports import Exhibit
from lprgui.gui.training.run import TrainingRun
from lprgui.gui.training.saving import keep_recent, model_files, saved
from lprgui.gui.training.trainer import Trainer
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.write_queue import Chores
from lprgui.language import tr


class Results(QObject):
    message = Signal(str)
    engine_requested = Signal(object)  # the Path of a model file

    def __init__(self, owner: QWidget, trainer: Trainer, curve: QWidget) -> None:
        super().__init__(owner)
        self._owner, self._trainer, self._curve = owner, trainer, curve
        self.save_action = make_action(
            owner, tr("Save the model…"), self._save, icon="content-save-outline", shortcut="Ctrl+S"
        )
        self.engine_action = make_action(
            owner, tr("Read plates with this model"), self._use_in_engine, icon="car-search-outline"
        )
        self.export_action = make_action(owner, tr("Export the curve…"), self._export, icon="export-variant")
        self._chores = Chores(self)

    def menu_actions(self) -> list[QAction]:
        return [self.save_action, self.engine_action, self.export_action]

    def keep(self, then: Callable[[Path], None] | None = None) -> None:
        if (run := self._trainer.run) and run.model:
            time = run.began.strftime("%Y-%m-%d-%H%M%S.%f")[:-3]
            self._chores.add(partial(keep_recent, run.model, f"{time}-{_name(run)}"), then, self._report_failure)

    def _use_in_engine(self) -> None:
        self.keep(self.engine_requested.emit)

    def _save(self) -> None:
        run = self._trainer.run
        if (
            run
            and run.model
            and (path := ask_where_to_save(self._owner, tr("Save the model"), _name(run), model_files()))
        ):
            self._chores.add(partial(saved, run.model, path), self._report)

    def _export(self) -> None:
        if run := self._trainer.run:
            self.message.emit(Exhibit(f"{_name(run)}-curve", self._curve, run.table).export())

    def _report(self, path: Path) -> None:
        self.message.emit(tr("Saved {path}").format(path=path))

    def _report_failure(self, error: Exception) -> None:
        self.message.emit(tr("The model could not be kept ({error}). Save it yourself.").format(error=error))


def _name(run: TrainingRun) -> str:
    return f"{run.setup.method}-{run.setup.preset_name}"

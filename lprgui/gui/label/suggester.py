"""Chooses the model that suggests labels."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lprgui.gui.widgets.actions import make_action
from lprgui.gui.worker import Task
from lprgui.labelling.suggestions import built_in_model
from lprgui.language import tr
from lprgui.learning.classifier import Classifier


class Suggester(QObject):
    """The user's own model is only offered: one that knows a few classes would misname all the others."""

    chosen = Signal(object)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._built_in: Classifier | None = None
        self._own: Classifier | None = None
        self.use_own = make_action(owner, tr("Suggest with my last model"), self._switch, checkable=True)
        self.use_own.setVisible(False)
        self.loading = Task(self)
        self.loading.succeeded.connect(self._take_built_in)

    def prepare(self) -> None:
        if not self._built_in and not self.loading.running:
            self.loading.call(built_in_model)

    def offer(self, model: Classifier) -> None:
        self._own = model
        self.use_own.setVisible(True)
        if self.use_own.isChecked():
            self.chosen.emit(model)

    def _take_built_in(self, model: Classifier) -> None:
        self._built_in = model
        if not self.use_own.isChecked():
            self.chosen.emit(model)

    def _switch(self, to_own: bool) -> None:
        self.chosen.emit(self._own if to_own else self._built_in)

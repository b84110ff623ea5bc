"""The choice of engine, and of the classic engine's classifiers."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from lprgui.engines import EngineName, EngineSpec
from lprgui.gui.workbench.reader import Reader
from lprgui.gui.worker import Task
from lprgui.language import phrase, tr

ENGINE_TITLES = {"deep": phrase("Deep engine"), "classic": phrase("Classic engine")}


class EngineMenu(QMenu):
    chosen = Signal(object)  # a Reader whose engine has loaded

    def __init__(self, reader: Reader, parent: QWidget) -> None:
        super().__init__(tr("Engine"), parent)
        self._reader = reader
        self._loading = Task(self)
        self._loading.succeeded.connect(self._use)
        self.deep = self.addAction(tr("Deep: the most accurate"))
        self.classic = self.addAction(tr("Classic: the chain of stages"))
        self.own = self.addAction(tr("Classic, with my own classifiers…"))
        group = QActionGroup(self)
        for action in self.actions():
            action.setCheckable(True)
            group.addAction(action)
        group.triggered.connect(self._load)
        self._tick()

    @Slot(object)
    def use_model(self, model: Path) -> None:
        self._prepare("classic", (model,))

    @Slot(QAction)
    def _load(self, action: QAction) -> None:
        self._tick()  # the choice stands only once its engine has loaded
        models = self._ask_for_models() if action is self.own else ()
        if models or action is not self.own:
            self._prepare("deep" if action is self.deep else "classic", models)

    def _prepare(self, name: EngineName, models: tuple[Path, ...]) -> None:
        self._loading.call(_loaded, replace(self._reader, spec=EngineSpec(name, models)))

    def _ask_for_models(self) -> tuple[Path, ...]:
        from lprgui.learning.model_file import MODEL_SUFFIX

        kinds = tr("Trained classifiers ({patterns})").format(patterns=f"*{MODEL_SUFFIX}")
        return tuple(
            map(Path, QFileDialog.getOpenFileNames(self.parentWidget(), tr("Choose classifiers"), "", kinds)[0])
        )

    @Slot(object)
    def _use(self, reader: Reader) -> None:
        previous, self._reader = self._reader, reader
        self._tick()
        if reader.spec.key != previous.spec.key:
            self.chosen.emit(reader)

    def _tick(self) -> None:
        is_deep = self._reader.spec.engine == "deep"
        (self.deep if is_deep else self.own if self._reader.spec.models else self.classic).setChecked(True)


def _loaded(reader: Reader) -> Reader:
    reader.spec.load()
    return reader

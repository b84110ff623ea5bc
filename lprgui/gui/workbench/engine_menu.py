"""The choice of engine, and of the classic engine's classifiers."""

from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from lprgui.engines import EngineSpec
from lprgui.gui.events import listen
from lprgui.gui.settings import settings
from lprgui.gui.worker import Task
from lprgui.language import phrase, tr

ENGINE_TITLES = {"deep": phrase("Deep engine"), "classic": phrase("Classic engine")}


class EngineMenu(QMenu):
    """A choice becomes `settings.engine` only once it has loaded."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Engine"), parent)
        self._loading = Task(self, succeeded=self._use)
        self.deep = self.addAction(tr("Deep: the most accurate"))
        self.classic = self.addAction(tr("Classic: the chain of stages"))
        self.own = self.addAction(tr("Classic, with my own classifiers…"))
        group = QActionGroup(self)
        for action in self.actions():
            action.setCheckable(True)
            group.addAction(action)
        group.triggered.connect(self._load)
        listen(self, settings.engine_changed, lambda _: self._tick())
        self._tick()

    @Slot(object)
    def use_model(self, *models: Path) -> None:
        self._loading.call(_if_new, EngineSpec("classic", models), settings.engine)

    @Slot(QAction)
    def _load(self, action: QAction) -> None:
        self._tick()
        if action is not self.own:
            self._loading.call(_if_new, EngineSpec("deep" if action is self.deep else "classic"), settings.engine)
            return
        from lprgui.gui.widgets.model_dialogs import ask_for_models  # too slow for start-up

        if models := ask_for_models(self.parentWidget() or self, tr("Choose classifiers")):
            self.use_model(*models)

    @Slot(object)
    def _use(self, spec: EngineSpec | None) -> None:
        if spec:
            settings.engine = spec
        self._tick()

    def _tick(self) -> None:
        spec = settings.engine
        (self.deep if spec.engine == "deep" else self.own if spec.models else self.classic).setChecked(True)


def _if_new(spec: EngineSpec, present: EngineSpec) -> EngineSpec | None:
    spec.load()
    return spec if spec.key != present.key else None

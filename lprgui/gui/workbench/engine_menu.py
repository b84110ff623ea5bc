"""The choice of engine, and of the user's own models."""

from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from lprgui import write_queue
from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.gui.events import listen, when_done
from lprgui.gui.settings import settings
from lprgui.gui.widgets.text import confirm, show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.records.history import History


class EngineMenu(QMenu):
    """A choice becomes `settings.engine` only once it has loaded. Its slow imports wait until they are needed."""

    def __init__(self, owner: QWidget, history: History) -> None:
        super().__init__(tr("Engine"), owner)
        self._owner, self._history = owner, history
        self._loading = Task(self, succeeded=self._use)
        self.deep = self.addAction(tr("Deep: the most accurate"))
        self.taught = self.addAction(tr("Deep, taught on my plates"))
        self.classic = self.addAction(tr("Classic: the chain of stages"))
        self.own = self.addAction(tr("My own model…"))
        group = QActionGroup(self)
        for action in self.actions():
            action.setCheckable(True)
            group.addAction(action)
        group.triggered.connect(self._load)
        self.addSeparator()
        self.forget = self.addAction(tr("Forget what was taught…"), self._forget)
        listen(self, settings.engine_changed, lambda _: self._tick())
        self._tick()
        if settings.uses_site_model:
            Task(self, failed=self._do_without).call(_site_spec().load)

    @Slot(object)
    def use_model(self, *models: Path) -> None:
        from lprgui.gui.widgets.comparison_dialog import ComparisonDialog

        ComparisonDialog(self._owner, tr("Compare with the present reader")).compare(models, self._history)

    @Slot(QAction)
    def _load(self, action: QAction) -> None:
        self._tick()
        if action is not self.own:
            spec = _site_spec() if action is self.taught else EngineSpec("deep" if action is self.deep else "classic")
            self._loading.call(_loaded, spec)
            return
        from lprgui.gui.widgets.model_dialogs import ask_for_models

        if models := ask_for_models(self._owner, tr("Choose a site model, or classifiers")):
            self.use_model(*models)

    @Slot(object)
    def _use(self, spec: EngineSpec) -> None:
        settings.choose_engine(spec)

    @Slot(object)
    def _do_without(self, error: InputError) -> None:
        """For this run only, since the model may be on a disk that is away."""
        if settings.engine == _site_spec():
            settings.engine = EngineSpec()
        show_error(self._owner, f"{error}\n\n" + tr("The shipped reader is used instead."))

    @Slot()
    def _forget(self) -> None:
        from lprgui.training.site_models import forget_site_models

        question = tr("Delete the models that were taught here, and the pictures of plates in them?")
        if confirm(self._owner, question, tr("Delete")):
            if settings.engine.engine == "deep":
                settings.choose_engine(EngineSpec())
            settings.site_model, settings.uses_site_model = "", False
            when_done(self, write_queue.submit(forget_site_models))
            self._tick()

    def _tick(self) -> None:
        spec = settings.engine
        choices = (self.deep, self.taught) if spec.engine == "deep" else (self.classic, self.own)
        choices[bool(spec.models)].setChecked(True)
        for action in (self.taught, self.forget):
            action.setEnabled(bool(settings.site_model))


def _site_spec() -> EngineSpec:
    return EngineSpec("deep", (Path(settings.site_model),))


def _loaded(spec: EngineSpec) -> EngineSpec:
    spec.load()
    return spec

import pytest
from PySide6.QtWidgets import QFileDialog

from lprgui.gui.training.panel import TrainingPanel
from lprgui.training.session import TrainingSession

PATIENCE = 60_000


class Instructor:
    def __init__(self, qtbot, statuses):
        self.qtbot, self.panel = qtbot, TrainingPanel(TrainingSession())
        self.form, self.trainer = self.panel.form, self.panel.trainer
        self.models, self.said = [], statuses
        qtbot.addWidget(self.panel)
        self.panel.resize(1090, 180)
        self.panel.show()
        self.panel.slow_action.setChecked(False)
        self.panel.session.models.follow(self.models.append)

    def pick(self, combo, value):
        combo.setCurrentIndex(combo.findData(value))
        combo.activated.emit(combo.currentIndex())

    def choose(self, method, preset="tuned", **settings):
        self.pick(self.form.methods, method)
        self.pick(self.form.presets, preset)
        for name, value in settings.items():
            self.form.settings.editors[name].setValue(value)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def finish(self):
        self.until(lambda: not self.trainer.is_busy)
        return self.trainer.run

    def train(self, method="bp", preset="tuned", **settings):
        self.choose(method, preset, **{"augment_to": 0} | settings)
        self.panel.start_action.trigger()
        return self.finish()

    def start_endless_run(self):
        self.choose("bp", "paper", epochs=100_000, goal=0)
        self.panel.start_action.trigger()
        self.until(lambda: self.trainer.run.steps > 5)


@pytest.fixture
def user(qtbot, statuses):
    return Instructor(qtbot, statuses)


@pytest.fixture
def save_as(monkeypatch):
    return lambda path: monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))

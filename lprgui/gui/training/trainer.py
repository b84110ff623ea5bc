"""Start, Pause, Step and Stop."""

from typing import Literal

from PySide6.QtCore import QObject, Signal, Slot

from lprgui.gui.training.run import TrainingRun, TrainingSetup, running
from lprgui.gui.worker import Task

State = Literal["idle", "running", "paused", "stopped", "finished", "failed"]


class Trainer(QObject):
    began = Signal()
    planned = Signal(object)  # the run's RunPlan
    advanced = Signal()  # by one step or more
    changed = Signal()  # the state or the stage
    ended = Signal()  # finished or stopped, with a model
    failed = Signal(object)  # an InputError

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.run: TrainingRun | None = None
        self._ending: State = "idle"
        self._steps_owed = 0
        self._task = Task(self)
        self._task.progressed.connect(self._take)
        self._task.succeeded.connect(self._finish)
        self._task.failed.connect(self._fail)
        self._task.state_changed.connect(self.changed)

    @property
    def is_busy(self) -> bool:
        return self._task.running

    @property
    def state(self) -> State:
        if not self.is_busy:
            return self._ending
        return "paused" if self._task.paused and not self._steps_owed else "running"

    def start(self, setup: TrainingSetup, *, slowly: bool, paused: bool = False) -> None:
        self.run, self._ending, self._steps_owed = TrainingRun(setup), "stopped", 0
        self.began.emit()
        self._task.start(running(setup, slowly), paused=paused)

    def pause(self) -> None:
        self._steps_owed = 0
        self._task.pause()
        self.changed.emit()

    def resume(self) -> None:
        self._steps_owed = 0
        self._task.resume()

    def step(self) -> None:
        self._steps_owed += 1
        if self._steps_owed == 1:
            self._task.step()
        self.changed.emit()

    def stop(self) -> None:
        if self.is_busy:
            self._task.cancel()
            self._end("stopped")

    @Slot(object)
    def _take(self, reports: list[object]) -> None:
        if not (run := self.run):
            return
        plan, steps = run.plan, run.steps
        run.take(reports)
        self._steps_owed = max(self._steps_owed - (run.steps - steps), 0)
        if self._steps_owed:  # the job also yields between steps
            self._task.step()
        if run.plan is not plan:
            self.planned.emit(run.plan)
        if run.steps > steps:
            self.advanced.emit()
        self.changed.emit()

    @Slot()
    def _finish(self) -> None:
        self._end("finished")

    @Slot(object)
    def _fail(self, error: Exception) -> None:
        self._ending = "failed"
        self.changed.emit()
        self.failed.emit(error)

    def _end(self, state: State) -> None:
        self._ending = state
        self.changed.emit()
        if self.run and self.run.model:
            self.ended.emit()

"""Start, Pause, Step and Stop."""

from PySide6.QtCore import QObject, Signal, Slot

from lprgui.gui.worker import Task
from lprgui.training.run import RunState, TrainingRun, running
from lprgui.training.session import TrainingSession


class Trainer(QObject):
    planned = Signal(object)  # the CharacterSet, once it has been read
    advanced = Signal()  # to a new run, or by one step or more
    changed = Signal()  # the state or the stage
    ended = Signal()  # finished or stopped, with a model
    failed = Signal(object)  # an InputError

    def __init__(self, parent: QObject, session: TrainingSession) -> None:
        super().__init__(parent)
        self._session = session
        self._ending: RunState = "idle"
        self._steps_owed = 0
        self._task = Task(self, delivery_ms=25, progressed=self._take, failed=self._fail, state_changed=self.changed)
        self._task.succeeded.connect(lambda: self._end("finished"))

    @property
    def run(self) -> TrainingRun | None:
        return self._session.run

    @property
    def is_busy(self) -> bool:
        return self._task.running

    @property
    def state(self) -> RunState:
        if not self.is_busy:
            return self._ending
        return "paused" if self._task.paused and not self._steps_owed else "running"

    def start(self, run: TrainingRun, *, slowly: bool, paused: bool = False) -> None:
        self._ending, self._steps_owed = "stopped", 0
        self._task.start(running(run.setup, slowly), paused=paused)
        self.advanced.emit()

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
        if run.plan and not plan:
            self.planned.emit(run.plan.samples)
        if run.steps > steps:
            self.advanced.emit()
        self.changed.emit()

    @Slot(object)
    def _fail(self, error: Exception) -> None:
        self._ending = "failed"
        self.changed.emit()
        self.failed.emit(error)

    def _end(self, state: RunState) -> None:
        self._ending = state
        self.changed.emit()
        if self.run and self.run.model:
            self.ended.emit()

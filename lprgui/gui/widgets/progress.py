"""The dialog that stands in front of a long job."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from lprgui.gui.worker import Task
from lprgui.language import tr

_SHOW_AFTER_MS = 400  # a quick job is over sooner, so the dialog does not flash


def show_progress(owner: QWidget, task: Task, title: str) -> None:
    """Follow the job that `task` has just started, which yields how much is done, and of how much."""
    if task.running:
        _ProgressDialog(owner, task, title)


class _ProgressDialog(QProgressDialog):
    def __init__(self, owner: QWidget, task: Task, title: str) -> None:
        super().__init__(title, tr("Cancel"), 0, 0, owner, minimumDuration=_SHOW_AFTER_MS, autoReset=False)
        self._task, self._bar = task, QProgressBar(self, maximum=0)
        self.setBar(self._bar)
        self.setWindowTitle("lprgui")
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.canceled.connect(task.cancel)
        task.progressed.connect(self._advance)
        task.state_changed.connect(self._leave)
        self.setValue(0)

    @Slot(object)
    def _advance(self, steps: list[tuple[int, int]]) -> None:
        """Not through `setValue`, which runs the event loop: the job may end there, and this dialog be deleted."""
        done, total = steps[-1]
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    @Slot()
    def _leave(self) -> None:
        self._task.progressed.disconnect(self._advance)
        self._task.state_changed.disconnect(self._leave)
        self.reset()
        self.deleteLater()

"""Fills the photo list and reads it in the background, with progress, pause and cancel."""

import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QProgressBar, QWidget

from lprgui.gui import theme
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import icon_buttons, make_action
from lprgui.gui.widgets.layouts import make_column, make_row
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text
from lprgui.gui.workbench.photo_model import PhotoModel
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.reading.find import find_files
from lprgui.reading.row_reader import RowReader
from lprgui.reading.rows import PhotoRow, RowKey, clock
from lprgui.records.history import History

_DELIVERY_MS = 200  # each delivery repaints the list, in time that the reading could use
_PACE_SAMPLES = 50  # ten seconds' worth
_REVEAL_AFTER_MS = 300  # a few photos are read sooner, so the panel does not flash


def unfinished_paths() -> list[Path]:
    """What was being read when the program last ended, unless going on with it has already ended in a crash."""
    paths = [Path(name) for name in settings.unfinished if Path(name).exists()]
    if paths and settings.is_resuming:
        show_status(tr("lprgui stopped twice while reading {name}, so it was not opened again.").format(name=paths[0]))
        paths, settings.unfinished = [], []
    settings.is_resuming = bool(paths)
    return paths


class BatchPanel(QWidget):
    found = Signal(object)  # the first PhotoRow among the paths just opened
    arrived = Signal(object)  # a list of rows, just read

    def __init__(self, model: PhotoModel, history: History) -> None:
        super().__init__()
        self._history = history
        self.opened: list[Path] = []
        self._rows = model.rows
        self._searching: list[Path] = []
        self._unfinished: list[Path] = []
        self._cancelled: set[RowKey] = set()  # these stay unread when something else is opened
        self._found_any = False
        self._queued = self._done = 0
        self._share_of_video = 0.0
        self._pace: deque[tuple[float, float]] = deque(maxlen=_PACE_SAMPLES)  # a time, and how many were done by then
        self._reveal = QTimer(self, singleShot=True, interval=_REVEAL_AFTER_MS)
        self._reveal.timeout.connect(self.show)
        self._finding = Task(self, progressed=self._add, succeeded=self._finish_finding)
        self._reading = Task(self, delivery_ms=_DELIVERY_MS, progressed=self._keep, succeeded=self._finish_reading)
        self.pause_action = make_action(self, tr("Pause reading"), self._pause_or_go_on, shortcut="Ctrl+P")
        self.cancel_action = make_action(self, tr("Cancel reading"), self.cancel, icon="stop")
        self.count, self.time_left, self._bar = Text(), Text(role="muted"), QProgressBar()
        line = make_row((self.count, 1), *icon_buttons(*self.menu_actions()), spacing=0)
        make_column(line, self._bar, self.time_left, on=self, margins=(4, 0, 4, 0), spacing=2)
        for changed in (model.changed, self._finding.state_changed, self._reading.state_changed):
            changed.connect(self._show_progress)
        self._show_progress()

    @property
    def is_busy(self) -> bool:
        return self._finding.running or self._reading.running

    def menu_actions(self) -> list[QAction]:
        return [self.pause_action, self.cancel_action]

    def open(self, paths: Sequence[Path]) -> None:
        paths = [path.absolute() for path in paths]
        self.opened = list(dict.fromkeys([*self.opened, *paths]))
        self._searching = [*paths, *self._searching] if self._finding.running else paths
        self._found_any = False
        self._remember([*self._unfinished, *paths])
        self._finding.start(PhotoRow.of_file(path) for path in find_files(self._searching))

    def read_waiting(self) -> None:
        """Read every row that is still unread, even if that was once cancelled."""
        self._cancelled.clear()
        self._remember(self.opened)
        self._read()

    def cancel(self) -> None:
        self._finding.cancel()
        self._reading.cancel()
        self._cancelled = {row.key for row in self._waiting()}
        self._remember([])

    def _waiting(self) -> list[PhotoRow]:
        return [row for row in self._rows.by_key.values() if row.is_waiting]

    def _read(self) -> None:
        queue = [row for row in self._waiting() if row.key not in self._cancelled]
        self._pace.clear()
        self._queued, self._done, self._share_of_video = len(queue), 0, 0
        self._reading.start(RowReader(self._history, settings.engine).read_all(queue))

    def _pause_or_go_on(self) -> None:
        self._pace.clear()
        if self._reading.paused:
            self._reading.resume()
        elif self._reading.running:
            self._reading.pause()
        else:
            self.read_waiting()

    def _remember(self, paths: list[Path]) -> None:
        self._unfinished = list(dict.fromkeys(paths))
        settings.unfinished = [str(path) for path in self._unfinished]
        settings.is_resuming &= bool(paths)

    @Slot(object)
    def _add(self, rows: list[PhotoRow]) -> None:
        """A row that is there already waits again, as its file may have changed. If not, the history answers."""
        self._cancelled.difference_update(row.key for row in rows)
        self._rows.put(rows)
        if not self._found_any:
            self._found_any = True
            self.found.emit(rows[0])

    @Slot()
    def _finish_finding(self) -> None:
        if not self._found_any:
            show_status(tr("There are no photos or videos in {name}.").format(name=self._searching[0]))
        self._read()

    @Slot(object)
    def _keep(self, events: list[PhotoRow | float]) -> None:
        rows = []
        for event in events:
            if not isinstance(event, PhotoRow):
                self._share_of_video = event
                continue
            rows.append(event)
            if event.is_file:
                self._done, self._share_of_video = self._done + 1, 0
        self._pace.append((time.monotonic(), self._done + self._share_of_video))
        known = self._rows.by_key
        # A photo that jumped the queue may have been corrected since the batch read it.
        new = [row for row in rows if row.key not in known or known[row.key].is_waiting]
        self._rows.put(new)
        if new:
            self.arrived.emit(new)

    @Slot()
    def _finish_reading(self) -> None:
        if not self._finding.running:
            self._remember([])
        if self._queued > 1:
            report = tr("Reading is finished. To review: {marked:,}. Bad files: {failed:,}.")
            show_status(report.format(marked=self._rows.counts["marked plates"], failed=self._rows.counts["failed"]))

    @Slot()
    def _show_progress(self) -> None:
        total, waiting = self._rows.counts["files"], self._rows.counts["waiting"]
        is_moving = self._reading.running and not self._reading.paused
        if not (waiting or self._finding.running):
            self._reveal.stop()
            self.hide()
        elif self.isHidden() and not self._reveal.isActive():
            self._reveal.start()
        self.count.setText(tr("{done:,} of {total:,} read").format(done=total - waiting, total=total))
        self._bar.setMaximum(0 if self._finding.running else 1000)
        self._bar.setValue(round(1000 * (total - waiting + self._share_of_video) / max(total, 1)))
        self.time_left.setText(self._outlook())
        self.pause_action.setText(tr("Pause reading") if is_moving else tr("Go on reading"))
        self.pause_action.setToolTip("")
        self.pause_action.setIcon(theme.icon("pause" if is_moving else "play"))
        self.pause_action.setEnabled(bool(waiting) and not self._finding.running)
        self.cancel_action.setEnabled(self.is_busy)

    def _outlook(self) -> str:
        if self._finding.running:
            return tr("Looking for photos…")
        if not self._reading.running or self._reading.paused:
            return tr("Paused") if self._reading.paused else tr("Stopped")
        if not self._pace or self._pace[-1][1] <= self._pace[0][1]:
            return tr("Reading…")
        (since, done_then), (now, done) = self._pace[0], self._pace[-1]
        seconds = (self._queued - done) * (now - since) / (done - done_then)
        return tr("About {time} left").format(time=clock(seconds))

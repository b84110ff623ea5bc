"""Plays the selected video file, and keeps a camera running whichever row is selected."""

from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.text import Text
from lprgui.gui.workbench.entries import Entry, clock
from lprgui.gui.workbench.selection import Selection
from lprgui.gui.worker import Task
from lprgui.jobs.cameras import Camera
from lprgui.jobs.video import Frame, Outage
from lprgui.language import tr


class Player(QWidget):
    passed = Signal(object)  # a list of entries: vehicles that have passed the camera
    camera_changed = Signal()

    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self.camera: Camera | None = None
        self.outage = ""
        self._selection = selection
        self._file, self._live = Task(self), Task(self)
        self._file.progressed.connect(self._show_file)
        self._file.failed.connect(selection.show_error)
        self._live.progressed.connect(self._show_live)
        self.play_action = make_action(self, tr("Play the video"), self._play_or_pause, shortcut="Space")
        self.stop_action = make_action(self, tr("Stop the camera"), self._live.cancel, icon="cctv-off")
        self._position, self._clock = QProgressBar(), Text(role="muted")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 6, 0)
        layout.addWidget(action_button(self.play_action, text=False))
        layout.addWidget(self._position, 1)
        layout.addWidget(self._clock)
        self._file.state_changed.connect(self._show_state)
        self._live.state_changed.connect(self._show_camera_state)
        self._show_state()

    @property
    def is_live(self) -> bool:
        return self._live.running

    def menu_actions(self) -> list[QAction]:
        return [self.play_action]

    def follow_selection(self) -> None:
        self._file.cancel()
        if self._selected("video"):
            self._play_or_pause()
        self._show_state()

    def start_camera(self, camera: Camera) -> None:
        self.camera, self.outage = camera, ""
        self._live.start(self._selection.reader.play(camera))

    def _selected(self, kind: str) -> Entry | None:
        entry = self._selection.entry
        return entry if entry and entry.kind == kind else None

    def _play_or_pause(self) -> None:
        if self._file.paused:
            self._file.resume()
        elif self._file.running:
            self._file.pause()
        elif video := self._selected("video"):
            self._file.start(self._selection.reader.play(Path(video.source)))

    @Slot(object)
    def _show_file(self, events: list[object]) -> None:
        if frame := _last_frame(events):
            self._selection.show_frame(frame)
            self._position.setValue(round(100 * frame.seconds / frame.duration) if frame.duration else 0)
            self._clock.setText(" / ".join(clock(time) for time in (frame.seconds, frame.duration) if time is not None))

    @Slot(object)
    def _show_live(self, events: list[object]) -> None:
        if passes := [event for event in events if isinstance(event, Entry)]:
            self.passed.emit(passes)
        if (frame := _last_frame(events)) and self._selected("camera"):
            self._selection.show_frame(frame)
        outage = events[-1].message if isinstance(events[-1], Outage) else "" if frame else self.outage
        if outage != self.outage:
            self.outage = outage
            self.camera_changed.emit()

    @Slot()
    def _show_state(self) -> None:
        is_playing = self._file.running and not self._file.paused
        self.setVisible(bool(self._selected("video")))
        self.play_action.setEnabled(bool(self._selected("video")))
        self.play_action.setText(tr("Pause the video") if is_playing else tr("Play the video"))
        self.play_action.setToolTip("")
        self.play_action.setIcon(theme.icon("pause" if is_playing else "play"))
        self.stop_action.setEnabled(self.is_live)

    @Slot()
    def _show_camera_state(self) -> None:
        self._show_state()
        self.camera_changed.emit()


def _last_frame(events: list[object]) -> Frame | None:
    return next((event for event in reversed(events) if isinstance(event, Frame)), None)

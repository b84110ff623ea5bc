"""Plays the selected video file, and keeps a camera running whichever row is selected."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.text import Text
from lprgui.gui.workbench.selection import Selection
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.reading.cameras import Camera
from lprgui.reading.rows import PhotoRow, clock
from lprgui.reading.video import Frame, Outage

_LAST_MOMENT_MS = 200  # there is no frame at the very end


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
        self.position, self._clock = QSlider(Qt.Orientation.Horizontal), Text(role="muted")
        self.position.setAccessibleName(tr("Position in the video"))
        self.position.setTracking(False)
        self.position.setSingleStep(1000)
        self.position.setPageStep(5000)
        self.position.valueChanged.connect(self._seek)
        page = QSlider.SliderAction
        self._skips = [
            make_action(self, text, partial(self.position.triggerAction, step), icon=icon, shortcut=keys)
            for text, step, icon, keys in (
                (tr("Back five seconds"), page.SliderPageStepSub, "rewind-5", "Ctrl+Left"),
                (tr("Forward five seconds"), page.SliderPageStepAdd, "fast-forward-5", "Ctrl+Right"),
            )
        ]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 6, 0)
        layout.addWidget(action_button(self.play_action, text=False))
        layout.addWidget(self.position, 1)
        layout.addWidget(self._clock)
        self._file.state_changed.connect(self._show_state)
        self._live.state_changed.connect(self._show_camera_state)
        self._show_state()

    @property
    def is_live(self) -> bool:
        return self._live.running

    def menu_actions(self) -> list[QAction]:
        return [self.play_action, *self._skips]

    def follow_selection(self) -> None:
        self._file.cancel()
        if self._selected("video"):
            self._play_or_pause()
        self._show_state()

    def start_camera(self, camera: Camera) -> None:
        self.camera, self.outage = camera, ""
        self._live.start(self._selection.reader.play(camera))

    def _selected(self, kind: str) -> PhotoRow | None:
        entry = self._selection.entry
        return entry if entry and entry.kind == kind else None

    def _play_or_pause(self) -> None:
        if self._file.paused:
            self._file.resume()
        elif self._file.running:
            self._file.pause()
        elif video := self._selected("video"):
            self._file.start(self._selection.reader.play(Path(video.source)))

    @Slot(int)
    def _seek(self, ms: int) -> None:
        if video := self._selected("video"):
            was_playing = self._file.running and not self._file.paused
            start = max(min(ms, self.position.maximum() - _LAST_MOMENT_MS), 0) / 1000
            self._file.start(self._selection.reader.play(Path(video.source), start), paused=not was_playing)
            if not was_playing:
                self._file.step()

    @Slot(object)
    def _show_file(self, events: list[object]) -> None:
        if frame := _last_frame(events):
            self._selection.show_frame(frame)
            if not self.position.isSliderDown():
                with QSignalBlocker(self.position):
                    self.position.setMaximum(round(1000 * (frame.duration or 0)))
                    self.position.setValue(round(1000 * frame.seconds))
            self._clock.setText(" / ".join(clock(time) for time in (frame.seconds, frame.duration) if time is not None))

    @Slot(object)
    def _show_live(self, events: list[object]) -> None:
        if passes := [event for event in events if isinstance(event, PhotoRow)]:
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
        for action in self.menu_actions():
            action.setEnabled(bool(self._selected("video")))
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

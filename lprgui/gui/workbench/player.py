"""Plays the selected video file."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSlider, QWidget

from lprgui.gui import theme
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import icon_buttons, make_action
from lprgui.gui.widgets.layouts import make_row
from lprgui.gui.widgets.text import Text
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.reading.frames import VideoFrame
from lprgui.reading.rows import PhotoRow, clock
from lprgui.reading.selection import Selection
from lprgui.reading.video import play_video

_LAST_MOMENT_MS = 200  # there is no frame at the very end


class Player(QWidget):
    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._file = Task(self, progressed=self._show_file, failed=selection.show_error, state_changed=self._show_state)
        self.play_action = make_action(self, tr("Play the video"), self._play_or_pause, shortcut="Space")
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
        make_row(*icon_buttons(self.play_action), (self.position, 1), self._clock, on=self, margins=(0, 0, 6, 0))
        self._show_state()

    def menu_actions(self) -> list[QAction]:
        return [self.play_action, *self._skips]

    def follow_selection(self) -> None:
        self._file.cancel()
        if self._video:
            self._play_or_pause()
        self._show_state()

    @property
    def _video(self) -> PhotoRow | None:
        row = self._selection.row
        return row if row and row.kind == "video" else None

    def _play_or_pause(self) -> None:
        if self._file.paused:
            self._file.resume()
        elif self._file.running:
            self._file.pause()
        elif video := self._video:
            self._file.start(play_video(video.source.path, settings.engine))

    @Slot(int)
    def _seek(self, ms: int) -> None:
        if video := self._video:
            was_playing = self._file.running and not self._file.paused
            start = max(min(ms, self.position.maximum() - _LAST_MOMENT_MS), 0) / 1000
            self._file.start(play_video(video.source.path, settings.engine, start), paused=not was_playing)
            if not was_playing:
                self._file.step()

    @Slot(object)
    def _show_file(self, frames: list[VideoFrame]) -> None:
        self._selection.show_frame(frame := frames[-1])
        if not self.position.isSliderDown():
            with QSignalBlocker(self.position):
                self.position.setMaximum(round(1000 * (frame.duration or 0)))
                self.position.setValue(round(1000 * frame.seconds))
        self._clock.setText(f"{clock(frame.seconds)} / {clock(frame.duration or 0)}")

    @Slot()
    def _show_state(self) -> None:
        is_playing = self._file.running and not self._file.paused
        self.setVisible(bool(self._video))
        for action in self.menu_actions():
            action.setEnabled(bool(self._video))
        self.play_action.setText(tr("Pause the video") if is_playing else tr("Play the video"))
        self.play_action.setToolTip("")
        self.play_action.setIcon(theme.icon("pause" if is_playing else "play"))

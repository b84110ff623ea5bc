"""What arrives by itself: photos in a watched folder, vehicles at a camera, and the alert when one is on a list."""

import time
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSettings, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from lprgui.errors import InputError
from lprgui.gates.folders import STALLED_SECONDS
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.banner import Banner
from lprgui.gui.workbench.photo_list import PhotoList
from lprgui.gui.workbench.player import Player
from lprgui.gui.workbench.reader import Reader
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.reading.cameras import Camera
from lprgui.reading.rows import PhotoRow, RowKey

_WATCHED, _WATCHED_UNTIL = "workbench/watched", "workbench/watched-until"
_QUIET_BEATS = 100  # some ten seconds with nothing to read: the watch has caught up


class LivePanel(QWidget):
    photos_arrived = Signal(object)  # a list of entries
    camera_added = Signal(object)  # its PhotoRow
    message = Signal(str)

    def __init__(self, photos: PhotoList, player: Player) -> None:
        super().__init__()
        self.watched: Path | None = None
        self._photos, self._player = photos, player
        self._camera_key: RowKey | None = None
        self._match_key: RowKey | None = None
        self._alerted: set[tuple[tuple[int, ...], str]] = set()  # a vehicle's row comes twice, and alerts once
        self._quiet_beats = 0
        self._watching = Task(self)
        self._watching.failed.connect(self._report_watch)
        self._watching.progressed.connect(self._add_photos)
        self._watching.state_changed.connect(self._show_watch)
        self.stop_watch_action = make_action(self, tr("Stop watching"), self._stop_watching, icon="eye-off-outline")
        self.stop_watch_action.setEnabled(False)
        self.show_match_action = make_action(
            self, tr("Show the latest list match"), self._show_match, icon="arrow-right"
        )
        self.show_match_action.setIconText(tr("Show"))
        self.show_match_action.setEnabled(False)
        self.watch_notice, self.camera_notice = Banner(self.stop_watch_action), Banner(player.stop_action)
        self.match_notice = Banner(self.show_match_action)
        layout = QVBoxLayout(self)
        layout.setSpacing(4)
        layout.setContentsMargins(0, 0, 0, 0)
        for notice in (self.watch_notice, self.camera_notice, self.match_notice):
            layout.addWidget(notice)
        player.camera_changed.connect(self._show_camera)

    def menu_actions(self) -> list[QAction]:
        return [self.stop_watch_action, self._player.stop_action]

    def watch(self, folder: Path, reader: Reader) -> None:
        QSettings().setValue(_WATCHED, str(folder.absolute()))
        QSettings().setValue(_WATCHED_UNTIL, time.time())
        self.resume_watch(reader)

    def resume_watch(self, reader: Reader) -> None:
        """Watch the folder that was last watched, if any, beginning with the photos that have come since."""
        if name := str(QSettings().value(_WATCHED, "")):
            self.watched, self._quiet_beats = Path(name), 0
            since = cast(float, QSettings().value(_WATCHED_UNTIL, time.time(), float))
            self._watching.start(reader.watch(self.watched, since))

    def connect_camera(self, camera: Camera) -> None:
        self._remove_camera()
        entry = PhotoRow(str(camera), "camera", is_read=True)
        self._camera_key = entry.key
        self._player.start_camera(camera)
        self._photos.rows.put([entry])
        self.camera_added.emit(entry)

    @Slot(object)
    def alert(self, entries: list[PhotoRow]) -> None:
        """Point out the last of these that is on a list or, failing that, near one."""
        found = [(entry, *entry.match) for entry in reversed(entries) if entry.match]
        found = [each for each in found if (each[0].ids, each[1]) not in self._alerted]
        if not found:
            return
        self._alerted.update((entry.ids, number) for entry, number, _ in found)
        entry, number, match = max(found, key=lambda each: each[2].exact)
        exact = tr("{number} is on the list “{name}”.")
        near = tr("{number} is near {listed} on the list “{name}”, but not the same.")
        words = (exact if match.exact else near).format(number=number, listed=match.number, name=match.list_name)
        self._match_key = entry.key
        self.match_notice.say(words, "accent" if match.exact else "warning")
        self.show_match_action.setEnabled(True)
        self.message.emit(words)
        QApplication.alert(self.window())

    def clear_alert(self) -> None:
        self.match_notice.say("")
        self.show_match_action.setEnabled(False)

    def _stop_watching(self) -> None:
        self._watching.cancel()
        self._show_watch()
        QSettings().remove(_WATCHED)

    def _show_match(self) -> None:
        self.clear_alert()
        if self._match_key in self._photos.rows.by_key:
            self._photos.select(self._match_key)

    def _remove_camera(self) -> None:
        if self._camera_key:
            self._photos.rows.remove([self._camera_key])
            self._camera_key = None

    @Slot(object)
    def _add_photos(self, events: list[PhotoRow | None]) -> None:
        entries = [entry for entry in events if entry]
        self._quiet_beats = 0 if entries else self._quiet_beats + len(events)
        if entries:
            self.photos_arrived.emit(entries)
        elif self._quiet_beats >= _QUIET_BEATS:
            self._quiet_beats = 0
            settings, settled = QSettings(), time.time() - STALLED_SECONDS  # a later photo may still be arriving
            settings.setValue(_WATCHED_UNTIL, max(settled, cast(float, settings.value(_WATCHED_UNTIL, 0, float))))

    @Slot(object)
    def _report_watch(self, error: InputError) -> None:
        """The watch stays on record, so that a drive which comes back is watched again at the next start."""
        self.watch_notice.say(tr("The watch has stopped. {cause}").format(cause=error), "warning")
        self.stop_watch_action.setEnabled(True)

    @Slot()
    def _show_watch(self) -> None:
        if not self._watching.running:
            self.watched = None
        self.stop_watch_action.setEnabled(bool(self.watched))
        words = tr("Watching {folder}: each new photo is read as it arrives.")
        self.watch_notice.say(words.format(folder=self.watched.name) if self.watched else "")

    @Slot()
    def _show_camera(self) -> None:
        player = self._player
        words = player.outage or tr("Reading from {camera}").format(camera=player.camera)
        self.camera_notice.say(words if player.is_live else "", "warning" if player.outage else "")
        if not player.is_live:
            self._remove_camera()

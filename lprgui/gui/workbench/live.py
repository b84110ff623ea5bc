"""Shows the session in the Workbench: rows for what arrives, a banner for each source, and list alerts."""

import time
from collections import deque
from pathlib import Path

from PySide6.QtCore import QTimer, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from lprgui.errors import InputError
from lprgui.gates.cameras import Camera
from lprgui.gates.events import Arrived, Departed, Failed, SourceEvent
from lprgui.gates.folders import WatchedFolder
from lprgui.gates.session import Session
from lprgui.gui.events import listen
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.banner import Banner
from lprgui.gui.widgets.layouts import make_column
from lprgui.gui.widgets.status import show_status
from lprgui.gui.workbench.photo_list import PhotoList
from lprgui.language import tr
from lprgui.reading.row_reader import row_of
from lprgui.reading.rows import PhotoRow, RowKey
from lprgui.records.lists import PlateLists

_GATHERING_MS = 33  # a folder's backlog comes faster than the list can be repainted
_BOOKMARK_MS = 10_000


class LivePanel(QWidget):
    """The Workbench has room for one camera and one folder."""

    arrived = Signal(object)  # a list of rows
    camera_added = Signal(object)  # its row

    def __init__(self, photos: PhotoList, session: Session, lists: PlateLists) -> None:
        super().__init__()
        self._photos, self._session, self._lists = photos, session, lists
        self._arrivals: deque[PhotoRow] = deque()
        self._match_key: RowKey | None = None
        self._alerted: set[tuple[tuple[int, ...], str]] = set()  # a vehicle's row comes twice, and alerts once
        self._gathering = QTimer(self, singleShot=True, interval=_GATHERING_MS)
        self._gathering.timeout.connect(self._add_arrivals)
        self._bookmarking = QTimer(self, interval=_BOOKMARK_MS)
        self._bookmarking.timeout.connect(self._bookmark)
        self._bookmarking.start()
        self.stop_watch_action = make_action(self, tr("Stop watching"), self._stop_watching, icon="eye-off-outline")
        self.stop_camera_action = make_action(self, tr("Stop the camera"), self.stop_camera, icon="cctv-off")
        self.show_match_action = make_action(
            self, tr("Show the latest list match"), self._show_match, icon="arrow-right"
        )
        self.show_match_action.setIconText(tr("Show"))
        actions = self.stop_watch_action, self.stop_camera_action, self.show_match_action
        self.watch_notice, self.camera_notice, self.match_notice = banners = [Banner(action) for action in actions]
        make_column(*banners, on=self, spacing=4)
        for action in actions:
            action.setEnabled(False)
        session.events.subscribe(self._make_row)
        listen(self, session.events, self._follow)

    @property
    def camera(self) -> Camera | None:
        return next(iter(self._session.watched(Camera)), None)

    @property
    def folder(self) -> WatchedFolder | None:
        return next(iter(self._session.watched(WatchedFolder)), None)

    def menu_actions(self) -> list[QAction]:
        return [self.stop_watch_action, self.stop_camera_action]

    @Slot(object)
    def watch(self, folder: Path) -> None:
        self._stop_watching()
        settings.watched_folder, settings.watched_until = str(folder.absolute()), time.time()
        self.resume_watch()

    def resume_watch(self) -> None:
        """Watch the folder that was last watched, if any, beginning with the photos that have come since."""
        if settings.watched_folder:
            folder = WatchedFolder(Path(settings.watched_folder), settings.watched_until or None)
            self._session.start(folder)
            words = tr("Watching {folder}: each new photo is read as it arrives.")
            self.watch_notice.say(words.format(folder=folder.source.title))
            self.stop_watch_action.setEnabled(True)

    @Slot(object)
    def connect_camera(self, camera: Camera) -> None:
        self.stop_camera()
        self._session.start(camera)
        self._photos.rows.put([row := PhotoRow(camera.source, "camera", is_read=True)])
        self.camera_added.emit(row)
        self._show_camera()

    def stop_camera(self) -> None:
        if camera := self.camera:
            self._session.stop(camera.source)
            self._photos.rows.remove([camera.source.name])
        self._show_camera()

    @Slot(object)
    def alert(self, rows: list[PhotoRow]) -> None:
        """Point out the last of these that is on a list or, failing that, near one."""
        found = [(row, *row.match) for row in reversed(rows) if row.match]
        found = [each for each in found if (each[0].ids, each[1]) not in self._alerted]
        if not found:
            return
        self._alerted.update((row.ids, number) for row, number, _ in found)
        row, number, match = max(found, key=lambda each: each[2].exact)
        exact = tr("{number} is on the list “{name}”.")
        near = tr("{number} is near {listed} on the list “{name}”, but not the same.")
        words = (exact if match.exact else near).format(number=number, listed=match.number, name=match.list_name)
        self._match_key = row.key
        self.match_notice.say(words, "accent" if match.exact else "warning")
        self.show_match_action.setEnabled(True)
        show_status(words)
        QApplication.alert(self.window())

    def clear_alert(self) -> None:
        self.match_notice.say("")
        self.show_match_action.setEnabled(False)

    def _show_match(self) -> None:
        self.clear_alert()
        if self._match_key in self._photos.rows.by_key:
            self._photos.select(self._match_key)

    def _stop_watching(self) -> None:
        if folder := self.folder:
            self._session.stop(folder.source)
        settings.watched_folder = ""
        self.watch_notice.say("")
        self.stop_watch_action.setEnabled(False)

    @Slot()
    def _bookmark(self) -> None:
        if (folder := self.folder) and folder.since:
            settings.watched_until = folder.since

    def _make_row(self, event: SourceEvent) -> None:
        """In the source's thread, as it searches the lists."""
        if isinstance(event, Arrived | Departed):
            self._arrivals.append(row_of(event.result, self._lists))

    def _follow(self, event: SourceEvent) -> None:
        if self._arrivals and not self._gathering.isActive():
            self._gathering.start()
        self._show_camera()
        if isinstance(event, Failed):
            if event.source.is_camera:
                self._photos.rows.remove([event.source.name])
            if event.source.is_camera or not isinstance(event.error, InputError):
                raise event.error
            # It stays in the settings, so that a drive which comes back is watched again at the next start.
            self.watch_notice.say(tr("The watch has stopped. {cause}").format(cause=event.error), "warning")

    @Slot()
    def _add_arrivals(self) -> None:
        self.arrived.emit([self._arrivals.popleft() for _ in range(len(self._arrivals))])

    def _show_camera(self) -> None:
        watch = next((watch for source, watch in self._session.running.items() if source.is_camera), None)
        self.stop_camera_action.setEnabled(bool(watch))
        if not watch:
            self.camera_notice.say("")
        elif outage := watch.outage:
            self.camera_notice.say(str(outage.error), "warning")
        else:
            words = tr("Reading from {camera}") if watch.has_started else tr("Connecting to {camera}…")
            self.camera_notice.say(words.format(camera=watch.watched.source))

"""Reads photos as they arrive in a folder."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

import cv2
import numpy as np
import pi_heif
from watchdog import events
from watchdog.observers import Observer

from lprgui.engines import EngineSpec
from lprgui.errors import InputError, blaming
from lprgui.gates.events import Arrived
from lprgui.gates.session import Watching
from lprgui.imaging.load import IMAGE_SUFFIXES, open_image
from lprgui.language import phrase
from lprgui.reading.batch import read_batch
from lprgui.reading.find import find_files
from lprgui.records.history import History
from lprgui.records.source import Source, file_stamp

SETTLE_SECONDS = 0.5  # unchanged for this long, a photo is read if it is whole
STALLED_SECONDS = 60.0  # unchanged for this long, it is read as far as it goes

_TICK = 0.1
_RESCAN_SECONDS = 10.0
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
]


class WatchedFolder:
    """Photos already there count as new if they came after `since`, in seconds from the epoch.

    The watch moves `since` on as it catches up, so that a later one can begin there.
    """

    def __init__(self, folder: Path, since: float | None = None) -> None:
        self.source, self.since = Source.folder(folder), since

    def watch(self, spec: EngineSpec, history: History | None, wanted: Callable[[], bool]) -> Watching:
        """Each new photo arrives once, when it is complete."""
        if not (folder := self.source.path).is_dir():
            raise InputError(folder, phrase("there is no such folder"))
        arrivals, observer = _NewPhotos(folder), Observer()
        with blaming(folder):
            observer.schedule(arrivals, str(folder.absolute()), recursive=True, event_filter=_CHANGES)
            observer.start()
        try:
            arrivals.take_stock(self.since)
            self.since, last_photo = time.time() if self.since is None else self.since, time.monotonic()
            while wanted():
                if not folder.is_dir():
                    raise InputError(folder, phrase("the folder has gone"))
                yield None
                for result in read_batch(arrivals.complete(), spec, history):
                    yield Arrived(self.source, result)
                    last_photo = time.monotonic()
                    if not wanted():
                        return
                if time.monotonic() - last_photo > _RESCAN_SECONDS:
                    self.since = max(self.since, time.time() - STALLED_SECONDS)  # a later photo may still be arriving
                time.sleep(_TICK)
        finally:
            observer.stop()
            observer.join()


class _PendingPhoto(NamedTuple):
    stamp: str = ""
    since: float = 0  # when it was first seen with this stamp
    cut_short: bool = False


class _NewPhotos(events.FileSystemEventHandler):
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._events: SimpleQueue[events.FileSystemEvent] = SimpleQueue()
        self._rescan_due = time.monotonic() + _RESCAN_SECONDS
        self._known: dict[Path, str] = {}  # the stamp of each photo that has been dealt with
        self._waiting: dict[Path, _PendingPhoto] = {}

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        self._events.put(event)

    def take_stock(self, since: float | None) -> None:
        for path in self._photos(self._folder):
            if since is not None and _arrival_time(path) > since:
                self._waiting[path] = _PendingPhoto()
            else:
                self._known[path] = file_stamp(path)

    def complete(self) -> Iterator[Path]:
        if (start := time.monotonic()) > self._rescan_due:
            # A network drive sends no events for what other computers write. In a huge folder, look less often.
            self._expect(path for path in self._photos(self._folder) if self._known.get(path) != file_stamp(path))
            self._rescan_due = time.monotonic() + max(_RESCAN_SECONDS, 30 * (time.monotonic() - start))
        while not self._events.empty():
            self._note(self._events.get())
        for path, (stamp, since, cut_short) in list(self._waiting.items()):
            now = file_stamp(path)
            quiet = time.monotonic() - since
            if not now or now == self._known.get(path):
                del self._waiting[path]
            elif now != stamp:
                self._waiting[path] = _PendingPhoto(now, time.monotonic())
            elif quiet >= (STALLED_SECONDS if cut_short else SETTLE_SECONDS):
                if cut_short or _is_whole(path):
                    self._known[path] = stamp
                    yield path
                else:
                    self._waiting[path] = _PendingPhoto(stamp, since, cut_short=True)

    def _note(self, event: events.FileSystemEvent) -> None:
        old, new = (self._inside(path) for path in (event.src_path, event.dest_path or event.src_path))
        if isinstance(event, events.FileDeletedEvent):
            self._known.pop(old, None)
        elif old != new and old in self._known:  # a renamed photo is not a new one
            self._known[new] = self._known.pop(old)
        if not any(part.startswith(".") for part in new.relative_to(self._folder).parts):
            self._expect(self._photos(new))

    def _expect(self, photos: Iterator[Path]) -> None:
        for path in photos:
            self._waiting.setdefault(path, _PendingPhoto())

    def _inside(self, reported: str | bytes) -> Path:
        return self._folder / os.path.relpath(os.fsdecode(reported), self._folder)

    @staticmethod
    def _photos(path: Path) -> Iterator[Path]:
        return (found for found in find_files([path]) if found.suffix.lower() in IMAGE_SUFFIXES)


def _arrival_time(path: Path) -> float:
    """A copy may keep its original's time of writing, but not that of its last change of status."""
    try:
        status = path.stat()
    except OSError:
        return 0
    return max(status.st_mtime, status.st_ctime)


def _is_whole(path: Path) -> bool:
    """Whether a strict decoder reaches the end. Ours reads a photo that is cut off as far as it goes."""
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    try:
        with open_image(path) as image:
            if image.format == "HEIF":
                return bool(pi_heif.open_heif(path).data)
            if image.format == "PNG":  # libpng would complain on the terminal
                return image.verify() is None  # type: ignore[func-returns-value]
            return cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_REDUCED_GRAYSCALE_8) is not None
    except InputError:
        return False

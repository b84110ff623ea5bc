"""Reads photos as they arrive in a folder."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from watchdog import events
from watchdog.observers import Observer

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.files import is_hidden
from lprgui.gates.recorder import GateRecorder
from lprgui.gates.session import Watching
from lprgui.imaging.load import IMAGE_SUFFIXES
from lprgui.language import phrase
from lprgui.reading.batch import read_batch
from lprgui.reading.find import find_files
from lprgui.reading.frames import VideoFrame
from lprgui.records.gates import Gate
from lprgui.records.source import file_stamp

SETTLE_SECONDS = 0.5  # unchanged for this long, a photo is read if it is whole
STALLED_SECONDS = 60.0  # unchanged for this long, it is read as far as it goes

AWAY = phrase("the folder cannot be reached. Its photos will be read when it is back.")

_TICK = 0.1
_AWAY_TICK = 0.5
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
    """Photos that are already there count as new if they came after the gate's `watched_until`."""

    def __init__(self, gate: Gate) -> None:
        self.gate, self.watched_until = gate, gate.watched_until
        self.frame: VideoFrame | None = None

    @classmethod
    def unsaved(cls, folder: Path, *, existing: bool = False) -> "WatchedFolder":
        return cls(Gate("", "folder", str(folder), watched_until=0 if existing else None))

    def watch(self, spec: EngineSpec, recorder: GateRecorder, wanted: Callable[[], bool]) -> Watching:
        """Each new photo arrives once, when it is complete. A folder that was away catches up."""
        arrivals = _NewPhotos(folder := self.gate.source.path, self.watched_until)
        while wanted():
            with suppress(OSError), arrivals.observing():
                yield from recorder.note_well()
                while wanted() and folder.is_dir():
                    yield None
                    yield from self._read(arrivals, spec, recorder, wanted)
                    time.sleep(_TICK)
            if wanted():
                yield from recorder.note_outage(InputError(folder, AWAY))
                yield None
                time.sleep(_AWAY_TICK)

    def _read(
        self, arrivals: "_NewPhotos", spec: EngineSpec, recorder: GateRecorder, wanted: Callable[[], bool]
    ) -> Watching:
        photos = filter(recorder.is_new, arrivals.complete(recorder.is_whole))
        # A gate reads one at a time, so that a backlog leaves the other cores to the cameras.
        singly = (recorder.read_guarded(path, arrivals.stamp(path), spec) for path in photos)
        for result in singly if self.gate.id else read_batch(photos, spec):
            if not file_stamp(path := result.source.path) and result.error:  # the folder may have gone meanwhile
                arrivals.forget(path)
                continue
            yield from recorder.add_photo(result, arrivals.stamp(path), spec.key, _arrival_time(path) or time.time())
            if not wanted():
                return
        self.watched_until = max(self.watched_until or 0, arrivals.known_until)


class _PendingPhoto(NamedTuple):
    stamp: str = ""
    since: float = 0  # when it was first seen with this stamp
    tried: float = 0  # for how long it had had that stamp, when it was last found not to be whole


class _NewPhotos(events.FileSystemEventHandler):
    def __init__(self, folder: Path, since: float | None) -> None:
        self._folder, self._since, self._scanned = folder, since, 0.0
        self._events: SimpleQueue[events.FileSystemEvent] = SimpleQueue()
        self._rescan_due = 0.0
        self._known: dict[Path, str] = {}  # the stamp of each photo that has been dealt with
        self._waiting: dict[Path, _PendingPhoto] = {}

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        self._events.put(event)

    @property
    def known_until(self) -> float:
        """Photos that came before this have been given. A later one may be unnoticed, or still be arriving."""
        return self._scanned - 2 * STALLED_SECONDS

    def stamp(self, photo: Path) -> str:
        """As it was when the photo was given."""
        return self._known.get(photo, "")

    def forget(self, photo: Path) -> None:
        self._known.pop(photo, None)

    @contextmanager
    def observing(self) -> Iterator[None]:
        """Raises `OSError` if the folder is away."""
        os.scandir(self._folder).close()
        observer = Observer()
        observer.schedule(self, str(self._folder.absolute()), recursive=True, event_filter=_CHANGES)
        with suppress(OSError):  # the system may have no watches left, and the rescans do without
            observer.start()
        try:
            self._take_stock()
            yield
        finally:
            observer.stop()
            if observer.is_alive():
                observer.join()

    def _take_stock(self) -> None:
        is_first, self._scanned = not self._scanned, time.time()
        for path in self._photos(self._folder):
            if not is_first or (self._since is not None and _arrival_time(path) > self._since):
                self._waiting.setdefault(path, _PendingPhoto())
            else:
                self._known[path] = file_stamp(path)
        self._rescan_due = time.monotonic() + _RESCAN_SECONDS

    def complete(self, is_whole: Callable[[Path, str], bool]) -> Iterator[Path]:
        if (start := time.monotonic()) > self._rescan_due:
            # A network drive sends no events for what other computers write. In a huge folder, look less often.
            self._scanned = time.time()
            self._expect(path for path in self._photos(self._folder) if self._known.get(path) != file_stamp(path))
            self._rescan_due = time.monotonic() + max(_RESCAN_SECONDS, 30 * (time.monotonic() - start))
        while not self._events.empty():
            self._note(self._events.get())
        for path, (stamp, since, tried) in list(self._waiting.items()):
            now = file_stamp(path)
            quiet = time.monotonic() - since
            if not now or now == self._known.get(path):
                del self._waiting[path]
            elif now != stamp:
                self._waiting[path] = _PendingPhoto(now, time.monotonic())
            elif quiet >= min(max(1.5 * tried, SETTLE_SECONDS), STALLED_SECONDS):
                # It is tried again and again, as on Windows it cannot be opened until its writer lets it go.
                if quiet >= STALLED_SECONDS or is_whole(path, stamp):
                    self._known[path] = stamp
                    yield path
                else:
                    self._waiting[path] = _PendingPhoto(stamp, since, quiet)

    def _note(self, event: events.FileSystemEvent) -> None:
        old, new = (self._inside(path) for path in (event.src_path, event.dest_path or event.src_path))
        if isinstance(event, events.FileDeletedEvent):
            self._known.pop(old, None)
        elif old != new and old in self._known:  # a renamed photo is not a new one
            self._known[new] = self._known.pop(old)
        if not any(is_hidden(part) for part in new.relative_to(self._folder).parts):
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

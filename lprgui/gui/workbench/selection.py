"""The selected row's picture and plates, and which plate is chosen. The views only draw what is here."""

from collections.abc import Sequence
from datetime import datetime

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal, Slot

from lprgui.errors import InputError
from lprgui.gui.worker import Task
from lprgui.reading.frames import VideoFrame
from lprgui.reading.row_reader import LoadedRow, RowReader
from lprgui.reading.rows import PhotoRow
from lprgui.records.record import Record
from lprgui.records.source import Source

_BLANK_AFTER_MS = 120  # most photos load sooner, so the views do not flicker


class Selection(QObject):
    loaded = Signal(object)  # the selected PhotoRow, as it has just been read
    picture_changed = Signal()
    plate_changed = Signal()

    def __init__(self, reader: RowReader, parent: QObject) -> None:
        super().__init__(parent)
        self.reader = reader
        self.entry: PhotoRow | None = None
        self.pixels: np.ndarray | None = None
        self.records: tuple[Record, ...] = ()
        self.index = 0
        self.error: str | None = None
        self._wanted_id: int | None = None
        self._marked_first = False
        self._task = Task(self)
        self._task.succeeded.connect(self._take)
        self._task.failed.connect(self.show_error)
        self._blank = QTimer(self, singleShot=True, interval=_BLANK_AFTER_MS)
        self._blank.timeout.connect(self._announce)

    @property
    def record(self) -> Record | None:
        return self.records[self.index] if self.records else None

    @property
    def is_loading(self) -> bool:
        return self._task.running

    @property
    def is_moving(self) -> bool:
        """Whether these are a video's passing readings, which are not stored and cannot be reviewed."""
        return self.entry is not None and self.entry.kind in ("video", "camera")

    def open(self, entry: PhotoRow | None, *, marked_first: bool = False) -> None:
        """The plate chosen at first is one on a list, or else the most certain; in a review, one that is marked."""
        self.entry, self.pixels, self.records, self.index, self.error = entry, None, (), 0, None
        self._wanted_id, self._marked_first = None, marked_first
        if entry and not self.is_moving:
            self._task.call(self.reader.load, entry)
            self._blank.start()
        else:
            self._task.cancel()
            self._announce()

    def choose(self, index: int) -> None:
        if self.records and index % len(self.records) != self.index:
            self.index = index % len(self.records)
            self.plate_changed.emit()

    def choose_id(self, record_id: int | None) -> None:
        """Choose a plate by its record, now or once the photo has loaded."""
        self._wanted_id = record_id
        self.choose(next((i for i, record in enumerate(self.records) if record.id == record_id), self.index))

    def set_records(self, records: Sequence[Record]) -> None:
        self.records, self.index = tuple(records), self.index if self.index < len(records) else 0
        self.plate_changed.emit()

    def show_frame(self, frame: VideoFrame) -> None:
        self.pixels, self.index, self.error = frame.pixels, 0, None
        self.records = tuple(Record.of(plate, Source.video(""), datetime.now()) for plate in frame.plates)
        self._announce()

    @Slot(object)
    def show_error(self, error: InputError) -> None:
        self.error = str(error)
        self._announce()

    @Slot(object)
    def _take(self, loaded: LoadedRow) -> None:
        self.entry, self.records, self.pixels = loaded
        self.error = loaded.entry.error

        def urgency(index: int) -> tuple[bool, ...]:
            record = self.records[index]
            return (
                record.id == (self._wanted_id or -1),
                self._marked_first and record.state == "marked",
                loaded.entry.match is not None and loaded.entry.match[0] == record.text,
                record.state != "dismissed",
            )

        self.index = max(range(len(self.records)), key=urgency, default=0)
        self._announce()
        self.loaded.emit(loaded.entry)

    @Slot()
    def _announce(self) -> None:
        self._blank.stop()
        self.picture_changed.emit()
        self.plate_changed.emit()

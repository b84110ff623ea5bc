"""The selected row's picture and plates, which plate is chosen, and the tour of the marked ones."""

from collections.abc import Sequence
from datetime import datetime

import numpy as np

from lprgui.errors import InputError
from lprgui.events import Event
from lprgui.reading.frames import VideoFrame
from lprgui.reading.row_reader import LoadedRow
from lprgui.reading.rows import PhotoRow, PhotoRows
from lprgui.records.history import History
from lprgui.records.record import Record


class Selection:
    def __init__(self, rows: PhotoRows, history: History) -> None:
        self._rows, self._history = rows, history
        self.row: PhotoRow | None = None
        self.pixels: np.ndarray | None = None
        self.records: tuple[Record, ...] = ()
        self.index = 0
        self.error: str | None = None
        self.is_loading = False
        self.is_touring = False  # from one marked plate to the next
        self._wanted_id: int | None = None
        self._marked_first = False
        self.opened: Event[PhotoRow | None] = Event()  # a row that someone must load, and bring to `take`
        self.loaded: Event[PhotoRow] = Event()
        self.picture_changed: Event[None] = Event()
        self.plate_changed: Event[None] = Event()

    @property
    def record(self) -> Record | None:
        return self.records[self.index] if self.records else None

    @property
    def is_moving(self) -> bool:
        """Whether these are a video's passing readings, which are not stored and cannot be reviewed."""
        return self.row is not None and self.row.kind == "video"

    def open(self, row: PhotoRow | None, *, marked_first: bool = False) -> None:
        """The plate chosen at first is one on a list, or else the most certain; in a review, one that is marked."""
        self.row, self.pixels, self.records, self.index, self.error = row, None, (), 0, None
        self._wanted_id, self._marked_first = None, marked_first or self.is_touring
        self.is_loading = bool(row) and not self.is_moving
        self.opened.emit(row if self.is_loading else None)
        if not self.is_loading:
            self.announce()

    def take(self, loaded: LoadedRow) -> None:
        row, self.records, self.pixels = loaded
        self.row, self.error, self.is_loading = row, row.error, False

        def urgency(index: int) -> tuple[bool, ...]:
            record = self.records[index]
            return (
                record.id == (self._wanted_id or -1),
                self._marked_first and record.state == "marked",
                row.match is not None and row.match[0] == record.text,
                record.state != "dismissed",
            )

        self.index = max(range(len(self.records)), key=urgency, default=0)
        self.is_touring &= not self.record or self.record.state == "marked"
        self.announce()
        self.loaded.emit(row)

    def choose(self, index: int) -> None:
        if self.records and index % len(self.records) != self.index:
            self.index = index % len(self.records)
            self.plate_changed.emit(None)

    def choose_id(self, record_id: int | None) -> None:
        """Choose a plate by its record, now or once the photo has loaded."""
        self._wanted_id = record_id
        self.choose(next((i for i, record in enumerate(self.records) if record.id == record_id), self.index))

    def tour(self) -> PhotoRow | None:
        """The row with the next marked plate. If that is this row, the plate is chosen."""
        here = [index for index, record in enumerate(self.records) if record.state == "marked" and not self.is_moving]
        onward = [index for index in here if index >= self.index + self.is_touring]
        row = self.row if onward else self._rows.next_marked(self.row.key if self.row else None)
        self.is_touring = bool(row)
        if row and self.shows(row):
            self.choose(next(iter(onward or here), 0))
        return row

    def shows(self, row: PhotoRow) -> bool:
        return self.row is not None and self.row.key == row.key

    def follow(self, changes: Sequence[tuple[PhotoRow, PhotoRow | None]]) -> None:
        """Take rows as they were, with how they are now or None. One that has changed again meanwhile is left."""
        changes = [(old, new) for old, new in changes if old != new and self._rows.by_key.get(old.key) == old]
        self._rows.put(new for _, new in changes if new)
        self._rows.remove(old.key for old, new in changes if not new)
        if row := next((new for _, new in changes if new and self.shows(new)), None):
            if self.is_loading:
                self.open(row)
            else:
                self._set_records(tuple(self._history.records(row.ids)))

    def follow_sample(self, record: Record) -> None:
        """The sample's records are not in the history, which therefore tells nobody of them."""
        if record.id is None and self.row and self.row.kind == "sample":
            records = tuple(record if old.plate == record.plate else old for old in self.records)
            self._rows.put([self.row.with_records(records, self._history.lists)])
            self._set_records(records)

    def show_frame(self, frame: VideoFrame) -> None:
        if self.row:
            self.pixels, self.index, self.error = frame.pixels, 0, None
            self.records = tuple(Record.of(plate, self.row.source, datetime.now()) for plate in frame.plates)
            self.announce()

    def show_error(self, error: InputError) -> None:
        self.error, self.is_loading = str(error), False
        self.announce()

    def announce(self) -> None:
        self.picture_changed.emit(None)
        self.plate_changed.emit(None)

    def _set_records(self, records: tuple[Record, ...]) -> None:
        self.records, self.index = records, self.index if self.index < len(records) else 0
        self.plate_changed.emit(None)

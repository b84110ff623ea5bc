"""The rows of the photo list. A row holds only what it shows: the rest stays in the history."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import groupby
from pathlib import Path
from typing import Literal

from lprgui.events import Event
from lprgui.files import RESOURCES
from lprgui.language import phrase, tr
from lprgui.reading.find import is_video
from lprgui.records.access import ListMatch, Verdict
from lprgui.records.history import History
from lprgui.records.lists import PlateLists
from lprgui.records.record import Record, Result
from lprgui.records.source import Source

RowKind = Literal["photo", "sample", "video", "pass"]
RowKey = str | tuple[str, int]

_MARKED_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class PhotoRow:
    source: Source
    kind: RowKind = "photo"
    is_read: bool = False
    error: str | None = None
    ids: tuple[int, ...] = ()
    numbers: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    match: tuple[str, ListMatch] | None = None  # a number, and what the lists say of it that matters most
    access: str = "unknown"  # of that number
    moment: str = ""  # when a vehicle passed

    @classmethod
    def of_file(cls, path: Path) -> "PhotoRow":
        return cls(Source.video(path), "video") if is_video(path) else cls(Source.photo(path))

    @classmethod
    def of_record(cls, record: Record, lists: PlateLists) -> "PhotoRow":
        if not record.passage:
            return cls(record.source).with_records([record], lists)
        moment = f"{record.time:%H:%M:%S}" if record.source.is_camera else clock(record.passage.first_seen)
        return cls(record.source, "pass", moment=moment).with_records([record], lists)

    @property
    def key(self) -> RowKey:
        return (self.source.name, self.ids[0]) if self.kind == "pass" else self.source.name

    @property
    def title(self) -> str:
        if self.kind == "sample" and self.source == SAMPLE.source:
            return tr("Sample photo")
        return f"{self.moment}  {self.source.title}" if self.moment else self.source.title

    @property
    def is_file(self) -> bool:
        """Whether it is the batch's to read."""
        return self.kind in ("photo", "video")

    @property
    def is_waiting(self) -> bool:
        return self.is_file and not self.is_read

    @property
    def has_no_plate(self) -> bool:
        return self.is_read and not self.numbers and not self.error and self.kind != "video"

    def with_result(self, result: Result, lists: PlateLists) -> "PhotoRow":
        return replace(self.with_records(result.records, lists), error=result.error)

    def with_records(self, records: Sequence[Record], lists: PlateLists) -> "PhotoRow":
        plates = [record for record in records if record.state != "dismissed"]
        listed = [(record.text, verdict) for record in plates if (verdict := lists.verdict(record)).matches]
        number, verdict = min(listed, key=lambda found: found[1].matches[0].rank, default=("", Verdict()))
        return replace(
            self,
            is_read=True,
            ids=tuple(record.id for record in records if record.id is not None),
            numbers=tuple(record.text for record in plates),
            states=tuple(record.state for record in records),
            match=(number, verdict.matches[0]) if listed else None,
            access=verdict.access,
        )

    def refreshed(self, history: History) -> "PhotoRow | None":
        """What the history and the lists now make of it: None if its records have been deleted."""
        records = list(history.records(self.ids))
        return self.with_records(records, history.lists) if records else None


FILTERS: dict[str, tuple[str, Callable[[PhotoRow], bool]]] = {
    "all": (phrase("All ({count:,})"), lambda row: True),
    "marked": (phrase("To review ({count:,})"), lambda row: "marked" in row.states),
    "listed": (phrase("On or near a list ({count:,})"), lambda row: row.match is not None),
    "empty": (phrase("No plate ({count:,})"), lambda row: row.has_no_plate),
    "failed": (phrase("Bad files ({count:,})"), lambda row: row.error is not None),
}


class PhotoRows:
    """Every row that is open, in the order that they came."""

    def __init__(self) -> None:
        self.by_key: dict[RowKey, PhotoRow] = {}
        self.counts: Counter[str] = Counter()  # for each filter, and for "files", "waiting" and "marked plates"
        self.added: Event[list[PhotoRow]] = Event()  # or replaced
        self.removed: Event[None] = Event()

    def put(self, rows: Iterable[PhotoRow]) -> None:
        """Add rows, or replace those with the same keys."""
        for row in (rows := list(rows)):
            if old := self.by_key.get(row.key):
                self._count(old, -1)
            self._count(row, 1)
            self.by_key[row.key] = row
        self.added.emit(rows)

    def remove(self, keys: Iterable[RowKey]) -> None:
        if removed := [self.by_key.pop(key) for key in list(keys) if key in self.by_key]:
            for row in removed:
                self._count(row, -1)
            self.removed.emit(None)

    def next_marked(self, after: RowKey | None) -> PhotoRow | None:
        """The next row with a plate to review, going round from `after` to `after` itself."""
        rows = list(self.by_key.values())
        start = list(self.by_key).index(after) + 1 if after in self.by_key else 0
        return next((row for row in rows[start:] + rows[:start] if "marked" in row.states), None)

    def _count(self, row: PhotoRow, change: int) -> None:
        self.counts["files"] += change * row.is_file
        self.counts["waiting"] += change * row.is_waiting
        self.counts["marked plates"] += change * row.states.count("marked")
        for name, (_, accepts) in FILTERS.items():
            if accepts(row):
                self.counts[name] += change


def marked_rows(history: History) -> list[PhotoRow]:
    """Rows for the newest of the history's plates that are to review, in the order that they came."""
    records = history.records(sorted(history.marked()[:_MARKED_AT_ONCE]))
    groups = (list(group) for _, group in groupby(records, lambda one: (one.source.id, one.passage and one.id)))
    return [PhotoRow.of_record(group[0], history.lists).with_records(group, history.lists) for group in groups]


SAMPLE = PhotoRow(Source.photo(RESOURCES / "samples" / "street.jpg"), "sample")


def clock(seconds: float) -> str:
    """`1:05`, or `2:01:05` with hours."""
    return str(timedelta(seconds=round(seconds))).removeprefix("0:").removeprefix("0")

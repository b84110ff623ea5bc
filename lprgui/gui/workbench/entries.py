"""The rows of the photo list. A row holds only what it shows: the rest stays in the history."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path
from typing import Literal

from lprgui.files import RESOURCES
from lprgui.language import tr
from lprgui.reading.find import is_video
from lprgui.records.lists import ListMatch, PlateLists
from lprgui.records.record import Record, Result
from lprgui.records.source import Source

EntryKind = Literal["photo", "sample", "video", "camera", "pass"]
Key = str | tuple[str, int]


@dataclass(frozen=True, slots=True)
class Entry:
    source: str
    kind: EntryKind = "photo"
    is_read: bool = False
    error: str | None = None
    ids: tuple[int, ...] = ()
    numbers: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    match: tuple[str, ListMatch] | None = None  # a number, and the closest that it comes to being on a list
    caption: str = ""  # when and where a vehicle passed

    @classmethod
    def of_file(cls, path: Path) -> "Entry":
        return cls(str(path), "video" if is_video(path) else "photo")

    @classmethod
    def of_pass(cls, record: Record, lists: PlateLists) -> "Entry":
        in_video = record.passage and not record.source.is_camera and clock(record.passage.first_seen)
        caption = f"{in_video or record.time.strftime('%H:%M:%S')}  {record.source.title}"
        return cls(record.source.name, "pass", caption=caption).with_records([record], lists)

    @property
    def key(self) -> Key:
        return (self.source, self.ids[0]) if self.kind == "pass" else self.source

    @property
    def title(self) -> str:
        if self.kind == "sample":
            return tr("Sample photo")
        return self.caption or Source("camera" if self.kind == "camera" else "photo", self.source).title

    @property
    def is_file(self) -> bool:
        """Whether it is the batch's to read."""
        return self.kind in ("photo", "video")

    @property
    def is_waiting(self) -> bool:
        return self.is_file and not self.is_read

    @property
    def has_no_plate(self) -> bool:
        return self.is_read and not self.numbers and not self.error and self.kind not in ("video", "camera")

    def with_result(self, result: Result, lists: PlateLists) -> "Entry":
        return replace(self.with_records(result.records, lists), error=result.error)

    def with_records(self, records: Sequence[Record], lists: PlateLists) -> "Entry":
        plates = [record for record in records if record.state != "dismissed"]
        matches = [(record.text, match) for record in plates for match in lists.match(record.text)]
        return replace(
            self,
            is_read=True,
            ids=tuple(record.id for record in records if record.id is not None),
            numbers=tuple(record.text for record in plates),
            states=tuple(record.state for record in records),
            match=max(matches, key=lambda found: found[1].exact, default=None),
        )


SAMPLE = Entry(str(RESOURCES / "samples" / "street.jpg"), "sample")


def clock(seconds: float) -> str:
    """`1:05`, or `2:01:05` with hours."""
    return str(timedelta(seconds=round(seconds))).removeprefix("0:").removeprefix("0")

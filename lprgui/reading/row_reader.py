"""Reads the files behind the photo list's rows, or finds them in the history."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.imaging.load import load_image
from lprgui.language import tr
from lprgui.reading.batch import read_batch, read_photo
from lprgui.reading.evidence import photo_behind
from lprgui.reading.rows import PhotoRow
from lprgui.reading.video import read_video
from lprgui.records.history import History
from lprgui.records.lists import PlateLists
from lprgui.records.record import Record, Result


class LoadedRow(NamedTuple):
    entry: PhotoRow
    records: tuple[Record, ...] = ()
    pixels: np.ndarray | None = None  # None if the file has gone or changed


@dataclass(frozen=True)
class RowReader:
    """An engine, and the history that keeps what it reads."""

    history: History
    spec: EngineSpec

    def load(self, entry: PhotoRow) -> LoadedRow:
        """A photo or a pass, with its picture. A photo that has no records is read now."""
        path, lists = Path(entry.source), self.history.lists
        if records := tuple(self.history.records(entry.ids)):
            try:
                pixels = photo_behind(records[0], self.history).pixels
            except InputError:
                return LoadedRow(entry.with_records(records, lists), records)
            if entry.kind == "photo" and (stored := self.history.result(path)):
                records = stored.records  # a row that came from the History tab knows only one of them
            return LoadedRow(entry.with_records(records, lists), records, pixels)
        if entry.kind == "pass":
            return LoadedRow(replace(entry, error=tr("it has been deleted from the history")))
        result = read_photo(path, self.spec, None if entry.kind == "sample" else self.history)
        return LoadedRow(entry.with_result(result, lists), result.records, None if result.error else load_image(path))

    def read_all(self, entries: Sequence[PhotoRow]) -> Generator[PhotoRow | float, None, None]:
        """The photos on all cores, then the videos. A number is the share of the present video that is done."""
        lists = self.history.lists
        photos = (Path(entry.source) for entry in entries if entry.kind == "photo")
        with closing(read_batch(photos, self.spec, self.history)) as results:
            yield from (row_of(result, lists) for result in results)
        for video in (entry for entry in entries if entry.kind == "video"):
            try:
                with closing(read_video(Path(video.source), self.spec, self.history)) as events:
                    yield from (row_of(event, lists) if isinstance(event, Result) else event for event in events)
                yield replace(video, is_read=True)
            except InputError as error:
                yield replace(video, is_read=True, error=error.cause)


def row_of(result: Result, lists: PlateLists) -> PhotoRow:
    if result.records and result.records[0].passage:
        return PhotoRow.of_record(result.records[0], lists)
    return PhotoRow(result.source.name).with_result(result, lists)

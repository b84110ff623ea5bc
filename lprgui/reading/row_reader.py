"""Reads the files behind the photo list's rows, or finds them in the history."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.imaging.load import load_image
from lprgui.language import tr
from lprgui.reading.batch import read_files, read_photo
from lprgui.reading.evidence import photo_behind
from lprgui.reading.rows import PhotoRow
from lprgui.records.history import History
from lprgui.records.lists import PlateLists
from lprgui.records.record import Record, Result


class LoadedRow(NamedTuple):
    row: PhotoRow
    records: tuple[Record, ...] = ()
    pixels: np.ndarray | None = None  # None if the file has gone or changed


@dataclass(frozen=True)
class RowReader:
    """An engine, and the history that keeps what it reads."""

    history: History
    spec: EngineSpec

    def load(self, row: PhotoRow) -> LoadedRow:
        """A photo or a pass, with its picture. A photo that has no records is read now."""
        path, lists = row.source.path, self.history.lists
        if records := tuple(self.history.records(row.ids)):
            try:
                pixels = photo_behind(records[0], self.history).pixels
            except InputError:
                return LoadedRow(row.with_records(records, lists), records)
            stored = self.history.result(path) if row.kind == "photo" else None
            if stored and any(record.id in row.ids for record in stored.records):  # unless the file is another now
                records = stored.records  # a row that came from the history knows only some of them
            return LoadedRow(row.with_records(records, lists), records, pixels)
        if row.kind == "pass":
            return LoadedRow(replace(row, error=tr("it has been deleted from the history")))
        result = read_photo(path, self.spec, None if row.kind == "sample" else self.history)
        return LoadedRow(row.with_result(result, lists), result.records, None if result.error else load_image(path))

    def read_all(self, rows: Sequence[PhotoRow]) -> Generator[PhotoRow | float, None, None]:
        """The photos on all cores, then the videos. A number is the share of the present video that is done."""
        with closing(read_files([row.source.path for row in rows], self.spec, self.history)) as events:
            for event in events:
                yield row_of(event, self.history.lists) if isinstance(event, Result) else event % 1


def row_of(result: Result, lists: PlateLists) -> PhotoRow:
    if result.records and result.records[0].passage:
        return PhotoRow.of_record(result.records[0], lists)
    return PhotoRow(result.source, "video" if result.source.kind == "video" else "photo").with_result(result, lists)

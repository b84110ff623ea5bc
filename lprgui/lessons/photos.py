"""A lesson's photos as rows of the photo list, and back."""

from collections.abc import Iterable
from pathlib import Path

from lprgui.reading.row_reader import RowReader, row_of
from lprgui.reading.rows import SAMPLE, PhotoRow
from lprgui.records.redaction import without_numbers
from lprgui.records.source import Source

HARD_SAMPLES = SAMPLE.source.path.with_name("hard")

_MOST_REMEMBERED = 1000


def rows_of(photos: Iterable[Path], reader: RowReader, *, read_before: bool = False) -> list[PhotoRow]:
    """With `read_before`, only those that the history still has: what was deleted there must not be read in again."""
    rows = []
    for path in photos:
        if path == SAMPLE.source.path or path.parent == HARD_SAMPLES:
            rows.append(reader.load(PhotoRow(Source.photo(path), "sample")).row)
        elif not read_before:
            rows.append(PhotoRow.of_file(path))
        elif result := reader.history.result(path):
            rows.append(row_of(result, reader.history.lists))
    return rows


def photos_of(rows: Iterable[PhotoRow], *, unasked: bool = False) -> tuple[Path, ...]:
    """What is kept `unasked` holds no number in a file's name, since deleting that number would not reach it."""
    photos = [row for row in rows if row.kind in ("photo", "sample") or (row.kind == "video" and not unasked)]
    if unasked:
        recent = photos[-_MOST_REMEMBERED:]
        photos = [row for row in recent if without_numbers(row.source.name, row.numbers) == row.source.name]
    return tuple(row.source.path for row in photos)

"""Writes records to a file for others to open."""

import io
import json
from collections import Counter
from collections.abc import Collection, Generator, Iterator
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import IO

from lprgui.errors import InputError
from lprgui.files import writing_slowly
from lprgui.language import phrase, tr
from lprgui.plates.kinds import KINDS
from lprgui.records.access import ACCESS
from lprgui.records.history import History
from lprgui.records.lists import PlateLists
from lprgui.records.record import DIRECTIONS, STATES, Record
from lprgui.records.report import COLUMNS, alone, to_json, to_rows
from lprgui.records.workbook import Cell, SheetColumn, Workbook
from lprgui.tables import csv_line

MAX_WORKBOOK_RECORDS = 100_000  # with a picture in each row, Excel crawls long before this

# A workbook is for people, so it is in their language. These follow the picture, each with its heading and width.
_SHEET_COLUMNS = {
    "text": (phrase("Number"), 13),
    "time": (phrase("Time"), 20),
    "gate": (phrase("Gate"), 12),
    "direction": (phrase("Direction"), 12),
    "access": (phrase("Access"), 10),
    "state": (phrase("State"), 11),
    "lists": (phrase("Lists"), 14),
    "near_lists": (phrase("Near a list"), 22),
    "notes": (phrase("Note"), 22),
    "confidence": (phrase("Confidence"), 13),
    "colour": (phrase("Colour"), 10),
    "kind": (phrase("Kind"), 16),
    "engine_text": (phrase("Engine's reading"), 18),
    "first_seen": (phrase("First seen (s)"), 15),
    "last_seen": (phrase("Last seen (s)"), 15),
    "file": (phrase("Source"), 40),
}
_TOTALS = {
    "in": phrase("Entries: {count:,}"),
    "out": phrase("Exits: {count:,}"),
    "denied": phrase("Denied: {count:,}"),
    "marked": phrase("To review: {count:,}"),
}


def export_records(history: History, ids: Collection[int], path: Path) -> Generator[int, None, None]:
    """Write XLSX, CSV or JSON Lines, as the suffix says, whole or not at all. Yields the count so far.

    What a person has dismissed as not a plate is left out.
    """
    writer = {".xlsx": _workbook, ".csv": _csv, ".jsonl": _json_lines}.get(path.suffix.lower())
    if not writer:
        raise InputError(path, phrase("the name must end in .xlsx, .csv or .jsonl"))
    if writer is _workbook and len(ids) > MAX_WORKBOOK_RECORDS:
        cause = phrase("XLSX is limited to {limit:,} records: export fewer, or use CSV")
        raise InputError(path, cause, limit=MAX_WORKBOOK_RECORDS)
    plates = (record for record in history.records(ids) if record.state != "dismissed")
    with writing_slowly(path) as file, closing(writer(plates, file, history.lists)) as steps:
        yield from (count for count, _ in enumerate(steps, 1))


def _csv(records: Iterator[Record], file: IO[bytes], lists: PlateLists) -> Generator[None, None, None]:
    with io.TextIOWrapper(file, "utf-8-sig", "backslashreplace", newline="") as text:
        text.write(csv_line(COLUMNS))
        for record in records:
            text.writelines(map(csv_line, to_rows(alone(record), lists)))
            yield


def _json_lines(records: Iterator[Record], file: IO[bytes], lists: PlateLists) -> Generator[None, None, None]:
    with io.TextIOWrapper(file, "utf-8", "backslashreplace") as text:
        for record in records:
            print(json.dumps(to_json(alone(record), lists), ensure_ascii=False), file=text)
            yield


def _workbook(records: Iterator[Record], file: IO[bytes], lists: PlateLists) -> Generator[None, None, None]:
    columns = [SheetColumn(tr(heading), width, key == "confidence") for key, (heading, width) in _SHEET_COLUMNS.items()]
    numbers: Counter[str] = Counter()
    tally: Counter[str | None] = Counter()
    days: set[date] = set()
    with Workbook(file, [SheetColumn(tr("Plate"), 20), *columns]) as workbook:
        for record in records:
            workbook.add_row(record.picture, _sheet_row(record, lists))
            numbers[record.text if record.is_legible else ""] += 1
            tally.update(
                [record.state, *((crossing.direction, crossing.access) if (crossing := record.crossing) else ())]
            )
            days.add(record.time.date())
            yield
        totals = [
            tr("Records: {count:,}").format(count=numbers.total()),
            tr("Different numbers: {count:,}").format(count=len(numbers.keys() - {""})),
            *(tr(total).format(count=tally[key]) for key, total in _TOTALS.items() if tally[key]),
        ]
        period = " – ".join(map(str, sorted({min(days), max(days)}))) if days else ""
        workbook.finish(f"{tr('Vehicle records')}  {period}".strip(), "     ".join(totals))


def _sheet_row(record: Record, lists: PlateLists) -> list[Cell]:
    [values] = to_rows(alone(record), lists)
    cells = dict(zip(COLUMNS, values, strict=True))
    cells |= {
        "time": record.time.replace(tzinfo=None, microsecond=0),
        "state": tr(STATES[record.state]),
        "colour": tr(record.plate.colour or ""),
        "kind": tr(KINDS[cells["kind"]].title) if cells["kind"] in KINDS else "",
        "direction": tr(DIRECTIONS.get(cells["direction"], "")),
        "access": tr(ACCESS.get(cells["access"], "")),
    }
    if record.plate.text == record.text:
        cells["engine_text"] = None
    if record.typed:
        cells["confidence"] = None
    if record.source.is_camera:  # seconds since it was opened, which tell a person nothing
        cells["first_seen"] = cells["last_seen"] = None
    return [cells[column] for column in _SHEET_COLUMNS]

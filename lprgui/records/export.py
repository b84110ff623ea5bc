"""Writes records to a file for others to open."""

import io
import json
import re
import zipfile
from collections.abc import Collection, Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from lprgui.errors import InputError, blaming
from lprgui.files import SIGNATURE, replacing
from lprgui.language import phrase, tr
from lprgui.plates.kinds import KINDS
from lprgui.records.history import History
from lprgui.records.lists import PlateLists
from lprgui.records.record import STATES, Record
from lprgui.records.report import COLUMNS, alone, to_json, to_rows
from lprgui.tables import csv_line

MAX_WORKBOOK_RECORDS = 100_000  # a workbook's pictures are all held in memory, and Excel crawls long before this

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# A workbook is for people, so it is in their language. These follow the picture, each with its heading and width.
_SHEET_COLUMNS = {
    "text": (phrase("Number"), 13),
    "time": (phrase("Time"), 20),
    "state": (phrase("State"), 11),
    "lists": (phrase("Lists"), 14),
    "near_lists": (phrase("Near a list"), 24),
    "notes": (phrase("Note"), 24),
    "confidence": (phrase("Confidence"), 13),
    "colour": (phrase("Colour"), 10),
    "kind": (phrase("Kind"), 20),
    "engine_text": (phrase("Engine's reading"), 18),
    "first_seen": (phrase("First seen (s)"), 15),
    "last_seen": (phrase("Last seen (s)"), 15),
    "file": (phrase("Source"), 50),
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
    with blaming(path), replacing(path) as draft, closing(writer(plates, draft, history.lists)) as steps:
        yield from (count for count, _ in enumerate(steps, 1))


def _csv(records: Iterator[Record], path: Path, lists: PlateLists) -> Generator[None, None, None]:
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        file.write(csv_line(COLUMNS))
        for record in records:
            file.writelines(map(csv_line, to_rows(alone(record), lists)))
            yield


def _json_lines(records: Iterator[Record], path: Path, lists: PlateLists) -> Generator[None, None, None]:
    with path.open("w", encoding="utf-8", errors="backslashreplace") as file:
        for record in records:
            print(json.dumps(to_json(alone(record), lists), ensure_ascii=False), file=file)
            yield


def _sheet_row(record: Record, lists: PlateLists) -> list[Any]:
    [values] = to_rows(alone(record), lists)
    cells = dict(zip(COLUMNS, values, strict=True)) | {
        "time": record.time.replace(tzinfo=None),
        "state": tr(STATES[record.state]),
        "colour": tr(record.plate.colour or ""),
        "kind": tr(KINDS[record.kind].title) if record.kind in KINDS else "",
    }
    return [cells[column] for column in _SHEET_COLUMNS]


def _workbook(records: Iterator[Record], path: Path, lists: PlateLists) -> Generator[None, None, None]:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.drawing.image import Image
    from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("plates")
    columns = [(phrase("Plate"), 20), *_SHEET_COLUMNS.values()]
    for index, (_, width) in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(index)].width = width
    sheet.freeze_panes = "B2"

    def cell(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", value))
        text.data_type = "s"  # or a leading = would make it a formula
        return text if value else None

    with path.open("wb") as file:  # first, so that a folder that cannot be written to is found out at once
        row = 1
        try:
            sheet.append([tr(heading) for heading, _ in columns])
            for row, record in enumerate(records, 2):
                sheet.row_dimensions[row].height = 36
                sheet.append([None, *map(cell, _sheet_row(record, lists))])
                if record.picture:
                    picture = Image(io.BytesIO(record.picture))
                    # Tied to its cell at both corners, a picture follows its row through sorting and filtering.
                    inside = AnchorMarker(0, 19_000, row - 1, 19_000), AnchorMarker(0, 1_330_000, row - 1, 438_000)
                    sheet.add_image(picture, TwoCellAnchor("twoCell", *inside))
                yield
        finally:
            sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{row}"
            workbook.save(file)  # even when cancelled: only this removes openpyxl's temporary copy of the rows
    with zipfile.ZipFile(path, "a") as archive:
        archive.comment = SIGNATURE.encode()

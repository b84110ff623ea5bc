"""Reads tables as people and spreadsheets save them, and writes CSV that a spreadsheet opens safely."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError, blaming, check_size
from lprgui.files import replacing
from lprgui.language import phrase

MAX_BYTES = 200_000_000
MAX_ROWS = 1_048_576  # a full Excel sheet
MAX_COLUMNS = 256
TABLE_PATTERNS = "*.csv *.tsv *.txt *.xlsx *.xls *.ods"

_SEPARATORS = ",\t;|，；"
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    line: int  # from 1, as an editor or a spreadsheet counts
    cells: list[str]
    sheet: str = ""  # its name, in a workbook


def read_table(path: Path) -> list[Row]:
    """The rows of a CSV file, or of a workbook's visible sheets: cells stripped, and blank rows left out."""
    with blaming(path):
        check_size(path, path.stat().st_size, MAX_BYTES)
        data = path.read_bytes()
    parse = _workbook_rows if data.startswith((_ZIP, _OLD_OFFICE)) else _text_rows
    rows = []
    for count, row in enumerate(parse(path, data), 1):
        _check_rows(path, count)
        if any(row.cells):
            rows.append(row)
    return rows


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    # The byte-order mark tells Excel that this is UTF-8.
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        file.writelines(map(csv_line, rows))


def csv_line(cells: Iterable[object]) -> str:
    """One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    line = io.StringIO()
    csv.writer(line).writerow(f"'{cell}" if isinstance(cell, str) and _is_formula(cell) else cell for cell in cells)
    return line.getvalue()


def _is_formula(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _NUMBER.fullmatch(text)


def _check_rows(path: Path, count: int) -> None:
    if count > MAX_ROWS:
        raise InputError(path, phrase("the table is over the limit of {limit:,} rows"), limit=MAX_ROWS)


def decoded(path: Path, data: bytes) -> str:
    """The text in a file's bytes."""
    from charset_normalizer import from_bytes

    # The first encoding that fits wins. With more than a byte to judge by, plate numbers are taken for garbage.
    match = from_bytes(data, steps=1, chunk_size=1, threshold=100, cp_isolation=["utf_8", "gb18030", "utf_16"]).best()
    if match is None:
        raise InputError(path, phrase("not a workbook, nor text in UTF-8 or GBK: save it as “CSV UTF-8”"))
    return str(match)


def _text_rows(path: Path, data: bytes) -> Iterator[Row]:
    text = decoded(path, data)
    _check_rows(path, text.count("\n"))  # before they take up memory
    # The separator is the one on the most lines. `csv.Sniffer` is misled by titles, and splits single columns.
    sample = text[:100_000].splitlines()
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in sample))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            plain = (cell[1:] if cell.startswith("'") and _is_formula(cell) else cell for cell in cells)
            yield Row(line, [cell.strip() for cell in plain])
            line = reader.line_num + 1
    except csv.Error as error:
        cause = phrase("line {line} is not valid CSV: check its quotation marks ({detail})")
        raise InputError(path, cause, line=line, detail=str(error)) from error


def _workbook_rows(path: Path, data: bytes) -> Iterator[Row]:
    from python_calamine import CalamineError, PasswordError, SheetVisibleEnum, load_workbook

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(_ZIP) else []
        check_size(path, sum(part.file_size for part in parts), MAX_BYTES)
        tells_merges = all(part.filename != "content.xml" for part in parts)  # calamine knows none of an ODS file's
        workbook = load_workbook(io.BytesIO(data))
        for name in (each.name for each in workbook.sheets_metadata if each.visible == SheetVisibleEnum.Visible):
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=tells_merges)
            margin = [""] * (sheet.start or (0, 0))[1]  # the empty columns on the left
            rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
            texts = (margin + list(map(_cell_text, values[:MAX_COLUMNS])) for values in rows)
            for line, cells in enumerate(_filled_down(texts, sheet.merged_cell_ranges if tells_merges else []), 1):
                yield Row(line, cells, name)
    except PasswordError as error:
        raise InputError(path, phrase("the workbook has a password, so save a copy without one")) from error
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(path, phrase("not a readable workbook ({detail})"), detail=str(error)) from error


def _filled_down(rows: Iterable[list[str]], merges: Iterable[Sequence[tuple[int, int]]]) -> Iterator[list[str]]:
    """A cell that is merged down its column, such as a household's last day, belongs to each of its rows."""
    bottoms = {(top, left): bottom for (top, left), (bottom, right) in merges if left == right}
    columns, under_way = {left for _, left in bottoms}, {}
    for line, cells in enumerate(rows):
        for column in columns.intersection(range(len(cells))):
            if (line, column) in bottoms:
                under_way[column] = cells[column], bottoms[line, column]
            elif column in under_way and line <= under_way[column][1]:
                cells[column] = under_way[column][0]
        yield cells


def _cell_text(value: object) -> str:
    # A workbook keeps a whole number as a float, and a date as its midnight.
    value = getattr(value, "value", value)  # of an error, such as #N/A
    return value.strip() if isinstance(value, str) else str(value).removesuffix(".0").removesuffix(" 00:00:00")

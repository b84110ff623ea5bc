"""Reads tables as people and spreadsheets save them, and writes CSV that a spreadsheet opens safely."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError, blaming
from lprgui.files import replacing
from lprgui.language import phrase

MAX_BYTES = 200_000_000
MAX_ROWS = 1_048_576  # a full Excel sheet
MAX_COLUMNS = 256

_SEPARATORS = ",\t;|，；"
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
# In GBK, 鲁 and 豫 happen to be valid UTF-8 as well, as ³ and ԥ.
_GBK_PROVINCE = re.compile(rb"(?<![A-Za-z\d])(\xc2\xb3|\xd4\xa5)[ -]?[A-Za-z]")


class Row(NamedTuple):
    line: int  # from 1, as an editor or a spreadsheet counts
    cells: list[str]


def read_table(path: Path) -> list[Row]:
    """The rows of a CSV file, or of an XLSX file's visible sheets: cells stripped, and blank rows left out."""
    with blaming(path):
        _check_size(path, path.stat().st_size)
        data = path.read_bytes()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(
            path, phrase("this is an old or encrypted Excel file: save it as XLSX or CSV, with no password")
        )
    parse = _workbook_rows if data.startswith(b"PK\x03\x04") else _text_rows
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


def _check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(path, phrase("the file is over the limit of {limit:,} bytes"), limit=MAX_BYTES)


def _check_rows(path: Path, count: int) -> None:
    if count > MAX_ROWS:
        raise InputError(path, phrase("the table is over the limit of {limit:,} rows"), limit=MAX_ROWS)


def _text_rows(path: Path, data: bytes) -> Iterator[Row]:
    text = _decoded(path, data)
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
        raise InputError(path, cause, line=line, detail=error) from error


def _decoded(path: Path, data: bytes) -> str:
    """Strictly, in the encodings that Excel writes. Statistical detectors garble lists of plate numbers."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.startswith(codecs.BOM_UTF8):
        encodings = ["utf-8-sig"]
    else:
        encodings = ["gb18030"] if _GBK_PROVINCE.search(data) else ["utf-8", "gb18030"]
    for encoding in encodings:
        try:
            if "\0" not in (text := data.decode(encoding)):
                return text
        except UnicodeDecodeError:
            continue
    raise InputError(path, phrase("not an XLSX file, nor text in UTF-8 or GBK: save it as “CSV UTF-8”"))


def _workbook_rows(path: Path, data: bytes) -> Iterator[Row]:
    import openpyxl

    try:
        _check_size(path, sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which do not matter here
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in workbook.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs state the size wrongly
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                yield Row(line, list(map(_cell_text, values[:MAX_COLUMNS])))
    except InputError:
        raise
    except Exception as error:  # openpyxl raises almost any type on a damaged file
        raise InputError(path, phrase("not a readable XLSX file ({detail})"), detail=error) from error


def _cell_text(value: object) -> str:
    if isinstance(value, datetime):  # a workbook keeps a date as its midnight
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value).strip()

"""Finds the numbers, and the notes beside them, in a table that a user has saved."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.rules import matches, normalise
from lprgui.records.lists import Entry, looks_like_number
from lprgui.tables import Row, read_table

_SERIAL_HEADINGS = ("", "ID", "NO", "序号", "编号")


class Imported(NamedTuple):
    entries: list[Entry]
    left_out: list[str]  # a sentence for each row below the header that has no number


def read_list(path: Path) -> Imported:
    """The numbers are in the column that has the most of them. A row's other cells become its note."""
    rows = read_table(path)
    counts = Counter(i for row in rows[:1000] for i, cell in enumerate(row.cells) if _is_regular(cell))
    if not counts:
        raise InputError(path, _why_empty(rows))
    [(column, _)] = counts.most_common(1)
    first = next(i for i, row in enumerate(rows) if _number(row, column) or _is_attempt(_cell(row, column)))
    header = rows[first - 1].cells if first else []
    skipped = {column} | {i for i, heading in enumerate(header) if heading and normalise(heading) in _SERIAL_HEADINGS}
    imported = Imported([], [])
    for row in rows[first:]:
        # Where a household has several cars, they stand side by side.
        others = {i for i, cell in enumerate(row.cells) if i != column and not cell.isascii() and _is_regular(cell)}
        note = ", ".join(cell for i, cell in enumerate(row.cells) if cell and i not in skipped | others)
        numbers = [number for i in (column, *sorted(others)) if (number := _number(row, i))]
        imported.entries.extend(Entry(number, note) for number in numbers)
        if not _number(row, column) and row.cells != header and (_cell(row, column) or not numbers):
            sentence = tr("line {line}: “{text}” is not a whole plate number")
            imported.left_out.append(sentence.format(line=row.line, text=(_cell(row, column) or note)[:40]))
    return imported


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _is_regular(cell: str) -> bool:
    return len(cell) < 30 and looks_like_number(number := normalise(cell)) and bool(matches(number))


def _number(row: Row, column: int) -> str | None:
    """Unusual numbers are welcome. Dates, telephone numbers and text in the wrong encoding are not."""
    number = normalise(_cell(row, column))
    plausible = looks_like_number(number) and all(character in ALPHABET + "I" for character in number)
    return number if plausible and (not number.isascii() or matches(number)) else None


def _is_attempt(cell: str) -> bool:
    """Whether this is a mistyped number rather than a title or a heading."""
    text = normalise(cell)
    return len(text) <= 10 and sum(map(str.isdigit, text)) >= 2 and sum(not c.isascii() for c in text) <= 1


def _why_empty(rows: list[Row]) -> str:
    if any(cell.startswith(("?", "\ufffd")) for row in rows for cell in row.cells):
        return tr("the Chinese characters were lost when this file was saved: save it as XLSX or “CSV UTF-8”")
    return tr("no column holds whole plate numbers, such as 京N3K579, in UTF-8 or GBK")

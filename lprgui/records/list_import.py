"""Finds the numbers, and the notes beside them, in a table that a user has saved."""

import re
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.language import phrase, tr
from lprgui.plates.alphabet import ALPHABET, PROVINCES
from lprgui.plates.rules import matches, normalise
from lprgui.records.lists import ListEntry, looks_like_number
from lprgui.tables import Row, read_table

_SAMPLE = 1000  # rows that choose the column
_COUNTER_HEADINGS = ("", "ID", "NO", "序号", "编号")
_NUMBER_HEADING = re.compile("牌|车号|plate|number|licen|regist", re.IGNORECASE)
_PLATE_CHARACTERS = frozenset(ALPHABET + "I")
_REMARK = re.compile(rf"[(（【\[](?![{PROVINCES}]\W?[A-Za-z])([^()（）]{{1,40}}?)[)）】\]]")  # not a second number
_MISREAD_NUMBER = re.compile("[³ԥ][ -]?[A-Za-z]")
_BETWEEN_NUMBERS = re.compile(rf"[、,，;；/\n]|\s(?=[{PROVINCES}])")


class Imported(NamedTuple):
    entries: list[ListEntry]
    left_out: list[str]  # a sentence for each row below the header that has no number


def read_list(path: Path) -> Imported:
    """The numbers are in the column that has the most of them. A row's other cells become its note."""
    rows = list(map(_restored, read_table(path)))
    column = _fullest_column(rows)
    if column is None:
        raise InputError(path, _why_empty(rows))
    first = next(i for i, row in enumerate(rows) if _numbers(_cell(row, column)) or _is_attempt(_cell(row, column)))
    # A first row whose number is beyond recognition must not pass for the header.
    first = max((i + 1 for i in range(first) if _NUMBER_HEADING.search(_cell(rows[i], column))), default=first)
    header = rows[first - 1].cells if first else []
    counters = {i for i, heading in enumerate(header) if heading and normalise(heading) in _COUNTER_HEADINGS}
    imported = Imported([], [])
    for row in rows[first:]:
        typed = _cell(row, column)
        own = _numbers(typed)
        # A household's other cars may stand in other columns.
        others = {i: found for i, cell in enumerate(row.cells) if i != column and (found := _sure_numbers(cell))}
        rest = [cell for i, cell in enumerate(row.cells) if cell and i not in {column, *counters, *others}]
        note = ", ".join([*rest, *_REMARK.findall(typed)])
        imported.entries.extend(ListEntry(number, note) for number in chain(own, *others.values()))
        if not own and row.cells != header and (_is_attempt(typed) or not others):
            sentence = tr("line {line}: “{text}” is not a whole plate number")
            imported.left_out.append(sentence.format(line=row.line, text=(typed or " ".join(row.cells).strip())[:40]))
    return imported


def _restored(row: Row) -> Row:
    """A number that shows one of the `MISREAD_PROVINCES` was saved in GBK, and so was its note."""
    if not any(map(_MISREAD_NUMBER.match, row.cells)):
        return row
    return row._replace(cells=[cell.encode().decode("gb18030", "replace") for cell in row.cells])


def _fullest_column(rows: list[Row]) -> int | None:
    for find in (_sure_numbers, _numbers):
        if counts := Counter(i for row in rows[:_SAMPLE] for i, cell in enumerate(row.cells) if find(cell)):
            return counts.most_common(1)[0][0]
    return None


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _numbers(cell: str) -> list[str]:
    """The one number or several in a cell. Brackets hold a remark, unless they hold part of the number."""
    return _whole_numbers(_REMARK.sub("", cell[:200])) or _whole_numbers(cell[:200])


def _whole_numbers(text: str) -> list[str]:
    """Unusual ones are welcome; dates and garbled text are not."""
    numbers = [number for part in _BETWEEN_NUMBERS.split(text) if (number := normalise(part))]
    plausible = all(
        looks_like_number(number) and _PLATE_CHARACTERS.issuperset(number) and (not number.isascii() or matches(number))
        for number in numbers
    )
    return numbers if plausible else []


def _sure_numbers(cell: str) -> list[str]:
    """Only those with a Chinese character: a permit's code can look just like a military number."""
    return [] if cell.isascii() else [number for number in _numbers(cell) if not number.isascii()]


def _is_attempt(cell: str) -> bool:
    """Whether this is a mistyped number rather than a title or a heading."""
    text = normalise(cell)
    return len(text) <= 10 and sum(map(str.isdigit, text)) >= 2 and sum(not c.isascii() for c in text) <= 1


def _why_empty(rows: list[Row]) -> str:
    if any(cell.startswith(("?", "\ufffd")) for row in rows for cell in row.cells):
        return phrase("the Chinese characters were lost when this file was saved: save it as XLSX or “CSV UTF-8”")
    return phrase("no column holds whole plate numbers, such as 京N3K579, in UTF-8 or GBK")

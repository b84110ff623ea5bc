"""Finds the numbers, and the notes and last days beside them, in a table that a user has saved."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.language import phrase, tr
from lprgui.plates.alphabet import ALPHABET, PROVINCES
from lprgui.plates.rules import matches, normalise, objection
from lprgui.records.lists import ListEntry, PlateLists, looks_like_number
from lprgui.records.times import mentions_day, parse_last_day
from lprgui.tables import Row, read_table

_SAMPLE = 1000  # rows that choose the column
_COUNTER_HEADINGS = ("", "ID", "NO", "序号", "编号")
_NUMBER_HEADING = re.compile("牌|车号|plate|number|licen|regist", re.IGNORECASE)
_END_HEADING = re.compile(
    r"有效(期|日|时|至)|到期|截[止至]|结束|失效|[终起]止|过期|期限|until|expir|valid.(to|thr)|\bend|last day"
)
_OTHER_HEADING = re.compile(r"起(?!止)|开始|自|是否|保险|年[检审]|[驾行]驶证|身份证|insur|start|from")
_PAST = re.compile(r"登记|注册|录入|创建|更新|办理|入[住职]|出生|生日|regist|creat|added|since|birth")
_LOWER_END_HEADING = re.compile(r"(止|至|结束|截止|终止)(日期|时间)?|to|until|end", re.IGNORECASE)
_ROLE_WORDS = {
    "deny": re.compile(
        r"(黑名单|已?拉黑|禁止(通行|入内|进入)?|禁[行入])(车辆?)?|black.?list(ed)?|banned|den(y|ied)|blocked",
        re.IGNORECASE,
    ),
    "allow": re.compile(r"白名单|white.?list|allow(ed)?", re.IGNORECASE),
}
_BAN = re.compile(_ROLE_WORDS["deny"].pattern + "|已?(注销|停用|作废|过期)|cancell?ed|revoked|expired", re.IGNORECASE)
_LIKE_A_NUMBER = re.compile(rf"[?？\ufffd{PROVINCES}]+\W?[A-Za-z]")
_PLAIN = re.compile(r"[\w\s·•・.\-–—'\"()（）]+")  # any other mark may be all that is left of a province
_PLATE_CHARACTERS = frozenset(ALPHABET + "I")
_REMARK = re.compile(rf"[(（【\[](?![{PROVINCES}]\W?[A-Za-z])([^()（）]{{1,40}}?)[)）】\]]")  # not a second number
_MISREAD_NUMBER = re.compile("[³ԥ][ -]?[A-Za-z]")
_BETWEEN_NUMBERS = re.compile(rf"[、,，;；/\n]|\s(?=[{PROVINCES}])")


class Imported(NamedTuple):
    entries: list[ListEntry]
    left_out: list[str]  # a sentence for each row below the header that cannot be used
    barred: dict[str, str]  # numbers that no list is to let in, each with its ban or its unexplained day


def merged(sheets: Iterable[Imported]) -> Imported:
    whole = Imported([], [], {})
    for sheet in sheets:
        whole.entries.extend(sheet.entries)
        whole.left_out.extend(sheet.left_out)
        whole.barred.update(sheet.barred)
    return whole


def read_sheets(path: Path) -> dict[str, Imported]:
    """Each sheet that has numbers, by its name. A text file is one sheet with no name."""
    table = list(map(_restored, read_table(path)))
    sheets = {name: list(rows) for name, rows in groupby(table, lambda row: row.sheet)}
    columns = {name: column for name, rows in sheets.items() if (column := _fullest_column(rows)) is not None}
    if not columns:
        raise InputError(path, _why_empty(table))
    return {name: _read_sheet(sheets[name], column, len(sheets) > 1) for name, column in columns.items()}


def read_list(path: Path, wanted: Sequence[str] = ()) -> Imported:
    """The `wanted` sheets as one list. They must be named if there are several, as one may be of banned vehicles."""
    sheets = read_sheets(path)
    if (len(sheets) > 1 and not wanted) or not sheets.keys() >= {*wanted}:
        cause = phrase("choose with --sheet among the sheets that have numbers: {names}")
        raise InputError(path, cause if any(sheets) else phrase("this file has no sheets"), names=", ".join(sheets))
    return merged(sheets[name] for name in wanted or sheets)


def likely_role(name: str) -> str | None:
    """What the name of a sheet or a file says of its numbers."""
    return next((role for role, words in _ROLE_WORDS.items() if words.search(name)), None)


def add_imported(
    lists: PlateLists, name: str, imported: Imported, role: str | None = None, *, replace: bool = False
) -> Imported:
    """Gives what was added, and what was not. If any row was not, nobody is taken off the list: it may be theirs.

    A vehicle that the table now bans has its entry on an allow list ended.
    """
    barred = imported.barred if (role or lists.roles().get(name.strip())) == "allow" else {}
    entries = [entry for entry in imported.entries if entry.number not in barred]
    left_out = [*imported.left_out, *(_why_barred(number, remark) for number, remark in barred.items())]
    entries.sort(key=lambda entry: entry.until or date.min)  # so that a renewal wins, in whichever row it is
    listed = lists.entries(name) if barred and name.strip() in lists.roles() else []
    yesterday = date.today() - timedelta(1)
    ended = [entry._replace(until=yesterday) for entry in listed if _BAN.fullmatch(barred.get(entry.number, ""))]
    lists.add(name, entries + ended, role=role, replace=replace and not left_out)
    return Imported(entries, left_out, {})


def _why_barred(number: str, remark: str) -> str:
    if _BAN.fullmatch(remark):
        sentence = tr("{number} is marked “{word}”, but this list lets vehicles in")
    else:
        sentence = tr("{number} has “{word}”, which may be its last day: head a column “Valid until”, empty for no end")
    return sentence.format(number=number, word=remark[:40])


def _read_sheet(rows: list[Row], column: int, is_one_of_many: bool) -> Imported:
    """The numbers are in `column`. A row's other cells become its note, but for one headed as its last day."""
    header, ends, first = _header(rows, column)
    counters = {i for i, heading in enumerate(header) if heading and normalise(heading) in _COUNTER_HEADINGS}
    imported, section = Imported([], [], {}), []
    for row in (row for row in rows[first:] if row.cells != header):
        typed, whole_row = _cell(row, column), " ".join(filter(None, row.cells))
        own = _numbers(typed)
        if not own and _NUMBER_HEADING.search(typed) and _ends(row.cells, column) and not re.search(r"\d", whole_row):
            header, ends = row.cells, _ends(row.cells, column)  # of a second table, such as the visitors'
            continue
        # A household's other cars may stand in other columns.
        others = {i: found for i, cell in enumerate(row.cells) if i != column and (found := _sure_numbers(cell))}
        rest = [cell for i, cell in enumerate(row.cells) if cell and i not in {column, *counters, *others, *ends}]
        mistyped = [cell for cell in rest if _LIKE_A_NUMBER.match(cell) and _is_attempt(cell)]
        if not own and (_is_attempt(typed) or not others):
            mistyped = [typed or whole_row]
            if whole_row in row.cells and (role := likely_role(whole_row)):  # a title, over another kind of vehicle
                section = [found[0] for found in _ROLE_WORDS[role].finditer(whole_row)]
        problems = [tr("“{text}” is not a whole plate number").format(text=text[:40]) for text in mistyped]
        remarks = [*section, *rest, *_REMARK.findall(typed)]
        headings = dict(zip(row.cells, header, strict=False))
        days = (remark for remark in remarks if not ends and _may_be_an_end(remark, headings.get(remark, "")))
        bar = next(chain(filter(_BAN.fullmatch, remarks), days), None)
        try:
            until = parse_last_day(_cell(row, ends[0])) if ends and (own or others) else None
        except InputError as error:
            problems.append(str(error))
        else:
            for number in chain(own, *others.values()):
                if doubt := objection(number):
                    problems.append(f"“{number}”: {doubt}")
                else:
                    imported.entries.append(ListEntry(number, ", ".join(remarks), until))
                    if bar:
                        imported.barred[number] = bar
        place = tr("sheet {sheet}, line {line}: {problem}") if is_one_of_many else tr("line {line}: {problem}")
        imported.left_out.extend(place.format(sheet=row.sheet, line=row.line, problem=each) for each in problems)
    return imported


def _header(rows: list[Row], column: int) -> tuple[list[str], list[int], int]:
    """The headings, the column of last days if there is one, and the first row below the headings."""
    first = next(i for i, row in enumerate(rows) if _numbers(_cell(row, column)) or _is_attempt(_cell(row, column)))
    # A first row whose number is beyond recognition must not pass for the header.
    first = max((i + 1 for i in range(first) if _NUMBER_HEADING.search(_cell(rows[i], column))), default=first)
    header = rows[first - 1].cells if first else []
    if first < len(rows) and not _cell(rows[first], column) and (lower := _lower_ends(rows[first].cells)):
        return header, lower, first + 1
    return header, _ends(header, column) or _lower_ends(header), first


def _ends(header: list[str], column: int) -> list[int]:
    return [i for i, heading in enumerate(header) if i != column and _is_end_heading(heading)][-1:]


def _lower_ends(headings: list[str]) -> list[int]:
    """有效期 may stand over 起 and 止."""
    return [i for i, heading in enumerate(headings) if _LOWER_END_HEADING.fullmatch(heading)][:1]


def _may_be_an_end(remark: str, heading: str) -> bool:
    words = f"{heading} {remark}".lower()
    return (
        mentions_day(remark)
        and not _OTHER_HEADING.search(words)
        and (_is_end_heading(words) or not _PAST.search(words))
    )


def _is_end_heading(heading: str) -> bool:
    plain = re.sub(r"(?<=[^\0-\x7f])\s+", "", heading.lower())  # 有 效 期
    return bool(_END_HEADING.search(plain)) and not _OTHER_HEADING.search(plain)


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
    """With those that break a rule, but not dates or garbled text."""
    numbers = [number for part in _BETWEEN_NUMBERS.split(text) if (number := normalise(part))]
    if numbers and numbers[0].isascii() and not _PLAIN.fullmatch(_BETWEEN_NUMBERS.sub("", text)):
        return []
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

"""Turns what a user is looking for into SQL."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, time

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.plates.alphabet import LONGEST_NUMBER
from lprgui.records.likeness import fold, signature

SHORTEST_FOR_A_SLIP = 5  # with fewer characters, forgiving one of them would match almost anything

_LISTED = "FROM entries JOIN lists ON id = list WHERE name = ?"
_NOTED = "FROM entries WHERE instr(lower(note), lower(?))"
_PAIRED = "EXISTS (SELECT 1 FROM stays WHERE entry = records.id AND ? = 'in' OR exit = records.id AND ? = 'out')"
_DAY, _EPOCH = 86_400, date(1970, 1, 1).toordinal()

TIME_OF_DAY = f"((time + utc_offset) % {_DAY} + {_DAY}) % {_DAY}"  # SQL's remainder is negative before 1970
ORDERS = {
    "time": "time",
    "number": "text",
    "gate": "(SELECT name FROM gates WHERE id = gate)",
    "state": "state",
    "list": "(SELECT min(name) FROM lists CROSS JOIN entries ON list = lists.id WHERE number = text)",
    "confidence": "json_extract(plate, '$.confidence')",
    "colour": "json_extract(plate, '$.colour')",
    "kind": "kind",
    "source": "(SELECT name FROM sources WHERE id = source)",
}

Condition = tuple[str, list[object]]


@dataclass(frozen=True)
class Query:
    number: str = ""  # any part of one; ? stands for a character, and * for any run of them
    near: bool = False
    since: date | None = None
    until: date | None = None  # this day included
    kind: str | None = None
    state: str | None = None
    list_name: str | None = None
    unlisted: bool = False  # on no list at all
    note: str | None = None  # any part of what a list says of the number
    gate: str | None = None
    direction: str | None = None  # in or out
    hours: tuple[time, time] | None = None  # from and before. A night belongs to the day on which it begins

    def to_sql(self) -> Condition:
        """A WHERE clause over the table of records, and its values. The costly tests come last."""
        start, end = (3600 * moment.hour + 60 * moment.minute for moment in self.hours or (time(), time()))
        since, until = (day and (day.toordinal() - _EPOCH) * _DAY + start for day in (self.since, self.until))
        note = (self.note or "").strip() or None
        tests: dict[str, object] = {
            f"time > ? - {_DAY}": since,  # whatever the zone: these two let the index narrow the scan
            f"time < ? + {2 * _DAY}": until,
            "time + utc_offset >= ?": since,
            f"time + utc_offset < ? + {_DAY}": until,
            f"({TIME_OF_DAY} + {_DAY - start}) % {_DAY} < ?": (end - start) % _DAY or None,
            "kind = ?": self.kind,
            "state = ?": self.state,
            "gate = (SELECT id FROM gates WHERE name = ?)": self.gate,
            f"+signature IN (SELECT signature {_LISTED})": self.list_name,
            f"+text IN (SELECT number {_LISTED})": self.list_name,
            f"+signature IN (SELECT signature {_NOTED})": note,
            f"+text IN (SELECT number {_NOTED})": note,
            "state != 'dismissed' AND +text NOT IN (SELECT number FROM entries)": self.unlisted or None,
            f"(direction = ? OR direction = 'both' AND {_PAIRED})": self.direction,
        }
        conditions: list[Condition] = [
            (sql, [value] * sql.count("?")) for sql, value in tests.items() if value is not None
        ]
        if pattern := number_pattern(self.number):
            conditions += _near(fold(pattern)) if self.near else _containing("text", pattern)
        return " AND ".join(sql for sql, _ in conditions) or "1", [v for _, values in conditions for v in values]


def number_pattern(typed: str) -> str:
    """What a user has typed, for GLOB."""
    kept = "".join(c for c in unicodedata.normalize("NFKC", typed).upper() if c.isalnum() or c in "*?")
    if len(kept.replace("*", "")) > 2 * LONGEST_NUMBER:
        raise InputError(typed[:40], phrase("this is too long to be part of a number"))
    return re.sub(r"\*+", "*", kept).strip("*")


def _any_of(column: str, patterns: Iterable[str]) -> Condition:
    globs: list[object] = [f"*{pattern}*" for pattern in dict.fromkeys(patterns)]
    return "(" + " OR ".join([f"{column} GLOB ?"] * len(globs)) + ")", globs


def _has_all(characters: Iterable[str]) -> Condition:
    return "~signature & ? = 0", [signature(characters)]


def _containing(column: str, pattern: str) -> list[Condition]:
    return [_has_all(pattern), _any_of(column, [pattern])]


def _near(pattern: str) -> list[Condition]:
    literals = [i for i, character in enumerate(pattern) if character not in "*?"]
    if len(literals) < SHORTEST_FOR_A_SLIP:
        return _containing("folded", pattern)
    # One slip cannot remove a repeated character, removes at most one other, and leaves one half untouched.
    repeated = [character for character, count in Counter(pattern).items() if count > 1]
    middle = literals[len(literals) // 2]
    return [
        *([_has_all(repeated)] if repeated else []),
        ("(~signature & ?) & ((~signature & ?) - 1) = 0", [signature(pattern)] * 2),
        _any_of("folded", [pattern[:middle], pattern[middle:]]),
        _any_of("folded", _slips(pattern, literals)),
    ]


def _slips(pattern: str, positions: list[int]) -> Iterator[str]:
    for i in positions:
        yield pattern[:i] + "?" + pattern[i + 1 :]
        yield pattern[:i] + pattern[i + 1 :]
        yield pattern[:i] + "?" + pattern[i:]

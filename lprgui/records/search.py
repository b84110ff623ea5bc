"""Turns what a user is looking for into SQL."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.plates.alphabet import LONGEST_NUMBER
from lprgui.records.likeness import fold, signature

SHORTEST_FOR_A_SLIP = 5  # with fewer characters, forgiving one of them would match almost anything

_LISTED = "FROM entries JOIN lists ON id = list WHERE name = ?"
_DAY, _EPOCH = 86_400, date(1970, 1, 1).toordinal()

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

    def to_sql(self) -> Condition:
        """A WHERE clause over the table of records, and its values. The costly tests come last."""
        since, until = (day and (day.toordinal() - _EPOCH) * _DAY for day in (self.since, self.until))
        simple = {
            f"time > ? - {_DAY}": since,  # whatever the zone: these two let the index narrow the scan
            f"time < ? + {2 * _DAY}": until,
            "time + utc_offset >= ?": since,
            f"time + utc_offset < ? + {_DAY}": until,
            "kind = ?": self.kind,
            "state = ?": self.state,
            f"+signature IN (SELECT signature {_LISTED})": self.list_name,
            f"+text IN (SELECT number {_LISTED})": self.list_name,
        }
        conditions: list[Condition] = [(sql, [value]) for sql, value in simple.items() if value is not None]
        if pattern := _pattern(self.number):
            conditions += _near(fold(pattern)) if self.near else _containing("text", pattern)
        return " AND ".join(sql for sql, _ in conditions) or "1", [v for _, values in conditions for v in values]


def _pattern(typed: str) -> str:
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

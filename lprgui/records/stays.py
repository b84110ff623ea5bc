"""Pairs each vehicle's entries with its exits. The table of stays follows from the records, in their transactions."""

import json
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice
from typing import Any, NamedTuple, cast

import numpy as np

from lprgui.events import Event
from lprgui.language import phrase
from lprgui.records.database import Database, ids_of
from lprgui.records.likeness import are_near
from lprgui.records.record import Record, is_legible
from lprgui.records.search import number_pattern
from lprgui.records.times import from_seconds, to_seconds, wall_clock

STATUSES = {
    "inside": phrase("inside"),
    "overstayed": phrase("overstayed"),
    "left": phrase("has left"),
    "missed entry": phrase("entry missed"),
    "missed exit": phrase("exit missed"),
}
STAY_COLUMNS = ("text", "entered", "left", "seconds", "status", "entry_gate", "exit_gate")

# Seen again this soon, a vehicle has not moved on: it has reversed, or has been photographed twice.
_REPEAT_SECONDS = {"in": 120, "out": 120, "both": 15}
_USUAL_LONGEST_HOURS = 24
_BEGAN = "coalesce(entered, exited)"
_MISSED = "NOT inside AND (entry IS NULL OR exit IS NULL)"
_OVERSTAYED = (
    "inside AND entered < :overdue AND NOT EXISTS (SELECT 1 FROM lists CROSS JOIN entries ON list = lists.id"
    " WHERE role = 'allow' AND number = stays.text AND coalesce(until >= :today, 1))"
)
_PAGE = 200
_MOST_COUNTERPARTS = 2000


@dataclass(frozen=True, slots=True)
class Stay:
    id: int  # that of its first record
    text: str
    status: str  # a key of `STATUSES`
    entered: datetime | None
    left: datetime | None
    entry: int | None  # the records
    exit: int | None
    entry_gate: str | None
    exit_gate: str | None

    @property
    def began(self) -> datetime:
        return cast(datetime, self.entered or self.left)

    @property
    def is_inside(self) -> bool:
        return self.status in ("inside", "overstayed")

    @property
    def seconds(self) -> int | None:
        return round((self.left - self.entered).total_seconds()) if self.entered and self.left else None

    @property
    def seconds_so_far(self) -> int | None:
        """As `seconds`, but up to now for a vehicle that is inside."""
        return max(int(time.time() - self.entered.timestamp()), 0) if self.entered and self.is_inside else self.seconds

    def to_json(self) -> dict[str, Any]:
        times = {"entered": self.entered and self.entered.isoformat(), "left": self.left and self.left.isoformat()}
        return {column: getattr(self, column) for column in STAY_COLUMNS} | times

    def to_row(self) -> list[object]:
        """`STAY_COLUMNS`, with times that a spreadsheet takes for times."""
        cells = (getattr(self, column) for column in STAY_COLUMNS)
        return [wall_clock(cell) if isinstance(cell, datetime) else cell for cell in cells]


class Stays:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.changed: Event[None] = Event()  # the limit has

    @property
    def longest_hours(self) -> int:
        """A vehicle that is inside for longer has overstayed, unless a list allows it today."""
        return int(self._database.setting("longest_stay_hours") or _USUAL_LONGEST_HOURS)

    @longest_hours.setter
    def longest_hours(self, hours: int) -> None:
        self._database.set_setting("longest_stay_hours", hours)
        self.changed.emit(None)

    def find(
        self, which: str = "all", number: str = "", since: date | None = None, until: date | None = None
    ) -> np.ndarray:
        """The ids of `all` stays, or of those `inside`, `overstayed` or `missed`, the latest to begin first.

        The days are those on which they began, by this computer's clock.
        """
        index, where = {
            "all": ("stays_by_time", "1"),
            "inside": ("stays_inside", "inside"),
            "overstayed": ("stays_inside", _OVERSTAYED),
            "missed": ("stays_missed", _MISSED),
        }[which]
        start, end = (day and to_seconds(datetime(day.year, day.month, day.day))[0] for day in (since, until))
        pattern = number_pattern(number)
        narrowing = {
            f"{_BEGAN} >= :start": start,
            f"{_BEGAN} < :end + 86400": end,
            "text GLOB :pattern": pattern or None,
        }
        where = " AND ".join([where, *(sql for sql, value in narrowing.items() if value is not None)])
        values = self._limits() | {"start": start, "end": end, "pattern": f"*{pattern}*"}
        with self._database.reading() as connection:
            return ids_of(connection, f"stays INDEXED BY {index} WHERE {where}", values)[::-1]

    def count_inside(self) -> int:
        return len(self.find("inside"))

    def get(self, ids: Iterable[int]) -> Iterator[Stay]:
        """These stays in this order. Any that are no more are left out."""
        remaining = map(int, ids)
        while page := list(islice(remaining, _PAGE)):
            rows = "json_each(:wanted) AS wanted CROSS JOIN stays ON stays.id = wanted.value"
            yield from self._select(rows, "ORDER BY wanted.key", json.dumps(page))

    def of(self, record: Record) -> Stay | None:
        """The stay that this pass began or ended."""
        return next(self._select("stays", "WHERE entry = :wanted OR exit = :wanted", record.id), None)

    def counterpart(self, stay: Stay) -> Stay | None:
        """The other half of a stay that one misread character may have parted: the nearest in time."""
        if stay.status == "left":
            return None
        halves = f"SELECT id, text, {_BEGAN} AS began FROM stays WHERE"
        if stay.entry:
            sql = f"{halves} {_MISSED} AND entry IS NULL AND began >= ?1 ORDER BY began"
        else:
            sql = f"{halves} inside AND entered <= ?1 UNION ALL"
            sql += f" {halves} {_MISSED} AND exit IS NULL AND began <= ?1 ORDER BY began DESC"
        with self._database.reading() as connection:
            rows = connection.execute(f"{sql} LIMIT {_MOST_COUNTERPARTS}", [stay.began.timestamp()]).fetchall()
        near = (key for key, text, _ in rows if text != stay.text and are_near(text, stay.text))
        return next(self.get(islice(near, 1)), None)

    def room_for_other_end(self, stay: Stay) -> tuple[datetime | None, datetime | None]:
        """The times between which its missing entry or exit must lie, for the two to be paired."""
        moment, utc_offset = to_seconds(stay.began)
        after, before = f"min({_BEGAN}) FROM stays WHERE {_BEGAN} >", f"max(exited) FROM stays WHERE {_BEGAN} <"
        with self._database.reading() as connection:
            sql = f"SELECT {after if stay.entry else before} ? AND text = ?"
            [seconds] = connection.execute(sql, [moment, stay.text]).fetchone()
        neighbour = None if seconds is None else from_seconds(seconds, utc_offset)
        return (stay.began, neighbour) if stay.entry else (neighbour, stay.began)

    def _limits(self) -> dict[str, object]:
        return {"overdue": time.time() - 3600 * self.longest_hours, "today": date.today().isoformat()}

    def _select(self, rows: str, clause: str, wanted: object) -> Iterator[Stay]:
        values = self._limits() | {"wanted": wanted}
        with self._database.reading() as connection:
            found = connection.execute(
                f"SELECT stays.id, stays.text, CASE WHEN {_OVERSTAYED} THEN 'overstayed' WHEN inside THEN 'inside'"
                " WHEN entry IS NULL THEN 'missed entry' WHEN exit IS NULL THEN 'missed exit' ELSE 'left' END,"
                " entered, coming.utc_offset, exited, going.utc_offset, entry, exit,"
                " (SELECT name FROM gates WHERE id = coming.gate), (SELECT name FROM gates WHERE id = going.gate)"
                f" FROM {rows} LEFT JOIN records AS coming ON coming.id = entry"
                f" LEFT JOIN records AS going ON going.id = exit {clause}",
                values,
            ).fetchall()
        for key, text, status, entered, entry_offset, exited, exit_offset, *rest in found:
            came = None if entered is None else from_seconds(entered, entry_offset)
            yield Stay(key, text, status, came, None if exited is None else from_seconds(exited, exit_offset), *rest)


class _Pair(NamedTuple):
    """A row of the table."""

    id: int
    entered: int | None
    exited: int | None
    inside: bool
    entry: int | None
    exit: int | None


def pair_again(connection: sqlite3.Connection, changed: Iterable[tuple[str, int]]) -> None:
    """Mend the stays after passes with these numbers and times have been added, changed or taken away."""
    spans: dict[str, tuple[int, int]] = {}
    for text, moment in changed:
        if is_legible(text):
            first, last = spans.get(text, (moment, moment))
            spans[text] = min(first, moment), max(last, moment)
    # All that is outdated goes first, as a corrected pass may move to another number's stay.
    pairs = {text: _take_apart(connection, text, *span) for text, span in spans.items()}
    _insert(connection, pairs)


def _insert(connection: sqlite3.Connection, pairs: Mapping[str, list[_Pair]]) -> None:
    connection.executemany(
        f"INSERT INTO stays (text, {', '.join(_Pair._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((text, *pair) for text, own in pairs.items() for pair in own),
    )


def _take_apart(connection: sqlite3.Connection, text: str, first: int, last: int) -> list[_Pair]:
    """Delete a number's stays from the one before `first`, and give those that take their place.

    It stops at a stay after `last` that comes out as it was, so years of a resident's passes cost nothing.
    """
    sql = f"SELECT {_BEGAN}, id FROM stays WHERE text = ? AND {_BEGAN} < ? ORDER BY {_BEGAN} DESC, id DESC LIMIT 1"
    start = connection.execute(sql, [text, first]).fetchone() or (-(2**62), 0)
    end, pairs = (2**62, 0), []
    sql = (
        "SELECT id, time, direction FROM records INDEXED BY records_by_number"
        " WHERE text = ?1 AND gate IS NOT NULL AND time >= ?2 AND (time, id) >= (?2, ?3) ORDER BY time, id"
    )
    stored = f"SELECT {', '.join(_Pair._fields)} FROM stays WHERE id = ?"
    with closing(connection.execute(sql, [text, *start])) as passes:
        for pair in _paired(passes):
            began = pair.exited if pair.entered is None else pair.entered
            if began is not None and began > last and connection.execute(stored, [pair.id]).fetchone() == pair:
                end = began, pair.id
                break
            pairs.append(pair)
    connection.execute(
        f"DELETE FROM stays WHERE text = ?1 AND {_BEGAN} BETWEEN ?2 AND ?4"
        f" AND ({_BEGAN}, id) >= (?2, ?3) AND ({_BEGAN}, id) < (?4, ?5)",
        [text, *start, *end],
    )
    return pairs


def _paired(passes: Iterable[tuple[int, int, str]]) -> Iterator[_Pair]:
    """One number's stays, from its passes in order. At a gate for both directions, it goes in and out by turns."""
    stay: _Pair | None = None
    for record, moment, direction in passes:
        since = stay and (stay.entered if stay.inside else stay.exited)
        is_inside = bool(stay and stay.inside)
        repeats = direction in ("both", "in" if is_inside else "out")
        if repeats and since is not None and moment - since < _REPEAT_SECONDS[direction]:
            continue
        if stay and is_inside and direction != "in":
            stay = stay._replace(exited=moment, exit=record, inside=False)
            continue
        if stay:
            yield stay._replace(inside=False)
        if direction == "out":
            stay = _Pair(record, None, moment, False, None, record)
        else:
            stay = _Pair(record, moment, None, True, record, None)
    if stay:
        yield stay

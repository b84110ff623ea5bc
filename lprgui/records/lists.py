"""Named lists of numbers, such as residents, and what a reading matches on them."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.events import Event
from lprgui.language import phrase, tr
from lprgui.plates.alphabet import HIDDEN, NUMBER_LENGTHS
from lprgui.plates.rules import normalise
from lprgui.records.access import ListMatch, Verdict, judge
from lprgui.records.database import Database
from lprgui.records.likeness import are_near, could_be, fold, signature
from lprgui.records.record import Record, is_legible
from lprgui.records.times import NO_END, mentions_day

_ENTRY = "number, note, until, signature, head, tail"


class ListEntry(NamedTuple):
    number: str
    note: str = ""
    until: date | None = None  # its last day


class PlateLists:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.changed: Event[None] = Event()

    def sizes(self) -> dict[str, int]:
        """How many numbers each list has, in the order of the lists' names."""
        with self._database.reading() as connection:
            sql = "SELECT name, (SELECT count(*) FROM entries WHERE list = id) FROM lists ORDER BY name"
            return dict(connection.execute(sql))

    def roles(self) -> dict[str, str]:
        """Each list's key of `ROLES`."""
        with self._database.reading() as connection:
            return dict(connection.execute("SELECT name, role FROM lists ORDER BY name"))

    def entries(self, name: str) -> list[ListEntry]:
        """A list's numbers, in the order that they were added."""
        with self._database.reading() as connection:
            sql = "SELECT number, note, until FROM entries WHERE list = ? ORDER BY rowid"
            rows = connection.execute(sql, [self._id(name)])
            return [ListEntry(number, note, _day(until)) for number, note, until in rows]

    def add(
        self, name: str, entries: Iterable[ListEntry] = (), *, role: str | None = None, replace: bool = False
    ) -> None:
        """Put numbers on a list, which is made if need be.

        A number that is there already takes any new note or last day, and loses its last day to `NO_END`.
        A ban that has ended begins again. No role is changed for numbers other than these.
        """
        name = _checked_name(name)
        rows = [_row(entry) for entry in entries]
        with self._writing() as connection:
            if (old_role := self.roles().get(name)) and role not in (None, old_role):
                others = not replace and {entry.number for entry in self.entries(name)} - {row[0] for row in rows}
                if others or "note" not in (role, old_role):
                    raise InputError(name, phrase("the list has another role, so change that first, for all on it"))
            connection.execute("INSERT OR IGNORE INTO lists (name) VALUES (?)", [name])
            list_id = self._id(name)
            connection.execute("UPDATE lists SET role = coalesce(?, role) WHERE id = ?", [role, list_id])
            if replace:
                connection.execute("DELETE FROM entries WHERE list = ?", [list_id])
            if (role or old_role) == "deny":
                sql = "UPDATE entries SET until = NULL WHERE list = ? AND number = ? AND until < ?"
                connection.executemany(sql, ((list_id, row[0], date.today().isoformat()) for row in rows))
            connection.executemany(
                f"INSERT INTO entries ({_ENTRY}, list) VALUES (?1, ?2, nullif(?3, '{NO_END}'), ?4, ?5, ?6, ?7)"
                " ON CONFLICT (list, number) DO UPDATE"
                " SET note = coalesce(nullif(?2, ''), note), until = iif(?3 IS NULL, until, excluded.until)",
                ((*row, list_id) for row in rows),
            )

    def set_role(self, name: str, role: str) -> None:
        with self._writing() as connection:
            connection.execute("UPDATE lists SET role = ? WHERE id = ?", [role, self._id(name)])

    def edit(self, name: str, number: str, entry: ListEntry) -> None:
        """Put `entry` in the place of `number`."""
        row = _row(entry)
        with self._writing() as connection:
            sql = (
                f"UPDATE OR IGNORE entries SET ({_ENTRY}) = (?, ?, nullif(?, '{NO_END}'), ?, ?, ?)"
                " WHERE list = ? AND number = ?"
            )
            if not connection.execute(sql, [*row, self._id(name), number]).rowcount:
                raise InputError(normalise(entry.number), phrase("this number is on the list already"))

    def remove(self, name: str, numbers: Iterable[str]) -> int:
        """Take numbers off a list, and say how many of them were on it."""
        list_id = self._id(name)
        with self._writing() as connection:
            sql = "DELETE FROM entries WHERE list = ? AND number = ?"
            return connection.executemany(sql, ((list_id, normalise(number)) for number in numbers)).rowcount

    def rename(self, name: str, new_name: str) -> None:
        with self._writing() as connection:
            sql = "UPDATE OR IGNORE lists SET name = ? WHERE id = ?"
            if not connection.execute(sql, [_checked_name(new_name), self._id(name)]).rowcount:
                raise InputError(new_name, phrase("another list has this name"))

    def delete(self, name: str) -> None:
        with self._writing() as connection:
            connection.execute("DELETE FROM lists WHERE id = ?", [self._id(name)])

    def match(self, text: str, day: date | None = None) -> list[ListMatch]:
        """For each list, the entry with this number, or else those near it. What matters most comes first.

        Entries are valid or not on `day`, which is today unless given.
        """
        sql = "SELECT name, number, note, role, until FROM entries JOIN lists ON id = list WHERE "
        with self._database.reading() as connection:
            if is_hidden := HIDDEN in text:  # either end may be, so every entry is tried: it may lack one character
                lacking = "(~signature & ?1) & ((~signature & ?1) - 1) = 0"
                rows = connection.execute(sql + lacking, [signature(text)]).fetchall()
            else:
                rows = connection.execute(sql + "head = ? OR tail = ?", _ends(text)).fetchall()
        is_near, found = could_be if is_hidden else are_near, []
        for name, number, note, role, until in rows:
            if number == text or is_near(text, number):
                valid = not until or until >= (day or date.today()).isoformat()
                found.append(ListMatch(name, number, note, number == text, role, _day(until), valid))
        settled = {match.list_name for match in found if match.exact and match.valid}
        matches = (match for match in found if match.exact or (match.valid and match.list_name not in settled))
        return sorted(matches, key=lambda match: (match.rank, match.list_name, match.number))

    def verdict(self, record: Record, day: date | None = None) -> Verdict:
        return judge(record, self.match(record.text, day))

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._database.writing() as connection:
            yield connection
        self.changed.emit(None)

    def _id(self, name: str) -> int:
        with self._database.reading() as connection:
            if row := connection.execute("SELECT id FROM lists WHERE name = ?", [name.strip()]).fetchone():
                return int(row[0])
        raise InputError(name, phrase("there is no list of this name"))


def doubt_about_role(role: str, entries: Iterable[ListEntry]) -> str:
    """What to ask before these are let in: a list that was only noted may have its last days in its notes."""
    dated = [entry for entry in entries if role == "allow" and not entry.until and mentions_day(entry.note)]
    sentence = tr(
        "Some have a day in their note but no last day, and would enter for ever ({count:,}): {number}, {note}"
    )
    return sentence.format(count=len(dated), number=dated[0].number, note=dated[0].note[:40]) if dated else ""


def looks_like_number(text: str) -> bool:
    """Whether normalised `text` could be a whole number, however unusual."""
    is_whole = is_legible(text) and len(text) in NUMBER_LENGTHS
    return is_whole and sum(c.isascii() for c in text) >= 5 and any(c.isdigit() for c in text)


def _row(entry: ListEntry) -> tuple[object, ...]:
    number = _checked_number(entry.number)
    return number, entry.note, entry.until and entry.until.isoformat(), signature(number), *_ends(number)


def _day(stored: str | None) -> date | None:
    return date.fromisoformat(stored) if stored else None


def _ends(number: str) -> tuple[str, str]:
    """One slip in a whole number leaves its first four characters or its last three as they were."""
    folded = fold(number)
    return folded[:4], folded[-3:]


def _checked_name(name: str) -> str:
    if not name.strip():
        raise InputError(f"“{name}”", phrase("a list needs a name"))
    return name.strip()


def _checked_number(typed: str) -> str:
    if not looks_like_number(number := normalise(typed)):
        raise InputError(f"“{typed}”", phrase("this is not a whole plate number, such as 京N3K579"))
    return number

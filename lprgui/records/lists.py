"""Named lists of numbers, such as residents, and what a reading matches on them."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lprgui.errors import InputError
from lprgui.events import Event
from lprgui.language import phrase, tr
from lprgui.plates.alphabet import NUMBER_LENGTHS
from lprgui.plates.rules import normalise
from lprgui.records.database import Database
from lprgui.records.likeness import are_near, fold, signature


class ListEntry(NamedTuple):
    number: str
    note: str = ""


class ListMatch(NamedTuple):
    list_name: str
    number: str  # as it is on the list
    note: str
    exact: bool

    def __str__(self) -> str:
        return self.list_name if self.exact else tr("near {name} ({number})").format(name=self[0], number=self.number)

    def with_note(self) -> str:
        return f"{self}: {self.note}" if self.note else str(self)


class PlateLists:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.changed: Event[None] = Event()

    def sizes(self) -> dict[str, int]:
        """How many numbers each list has, in the order of the lists' names."""
        with self._database.reading() as connection:
            sql = "SELECT name, (SELECT count(*) FROM entries WHERE list = id) FROM lists ORDER BY name"
            return dict(connection.execute(sql))

    def entries(self, name: str) -> list[ListEntry]:
        """A list's numbers, in the order that they were added."""
        with self._database.reading() as connection:
            sql = "SELECT number, note FROM entries WHERE list = ? ORDER BY rowid"
            return [ListEntry(*row) for row in connection.execute(sql, [self._id(name)])]

    def add(self, name: str, entries: Iterable[ListEntry] = (), *, replace: bool = False) -> None:
        """Put numbers on a list, which is made if need be. A number that is there already takes any new note."""
        name = _checked_name(name)
        numbers = [(_checked_number(number), note) for number, note in entries]
        with self._writing() as connection:
            connection.execute("INSERT OR IGNORE INTO lists (name) VALUES (?)", [name])
            [list_id] = connection.execute("SELECT id FROM lists WHERE name = ?", [name]).fetchone()
            if replace:
                connection.execute("DELETE FROM entries WHERE list = ?", [list_id])
            connection.executemany(
                "INSERT INTO entries (list, number, note, signature, head, tail) VALUES (?, ?, ?, ?, ?, ?)"
                " ON CONFLICT (list, number) DO UPDATE SET note = excluded.note WHERE excluded.note != ''",
                ((list_id, number, note, signature(number), *_ends(number)) for number, note in numbers),
            )

    def edit(self, name: str, number: str, entry: ListEntry) -> None:
        """Put `entry` in the place of `number`."""
        new = _checked_number(entry.number)
        with self._writing() as connection:
            sql = (
                "UPDATE OR IGNORE entries SET (number, note, signature, head, tail) = (?, ?, ?, ?, ?)"
                " WHERE list = ? AND number = ?"
            )
            values = [new, entry.note, signature(new), *_ends(new), self._id(name), number]
            if not connection.execute(sql, values).rowcount:
                raise InputError(new, phrase("this number is on the list already"))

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

    def match(self, text: str) -> list[ListMatch]:
        """For each list, the entry with this number, or else those near it. Exact matches come first."""
        with self._database.reading() as connection:
            sql = "SELECT name, number, note FROM entries JOIN lists ON id = list WHERE head = ? OR tail = ?"
            rows = connection.execute(sql, _ends(text)).fetchall()
        exact = {name for name, number, _ in rows if number == text}
        matches = [
            ListMatch(name, number, note, number == text)
            for name, number, note in rows
            if number == text or (name not in exact and are_near(number, text))
        ]
        return sorted(matches, key=lambda match: (not match.exact, match))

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


def looks_like_number(text: str) -> bool:
    """Whether normalised `text` could be a whole number, however unusual."""
    is_whole = len(text) in NUMBER_LENGTHS and text.isalnum()
    return is_whole and sum(c.isascii() for c in text) >= 5 and any(c.isdigit() for c in text)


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

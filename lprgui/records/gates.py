"""The saved gates, and the times at which each saw nothing."""

import json
import os
import time
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

import numpy as np

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.plates.plate import Point
from lprgui.records.database import Database, ids_of
from lprgui.records.record import Record
from lprgui.records.source import Source
from lprgui.records.times import from_seconds, to_seconds

NOT_RUNNING = phrase("lprgui was not running")

_LONGEST_NAME = 60
_MOST_SEARCHED = 20_000  # records, for the latest passes
_SAME_PASS = 15  # seconds between two photos of a vehicle
_SLOWEST_UPLOAD = 60  # seconds
_SHORTEST_GAP = 30  # seconds without a word from a gate, after which it counts as not watched


@dataclass(frozen=True)
class Gate:
    name: str  # empty for a source that `lprgui watch` is given, which is not saved
    kind: Literal["camera", "folder"]
    address: str  # a path, a camera's number, or an address with … in the place of its secret
    direction: str = "both"
    zone: tuple[Point, ...] = ()  # in shares of the picture; none for the whole of it
    password_variable: str | None = None
    watched_until: float | None = field(default=None, compare=False)
    id: int | None = None

    def __str__(self) -> str:
        return self.name or self.source.name

    @property
    def source(self) -> Source:
        if self.kind == "folder":
            return Source.folder(self.address)
        return Source("camera", self.address) if "… #" in self.address else Source.camera(self.address)


class PastOutage(NamedTuple):
    gate: str
    began: datetime
    ended: datetime | None  # None while it lasts
    cause: str  # a phrase


class SavedGates:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Gate]:
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT name, kind, address, direction, zone, password_variable, watched_until, id"
                " FROM gates WHERE removed IS NULL ORDER BY id"
            ).fetchall()
        return [
            Gate(name, kind, os.fsdecode(address), direction, tuple(map(tuple, json.loads(zone or "[]"))), *rest)
            for name, kind, address, direction, zone, *rest in rows
        ]

    def named(self, name: str) -> Gate:
        if gate := next((gate for gate in self.all() if gate.name == name.strip()), None):
            return gate
        raise InputError(name, phrase("there is no gate of this name"))

    def check_name(self, gate: Gate) -> int | None:
        """The id under which the gate is to be saved. A removed gate's name brings its records back to a new one."""
        if not 0 < len(name := gate.name.strip()) <= _LONGEST_NAME:
            cause = phrase("a gate needs a name, of up to {limit} characters")
            raise InputError(f"“{name[:_LONGEST_NAME]}”", cause, limit=_LONGEST_NAME)
        with self._database.reading() as connection:
            sql = "SELECT id, removed FROM gates WHERE name = ? AND id IS NOT ?"
            other, removed = connection.execute(sql, [name, gate.id]).fetchone() or (None, None)
        if other and not removed:
            raise InputError(name, phrase("another gate has this name"))
        if other and gate.id:
            raise InputError(name, phrase("a gate that was removed had this name, and its records still do"))
        return gate.id or other

    def save(self, gate: Gate) -> Gate:
        """Add a gate, or change the one with its id."""
        with self._database.writing() as connection:
            columns = "name, kind, address, direction, zone, password_variable"
            values = gate.kind, os.fsencode(gate.address), gate.direction, json.dumps(gate.zone), gate.password_variable
            connection.execute(
                f"INSERT INTO gates (id, {columns}, watched_until) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)"
                f" ON CONFLICT (id) DO UPDATE SET ({columns}, removed) = (?2, ?3, ?4, ?5, ?6, ?7, NULL),"
                " watched_until = iif(address = ?4 AND removed IS NULL, watched_until, ?8)",
                [self.check_name(gate), gate.name.strip(), *values, gate.watched_until or time.time()],
            )
        return self.named(gate.name)

    def remove(self, gate: Gate) -> None:
        """Its records stay, under its name."""
        with self._database.writing() as connection:
            connection.execute("UPDATE gates SET removed = ?, address = '' WHERE id = ?", [int(time.time()), gate.id])
            connection.execute("DELETE FROM outages WHERE gate = ?", [gate.id])

    def note_watched(self, gate: Gate, until: float) -> None:
        with self._database.writing() as connection:
            sql = "UPDATE gates SET watched_until = ? WHERE id = ? AND address = ?"
            connection.execute(sql, [until, gate.id, os.fsencode(gate.address)])

    def latest_passes(self, count: int) -> list[tuple[int, int]]:
        """Their records' ids, and when each was stored, the last first."""
        with self._database.reading() as connection:
            return connection.execute(
                "SELECT id, added FROM records NOT INDEXED WHERE id > (SELECT max(id) FROM records) - ?"
                " AND gate IS NOT NULL AND state != 'dismissed' ORDER BY id DESC LIMIT ?",
                [_MOST_SEARCHED, count],
            ).fetchall()

    def passes_like(self, gate: Gate, record: Record, arrived: float) -> list[tuple[str, str]]:
        """The state and access of this number's passes within moments of a photo's record.

        When the photo `arrived` counts too, as a camera whose clock stands still gives every visit one time.
        """
        with self._database.reading() as connection:
            return connection.execute(
                "SELECT state, access FROM records INDEXED BY records_by_number WHERE gate IS NOT NULL"
                " AND gate = ?1 AND text = ?2 AND time BETWEEN ?3 - ?4 AND ?3 + ?4 AND added > ?5",
                [gate.id, record.text, to_seconds(record.time)[0], _SAME_PASS, arrived - _SLOWEST_UPLOAD],
            ).fetchall()

    def passes_to_review(self) -> np.ndarray:
        """Newest first."""
        with self._database.reading() as connection:
            rows = "records INDEXED BY records_to_review WHERE state = 'marked' AND gate IS NOT NULL"
            return ids_of(connection, rows, [])[::-1]

    def in_view(self, gate: Gate) -> list[int]:
        """The records of the vehicles that its camera last had in view."""
        return json.loads(self._database.setting(f"in_view {gate.id}") or "[]")

    def note_in_view(self, gate: Gate, ids: list[int]) -> None:
        self._database.set_setting(f"in_view {gate.id}", json.dumps(ids))

    def count_reading(self, gate: Gate, stamp: str, step: int) -> int:
        """How often the reading of the photo with this stamp has begun (a step of 1), with no end (-1)."""
        with self._database.writing():
            begun = json.loads(self._database.setting(key := f"reading {gate.id}") or "{}")
            count = begun.get(stamp, 0) + step
            self._database.set_setting(key, json.dumps({k: n for k, n in (begun | {stamp: count}).items() if n}))
        return count

    def note_start(self, gate: Gate) -> None:
        """The time for which nothing watched a camera is an outage too. A folder catches up."""
        if gate.kind == "camera" and gate.watched_until and time.time() - gate.watched_until > _SHORTEST_GAP:
            self.end_outage(gate, gate.watched_until)
            self.begin_outage(gate, NOT_RUNNING, gate.watched_until)
            self.end_outage(gate)

    def begin_outage(self, gate: Gate, cause: str, moment: float | None = None) -> None:
        """One that is under way only takes the new cause."""
        began = to_seconds(datetime.fromtimestamp(moment or time.time()))
        with self._database.writing() as connection:
            sql = "UPDATE outages SET cause = ? WHERE gate = ? AND ended IS NULL"
            if not connection.execute(sql, [cause, gate.id]).rowcount:
                sql = "INSERT INTO outages (gate, began, utc_offset, cause) VALUES (?, ?, ?, ?)"
                connection.execute(sql, [gate.id, *began, cause])

    def end_outage(self, gate: Gate, moment: float | None = None) -> bool:
        """False if there was none."""
        with self._database.writing() as connection:
            sql = "UPDATE outages SET ended = max(began, ?) WHERE gate = ? AND ended IS NULL"
            return bool(connection.execute(sql, [int(moment or time.time()), gate.id]).rowcount)

    def outages(self, gate: Gate | None = None, *, under_way: bool = False, limit: int = -1) -> list[PastOutage]:
        """The newest first."""
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT name, began, ended, utc_offset, cause FROM outages JOIN gates ON gates.id = gate"
                " WHERE (ended IS NULL OR NOT ?) AND gate = coalesce(?, gate) ORDER BY outages.id DESC LIMIT ?",
                [under_way, gate and gate.id, limit],
            ).fetchall()
        return [
            PastOutage(name, from_seconds(began, offset), ended and from_seconds(ended, offset), cause)
            for name, began, ended, offset, cause in rows
        ]

    @property
    def webhook(self) -> str:
        """Where the gates' events go, with … in the place of any secret."""
        return str(self._database.setting("webhook") or "")

    @webhook.setter
    def webhook(self, address: str) -> None:
        with self._database.writing() as connection:
            self._database.set_setting("webhook", address)
            if not address:
                connection.execute("DELETE FROM outbox")

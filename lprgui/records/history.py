"""Every result that has been kept, with what people made of it."""

import json
import math
import os
import secrets
import sqlite3
import time
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import Self

import numpy as np

from lprgui.errors import InputError
from lprgui.events import Event
from lprgui.language import phrase
from lprgui.records.content import MOST_TWINS, file_digest, moved_source, redact_names, stored_name
from lprgui.records.database import Database, default_path, ids_of
from lprgui.records.deletion import delete_records, drop_unused_sources, portions, with_traces
from lprgui.records.likeness import are_near
from lprgui.records.lists import PlateLists
from lprgui.records.record import Crossing, Record, Result, Still
from lprgui.records.search import ORDERS, TIME_OF_DAY, Query
from lprgui.records.source import Source, file_stamp
from lprgui.records.stays import Stays, pair_again
from lprgui.records.storage import (
    AMONG,
    RECORD_COLUMNS,
    folder_crossing,
    put_record,
    put_source,
    records_of,
    searchable,
    stored_result,
    supersede,
    to_record,
)
from lprgui.records.times import to_seconds

_UNREVIEWED = "state IN ('read', 'marked')"
_PAGE = 200
_DAY = 86_400
_EXPIRY_INTERVAL = 3600


class History:
    """Safe to use from many threads and processes. Without a path, it is the one in the user's data folder."""

    def __init__(self, path: Path | None = None) -> None:
        self.database = Database(path or default_path())
        self.path = self.database.path
        self.lists = PlateLists(self.database)
        self.stays = Stays(self.database)
        self.changed: Event[Sequence[int]] = Event()  # the ids of records that a person has changed, or that have gone
        self._revisions: dict[int | None, Record] = {}  # not saved yet; replaced whole, so that readers need no lock
        self._revising = Lock()
        self._expiry_due = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def result(self, path: Path, engine: str | None = None) -> Result | None:
        """What is stored for this file as it now is on disk, if the engine with this key, or any, has read it.

        The records of a file that has been renamed or moved follow it here.
        """
        revisions, name, stamp = self._revisions, stored_name(path), file_stamp(path)
        with self.database.reading() as connection:
            is_known = connection.execute("SELECT 1 FROM sources WHERE name = ? AND stamp = ?", [name, stamp])
            if not is_known.fetchall() and (moved := moved_source(connection, name, stamp)):
                with self.writing() as writing:
                    sql = "UPDATE OR IGNORE sources SET name = ?, stamp = ?, digest = ? WHERE id = ?"
                    writing.execute(sql, [name, stamp, file_digest(name, stamp), moved])
            stored = stored_result(connection, str(path), stamp, engine)
        return stored and replace(stored, records=tuple(_revised(record, revisions) for record in stored.records))

    def add_photo(self, result: Result, stamp: str, engine: str) -> Result:
        """Store a photo's result in place of any other engine's, but for what a person or a gate has decided on.

        A copy of a photo gets records of its own, which start with the original's reviews.
        """
        digest = file_digest(stored_name(result.source.name), stamp)
        with self.writing() as connection:
            if stored := stored_result(connection, result.source.name, stamp, engine):
                return stored
            source = put_source(connection, result, stamp, engine)
            connection.execute(f"DELETE FROM records WHERE source = ? AND {_UNREVIEWED} AND event IS NULL", [source.id])
            kept = records_of(connection, source)
            copies = f"source IN (SELECT id FROM sources WHERE digest = ? LIMIT {MOST_TWINS})"
            sql = f"SELECT {RECORD_COLUMNS} FROM records WHERE {copies} AND NOT {_UNREVIEWED} AND NOT typed"
            reviews = [to_record(source, row) for row in connection.execute(sql, [digest])]
            new = [
                next((record.reviewed(old.text) for old in reviews if _same_place(record, old)), record)
                for record in result.records
                if not any(_same_place(record, old) for old in kept)
            ]
            return replace(result, records=(*kept, *(put_record(connection, source, record) for record in new)))

    def add_video_pass(
        self, result: Result, stamp: str, taken: Container[int | None], cut_short: bool = False
    ) -> Result:
        """Store a pass in place of an earlier reading's. `taken` records are this reading's other passes."""
        [record] = result.records
        assert record.passage
        with self.writing() as connection:
            source = put_source(connection, result, stamp)
            earlier = [
                old
                for old in records_of(connection, source, "last_seen >= ? AND first_seen <= ?", *record.passage[:2])
                if old.id not in taken and any(are_near(text, record.text) for text in (old.plate.text, old.text))
            ]
            earlier.sort(key=lambda old: old.plate.text != record.text)
            if earlier and cut_short:
                return replace(result, records=(earlier[0],))
            return replace(result, records=(supersede(connection, source, earlier[:1], record),))

    def finish_video(self, result: Result, stamp: str, engine: str, passes: Iterable[int | None]) -> None:
        """Note that `engine` has found these passes, and no others, in the whole file. Reviewed ones stay."""
        with self.writing() as connection:
            connection.execute(
                f"DELETE FROM records WHERE source = ? AND {_UNREVIEWED} AND NOT {AMONG}",
                [put_source(connection, result, stamp, engine).id, json.dumps([*passes])],
            )

    def add_camera_pass(self, result: Result, still: Still, earlier: Sequence[int | None] = ()) -> Result:
        """Store a pass in place of the `earlier` records that were made of it while it was under way."""
        [record] = result.records
        with self.writing() as connection:
            source = put_source(connection, result)
            olds = records_of(connection, source, AMONG, json.dumps(earlier))
            stored = supersede(connection, source, olds, record)
            sql = f"INSERT OR {'IGNORE' if stored.was_reviewed else 'REPLACE'} INTO stills VALUES (?, ?, ?, ?)"
            connection.execute(sql, [stored.id, *still])
            if crossing := stored.crossing or record.crossing:
                stored = self._cross(connection, stored, crossing, olds)
            return replace(result, records=(stored,))

    def add_crossing(self, record: Record, crossing: Crossing, still: Still | None = None) -> Record:
        """Make a stored photo's record a pass at a gate, unless it is one already."""
        with self.writing() as connection:
            if not (stored := next(self.records([record.id or 0]), None)):
                return record
            if still:
                connection.execute("INSERT OR IGNORE INTO stills VALUES (?, ?, ?, ?)", [stored.id, *still])
            stored = replace(stored, source=record.source, picture=b"")
            return stored if stored.crossing else self._cross(connection, stored, crossing)

    def add_typed(self, record: Record) -> Record:
        """Store what a person has typed in: a vehicle at a gate, or a plate on a photo that has been read."""
        with self.writing() as connection:
            if record.source.is_camera:
                source = put_source(connection, Result(record.source, time=record.time))
            elif photo := self.result(record.source.path):
                crossing = folder_crossing(connection, record.source.path)
                source, record = photo.source, replace(record, time=photo.time or record.time, crossing=crossing)
            else:
                raise InputError(record.source.name, phrase("the file has changed since it was read"))
            stored = put_record(connection, source, record)
            stored = self._cross(connection, stored, record.crossing) if record.crossing else stored
        self.changed.emit([stored.id or 0])
        return stored

    def unacknowledged(self) -> np.ndarray:
        """The ids of the denied passes that nobody has acknowledged, newest first."""
        rows = "records INDEXED BY records_to_acknowledge WHERE access = 'denied' AND acknowledged IS NULL"
        with self.database.reading() as connection:
            return ids_of(connection, rows, [])[::-1]

    def acknowledge(self, record: Record) -> None:
        with self.writing() as connection:
            sql = "UPDATE records SET acknowledged = coalesce(acknowledged, ?) WHERE id = ?"
            connection.execute(sql, [int(time.time()), record.id])
        self.changed.emit([record.id or 0])

    def gate_names(self) -> list[str]:
        """With those that have been removed, as their records stay."""
        with self.database.reading() as connection:
            return [name for (name,) in connection.execute("SELECT name FROM gates ORDER BY id")]

    def still(self, record: Record) -> Still | None:
        """The picture that a pass has kept."""
        with self.database.reading() as connection:
            row = connection.execute("SELECT width, height, jpeg FROM stills WHERE record = ?", [record.id]).fetchone()
        return Still(*row) if row else None

    def file_behind(self, record: Record) -> Path:
        """Raises `InputError` unless the record's file is still the one that was read."""
        if record.source.is_camera:
            raise InputError(record.source.name, phrase("this vehicle was typed in, so it has no picture"))
        with self.database.reading() as connection:
            sql = "SELECT stamp FROM records JOIN sources ON sources.id = source WHERE records.id = ?"
            row = connection.execute(sql, [record.id]).fetchone()
        if not (stamp := file_stamp(path := record.source.path)):
            raise InputError(path, phrase("the file has been moved or deleted"))
        if not row or stamp != row[0]:
            raise InputError(path, phrase("the file has changed since it was read"))
        return path

    def update(self, record: Record) -> None:
        """Save a record's number and state."""
        self.revise(record)
        self.save_revisions()

    def revise(self, record: Record) -> None:
        """The half of `update` that never waits. The record reads as revised at once; any write then saves it."""
        if record.id is not None:
            with self._revising:
                self._revisions = self._revisions | {record.id: record}
            self.changed.emit([record.id])

    def save_revisions(self) -> None:
        with self.writing():
            pass

    def search(self, query: Query = Query(), order: str = "time", reverse: bool = False) -> np.ndarray:  # noqa: B008
        """The ids of the matching records: newest first, or rising by another of `ORDERS` and then newest first."""
        where, values = query.to_sql()
        rows = f"records INDEXED BY records_by_time WHERE {where}"
        if order != "time":
            rows = f"(SELECT id FROM {rows} ORDER BY {ORDERS[order]} DESC NULLS FIRST, time, id)"
        with self.database.reading() as connection:
            ids = ids_of(connection, rows, values)
        return ids if reverse else ids[::-1]

    def marked(self) -> np.ndarray:
        """The ids of the records that are to review, newest first. Unlike a search, it looks at no others."""
        revisions = self._revisions
        with self.database.reading() as connection:
            ids = ids_of(connection, "records INDEXED BY records_to_review WHERE state = 'marked'", [])[::-1]
        undone = [key for key, record in revisions.items() if record.state == "marked"]
        return np.concatenate([np.array(undone, np.int64), ids[~np.isin(ids, np.array([*revisions]))]])

    def by_hour(self, query: Query) -> list[int]:
        """How many of the matching plates came in each of a day's 24 hours."""
        where, values = query.to_sql()
        # As in `ids_of`, NumPy is quicker than SQL's grouping, which sorts every row.
        hours = f"(SELECT {TIME_OF_DAY} / 3600 AS id FROM records INDEXED BY records_by_time WHERE {where}"
        with self.database.reading() as connection:
            found = ids_of(connection, f"{hours} AND state != 'dismissed')", values)
        return np.bincount(found, minlength=24).tolist()

    def newest_id(self) -> int | None:
        """A cheap way to learn that records have been added."""
        with self.database.reading() as connection:
            return connection.execute("SELECT max(id) FROM records").fetchone()[0]

    def records(self, ids: Iterable[int]) -> Iterator[Record]:
        """These records in this order, with their pictures. Any that have been deleted are left out."""
        remaining = map(int, ids)
        while page := list(islice(remaining, _PAGE)):
            revisions = self._revisions
            with self.database.reading() as connection:
                rows = connection.execute(
                    f"SELECT sources.kind, name, source, coalesce(jpeg, x''), {RECORD_COLUMNS}"
                    " FROM json_each(?) AS wanted JOIN records ON records.id = wanted.value"
                    " JOIN sources ON sources.id = source LEFT JOIN pictures ON record = records.id"
                    " ORDER BY wanted.key",
                    [json.dumps(page)],
                ).fetchall()
            for kind, name, source, picture, *row in rows:
                yield _revised(to_record(Source(kind, os.fsdecode(name), source), row, picture), revisions)

    def delete(self, ids: Iterable[int], number: str = "") -> int:
        """Delete records for good, and say how many there were.

        If that leaves no record of one of their numbers, or of `number`, it is also taken out of stored file names,
        and the dismissed readings of it go too.
        """
        with self.database.reading() as connection:
            records, numbers = with_traces(connection, ids, number)
        return self._delete(records, numbers=numbers)

    def clear(self) -> int:
        """Delete every record, and every trace of the files that were read. The lists stay."""
        return self._delete_older(math.inf)

    @property
    def keep_days(self) -> int | None:
        """How long a record is kept after it is stored. None is for ever."""
        return self.database.setting("keep_days")

    @keep_days.setter
    def keep_days(self, days: int | None) -> None:
        self.database.set_setting("keep_days", days)

    def expire(self) -> int:
        """Delete for good whatever is older than `keep_days`, and say how many records that was."""
        if not (days := self.keep_days):
            return 0
        midnight = time.mktime(date.fromtimestamp(time.time()).timetuple())  # so one rewrite a day
        return self._delete_older(midnight - days * _DAY)

    def expire_if_due(self) -> int:
        """As `expire`, but at most once an hour."""
        if time.monotonic() < self._expiry_due:
            return 0
        self._expiry_due = time.monotonic() + _EXPIRY_INTERVAL
        return self.expire()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that first saves the revisions, so that it never takes a reviewed record for unreviewed."""
        if self.database.is_writing:
            with self.database.writing() as connection:
                yield connection
            return
        with self.database.writing() as connection:
            saved = self._revisions
            passes = self._save(connection, saved.values())
            yield connection
        with self._revising:
            self._revisions = {key: record for key, record in self._revisions.items() if saved.get(key) is not record}
        if passes:
            self.changed.emit(passes)  # again, as only now have their verdicts and stays changed

    def _save(self, connection: sqlite3.Connection, revisions: Iterable[Record]) -> list[int]:
        """Gives the ids of those that are passes at a gate."""
        passes, moved = [], []
        for record in revisions:
            sql = "SELECT text, time, added, access FROM records WHERE id = ? AND event IS NOT NULL"
            for text, seconds, added, before in connection.execute(sql, [record.id]).fetchall():
                access = self.lists.verdict(record, date.fromtimestamp(added)).access
                if text != record.text or "denied" not in (before, access):  # or else it is the lists that changed
                    connection.execute("UPDATE records SET access = ? WHERE id = ?", [access, record.id])
                passes.append(record.id or 0)
                moved += [(text, seconds), (record.text, seconds)]
            sql = "UPDATE records SET text = ?, folded = ?, signature = ?, kind = ?, state = ? WHERE id = ?"
            connection.execute(sql, [*searchable(record), record.id])
        pair_again(connection, moved)
        return passes

    def _cross(
        self, connection: sqlite3.Connection, record: Record, crossing: Crossing, olds: Sequence[Record] = ()
    ) -> Record:
        """Judge a stored record as a pass at a gate, and pair it. It has taken the place of `olds`."""
        verdict = self.lists.verdict(record)
        # An alert outlasts a change in the lists, or an entry's last day, while its vehicle is still in view.
        was_denied = any(old.text == record.text and old.crossing and old.crossing.access == "denied" for old in olds)
        access = "denied" if was_denied else verdict.access
        crossing = crossing._replace(event=crossing.event or secrets.token_hex(8), access=access)
        state = "marked" if verdict.look and not record.was_reviewed else record.state
        connection.execute(
            "UPDATE records SET gate = (SELECT id FROM gates WHERE name = ?), direction = ?, event = ?, access = ?,"
            " state = ? WHERE id = ?",
            [*crossing[:4], state, record.id],
        )
        pair_again(connection, [(each.text, to_seconds(each.time)[0]) for each in (*olds, record)])
        return replace(record, crossing=crossing, state=state)

    def _delete_older(self, moment: float) -> int:
        with self.database.reading() as connection:
            records, sources = (
                ids_of(connection, f"{table} WHERE added < ?", [moment]) for table in ("records", "sources")
            )
        return self._delete(records, sources)

    def _delete(
        self, records: np.ndarray, sources: np.ndarray | Sequence[int] = (), numbers: frozenset[str] = frozenset()
    ) -> int:
        """Delete these records, and those of their sources and of `sources` that then have none."""
        count = dropped = 0
        for portion in portions(records):
            with self.writing() as connection:
                count += delete_records(connection, portion)
        for portion in portions(sources):
            with self.writing() as connection:
                dropped += drop_unused_sources(connection, portion)
        dropped += redact_names(self.database, numbers) if numbers else 0
        if count:
            self.changed.emit(records.tolist())
        if count or dropped:
            self.database.scrub()
        return count


def _revised(record: Record, revisions: dict[int | None, Record]) -> Record:
    revision = revisions.get(record.id)
    return replace(record, text=revision.text, state=revision.state) if revision else record


def _same_place(new: Record, old: Record) -> bool:
    if old.typed:  # it has no place
        return are_near(new.text, old.text)
    centre, corners = np.mean(new.plate.corners, axis=0), np.array(old.plate.corners)
    return bool(np.all((corners.min(axis=0) <= centre) & (centre <= corners.max(axis=0))))

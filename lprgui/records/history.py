"""Every result that has been kept, with what people made of it."""

import json
import math
import os
import sqlite3
import time
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import Any, Self

import numpy as np

from lprgui.plates.plate import Plate
from lprgui.records.database import Database, default_path
from lprgui.records.likeness import are_near, fold, signature
from lprgui.records.lists import PlateLists
from lprgui.records.record import Record, Result, Still
from lprgui.records.search import Query, from_seconds, to_seconds

_COLUMNS = "plate, text, state, records.time, records.id, first_seen, last_seen, best_seen"
_AMONG = "id IN (SELECT value FROM json_each(?))"
_UNREVIEWED = "state IN ('read', 'marked')"
_DROP_UNUSED_SOURCES = (
    f"DELETE FROM sources WHERE {_AMONG} AND NOT EXISTS (SELECT 1 FROM records WHERE source = sources.id)"
)
_PAGE = 200
_DELETED_AT_ONCE = 500
_DAY = 86_400


def file_stamp(path: Path) -> str:
    """Tells a file from another that later takes its name."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size}:{status.st_mtime_ns}"


class History:
    """Safe to use from many threads and processes. Without a path, it is the one in the user's data folder."""

    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or default_path())
        self.path = self._database.path
        self.lists = PlateLists(self._database)
        self._revisions: dict[int | None, Record] = {}  # not saved yet; replaced whole, so that readers need no lock
        self._revising = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def result(self, path: Path, reader: str | None = None) -> Result | None:
        """What is stored for this file as it now is on disk, if `reader`, or any reader, has read it."""
        revisions = self._revisions
        with self._database.reading() as connection:
            stored = _stored_result(connection, str(path), file_stamp(path), reader)
        return stored and replace(stored, records=tuple(_revised(record, revisions) for record in stored.records))

    def add_photo(self, result: Result, stamp: str, reader: str) -> Result:
        """Store a photo's result in place of any other reader's, but for what a person has reviewed."""
        with self._writing() as connection:
            if stored := _stored_result(connection, result.source, stamp, reader):
                return stored
            source = _put_source(connection, _key(result.source), stamp, reader, result)
            connection.execute(f"DELETE FROM records WHERE source = ? AND {_UNREVIEWED}", [source])
            kept = _records_where(connection, result.source, "source = ?", source)
            new = [record for record in result.records if not any(_same_place(record, old) for old in kept)]
            return replace(result, records=(*kept, *(_insert(connection, source, record) for record in new)))

    def add_video_pass(self, result: Result, stamp: str, taken: Container[int | None]) -> Result:
        """Store a pass, unless an earlier reading of the file has. `taken` records are this reading's other passes."""
        [record] = result.records
        with self._writing() as connection:
            source = _put_source(connection, _key(result.source), stamp, None, result)
            during = "source = ? AND last_seen >= ? AND first_seen <= ?", source, record.first_seen, record.last_seen
            earlier = [
                old
                for old in _records_where(connection, result.source, *during)
                if old.id not in taken and are_near(old.plate.text, record.text)
            ]
            earlier.sort(key=lambda old: old.plate.text != record.text)
            if earlier and (earlier[0].last_seen or 0) > (record.last_seen or 0):  # this reading was cut short
                return replace(result, records=(earlier[0],))
            return replace(result, records=(_supersede(connection, source, earlier[:1], record),))

    def finish_video(self, result: Result, stamp: str, reader: str, passes: Iterable[int | None]) -> None:
        """Note that `reader` has found these passes, and no others, in the whole file. Reviewed ones stay."""
        with self._writing() as connection:
            source = _put_source(connection, _key(result.source), stamp, reader, result)
            connection.execute(
                f"DELETE FROM records WHERE source = ? AND {_UNREVIEWED} AND NOT {_AMONG}",
                [source, json.dumps([*passes])],
            )

    def add_camera_pass(self, result: Result, still: Still, earlier: Sequence[int | None] = ()) -> Result:
        """Store a pass in place of the `earlier` records that were made of it while it was under way."""
        [record] = result.records
        with self._writing() as connection:
            source = _put_source(connection, os.fsencode(result.source), "", None, result)
            olds = _records_where(connection, result.source, _AMONG, json.dumps(earlier))
            stored = _supersede(connection, source, olds, record)
            connection.execute("INSERT OR IGNORE INTO stills VALUES (?, ?, ?, ?)", [stored.id, *still])
            return replace(result, records=(stored,))

    def still(self, record: Record) -> Still | None:
        """The best frame of a camera's pass."""
        with self._database.reading() as connection:
            row = connection.execute("SELECT width, height, jpeg FROM stills WHERE record = ?", [record.id]).fetchone()
        return Still(*row) if row else None

    def stamp(self, record: Record) -> str | None:
        """The `file_stamp` that a record's file had when it was read."""
        with self._database.reading() as connection:
            sql = "SELECT stamp FROM records JOIN sources ON sources.id = source WHERE records.id = ?"
            row = connection.execute(sql, [record.id]).fetchone()
        return row[0] if row else None

    def update(self, record: Record) -> None:
        """Save a record's number and state. To undo that, save the record as it was before."""
        self.revise(record)
        self.save_revisions()

    def revise(self, record: Record) -> None:
        """The half of `update` that never waits. The record reads as revised at once; any write then saves it."""
        with self._revising:
            self._revisions = self._revisions | {record.id: record}

    def save_revisions(self) -> None:
        with self._writing():
            pass

    def search(self, query: Query = Query()) -> np.ndarray:  # noqa: B008 (it is frozen)
        """The ids of the matching records, newest first."""
        where, values = query.to_sql()
        with self._database.reading() as connection:
            return _ids(connection, f"records INDEXED BY records_by_time WHERE {where}", values)[::-1]

    def newest_id(self) -> int | None:
        """A cheap way to learn that records have been added."""
        with self._database.reading() as connection:
            return connection.execute("SELECT max(id) FROM records").fetchone()[0]

    def records(self, ids: Iterable[int]) -> Iterator[Record]:
        """These records in this order, with their pictures. Any that have been deleted are left out."""
        remaining = map(int, ids)
        while page := list(islice(remaining, _PAGE)):
            revisions = self._revisions
            with self._database.reading() as connection:
                rows = connection.execute(
                    f"SELECT name, {_COLUMNS}, coalesce(jpeg, x'') FROM json_each(?) AS wanted"
                    " JOIN records ON records.id = wanted.value JOIN sources ON sources.id = source"
                    " LEFT JOIN pictures ON record = records.id ORDER BY wanted.key",
                    [json.dumps(page)],
                ).fetchall()
            yield from (_revised(_record(os.fsdecode(name), *row), revisions) for name, *row in rows)

    def delete(self, ids: Iterable[int]) -> int:
        """Delete records for good, and say how many there were."""
        return self._delete(np.unique(np.fromiter(ids, np.int64)))

    def clear(self) -> int:
        """Delete every record, and every trace of the files that were read. The lists stay."""
        return self._delete_older(math.inf)

    @property
    def keep_days(self) -> int | None:
        """How long a record is kept after it is stored. None is for ever."""
        with self._database.reading() as connection:
            row = connection.execute("SELECT value FROM settings WHERE name = 'keep_days'").fetchone()
        return row[0] if row else None

    @keep_days.setter
    def keep_days(self, days: int | None) -> None:
        with self._writing() as connection:
            connection.execute("REPLACE INTO settings VALUES ('keep_days', ?)", [days])

    def expire(self) -> int:
        """Delete for good whatever is older than `keep_days`, and say how many records that was."""
        if not (days := self.keep_days):
            return 0
        midnight = time.mktime(date.fromtimestamp(time.time() - days * _DAY).timetuple())  # so one rewrite a day
        return self._delete_older(midnight)

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that first saves the revisions, so that it never takes a reviewed record for unreviewed."""
        with self._database.writing() as connection:
            saved = self._revisions
            connection.executemany(
                "UPDATE records SET text = ?, folded = ?, signature = ?, kind = ?, state = ? WHERE id = ?",
                [[*_searchable(record), record.id] for record in saved.values()],
            )
            yield connection
        with self._revising:
            self._revisions = {key: record for key, record in self._revisions.items() if saved.get(key) is not record}

    def _delete_older(self, moment: float) -> int:
        with self._database.reading() as connection:
            records, sources = (
                _ids(connection, f"{table} WHERE added < ?", [moment]) for table in ("records", "sources")
            )
        return self._delete(records, sources)

    def _delete(self, records: np.ndarray, sources: np.ndarray | Sequence[int] = ()) -> int:
        """Delete these records, and those of their sources and of `sources` that then have none."""
        count = dropped = 0
        for ids in _portions(records):
            with self._writing() as connection:
                rows = connection.execute(f"DELETE FROM records WHERE {_AMONG} RETURNING source", [ids]).fetchall()
                count, touched = count + len(rows), json.dumps([source for (source,) in rows])
                # A photo that has lost a record is no longer fully known, so it must be read again if it is opened.
                connection.execute(f"UPDATE sources SET reader = NULL WHERE {_AMONG}", [touched])
                connection.execute(_DROP_UNUSED_SOURCES, [touched])
        for ids in _portions(sources):
            with self._writing() as connection:
                dropped += connection.execute(_DROP_UNUSED_SOURCES, [ids]).rowcount
        if count or dropped:
            self._database.scrub()
        return count


def _ids(connection: sqlite3.Connection, rows: str, values: Any) -> np.ndarray:
    # One string, parsed by NumPy, is several times faster than a Python row for each id.
    [ids] = connection.execute(f"SELECT group_concat(id) FROM {rows}", values).fetchone()
    return np.fromstring(ids or "", np.int64, sep=",")


def _portions(ids: np.ndarray | Sequence[int]) -> Iterator[str]:
    """As JSON, few enough for a short transaction, and with a moment between them for other writers."""
    for start in range(0, len(ids), _DELETED_AT_ONCE):
        yield json.dumps([*map(int, ids[start : start + _DELETED_AT_ONCE])])
        time.sleep(0.002)


def _revised(record: Record, revisions: dict[int | None, Record]) -> Record:
    revision = revisions.get(record.id)
    return replace(record, text=revision.text, state=revision.state) if revision else record


def _key(path: str) -> bytes:
    """Bytes, because a file's name need not be valid Unicode."""
    return os.fsencode(os.path.abspath(path))  # noqa: PTH100 (`resolve` asks the disk about every folder)


def _stored_result(connection: sqlite3.Connection, path: str, stamp: str, reader: str | None) -> Result | None:
    """A failure is never reused: its cause may have been put right."""
    row = connection.execute(
        "SELECT id, ms, time FROM sources"
        " WHERE name = ? AND stamp = ? AND reader = coalesce(?, reader) AND error IS NULL",
        [_key(path), stamp, reader],
    ).fetchone()
    if not row:
        return None
    return Result(path, _records_where(connection, path, "source = ?", row[0]), row[1], time=from_seconds(row[2]))


def _put_source(connection: sqlite3.Connection, name: bytes, stamp: str, reader: str | None, result: Result) -> int:
    [(source,)] = connection.execute(
        "INSERT INTO sources VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (name, stamp)"
        " DO UPDATE SET reader = ?3, time = ?4, ms = ?5, error = ?6, added = ?7 RETURNING id",
        [name, stamp, reader, result.time and to_seconds(result.time), result.ms, result.error, int(time.time())],
    )
    return int(source)


def _records_where(connection: sqlite3.Connection, name: str, condition: str, *values: object) -> tuple[Record, ...]:
    rows = connection.execute(f"SELECT {_COLUMNS} FROM records WHERE {condition} ORDER BY id", values)
    return tuple(_record(name, *row) for row in rows)


def _supersede(connection: sqlite3.Connection, source: int, olds: Sequence[Record], record: Record) -> Record:
    """One record for a pass, under its old id. What a person has reviewed only has its end moved."""
    connection.executemany("DELETE FROM records WHERE id = ?", [[old.id] for old in olds if not old.was_reviewed])
    if reviewed := next((old for old in olds if old.was_reviewed), None):
        connection.execute("UPDATE records SET last_seen = ? WHERE id = ?", [record.last_seen, reviewed.id])
        return replace(reviewed, last_seen=record.last_seen)
    return _insert(connection, source, record, olds[0].id if olds else None)


def _record(source: str, plate: str, text: str, state: str, seconds: int, *rest: Any) -> Record:
    return Record(Plate.from_json(json.loads(plate)), text, state, source, from_seconds(seconds), *rest)


def _searchable(record: Record) -> Sequence[object]:
    return record.text, fold(record.text), signature(record.text), record.kind, record.state


def _insert(connection: sqlite3.Connection, source: int, record: Record, record_id: int | None = None) -> Record:
    """The picture is left out of the record that comes back, so that a caller can hold any number of them."""
    seen = record.first_seen, record.last_seen, record.best_seen
    plate = json.dumps(record.plate.to_json(), ensure_ascii=False, separators=(",", ":"))
    record_id = connection.execute(
        "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [record_id, source, to_seconds(record.time), *_searchable(record), *seen, int(time.time()), plate],
    ).lastrowid
    connection.execute("INSERT INTO pictures VALUES (?, ?)", [record_id, record.picture])
    return replace(record, id=record_id, picture=b"")


def _same_place(first: Record, second: Record) -> bool:
    centre, corners = np.mean(first.plate.corners, axis=0), np.array(second.plate.corners)
    return bool(np.all((corners.min(axis=0) <= centre) & (centre <= corners.max(axis=0))))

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

from lprgui.errors import InputError
from lprgui.events import Event
from lprgui.language import phrase
from lprgui.plates.plate import Plate
from lprgui.records.database import Database, default_path
from lprgui.records.likeness import are_near, fold, signature
from lprgui.records.lists import PlateLists
from lprgui.records.record import Pass, Record, Result, Still
from lprgui.records.search import Query
from lprgui.records.source import Source, file_stamp
from lprgui.records.times import from_seconds, to_seconds

_COLUMNS = "plate, text, state, records.time, records.utc_offset, records.id, first_seen, last_seen, best_seen"
_AMONG = "id IN (SELECT value FROM json_each(?))"
_UNREVIEWED = "state IN ('read', 'marked')"
_DROP_UNUSED_SOURCES = (
    f"DELETE FROM sources WHERE {_AMONG} AND NOT EXISTS (SELECT 1 FROM records WHERE source = sources.id)"
)
_PAGE = 200
_DELETED_AT_ONCE = 500
_DAY = 86_400
_EXPIRY_INTERVAL = 3600


class History:
    """Safe to use from many threads and processes. Without a path, it is the one in the user's data folder."""

    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or default_path())
        self.path = self._database.path
        self.lists = PlateLists(self._database)
        self.changed: Event[Sequence[int]] = Event()  # the ids of records that were reviewed or deleted
        self._revisions: dict[int | None, Record] = {}  # not saved yet; replaced whole, so that readers need no lock
        self._revising = Lock()
        self._expiry_due = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def result(self, path: Path, engine: str | None = None) -> Result | None:
        """What is stored for this file as it now is on disk, if the engine with this key, or any, has read it."""
        revisions = self._revisions
        with self._database.reading() as connection:
            stored = _stored_result(connection, str(path), file_stamp(path), engine)
        return stored and replace(stored, records=tuple(_revised(record, revisions) for record in stored.records))

    def add_photo(self, result: Result, stamp: str, engine: str) -> Result:
        """Store a photo's result in place of any other engine's, but for what a person has reviewed."""
        with self._writing() as connection:
            if stored := _stored_result(connection, result.source.name, stamp, engine):
                return stored
            source = _put_source(connection, result, stamp, engine)
            connection.execute(f"DELETE FROM records WHERE source = ? AND {_UNREVIEWED}", [source.id])
            kept = _records_of(connection, source)
            new = [record for record in result.records if not any(_same_place(record, old) for old in kept)]
            return replace(result, records=(*kept, *(_insert(connection, source, record) for record in new)))

    def add_video_pass(
        self, result: Result, stamp: str, taken: Container[int | None], cut_short: bool = False
    ) -> Result:
        """Store a pass in place of an earlier reading's. `taken` records are this reading's other passes."""
        [record] = result.records
        assert record.passage
        with self._writing() as connection:
            source = _put_source(connection, result, stamp)
            earlier = [
                old
                for old in _records_of(connection, source, "last_seen >= ? AND first_seen <= ?", *record.passage[:2])
                if old.id not in taken and any(are_near(text, record.text) for text in (old.plate.text, old.text))
            ]
            earlier.sort(key=lambda old: old.plate.text != record.text)
            if earlier and cut_short:
                return replace(result, records=(earlier[0],))
            return replace(result, records=(_supersede(connection, source, earlier[:1], record),))

    def finish_video(self, result: Result, stamp: str, engine: str, passes: Iterable[int | None]) -> None:
        """Note that `engine` has found these passes, and no others, in the whole file. Reviewed ones stay."""
        with self._writing() as connection:
            connection.execute(
                f"DELETE FROM records WHERE source = ? AND {_UNREVIEWED} AND NOT {_AMONG}",
                [_put_source(connection, result, stamp, engine).id, json.dumps([*passes])],
            )

    def add_camera_pass(self, result: Result, still: Still, earlier: Sequence[int | None] = ()) -> Result:
        """Store a pass in place of the `earlier` records that were made of it while it was under way."""
        [record] = result.records
        with self._writing() as connection:
            source = _put_source(connection, result)
            olds = _records_of(connection, source, _AMONG, json.dumps(earlier))
            stored = _supersede(connection, source, olds, record)
            connection.execute("INSERT OR IGNORE INTO stills VALUES (?, ?, ?, ?)", [stored.id, *still])
            return replace(result, records=(stored,))

    def still(self, record: Record) -> Still | None:
        """The best frame of a camera's pass."""
        with self._database.reading() as connection:
            row = connection.execute("SELECT width, height, jpeg FROM stills WHERE record = ?", [record.id]).fetchone()
        return Still(*row) if row else None

    def file_behind(self, record: Record) -> Path:
        """Raises `InputError` unless the record's file is still the one that was read."""
        with self._database.reading() as connection:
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
                    f"SELECT sources.kind, name, source, coalesce(jpeg, x''), {_COLUMNS} FROM json_each(?) AS wanted"
                    " JOIN records ON records.id = wanted.value JOIN sources ON sources.id = source"
                    " LEFT JOIN pictures ON record = records.id ORDER BY wanted.key",
                    [json.dumps(page)],
                ).fetchall()
            for kind, name, source, picture, *row in rows:
                yield _revised(_record(Source(kind, os.fsdecode(name), source), row, picture), revisions)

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
        midnight = time.mktime(date.fromtimestamp(time.time()).timetuple())  # so one rewrite a day
        return self._delete_older(midnight - days * _DAY)

    def expire_if_due(self) -> int:
        """As `expire`, but at most once an hour."""
        if time.monotonic() < self._expiry_due:
            return 0
        self._expiry_due = time.monotonic() + _EXPIRY_INTERVAL
        return self.expire()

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
                connection.execute(f"UPDATE sources SET engine = NULL WHERE {_AMONG}", [touched])
                connection.execute(_DROP_UNUSED_SOURCES, [touched])
        for ids in _portions(sources):
            with self._writing() as connection:
                dropped += connection.execute(_DROP_UNUSED_SOURCES, [ids]).rowcount
        if count:
            self.changed.emit(records.tolist())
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


def _stored_result(connection: sqlite3.Connection, path: str, stamp: str, engine: str | None) -> Result | None:
    """A failure is never reused: its cause may have been put right."""
    row = connection.execute(
        "SELECT kind, id, ms, time, utc_offset FROM sources"
        " WHERE name = ? AND stamp = ? AND engine = coalesce(?, engine) AND error IS NULL",
        [_key(path), stamp, engine],
    ).fetchone()
    if not row:
        return None
    source = Source(row[0], path, row[1])
    return Result(source, _records_of(connection, source), row[2], time=from_seconds(*row[3:]))


def _put_source(connection: sqlite3.Connection, result: Result, stamp: str = "", engine: str | None = None) -> Source:
    source, when = result.source, to_seconds(result.time) if result.time else (None, None)
    name = os.fsencode(source.name) if source.is_camera else _key(source.name)
    columns = "kind, engine, time, utc_offset, ms, error, added"
    [(source_id,)] = connection.execute(
        f"INSERT INTO sources (name, stamp, {columns}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
        f" ON CONFLICT (name, stamp) DO UPDATE SET ({columns}) = (?3, ?4, ?5, ?6, ?7, ?8, ?9) RETURNING id",
        [name, stamp, source.kind, engine, *when, result.ms, result.error, int(time.time())],
    )
    return Source(source.kind, source.name, source_id)


def _records_of(connection: sqlite3.Connection, source: Source, where: str = "1", *values: Any) -> tuple[Record, ...]:
    sql = f"SELECT {_COLUMNS} FROM records WHERE source = ? AND {where} ORDER BY id"
    return tuple(_record(source, row) for row in connection.execute(sql, [source.id, *values]))


def _supersede(connection: sqlite3.Connection, source: Source, olds: Sequence[Record], record: Record) -> Record:
    """One record for a pass, under its old id. What a person has reviewed only has its end moved."""
    connection.executemany("DELETE FROM records WHERE id = ?", [[old.id] for old in olds if not old.was_reviewed])
    if (kept := next((old for old in olds if old.was_reviewed), None)) and kept.passage and record.passage:
        end = max(kept.passage.last_seen, record.passage.last_seen)
        connection.execute("UPDATE records SET last_seen = ? WHERE id = ?", [end, kept.id])
        return replace(kept, passage=kept.passage._replace(last_seen=end))
    return _insert(connection, source, record, olds[0].id if olds else None)


def _record(source: Source, row: Sequence[Any], picture: bytes = b"") -> Record:
    plate, text, state, seconds, utc_offset, record_id, *seen = row
    passage, when = None if seen[0] is None else Pass(*seen), from_seconds(seconds, utc_offset)
    return Record(Plate.from_json(json.loads(plate)), text, state, source, when, record_id, passage, picture)


def _searchable(record: Record) -> Sequence[object]:
    return record.text, fold(record.text), signature(record.text), record.kind, record.state


def _insert(connection: sqlite3.Connection, source: Source, record: Record, record_id: int | None = None) -> Record:
    """The picture is left out of the record that comes back, so that a caller can hold any number of them."""
    seen = record.passage or (None,) * 3
    plate = json.dumps(record.plate.to_json(), ensure_ascii=False, separators=(",", ":"))
    record_id = connection.execute(
        "INSERT INTO records (id, source, time, utc_offset, text, folded, signature, kind, state,"
        " first_seen, last_seen, best_seen, added, plate) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [record_id, source.id, *to_seconds(record.time), *_searchable(record), *seen, int(time.time()), plate],
    ).lastrowid
    connection.execute("INSERT INTO pictures VALUES (?, ?)", [record_id, record.picture])
    return replace(record, id=record_id, source=source, picture=b"")


def _same_place(first: Record, second: Record) -> bool:
    centre, corners = np.mean(first.plate.corners, axis=0), np.array(second.plate.corners)
    return bool(np.all((corners.min(axis=0) <= centre) & (centre <= corners.max(axis=0))))

"""Records and their sources as rows of the database, within the caller's transaction."""

import json
import os
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from lprgui.plates.plate import Plate
from lprgui.records.content import file_digest, stored_name
from lprgui.records.likeness import fold, signature
from lprgui.records.record import Crossing, Pass, Record, Result
from lprgui.records.source import Source
from lprgui.records.times import from_seconds, to_seconds

AMONG = "id IN (SELECT value FROM json_each(?))"
RECORD_COLUMNS = (
    "plate, text, state, records.time, records.utc_offset, records.id, typed, first_seen, last_seen, best_seen,"
    " (SELECT name FROM gates WHERE id = gate), direction, event, access, acknowledged"
)


def stored_result(connection: sqlite3.Connection, path: str, stamp: str, engine: str | None) -> Result | None:
    """A failure is never reused: its cause may have been put right."""
    row = connection.execute(
        "SELECT kind, id, ms, time, utc_offset FROM sources"
        " WHERE name = ? AND stamp = ? AND engine = coalesce(?, engine) AND error IS NULL",
        [stored_name(path), stamp, engine],
    ).fetchone()
    if not row:
        return None
    source = Source(row[0], path, row[1])
    return Result(source, records_of(connection, source), row[2], time=from_seconds(*row[3:]))


def put_source(connection: sqlite3.Connection, result: Result, stamp: str = "", engine: str | None = None) -> Source:
    source, when = result.source, to_seconds(result.time) if result.time else (None, None)
    name = os.fsencode(source.name) if source.is_camera else stored_name(source.name)
    columns = "kind, engine, time, utc_offset, ms, error, added, digest"
    digest = file_digest(name, stamp) if stamp and not result.error else None
    [(source_id,)] = connection.execute(
        f"INSERT INTO sources (name, stamp, {columns}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)"
        f" ON CONFLICT (name, stamp) DO UPDATE SET ({columns}) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) RETURNING id",
        [name, stamp, source.kind, engine, *when, result.ms, result.error, int(time.time()), digest],
    )
    return Source(source.kind, source.name, source_id)


def folder_crossing(connection: sqlite3.Connection, photo: Path) -> Crossing | None:
    """At the gate, if any, whose folder the photo is in."""
    gates = connection.execute("SELECT name, direction, address FROM gates WHERE kind = 'folder' AND removed IS NULL")
    inside = (
        Crossing(name, way) for name, way, folder in gates.fetchall() if photo.is_relative_to(os.fsdecode(folder))
    )
    return next(inside, None)


def records_of(connection: sqlite3.Connection, source: Source, where: str = "1", *values: Any) -> tuple[Record, ...]:
    sql = f"SELECT {RECORD_COLUMNS} FROM records WHERE source = ? AND {where} ORDER BY id"
    return tuple(to_record(source, row) for row in connection.execute(sql, [source.id, *values]))


def supersede(connection: sqlite3.Connection, source: Source, olds: Sequence[Record], record: Record) -> Record:
    """One record for a pass, under its old id. What a person has reviewed only has its end moved."""
    if not olds:
        return put_record(connection, source, record)
    kept = max(olds, key=lambda old: old.was_reviewed)
    others = [[old.id] for old in olds if old is not kept and not old.was_reviewed]
    connection.executemany("DELETE FROM records WHERE id = ?", others)
    if kept.was_reviewed and kept.passage and record.passage:
        end = max(kept.passage.last_seen, record.passage.last_seen)
        connection.execute("UPDATE records SET last_seen = ? WHERE id = ?", [end, kept.id])
        return replace(kept, passage=kept.passage._replace(last_seen=end))
    return put_record(connection, source, replace(record, crossing=kept.crossing), kept.id)


def to_record(source: Source, row: Sequence[Any], picture: bytes = b"") -> Record:
    plate, text, state, seconds, utc_offset, record_id, typed, *seen, gate, direction, event, access, acknowledged = row
    passage, when = None if seen[0] is None else Pass(*seen), from_seconds(seconds, utc_offset)
    crossing = Crossing(gate, direction, event, access, acknowledged is not None) if event else None
    plate = Plate.from_json(json.loads(plate))
    return Record(plate, text, state, source, when, record_id, passage, picture, crossing, bool(typed))


def searchable(record: Record) -> Sequence[object]:
    return record.text, fold(record.text), signature(record.text), record.kind, record.state


def put_record(connection: sqlite3.Connection, source: Source, record: Record, record_id: int | None = None) -> Record:
    """Or update, given the id. The picture is left out of what comes back, so a caller can hold any number."""
    columns = "time, utc_offset, text, folded, signature, kind, state, first_seen, last_seen, best_seen, plate"
    plate = json.dumps(record.plate.to_json(), ensure_ascii=False, separators=(",", ":"))
    reading = [*to_seconds(record.time), *searchable(record), *(record.passage or (None,) * 3), plate]
    marks = ", ".join("?" * len(reading))
    if record_id:
        connection.execute(f"UPDATE records SET ({columns}) = ({marks}) WHERE id = ?", [*reading, record_id])
    else:
        sql = f"INSERT INTO records ({columns}, source, added, typed) VALUES ({marks}, ?, ?, ?)"
        record_id = connection.execute(sql, [*reading, source.id, int(time.time()), record.typed]).lastrowid
    connection.execute("REPLACE INTO pictures VALUES (?, ?)", [record_id, record.picture])
    return replace(record, id=record_id, source=source, picture=b"")

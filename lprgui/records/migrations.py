"""The history's schema, as the steps that lead to it. A new file takes them all. Never edit a released step."""

import os
import sqlite3
from functools import cache

from lprgui.records.source import Source
from lprgui.records.times import from_seconds, to_seconds

_FORMAT_1 = """
CREATE TABLE sources (
    id INTEGER PRIMARY KEY, name BLOB NOT NULL, stamp TEXT NOT NULL, reader TEXT,
    time INTEGER, ms REAL NOT NULL, error TEXT, added INTEGER NOT NULL, UNIQUE (name, stamp));
CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT, source INTEGER NOT NULL REFERENCES sources, time INTEGER NOT NULL,
    text TEXT NOT NULL, folded TEXT NOT NULL, signature INTEGER NOT NULL, kind TEXT, state TEXT NOT NULL,
    first_seen REAL, last_seen REAL, best_seen REAL, added INTEGER NOT NULL, plate TEXT NOT NULL);
CREATE INDEX records_by_time ON records (time, id, signature, folded, text, kind, state);
CREATE INDEX records_by_source ON records (source, last_seen);
CREATE INDEX records_by_age ON records (added);
CREATE TABLE pictures (record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE, jpeg BLOB NOT NULL);
CREATE TABLE stills (
    record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    width INTEGER NOT NULL, height INTEGER NOT NULL, jpeg BLOB NOT NULL);
CREATE TABLE lists (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE entries (
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE, number TEXT NOT NULL, note TEXT NOT NULL,
    signature INTEGER NOT NULL, head TEXT NOT NULL, tail TEXT NOT NULL, UNIQUE (list, number));
CREATE INDEX entries_by_head ON entries (head);
CREATE INDEX entries_by_tail ON entries (tail);
CREATE TABLE settings (name TEXT PRIMARY KEY, value)
"""

_FORMAT_2 = """
CREATE TABLE gates (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, address BLOB NOT NULL,
    direction TEXT NOT NULL, zone TEXT, password_variable TEXT, watched_until REAL, removed INTEGER);
CREATE TABLE outages (
    id INTEGER PRIMARY KEY, gate INTEGER NOT NULL REFERENCES gates ON DELETE CASCADE,
    began INTEGER NOT NULL, ended INTEGER, utc_offset INTEGER NOT NULL, cause TEXT);
CREATE TABLE stays (
    id INTEGER PRIMARY KEY, text TEXT NOT NULL, entered INTEGER, exited INTEGER, inside INTEGER NOT NULL,
    entry INTEGER UNIQUE REFERENCES records ON DELETE CASCADE,
    exit INTEGER UNIQUE REFERENCES records ON DELETE CASCADE);
CREATE INDEX stays_by_time ON stays (coalesce(entered, exited), text);
CREATE INDEX stays_by_number ON stays (text, coalesce(entered, exited));
CREATE INDEX stays_inside ON stays (entered) WHERE inside;
CREATE INDEX stays_missed ON stays (coalesce(entered, exited)) WHERE NOT inside AND (entry IS NULL OR exit IS NULL);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY, record INTEGER REFERENCES records ON DELETE CASCADE, body TEXT NOT NULL,
    added REAL NOT NULL, due REAL NOT NULL, attempts INTEGER NOT NULL DEFAULT 0);
CREATE INDEX outbox_by_record ON outbox (record);
ALTER TABLE lists ADD role TEXT NOT NULL DEFAULT 'note';
ALTER TABLE entries ADD until TEXT;

ALTER TABLE sources RENAME reader TO engine;
ALTER TABLE sources ADD kind TEXT NOT NULL DEFAULT 'photo';
ALTER TABLE sources ADD utc_offset INTEGER;
ALTER TABLE sources ADD digest BLOB;
CREATE INDEX sources_by_digest ON sources (digest) WHERE digest IS NOT NULL;
CREATE INDEX sources_by_stamp ON sources (stamp) WHERE digest IS NULL;
UPDATE sources SET utc_offset = utc_offset_at(time / 900), time = time - utc_offset_at(time / 900) WHERE time NOT NULL;
UPDATE sources SET kind = 'video'
    WHERE coalesce((SELECT last_seen NOT NULL FROM records WHERE source = sources.id), ms = 0 AND error IS NULL);
UPDATE sources SET kind = 'camera'
    WHERE stamp = '' AND (CAST(name AS TEXT) GLOB '*://*' OR CAST(name AS TEXT) GLOB 'camera [0-9]*');
REPLACE INTO settings SELECT 'scrub_due', 1 FROM sources WHERE kind = 'camera' AND name != camera_name(name);
UPDATE records SET source = first FROM (
    SELECT id, min(id) OVER (PARTITION BY camera_name(name)) AS first FROM sources WHERE kind = 'camera') AS cameras
    WHERE source = cameras.id AND source != first;
DELETE FROM sources WHERE kind = 'camera' AND NOT EXISTS (SELECT 1 FROM records WHERE source = sources.id);
UPDATE sources SET name = camera_name(name) WHERE kind = 'camera';

DROP INDEX records_by_time;
ALTER TABLE records ADD utc_offset INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD gate INTEGER REFERENCES gates;
ALTER TABLE records ADD direction TEXT;
ALTER TABLE records ADD event TEXT;
ALTER TABLE records ADD access TEXT;
ALTER TABLE records ADD acknowledged INTEGER;
ALTER TABLE records ADD typed INTEGER NOT NULL DEFAULT 0;
UPDATE records SET utc_offset = utc_offset_at(time / 900), time = time - utc_offset_at(time / 900);
CREATE INDEX records_by_time ON records (time, id, signature, folded, text, kind, state, utc_offset, gate);
CREATE INDEX records_by_number ON records (text, time) WHERE gate IS NOT NULL;
CREATE INDEX records_to_review ON records (time) WHERE state = 'marked';
CREATE UNIQUE INDEX records_by_event ON records (event) WHERE event IS NOT NULL;
CREATE INDEX records_to_acknowledge ON records (time) WHERE access = 'denied' AND acknowledged IS NULL
"""

_STEPS = (_FORMAT_1, _FORMAT_2)
VERSION = len(_STEPS)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Within the caller's transaction, so that a kill leaves the file as it was."""
    connection.create_function("utc_offset_at", 1, cache(_utc_offset_at))
    connection.create_function("camera_name", 1, cache(_camera_name))
    for statement in ";".join([*_STEPS[version:], f"PRAGMA user_version = {VERSION}"]).split(";"):
        connection.execute(statement)


def _utc_offset_at(quarter_hour: int) -> int:
    """Format 1 kept wall-clock times, of this computer."""
    return to_seconds(from_seconds(900 * quarter_hour, 0).replace(tzinfo=None))[1]


def _camera_name(old: bytes) -> bytes:
    return os.fsencode(Source.camera(os.fsdecode(old)).name) if b"://" in old else old

"""The SQLite file that holds the history and the plate lists."""

import os
import sqlite3
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from lprgui.errors import InputError
from lprgui.language import phrase

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"LPRH")
_PATIENCE_SECONDS = 600  # another process may be busy with a large file

_SCHEMA = """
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


def default_path() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("LPRGUI_HISTORY") or user_data_path("lprgui", appauthor=False) / "history.sqlite")


class Database:
    """Lends connections to any thread. Every failure comes out as an `InputError` that names the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._idle: deque[sqlite3.Connection] = deque()
        self._write_lock = RLock()  # SQLite's own lock makes the loser sleep
        with self._explained():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # SQLite gives its journal files the same mode
        try:
            self._prepare()
        except InputError:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            try:
                yield connection
            finally:
                self._idle.append(connection)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is stored, or none."""
        with self._write_lock, self.reading() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def scrub(self) -> None:
        """Rewrite the file and empty its journal, so that nothing deleted can be recovered from either.

        `secure_delete` alone leaves the odd stale copy behind, in pages that were rebalanced.
        """
        with self._write_lock, self.reading() as connection:
            connection.execute("VACUUM")
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:  # another is checkpointing
                if time.monotonic() > deadline:
                    raise sqlite3.OperationalError("database is locked")
                time.sleep(0.01)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
        connection.executescript(
            "PRAGMA page_size = 8192; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL"
        )
        return connection

    def _prepare(self) -> None:
        with self.reading() as connection:
            if self._is_ready(connection):
                return
            connection.executescript("PRAGMA journal_mode = WAL")
        with self.writing() as connection:
            if not self._is_ready(connection):  # another process may have been quicker
                marks = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {VERSION};"
                for statement in (marks + _SCHEMA).split(";"):
                    connection.execute(statement)

    def _is_ready(self, connection: sqlite3.Connection) -> bool:
        """False for an empty file. Anything but that or a history that this release can open is refused."""
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != _APPLICATION_ID:
            raise InputError(self.path, phrase("this database is not a history of plates"))
        if version > VERSION:
            raise InputError(self.path, phrase("this history comes from a newer version of lprgui"))
        return bool(tables)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = phrase("the history cannot be used ({detail})")
            raise InputError(self.path, cause, detail=getattr(error, "strerror", None) or error) from error

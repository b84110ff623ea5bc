"""The SQLite file that holds the history and the plate lists."""

import os
import sqlite3
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock, local
from typing import Any

import numpy as np

from lprgui.errors import InputError
from lprgui.language import phrase
from lprgui.records.migrations import VERSION, migrate

_APPLICATION_ID = int.from_bytes(b"LPRH")
_PATIENCE_SECONDS = 600  # another process may be busy with a large file


def default_path() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("LPRGUI_HISTORY") or user_data_path("lprgui", appauthor=False) / "history.sqlite")


class Database:
    """Lends connections to any thread. Every failure comes out as an `InputError` that names the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._idle: deque[sqlite3.Connection] = deque()
        self._write_lock = RLock()  # SQLite's own lock makes the loser sleep
        self._thread = local()
        if sqlite3.sqlite_version_info < (3, 35):  # Python takes the system's, which may be older
            cause = phrase("the history needs SQLite 3.35, and this Python has {version}: use the built application")
            raise InputError(path, cause, version=sqlite3.sqlite_version)
        with self._explained():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # SQLite gives its journal files the same mode
        try:
            self._prepare()
        except InputError:
            self.close()
            raise

    @property
    def is_writing(self) -> bool:
        """Whether this thread is within a transaction."""
        return hasattr(self._thread, "transaction")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if self.is_writing:
            yield self._thread.transaction
            return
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
        """One transaction: all of it is stored, or none. It takes in what this thread reads and writes meanwhile."""
        if self.is_writing:
            yield self._thread.transaction
            return
        with self._write_lock, self.reading() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            self._thread.transaction = connection
            try:
                yield connection
            finally:
                del self._thread.transaction

    def setting(self, name: str) -> Any:
        with self.reading() as connection:
            row = connection.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return row[0] if row else None

    def set_setting(self, name: str, value: object) -> None:
        with self.writing() as connection:
            connection.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])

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
            connection.execute("DELETE FROM settings WHERE name = 'scrub_due'")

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
            if self._version(connection) < VERSION:
                connection.executescript("PRAGMA journal_mode = WAL")
                with self.writing() as upgrading:
                    migrate(upgrading, self._version(upgrading))  # another process may have been quicker
                    upgrading.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            if connection.execute("SELECT 1 FROM settings WHERE name = 'scrub_due'").fetchall():  # it outlives a kill
                self.scrub()

    def _version(self, connection: sqlite3.Connection) -> int:
        """0 for an empty file. Anything but that or a history that this release can open is refused."""
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != _APPLICATION_ID:
            raise InputError(self.path, phrase("this database is not a history of plates"))
        if version > VERSION:
            raise InputError(self.path, phrase("this history comes from a newer version of lprgui"))
        return int(version) if tables else 0

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = phrase("the history cannot be used ({detail})")
            raise InputError(self.path, cause, detail=getattr(error, "strerror", None) or error) from error


def ids_of(connection: sqlite3.Connection, rows: str, values: Any) -> np.ndarray:
    # One string, parsed by NumPy, is several times faster than a Python row for each id.
    [ids] = connection.execute(f"SELECT group_concat(id) FROM {rows}", values).fetchone()
    return np.fromstring(ids or "", np.int64, sep=",")

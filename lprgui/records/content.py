"""How the history knows a file: by its name and stamp, and by its content once it has been renamed or moved."""

import hashlib
import os
import sqlite3
from functools import lru_cache
from pathlib import Path

from lprgui.records.database import Database
from lprgui.records.redaction import holds_number, without_numbers
from lprgui.records.source import file_stamp

_BLOCK, _MOST_BLOCKS = 2**20, 64
MOST_TWINS = 20  # a file may have any number of copies, and each costs a look at the disk


def stored_name(path: str | Path) -> bytes:
    """Bytes, because a file's name need not be valid Unicode."""
    return os.fsencode(os.path.abspath(path))  # noqa: PTH100 (`resolve` asks the disk about every folder)


@lru_cache(maxsize=256)  # it is wanted before a file is read, and again as that is stored
def file_digest(name: bytes, stamp: str) -> bytes | None:
    """Of a whole photo, and of blocks spread through a long video. None unless the file is there with this stamp."""
    if not (path := Path(os.fsdecode(name))).is_file():
        return None
    try:
        size = path.stat().st_size
        digest = hashlib.sha256(str(size).encode())
        with path.open("rb") as file:
            for start in range(0, size, max(_BLOCK, size // _MOST_BLOCKS)):
                file.seek(start)
                digest.update(file.read(_BLOCK))
    except OSError:
        return None
    return digest.digest()[:16] if file_stamp(path) == stamp else None


def moved_source(connection: sqlite3.Connection, name: bytes, stamp: str) -> int | None:
    """The source that this file was stored as, under a name or a stamp that is no more."""
    if not (digest := file_digest(name, stamp)):
        return None
    twins = connection.execute(
        # What was stored with no digest is known by its stamp and its own name.
        "SELECT * FROM (SELECT id, name, stamp FROM sources WHERE digest = ?1"
        f" OR digest IS NULL AND stamp = ?2 AND substr(name, -length(?3)) = ?3 LIMIT {50 * MOST_TWINS})"
        f" ORDER BY stamp = ?2 DESC, substr(name, -length(?3)) = ?3 DESC LIMIT {MOST_TWINS}",
        [digest, stamp, os.fsencode(os.sep + Path(os.fsdecode(name)).name)],
    ).fetchall()
    # At a gate, the same picture at another time is another pass.
    passed = "SELECT 1 FROM records WHERE source = ? AND event IS NOT NULL"
    for source, old_name, old_stamp in twins:
        is_gone = file_stamp(Path(os.fsdecode(old_name))) != old_stamp or _is_respelled(old_name, name)
        if is_gone and (old_stamp == stamp or not connection.execute(passed, [source]).fetchall()):
            return int(source)
    return None


def redact_names(database: Database, numbers: frozenset[str]) -> int:
    """Take these numbers out of the files' stored names, and say how many names that changed."""
    with database.reading() as connection:
        names = connection.execute("SELECT id, name FROM sources WHERE kind != 'camera'")
        telling = [(key, os.fsdecode(name)) for key, name in names if holds_number(os.fsdecode(name), numbers)]
    with database.writing() as connection:
        sql = "UPDATE sources SET name = ?, stamp = stamp || ':' || id WHERE id = ?"  # two may now have one name
        connection.executemany(sql, [(os.fsencode(without_numbers(name, numbers)), key) for key, name in telling])
    return len(telling)


def _is_respelled(old: bytes, new: bytes) -> bool:
    """Windows still answers to the old name when only its letter case has changed."""
    return os.path.normcase(old) == os.path.normcase(new)

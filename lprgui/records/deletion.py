"""Takes records out of the history, with all that would tell of them."""

import json
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from lprgui.records.database import ids_of
from lprgui.records.record import is_legible
from lprgui.records.stays import pair_again
from lprgui.records.storage import AMONG

_AT_ONCE = 500


def with_traces(connection: sqlite3.Connection, ids: Iterable[int], number: str) -> tuple[np.ndarray, frozenset[str]]:
    """The records to delete, and the numbers that will then have none.

    A dismissed record still holds its reading and its picture, so it goes with the last record of that number.
    """
    records = np.fromiter(ids, np.int64)
    sql = (
        "WITH doomed AS (SELECT value FROM json_each(?)) SELECT text FROM records WHERE id IN doomed"
        " UNION SELECT ? EXCEPT SELECT text FROM records WHERE id NOT IN doomed"
    )
    texts = connection.execute(sql, [json.dumps(records.tolist()), number])
    if numbers := frozenset(text for (text,) in texts if is_legible(text)):
        rows = (
            "records INDEXED BY records_by_time"
            " WHERE state = 'dismissed' AND json_extract(plate, '$.text') IN (SELECT value FROM json_each(?))"
        )
        records = np.append(records, ids_of(connection, rows, [json.dumps([*numbers])]))
    return np.unique(records), numbers


def portions(ids: np.ndarray | Sequence[int]) -> Iterator[str]:
    """As JSON, few enough for a short transaction, and with a moment between them for other writers."""
    for start in range(0, len(ids), _AT_ONCE):
        yield json.dumps([*map(int, ids[start : start + _AT_ONCE])])
        time.sleep(0.002)


def delete_records(connection: sqlite3.Connection, portion: str) -> int:
    """With their pictures, their undelivered events, and any source that is left with none."""
    sql = f"DELETE FROM records WHERE {AMONG} RETURNING source, gate, text, time"
    rows = connection.execute(sql, [portion]).fetchall()
    pair_again(connection, [(text, seconds) for _, gate, text, seconds in rows if gate])
    sources = json.dumps([row[0] for row in rows])
    # A photo that has lost a record is no longer fully known, so it must be read again if it is opened.
    connection.execute(f"UPDATE sources SET engine = NULL WHERE {AMONG}", [sources])
    drop_unused_sources(connection, sources)
    return len(rows)


def drop_unused_sources(connection: sqlite3.Connection, portion: str) -> int:
    sql = f"DELETE FROM sources WHERE {AMONG} AND NOT EXISTS (SELECT 1 FROM records WHERE source = sources.id)"
    return connection.execute(sql, [portion]).rowcount

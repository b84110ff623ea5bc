"""The events that the webhook has not taken yet. They outlast a kill, and go when their record is deleted."""

import json
import time
from typing import Any, NamedTuple

from lprgui.records.database import Database

_KEPT_SECONDS = 7 * 86_400


class Undelivered(NamedTuple):
    id: int
    body: dict[str, Any]
    happened: float
    attempts: int


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, body: dict[str, Any], happened: float, record: int | None = None) -> None:
        """Called within the transaction that stores the record, it keeps both or neither."""
        with self._database.writing() as connection:
            sql = "INSERT INTO outbox (record, body, added, due) VALUES (?, ?, ?, 0)"
            connection.execute(sql, [record, json.dumps(body), happened])

    def size(self) -> int:
        with self._database.reading() as connection:
            return connection.execute("SELECT count(*) FROM outbox").fetchone()[0]

    def first_due(self, happened_after: float = 0) -> Undelivered | None:
        with self._database.reading() as connection:
            sql = "SELECT id, body, added, attempts FROM outbox WHERE due <= ? AND added > ? ORDER BY id LIMIT 1"
            row = connection.execute(sql, [time.time(), happened_after]).fetchone()
        return row and Undelivered(row[0], json.loads(row[1]), *row[2:])

    def remove(self, event: Undelivered) -> None:
        with self._database.writing() as connection:
            # With its record deleted meanwhile, its id may have gone to a new event.
            connection.execute("DELETE FROM outbox WHERE id = ? AND body = ?", [event.id, json.dumps(event.body)])

    def put_off(self, event: Undelivered, seconds: float) -> None:
        """Also gives up on what has failed for a week."""
        with self._database.writing() as connection:
            sql = "UPDATE outbox SET due = ?, attempts = attempts + 1 WHERE id = ?"
            connection.execute(sql, [time.time() + seconds, event.id])
            connection.execute("DELETE FROM outbox WHERE added < ? AND attempts", [time.time() - _KEPT_SECONDS])

"""An event as other programs get it, on a line of output or at the webhook."""

import json
import secrets
import time
from datetime import datetime
from typing import Any, NamedTuple

from lprgui.records.access import Verdict
from lprgui.records.gates import Gate
from lprgui.records.record import Record

LATE_AFTER = 10.0  # seconds, by when the vehicle at the barrier may be another


class Message(NamedTuple):
    body: dict[str, Any]
    happened: float

    @classmethod
    def of_gate(cls, event: str, gate: Gate, cause: str | None = None) -> "Message":
        """It has a vehicle's keys too, so that a program can read every event alike."""
        body: dict[str, Any] = {
            "event": event,
            "id": new_id(),
            "gate": gate.name or None,
            "direction": gate.direction if gate.name else None,
            "time": datetime.now().astimezone().isoformat(timespec="seconds"),
            "text": None,
            "confidence": None,
            "review": False,
            "access": "unknown",
            "lists": [],
            "verdict": None,
            "pass": None,
            "cause": cause,
        }
        return cls(body, time.time())

    @classmethod
    def of_vehicle(
        cls, event: str, gate: Gate, record: Record, verdict: Verdict | None, ids: tuple[str, str], happened: float
    ) -> "Message":
        """`ids` are the event's and the pass's."""
        access = verdict.access if verdict else "unknown"
        body = cls.of_gate(event, gate).body | {
            "id": ids[0],
            "text": record.text,
            "confidence": round(record.plate.confidence, 4),
            "review": record.state == "marked",
            "access": access,
            "lists": [match.to_json() for match in verdict.matches] if verdict else [],
            "verdict": access,
            "pass": ids[1],
        }
        if event == "arrived":
            body["time"] = record.time.isoformat(timespec="seconds")
        return cls(body, happened)

    def to_json(self, *, ascii_only: bool = False) -> str:
        """As of now. Only a prompt arrival says `allowed`, so no script opens a barrier for a vehicle that has gone."""
        delay = time.time() - self.happened
        body = self.body | {"delayed": abs(delay) > LATE_AFTER, "delay": round(max(delay, 0), 1)}  # clocks go back too
        if body["access"] == "allowed" and (body["delayed"] or body["event"] != "arrived"):
            body["access"] = "unknown"
        return json.dumps(body, ensure_ascii=ascii_only)


def new_id() -> str:
    return secrets.token_hex(8)

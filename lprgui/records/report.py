"""A result as JSON and as rows of a table: the same for `read`, `watch`, `history` and every export."""

from collections.abc import Iterator
from typing import Any

from lprgui.records.lists import PlateLists
from lprgui.records.record import Record, Result
from lprgui.records.times import wall_clock

COLUMNS = (
    *("file", "time", "text", "confidence", "review", "colour", "kind", "state", "engine_text"),
    *("lists", "near_lists", "notes", "first_seen", "last_seen", "error", "gate", "direction", "access"),
)


def alone(record: Record) -> Result:
    return Result(record.source, (record,), time=record.time)


def to_json(result: Result, lists: PlateLists | None = None) -> dict[str, Any]:
    line = {"file": result.source.name, "ms": round(result.ms, 2), "error": result.error}
    line["time"] = result.time and wall_clock(result.time)
    if result.records and (passage := result.records[0].passage):
        line |= {key: round(seconds, 3) for key, seconds in passage._asdict().items()}
    return line | {"plates": [_plate_json(record, lists) for record in result.records if record.state != "dismissed"]}


def to_rows(result: Result, lists: PlateLists | None = None) -> Iterator[list[Any]]:
    """A row of `COLUMNS` for each plate. A photo with none still has a row."""
    line = to_json(result, lists)
    for plate in line["plates"] or [{}]:
        exact = [match for match in plate.get("lists", ()) if match["exact"]]
        near = [match for match in plate.get("lists", ()) if not match["exact"]]
        on_lists = {
            "lists": "; ".join(match["list"] for match in exact),
            "near_lists": "; ".join(f"{match['list']} ({match['number']})" for match in near),
            "notes": "; ".join(match["note"] for match in exact if match["note"]),
        }
        cells = line | plate | on_lists
        yield [cells.get(column) for column in COLUMNS]


def _plate_json(record: Record, lists: PlateLists | None) -> dict[str, Any]:
    plate = record.shown.to_json()
    if record.id is not None:
        plate |= {"id": record.id, "state": record.state, "engine_text": record.plate.text}
    if crossing := record.crossing:
        plate |= {"gate": crossing.gate, "direction": crossing.direction, "access": crossing.access}
    if lists:
        plate["lists"] = [match.to_json() for match in lists.match(record.text)]
    return plate

"""Vehicles that pass gates, with no camera behind them."""

from dataclasses import replace
from datetime import timedelta

from lprgui.imaging.load import Photo
from lprgui.records.pictures import plate_picture, to_still
from lprgui.records.record import Crossing, Pass, Record, Result
from lprgui.records.source import Source
from tests.reading.fakes import NOON, picture_of, plate

CAMERA = Source.camera("rtsp://gate.example/live")
_STILL, _PICTURE = to_still(picture_of(1)), plate_picture(Photo(picture_of(1)), plate())


def camera_record(text, time=NOON, **fields):
    return Record.of(plate(text, **fields), CAMERA, time, Pass(0, 1, 0), _PICTURE)


def drive(history, text, direction, minutes=0, *, start=NOON, **fields):
    """Through a gate that is named for its direction."""
    with history.writing() as connection:
        sql = "INSERT OR IGNORE INTO gates (name, kind, address, direction) VALUES (?1, 'camera', x'', ?1)"
        connection.execute(sql, [direction])
        record = camera_record(text, start + timedelta(minutes=minutes), **fields)
        result = Result(CAMERA, (replace(record, crossing=Crossing(direction, direction)),))
        return history.add_camera_pass(result, _STILL).records[0]

"""Finds again the picture that a record was read from."""

from pathlib import Path

from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.language import phrase
from lprgui.reading.frames import frame_at
from lprgui.records.history import History
from lprgui.records.pictures import from_still
from lprgui.records.record import Record
from lprgui.records.source import file_stamp


def photo_behind(record: Record, history: History) -> Photo:
    """A stored record's photo, or its pass's best frame. Raises `InputError` if that is no longer to be had."""
    if still := history.still(record):
        return Photo(from_still(still))
    path = file_behind(record, history)
    return Photo(frame_at(path, record.passage.best_seen) if record.passage else path)


def file_behind(record: Record, history: History) -> Path:
    """Raises `InputError` unless the file is still the one that was read."""
    path = record.source.path
    if not (stamp := file_stamp(path)):
        raise InputError(path, phrase("the file has been moved or deleted"))
    if stamp != history.stamp(record):
        raise InputError(path, phrase("the file has changed since it was read"))
    return path

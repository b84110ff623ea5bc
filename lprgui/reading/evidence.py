"""Finds again the picture that a record was read from."""

from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.reading.frames import frame_at
from lprgui.records.history import History
from lprgui.records.pictures import from_still
from lprgui.records.record import Record


def photo_behind(record: Record, history: History) -> Photo:
    """A stored record's photo, or its pass's best frame. Raises `InputError` if that is no longer to be had."""
    try:
        path = history.file_behind(record)
    except InputError:
        if still := history.still(record):
            return Photo(from_still(still))
        raise
    return Photo(frame_at(path, record.passage.best_seen) if record.passage else path)

"""The last step in reading video: a result for each pass, and its one record in the history."""

from datetime import datetime

from lprgui.imaging.load import Photo
from lprgui.reading.tracking import TrackedPass
from lprgui.records.history import History
from lprgui.records.pictures import plate_picture
from lprgui.records.record import Pass, Record, Result
from lprgui.records.source import Source, file_stamp


class VideoRecorder:
    """For one reading of a file. Its passes take the place of any earlier reading's."""

    def __init__(self, source: Source, history: History | None) -> None:
        self._source, self._history, self._stamp = source, history, file_stamp(source.path)
        self._ids: set[int | None] = set()

    def record(self, found: TrackedPass, *, cut_short: bool = False) -> Result:
        result = pass_result(self._source, found)
        if self._history:
            result = self._history.add_video_pass(result, self._stamp, self._ids, cut_short)
            self._ids.add(result.records[0].id)
        return result

    def finish(self, engine_key: str) -> None:
        """Note that the file has been read to its end."""
        if self._history:
            self._history.finish_video(Result(self._source, time=datetime.now()), self._stamp, engine_key, self._ids)


def pass_result(source: Source, found: TrackedPass) -> Result:
    best = found.best
    began = datetime.fromtimestamp(int(best.taken - best.seconds + found.first_seen + 0.001))
    passage = Pass(found.first_seen, found.last_seen, best.seconds)
    record = Record.of(found.plate, source, began, passage, plate_picture(Photo(best.pixels), found.plate))
    return Result(source, (record,), best.ms or 0, time=record.time)

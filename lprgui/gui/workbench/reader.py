"""The Workbench's background jobs. They drive `lprgui.reading`, and yield rows for the list."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.gates.folders import watch
from lprgui.imaging.load import load_image
from lprgui.language import tr
from lprgui.reading.batch import read_batch, read_photo
from lprgui.reading.cameras import Camera
from lprgui.reading.evidence import photo_behind
from lprgui.reading.rows import PhotoRow
from lprgui.reading.video import Frame, Outage, read_video, read_whole_video
from lprgui.records.history import History
from lprgui.records.record import Record, Result


class Loaded(NamedTuple):
    entry: PhotoRow
    records: tuple[Record, ...] = ()
    pixels: np.ndarray | None = None  # None if the file has gone or changed


@dataclass(frozen=True)
class Reader:
    """An engine, and the history that keeps what it reads."""

    history: History
    spec: EngineSpec

    def load(self, entry: PhotoRow) -> Loaded:
        """A photo or a pass, with its picture. A photo that has no records is read now."""
        path, lists = Path(entry.source), self.history.lists
        if records := tuple(self.history.records(entry.ids)):
            try:
                pixels = photo_behind(records[0], self.history).pixels
            except InputError:
                return Loaded(entry.with_records(records, lists), records)
            if entry.kind == "photo" and (stored := self.history.result(path)):
                records = stored.records  # a row that came from the History tab knows only one of them
            return Loaded(entry.with_records(records, lists), records, pixels)
        if entry.kind == "pass":
            return Loaded(replace(entry, error=tr("it has been deleted from the history")))
        result = read_photo(path, self.spec, None if entry.kind == "sample" else self.history)
        return Loaded(entry.with_result(result, lists), result.records, None if result.error else load_image(path))

    def read_all(self, entries: Sequence[PhotoRow]) -> Generator[PhotoRow | float, None, None]:
        """The photos on all cores, then the videos. A number is the share of the present video that is done."""
        photos = (Path(entry.source) for entry in entries if entry.kind == "photo")
        with closing(read_batch(photos, self.spec, self.history)) as results:
            yield from map(self._entry_of, results)
        for video in (entry for entry in entries if entry.kind == "video"):
            try:
                with closing(read_whole_video(Path(video.source), self.spec, self.history)) as events:
                    for event in events:
                        if isinstance(event, Result):
                            yield self._entry_of(event)
                        elif isinstance(event, Frame):
                            yield event.seconds / event.duration if event.duration else 0.0
                yield replace(video, is_read=True)
            except InputError as error:
                yield replace(video, is_read=True, error=error.cause)

    def watch(self, folder: Path, since: float) -> Generator[PhotoRow | None, None, None]:
        with closing(watch(folder, self.spec, self.history, since)) as results:
            yield from (self._entry_of(result) if result else None for result in results)

    def play(self, source: Path | Camera, start: float = 0) -> Generator[Frame | Outage | PhotoRow, None, None]:
        """A camera's passes are stored and come as rows. A file's are left to the batch, which is faster."""
        history = self.history if isinstance(source, Camera) else None
        with closing(read_video(source, self.spec, history, play=True, start=start)) as events:
            for event in events:
                if not isinstance(event, Result):
                    yield event
                elif history:
                    yield self._entry_of(event)

    def _entry_of(self, result: Result) -> PhotoRow:
        if result.records and result.records[0].passage:
            return PhotoRow.of_pass(result.records[0], self.history.lists)
        return PhotoRow(result.source.name).with_result(result, self.history.lists)

"""Reads many photos on all cores."""

import os
import re
import time
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from lprgui.engines import Engine
from lprgui.errors import InputError
from lprgui.imaging.load import Photo, open_image
from lprgui.language import tr
from lprgui.reading.pool import Crew, Ticket
from lprgui.records.history import History, file_stamp
from lprgui.records.pictures import plate_picture
from lprgui.records.record import Record, Result

_EXIF_DIRECTORY = 0x8769
_TIME_TAKEN = 0x9003
_TIME_WRITTEN = 0x0132
_MOST_USEFUL_JOBS = 16  # more would read faster than one process can store


def reader_name(engine: str, models: Sequence[Path] = ()) -> str:
    """Names an engine with its classifiers: a stored result is reused only under the same name."""
    return " ".join([engine, *map(file_stamp, models)])


def read_photo(path: Path, engine: Engine, history: History | None = None, reader: str = "deep") -> Result:
    """One photo's result: from the history if it is there, and otherwise read and stored. A bad file gives `error`."""
    [result] = read_batch([path], engine, history, reader, jobs=1)
    return result


def read_batch(
    photos: Iterable[Path],
    engine: Engine,
    history: History | None = None,
    reader: str = "deep",
    jobs: int | None = None,
) -> Generator[Result, None, None]:
    """One result for each photo, in order. It works only a little ahead, so it pauses when its consumer does."""
    waiting: deque[Result | tuple[Ticket[Result], str]] = deque()

    def next_result() -> Result:
        if isinstance(first := waiting.popleft(), Result):
            return first
        ticket, stamp = first
        result = _collect(crew, ticket)
        return history.add_photo(result, stamp, reader) if history else result

    with closing(Crew(partial(_read, engine, bool(history)), jobs or _usual_jobs())) as crew:
        for path in photos:
            stored = history and history.result(path, reader)
            waiting.append(stored or (crew.order(path), file_stamp(path) if history else ""))
            while len(waiting) >= crew.appetite:
                yield next_result()
        while waiting:
            yield next_result()


def _usual_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_USEFUL_JOBS)


def _read(engine: Engine, pictures: bool, path: Path) -> Result:
    start = time.perf_counter()
    photo = Photo(path)
    plates = engine.read(photo)
    ms = 1000 * (time.perf_counter() - start)
    taken = _time_taken(path)
    records = [Record.of(plate, str(path), taken) for plate in plates]
    if pictures:
        records = [replace(record, picture=plate_picture(photo, record.plate)) for record in records]
    return Result(str(path), tuple(records), ms, time=taken)


def _collect(crew: Crew[Result], ticket: Ticket[Result]) -> Result:
    source, start = str(ticket.path), time.perf_counter()
    try:
        if result := crew.collect(ticket):
            return result
        cause = tr("reading it crashed, or ran out of memory")
    except InputError as error:
        if error.source != source:  # such as a damaged model, which would fail every photo
            raise
        cause = error.cause
    except Exception as error:  # one odd photo must not end a batch of thousands
        cause = tr("reading failed ({detail})").format(detail=repr(error))
    return Result(source, ms=1000 * (time.perf_counter() - start), error=cause)


def _time_taken(path: Path) -> datetime:
    """By the camera's clock, or else the file's. Cameras with no clock write zeros or blanks, which fail to parse."""
    with suppress(InputError), open_image(path) as image:
        if "exif" in image.info or image.format == "TIFF":  # asking a PNG without it would decode the picture
            exif = image.getexif()
            written = str(exif.get_ifd(_EXIF_DIRECTORY).get(_TIME_TAKEN) or exif.get(_TIME_WRITTEN))
            return datetime.strptime(" ".join(re.findall(r"\d+", written)[:6]), "%Y %m %d %H %M %S")
    return datetime.fromtimestamp(int(path.stat().st_mtime))

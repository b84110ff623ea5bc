"""Reads many photos on all cores."""

import os
import time
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from lprgui.engines import Engine
from lprgui.errors import InputError
from lprgui.imaging.load import Photo, open_image
from lprgui.language import tr
from lprgui.records.history import History, file_stamp
from lprgui.records.pictures import plate_picture
from lprgui.records.record import Record, Result

_EXIF_DIRECTORY = 0x8769
_TIME_TAKEN = 0x9003
_TIME_WRITTEN = 0x0132
_AHEAD = 3  # photos in hand for each thread, so that one slow photo leaves no core idle


def reader_name(engine: str, models: Sequence[Path] = ()) -> str:
    """Names an engine with its classifiers: a stored result is reused only under the same name."""
    return " ".join([engine, *map(file_stamp, models)])


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def read_photo(path: Path, engine: Engine, history: History | None = None, reader: str = "deep") -> Result:
    """One photo's result: from the history if it is there, and otherwise read and stored. A bad file gives `error`."""
    if not history:
        return _read(path, engine, pictures=False)
    stamp = file_stamp(path)
    return history.result(path, reader) or history.add_photo(_read(path, engine, pictures=True), stamp, reader)


def read_batch(
    photos: Iterable[Path],
    engine: Engine,
    history: History | None = None,
    reader: str = "deep",
    jobs: int | None = None,
) -> Generator[Result, None, None]:
    """One result for each photo, in order. It works only a few photos ahead, so it pauses when its consumer does."""
    jobs = jobs or core_count()
    if jobs == 1:
        yield from (read_photo(path, engine, history, reader) for path in photos)
        return
    pool = ThreadPoolExecutor(jobs, "batch")
    running: deque[Future[Result]] = deque()
    try:
        for path in photos:
            running.append(pool.submit(read_photo, path, engine, history, reader))
            if len(running) >= jobs * _AHEAD:
                yield running.popleft().result()
        yield from (future.result() for future in running)
    finally:
        pool.shutdown(cancel_futures=True)


def _read(path: Path, engine: Engine, *, pictures: bool) -> Result:
    source, start = str(path), time.perf_counter()
    try:
        photo = Photo(path)
        plates = engine.read(photo)
        ms = 1000 * (time.perf_counter() - start)
        taken = _time_taken(path)
        records = [Record.of(plate, source, taken) for plate in plates]
        if pictures:
            records = [replace(record, picture=plate_picture(photo, record.plate)) for record in records]
        return Result(source, tuple(records), ms, time=taken)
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
            return datetime.fromisoformat(written[:10].replace(":", "-") + written[10:19])
    return datetime.fromtimestamp(int(path.stat().st_mtime))

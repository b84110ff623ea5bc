"""Reads many photos on all cores."""

import os
import re
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import filterfalse
from pathlib import Path

from lprgui.engines import Engine, EngineSpec
from lprgui.engines.pages import read_pages
from lprgui.errors import NO_MEMORY, InputError, is_out_of_memory
from lprgui.imaging.load import Photo, exif_tags
from lprgui.language import tr
from lprgui.reading.find import is_video
from lprgui.reading.pool import ProcessPool
from lprgui.reading.video import read_video
from lprgui.records.history import History
from lprgui.records.pictures import plate_picture
from lprgui.records.record import Record, Result
from lprgui.records.source import Source, file_stamp
from lprgui.records.times import local

_TIME_TAKEN = 0x9003
_TIME_WRITTEN = 0x0132
_MOST_USEFUL_JOBS = 16  # more would read faster than one process can store


def read_photo(path: Path, spec: EngineSpec, history: History | None = None) -> Result:
    """One photo's result: from the history if it is there, and otherwise read and stored. A bad file gives `error`."""
    [result] = read_batch([path], spec, history, jobs=1)
    return result


def read_batch(
    photos: Iterable[Path], spec: EngineSpec, history: History | None = None, jobs: int | None = None
) -> Generator[Result, None, None]:
    """One result for each photo, in order. It works only a little ahead, so it pauses when its consumer does."""
    waiting: deque[Result | tuple[Path, str, Callable[[], Result]]] = deque()

    def next_result() -> Result:
        if isinstance(first := waiting.popleft(), Result):
            return first
        path, stamp, collect = first
        result = _result_or_error(path, collect)
        return history.add_photo(result, stamp, spec.key) if history else result

    with closing(ProcessPool(partial(_read, spec.load(), bool(history)), jobs or _usual_jobs())) as pool:
        for path in photos:
            stored = history and history.result(path, spec.key)
            waiting.append(stored or (path, file_stamp(path) if history else "", pool.submit(path)))
            while len(waiting) > pool.ahead:
                yield next_result()
        while waiting:
            yield next_result()


def read_files(
    paths: Sequence[Path], spec: EngineSpec, history: History | None = None, jobs: int | None = None
) -> Generator[Result | float, None, None]:
    """The photos' results, then the videos'. A number between them is how many files are done, in part or whole."""
    videos = list(filter(is_video, paths))
    with closing(read_batch(filterfalse(is_video, paths), spec, history, jobs)) as results:
        for done, result in enumerate(results, 1):
            yield from (result, done)
    for done, video in enumerate(videos, len(paths) - len(videos)):
        with closing(read_video(video, spec, history, jobs)) as events:
            yield from (event if isinstance(event, Result) else done + event for event in events)


def _usual_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_USEFUL_JOBS)


def _read(engine: Engine, pictures: bool, path: Path) -> Result:
    start = time.perf_counter()
    photo = Photo(path)
    plates = read_pages(engine, photo)
    ms = 1000 * (time.perf_counter() - start)
    taken = local(_time_taken(path))
    records = [Record.of(plate, Source.photo(path), taken) for plate in plates]
    if pictures:
        records = [replace(record, picture=plate_picture(photo, record.plate)) for record in records]
    return Result(Source.photo(path), tuple(records), ms, time=taken)


def _result_or_error(path: Path, collect: Callable[[], Result]) -> Result:
    source, start = str(path), time.perf_counter()
    try:
        return collect()
    except InputError as error:
        if error.source != source:  # such as a damaged model, which would fail every photo
            raise
        cause = error.cause
    except Exception as error:  # one odd photo must not end a batch of thousands
        cause = tr(NO_MEMORY) if is_out_of_memory(error) else tr("reading failed ({detail})").format(detail=repr(error))
    return Result(Source.photo(source), ms=1000 * (time.perf_counter() - start), error=cause)


def _time_taken(path: Path) -> datetime:
    """By the camera's clock, or else the file's. Cameras with no clock write zeros or blanks, which fail to parse."""
    tags = exif_tags(path)
    written = str(tags.get(_TIME_TAKEN) or tags.get(_TIME_WRITTEN))
    with suppress(ValueError):
        return datetime.strptime(" ".join(re.findall(r"\d+", written)[:6]), "%Y %m %d %H %M %S")
    return datetime.fromtimestamp(max(int(path.stat().st_mtime), 0))  # Windows takes none before 1970

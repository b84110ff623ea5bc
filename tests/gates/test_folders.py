import os
import shutil
from itertools import islice
from pathlib import Path

import pytest

from lprgui.errors import InputError
from lprgui.gates import folders as watching
from lprgui.gates.folders import WatchedFolder
from lprgui.records.history import History
from tests.reading.fakes import ColourEngine, number, save_photo


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "SETTLE_SECONDS", 0.02)
    monkeypatch.setattr(watching, "_TICK", 0.01)
    (tmp_path / "in").mkdir()
    jobs = []

    def start(history=None, since=None):
        jobs.append(WatchedFolder(tmp_path / "in", since).watch(ColourEngine(), history, lambda: True))
        next(jobs[-1])
        return jobs[-1]

    yield start
    for job in jobs:
        job.close()


def arrivals(job, expected=0):
    """The results that are expected, and any more that follow in the next moments."""
    return [event.result for event in (*islice(filter(None, job), expected), *filter(None, islice(job, 15)))]


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp", ".webp", ".tif", ".heic", ".gif", ".ppm"])
def test_a_photo_still_being_copied_is_read_once_when_it_is_complete(start, tmp_path, suffix):
    heic = Path(__file__).parents[1] / "imaging" / "street.heic"
    data = (heic if suffix == ".heic" else save_photo(tmp_path / f"whole{suffix}")).read_bytes()
    job, path = start(), tmp_path / "in" / f"a{suffix}"
    path.write_bytes(data[:-30])
    assert arrivals(job) == []
    with path.open("ab") as file:
        file.write(data[-30:])
    assert [(result.source.name, result.error) for result in arrivals(job, 1)] == [(str(path), None)]


def test_only_new_photos_are_read_however_they_arrive(start, tmp_path):
    folder = tmp_path / "in"
    old = save_photo(folder / "old.jpg", 1)
    job = start()
    old.chmod(0o600)
    old.rename(folder / "renamed.jpg")
    save_photo(folder / "new" / "deep" / "a.jpg", 2)
    save_photo(folder / "b.part", 3, format="JPEG").rename(folder / "b.jpg")
    save_photo(tmp_path / "card" / "c.jpg", 4).parent.rename(folder / "card")
    save_photo(folder / ".hidden.jpg", 5)
    (folder / "notes.txt").write_text("hello")
    assert sorted(result.plates[0].text for result in arrivals(job, 3)) == sorted(map(number, (2, 3, 4)))
    (folder / "new").rename(folder / "done")
    assert arrivals(job) == []


def test_photos_that_came_since_the_last_watch_count_as_new(start, tmp_path):
    old, new = (save_photo(tmp_path / "in" / f"{i}.jpg", i) for i in (1, 2))
    stopped = old.stat().st_ctime + 60
    os.utime(new, (0, stopped + 1))
    assert [result.source.name for result in arrivals(start(since=stopped), 1)] == [str(new)]


def test_a_restarted_watch_catches_up_and_repeats_no_record(start, tmp_path):
    with History() as history:
        for count in (1, 2):
            save_photo(tmp_path / "in" / f"{count}.jpg", count)
            arrivals(start(history=history, since=0), count)
            assert len(history.search()) == count


def test_a_file_that_never_becomes_a_photo_is_reported_in_the_end(start, tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "STALLED_SECONDS", 0.1)
    job = start()
    (tmp_path / "in" / "a.jpg").touch()
    assert [result.error for result in arrivals(job, 1)] == ["the file is empty"]


def test_a_folder_that_goes_away_ends_the_watch_with_a_message(start, tmp_path):
    job = start()
    shutil.rmtree(tmp_path / "in")
    with pytest.raises(InputError, match="has gone"):
        list(job)


def test_a_drive_that_sends_no_events_is_still_watched(start, tmp_path, monkeypatch):
    monkeypatch.setattr(watching._NewPhotos, "on_any_event", lambda *_: None)
    monkeypatch.setattr(watching, "_RESCAN_SECONDS", 0.05)
    save_photo(tmp_path / "in" / "old.jpg", 1)
    job = start()
    save_photo(tmp_path / "in" / "new.jpg", 2)
    assert [result.plates[0].text for result in arrivals(job, 1)] == [number(2)]

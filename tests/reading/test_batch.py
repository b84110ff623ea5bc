import os
import pickle
import sys
from datetime import datetime
from itertools import islice

import pytest
from PIL import Image

from lprgui.engines import EngineSpec
from lprgui.imaging.load import Photo
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import photo_of
from lprgui.reading.batch import read_batch, read_photo
from lprgui.reading.find import find_files
from lprgui.records.history import History
from tests.reading.fakes import ColourEngine, FakeEngine, number, plate, save_photo


@pytest.fixture
def photos(tmp_path):
    return [save_photo(tmp_path / f"{i}.jpg", i % 12 + 1) for i in range(30)]


def test_folders_are_searched_in_depth_in_natural_order_with_no_repeats(tmp_path):
    names = ["2.JPG", "10.png", "clip.mp4", "东门 é/1.jpg", "notes.txt", "._2.JPG", ".cache/3.jpg"]
    names += ["$RECYCLE.BIN/4.jpg", "@eaDir/5.jpg", "#recycle/6.jpg", "__MACOSX/7.jpg"]
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    if os.name != "nt":
        (tmp_path / "loop").symlink_to(tmp_path)
    found = find_files([tmp_path, tmp_path / "10.png", tmp_path / "notes.txt", tmp_path / "missing"])
    assert list(found) == [tmp_path / name for name in [*names[:5], "missing"]]


def test_bad_files_get_one_error_each_and_the_rest_are_read(photos):
    photos[1].write_bytes(b"")
    photos[2].write_text("not a photo")
    photos[3].unlink()
    results = list(read_batch(photos, ColourEngine()))
    assert [result.source.name for result in results] == list(map(str, photos))
    assert [result.error.split()[:2] for result in results if result.error] == [
        ["the", "file"],
        ["not", "a"],
        ["No", "such"],
    ]
    assert [result.plates[0].text for result in results[4:]] == [number(i % 12 + 1) for i in range(4, 30)]


@pytest.mark.parametrize("name", ["deep", "classic"])
def test_each_engine_can_be_sent_to_a_helper(name):
    photo = Photo(photo_of(render_plate("浙B88888")))
    engine = EngineSpec(name).load()
    assert pickle.loads(pickle.dumps(engine)).read(photo) == engine.read(photo) != []


def test_a_photo_that_trips_the_engine_does_not_end_the_batch(photos):
    class Fragile(FakeEngine):
        def read(self, photo):
            raise ZeroDivisionError

    assert ["ZeroDivisionError" in result.error for result in read_batch(photos[:2], Fragile())] == [True, True]


def test_a_stopped_batch_goes_on_where_it_stopped_and_repeats_no_record(photos):
    engine = ColourEngine()
    with History() as history:
        batch = read_batch(photos, engine, history, jobs=2)
        first = list(islice(batch, 5))
        batch.close()
        assert engine.readings < 15
        history.update(first[0].records[0].reviewed("苏E11111"))
    with History() as history:
        results = list(read_batch(photos, engine, history, jobs=1))
        assert engine.readings == len(history.search()) == len(results) == 30
    assert results[0].plates[0].text == "苏E11111"
    assert results[1].records == first[1].records


def test_another_engine_reads_again_but_keeps_what_was_reviewed(photos):
    class Other(FakeEngine):
        def read(self, photo):
            return [plate("苏E11111", at=(42, 52)), plate("苏E22222", at=(0, 0))]

    with History() as history:
        reviewed, _ = read_batch(photos[:2], ColourEngine(), history)
        history.update(reviewed.records[0].reviewed(number(1)))
        results = list(read_batch(photos[:2], Other(), history))
        assert len(history.search()) == 4
    assert [[p.text for p in result.plates] for result in results] == [
        [number(1), "苏E22222"],
        ["苏E11111", "苏E22222"],
    ]


def test_a_new_photo_under_an_old_name_gets_a_record_of_its_own(tmp_path):
    with History() as history:
        for vehicle in (1, 2):
            os.utime(path := save_photo(tmp_path / "latest.jpg", vehicle), (0, 1_800_000_000 + vehicle))
            read_photo(path, ColourEngine(), history)
        assert [record.text for record in history.records(history.search())] == [number(2), number(1)]


def test_a_photo_whose_record_was_deleted_is_read_again(photos):
    with History() as history:
        history.delete([read_photo(photos[0], ColourEngine(), history).records[0].id])
        assert history.result(photos[0]) is None


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp"])
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2026:03:14 08:30:05", datetime(2026, 3, 14, 8, 30, 5)),
        ("2026/3/14 8:30:05", datetime(2026, 3, 14, 8, 30, 5)),
        ("2026-03-14T08:30:05+08:00", datetime(2026, 3, 14, 8, 30, 5)),
        ("2026:03:14 08:30Z", datetime(2020, 1, 2)),
        ("0000:00:00 00:00:00", datetime(2020, 1, 2)),
    ],
)
def test_the_time_is_the_cameras_or_else_the_files(tmp_path, suffix, written, expected):
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9003] = written
    path = save_photo(tmp_path / f"a{suffix}", exif=exif.tobytes())
    os.utime(path, (0, datetime(2020, 1, 2).timestamp()))
    assert read_photo(path, ColourEngine()).time == expected.astimezone()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_that_is_not_unicode_is_stored_and_found(tmp_path):
    path = save_photo(tmp_path / os.fsdecode("东门.jpg".encode("gbk")))
    with History() as history:
        read_photo(path, ColourEngine(), history)
        assert [record.source.name for record in history.records(history.search())] == [str(path)]

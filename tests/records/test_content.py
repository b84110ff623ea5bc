import os
import shutil

import pytest

from lprgui.reading.batch import read_batch
from lprgui.records.record import Crossing, Record, Result
from lprgui.records.source import Source, file_stamp
from tests.reading.fakes import NOON, ColourEngine, plate, save_photo, store
from tests.records.test_history import stored_bytes


def read(folder, history, engine=None):
    results = read_batch(sorted(folder.iterdir()), engine or ColourEngine(), history, jobs=1)
    return [result.records[0] for result in results]


@pytest.fixture
def monday(tmp_path, history):
    """Three photos, two of them alike to the byte. The first is corrected."""
    for name, vehicle in (("a", 1), ("b", 2), ("c", 2)):
        save_photo(tmp_path / "monday" / f"{name}.png", vehicle)
    history.update(read(tmp_path / "monday", history)[0].reviewed("京N3K579"))
    return tmp_path / "monday"


def moved_to_another_drive(old, new):
    shutil.copytree(old, new, copy_function=shutil.copyfile)
    shutil.rmtree(old)


@pytest.mark.parametrize("move", [os.rename, moved_to_another_drive])
def test_a_renamed_folder_keeps_its_records_and_corrections(history, monday, move):
    before, engine = list(history.search()), ColourEngine()
    move(monday, renamed := monday.with_name("星期一"))
    records = read(renamed, history, engine)
    assert (records[0].text, engine.readings, list(history.search())) == ("京N3K579", 0, before)
    assert [history.file_behind(record).name for record in history.records(sorted(before))] == [
        f"{name}.png" for name in "abc"
    ]


def test_so_does_one_that_was_stored_before_contents_were_kept(history, monday):
    with history.writing() as connection:
        connection.execute("UPDATE sources SET digest = NULL")
    assert read(monday.rename(monday.with_name("old")), history)[0].text == "京N3K579"
    assert len(history.search()) == 3


def test_a_photo_that_is_only_touched_keeps_its_record_and_a_changed_one_does_not(history, monday):
    os.utime(monday / "a.png", (10**9, 10**9))
    save_photo(monday / "b.png", 3)
    assert [record.id for record in read(monday, history)] == [1, 4, 3]


def test_a_copy_has_its_own_record_with_the_correction(history, monday):
    copy, *_ = read(shutil.copytree(monday, monday.with_name("copy")), history)
    assert (copy.text, copy.state, copy.id) == ("京N3K579", "corrected", 4)
    assert history.file_behind(next(history.records([1]))) == monday / "a.png"


def test_the_same_picture_written_again_at_a_gate_is_another_pass(history, monday):
    first = history.add_crossing(read(monday, history)[0], Crossing(None, "in"))
    os.utime(monday / "a.png", (10**9, 10**9))
    assert read(monday, history)[0].id != first.id


def test_a_plate_typed_on_a_gates_photo_is_a_pass_there_and_outlives_another_reading(history, monday):
    with history.writing() as connection:
        sql = "INSERT INTO gates (name, kind, address, direction) VALUES ('east', 'folder', ?, 'in')"
        connection.execute(sql, [os.fsencode(monday)])
    photo = Source.photo(monday / "b.png")
    typed = history.add_typed(Record.typed_in("苏E11111", photo, NOON, (160, 120)))
    assert (typed.crossing[:2], history.stays.count_inside()) == (("east", "in"), 1)
    again = history.add_photo(Result(photo, (Record.of(plate(), photo, NOON),)), file_stamp(photo.path), "other")
    assert [record.text for record in again.records] == ["苏E11111", "京N3K579"]


def test_a_deleted_number_stays_in_no_files_name(history):
    doomed = store(history, "皖AJB820", source="/gate/1.jpg")
    kept = [store(history, "沪B12345", source=f"/gate/{name}.jpg") for name in ("皖A-JB-820", "皖AJB820", "沪B12345")]
    history.delete([doomed.id, store(history, "沪B12345").id])
    assert [record.source.title for record in history.records(record.id for record in kept)] == [
        "plate.jpg",
        "plate.jpg",
        "沪B12345.jpg",
    ]
    assert b"JB820" not in stored_bytes(history)

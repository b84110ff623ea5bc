import numpy as np
import pytest
from PIL import Image

import lprgui
from lprgui.imaging.load import load_image
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import photo_of
from lprgui.reading.batch import read_files, read_photo
from lprgui.reading.copies import copy_photos
from lprgui.records.history import History
from lprgui.records.record import Result
from lprgui.records.source import Source, file_stamp
from tests.reading.fakes import NOON, ColourEngine, number, picture_of, save_photo, save_video
from tests.records.passes import drive

PLATE = np.s_[50:75, 40:120]


def test_a_copy_for_sharing_has_no_plate_in_its_pixels_its_name_or_its_exif(tmp_path):
    exif = Image.Exif()
    exif[0x010E] = "a description"
    photo = save_photo(tmp_path / f"0830_{number(1)}_in.jpg", exif=exif, comment="a description")
    with History() as history:
        history.delete([read_photo(photo, ColourEngine(), history).records[0].id])
        list(copy_photos([photo], tmp_path / "out", ColourEngine(), history, blank=True))
    [copy] = (tmp_path / "out").iterdir()
    assert copy.name == "0830_plate_in.jpg"
    assert load_image(copy)[PLATE].std() < 5
    assert b"description" not in copy.read_bytes()


@pytest.mark.parametrize("vehicle", [0, 1], ids=["not found", "read otherwise"])
@pytest.mark.parametrize("written", ["京N3K579", "京n·3k579", "京N_3K579", "粤AD24681", "皖Ａ-JB-820"])
def test_a_copy_for_sharing_loses_any_number_in_its_name(tmp_path, vehicle, written):
    photo = save_photo(tmp_path / f"东门-{written}-0830.jpg", vehicle)
    list(copy_photos([photo], tmp_path / "out", ColourEngine(), blank=True))
    assert [copy.name for copy in (tmp_path / "out").iterdir()] == ["东门-plate-0830.jpg"]


def test_a_plate_that_the_classic_engine_missed_is_still_blanked(tmp_path):
    Image.fromarray(photo_of(render_plate("京N3K579"))).save(photo := tmp_path / "a.jpg")
    with History() as history:
        history.add_photo(Result(Source.photo(photo), time=NOON), file_stamp(photo), "classic")
        list(copy_photos([photo], tmp_path / "out", ColourEngine(), history, blank=True))
    assert "京N3K579" not in [plate.text for plate in lprgui.read(tmp_path / "out" / "a.jpg")]


def test_outlined_copies_overwrite_nothing_and_bad_files_are_passed_over(tmp_path):
    photos = [tmp_path / "gone.jpg", save_photo(tmp_path / "a.jpg"), save_photo(tmp_path / "b" / "a.png")]
    original = photos[1].read_bytes()
    results = copy_photos(photos, tmp_path, ColourEngine(), blank=False)
    assert [(result.saved, bool(result.problem)) for result in results] == [(0, True), (1, False), (1, False)]
    assert sorted(path.name for path in tmp_path.glob("*.jpg")) == ["a (2).jpg", "a (3).jpg", "a.jpg"]
    assert photos[1].read_bytes() == original
    assert load_image(tmp_path / "a (2).jpg")[74:77, 80, 1].max() > 130


@pytest.mark.parametrize(("blank", "number"), [(False, " 京N3K579"), (True, "")])
def test_a_cameras_pass_is_saved_with_its_time_and_gate(tmp_path, blank, number):
    with History() as history:
        record = drive(history, "京N3K579", "in")
        [outcome] = copy_photos([record.id], tmp_path, ColourEngine(), history, blank=blank)
    assert (outcome.saved, outcome.problem) == (1, "")
    copy = load_image(tmp_path / f"2026-03-14 120000 in in{number}.jpg")
    assert (copy[PLATE][3:-3, 3:-3].std() < 5) == blank
    assert copy[120:].max() > 150  # the caption


def test_a_videos_pass_is_saved_or_says_why_not(tmp_path):
    video = save_video(tmp_path / f"{number(1)}.mp4", [picture_of(1)] * 25)
    with History() as history:
        list(read_files([video], ColourEngine(), history))
        ids = history.search().tolist()
        list(copy_photos(ids, tmp_path / "out", ColourEngine(), history, blank=True))
        [copy] = (tmp_path / "out").iterdir()
        assert copy.stem.endswith(" plate")
        assert load_image(copy)[PLATE].std() < 5
        video.unlink()
        [outcome] = copy_photos(ids, tmp_path / "out", ColourEngine(), history, blank=True)
    assert "moved or deleted" in outcome.problem


def test_a_photo_with_two_records_is_copied_once_and_each_page_of_a_tiff_alone(tmp_path):
    pages = [Image.fromarray(picture_of(vehicle)) for vehicle in (1, 2)]
    pages[0].save(tmp_path / "a.tif", save_all=True, append_images=pages[1:])
    with History() as history:
        ids = [record.id for record in read_photo(tmp_path / "a.tif", ColourEngine(), history).records]
        outcomes = copy_photos(ids, tmp_path / "out", ColourEngine(), history, blank=True)
        assert [outcome.saved for outcome in outcomes] == [2, 0]
    assert [load_image(copy)[PLATE].std() < 5 for copy in (tmp_path / "out").iterdir()] == [True, True]


def test_no_copy_is_saved_of_a_photo_that_fails_the_check(tmp_path, monkeypatch):
    Image.fromarray(photo_of(render_plate("京N3K579"))).save(tmp_path / "a.jpg")
    monkeypatch.setattr("lprgui.reading.blanking._cover", lambda *_: None)
    [outcome] = copy_photos([tmp_path / "a.jpg"], tmp_path / "out", ColourEngine(), blank=True)
    assert "stayed legible" in outcome.problem
    assert not list((tmp_path / "out").iterdir())

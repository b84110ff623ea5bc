import numpy as np
import pytest
from PIL import Image

from lprgui.imaging.load import load_image
from lprgui.reading.batch import read_photo
from lprgui.reading.copies import copy_photos
from lprgui.records.history import History
from lprgui.records.record import Result
from lprgui.records.source import Source, file_stamp
from tests.reading.fakes import NOON, ColourEngine, number, save_photo

PLATE = np.s_[50:75, 40:120]


def test_a_copy_for_sharing_has_no_plate_in_its_pixels_its_name_or_its_exif(tmp_path):
    exif = Image.Exif()
    exif[0x010E] = "a description"
    photo = save_photo(tmp_path / f"0830_{number(1)}_in.jpg", exif=exif)
    with History() as history:
        history.delete([read_photo(photo, ColourEngine(), history).records[0].id])
        list(copy_photos([photo], tmp_path / "out", ColourEngine(), history, blank=True))
    [copy] = (tmp_path / "out").iterdir()
    assert copy.name == "0830_plate_in.jpg"
    assert load_image(copy)[PLATE].std() < 5
    assert b"description" not in copy.read_bytes()


@pytest.mark.parametrize("vehicle", [0, 1], ids=["not found", "read otherwise"])
@pytest.mark.parametrize("written", ["京N3K579", "京n·3k579", "京N_3K579", "粤AD24681"])
def test_a_copy_for_sharing_loses_any_number_in_its_name(tmp_path, vehicle, written):
    photo = save_photo(tmp_path / f"东门-{written}-0830.jpg", vehicle)
    list(copy_photos([photo], tmp_path / "out", ColourEngine(), blank=True))
    assert [copy.name for copy in (tmp_path / "out").iterdir()] == ["东门-plate-0830.jpg"]


def test_a_plate_that_the_classic_engine_missed_is_still_blanked(tmp_path):
    photo = save_photo(tmp_path / "a.jpg")
    with History() as history:
        history.add_photo(Result(Source.photo(photo), time=NOON), file_stamp(photo), "classic")
        list(copy_photos([photo], tmp_path / "out", ColourEngine(), history, blank=True))
    assert load_image(tmp_path / "out" / "a.jpg")[PLATE].std() < 5


def test_outlined_copies_overwrite_nothing_and_bad_files_are_passed_over(tmp_path):
    photos = [tmp_path / "gone.jpg", save_photo(tmp_path / "a.jpg"), save_photo(tmp_path / "b" / "a.png")]
    original = photos[1].read_bytes()
    results = copy_photos(photos, tmp_path, ColourEngine(), blank=False)
    assert [bool(result.error) for result in results] == [True, False, False]
    assert sorted(path.name for path in tmp_path.glob("*.jpg")) == ["a (2).jpg", "a (3).jpg", "a.jpg"]
    assert photos[1].read_bytes() == original
    assert load_image(tmp_path / "a (2).jpg")[74:77, 80, 1].max() > 130

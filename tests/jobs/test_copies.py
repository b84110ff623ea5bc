import numpy as np
from PIL import Image

from lprgui.imaging.load import load_image
from lprgui.jobs.batch import read_photo
from lprgui.jobs.copies import copy_photos
from lprgui.records.history import History
from tests.jobs.fakes import ColourEngine, number, save_photo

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


def test_outlined_copies_overwrite_nothing_and_bad_files_are_passed_over(tmp_path):
    photos = [tmp_path / "gone.jpg", save_photo(tmp_path / "a.jpg"), save_photo(tmp_path / "b" / "a.png")]
    original = photos[1].read_bytes()
    results = copy_photos(photos, tmp_path, ColourEngine(), blank=False)
    assert [bool(result.error) for result in results] == [True, False, False]
    assert sorted(path.name for path in tmp_path.glob("*.jpg")) == ["a (2).jpg", "a (3).jpg", "a.jpg"]
    assert photos[1].read_bytes() == original
    assert load_image(tmp_path / "a (2).jpg")[74:77, 80, 1].max() > 130

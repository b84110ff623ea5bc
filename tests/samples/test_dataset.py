import numpy as np
import pytest

from lprgui.errors import InputError
from lprgui.imaging.load import load_image
from lprgui.plates.alphabet import PROVINCES
from lprgui.samples.annotations import Annotation, Cut, LabelledPlate, corners_of
from lprgui.samples.dataset import load_characters
from lprgui.samples.labelset import LabelSet
from lprgui.samples.listing import list_pictures
from lprgui.samples.names import EASYPR_NAMES, number_in_name, plates_from_names
from lprgui.samples.pinyin import KEYS, PinyinTyping


def test_numbered_names_are_read_both_ways_and_the_default_says_which(folder_of):
    folder = folder_of(*(f"{number:02}.bmp" for number in range(20)))
    by_digit = load_characters(folder)
    assert "".join(by_digit.labels) == "0123456789" * 2
    assert "last digit" in by_digit.notes[0]
    assert "".join(load_characters(folder, "blocks").labels) == "00112233445566778899"


def test_blocks_count_from_the_first_name_and_survive_a_missing_file(folder_of):
    folder = folder_of(*(f"{number}.png" for number in range(1, 21) if number != 4))
    assert "".join(load_characters(folder, "blocks").labels) == "0012233445566778899"


def test_names_that_make_no_equal_blocks_are_refused(folder_of):
    with pytest.raises(InputError, match="ten equal blocks"):
        load_characters(folder_of("00.bmp", "14.bmp"), "blocks")


def test_folders_name_the_labels_and_what_is_skipped_is_noted(folder_of):
    folder = folder_of("7/a.png", "b/deeper/a.JPG", "zh_hu/a.bmp", "京/a.png", "misc/a.png", ".git/a.png")
    (folder / "7/Thumbs.db").write_text("x")
    (folder / "7/broken.png").write_text("x")
    (folder / "8").mkdir()
    found = load_characters(folder)
    assert found.labels == ["7", "B", "沪", "京"]
    assert len(set(found.groups)) == 4
    for note, name in zip(found.notes, ("broken.png", "misc/a.png", "7/Thumbs.db", "8"), strict=True):
        assert name in note


def test_once_a_set_has_a_label_file_its_numbered_names_are_not_labels(folder_of):
    labels = LabelSet(folder_of("00.bmp", "01.bmp", "02.bmp"))
    labels.edit({"00.bmp": Annotation("7"), "01.bmp": Annotation("-")})
    assert load_characters(labels.folder).labels == ["7"]


def test_a_corrected_label_wins_over_its_folder_and_new_files_still_count(folder_of):
    folder = folder_of("8/a.png", "8/b.png")
    LabelSet(folder).edit({"8/a.png": Annotation("B")})
    (folder / "8/c.png").write_bytes((folder / "8/b.png").read_bytes())
    assert load_characters(folder).labels == ["B", "8", "8"]


def test_a_folder_of_sets_has_the_labels_of_each_and_names_a_damaged_one(folder_of):
    folder = folder_of("monday/a.png", "tuesday/a.png", "friday/a.png")
    for day, label in (("monday", "1"), ("tuesday", "2")):
        LabelSet(folder / day).edit({"a.png": Annotation(label)})
    (folder / "friday/labels.jsonl").write_text("{")
    found = load_characters(folder)
    assert found.labels == ["1", "2"]
    assert "line 1 is damaged" in found.notes[0]


def test_a_character_drawn_by_hand_stays_with_the_plate_that_it_lies_on(folder_of):
    labels = LabelSet(folder_of("a.png", size=(80, 20)), "photos")
    plates = (LabelledPlate("A1", corners_of((0, 0, 40, 20))), LabelledPlate("B2", corners_of((40, 0, 80, 20))))
    labels.edit({"a.png": Annotation(plates=plates, cuts=(Cut((60, 2, 70, 18), "2"),))})
    assert load_characters(labels.folder).groups == ["B2"]


def test_cuts_give_their_own_pixels_and_one_group_for_each_plate(folder_of):
    labels = LabelSet(folder_of("1/a.png", "1/b.png", "1/c.png", "1/unseen.png", size=(80, 20)), "photos")
    plate = LabelledPlate("A7", cuts=(Cut((0, 0, 0.5, 1), "A"), Cut((0.5, 0, 1, 1), "7")))
    by_hand = Annotation(cuts=(Cut((10, 2, 18, 17), "3"),))
    labels.edit({"1/a.png": Annotation(plates=(plate,)), "1/b.png": Annotation(plates=(plate,)), "1/c.png": by_hand})
    found = load_characters(labels.folder)
    assert found.labels == ["A", "7", "A", "7", "3"]
    assert found.groups == ["A7"] * 4 + ["1/c.png"]
    assert np.array_equal(found.pictures[1], load_image(labels.folder / "1/a.png")[:, 40:])
    assert np.array_equal(found.pictures[4], load_image(labels.folder / "1/c.png")[2:17, 10:18])


@pytest.mark.parametrize(
    ("names", "cause"), [((), "no pictures"), (("train/0/a.png",), "train"), (("cat.png",), "nothing is labelled")]
)
def test_a_folder_with_no_labels_says_why(folder_of, names, cause):
    with pytest.raises(InputError, match=cause):
        load_characters(folder_of(*names))


def test_pictures_come_in_counting_order_and_a_link_loop_ends(folder_of):
    folder = folder_of("s10.png", "S2.png", "s1.png", "a/1.png")
    (folder / "a/up").symlink_to(folder)
    assert list_pictures(folder).pictures == ["s1.png", "S2.png", "s10.png", "a/1.png"]


def test_easypr_names_every_province():
    assert sorted(EASYPR_NAMES) == sorted(PROVINCES)
    assert [EASYPR_NAMES[province] for province in "赣甘贵桂豫渝"] == [
        *("zh_gan", "zh_gan1", "zh_gui", "zh_gui1", "zh_yu", "zh_yu1")
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("025-95_113-154&383_386&473-386&473_177&454_154&383_363&402-0_0_22_27_27_33_16-37-15.jpg", "皖AY339S"),
        ("a/025-95_113-154_383_386_473-386_473_177_454_154_383_363_402-19_1_3_24_25_26_27_28-37-15.jpg", "粤BD01234"),
        ("025-95_113-154&383_386&473-386&473_177&454_154&383_363&402-12_24_24_25_26_27_28-37-15.jpg", "京O01234"),
    ],
)
def test_ccpd_names_give_the_number_and_corners_from_top_left(name, text):
    corners = ((154, 383), (363, 402), (386, 473), (177, 454))
    assert plates_from_names([name]) == {name: Annotation(plates=(LabelledPlate(text, corners),))}


@pytest.mark.parametrize("name", ["京N3K579.jpg", "a/京n·3k579.JPG", "京N-3K579 (2).png", "gate_京N3K579_3.jpg"])
def test_a_file_named_by_its_number(name):
    assert number_in_name(name) == "京N3K579"


@pytest.mark.parametrize("name", ["AB12345.jpg", "照片/AB12345.jpg", "京N3K579/1.jpg", "微信图片_2024.jpg"])
def test_other_names_hold_no_number(name):
    assert number_in_name(name) is None


def test_pinyin_reaches_every_chinese_character_and_then_lets_go():
    typing = PinyinTyping()
    assert "".join(map(typing.press, "/j1N/w/y2/z2/s2/c1/e")) == "京N皖粤藏陕川鄂"
    assert all("".join(map(typing.press, f"/{keys}")) == character for character, keys in KEYS.items())

import json
from contextlib import suppress
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from lprgui.errors import InputError
from lprgui.imaging.load import load_image
from lprgui.plates.alphabet import ALPHABET, DIGITS, PROVINCES, SERIAL
from lprgui.plates.kinds import COLOURS
from lprgui.samples.annotations import Annotation, Cut, LabelledPlate, corners_of
from lprgui.samples.corners import in_reading_order
from lprgui.samples.dataset import load_characters
from lprgui.samples.exports import SetExport
from lprgui.samples.imports import read_labels
from lprgui.samples.journal import FILE_NAME
from lprgui.samples.labelset import LabelSet

NAMES = ("a/001.jpg", "b/001.jpg", "a/001.png", "001.png", "=照片, é #1.bmp")
CORNERS = ((20, 10), (60, 10), (60, 30), (20, 30))

points = st.tuples(*[st.integers(-500, 90_000).map(lambda tenths: tenths / 10)] * 2)
plates = st.builds(
    LabelledPlate,
    st.none() | st.text(ALPHABET + "?", min_size=2, max_size=9),
    st.none() | st.tuples(*[points] * 4),
    st.sampled_from([None, *COLOURS]),
    st.sampled_from([None, 1, 2]),
    st.just(()),
    st.just(False),
    st.just(False),
)


def labelled(folder_of, annotations, holds=None, **options):
    labels = LabelSet(folder_of(*annotations, **options), holds)
    labels.edit(annotations)
    return labels


def exported(labels, format_name, name="out", **options):
    target = labels.folder.with_name(f"{labels.folder.name}-{name}")
    list(SetExport(labels, format_name).write(target, **options))
    return target


def imported(path, labels, annotations=None):
    return read_labels(path, labels.folder, labels.files, annotations or {})


@pytest.mark.parametrize(
    ("name", "classes"), [("numbered", DIGITS), ("folders", ALPHABET), ("easypr", SERIAL + PROVINCES)]
)
@settings(max_examples=15)
@given(data=st.data())
def test_character_folders_give_back_the_same_labels_and_pixels(folder_of, name, classes, data):
    chosen = data.draw(st.dictionaries(st.sampled_from(NAMES), st.sampled_from(classes), min_size=1))
    labels = labelled(folder_of, {file: Annotation(label) for file, label in chosen.items()})
    back = load_characters(exported(labels, name))
    expected = {load_image(labels.folder / file).tobytes(): label for file, label in chosen.items()}
    assert {picture.tobytes(): label for picture, label in zip(back.pictures, back.labels, strict=True)} == expected


@given(st.dictionaries(st.sampled_from(NAMES), st.sampled_from(ALPHABET + "-").map(Annotation), min_size=1))
def test_a_character_table_gives_back_the_same_labels(folder_of, annotations):
    labels = labelled(folder_of, annotations)
    assert imported(exported(labels, "csv", "out.csv"), labels) == (annotations, [])


@pytest.mark.parametrize(("format_name", "name"), [("plates-csv", "out.csv"), ("jsonl", "out.jsonl")])
@given(st.dictionaries(st.sampled_from(NAMES), st.lists(plates, max_size=3, unique=True), min_size=1))
def test_plate_files_and_the_label_file_give_back_the_same_plates(folder_of, format_name, name, photos):
    annotations = {file: Annotation(plates=tuple(found)) for file, found in photos.items()}
    labels = labelled(folder_of, annotations)
    assert LabelSet(labels.folder).annotations == annotations
    assert imported(labels.folder / FILE_NAME, labels) == (annotations, [])
    assert imported(exported(labels, format_name, name), labels) == (annotations, [])


def test_files_with_like_names_keep_three_labels_in_every_export(folder_of):
    numbers = dict(zip(NAMES, ("京A00001", "京A00002", "京A00003"), strict=False))
    annotations = {file: Annotation(plates=(LabelledPlate(text, CORNERS),)) for file, text in numbers.items()}
    photos = labelled(folder_of, annotations, size=(80, 40))
    assert len(list(exported(photos, "yolo", "yolo").glob("labels/*/*.txt"))) == 3
    assert len(list(exported(photos, "paddleocr", "paddle").glob("rec/*.jpg"))) == 3
    characters = labelled(folder_of, dict.fromkeys(numbers, Annotation("7")))
    for name in ("numbered", "folders", "easypr"):
        assert load_characters(exported(characters, name, name)).labels == ["7"] * 3


def test_a_plates_characters_stay_one_group_through_folders(folder_of):
    cuts = tuple(Cut((i / 7, 0, (i + 1) / 7, 1), character) for i, character in enumerate("京N3K579"))
    labels = labelled(folder_of, {"car.png": Annotation(plates=(LabelledPlate("京N3K579", cuts=cuts),))}, size=(70, 20))
    assert load_characters(exported(labels, "folders")).groups == ["京N3K579"] * 7
    for name in ("csv", "plates-csv"):
        assert imported(exported(labels, name, f"{name}.csv"), labels, labels.annotations).changes == labels.annotations


def test_yolo_has_shares_of_the_photo_and_hides_corners_outside_it(folder_of):
    outside = LabelledPlate(None, ((-8, 0), (40, 0), (40, 20), (0, 20)))
    annotations = {
        "a.png": Annotation(plates=(LabelledPlate("京N3K579", CORNERS), outside)),
        "b.png": Annotation(plates=()),
    }
    folder = exported(labelled(folder_of, annotations, size=(80, 40)), "yolo")
    assert np.loadtxt(folder / "labels/train/00000_a.txt").tolist() == [
        [0, 0.5, 0.5, 0.5, 0.5, 0.25, 0.25, 2, 0.75, 0.25, 2, 0.75, 0.75, 2, 0.25, 0.75, 2],
        [0, 0.25, 0.25, 0.5, 0.5, 0, 0, 0, 0.5, 0, 2, 0.5, 0.5, 2, 0, 0.5, 2],
    ]
    assert (folder / "labels/val/00001_b.txt").read_text() == ""
    assert (folder / "images/val/00001_b.jpg").exists()
    assert "kpt_shape: [4, 3]" in (folder / "data.yaml").read_text()


def test_paddleocr_lists_boxes_and_crops_and_keeps_a_number_on_one_side(folder_of):
    first, second = LabelledPlate("京N3K579", CORNERS), LabelledPlate("沪A12345", CORNERS)
    photos = {"a.png": (first, LabelledPlate(None, CORNERS)), "b.png": (first,), "c.png": (second,)}
    annotations = {file: Annotation(plates=found) for file, found in photos.items()} | {
        "d.png": Annotation(None, (first,), (), True)
    }
    folder = exported(labelled(folder_of, annotations, size=(80, 40)), "paddleocr")
    lines = {
        path.stem: [line.split("\t") for line in path.read_text("utf-8").splitlines()] for path in folder.glob("*.txt")
    }
    assert [text for _, text in lines["rec_train"]] == ["京N3K579"] * 2
    assert [text for _, text in lines["rec_val"]] == ["沪A12345"]
    assert load_image(folder / lines["rec_val"][0][0]).shape == (20, 40, 3)
    assert json.loads(lines["det_train"][0][1])[1] == {"transcription": "###", "points": [*map(list, CORNERS)]}
    assert ["京"] in lines["dict"]


@pytest.mark.parametrize("format_name", ["yolo", "paddleocr"])
def test_our_own_sets_for_other_tools_come_back_whole(folder_of, format_name):
    cuts = tuple(Cut((i / 7, 0, (i + 1) / 7, 1), character) for i, character in enumerate("京N3K579"))
    photos = {
        "a.png": (LabelledPlate("京N3K579", CORNERS, "blue", 1, cuts), LabelledPlate(None, corners_of((1, 1, 19, 9)))),
        "b.png": (),
        "c.png": (LabelledPlate("沪A1234?", ((-8, 0), (40.5, 0), (40, 20), (0, 20))),),
        "d.png": (LabelledPlate("皖1924680", CORNERS[2:] + CORNERS[:2], "green", 2),),
        "e.png": (LabelledPlate(None, CORNERS, unread=True),),
    } | ({"f.png": (LabelledPlate("云S2468应急"),)} if format_name == "paddleocr" else {})
    labels = labelled(folder_of, {file: Annotation(plates=plates) for file, plates in photos.items()}, size=(80, 40))
    back = LabelSet(folder := exported(labels, format_name))
    assert [back[file].confirmed for file in sorted(back.files, key=lambda file: file.split("/")[-1])] == [
        *photos.values()
    ]
    assert not back.listing.problems
    assert "?" not in "".join(path.read_text("utf-8") for path in folder.glob("*.txt"))

    (folder / "labels.jsonl").unlink()
    bare = LabelSet(folder)
    [first] = (bare[file].confirmed for file in bare.files if "_a" in file)
    assert [plate.corners for plate in first] == [plate.corners for plate in photos["a.png"]]
    assert first[0].text == ("京N3K579" if format_name == "paddleocr" else None)


def test_the_papers_90_are_nine_of_each_digit_or_nothing(folder_of):
    labels = labelled(folder_of, {f"s{n}.png": Annotation((DIGITS + "7K")[n % 12]) for n in range(153)})
    folder = exported(labels, "rbf-paper")
    assert sorted(path.name for path in folder.iterdir()) == [f"{number:02}.bmp" for number in range(90)]
    sources = {load_image(labels.folder / file).tobytes(): labels[file].label for file in labels.files}
    assert "".join(sources.pop(picture.tobytes()) for picture in load_characters(folder).pictures) == DIGITS * 9
    (labels.folder / "s0.png").write_text("no picture")
    with pytest.raises(InputError, match=r"s0\.png"):
        exported(labels, "rbf-paper", "damaged")
    labels.edit({f"s{n}.png": Annotation("-") for n in range(3, 60, 12)})
    with pytest.raises(InputError, match=r"fewer of 3 \(8\)"):
        SetExport(labels, "rbf-paper")


def test_an_export_says_what_its_format_cannot_hold(folder_of):
    labels = labelled(folder_of, {"a.png": Annotation("7"), "b.png": Annotation("学"), "c.png": Annotation("-")})
    assert "学" in SetExport(labels, "numbered").shortfall.cause
    assert "学" in SetExport(labels, "easypr").shortfall.cause
    assert SetExport(labels, "folders").shortfall is None
    with pytest.raises(InputError, match="no plate"):
        SetExport(labels, "yolo")
    with pytest.raises(InputError, match="needs corners"):
        SetExport(LabelSet(folder_of("京N3K579.jpg"), "photos"), "yolo")


def test_an_export_overwrites_nothing_unasked_and_leaves_nothing_when_stopped(folder_of, tmp_path):
    labels = labelled(folder_of, {"a.png": Annotation("7"), "b.png": Annotation("8")})
    for format_name, name in (("folders", "out"), ("csv", "out.csv")):
        exported(labels, format_name, name)
        with pytest.raises(InputError, match=r"not empty|exists"):
            exported(labels, format_name, name)
    exported(labels, "csv", "out.csv", overwrite=True)
    with pytest.raises(InputError, match="inside the set"):
        list(SetExport(labels, "folders").write(labels.folder / "copy"))
    writing = SetExport(labels, "folders").write(tmp_path / "stopped")
    next(writing), next(writing), writing.close()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("file,label\r\na/1.png,京\r\n2.png,7\r\n", "utf-8-sig"),
        ("文件名,标签\r\na\\1.png,京\r\n2.png,７\r\n", "gbk"),
        ("My digits;\n\nLabel;File name\nzh_jing;1.PNG\n;\n7,0;./2.png\n", "utf-8"),
        ("a/1.png\t京\n2.png\t7\n", "utf-16"),
    ],
)
def test_a_table_as_excel_saves_it(folder_of, tmp_path, text, encoding):
    (tmp_path / "labels.csv").write_bytes(text.encode(encoding))
    found = imported(tmp_path / "labels.csv", LabelSet(folder_of("a/1.png", "2.png")))
    assert found == ({"a/1.png": Annotation("京"), "2.png": Annotation("7")}, [])


def test_a_workbook_with_numbers_and_full_paths(folder_of, tmp_path):
    labels, workbook = LabelSet(folder_of("a/1.png", "1.png")), Workbook()
    for row in (["file", "label"], [str(labels.folder / "1.png"), 0], ["a/1.png", "京n·3k579"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "labels.xlsx")
    changes = {"1.png": Annotation("0"), "a/1.png": Annotation(plates=(LabelledPlate("京N3K579"),))}
    assert imported(tmp_path / "labels.xlsx", labels) == (changes, [])


def test_bad_rows_are_named_and_the_rest_are_imported(folder_of, tmp_path):
    labels = LabelSet(folder_of("a/1.png", "b/1.png", "2.png", "3.png"))
    (tmp_path / "labels.csv").write_text("file,label\n1.png,A\ngone.png,B\n2.png,10\n2.png#4,1\n3.png,c\n")
    changes, notes = imported(tmp_path / "labels.csv", labels)
    assert changes == {"3.png": Annotation("C")}
    for note, cause in zip(notes, ("whole path", "line 3", "neither", "cut"), strict=True):
        assert cause in note


def test_plate_rows_as_people_type_them_and_remarks_that_are_no_numbers(folder_of, tmp_path):
    rows = [
        "图片;车牌;颜色;x1;y1;x2;y2;x3;y3;x4;y4",
        "1;京n·3k579;蓝色;0;0;1.200,5;0;1 200,5;9;0;9",
        "2;n/a",
        "2;unknown",
    ]
    (tmp_path / "labels.csv").write_text("\n".join([*rows, "2;京N3K579;;5"]), "utf-8")
    changes, notes = imported(tmp_path / "labels.csv", LabelSet(folder_of("1.png", "2.png")))
    corners = ((0, 0), (1200.5, 0), (1200.5, 9), (0, 9))
    assert changes == {"1.png": Annotation(plates=(LabelledPlate("京N3K579", corners, "blue"),))}
    for note, cause in zip(notes, ("“n/a” is not a plate", "“unknown” is not a plate", "y1 is empty"), strict=True):
        assert cause in note


@pytest.mark.parametrize(
    "corners",
    [CORNERS, ((10, 60), (90, 12), (101, 33), (21, 82)), ((0, 0), (30, 8), (30, 40), (0, 32))],
    ids=["level", "turned by 30 degrees", "two rows from the side"],
)
def test_corners_in_any_order_are_put_in_order(corners):
    assert {in_reading_order(listed) for listed in permutations(corners)} == {corners}


@pytest.mark.parametrize("corners", [((30, 0), (31, 90), (1, 91), (0, 1)), ((0, 90), (0, 0), (30, 0), (30, 90))])
def test_a_plate_in_a_sideways_photo_keeps_its_reading_order(corners):
    first, *others = corners
    assert {in_reading_order((first, *listed)) for listed in permutations(others)} == {corners}


def test_tables_and_json_lines_have_their_corners_put_in_order(folder_of):
    folder, listed = folder_of("a.png"), CORNERS[::-1]
    (folder / "t.csv").write_text(f"file,plate,x1,y1,x2,y2,x3,y3,x4,y4\na.png,?,{','.join(map(str, np.ravel(listed)))}")
    (folder / "labels.jsonl").write_text(json.dumps({"file": "a.png", "plates": [{"corners": listed}]}))
    labels, expected = LabelSet(folder), {"a.png": Annotation(plates=(LabelledPlate(None, CORNERS),))}
    assert labels.annotations == imported(folder / "t.csv", labels).changes == expected


def test_a_hidden_character_is_no_class_in_a_table_or_a_folder(folder_of):
    labels = LabelSet(folder_of("？/a.png", "7/b.png"))
    (labels.folder / "t.csv").write_text("file,label\na.png,?\nb.png,7")
    assert labels.annotations == imported(labels.folder / "t.csv", labels).changes == {"7/b.png": Annotation("7")}


def test_a_table_that_contradicts_itself_is_refused(folder_of, tmp_path):
    (tmp_path / "labels.csv").write_text("file,label\n1.png,A\n1.png,B\n")
    with pytest.raises(InputError, match="lines 2 and 3"):
        imported(tmp_path / "labels.csv", LabelSet(folder_of("1.png")))


CELLS = st.sampled_from(["file", "label", "plate", "rows", "x1", "1.png", "1.png#0", "", "-", "nan", "1e999", "7"])


@given(st.lists(st.lists(CELLS | st.text(max_size=3), max_size=4), max_size=4))
def test_any_table_gives_labels_or_a_clear_error(folder_of, rows):
    labels = LabelSet(folder_of("1.png"))
    path = labels.folder / "labels.csv"
    path.write_text("\n".join(map(",".join, rows)), "utf-8")
    with suppress(InputError):
        assert list(imported(path, labels).changes) == ["1.png"]


@pytest.mark.parametrize(
    ("x1", "x2", "read"), [("10", "1.100", None), ('"10,5"', "1.100", None), ("0.5", "1.125", 1.125)]
)
def test_a_point_that_may_stand_between_thousands_is_not_guessed_at(folder_of, x1, x2, read):
    folder = folder_of("a.png", "b.png")
    rows = f"file,plate,x1,y1,x2,y2,x3,y3,x4,y4\na.png,京N3K579,{x1},0,{x2},0,2,1,0,1\nb.png,-"
    (folder / "t.csv").write_text(rows, "utf-8")
    changes, notes = read_labels(folder / "t.csv", folder, ["a.png", "b.png"], {})
    assert changes["a.png"].plates[0].corners[1][0] == read if read else "“1.100” is ambiguous" in notes[0]

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from lprgui.errors import InputError
from lprgui.samples.annotations import Annotation, Cut, LabelledPlate
from lprgui.samples.dataset import load_characters
from lprgui.samples.imports import read_labels, set_listed_in
from lprgui.samples.labelset import LabelSet

BOX = ((20, 10), (60, 10), (60, 30), (20, 30))
TILTED = ((20, 10), (60, 14), (60, 30), (20, 26))
NUMBER = "京N3K579"
UNREAD = LabelledPlate(None, BOX, unread=True)
YOLO_BOX = "0.5 0.5 0.5 0.5"


def labelme(*shapes, **fields):
    whole = {"version": "5.5.0", "flags": {}, "shapes": shapes, "imagePath": "a.jpg", "imageData": None}
    return json.dumps(whole | {"imageHeight": 40, "imageWidth": 80} | fields, ensure_ascii=False, indent=2)


def shape(label, points=BOX, shape_type="polygon", **fields):
    return {"label": label, "points": points, "group_id": None, "shape_type": shape_type, "flags": {}} | fields


def voc(*objects, size=(80, 40)):
    box = "<bndbox><xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax></bndbox>"
    body = "".join(f"<object><name>{name}</name>{box.format(*edges)}{more}</object>" for name, edges, more in objects)
    size = "<size><width>{}</width><height>{}</height></size>".format(*size)
    return f'<?xml version="1.0" encoding="GBK"?><annotation><filename>a.jpg</filename>{size}{body}</annotation>'


def paddle(name, *texts):
    boxes = [{"transcription": text, "points": BOX, "difficult": False} for text in texts]
    return f"{name}\t{json.dumps(boxes, ensure_ascii=False)}\n"


@pytest.fixture(scope="session")
def opened(folder_of):
    def make(files, pictures=("a.jpg",), encoding="utf-8"):
        folder = folder_of(*pictures, size=(80, 40))
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding)
        return LabelSet(folder, "guess")

    return make


CORNER_POINTS = [
    shape(name, [point], "point", group_id=0) for name, point in zip(("tl", "tr", "bl", "br"), TILTED, strict=True)
]
CVAT_NUMBER = f"<attributes><attribute><name>number</name><value>{NUMBER}</value></attribute></attributes>"
CASES = {
    "labelme polygon, anticlockwise": (
        "a.json",
        labelme(shape("京n·3k579", TILTED[::-1])),
        LabelledPlate(NUMBER, TILTED),
    ),
    "labelme rectangle": ("a.json", labelme(shape("plate_01", [BOX[1], BOX[3]], "rectangle")), UNREAD),
    "labelme outline of many points": ("a.json", labelme(shape("车牌", [*BOX, (30, 30)])), UNREAD),
    "labelme under another name": (
        "old.json",
        labelme(shape(NUMBER), imagePath="..\\x\\a.jpg"),
        LabelledPlate(NUMBER, BOX),
    ),
    "X-AnyLabeling text": (
        "a.json",
        labelme(shape("text", BOX, "rectangle", description=NUMBER)),
        LabelledPlate(NUMBER, BOX),
    ),
    "X-AnyLabeling plate model": (
        "a.json",
        labelme(shape("蓝色", BOX, "rectangle", description=NUMBER, group_id=0), *CORNER_POINTS),
        LabelledPlate(NUMBER, TILTED, "blue"),
    ),
    "VOC": ("Annotations/a.xml", voc(("licence", (20, 10, 60, 30), "")), UNREAD),
    "VOC with a class of its own": ("a.xml", voc(("cp", (20, 10, 60, 30), ""), size=(0, 0)), UNREAD),
    "VOC from CVAT": ("a.xml", voc(("plate", (20.0, 10, 60, 30), CVAT_NUMBER)), LabelledPlate(NUMBER, BOX)),
    "PPOCRLabel, in a renamed folder": ("Label.txt", paddle("cars/a.jpg", NUMBER), LabelledPlate(NUMBER, BOX)),
    "PPOCRLabel, not read yet": ("Label.txt", paddle("a.jpg", "待识别"), UNREAD),
    "PaddleOCR, unreadable": ("train.txt", paddle("a.jpg", "###"), LabelledPlate(None, BOX)),
    "PaddleOCR recognition": ("rec_gt.txt", f"train_data/rec/a.jpg\t{NUMBER}\n", LabelledPlate(NUMBER)),
    "PaddleOCR, saved by a spreadsheet": (
        "det.txt",
        'a.jpg;"{}"'.format(paddle("", NUMBER).strip().replace('"', '""')),
        LabelledPlate(NUMBER, BOX),
    ),
    "YOLO box": ("a.txt", f"0 {YOLO_BOX}\n", UNREAD),
    "YOLO oriented box": ("labels/a.txt", "0 .25 .25 .75 .35 .75 .75 .25 .65", UNREAD._replace(corners=TILTED)),
    "YOLO pose": ("a.txt", f"0 {YOLO_BOX} .25 .25 .75 .35 .75 .75 .25 .65", UNREAD._replace(corners=TILTED)),
    "YOLO pose without its points": ("a.txt", f"0 {YOLO_BOX} .25 .25 2 0 0 0 .75 .75 2 0 0 0", UNREAD),
    "YOLO outline": ("a.txt", "0 .25 .25 .5 .25 .75 .25 .75 .75 .5 .75 .25 .75", UNREAD),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk"])
@pytest.mark.parametrize("case", CASES)
def test_a_plate_comes_in_by_opening_its_folder_and_by_import(opened, case, encoding):
    name, text, plate = CASES[case]
    labels, expected = opened({name: text}, encoding=encoding), {"a.jpg": Annotation(plates=(plate,))}
    assert (labels.annotations, labels.listing.problems, labels.holds_photos) == (expected, [], True)
    other = opened({})
    for source in (labels.folder, labels.folder / name):
        assert read_labels(source, other.folder, other.files, {}) == (expected, [])


@pytest.mark.parametrize(
    "names", [{"data.yaml": "names:\n  0: car\n  1: green_plate"}, {"classes.txt": "car\ngreen_plate"}]
)
def test_a_yolo_set_has_its_classes_its_sides_and_its_photos_without_plates(opened, names):
    files = {
        "labels/train/1.txt": f"0 .5 .5 1 1\n\n1 {YOLO_BOX}",
        "labels/val/1.txt": "",
        "labels/val/2.txt": f"1 {YOLO_BOX}",
    }
    labels = opened(files | names, ("images/train/1.jpg", "images/val/1.jpg", "images/train/2.jpg"))
    assert labels.annotations == {
        "images/train/1.jpg": Annotation(plates=(UNREAD._replace(colour="green"),)),
        "images/val/1.jpg": Annotation(plates=()),
    }
    orphan, other_class = map(str, labels.listing.problems)
    assert "val/2" in orphan
    assert other_class.endswith("car")
    side = LabelSet(labels.folder / "images/train")
    assert (
        read_labels(labels.folder / "labels/train", side.folder, side.files, {}).changes["1.jpg"]
        == labels["images/train/1.jpg"]
    )


def test_yolo_shares_are_of_the_upright_photo(opened):
    labels, exif = opened({"a.txt": f"0 {YOLO_BOX}"}), Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 80)).save(labels.folder / "a.jpg", exif=exif)
    assert LabelSet(labels.folder)["a.jpg"].plates == (UNREAD,)


def test_a_ppocrlabel_folder_has_each_checked_plate_once(opened):
    files = {
        "Label.txt": paddle("cars/a.jpg", NUMBER),
        "fileState.txt": "D:\\cars\\a.jpg\t1\n",
        "Cache.cach": paddle("cars/b.jpg", NUMBER),
        "rec_gt.txt": f"crop_img/a_crop_0.jpg\t{NUMBER}\n",
    }
    labels = opened(files, ("a.jpg", "b.jpg", "crop_img/a_crop_0.jpg"))
    assert (labels.files, labels.listing.problems) == (["a.jpg", "b.jpg"], [])
    assert labels.annotations == {"a.jpg": Annotation(plates=(LabelledPlate(NUMBER, BOX),))}


def test_boxes_around_characters_are_samples_to_train_on(opened):
    labels = opened({"a.xml": voc(("京", (2, 4, 12, 24), ""), ("n", (14, 4, 24, 24), ""))})
    assert labels["a.jpg"] == Annotation(cuts=(Cut((2, 4, 12, 24), "京"), Cut((14, 4, 24, 24), "N")))
    samples = load_characters(labels.folder)
    assert (samples.labels, samples.notes) == (["京", "N"], [])


def test_a_box_takes_the_number_in_its_photos_name_and_an_import_of_boxes_loses_no_number(opened):
    labels = opened({f"{NUMBER}.txt": f"0 {YOLO_BOX}"}, [f"{NUMBER}.jpg"])
    assert labels[f"{NUMBER}.jpg"].plates == (LabelledPlate(NUMBER, BOX),)
    known = {f"{NUMBER}.jpg": Annotation(plates=(LabelledPlate("沪A12345", TILTED),))}
    assert read_labels(labels.folder, labels.folder, labels.files, known).changes == known


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("b.json", '{"shapes": [', "line 1"),
        ("b.json", labelme(shape(NUMBER), imageWidth=160), "160 × 40"),
        ("gone.json", labelme(shape(NUMBER), imagePath="gone.jpg"), "not in the folder"),
        ("b.xml", "<annotation><object>", "no element"),
        ("b.xml", voc(("plate", (20, "", 60, 30), "")), "not a number"),
        ("b.txt", "0 20 10 60 30", "shares"),
        ("b.txt", "0 0,5 0,5 0,5 0,5", "not a number"),
        ("list.txt", "b.jpg\t[{", "line 1"),
        ("list.txt", paddle("a.jpg", "沪A12345"), "other numbers"),
        ("labels.jsonl", '{"file": "a.jpg", "plates": [{"text": "京N3K579"}, {}]}', "different plates"),
    ],
)
def test_what_cannot_be_used_is_named_and_the_rest_comes_in(opened, name, text, cause):
    labels = opened({"a.json": labelme(shape(NUMBER)), name: text}, ("a.jpg", "b.jpg"))
    [problem] = labels.listing.problems
    assert cause in str(problem)
    assert ([*labels.annotations], labels["a.jpg"].plates[0].text) == (["a.jpg"], NUMBER)


def test_other_files_beside_pictures_are_no_labels_and_no_problem(opened):
    files = {
        "a.json": '{"iso": 100}',
        "a.txt": "",
        "a.xml": "<x/>",
        "train.txt": f"a.jpg 3\n{NUMBER}.jpg",
        "coco.json": "{",
    }
    labels = opened(files)
    assert (labels.annotations, labels.listing.problems) == ({}, [])
    with pytest.raises(InputError, match="no labels"):
        read_labels(labels.folder, labels.folder, labels.files, {})


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("instances.json", '{"images": [{"id": 1, "file_name": "a.jpg"}], "annotations": []}', "COCO"),
        ("list.txt", f"{NUMBER}\ta.jpg", "columns"),
        ("list.txt", f"a.jpg\t{NUMBER}\t0.98", "columns"),
        ("list.txt", f"a.jpg {NUMBER} 1", "columns"),
        ("list.txt", f"Plates\na.jpg\t{NUMBER}", "columns"),
        ("list.txt", paddle("", NUMBER).strip() + "\ta.jpg", "columns"),
    ],
)
def test_labels_in_a_form_that_is_not_read_are_named(opened, name, text, cause):
    labels = opened({name: text})
    [problem] = labels.listing.problems
    assert (labels.annotations, name in str(problem), cause in str(problem)) == ({}, True, True)
    with pytest.raises(InputError, match=cause):
        read_labels(labels.folder / (name if cause == "COCO" else ""), labels.folder, labels.files, {})


def test_a_list_with_swapped_columns_converts_when_it_is_named(opened):
    labels, notes = set_listed_in(opened({"t.txt": f"{NUMBER}\ta.jpg"}).folder / "t.txt", "photos")
    assert (labels["a.jpg"].plates, labels.listing.problems, notes) == ((LabelledPlate(NUMBER),), [], [])


def test_a_table_saved_as_text_is_still_a_table(opened):
    labels = opened({"t.txt": f"file\tplate\tcolour\na.jpg\t{NUMBER}\t\nb.jpg\t{NUMBER}\tblue"}, ("a.jpg", "b.jpg"))
    changes, notes = read_labels(labels.folder / "t.txt", labels.folder, labels.files, {})
    assert (labels.annotations, changes["b.jpg"].plates, notes) == ({}, (LabelledPlate(NUMBER, colour="blue"),), [])


VALUES = st.recursive(
    st.none() | st.floats() | st.sampled_from(["plate", "7", "point", 0, 5, BOX]),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=6,
)
KEYS = st.sampled_from(["label", "points", "shape_type", "group_id", "attributes", "transcription", "imageWidth"])


@given(st.dictionaries(KEYS, VALUES))
def test_any_shape_gives_labels_that_can_be_saved_or_a_clear_problem(opened, fields):
    drawn = shape("plate") | fields
    labels = opened({"a.json": labelme(drawn, **fields), "b.txt": f"b.jpg\t{json.dumps([drawn])}"}, ("a.jpg", "b.jpg"))
    assert labels.annotations or labels.listing.problems
    labels.writer.move_to(labels.folder / "copy.jsonl")
    assert LabelSet(labels.folder / "copy.jsonl").annotations == labels.annotations

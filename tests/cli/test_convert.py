import pytest
from PIL import Image
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.cli.commands.convert import Target
from lprgui.plates.render import render_plate
from lprgui.samples.dataset import load_characters
from lprgui.samples.exports import FORMATS
from lprgui.samples.labelset import LabelSet


@pytest.fixture
def digits(tmp_path):
    (tmp_path / "digits").mkdir()
    for number in range(20):
        Image.new("L", (8, 16), number).save(tmp_path / f"digits/{number:02}.bmp")
    return tmp_path / "digits"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_every_format_is_offered():
    assert list(Target) == list(FORMATS)


def test_convert_takes_the_last_digit_says_so_and_offers_blocks(digits, tmp_path):
    assert "last digit" in run("convert", digits, "--to", "folders", "--output", tmp_path / "a").stderr
    run("convert", digits, "--to", "folders", "--output", tmp_path / "b", "--numbering", "blocks")
    sevens = [[path.stem[-2:] for path in sorted((tmp_path / name / "7").iterdir())] for name in "ab"]
    assert sevens == [["07", "17"], ["14", "15"]]


def test_a_table_stands_for_the_pictures_that_it_names_and_the_set_is_not_changed(digits, tmp_path):
    (digits / "some.csv").write_text("file,label\n03.bmp,A\ngone.bmp,B\n")
    before = sorted(digits.iterdir())
    result = run("convert", digits / "some.csv", "--to", "folders", "--output", tmp_path / "out")
    assert (result.exit_code, "gone.bmp" in result.stderr) == (1, True)
    assert load_characters(tmp_path / "out").labels == ["A"]
    assert sorted(digits.iterdir()) == before


def test_plates_named_by_their_numbers_are_cut_into_a_training_set(tmp_path):
    (tmp_path / "plates").mkdir()
    numbers = ("粤AD24681", "鲁B2468挂")
    for number in numbers:
        Image.fromarray(render_plate(number)).save(tmp_path / f"plates/{number}.png")
    export = ("convert", tmp_path / "plates", "--to", "folders", "--output", tmp_path / "out")
    assert "--cut" in str(run(*export).exception)
    assert run(*export, "--cut").exit_code == 0
    found = load_characters(tmp_path / "out")
    assert sorted(zip(found.groups, found.labels, strict=True)) == sorted((n, c) for n in numbers for c in n)


def test_boxes_from_another_tool_are_converted_and_imported(tmp_path):
    for folder in ("voc/JPEGImages", "voc/Annotations", "mine"):
        (tmp_path / folder).mkdir(parents=True)
    for folder in ("voc/JPEGImages", "mine"):
        Image.new("RGB", (80, 40)).save(tmp_path / folder / "a.jpg")
    box = "<bndbox><xmin>20</xmin><ymin>10</ymin><xmax>60</xmax><ymax>30</ymax></bndbox>"
    (tmp_path / "voc/Annotations/a.xml").write_text(
        f"<annotation><object><name>plate</name>{box}</object></annotation>"
    )
    assert run("convert", tmp_path / "voc", "--to", "yolo", "--output", tmp_path / "out").exit_code == 0
    assert (tmp_path / "out/labels/train/00000_a.txt").read_text().startswith("0 0.500000 0.500000 0.500000 0.500000")
    assert run("import-labels", tmp_path / "mine", tmp_path / "voc/Annotations").exit_code == 0
    assert LabelSet(tmp_path / "mine")["a.jpg"].confirmed[0].corners == ((20, 10), (60, 10), (60, 30), (20, 30))


def test_an_import_replaces_a_label_only_when_asked(digits, tmp_path):
    for name, label in (("first.csv", "5"), ("second.csv", "6")):
        (tmp_path / name).write_text(f"file,label\n00.bmp,{label}\n")
    for _ in range(2):
        assert run("import-labels", digits, tmp_path / "first.csv").exit_code == 0
    assert "--overwrite" in str(run("import-labels", digits, tmp_path / "second.csv").exception)
    assert load_characters(digits).labels == ["5"]
    run("import-labels", digits, tmp_path / "second.csv", "--overwrite")
    assert load_characters(digits).labels == ["6"]


def test_imported_labels_are_exported_in_part_only_when_asked(digits, tmp_path):
    (tmp_path / "labels.csv").write_text("file,label\n00.bmp,5\n01.bmp,京\n", "utf-8")
    assert run("import-labels", digits, tmp_path / "labels.csv").exit_code == 0
    export = ("convert", digits, "--to", "numbered", "--output", tmp_path / "out")
    assert "--partial" in str(run(*export).exception)
    assert run(*export, "--partial").exit_code == 0
    assert load_characters(tmp_path / "out").labels == ["5"]

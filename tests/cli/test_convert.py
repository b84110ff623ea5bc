import pytest
from PIL import Image
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.cli.commands.convert import Target
from lprgui.samples.dataset import load_characters
from lprgui.samples.exports import FORMATS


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


def test_imported_labels_are_exported_in_part_only_when_asked(digits, tmp_path):
    (tmp_path / "labels.csv").write_text("file,label\n00.bmp,5\n01.bmp,京\n", "utf-8")
    assert run("import-labels", digits, tmp_path / "labels.csv").exit_code == 0
    export = ("convert", digits, "--to", "numbered", "--output", tmp_path / "out")
    assert "--partial" in str(run(*export).exception)
    assert run(*export, "--partial").exit_code == 0
    assert load_characters(tmp_path / "out").labels == ["5"]

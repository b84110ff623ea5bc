import re

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.cli.outputs import check_output
from lprgui.errors import InputError
from lprgui.files import RESOURCES

SAMPLE = RESOURCES / "samples" / "street.jpg"
NAMES = ["1-locate", "2-binarise", "3-clean", "4-skeleton", "5-segment", "6-features", "7-classify"]


def stages(*arguments):
    return CliRunner().invoke(app, ["stages", *map(str, arguments)], catch_exceptions=False)


def test_saves_a_picture_of_every_stage_and_a_one_page_handout(tmp_path):
    folder = tmp_path / "第一课" / "stages"
    result = stages(SAMPLE, "--output", folder, "--handout")
    assert result.exit_code == 0
    assert sorted(path.stem for path in folder.iterdir()) == [*NAMES, "handout"]
    assert len({path.read_bytes() for path in folder.iterdir()}) == 8
    handout = (folder / "handout.pdf").read_bytes()
    assert re.search(rb"/Count 1\b", handout)
    assert re.search(rb"/MediaBox \[ 0 0 595\.\d+ 841\.\d+", handout)
    for path in folder.iterdir():
        check_output(path, "figure", overwrite=False)


@pytest.mark.parametrize("name", ["handout.pdf", "1-locate.png"])
def test_the_instructors_own_files_are_not_replaced(tmp_path, name):
    Image.new("RGB", (9, 9)).save(tmp_path / name)
    assert "--overwrite" in stages(SAMPLE, "--output", tmp_path, "--handout").stderr
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_photo_without_a_plate_says_so(tmp_path):
    Image.fromarray(np.full((200, 300), 128, np.uint8)).save(tmp_path / "wall.png")
    result = stages(tmp_path / "wall.png", "--output", tmp_path / "out")
    assert "no plate was found" in result.stderr
    assert (tmp_path / "out" / "1-locate.png").exists()


def test_a_file_in_the_folders_place_is_named_and_kept(tmp_path):
    (tmp_path / "out").write_text("mine")
    result = stages(SAMPLE, "--output", tmp_path / "out")
    assert (result.exit_code, "is a file" in result.stderr) == (2, True)
    assert (tmp_path / "out").read_text() == "mine"


def test_a_plate_that_is_not_there_is_refused(tmp_path):
    with pytest.raises(InputError, match="no plate 9"):
        stages(SAMPLE, "--output", tmp_path, "--plate", 9)


def test_saves_the_deep_readers_stages(tmp_path):
    stages(SAMPLE, "--output", tmp_path, "--engine", "deep", "--handout")
    names = ["1-find", "2-straighten", "3-layers", "4-attention", "5-probabilities", "6-looks", "handout"]
    assert sorted(path.stem for path in tmp_path.iterdir()) == names


def test_one_character_gets_its_own_picture(tmp_path):
    result = stages(SAMPLE.with_name("digits") / "37.bmp", "--output", tmp_path)
    assert ([path.name for path in tmp_path.iterdir()], result.stderr) == (["1-character.png"], "")

import json

import numpy as np
from PIL import Image, ImageOps
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.files import RESOURCES
from lprgui.learning.methods import make_classifier
from lprgui.learning.model_file import save_model
from lprgui.plates.render import render_character

SEVEN = RESOURCES / "samples" / "digits" / "37.bmp"


def classify(*arguments):
    return CliRunner().invoke(app, ["classify", *map(str, arguments)], catch_exceptions=False)


def test_one_picture_is_shown_gridded_with_every_models_answer():
    heading, *rows, _, models, answers = classify(SEVEN).stdout.splitlines()
    assert (heading.split()[:2], len(rows)) == (["Binarised", "Thinned"], 16)
    assert "RBF network" in models
    assert answers.split()[-10::2] == ["7"] * 5


def test_dark_ink_on_a_wide_white_page_reads_the_same(tmp_path):
    ImageOps.expand(Image.fromarray(255 - render_character("京")), 60, 255).save(tmp_path / "字.png")
    (result,) = json.loads(classify(tmp_path, "--format", "json").stdout)
    assert (result["file"], result["label"]) == (str(tmp_path / "字.png"), "京")
    assert 0.5 < result["confidence"] <= 1


def test_the_users_own_model_gives_the_label(tmp_path):
    model = make_classifier("template", augment_to=0).fit([*map(render_character, "3737")], ["three", "seven"] * 2)
    save_model(model, tmp_path / "words.lprmodel")
    (result,) = json.loads(classify(SEVEN, "--model", tmp_path / "words.lprmodel", "-f", "json").stdout)
    assert (result["label"], result["models"]["BP network"]["label"]) == ("seven", "7")


def test_bad_and_blank_pictures_are_named_and_the_rest_go_on(tmp_path):
    Image.fromarray(np.zeros((30, 20), np.uint8)).save(tmp_path / "blank.png")
    result = classify(tmp_path / "blank.png", tmp_path / "gone.png", SEVEN, "-f", "json")
    assert (result.exit_code, [each["label"] for each in json.loads(result.stdout)]) == (1, [None, None, "7"])
    assert "blank.png: the picture is blank" in result.stderr
    assert "gone.png" in result.stderr

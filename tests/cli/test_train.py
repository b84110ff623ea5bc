import json
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.cli.datasets import Group
from lprgui.cli.printing import ProgressBar
from lprgui.learning.model_file import load_model
from lprgui.training.sets import CLASS_GROUPS, DIGITS_FOLDER


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "new folder" / "数字.lprmodel"
    assert run("train", "rbf", "rendered-digits", "--output", path, "--seed", 3).exit_code == 0
    return path


def test_every_group_is_offered_and_a_wrong_method_gets_the_list(tmp_path):
    assert list(Group) == list(CLASS_GROUPS)
    assert "bp, rbf, genetic" in run("train", "pb", "rendered-digits", "--output", tmp_path / "model").stderr


def test_a_trained_model_is_scored_as_json_with_its_mistakes(model):
    result = run("evaluate", model, "rendered-digits-test", "--format", "json")
    report = json.loads(result.stdout)
    assert report["samples"] == 930 == np.sum(report["confusion"])
    assert report["accuracy"] == pytest.approx(1 - len(report["mistakes"]) / 930)
    assert report["accuracy"] >= 0.99
    assert not result.stderr


def test_the_table_shows_classes_and_curves_and_warns_of_the_training_set(model):
    result = run("evaluate", model, DIGITS_FOLDER, "--robustness")
    assert result.stdout.splitlines()[1].split() == ["0", "9", "9", "100.00%"]
    assert "Slant, in degrees" in result.stdout
    assert "trained on these very samples" in result.stderr


def test_labels_that_the_model_lacks_are_named_and_can_be_left_out(model):
    assert "never learnt" in run("evaluate", model, "rendered-alphabet-test").stderr
    assert (
        json.loads(run("evaluate", model, "rendered-alphabet-test", "--only", "digits", "-f", "json").stdout)["samples"]
        == 120
    )


def test_strays_unreadable_pictures_and_empty_classes_are_named_and_the_rest_is_learnt(tmp_path):
    for label in "127":
        (tmp_path / "set" / label).mkdir(parents=True)
    for name in ("01", "11", "02", "12"):
        shutil.copy(DIGITS_FOLDER / f"{name}.bmp", tmp_path / "set" / name[1])
    for name in ("Thumbs.db", "notes.txt", "broken.bmp"):
        (tmp_path / "set" / "1" / name).write_text("not a picture")
    result = run("train", "template", tmp_path / "set", "--output", tmp_path / "model", "--set", "templates=2")
    assert all(words in result.stderr for words in ("broken.bmp", "notes.txt", "no samples (1): 7"))
    model = load_model(tmp_path / "model")
    assert (model.classes_.tolist(), model.record_["samples"], model.templates) == (["1", "2"], 4, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--preset", "demo"], "presets are tuned, paper"),
        (["--set", "colour=red"], "settings are features"),
        (["--set", "epochs=1.5"], "whole number from 1"),
        (["--set", "rate=nan"], "from 0 to 10"),
        (["--set", "optimiser"], "one of scg"),
        (["--set", "keep-validated=perhaps"], "true or false"),
    ],
)
def test_a_wrong_call_says_what_is_allowed(arguments, cause, tmp_path):
    result = run("train", "bp", "rendered-digits", "--output", tmp_path / "model", *arguments)
    assert result.exit_code == 2
    assert cause in " ".join(result.stderr.split())


def test_a_wrong_output_or_model_is_named_before_any_samples_are_read(tmp_path):
    assert "is a folder" in run("train", "bp", "missing", "--output", tmp_path).stderr
    assert "00.bmp: not an lprgui model" in str(run("evaluate", DIGITS_FOLDER / "00.bmp", "missing").exception)


def test_ctrl_c_keeps_the_best_so_far_and_spares_an_earlier_model(tmp_path, monkeypatch):
    def interrupt(_, step, _total):
        if step == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(ProgressBar, "show", interrupt)
    (tmp_path / "a.lprmodel").write_text("earlier")
    options = "--output", tmp_path / "a.lprmodel", "--preset", "paper", "--overwrite"
    assert run("train", "bp", "rendered-digits", *options).exit_code == 130
    assert (tmp_path / "a.lprmodel").read_text() == "earlier"
    assert load_model(tmp_path / "a-stopped.lprmodel").record_["preset"] == "paper"


def test_a_zipped_set_is_to_be_unpacked_first(model, tmp_path):
    archive = shutil.make_archive(str(tmp_path / "digits"), "zip", DIGITS_FOLDER)
    assert "unpack it" in str(run("evaluate", model, archive).exception)

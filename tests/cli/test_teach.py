import json
import os

import pytest
from typer.testing import CliRunner

from lprgui.cli.app import app
from lprgui.errors import InputError
from lprgui.files import MODELS
from tests import sites


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    return lambda *words: CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False)


def test_a_site_is_taught_scored_and_read_with(run, tmp_path):
    labelled, later = sites.save_set(tmp_path / "a", sites.LABELLED), sites.save_set(tmp_path / "b", sites.LATER)
    said = run("train", "deep", labelled, "--output", model := tmp_path / "site.lprmodel")
    assert said.stdout.count(" of 40 right") == 2
    assert "The new model reads better." in said.stdout
    assert "holds a small picture and the number of each plate" in said.stderr
    before, after = (json.loads(run("evaluate", each, later, "-f", "json").stdout) for each in ("deep", model))
    assert before["samples"] == after["samples"] == 40
    assert len(before["mistakes"]) == round(40 * (1 - before["accuracy"])) > len(after["mistakes"])
    mended = next(each for each in before["mistakes"] if all(each["file"] != it["file"] for it in after["mistakes"]))
    assert (
        json.loads(run("read", mended["file"], "--model", model, "-f", "jsonl").stdout)["plates"][0]["text"]
        == mended["label"]
    )
    assert "so its score flatters it" in run("evaluate", model, labelled).stderr


def test_too_few_labels_are_said_to_be_so(run, tmp_path):
    with pytest.raises(InputError, match=r"too few labels: it takes 10 .* there are 3"):
        run("train", "deep", sites.save_set(tmp_path / "a", sites.LOCALS[:3]), "-o", tmp_path / "m.lprmodel")
    said = run("train", "deep", sites.save_set(tmp_path / "b", sites.LOCALS[:10], 0), "-o", tmp_path / "m.lprmodel")
    assert "too few labelled plates to tell" in said.stdout
    assert "Keep to the shipped reader" in said.stderr


@pytest.mark.parametrize("model", ["deep", "classic", MODELS / "classic" / "bp.lprmodel"])
def test_any_engine_is_scored_on_plates_and_each_mistake_is_named(run, tmp_path, model):
    folder = sites.save_set(tmp_path / "set", ["京N3K579", "沪C2M468"], ghost=0)
    (folder / "01.png").write_bytes((folder / "00.png").read_bytes())
    said = run("evaluate", model, folder).stdout
    assert said.splitlines()[1].split()[:3] == [str(folder / "01.png"), "沪C2M468", "京N3K579"]
    assert "Accuracy 50.00%: 1 of 2 right" in said

"""The command that makes the shipped classifiers, on a small rendered stand-in for its data."""

import io
import json
import zipfile
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from lprgui.engines.classic import __main__ as command
from lprgui.engines.classic.answers import NO_CHARACTER, shipped_model
from lprgui.learning.model_file import load_model
from lprgui.plates import scenes
from lprgui.plates.render import render_character, render_plate
from lprgui.training import corpus

LEARNT = "皖B57K28"
HELD_OUT = next(text for serial in range(100) if corpus.is_held_out(text := f"湘C246{serial:02}"))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    for name in ("tight-crops", "road-crops", "parking-crops", "road", "parking"):
        (folder := data / "train" / name).mkdir(parents=True)
        rows = []
        for number, text in enumerate([LEARNT, HELD_OUT]):
            face = render_plate(text)
            scene = scenes.street((200, 80) if "crops" in name else (480, 360))
            corners = scenes.plate_corners(face, np.divide(scene.shape[1::-1], 2), 160)
            scenes.add_plate(scene, face, corners)
            Image.fromarray(scene).save(folder / f"{number}.png")
            rows.append({"file": f"{number}.png", "plates": [{"text": text, "corners": corners.tolist()}]})
        (folder / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    with zipfile.ZipFile(data / "chars-binary.zip", "w") as archive:
        for name, character in (("train/A/0.png", "A"), ("test/B/0.png", "B")):
            Image.fromarray(render_character(character)).save(png := io.BytesIO(), "PNG")
            archive.writestr(name, png.getvalue())
    return data


def test_real_plates_are_cut_under_their_labels_and_held_out_ones_are_left(data):
    pictures, labels, _ = zip(*corpus.real(data / "train" / "road-crops", np.random.default_rng(0)), strict=True)
    assert "".join(labels) == "".join(shipped_model("bp").predict(pictures)) == LEARNT


def test_the_test_part_of_the_archive_is_never_learnt(data):
    assert [sample.label for sample in corpus.binary(data / "chars-binary.zip")] == ["A"]


def test_a_plate_cut_with_the_wrong_ink_teaches_what_is_no_character(data):
    assert {sample.label for sample in corpus.not_characters(data / "train" / "road", np.random.default_rng(0))} == {
        NO_CHARACTER
    }


def test_common_labels_are_capped():
    samples = [corpus.Sample(np.zeros((1, 1)), label, "") for label in "皖" * 9 + "A" * 9 + "藏"]
    chosen = corpus.at_most(samples, latin=4, chinese=2, rng=np.random.default_rng(0))
    assert Counter(sample.label for sample in chosen) == {"A": 4, "皖": 2, "藏": 1}


def test_the_command_writes_the_same_models_each_time(data, tmp_path, monkeypatch):
    monkeypatch.setattr(command, "RECIPES", {"template": command.RECIPES["template"]})
    runs = []
    for _ in range(2):
        command.main(data, tmp_path, plates=6)
        runs.append(load_model(tmp_path / "template.lprmodel").arrays_["templates"])
    assert np.array_equal(*runs)

"""The shipped classifiers, and the user's own in their place."""

import json
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from lprgui.engines.classic import ClassicEngine, answers
from lprgui.engines.classic.answers import (
    Ensemble,
    position_weights,
    ranked_answers,
    shapes,
    shipped_model,
    shipped_models,
)
from lprgui.errors import InputError
from lprgui.files import MODELS
from lprgui.imaging.chain import ChainSettings, trace_plate
from lprgui.imaging.load import Photo
from lprgui.learning.methods import make_classifier
from lprgui.learning.model_file import save_model
from lprgui.plates.alphabet import DIGITS, PROVINCES
from lprgui.plates.kinds import KINDS, Form
from lprgui.plates.layouts import STANDARD
from lprgui.plates.render import render_character, render_plate
from lprgui.plates.scenes import photo_of

PHOTO = photo_of(render_plate("京N3K579"), (640, 400))


@pytest.fixture
def trained(tmp_path):
    """A model file that gives each of `characters` the matching label."""

    def train(characters, labels):
        model = make_classifier("template", "paper", validation=0)
        model.fit([render_character(character) for character in characters], list(labels))
        save_model(model, path := tmp_path / f"{labels[0]}.lprmodel")
        return path

    return train


def best(ranked):
    return "".join(first.text for first, *_ in ranked)


@pytest.mark.parametrize("method", [model.method for model in shipped_models()])
def test_every_method_ships_a_model_of_the_whole_alphabet_that_reads_a_plate(method):
    model = shipped_model(method)
    assert (model.method, set(model.classes_)) == (method, set(shapes()))
    (plate,) = ClassicEngine([MODELS / "classic" / f"{method}.lprmodel"]).read(Photo(PHOTO))
    assert plate.text == "京N3K579"


def test_each_position_is_offered_only_what_it_may_hold():
    province, office, *serial = ranked_answers(trace_plate(render_plate("京O10B85"), STANDARD), Ensemble(), 5)
    assert best([province, office, *serial]) == "京O10B85"
    assert not any(answer.text.isdigit() for answer in province + office)
    assert not any(answer.text in PROVINCES + "O" for ranked in serial for answer in ranked)


def test_a_plate_without_characters_has_no_answers():
    blank = trace_plate(np.zeros((56, 176, 3), np.uint8), STANDARD, ChainSettings(segmenter="projection"))
    assert ranked_answers(blank, Ensemble(shipped_model("svm"))) == ()


def test_models_of_digits_and_of_provinces_each_read_their_own_part(trained):
    # Both are taught wrongly on purpose, to show who answered.
    digits, provinces = trained(DIGITS, DIGITS[::-1]), trained(PROVINCES, PROVINCES[::-1])
    (plate,) = ClassicEngine([digits, provinces]).read(Photo(PHOTO))
    assert (plate.text, plate.review) == ("新N6K420", True)


def test_the_earlier_of_two_models_decides(trained):
    right, wrong = trained(DIGITS, DIGITS), trained(DIGITS, DIGITS[::-1])
    assert ClassicEngine([right, wrong]).read(Photo(PHOTO))[0].text == "京N3K579"
    assert ClassicEngine([wrong, right]).read(Photo(PHOTO))[0].text == "京N6K420"


def test_labels_in_small_letters_count(trained):
    assert ClassicEngine([trained("NK", "kn")]).read(Photo(PHOTO))[0].text == "京K3N579"


def test_a_model_of_other_things_is_refused_by_name(trained):
    with pytest.raises(InputError, match=r"cat\.lprmodel.*none of the characters"):
        ClassicEngine([trained("AB", ["cat", "dog"])])


def test_a_missing_shipped_model_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(answers, "MODELS", tmp_path)
    shipped_model.cache_clear()
    with pytest.raises(InputError, match=r"\.lprmodel"):
        ClassicEngine()


def test_an_engine_can_be_sent_to_another_process(trained):
    engine = ClassicEngine([trained(DIGITS, DIGITS[::-1])])
    assert pickle.loads(pickle.dumps(engine)).read(Photo(PHOTO)) == engine.read(Photo(PHOTO))


def test_the_command_reads_without_a_deep_network(tmp_path):
    Image.fromarray(PHOTO).save(tmp_path / "car.png")
    command = ["-X", "importtime", "-m", "lprgui", "read", "car.png", "--engine", "classic", "--format", "jsonl"]
    done = subprocess.run([sys.executable, *command], cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert [(plate["text"], plate["engine"]) for plate in json.loads(done.stdout)["plates"]] == [
        ("京N3K579", "classic")
    ]
    assert not any(heavy in done.stderr for heavy in ("onnxruntime", "sklearn", "skimage"))


def test_a_kind_with_characters_that_the_models_lack_changes_nothing_and_shows_as_unknown(monkeypatch):
    usual, longer = position_weights(STANDARD), replace(STANDARD, name="other")
    forms = Form("ddssss鑫"), Form("posssx鑫", longer)
    monkeypatch.setitem(KINDS, "police", replace(KINDS["police"], forms=KINDS["police"].forms + forms))
    assert np.array_equal(position_weights.__wrapped__(STANDARD), usual)
    answers = ranked_answers(trace_plate(render_plate("京N3K568"), longer), Ensemble())
    assert "".join(each[0].text for each in answers) == "京N3K5??"

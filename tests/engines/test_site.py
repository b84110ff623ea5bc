import io
import json
import pickle
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import lprgui
from harness.scenes import some_numbers
from lprgui.engines import EngineSpec
from lprgui.engines.deep import shapes
from lprgui.engines.deep.decode import decode
from lprgui.engines.site import fitting, model_file
from lprgui.engines.site.crops import cut_out
from lprgui.engines.site.reader import adapted_engine
from lprgui.engines.site.restoring import has_fault
from lprgui.errors import InputError
from lprgui.files import MODELS
from lprgui.imaging.load import Photo
from lprgui.plates.plate import DOUBTFUL_BELOW
from tests import sites

RELEASED = Path(__file__).parents[1] / "released" / "site-model-1.lprmodel"


@pytest.fixture
def model(tmp_path):
    model_file.save_site_model(*sites.taught()[:2], tmp_path / "site.lprmodel")
    return tmp_path / "site.lprmodel"


def rewritten(path, name, change):
    with zipfile.ZipFile(path) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for member, content in members.items():
            archive.writestr(member, change(content) if member == name else content)
    return path


def saying(**changes):
    return lambda content: json.dumps(json.loads(content) | changes)


def array(values):
    np.save(file := io.BytesIO(), values)
    return lambda _: file.getvalue()


def slots(text, first):
    """Sure of `text`, but for the first character's chances."""
    characters = np.eye(len(shapes.CLASSES))[[*map(shapes.CLASSES.index, text), *[shapes.BLANK] * (9 - len(text))]]
    characters[0] = [first.get(each, 0) for each in shapes.CLASSES]
    return characters


def test_labels_halve_the_misses_on_other_plates_of_the_site(model):
    before, after = (
        40 - sites.right(spec.load(), sites.LATER) for spec in (EngineSpec(), EngineSpec.of(None, [model]))
    )
    assert after <= before / 2 > 2


def test_plates_from_far_away_and_near_a_residents_number_read_as_themselves(model):
    near = [number[:-1] + ("5" if number[-1] != "5" else "2") for number in sites.LABELLED[:10]]
    assert sites.right(EngineSpec("deep", (model,)).load(), [*some_numbers(20), *near], ghost=0) == 30


def test_only_views_with_the_cameras_fault_are_restored():
    reader, detector = EngineSpec().load().reader, sites.taught().adaptation.detector
    for ghost in (0, 0.48):
        views = [reader.look(*sites.photo(number, ghost)).view for number in sites.LATER[:20]]
        assert sum(has_fault(view, detector) == bool(ghost) for view in views) >= 18


def test_the_sites_odds_settle_a_close_call_and_add_no_confidence():
    odds = sites.taught().adaptation.odds
    [(text, chance), *_] = decode(slots("川B12345", {"冀": 0.7, "川": 0.3}), site_odds=odds).candidates
    assert (text, chance) == ("川B12345", pytest.approx(0.3))
    assert decode(slots("川B12345", {"冀": 0.92, "川": 0.08}), site_odds=odds).candidates[0].text == "冀B12345"
    assert (odds[2:] == 1).all()


def test_a_hidden_character_stays_hidden_whatever_was_learnt():
    eager = replace(sites.taught().adaptation, bias=40 * (np.array(shapes.CLASSES) == "川"))
    first = eager.corrected(slots("川B12345", {"?": 0.8, "冀": 0.2}), np.zeros((9, len(eager.weights))))[0]
    assert (first[shapes.UNSEEN], first.sum()) == pytest.approx((0.8, 1))


def test_a_character_stays_in_doubt_where_the_shipped_reader_is_firmly_overruled():
    eager = replace(sites.taught().adaptation, kernel=fitting.NO_FILTER, bias=40 * (np.array(shapes.CLASSES) == "川"))
    first = adapted_engine(eager).reader.look(*sites.photo("京N3K579", ghost=0)).characters[0]
    assert (shapes.CLASSES[first.argmax()], first.max()) == ("川", pytest.approx(DOUBTFUL_BELOW, abs=0.01))


def test_the_model_goes_to_other_processes_and_to_python(model):
    engine = pickle.loads(pickle.dumps(EngineSpec("deep", (model,)).load()))
    pixels, _ = sites.photo(sites.LATER[0])
    assert lprgui.read(pixels, model=str(model)) == engine.read(Photo(pixels)) != lprgui.read(pixels)


def test_a_released_model_learns_again_under_new_weights_and_only_once(tmp_path, empty_home, monkeypatch):
    (path := tmp_path / "old.lprmodel").write_bytes(RELEASED.read_bytes())
    rewritten(path, "model.json", saying(builds_on="other weights"))
    assert [crop.text for crop in model_file.load_crops(path)][:2] == ["川AB0565", "川A0UT0N"]
    engine = adapted_engine(model_file.load_adaptation(path))
    assert sites.right(engine, sites.LATER) > sites.right(EngineSpec().load(), sites.LATER)
    monkeypatch.setattr(fitting, "fit", None)
    assert (model_file.load_adaptation(path).weights == engine.reader.adaptation.weights).all()
    [cached] = empty_home.rglob("relearnt/*")
    assert not any(name.startswith("plates/") for name in zipfile.ZipFile(cached).namelist())


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("model.json", saying(version=2), "a newer lprgui"),
        ("model.json", saying(builds_on="", plates=[]), "damaged"),
        ("model.json", saying(builds_on="", plates=[{"text": "<b>", "corners": [[0, 0]] * 4}] * 2), "damaged"),
        ("weights.npy", array(np.zeros((3, 3))), "damaged"),
        ("bias.npy", array(np.array([print], object)), "damaged"),
        ("kernel.npy", array(np.full((9, 25), np.nan)), "damaged"),
        ("odds.npy", lambda content: content[:100], "damaged"),
    ],
)
def test_a_damaged_model_is_refused_by_name(model, name, change, cause):
    with pytest.raises(InputError, match=rf"site\.lprmodel: .*{cause}"):
        lprgui.read(np.zeros((9, 9), np.uint8), model=rewritten(model, name, change))


def test_each_engine_refuses_the_others_model(model):
    with pytest.raises(InputError, match="only the deep engine"):
        EngineSpec("classic", (model,)).load()
    with pytest.raises(InputError, match="only the classic engine"):
        EngineSpec("deep", (MODELS / "classic" / "bp.lprmodel",)).load()


@pytest.mark.parametrize("corners", [[[5, 5]] * 4, [[900, 9], [990, 9], [990, 40], [900, 40]]])
def test_an_outline_that_holds_nothing_gives_no_crop(corners):
    assert cut_out(Photo(sites.photo("京N3K579")[0]), "京N3K579", corners) is None

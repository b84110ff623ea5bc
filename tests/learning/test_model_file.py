import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lprgui.errors import InputError
from lprgui.learning import model_file
from lprgui.learning.methods import METHODS, presets_of
from lprgui.learning.model_file import load_model, save_model
from lprgui.plates.render import render_character

RELEASED = Path(__file__).parents[1] / "released" / "model-1.lprmodel"

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, fitted):
    folder = tmp_path_factory.mktemp("模型")
    for method in METHODS:
        save_model(fitted(method), folder / method)
    return folder


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(path, members):
    with zipfile.ZipFile(path.with_name("changed.lprmodel"), "w") as archive:
        for name, content in (members_of(path) | members).items():
            archive.writestr(name, content)
    return Path(archive.filename)


def about_of(path):
    return json.loads(members_of(path)["model.json"])


def npy(array):
    np.save(content := io.BytesIO(), array)
    return content.getvalue()


def refuse_or_work(path, pictures):
    """The model, if it opens. Then it must answer properly, and its record must be fit to show."""
    try:
        model = load_model(path)
    except InputError as error:
        source = error.source
    else:
        assert model.predict_proba(pictures).sum(axis=1) == pytest.approx(1)
        assert all(isinstance(label, str) and label for label in model.predict(pictures))
        assert 0 <= model.record_.get("validation_accuracy", 0) <= 1
        return model
    assert source == str(path)
    return None


@pytest.mark.parametrize(("method", "preset"), [(m, p) for m in METHODS for p in presets_of(m)])
def test_a_saved_model_answers_exactly_as_before(method, preset, fitted, unseen, tmp_path):
    model = fitted(method, preset)
    save_model(model, tmp_path / "my model")
    opened = load_model(tmp_path / "my model")
    assert (opened.get_params(), opened.record_) == (model.get_params(), model.record_)
    assert np.array_equal(opened.predict_proba(unseen[0]), model.predict_proba(unseen[0]))


def test_a_version_1_file_still_opens_and_reads():
    pictures = [np.pad(render_character(character), 8) for character in "47K京"]  # the font that it learnt
    assert load_model(RELEASED).score(pictures, list("47K京")) == 1


def test_a_pickled_array_is_refused(folder):
    with pytest.raises(InputError, match="damaged"):
        load_model(rewritten(folder / "bp", {"weights.npy": npy(np.array([{"a": 1}], object))}))


def test_other_files_are_refused_with_the_cause(folder, tmp_path, monkeypatch):
    (tmp_path / "empty").touch()
    np.savez(tmp_path / "other.npz", np.eye(2))
    newer = rewritten(folder / "bp", {"model.json": json.dumps(about_of(folder / "bp") | {"version": 2})})
    causes = {"missing": "No such file", "empty": "not an lprgui model", "other.npz": "not an lprgui model"}
    for path, cause in [*causes.items(), (newer, "newer lprgui")]:
        with pytest.raises(InputError, match=cause):
            load_model(tmp_path / path)
    monkeypatch.setattr(model_file, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(InputError, match="limit of 100 bytes"):
        load_model(folder / "bp")


def test_a_failed_save_leaves_the_old_model(fitted, tmp_path, monkeypatch):
    def full_disk(*_, **__):
        raise OSError(28, "No space left on device")

    save_model(fitted("bp"), tmp_path / "model")
    monkeypatch.setattr(np, "save", full_disk)
    with pytest.raises(InputError, match="No space"):
        save_model(fitted("rbf"), tmp_path / "model")
    assert [load_model(path).method for path in tmp_path.iterdir()] == ["bp"]


@given(method=st.sampled_from(list(METHODS)), data=st.data())
def test_damaged_bytes_are_refused_or_change_nothing(method, data, folder, fitted, unseen):
    content = bytearray((folder / method).read_bytes())
    place = data.draw(st.integers(-400, 400) | st.integers(0, len(content) - 1))
    content[place] ^= data.draw(st.integers(1, 255))
    (folder / "damaged").write_bytes(content[:place] if data.draw(st.booleans()) else content)
    if model := refuse_or_work(folder / "damaged", unseen[0][:2]):
        np.testing.assert_equal(model.arrays_, fitted(method).arrays_)


@settings(max_examples=150)
@given(method=st.sampled_from(list(METHODS)), value=JSON, data=st.data())
def test_any_edit_of_the_description_is_refused_or_works(method, value, data, folder, unseen):
    about = about_of(folder / method)
    part = data.draw(st.sampled_from([about, about["settings"], about["record"], about["classes"]]))
    part[data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))] = value
    refuse_or_work(rewritten(folder / method, {"model.json": json.dumps(about)}), unseen[0][:2])


@pytest.mark.parametrize("method", METHODS)
def test_an_array_of_the_wrong_shape_or_kind_is_refused_or_works(method, folder, fitted, unseen):
    for name, array in fitted(method).arrays_.items():
        for wrong in (array[:1], array[..., :1], array[None], array[:0], array.astype(complex), array * np.nan, ["x"]):
            refuse_or_work(rewritten(folder / method, {f"{name}.npy": npy(wrong)}), unseen[0][:3])

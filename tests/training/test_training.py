import shutil

import numpy as np
import pytest
from PIL import Image

from lprgui.engines.classic.answers import shapes
from lprgui.errors import InputError
from lprgui.generators import finish
from lprgui.learning.methods import make_classifier
from lprgui.learning.model_file import load_model, save_model
from lprgui.training.sets import CLASS_GROUPS, DIGITS_FOLDER, only, reading_set, rendering_set
from lprgui.training.train import train, trained_on


@pytest.fixture(scope="module")
def digits():
    return finish(reading_set("rendered-digits"))


@pytest.fixture(scope="module")
def alphabet():
    return finish(reading_set("rendered-alphabet-test"))


def test_the_shipped_digits_are_00_to_89_as_the_renderer_draws_them(digits):
    assert [path.name for path in digits.paths] == [f"{number:02}.bmp" for number in range(90)]
    assert digits.labels == list("0123456789" * 9)
    drawn = finish(rendering_set("rendered-digits")).pictures
    assert np.abs(np.array(digits.pictures, int) - drawn).mean() < 3


def test_the_rendered_alphabet_has_every_shape_and_splits_into_the_papers_groups(alphabet):
    assert set(alphabet.labels) == set(shapes()) - {"?"}
    sizes = {group: len(set(only(alphabet, group).labels)) for group in CLASS_GROUPS}
    assert sizes == {"all": 82, "chinese": 48, "letters": 24, "digits": 10, "letters-and-digits": 34}


def test_a_group_with_no_samples_is_named(digits):
    with pytest.raises(InputError, match="no samples of the kind “Letters”"):
        only(digits, "letters")


def test_a_run_stopped_early_gives_a_model_that_can_be_saved_and_knows_its_samples(digits, alphabet, tmp_path):
    job = train(make_classifier("bp", augment_to=0), digits, "edited")
    model = next(progress.model for progress in job if progress.step == 30)
    job.close()
    save_model(model, tmp_path / "model")
    opened, unseen = load_model(tmp_path / "model"), only(alphabet, "digits")
    assert (opened.record_["data"], opened.record_["preset"]) == ("rendered-digits", "edited")
    assert opened.score(unseen.pictures, unseen.labels) > 0.9
    assert trained_on(opened, finish(reading_set(shutil.copytree(DIGITS_FOLDER, tmp_path / "copy"))))
    assert not trained_on(opened, unseen)


def test_a_set_of_one_class_is_refused_by_name(digits, tmp_path):
    for name in ("A", "B"):
        (tmp_path / name).mkdir()
    Image.fromarray(digits.pictures[0]).save(tmp_path / "A" / "1.png")
    with pytest.raises(InputError, match="every sample is labelled A") as error:
        finish(train(make_classifier("bp"), finish(reading_set(tmp_path))))
    assert error.value.source == str(tmp_path)

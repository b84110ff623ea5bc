import json
import zipfile

import pytest

from lprgui.errors import InputError
from lprgui.imaging.features import standardise
from lprgui.learning.methods import make_classifier, model_name
from lprgui.learning.model_file import load_model, save_model
from lprgui.learning.student import add_file

NEAREST = "from sklearn.neighbors import KNeighborsClassifier\nclassifier = KNeighborsClassifier(1)\n"


@pytest.fixture
def handed_in(tmp_path):
    def write(code, name="mine.py"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(code, "utf-8")
        return add_file(path)

    return write


@pytest.mark.parametrize(
    "estimator",
    [
        "from sklearn.svm import SVC\nclassifier = SVC()",
        "from sklearn.svm import SVC\nclassifier = SVC(decision_function_shape='ovo')",
        "from sklearn.linear_model import LogisticRegression\nclassifier = LogisticRegression()",
        "from sklearn.multiclass import *\nfrom sklearn.svm import *\nclassifier = OutputCodeClassifier(SVC(), code_size=9)",  # noqa: E501
    ],
)
@pytest.mark.parametrize("classes", [2, 4])
def test_any_estimator_answers_as_its_own_predict_does(handed_in, estimator, classes, taught, unseen):
    pictures, labels = zip(*(pair for pair in zip(*taught, strict=True) if pair[1] in "47K京"[:classes]), strict=True)
    model = make_classifier(handed_in(estimator)).fit(pictures, labels)
    inputs = model.feature_kind.extract(standardise(unseen[0]))
    assert model.predict(unseen[0]).tolist() == model._estimator.predict(inputs).tolist()
    assert model.predict_proba(unseen[0]).sum(axis=1) == pytest.approx(1)


def test_an_edit_counts_at_the_next_training_and_leaves_the_earlier_model_alone(handed_in, taught, unseen):
    first = make_classifier(handed_in(NEAREST)).fit(*taught)
    blind = make_classifier(handed_in(NEAREST + "def features(picture):\n    return picture.shape\n")).fit(*taught)
    assert (first.score(*unseen), blind.score(*unseen)) == (1, 0.25)


def test_the_seed_reaches_the_estimator(handed_in, taught, unseen):
    method = handed_in("from sklearn.dummy import DummyClassifier\nclassifier = DummyClassifier(strategy='uniform')")
    answers = [make_classifier(method, seed=seed).fit(*taught).predict(unseen[0]).tolist() for seed in (1, 1, 2)]
    assert answers[0] == answers[1] != answers[2]


def test_files_of_one_name_are_told_apart_by_their_folders(handed_in):
    names = [handed_in(NEAREST, name) for name in ("李/work.py", "王/work.py", "李/work.py")]
    assert names == ["work.py", "王/work.py", "work.py"]
    assert model_name(make_classifier(names[1], seed=2), "01") == "王/work.py · seed 2"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("\n\nclassifier = (", "line 3: SyntaxError"),
        ("\nimport nothing_of_the_kind", "line 2: ModuleNotFoundError"),
        ("import sys\nsys.exit(3)", "line 2: SystemExit"),
        (NEAREST + "def features(picture):\n    top = 40\n    return picture[top]", "line 5: IndexError"),
        (NEAREST + "def features():\n    pass", "line 3: TypeError"),
        (NEAREST + "def features(picture):\n    pass", "line 3: `features` must return"),
        (NEAREST + "def features(picture):\n    return picture[picture > 0.5]", "line 3: `features` must return"),
        (NEAREST.replace("(1)", "(-1)"), "line 2: InvalidParameterError"),
        (NEAREST.replace("(1)", ""), "must set `classifier`"),
        ("model = 1", "must set `classifier`"),
    ],
)
def test_an_error_shows_the_students_own_line(handed_in, code, message, taught):
    with pytest.raises(InputError, match=rf"mine\.py: .*{message}"):
        make_classifier(handed_in(code)).fit(*taught)


def test_no_model_file_holds_it_or_makes_it_run(handed_in, fitted, taught, tmp_path):
    ran = tmp_path / "ran"
    method = handed_in(NEAREST + f"open({str(ran)!r}, 'w').close()")
    save_model(fitted("template"), tmp_path / "ours")
    with zipfile.ZipFile(tmp_path / "ours") as ours:
        about = json.loads(ours.read("model.json"))
    for name in (method, str(tmp_path / "mine.py")):
        with zipfile.ZipFile(tmp_path / "theirs", "w") as theirs:
            theirs.writestr("model.json", json.dumps(about | {"method": name}))
        with pytest.raises(InputError, match="has no method"):
            load_model(tmp_path / "theirs")
    assert not ran.exists()
    with pytest.raises(InputError, match="holds no code"):
        save_model(make_classifier(method).fit(*taught), tmp_path / "model")
    assert ran.exists()

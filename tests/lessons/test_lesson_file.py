import json
import shutil
import zipfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import lprgui
from lprgui.engines import EngineSpec
from lprgui.errors import InputError
from lprgui.imaging.load import load_image
from lprgui.learning import methods, student
from lprgui.learning.methods import make_classifier
from lprgui.lessons.lesson_file import load_lesson, save_lesson
from lprgui.lessons.photos import HARD_SAMPLES
from lprgui.lessons.saved import SavedLesson
from lprgui.plates.render import render_character
from lprgui.reading.rows import SAMPLE
from lprgui.teaching.choices import Choices
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.subject import Subject
from lprgui.training.run import TrainingSetup
from lprgui.training.sets import SetChoice

RELEASED = Path(__file__).parents[1] / "released" / "lesson-1.lprlesson"
CHOICES = Choices(binarise="otsu", blur=0.3, covers=(((0.5, 0.1), (0.5, 0.9)),), feature_map=30)
SETUP = TrainingSetup("rbf", "paper", SetChoice("rendered-alphabet", group="letters"), 7, {"validation": 0.25})
PICTURES = [*map(render_character, "3737")]


def rewritten(path, change):
    with zipfile.ZipFile(RELEASED) as old, zipfile.ZipFile(path, "w") as new:
        change(about := json.loads(old.read("lesson.json")))
        for name in old.namelist():
            new.writestr(name, json.dumps(about) if name == "lesson.json" else old.read(name))
    return path


def test_a_released_lesson_opens_whole():
    lesson, problems = load_lesson(RELEASED)
    assert problems == []
    assert (lesson.photos, lesson.shown) == ((SAMPLE.source.path, HARD_SAMPLES / "mud.jpg"), HARD_SAMPLES / "mud.jpg")
    assert (lesson.engine, lesson.stage, lesson.is_open) == (EngineSpec("classic"), "layers", True)
    assert (lesson.choices, lesson.training) == (CHOICES, SETUP)
    assert lesson.own_models == lesson.trained
    assert lesson.trained[0].predict(PICTURES).tolist() == list("3737")


def test_a_lessons_folder_can_be_moved_with_its_photos_its_set_and_what_was_pasted(tmp_path):
    home, scratch, moved = tmp_path / "第一课", tmp_path / "scratch", tmp_path / "U 盘"
    for folder in (home / "digits", scratch):
        folder.mkdir(parents=True)
    photos = home / "车.jpg", scratch / "pasted.bmp"
    for photo in photos:
        photo.write_text(photo.name, "utf-8")
    setup = TrainingSetup(samples=SetChoice(home / "digits", "blocks"))
    assert save_lesson(SavedLesson(photos, photos[1], training=setup), home / "one.lprlesson", scratch) == []
    home.rename(moved)
    shutil.rmtree(scratch)
    lesson, problems = load_lesson(moved / "one.lprlesson")
    assert ([photo.read_text("utf-8") for photo in lesson.photos], problems) == (["车.jpg", "pasted.bmp"], [])
    assert (lesson.shown, lesson.training.samples) == (moved / "pasted.bmp", SetChoice(moved / "digits", "blocks"))


def test_what_has_gone_is_named_and_the_rest_opens(tmp_path):
    def spoil(about):
        about |= {"photos": ["gone.jpg", *about["photos"]], "engine_models": ["gone.lprmodel"]}
        about["training"]["samples"] = "gone"

    lesson, problems = load_lesson(rewritten(tmp_path / "a.lprlesson", spoil))
    assert [Path(problem.source).name for problem in problems] == ["gone.jpg", "gone.lprmodel", "gone"]
    assert (len(lesson.photos), lesson.engine, lesson.training.method) == (2, EngineSpec(), "rbf")


def test_a_students_file_is_neither_kept_nor_run(tmp_path):
    known = methods.METHODS
    before, homework, ran = dict(known), tmp_path / "homework.py", tmp_path / "ran"
    homework.write_text(
        f"open({str(ran)!r}, 'w').close()\nfrom sklearn.naive_bayes import GaussianNB\nclassifier = GaussianNB()"
    )
    try:
        student.add_file(homework)
        (name,) = known.keys() - before
        model = make_classifier(name, augment_to=0, validation=0).fit(PICTURES, list("3737"))
        lesson = SavedLesson(training=TrainingSetup(name), trained=(model,))
        assert len(save_lesson(lesson, tmp_path / "a.lprlesson")) == 1
    finally:
        for added in known.keys() - before:
            del known[added]
    ran.unlink()
    named = rewritten(tmp_path / "b.lprlesson", lambda about: about["training"].update(method=str(homework)))
    for path in (tmp_path / "a.lprlesson", named):
        lesson, (problem,) = load_lesson(path)
        assert (lesson.training.method, "never runs" in str(problem), ran.exists()) == ("bp", True, False)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda about: about.update(version=2), "newer lprgui"),
        (lambda about: about.update(format="other"), "not an lprgui lesson"),
        (lambda about: about.update(stage="dance"), r"damaged \(stage\)"),
        (lambda about: about["choices"].update(window=0), r"damaged \(window\)"),
        (lambda about: about["choices"].update(noise="much"), r"damaged \(choices.noise\)"),
        (lambda about: about["choices"].update(marked=[[0, 0]]), r"damaged \(marked\)"),
    ],
)
def test_a_bad_lesson_is_refused_with_its_cause(tmp_path, change, cause):
    with pytest.raises(InputError, match=f"a.lprlesson: .*{cause}"):
        load_lesson(rewritten(tmp_path / "a.lprlesson", change))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=80)
@given(st.data(), st.sampled_from([None, -1, 1e99, float("nan"), "\0", "", [], [[]], ["?"], {"seed": 1}, {"wear": 9}]))
def test_any_value_anywhere_opens_or_is_refused_by_name(tmp_path, data, value):
    def spoil(about):
        part = data.draw(st.sampled_from([about, about["choices"], about["training"]]))
        part[data.draw(st.sampled_from(sorted(part)))] = value

    try:
        source = load_lesson(path := rewritten(tmp_path / "a.lprlesson", spoil))[0].choices.out_of_range or str(path)
    except InputError as error:
        source = error.source
    assert source == str(tmp_path / "a.lprlesson")


@pytest.mark.parametrize(
    ("name", "text", "failing", "working"),
    [
        ("shadow", "苏E58K26", Choices(binarise="otsu"), Choices()),
        ("mud", "浙C60B38", Choices(segmenter="projection"), Choices(segmenter="template")),
        ("night", "沪B92F47", Choices(locate_by="colour"), Choices(locate_by="edges")),
        ("sign", "鲁Q73M05", Choices(locate_by="colour"), Choices(locate_by="edges")),
        ("tilt", "川A17J91", Choices(), None),
    ],
)
def test_each_harder_sample_teaches_what_the_guide_says(name, text, failing, working):
    pixels = load_image(HARD_SAMPLES / f"{name}.jpg")
    subject = Subject(pixels, next(iter(lprgui.read(pixels, "classic")), None))
    assert Lesson(subject, failing).engine_reading.text != text
    assert not working or Lesson(subject, working).engine_reading.text == text

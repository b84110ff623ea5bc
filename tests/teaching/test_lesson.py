from dataclasses import replace

import numpy as np
import pytest

from lprgui.engines import EngineSpec
from lprgui.engines.classic import ClassicEngine
from lprgui.engines.classic.answers import shipped_models
from lprgui.files import MODELS
from lprgui.imaging.load import Photo
from lprgui.imaging.segment import SEGMENTERS
from lprgui.plates import damage, scenes
from lprgui.plates.plate import Plate
from lprgui.plates.render import render_plate
from lprgui.teaching.choices import Choices
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.subject import Subject

TEXT = "京N3K579"


def street_with(*texts):
    scene, plates = scenes.street((1000, 600)), []
    for index, text in enumerate(texts):
        face = render_plate(text)
        corners = scenes.plate_corners(face, (250 + 500 * index, 340), 150)
        scenes.add_vehicle(scene, face, corners)
        plates.append(Plate(text, 0.99, False, tuple(map(tuple, corners.tolist())), character_confidences=(0.99,) * 7))
    return scene, plates


@pytest.fixture
def subject():
    scene, (plate,) = street_with(TEXT)
    return Subject(scene, plate)


def test_every_method_gives_three_ranked_answers_for_each_character(subject):
    readings = Lesson(subject).readings
    assert len(readings) == 1 + len(shipped_models())
    assert TEXT in [reading.text for reading in readings]
    for reading in readings:
        assert [len(answers) for answers in reading.answers] == [3] * 7
        assert all(
            first.confidence >= second.confidence >= third.confidence for first, second, third in reading.answers
        )


@pytest.mark.parametrize("kind", ["noise", "blur", "slant", "darkness"])
def test_damage_changes_the_plate_in_the_same_way_each_time_and_leaves_the_photo_alone(subject, kind):
    photo, whole = subject.pixels.copy(), Lesson(subject).trace.plate.copy()
    first, second = (Lesson(subject, Choices(**{kind: 0.5})).trace.plate for _ in range(2))
    assert np.abs(first.astype(int) - whole).mean() > 5
    assert np.array_equal(first, second)
    assert np.array_equal(Lesson(subject).trace.plate, whole)
    assert np.array_equal(subject.pixels, photo)


def test_the_deep_engine_reads_the_damaged_plate_too(subject):
    assert Lesson(subject, Choices(noise=0.02)).deep.reading.text == TEXT
    ruined = Lesson(subject, Choices(blur=1, noise=1, darkness=1))
    assert ruined.deep.reading.text != TEXT
    assert ruined.expected == TEXT


@pytest.mark.parametrize(("text", "blur", "yaw"), [(TEXT, 0, 0), ("赣A24680", 0.04, 35), ("粤AD24681", 0.03, -20)])
@pytest.mark.parametrize("models", [(), (MODELS / "classic" / "rbf.lprmodel",)])
def test_the_stages_are_the_classic_engines_own_computation_whoever_selected_the_plate(text, blur, yaw, models):
    photo = damage.blur(scenes.photo_of(render_plate(text), roll=4, yaw=yaw), blur)
    search = ClassicEngine(models).search(Photo(photo))
    (plate,), (attempt,) = search.plates, search.attempts
    roughly = replace(plate, engine="deep", corners=tuple((x + 5, y - 3) for x, y in plate.corners))
    lesson = Lesson(Subject(photo, roughly, spec=EngineSpec("classic", models)))
    assert np.array_equal(lesson.trace.standard, attempt.trace.standard)
    assert (lesson.readings[0].text, lesson.readings[0].confidence) == (plate.text, plate.confidence)
    assert lesson.warning == ""


def test_where_locate_keeps_nothing_the_later_stages_say_whose_corners_they_use(subject):
    grey = np.repeat(subject.pixels.mean(axis=2, keepdims=True).astype(np.uint8), 3, axis=2)
    lesson = Lesson(Subject(np.pad(grey, ((0, 900), (0, 0), (0, 0))), subject.plate), Choices(locate_by="colour"))
    assert lesson.place.corners == subject.plate.corners
    assert "Locate missed" in lesson.warning
    assert "deep engine" in lesson.warning
    assert [reading.text for reading in lesson.readings[:2]] == ["", TEXT]


def test_the_features_view_names_what_the_built_in_models_take():
    assert {model.features for model in shipped_models()} == {"signed-hog"}


def test_a_cover_hides_only_what_it_is_drawn_over(subject):
    whole, covered = (Lesson(subject, Choices(covers=each)).trace.plate for each in ((), (((0.5, 0), (0.5, 1)),)))
    columns = np.flatnonzero((whole != covered).any(axis=(0, 2))) / whole.shape[1]
    assert 0.43 < columns.min() < 0.48 < 0.52 < columns.max() < 0.57


@pytest.mark.parametrize("selected", [0, 1])
def test_changing_the_search_stays_with_the_selected_plate(selected):
    scene, plates = street_with(TEXT, "苏E24680")
    place = Lesson(Subject(scene, plates[selected]), Choices().changed("locate_by", "colour")).place
    assert place.attempt
    assert np.abs(np.subtract(place.corners, plates[selected].corners)).max() < 15


def test_marked_corners_take_the_place_of_the_selected_plate():
    scene, plates = street_with(TEXT, "苏E24680")
    lesson = Lesson(Subject(scene, plates[0]), Choices(marked=plates[1].corners))
    assert lesson.expected == "苏E24680"


def test_a_persons_correction_is_the_yardstick_but_never_the_deep_engines_answer(subject):
    lesson = Lesson(Subject(subject.pixels, subject.plate, number="京N3K578"))
    assert (lesson.expected, lesson.deep.reading.text) == ("京N3K578", TEXT)


def test_a_doubtful_reading_is_no_yardstick(subject):
    assert Lesson(Subject(subject.pixels, replace(subject.plate, review=True))).expected == ""


def test_each_segmenters_card_shows_what_choosing_it_would_give(subject):
    lesson = Lesson(subject, Choices(slant=0.6))
    cuts = {name: lesson.cut_by(name)[0] for name in SEGMENTERS}
    assert cuts == {name: Lesson(subject, Choices(slant=0.6, segmenter=name)).trace.cells for name in SEGMENTERS}
    assert len(set(cuts.values())) > 1


def test_a_threshold_that_blacks_out_the_plate_leaves_nothing_to_classify(subject):
    lesson = Lesson(subject, Choices(threshold=255))
    assert not any(character.any() for character in lesson.trace.characters)
    assert TEXT not in [reading.text for reading in lesson.readings]


def test_in_a_shadow_otsu_loses_the_last_character_and_sauvola_keeps_it(subject):
    def last_ink(**choices):
        return Lesson(subject, Choices(**choices)).trace.cleaned[:, -24:-6].sum()

    assert last_ink(darkness=1, binarise="otsu") < 0.1 * last_ink()
    assert last_ink(darkness=1, binarise="sauvola") > 0.6 * last_ink()


def test_choosing_a_method_drops_the_threshold_set_by_hand():
    assert Choices(threshold=40).changed("binarise", "otsu") == Choices(binarise="otsu")

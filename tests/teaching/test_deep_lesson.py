import numpy as np
import pytest
from PIL import Image

import lprgui
from lprgui.engines import EngineSpec
from lprgui.engines.deep.reader import combined
from lprgui.imaging.load import Photo, load_image
from lprgui.plates import damage, scenes
from lprgui.plates.render import render_plate
from lprgui.teaching.choices import Choices
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.recording import Recording
from lprgui.teaching.subject import Subject

TEXT = "京N3K579"
PHOTO = scenes.photo_of(render_plate(TEXT))


@pytest.fixture(scope="module")
def subject():
    return Subject(PHOTO, lprgui.read(PHOTO)[0])


def test_the_stages_end_in_the_very_plate_that_a_large_jpeg_is_read_as(tmp_path):
    large = damage.blur(scenes.photo_of(render_plate(TEXT), (2600, 1700)), 0.03)
    Image.fromarray(large).save(path := tmp_path / "large.jpg")
    plate = lprgui.read(path)[0]
    subject = Subject(load_image(path), plate, path=path)
    assert Lesson(subject).deep.examination.plate == plate
    assert Lesson(subject, Choices(noise=0.05)).deep.reading.text == TEXT


def test_a_photo_whose_file_has_gone_or_changed_is_still_the_one_on_show(subject, tmp_path):
    Image.fromarray(scenes.photo_of(render_plate("苏E11111"))).save(tmp_path / "changed.png")
    for name in ("gone.png", "changed.png"):
        assert Lesson(Subject(PHOTO, subject.plate, path=tmp_path / name)).deep.reading.text == TEXT


def test_recording_leaves_the_engine_as_it_was():
    engine = EngineSpec().load()
    recording = Recording(engine, Photo(PHOTO))
    looks = len(recording.examinations[0].looks)
    assert engine.read(Photo(PHOTO))[0] == recording.examinations[0].plate
    assert len(recording.examinations[0].looks) == looks
    assert not {"examine", "cells", "look"} & {*vars(engine), *vars(engine.finder), *vars(engine.reader)}


def test_the_looks_that_are_shown_as_counting_add_up_to_the_answer(subject):
    several = 0
    for blur in (0, 0.6, 0.8, 1):
        examination = Lesson(subject, Choices(blur=blur)).deep.examination
        if examination.output:
            counted = [look.output for look, share in zip(examination.looks, examination.weights, strict=True) if share]
            assert np.allclose(combined(counted).characters, examination.output.characters, atol=1e-5)
            assert sum(examination.weights) == pytest.approx(1)
            several += len(counted) > 1
    assert several


def test_the_slots_look_at_the_characters_from_left_to_right(subject):
    attention = Lesson(subject).deep.look.output.attention[:7].reshape(7, 5, 16)
    assert (np.diff(attention.sum(axis=1) @ np.arange(16)) > 0).all()


def test_a_plate_that_the_finder_loses_is_no_success(subject):
    deep = Lesson(subject, Choices(covers=tuple(((-0.2, y), (1.2, y)) for y in np.linspace(-0.2, 1.2, 9)))).deep
    assert deep.warning
    assert deep.reading.text == ""
    assert deep.look.output.view.shape == (40, 128, 3)
    assert np.array_equal(subject.pixels, scenes.photo_of(render_plate(TEXT)))


def test_marked_corners_are_what_the_reader_is_given(subject):
    marked = tuple((x + 9, y + 4) for x, y in subject.plate.corners)
    deep = Lesson(subject, Choices(marked=marked)).deep
    assert np.allclose(deep.look.corners, marked)
    assert deep.reading.text == TEXT

import numpy as np
import pytest

from lprgui.engines.deep import shapes
from lprgui.engines.deep.decode import plate_of
from lprgui.engines.deep.reader import ReaderOutput
from lprgui.imaging.warp import UNIT_SQUARE
from lprgui.reading.combining import FrameReading, combined_plate, worth_keeping

RIGHT = "京N3K579"


def reading(text, sureness=0.999, width=100, runner_up=RIGHT):
    """Where `text` differs from `runner_up`, it has only so much of the chance."""
    characters = np.full((shapes.SLOTS, len(shapes.CLASSES)), 1e-7)
    characters[len(text) :, shapes.BLANK] = 1
    for slot, (first, second) in enumerate(zip(text, runner_up, strict=True)):
        characters[slot, shapes.CLASSES.index(first)] += sureness
        characters[slot, shapes.CLASSES.index(second)] += 1 - sureness
    summary = np.zeros(shapes.LAYOUT_SCORES.stop)
    summary[shapes.IS_PLATE] = 20
    view = np.full((40, 128, 3), (0, 0, 200), np.uint8)
    output = ReaderOutput(characters, summary, UNIT_SQUARE * (width, width / 3), view, np.zeros(0), np.zeros(0))
    return FrameReading(plate_of(output), output)


def combined(*readings):
    return combined_plate(worth_keeping(readings))


def test_a_number_that_no_frame_reads_right_comes_out_right():
    assert combined(*(reading(text, 0.6) for text in ("津N3K579", "京N8K579", "京N3X579", "京N3K570"))).text == RIGHT


def test_one_frame_is_as_sure_as_a_photo():
    only = reading("京N3K570", 0.7)
    assert combined(only).confidence == pytest.approx(only.plate.confidence, abs=0.001)


def test_the_same_doubt_in_a_thousand_frames_is_still_a_doubt():
    plate = combined(*[reading("京N3K570", 0.7)] * 1000)
    assert (plate.review, 0.6 < plate.confidence < 0.85, plate.doubtful) == (True, True, (6,))


def test_a_moment_near_the_camera_outweighs_a_long_wait_far_from_it():
    assert combined(*[reading("京N3K570", 0.95, width=30)] * 500, *[reading(RIGHT)] * 5).text == RIGHT


def test_a_long_wait_half_out_of_view_does_not_spoil_two_whole_frames():
    plate = combined(*[reading("京N3C???", runner_up="京N3C???")] * 500, *[reading(RIGHT)] * 2)
    assert (plate.text, plate.review) == (RIGHT, False)


def test_a_character_that_no_frame_shows_stays_hidden():
    plate = combined(*[reading("京N3?579")] * 30)
    assert (plate.text, plate.review) == ("京N3?579", True)


def test_a_post_that_hides_each_character_in_turn_leaves_a_marked_whole_number():
    plate = combined(*(reading(f"{RIGHT[:slot]}?{RIGHT[slot + 1 :]}") for slot in range(7)))
    assert (plate.text, plate.review) == (RIGHT, True)


def test_sure_frames_that_disagree_are_marked():
    plate = combined(*[reading(RIGHT)] * 6, *[reading("京N3K570")] * 4)
    assert (plate.text, plate.review, plate.candidates[0].text) == (RIGHT, True, "京N3K570")

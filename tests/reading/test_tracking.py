from typing import NamedTuple

import numpy as np
import pytest

from lprgui.reading.combining import FrameReading
from lprgui.reading.frames import VideoFrame
from lprgui.reading.tracking import Tracker
from tests.reading.fakes import plate

A, B, LIKE_A = "京N3K579", "沪B12345", "京N3K578"
ROAD, RED, WHITE, LORRY = (110, 110, 110), (120, 10, 10), (240, 240, 240), (10, 60, 10)


class Scene(NamedTuple):
    colour: tuple
    plates: tuple = ()


def frames_of(scenes):
    """Frames come ten a second. Each is a `Scene`, or a red car's plate or list of plates, or None for the road."""
    for index, scene in enumerate(scenes):
        if not isinstance(scene, Scene):
            scene = Scene(RED, scene if isinstance(scene, list) else [scene]) if scene else Scene(ROAD)
        pixels, readings = np.full((120, 640, 3), scene.colour, np.uint8), tuple(map(FrameReading, scene.plates))
        yield VideoFrame(pixels, index / 10, 0, plates=tuple(scene.plates), readings=readings, ms=1)


def passes(*scenes):
    tracker = Tracker()
    found = [found for frame in frames_of(scenes) for found in tracker.follow(frame)]
    found = [(p.plate.text, p.plate.review, p.first_seen, p.last_seen) for p in [*found, *tracker.finished()]]
    return sorted(found, key=lambda found: found[2])


def texts(*scenes):
    return [found[0] for found in passes(*scenes)]


def events(*scenes):
    """What a gate would be told, and when."""
    tracker, told = Tracker(), []
    for frame in frames_of(scenes):
        told += [("departed", found.plate.text, frame.seconds) for found in tracker.follow(frame)]
        told += [("marked" if p.plate.review else "sure", p.plate.text, frame.seconds) for p in tracker.arrived()]
    return told


def driving(text, confidence=0.99, frames=10):
    return [plate(text, confidence, at=(20 + 50 * step, 50)) for step in range(frames)]


def test_blurred_and_missed_frames_stay_in_their_pass():
    blurred = [plate("皖H8X5", 0.2), Scene(RED), plate("", 0), plate("京N8K570", 0.6), plate("川Q00000", 0.4)]
    assert passes(*blurred, *[plate(A)] * 5, *blurred, plate(A)) == [(A, False, 0, 1.5)]


def test_a_confident_misreading_is_outvoted_wherever_it_falls():
    slip, right = [plate(LIKE_A)] * 2, [plate(A)] * 10
    for order in (slip + right + right, right + slip + right, right + right + slip):
        assert passes(*order) == [(A, False, 0, 2.1)]


def test_a_reading_that_keeps_changing_is_one_pass_marked_for_review():
    assert passes(*[plate(A), plate(LIKE_A), plate(A)] * 10) == [(A, True, 0, 2.9)]


@pytest.mark.parametrize("second", [B, LIKE_A])
def test_the_next_vehicle_in_the_same_place_is_another_pass_even_with_the_next_number(second):
    assert passes(*[plate(A)] * 10, *[plate(second)] * 10) == [(A, False, 0, 0.9), (second, False, 1, 1.9)]


@pytest.mark.parametrize("confidence", [0.99, 0.7])
@pytest.mark.parametrize("frames", [3, 10])
def test_a_fleet_of_one_colour_with_running_numbers_is_a_pass_each(confidence, frames):
    fleet = [f"京A1000{i}" for i in range(5)]
    assert texts(*(scene for text in fleet for scene in [None] * 5 + driving(text, confidence, frames))) == fleet


def test_a_doubtful_vehicle_is_not_swallowed_by_the_one_before():
    assert texts(*[plate(A)] * 10, *[plate(B, 0.7)] * 10) == [A, B]
    assert texts(*[plate(A)] * 10, *[Scene(WHITE, [plate(LIKE_A, 0.4)])] * 10) == [A, LIKE_A]


def test_alike_numbers_side_by_side_are_two_passes():
    assert texts(*[[plate(A), plate(LIKE_A, at=(200, 50))]] * 3) == [A, LIKE_A]


def test_a_vehicle_that_leaves_and_comes_back_passes_twice():
    visit = [None] * 40 + [plate(A)] * 10
    assert passes(*visit, *visit) == [(A, False, 4, 4.9), (A, False, 9, 9.9)]


@pytest.mark.parametrize("cover", [Scene(RED), Scene(LORRY), plate("京N3??79", 0.5), plate("", 0)])
def test_a_waiting_vehicle_arrives_and_departs_once_however_often_it_is_hidden(cover):
    wait = [plate(A)] * 10 + [cover] * 100
    told = events(None, *wait * 3, *[plate(A)] * 10, *[None] * 40)
    assert told == [("sure", A, 0.3), ("departed", A, pytest.approx(37.1, abs=0.11))]


def test_a_vehicle_departs_when_the_next_takes_its_place_though_the_road_never_shows():
    told = events(*[plate(A)] * 10, *[Scene(WHITE, [plate(B)])] * 50)
    assert [event[:2] for event in told] == [("sure", A), ("sure", B), ("departed", A)]


def test_a_plate_that_comes_in_and_goes_out_over_the_edge_is_one_clean_pass():
    cut = [plate("", 0, at=(-60, 50))] * 20 + [plate("????C79", 0.5, at=(-30, 50))] * 50
    going = [plate("京N3C???", 0.5, at=(590, 50))] * 50
    assert [found[:2] for found in passes(*cut, *driving(A), *going)] == [(A, False)]
    assert passes(*cut) == []


def test_a_vehicle_that_stops_with_its_plate_over_the_edge_is_for_a_person_unless_it_then_drives_in():
    wait = [None, *[plate("??3K579", 0.5, at=(-20, 50))] * 50]
    assert [event[:2] for event in events(*wait, *[None] * 40)] == [("marked", "??3K579"), ("departed", "??3K579")]
    assert [event[:2] for event in events(*wait, *driving(A))] == [("marked", "??3K579"), ("sure", A)]
    assert texts(*wait, *driving(A)) == [A]
    assert passes(*wait[:9]) == []


def test_a_vehicle_that_is_there_from_the_first_frame_departs_once_all_of_it_has_gone():
    wait = [plate(A)] * 10
    assert events(*wait, *[None] * 100) == [("sure", A, 0.2), ("departed", A, pytest.approx(9, abs=0.11))]
    assert events(*wait, *[Scene(RED)] * 200, *wait, *[Scene(LORRY)] * 60, *wait) == [("sure", A, 0.2)]


def test_a_single_glimpse_is_marked_if_clear_and_dropped_if_not():
    assert passes(plate(A), plate(B, 0.3, at=(300, 50))) == [(A, True, 0, 0)]


@pytest.mark.parametrize("unread", [plate(A, 0.01), plate("", 0)])
def test_an_unreadable_plate_is_kept_for_review_unless_it_only_flickers(unread):
    assert passes(*[unread] * 3) == []
    assert passes(*[unread] * 11) == [(unread.text, True, 0, 1)]


def test_a_doubtful_slip_does_not_start_a_second_pass_beside_the_first():
    both = [plate(A), plate("皖H8X5", 0.01, at=(40, 90))]
    assert passes(*[plate(A)] * 10, plate(LIKE_A, 0.55), both, both) == [(A, False, 0, 1.2)]


def test_a_sure_glimpse_is_announced_before_the_next_vehicle_can_draw_up():
    assert events(None, plate(A), plate(A), *[None] * 40)[0] == ("sure", A, pytest.approx(0.9, abs=0.11))


def test_a_single_glimpse_is_announced_again_when_the_vehicle_shows_itself():
    told = events(None, plate(A), *[Scene(LORRY)] * 40, *[plate(A)] * 10)
    assert [event[:2] for event in told] == [("marked", A), ("sure", A)]


def test_a_sure_slip_is_not_announced():
    assert [event[:2] for event in events(*[plate(LIKE_A)] * 2, *[plate(A)] * 20)] == [("sure", A)]
    assert events(*[plate(A)] * 10, *[plate(LIKE_A)] * 5, *[plate(A)] * 10) == [("sure", A, 0.2)]
    assert [event[:2] for event in events(*[plate(LIKE_A, 0.92)] * 4, *[plate(A)] * 20)] == [("sure", A)]


@pytest.mark.parametrize("hidden", [0, 20])
def test_a_vehicle_that_waits_unread_is_announced_and_again_once_it_is_sure(hidden):
    wait = (*[plate(LIKE_A, 0.6)] * 40, *[Scene(LORRY)] * hidden, *[plate(A)] * 40)
    assert [event[:2] for event in events(*wait)] == [("marked", LIKE_A), ("sure", A)]
    assert texts(*wait) == [A]


def test_a_number_that_a_lorry_shows_twice_is_one_pass():
    both = [[plate(A), plate(A, at=(300, 10))]] * 20
    assert (len(events(*both)), texts(*both)) == (1, [A])

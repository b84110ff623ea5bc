import numpy as np

from lprgui.reading.frames import VideoFrame
from lprgui.reading.tracking import Tracker
from tests.reading.fakes import plate

A, B, LIKE_A = "京N3K579", "沪B12345", "京N3K578"
FRAME = np.zeros((120, 400, 3), np.uint8)


def passes(*frames):
    """Frames come ten a second. Each is a plate, a list of them, or None."""
    tracker, found = Tracker(), []
    for index, seen in enumerate(frames):
        plates = seen if isinstance(seen, list) else [seen] if seen else []
        found += tracker.follow(VideoFrame(FRAME, index / 10, 0, plates=plates, ms=1))
    return [(p.plate.text, p.plate.review, p.first_seen, p.last_seen) for p in [*found, *tracker.finished()]]


def test_blurred_and_missed_frames_stay_in_their_pass():
    blurred = [plate("皖H8X5", 0.2), None, plate("", 0), plate("京N8K570", 0.6), plate("川Q00000", 0.4)]
    assert passes(*blurred, *[plate(A)] * 5, *blurred, plate(A)) == [(A, False, 0, 1.5)]


def test_a_confident_misreading_is_outvoted_wherever_it_falls():
    slip = [plate(LIKE_A)] * 2
    assert passes(*slip, *[plate(A)] * 20) == passes(*[plate(A)] * 20, *slip) == [(A, False, 0, 2.1)]


def test_a_reading_that_keeps_changing_is_one_pass_marked_for_review():
    assert passes(*[plate(A), plate(LIKE_A), plate(A)] * 10) == [(A, True, 0, 2.9)]


def test_the_next_vehicle_in_the_same_place_is_another_pass_even_with_the_next_number():
    for second in (B, LIKE_A):
        assert passes(*[plate(A)] * 10, *[plate(second)] * 10) == [(A, False, 0, 0.9), (second, False, 1, 1.9)]


def test_a_doubtful_vehicle_is_not_swallowed_by_the_one_before():
    assert [found[:2] for found in passes(*[plate(A)] * 10, *[plate(B, 0.7)] * 10)] == [(A, False), (B, True)]


def test_alike_numbers_side_by_side_are_two_passes():
    assert [found[0] for found in passes(*[[plate(A), plate(LIKE_A, at=(200, 50))]] * 3)] == [A, LIKE_A]


def test_a_vehicle_that_comes_back_later_passes_twice():
    assert passes(*[plate(A)] * 2, *[None] * 48, *[plate(A)] * 2) == [(A, False, 0, 0.1), (A, False, 5, 5.1)]


def test_a_single_glimpse_is_marked_if_clear_and_dropped_if_not():
    assert passes(plate(A), plate(B, 0.3, at=(300, 50))) == [(A, True, 0, 0)]


def test_an_unreadable_plate_is_kept_for_review_unless_it_only_flickers():
    assert passes(*[plate(A, 0.01)] * 3) == []
    assert passes(*[plate(A, 0.01)] * 11) == [(A, True, 0, 1)]


def test_a_doubtful_slip_does_not_start_a_second_pass_beside_the_first():
    both = [plate(A), plate("皖H8X5", 0.01, at=(40, 90))]
    assert passes(*[plate(A)] * 10, plate(LIKE_A, 0.55), both, both) == [(A, False, 0, 1.2)]

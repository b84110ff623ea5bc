"""The real engines, on rendered cars that are plain to read."""

import numpy as np
import pytest

from lprgui.engines import EngineSpec
from lprgui.engines.deep.finder import Finder
from lprgui.plates import scenes
from lprgui.plates.render import render_plate
from lprgui.reading.frame_reader import FrameReader
from lprgui.reading.frames import VideoFrame
from lprgui.reading.tracking import Tracker

A, B = "浙B23456", "苏E78923"
ROAD = scenes.street((960, 540))
FACES = {text: render_plate(text) for text in (A, B)}


def scene(*cars):
    frame = ROAD.copy()
    for text, x in cars:
        scenes.add_vehicle(frame, FACES[text], scenes.plate_corners(FACES[text], (x, 330), 110))
    return frame


def read(pictures, zone=(), engine="deep"):
    reader = FrameReader(EngineSpec(engine), zone)
    return (reader.read(VideoFrame(picture, index / 25, 0)) for index, picture in enumerate(pictures))


def watch(frames):
    """The arrivals with their times, and the passes."""
    tracker, arrivals, passes = Tracker(), [], []
    for frame in frames:
        passes += tracker.follow(frame)
        arrivals += [(found.plate.text, frame.seconds) for found in tracker.arrived()]
    return arrivals, [(found.plate.text, found.plate.review) for found in (*passes, *tracker.finished())]


@pytest.fixture
def searched(monkeypatch):
    """The share of the picture that each search takes in."""
    shares, find = [], Finder.find

    def spy(self, pixels, *arguments):
        shares.append(pixels.size / ROAD.size)
        return find(self, pixels, *arguments)

    monkeypatch.setattr(Finder, "find", spy)
    return shares


def test_noise_and_slowly_changing_light_are_not_looked_at():
    noise = np.random.default_rng(0).normal(0, 4, (4, *ROAD.shape[:2], 1)).astype(np.float32)
    pictures = ((ROAD + noise[index % 4] + index / 25).clip(0, 255).astype(np.uint8) for index in range(60))
    assert [frame.seconds for frame in read(pictures) if frame.ms is not None] == [0]


@pytest.mark.parametrize("delay", [1, 2, 20])
def test_a_vehicle_in_view_for_three_frames_is_read_and_not_marked(delay):
    pictures = [ROAD] * delay + [scene((A, 300 + 80 * step)) for step in range(3)] + [ROAD] * 3
    assert watch(read(pictures))[1] == [(A, False)]


def test_a_waiting_vehicle_arrives_at_once_and_then_costs_no_search(searched):
    frames = read([ROAD] * 20 + [scene((A, 480))] * 130)
    assert watch(next(frames) for _ in range(50))[0] == [(A, pytest.approx(0.9, abs=0.15))]
    searched.clear()
    later = list(frames)
    assert {frame.plates[0].text for frame in later} == {A}
    assert (searched, sum(frame.ms is not None for frame in later) < 10) == ([], True)


def test_only_the_part_that_changes_is_searched(searched):
    with_clock = ROAD.copy()
    with_clock[10:30, 200:215] = 0
    frames = read([ROAD] * 20 + [with_clock] * 20)
    next(frames)
    searched.clear()
    list(frames)
    assert 0 < max(searched) < 0.05


def test_a_car_that_drives_right_across_the_picture_is_one_clean_pass():
    arrivals, passes = watch(read(scene((A, x)) for x in range(-80, 1060, 14)))
    assert ([text for text, _ in arrivals], passes) == ([A], [(A, False)])


@pytest.mark.parametrize("width", [45, 90, 500])
def test_a_waiting_car_is_one_pass_however_much_of_it_is_hidden(width):
    waiting, hidden = scene((A, 480)), scene((A, 480))
    hidden[100:500, 500 - width * 2 // 3 : 500 + width // 3] = (30, 50, 40)
    arrivals, passes = watch(read([ROAD, *([waiting] * 25 + [hidden] * 125) * 2, *[waiting] * 25, *[ROAD] * 100]))
    assert (len(arrivals), passes) == (1, [(A, False)])


@pytest.mark.parametrize("engine", ["deep", "classic"])
def test_a_car_outside_the_zone_is_ignored(engine):
    zone = ((0.5, 0), (1, 0), (1, 1), (0.6, 1))
    assert [text for text, _ in watch(read([scene((A, 240), (B, 720))] * 3, zone, engine))[1]] == [B]


def test_traffic_outside_the_zone_is_not_searched():
    frames = read((scene((A, 100 + 10 * step)) for step in range(9)), zone=((0.6, 0), (1, 0), (1, 1), (0.6, 1)))
    assert [frame.seconds for frame in frames if frame.ms is not None] == [0]


def test_a_camera_may_change_the_size_of_its_picture():
    pictures = [ROAD, *[scene((A, 480))] * 5, *[np.ascontiguousarray(scene((A, 480))[:450, :800])] * 5, ROAD[:9, :9]]
    assert watch(read(pictures))[1] == [(A, False)]

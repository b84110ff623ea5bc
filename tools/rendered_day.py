"""Two gates with rendered cars, for the picture of the Gates tab: today's passes, and a vehicle at each camera."""

import itertools
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta

import cv2
import numpy as np

from harness.scenes import some_numbers
from harness.servers import RtspCamera, encoded, paced
from lprgui.language import tr
from lprgui.plates import scenes
from lprgui.plates.plate import Plate
from lprgui.plates.render import render_plate
from lprgui.records.gates import Gate, SavedGates
from lprgui.records.history import History
from lprgui.records.lists import ListEntry
from lprgui.records.pictures import to_still
from lprgui.records.record import Crossing, Pass, Record, Result

_SIZE = (960, 540)
_LANE = ((0.24, 0.3), (0.76, 0.3), (0.95, 0.97), (0.05, 0.97))
_BODIES = ((222, 224, 228), (36, 62, 120), (150, 30, 35), (44, 46, 52), (140, 146, 152), (176, 140, 84))
_RESIDENT, _VISITOR, _BANNED = "京N3K579", "沪C2M468", "苏E11111"


@contextmanager
def rendered_day(history: History) -> Iterator[None]:
    saved, numbers, rng = SavedGates(history.database), some_numbers(110), np.random.default_rng(0)
    in_english = tr("Gates") == "Gates"
    words = "East gate,West gate,residents,banned,unpaid fees" if in_english else "东门,西门,住户,黑名单,欠费"
    east, west, residents, banned, fees = words.split(",")
    history.lists.add(residents, [ListEntry(_RESIDENT, "3-201"), *map(ListEntry, numbers[::2])], role="allow")
    history.lists.add(banned, [ListEntry(_BANNED, fees)], role="deny")
    now = datetime.now()
    day = now - now.replace(hour=0, minute=0)
    with ExitStack() as stack, history.writing():
        gates = []
        for name, direction, number, body in ((east, "in", _RESIDENT, 0), (west, "out", _VISITOR, 1)):
            frames = list(encoded([_scene(number, body)[0]] * 25))
            camera = stack.enter_context(RtspCamera(lambda frames=frames: paced(itertools.cycle(frames))))
            gates.append(saved.save(Gate(name, "camera", f"rtsp://{camera.host}/live", direction, _LANE)))
        shares = np.clip(np.r_[rng.normal(0.47, 0.07, 60), rng.uniform(0.35, 0.99, 50)], 0, 0.99)
        passes = [(now - day * (1 - share), number, gates[0]) for share, number in zip(shares, numbers, strict=True)]
        passes += [(came + (now - came) * rng.uniform(0.2, 0.98), number, gates[1]) for came, number, _ in passes[:75]]
        passes += [(now - timedelta(minutes=90), _VISITOR, gates[0]), (now - timedelta(minutes=2), _BANNED, gates[0])]
        for left, (moment, number, gate) in enumerate(sorted(passes, key=lambda each: each[0]), -len(passes)):
            pixels, corners = _scene(number, left) if left > -12 else (np.zeros((8, 8, 3), np.uint8), ((0, 0),) * 4)
            record = Record.of(Plate(number, 0.99, left == -4, corners, "blue"), gate.source, moment, Pass(0, 2, 1))
            record = replace(record, crossing=Crossing(gate.name, gate.direction))
            history.add_camera_pass(Result(gate.source, (record,)), to_still(pixels))
        running = stack.pop_all()
    with running:
        yield


def _scene(number: str, body: int) -> tuple[np.ndarray, tuple]:
    scene, face = scenes.street(_SIZE, abs(body)), render_plate(number)
    for top, bottom in (((400, 210), (20, 540)), ((560, 210), (940, 540))):
        cv2.line(scene, top, bottom, (222, 222, 214), 4, cv2.LINE_AA)
    corners = scenes.plate_corners(face, (480, 345), 124, yaw=8)
    scenes.add_vehicle(scene, face, corners, _BODIES[body % len(_BODIES)])
    return scene, tuple(map(tuple, corners.tolist()))

"""The random user's gates. Every camera is a rendered one, whatever number or address is typed."""

import threading
import time
from collections.abc import Iterator
from functools import cache

import numpy as np

from lprgui.errors import InputError
from lprgui.gates import cameras
from lprgui.gates.session import Watch
from lprgui.gui.window import MainWindow
from lprgui.plates.render import render_plate
from lprgui.plates.scenes import photo_of, street
from lprgui.reading.frames import VideoFrame
from lprgui.records.gates import Gate
from lprgui.records.lists import ListEntry
from tools.monkey.home import NUMBERS, Files

_SIZE = (480, 270)


def stand_in_for_cameras() -> None:
    cameras.camera_frames = _frames


def set_up(window: MainWindow, files: Files) -> None:
    saved = window.supervisor.saved
    if not saved.all():
        saved.save(Gate("东门 <b>", "camera", "0", "in", ((0, 0.2), (1, 0.2), (1, 1), (0, 1))))
        saved.save(Gate("West", "folder", str(files.gate), "out"))
    for role, number in zip(("deny", "allow"), NUMBERS, strict=False):
        window.history.lists.add(role, [ListEntry(number, "=note")], role=role)
    window.supervisor.wake()


def take_down(window: MainWindow) -> None:
    for gate in window.supervisor.saved.all():
        window.supervisor.saved.remove(gate)
    window.supervisor.wake()


def are_running(window: MainWindow) -> bool:
    return bool(window.monitor.overview.gates) or any(isinstance(each, Watch) for each in threading.enumerate())


def _frames(_: int | str) -> Iterator[VideoFrame]:
    """Each vehicle in turn, and then a break."""
    for number in NUMBERS:
        for shown in [number] * 6 + [""] * 6:
            yield VideoFrame(_scene(shown), time.monotonic(), time.time())
            time.sleep(0.1)
    raise InputError("camera", "no picture")


@cache
def _scene(number: str) -> np.ndarray:
    return photo_of(render_plate(number), _SIZE) if number else street(_SIZE)

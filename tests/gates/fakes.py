"""A camera whose scene a test can change."""

import threading
import time

from lprgui.gates.cameras import Camera
from tests.reading.fakes import picture_of


class StagedCamera(Camera):
    """Shows `vehicle`, or gives no picture if that is None. It is its own capture."""

    def __init__(self, vehicle, typed="0", picture=picture_of):
        super().__init__(typed)
        self.vehicle, self._picture, self._frames, self._counted = vehicle, picture, 0, threading.Condition()

    def open(self):
        return self

    def release(self):
        pass

    def read(self):
        time.sleep(0.02)  # its frame rate
        with self._counted:
            self._frames += 1
            self._counted.notify_all()
        vehicle = self.vehicle
        return (False, None) if vehicle is None else (True, self._picture(vehicle)[..., ::-1].copy())

    def wait_for_frames(self, count):
        with self._counted:
            wanted = self._frames + count
            self._counted.wait_for(lambda: self._frames >= wanted)

"""Opens video files and cameras, and keeps a camera's newest frame at hand."""

import os
import re
import threading
import time
from collections import deque
from io import BufferedReader
from urllib.parse import quote

import cv2
import numpy as np

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.records.source import Source, without_secrets

_TIMEOUT_MS = 4000
_RETRY_SECONDS = 1.0
_ADDRESS = re.compile(r"(rtsps?|https?)://\S+", re.IGNORECASE)
_PASSWORD = re.compile(r"^(\w+://[^:/?#\[]*:)(?!\d*[/?].*=)(.*)(?=@)")  # but not a port, with an @ in a parameter


def _with_password_escaped(address: str) -> str:
    """People type a password as it is, and a # or / in it would make FFmpeg take the user's name for the host."""
    return _PASSWORD.sub(lambda login: login[1] + quote(login[2], safe="%"), address)


class Camera:
    """A local camera by its number, or a stream by its address. Only `name` may be shown or stored."""

    def __init__(self, typed: str) -> None:
        typed = typed.strip()
        self._address: int | str
        if re.fullmatch(r"[0-9]{1,2}", typed):
            self._address, self.name = int(typed), f"camera {int(typed)}"
        elif address := _ADDRESS.fullmatch(typed):
            self._address = _with_password_escaped(address[1].lower() + typed[address.end(1) :])
            self.name = Source.camera(typed).name
        else:
            cause = tr("give a camera's number, such as 0, or an address that starts with rtsp://")
            raise InputError(without_secrets(typed), cause)

    def __repr__(self) -> str:
        return self.name

    def open(self) -> cv2.VideoCapture:
        return open_capture(self._address)


def open_capture(source: int | str | BufferedReader, threads: int | None = None) -> cv2.VideoCapture:
    # OpenCV and FFmpeg would print addresses, with their passwords, and complain of every damaged frame.
    os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    if isinstance(source, int):
        return cv2.VideoCapture(source)
    settings = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, _TIMEOUT_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, _TIMEOUT_MS]
    settings += [cv2.CAP_PROP_N_THREADS, threads or 0]
    return cv2.VideoCapture(source, cv2.CAP_FFMPEG, settings)  # type: ignore[arg-type]


class Feed(threading.Thread):
    """Drains a camera, and reconnects after a break. Frames that nobody takes in time are dropped."""

    def __init__(self, camera: Camera) -> None:
        super().__init__(name="camera")
        self.failed = False  # the last attempt to get a frame did
        self._camera = camera
        self._newest: deque[tuple[float, np.ndarray]] = deque(maxlen=1)
        self._arrived = threading.Condition()
        self._stopping = threading.Event()

    def take(self, patience: float) -> tuple[float, np.ndarray] | None:
        """The newest BGR frame not yet taken, after its time on the monotonic clock."""
        with self._arrived:
            return self._newest.pop() if self._arrived.wait_for(lambda: self._newest, patience) else None

    def stop(self) -> None:
        """If the camera is not answering, the thread ends by itself when its wait times out."""
        self._stopping.set()
        self.join(0.5)

    def run(self) -> None:
        while self._wanted():
            capture = self._camera.open()
            while self._wanted() and (pixels := capture.read()[1]) is not None:
                self.failed = False
                with self._arrived:
                    self._newest.append((time.monotonic(), pixels))
                    self._arrived.notify()
            capture.release()
            self.failed = True
            self._stopping.wait(_RETRY_SECONDS)

    def _wanted(self) -> bool:
        # A daemon thread would not need the second test, but could crash the exit from inside FFmpeg.
        return not self._stopping.is_set() and threading.main_thread().is_alive()

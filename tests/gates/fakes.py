"""Cameras whose scene a test can change, and a key store."""

import time

import keyring.backend

from lprgui.errors import InputError
from lprgui.reading.frames import VideoFrame
from tests.reading.fakes import picture_of


class StagedCameras(dict):
    """The vehicle at each camera, by its number; none for no picture. Their clocks run five times as fast."""

    def __init__(self, picture=picture_of):
        super().__init__()
        self.connections, self.frames, self._picture, self._began = [], 0, picture, time.monotonic()

    def __call__(self, address):
        self.connections.append(address)
        while (vehicle := self.get(address)) is not None:
            self.frames += 1
            yield VideoFrame(self._picture(vehicle), 5 * time.monotonic() - 4 * self._began, time.time())
            time.sleep(0.02)
        raise InputError("camera", "no picture")

    def go_on(self, frames=10):
        wanted = self.frames + frames
        until(lambda: self.frames >= wanted)


class MemoryKeyring(keyring.backend.KeyringBackend):
    priority, viable = 0, False

    def __init__(self):
        self.secrets = {}

    def get_password(self, service, username):
        return self.secrets.get(username)

    def set_password(self, service, username, password):
        self.secrets[username] = password

    def delete_password(self, service, username):
        del self.secrets[username]


def stage(monkeypatch, picture=picture_of):
    monkeypatch.setattr("lprgui.gates.cameras.camera_frames", cameras := StagedCameras(picture))
    return cameras


def hasten(monkeypatch):
    """Shorten every wait, and keep secrets in memory, where they are given."""
    for name in ("retries.FIRST_PAUSE", "folders.SETTLE_SECONDS", "folders._TICK", "folders._AWAY_TICK"):
        monkeypatch.setattr(f"lprgui.gates.{name}", 0.02)
    for name in ("supervisor._TICK", "webhook._TICK", "cameras._PATIENCE", "retries.LONGEST_PAUSE"):
        monkeypatch.setattr(f"lprgui.gates.{name}", 0.05)
    monkeypatch.setattr("keyring.core._keyring_backend", store := MemoryKeyring())
    return store.secrets


def until(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.01)
    return value

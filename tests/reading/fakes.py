"""An engine whose answers a test can choose, and the photos, videos and records that go with it."""

import os
from dataclasses import replace
from datetime import datetime

import cv2
import numpy as np
from PIL import Image

from lprgui.errors import InputError
from lprgui.imaging.load import Photo
from lprgui.plates.plate import Plate
from lprgui.records.pictures import plate_picture
from lprgui.records.record import Record, Result
from lprgui.records.source import Source

NOON = datetime(2026, 3, 14, 12).astimezone()
SIZE = (160, 120)


def plate(text="京N3K579", confidence=0.99, at=(40, 50), **fields):
    x, y = at
    corners = ((x, y), (x + 80, y), (x + 80, y + 25), (x, y + 25))
    usual = {"colour": "blue", "kind": "small", "character_confidences": (confidence,) * len(text)}
    return Plate(text, confidence, confidence < 0.9, corners, **(usual | fields))


def number(vehicle):
    return f"{'京沪粤苏浙鲁川渝'[vehicle % 8]}A{str(vehicle) * 5}"[:7]


def picture_of(vehicle):
    """A picture whose red says which vehicle it shows, from 1 to 12. Vehicle 0 is an empty road."""
    pixels = np.full((*SIZE[::-1], 3), (20 * vehicle, 90, 90), np.uint8)
    pixels[55:70, 44:116:4] = 255
    return pixels


def save_photo(path, vehicle=1, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture_of(vehicle)).save(path, **options)
    return path


def save_video(path, frames, codec="mp4v"):
    frames = list(frames)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), 25, frames[0].shape[1::-1])
    for frame in frames:
        writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
    writer.release()
    return path


class FakeEngine:
    """It is its own spec."""

    @property
    def key(self):
        return type(self).__name__

    def load(self):
        return self


class ColourEngine(FakeEngine):
    def __init__(self):
        self.readings = 0

    def read(self, photo):
        self.readings += 1
        vehicle = round(photo.pixels[:16, :16, 0].mean() / 20)
        return [plate(number(vehicle))] if vehicle else []


def process_number(path):
    """Work for a pool: it tells who did it."""
    if path.name == "fatal":
        os._exit(1)
    if path.name == "bad":
        raise InputError(path, "it is {how}", how="bad")
    return path.name, os.getpid()


def store(history, text, time=NOON, source=None, **fields):
    """Put one record into the history, with no file behind it."""
    found = plate(text, **fields)
    source = Source.photo(source or f"/gate/{text}-{time:%j%H%M%S}.jpg")
    record = replace(Record.of(found, source, time), picture=plate_picture(Photo(picture_of(1)), found))
    return history.add_photo(Result(source, (record,), time=time), "stamp", "deep").records[0]

"""A gate's pictures, made ready to show."""

import time
from collections.abc import Generator, Mapping
from contextlib import closing
from typing import NamedTuple

import numpy as np

from lprgui.errors import InputError
from lprgui.gates.addresses import Address
from lprgui.gates.cameras import connect
from lprgui.gates.session import Session
from lprgui.imaging.load import IMAGE_SUFFIXES, load_thumbnail
from lprgui.language import phrase
from lprgui.plates.plate import Plate
from lprgui.reading.find import find_files
from lprgui.reading.frames import VideoFrame
from lprgui.records.gates import Gate

_INTERVAL = 0.08  # seconds between live pictures: more would take time from reading
_SNAPSHOT_WIDTH = 1280


class GatePicture(NamedTuple):
    pixels: np.ndarray  # RGB, and perhaps reduced
    size: tuple[int, int]  # the full one, to which the corners refer
    plates: tuple[Plate, ...] = ()


def live_pictures(session: Session, widths: Mapping[str, int]) -> Generator[dict[str, GatePicture], None, None]:
    """Each camera's newest, without end. `widths` are by the gates' names, and may change meanwhile."""
    shown: dict[str, VideoFrame] = {}
    while True:
        due, frames = time.monotonic() + _INTERVAL, {name: w.watched.frame for name, w in session.running.items()}
        new = {name: frame for name, frame in frames.items() if frame and frame is not shown.get(name)}
        shown = {name: frame for name, frame in frames.items() if frame}
        yield {name: GatePicture(f.reduced(widths.get(name, 320)), f.size, f.plates) for name, f in new.items()}
        time.sleep(max(due - time.monotonic(), _INTERVAL / 2))


def snapshot(gate: Gate, address: Address) -> np.ndarray:
    """A picture on which to draw the zone: a camera's next, or a folder's newest."""
    if gate.kind == "folder":
        photos = [path for path in find_files([gate.source.path]) if path.suffix.lower() in IMAGE_SUFFIXES]
        if not photos:
            raise InputError(gate.address, phrase("there is no photo in this folder yet"))
        return load_thumbnail(max(photos, key=lambda path: path.stat().st_mtime), _SNAPSHOT_WIDTH)
    address = address if address.secret else Address.look_up(gate.address, gate.password_variable)
    try:
        with closing(connect(address)) as frames:
            return next(frames).reduced(_SNAPSHOT_WIDTH)
    except InputError as error:
        raise InputError(gate.source.name, error.template) from None

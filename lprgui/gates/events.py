"""What a session tells of its sources."""

from dataclasses import dataclass

from lprgui.errors import InputError
from lprgui.records.record import Result
from lprgui.records.source import Source


@dataclass(frozen=True)
class SourceEvent:
    source: Source  # a camera, or a watched folder


class Started(SourceEvent):
    """The folder is being watched, or the camera has answered at the first try."""


@dataclass(frozen=True)
class Arrived(SourceEvent):
    """A camera has recognised a vehicle, or a photo has come into a folder. The result has been stored."""

    result: Result


@dataclass(frozen=True)
class Departed(SourceEvent):
    """A vehicle that arrived at a camera has gone. This is its final reading, under the same record."""

    result: Result


@dataclass(frozen=True)
class Outage(SourceEvent):
    """Comes once, however often the source is tried again."""

    error: InputError


class Restored(SourceEvent):
    """The outage is over."""


@dataclass(frozen=True)
class Failed(SourceEvent):
    """The source has stopped by itself, and is not tried again."""

    error: Exception

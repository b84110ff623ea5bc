"""What a session tells of its gates."""

from dataclasses import dataclass, field

from lprgui.errors import InputError
from lprgui.gates.messages import Message
from lprgui.records.gates import Gate
from lprgui.records.record import Result


@dataclass(frozen=True)
class GateEvent:
    gate: Gate
    messages: tuple[Message, ...] = field(default=(), kw_only=True)  # for other programs; in the outbox already


class Started(GateEvent):
    """The folder is being watched, or the camera has answered at the first try."""


@dataclass(frozen=True)
class Arrived(GateEvent):
    """A camera has recognised a vehicle, or a photo has come into a folder. The result has been stored.

    A vehicle arrives again, under the same record, if a better look changes its reading.
    """

    result: Result


@dataclass(frozen=True)
class Departed(GateEvent):
    """A vehicle that arrived at a camera has gone. This is its final reading, under the same record."""

    result: Result


@dataclass(frozen=True)
class Outage(GateEvent):
    """Comes once for each cause, however often the source is tried again."""

    error: InputError


class Restored(GateEvent):
    """The outage is over."""


@dataclass(frozen=True)
class Failed(GateEvent):
    """The gate has stopped by itself, as when the disk is full."""

    error: Exception

"""What reading gives: a `Result` for each photo or pass of a vehicle, with a `Record` for each plate."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from lprgui.language import phrase
from lprgui.plates.plate import Plate
from lprgui.plates.rules import identify, normalise
from lprgui.records.source import Source
from lprgui.records.times import local

STATES = {
    "read": phrase("read"),
    "marked": phrase("to review"),
    "confirmed": phrase("confirmed"),
    "corrected": phrase("corrected"),
    "dismissed": phrase("not a plate"),
}


class Still(NamedTuple):
    """A camera's frame, which unlike a file's can be had nowhere else."""

    width: int  # of the frame: the JPEG may be smaller
    height: int
    jpeg: bytes


class Pass(NamedTuple):
    """When a vehicle was in view, in seconds into a video or since a camera was opened."""

    first_seen: float
    last_seen: float
    best_seen: float  # when the plate was clearest: its corners are in that frame


@dataclass(frozen=True, slots=True)
class Record:
    plate: Plate  # as the engine read it, whatever a person does later
    text: str  # the number now
    state: str  # a key of `STATES`
    source: Source
    time: datetime  # with its zone
    id: int | None = None  # in the history
    passage: Pass | None = None  # None in a photo
    picture: bytes = b""  # the plate as a JPEG

    @classmethod
    def of(
        cls, plate: Plate, source: Source, time: datetime, passage: Pass | None = None, picture: bytes = b""
    ) -> "Record":
        return cls(plate, plate.text, "marked" if plate.review else "read", source, local(time), None, passage, picture)

    @property
    def was_reviewed(self) -> bool:
        return self.state not in ("read", "marked")

    @property
    def kind(self) -> str | None:
        if self.text == self.plate.text:
            return self.plate.kind
        match = identify(self.text, self.plate.colour, self.plate.layout)
        return match[0].name if match else None

    @property
    def shown(self) -> Plate:
        """The plate as it stands after review. What a person has checked has no doubtful characters."""
        if not self.was_reviewed:
            return self.plate
        certain = (1.0,) * len(self.text)
        return replace(self.plate, text=self.text, kind=self.kind, review=False, character_confidences=certain)

    def reviewed(self, typed: str) -> "Record":
        """This record once a person has said what the number is. No number means that it is not a plate."""
        text = normalise(typed)
        state = "dismissed" if not text else "confirmed" if text == self.plate.text else "corrected"
        return replace(self, text=text, state=state)


@dataclass(frozen=True, slots=True)
class Result:
    source: Source
    records: tuple[Record, ...] = ()
    ms: float = 0.0  # from opening the file to the result
    error: str | None = None  # why the file could not be read
    time: datetime | None = None

    @property
    def plates(self) -> list[Plate]:
        return [record.shown for record in self.records if record.state != "dismissed"]

"""What reading gives: a `Result` for each photo or pass of a vehicle, with a `Record` for each plate."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from lprgui.language import phrase
from lprgui.plates.alphabet import HIDDEN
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
DIRECTIONS = {"in": phrase("in"), "out": phrase("out"), "both": phrase("in and out")}


class Still(NamedTuple):
    """The picture of a pass, which a camera does not keep and a gate's folder may not."""

    width: int  # of the frame: the JPEG may be smaller
    height: int
    jpeg: bytes


class Pass(NamedTuple):
    """When a vehicle was in view, in seconds into a video or since a camera was opened."""

    first_seen: float
    last_seen: float
    best_seen: float  # when the plate was clearest: its corners are in that frame


class Crossing(NamedTuple):
    """What a gate made of a pass. The history fills in all but the first two."""

    gate: str | None  # its name; None for a source that is watched without being saved
    direction: str | None  # in, out or both
    event: str = ""  # by which other programs know the pass
    access: str = "unknown"
    acknowledged: bool = False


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
    crossing: Crossing | None = None
    typed: bool = False  # by a person, where nothing was read

    @classmethod
    def of(
        cls, plate: Plate, source: Source, time: datetime, passage: Pass | None = None, picture: bytes = b""
    ) -> "Record":
        return cls(plate, plate.text, "marked" if plate.review else "read", source, local(time), None, passage, picture)

    @classmethod
    def typed_in(cls, number: str, source: Source, time: datetime, size: tuple[int, int] = (1, 1)) -> "Record":
        """Nobody has said where the plate is, so its corners are those of the whole picture."""
        (width, height), passage = size, Pass(0, 0, 0) if source.is_camera else None
        plate = Plate("", 0.0, False, ((0, 0), (width, 0), (width, height), (0, height)), engine="person")
        return cls(plate, normalise(number), "corrected", source, local(time), passage=passage, typed=True)

    @property
    def is_legible(self) -> bool:
        return is_legible(self.text)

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
            return replace(self.plate, review=True) if self.state == "marked" else self.plate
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


def is_legible(text: str) -> bool:
    """Whether every character is known."""
    return bool(text) and HIDDEN not in text

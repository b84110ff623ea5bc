"""The result that both engines return."""

from dataclasses import dataclass
from typing import Any, NamedTuple

Point = tuple[float, float]

DOUBTFUL_BELOW = 0.9


class Candidate(NamedTuple):
    text: str
    confidence: float


@dataclass(frozen=True)
class Plate:
    text: str  # empty if the plate was found but not read
    confidence: float  # that the whole text is right
    review: bool  # a person should look
    corners: tuple[Point, ...]  # (x, y) in the upright photo's own pixels, from top-left, clockwise
    colour: str | None = None  # one of `kinds.COLOURS`; None in a grey photo
    kind: str | None = None  # a key of `kinds.KINDS`; None if the number fits no rule
    layout: str = "standard"  # a key of `layouts.LAYOUTS`
    character_confidences: tuple[float, ...] = ()
    candidates: tuple[Candidate, ...] = ()  # other likely readings, best first
    engine: str = "deep"

    @property
    def doubtful(self) -> tuple[int, ...]:
        """The positions of the characters that a person should check."""
        return tuple(i for i, confidence in enumerate(self.character_confidences) if confidence < DOUBTFUL_BELOW)

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "confidence": round(self.confidence, 4),
            "review": self.review,
            "colour": self.colour,
            "kind": self.kind,
            "corners": [[round(x), round(y)] for x, y in self.corners],
            "layout": self.layout,
            "character_confidences": [round(confidence, 4) for confidence in self.character_confidences],
            "candidates": [{"text": text, "confidence": round(chance, 4)} for text, chance in self.candidates],
            "engine": self.engine,
        }

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Plate":
        sequences: dict[str, Any] = {
            "corners": tuple((x, y) for x, y in fields["corners"]),
            "character_confidences": tuple(fields["character_confidences"]),
            "candidates": tuple(Candidate(**candidate) for candidate in fields["candidates"]),
        }
        return cls(**(fields | sequences))

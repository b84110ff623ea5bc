"""One attempt at a plate: how plate-like its characters are, and what they say."""

import math
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from lprgui.engines.classic.answers import NO_CHARACTER, Ensemble, character_at, position_weights, shapes, weighed
from lprgui.imaging.chain import Trace
from lprgui.imaging.colour import PAINTS, plate_colour
from lprgui.plates import rules
from lprgui.plates.plate import Candidate, Plate

_OTHER_READINGS = 3
_LEAST_EVIDENCE = 0.4
_LEAST_IF_PAINTED = 0.28  # on a ground of blue, yellow or green


@dataclass(frozen=True, eq=False)
class Attempt:
    corners: np.ndarray
    trace: Trace
    chances: np.ndarray  # from `Ensemble.chances`

    @cached_property
    def evidence(self) -> float:
        """From 0 to 1: how clearly the cells hold characters that suit their places."""
        if len(self.chances) < len(self.trace.layout.boxes):
            return 0
        suited = self.chances[:, :-1] * np.sqrt(position_weights(self.trace.layout)[:, :-1])
        telling = np.where(_telling()[suited.argmax(axis=1)], 1, 0.3)
        evidence = math.exp(np.log(suited.max(axis=1) + 0.02) @ telling / telling.sum()) / 1.02
        return 0.7 * evidence if evidence > 0.3 and self._miscounted else evidence

    @property
    def _miscounted(self) -> bool:
        """Green plates have eight characters. On a yellow one, a doubtful eighth is the frame."""
        return self.colour == "green" if len(self.chances) == 7 else self.colour == "yellow" and not self.clear[-1]

    @property
    def is_plate(self) -> bool:
        """A telephone number or a time stamp is clear enough too, but is all Latin and follows no rule."""
        painted = self.promising and self.colour in PAINTS
        if self.evidence < (_LEAST_IF_PAINTED if painted else _LEAST_EVIDENCE):
            return False
        return not self.text.isascii() or (self.colour in ("white", None) and bool(rules.matches(self.text)))

    @cached_property
    def text(self) -> str:
        best = weighed(self.chances, self.trace.layout)[:, :-1].argmax(axis=1)
        return "".join(character_at(shape, position, self.trace.layout) for position, shape in enumerate(best))

    @cached_property
    def clear(self) -> np.ndarray:
        """For each cell, whether it surely holds a character other than 1."""
        return self.chances[:, _telling()].max(axis=1) > 0.8

    @property
    def promising(self) -> bool:
        """Whether this is text, even if it was cut wrongly."""
        return bool(self.clear.sum() >= 3)

    @cached_property
    def colour(self) -> str | None:
        return plate_colour(self.trace)

    def answers(self, count: int) -> tuple[tuple[Candidate, ...], ...]:
        """The best `count` for each character."""
        chances = weighed(self.chances, self.trace.layout)[:, :-1]
        return tuple(
            tuple(Candidate(character_at(each, i, self.trace.layout), float(chances[i, each])) for each in best)
            for i, best in enumerate(np.argsort(-chances, axis=1)[:, :count].tolist())
        )

    def plate(self) -> Plate:
        layout, answers = self.trace.layout, self.answers(2)
        text, confidences = self.text, tuple(best.confidence for best, _ in answers)
        confidence = math.prod(confidences)
        rivals = (
            Candidate(text[:i] + second.text + text[i + 1 :], confidence * second.confidence / best.confidence)
            for i, (best, second) in enumerate(answers)
        )
        others = sorted(rivals, key=lambda rival: -rival.confidence)[:_OTHER_READINGS]
        colour = self.colour
        match = rules.identify(text, colour, layout.name)
        return Plate(
            text=text,
            confidence=confidence,
            review=rules.needs_review(text, colour, confidence),
            corners=tuple((x, y) for x, y in self.corners.tolist()),
            colour=colour,
            kind=match[0].name if match else None,
            layout=layout.name,
            character_confidences=confidences,
            candidates=tuple(other for other in others if other.confidence > 0.001),
            engine="classic",
        )


@cache
def _telling() -> np.ndarray:
    """For each shape, whether it speaks for a plate. Any grille or fence is a row of 1s."""
    return np.array([shape not in ("1", NO_CHARACTER) for shape in shapes()])


def read_trace(corners: np.ndarray, trace: Trace) -> Attempt:
    return Attempt(corners, trace, Ensemble().chances(trace))

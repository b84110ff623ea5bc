"""What one method makes of a plate, or of one character."""

import math
from typing import NamedTuple

from lprgui.plates.plate import Candidate

ANSWERS_SHOWN = 3


class MethodReading(NamedTuple):
    title: str
    answers: tuple[tuple[Candidate, ...], ...]  # for each character, best first

    @property
    def text(self) -> str:
        return "".join(answers[0].text for answers in self.answers)

    @property
    def confidence(self) -> float:
        return math.prod(answers[0].confidence for answers in self.answers) if self.answers else 0

"""One character on its own, as the RBF paper's interface takes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from lprgui.engines.classic.answers import NO_CHARACTER, shipped_models
from lprgui.imaging.features import ink_of, pixel_grid, standardise
from lprgui.imaging.skeleton import thinning_steps
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.plates.plate import Candidate
from lprgui.teaching.choices import Choices, draw_strokes
from lprgui.teaching.readings import ANSWERS_SHOWN, MethodReading

_PAD_HEIGHT, _PAD_WIDTH = 144, 100
_PEN_WIDTH = 0.095  # of the pad's height
_GRID = (16, 16)


@dataclass(frozen=True, eq=False)
class SingleCharacter:
    picture: np.ndarray  # uint8, grey or RGB
    own_models: Sequence[Classifier] = ()
    light_ink: bool | None = None  # guessed, unless it is known
    rounds: int = Choices.iterations

    @classmethod
    def edited(
        cls, picture: np.ndarray, choices: Choices, own_models: Sequence[Classifier], light_ink: bool | None = None
    ) -> "SingleCharacter":
        """With the drawing on it, and damaged."""
        if choices.blank_pad:
            picture, light_ink = np.zeros((_PAD_HEIGHT, _PAD_WIDTH), np.uint8), True
        elif choices.drawing:
            picture, light_ink = _as_high_as_the_pad((255 * ink_of(picture, light_ink)).astype(np.uint8)), True
        if choices.drawing:
            draw_strokes(picture, choices.drawing, (255,), _PEN_WIDTH)
        if any(choices.damage):
            picture = choices.damaged(_as_high_as_the_pad(picture) if len(picture) > _PAD_HEIGHT else picture)
        return cls(picture, own_models, light_ink, choices.iterations)

    @cached_property
    def standard(self) -> np.ndarray:
        """As every classifier takes it."""
        return standardise([self.picture], self.light_ink)[0]

    @property
    def binary(self) -> np.ndarray:
        return self.standard > 0.5

    @cached_property
    def skeleton(self) -> np.ndarray:
        return thinning_steps(self.binary, self.rounds)[-1]

    @property
    def grid(self) -> np.ndarray:
        """The share of ink in each of 16 × 16 squares."""
        return pixel_grid(self.standard[None], _GRID).reshape(_GRID).clip(0, 1)

    @cached_property
    def readings(self) -> tuple[MethodReading, ...]:
        """The user's own models', and then each shipped one's. A blank picture has no answers."""
        titled = [(tr("Yours: {method}").format(method=tr(model.title)), model) for model in self.own_models]
        titled += [(tr(model.title), model) for model in shipped_models()]
        return tuple(MethodReading(title, (self._answers(model),) * bool(self.binary.any())) for title, model in titled)

    def _answers(self, model: Classifier) -> tuple[Candidate, ...]:
        chances = map(Candidate, model.classes_.tolist(), model.predict_standard(self.standard[None])[0].tolist())
        named = (answer for answer in chances if answer.text != NO_CHARACTER)
        return tuple(sorted(named, key=lambda answer: -answer.confidence)[:ANSWERS_SHOWN])


def _as_high_as_the_pad(picture: np.ndarray) -> np.ndarray:
    size = min(max(round(picture.shape[1] * _PAD_HEIGHT / len(picture)), 1), 8 * _PAD_HEIGHT), _PAD_HEIGHT
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if len(picture) > _PAD_HEIGHT else cv2.INTER_LINEAR)

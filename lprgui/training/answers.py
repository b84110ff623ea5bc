"""What a model that is still learning makes of one plate's characters."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lprgui.imaging.features import standardise
from lprgui.learning.classifier import Classifier

_ALIKE = str.maketrans("OI", "01")  # on a plate


class CharacterAnswer(NamedTuple):
    label: str
    confidence: float
    verdict: str  # right, wrong, untaught, or unchecked if the number is unknown


def read_characters(model: Classifier, pictures: Sequence[np.ndarray], number: str) -> list[CharacterAnswer]:
    known = {label.translate(_ALIKE) for label in model.classes_.tolist()}
    truths = number.translate(_ALIKE) if len(number) == len(pictures) else [""] * len(pictures)
    answers = []
    for chances, truth in zip(model.predict_standard(standardise(pictures, light_ink=True)), truths, strict=True):
        label = str(model.classes_[chances.argmax()])
        if truth and truth not in known:
            answers.append(CharacterAnswer("–", 0, "untaught"))
        else:
            verdict = "unchecked" if not truth else "right" if label.translate(_ALIKE) == truth else "wrong"
            answers.append(CharacterAnswer(label, float(chances.max()), verdict))
    return answers

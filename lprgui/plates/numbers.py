"""Invents numbers for rendered plates."""

import numpy as np

from lprgui.plates.alphabet import DIGITS, SERIAL
from lprgui.plates.kinds import Form

_LETTER_SHARE = 0.3
_VANITY_SHARE = 0.08


def random_number(form: Form, rng: np.random.Generator) -> str:
    """A number of this form, with even provinces, mostly digits in the serial, and now and then a run like 88888."""
    favourite = DIGITS[rng.integers(10)] if rng.random() < _VANITY_SHARE else None

    def pick(choices: str) -> str:
        if favourite and favourite in choices and rng.random() < 0.8:
            return favourite
        if choices == SERIAL:
            choices = SERIAL.removeprefix(DIGITS) if rng.random() < _LETTER_SHARE else DIGITS
        return choices[rng.integers(len(choices))]

    return "".join(map(pick, form.choices))

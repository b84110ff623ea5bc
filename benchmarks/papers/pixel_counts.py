"""The BP paper's one published set of inputs."""

import numpy as np

from lprgui.learning.bp import BackPropagation, _scaled
from lprgui.learning.progress import Part, Step
from lprgui.plates.alphabet import DIGITS

PAPER_PIXEL_COUNTS = (69, 33, 50, 51, 66, 62, 57, 48, 106, 55)  # of the digits 0 to 9


def fit_pixel_counts(seed: int) -> tuple[np.ndarray, float, int]:
    """The paper's digit network on the paper's own data: its ten outputs, its error, and the epochs that it took."""
    counts = np.array(PAPER_PIXEL_COUNTS, np.float32)[:, None]
    paper = BackPropagation(**BackPropagation.presets(DIGITS)["paper"])
    paper.classes_ = np.array(list(DIGITS))
    ten = Part(counts, np.arange(10), np.empty(0))
    for epochs, step in enumerate(paper._learn(ten, ten, np.random.default_rng(seed)), 1):  # noqa: B007
        if isinstance(step, Step) and step.training_error <= paper.goal:
            break
    assert isinstance(step, Step)
    outputs = paper._network(1).sums(step.arrays["weights"], _scaled(counts, step.arrays))
    return outputs.ravel(), step.training_error, epochs

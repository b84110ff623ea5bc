"""Thins strokes towards lines one pixel wide."""

import numpy as np


def thinning_steps(binary: np.ndarray, iterations: int) -> tuple[np.ndarray, ...]:
    """A bool picture after 0, 1, ... `iterations` rounds of thinning: the BP paper's `bwmorph(BW, 'skel', 6)`."""
    from skimage.morphology import thin

    steps = [binary]
    for _ in range(iterations):
        settled = len(steps) > 1 and np.array_equal(steps[-1], steps[-2])
        steps.append(steps[-1] if settled else thin(steps[-1], max_num_iter=1))
    return tuple(steps)

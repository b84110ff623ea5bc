"""A classifier to start from. Copy this file, and change it. lprgui runs it afresh for each training."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier

# Any scikit-learn estimator, a pipeline included.
classifier = KNeighborsClassifier(n_neighbors=1)


def features(picture: np.ndarray) -> list[float]:
    """The numbers that the classifier sees. `picture` has 32 rows and 20 columns: ink is 1, and the ground 0."""
    return [picture[:16].sum(), picture[16:].sum()]

"""All that the training panel shows: the set-up, the run, the earlier curves and the models."""

from collections import deque
from concurrent.futures import Future
from pathlib import Path

import numpy as np

from lprgui import write_queue
from lprgui.plates.alphabet import DIGITS
from lprgui.training.run import TrainingRun, TrainingSetup
from lprgui.training.seed_runs import SeedPlan
from lprgui.training.sets import SetChoice
from lprgui.training.trained import TrainedModels, free_name, keep_recent


class TrainingSession:
    def __init__(self) -> None:
        self.setup = TrainingSetup()
        self.classes = list(DIGITS)  # of the chosen samples: a paper has a network for each kind of character
        self.run: TrainingRun | None = None
        self.is_opening_run = False  # it only shows what the panel is for, and its model goes nowhere
        self.earlier: deque[tuple[str, np.ndarray]] = deque(maxlen=4)  # each run's name and errors
        self.models = TrainedModels()
        self.seed_plan = SeedPlan()

    def begin(self, *, keep_curve: bool = False, opening: bool = False) -> TrainingRun:
        """A kept curve is the last run's validation error, or its training error if nothing was held out."""
        if keep_curve and (last := self.run) and last.steps:
            name = free_name(last.title, [name for name, _ in self.earlier])
            self.earlier.append((name, last.errors[:, int(np.isfinite(last.errors[0, 1]))]))
        self.run, self.is_opening_run = TrainingRun(self.setup), opening
        return self.run

    def trained_with(self, model: object) -> SetChoice | None:
        """The samples of the last run's model."""
        return self.run.setup.samples if self.run and self.run.model is model else None

    def keep_model(self) -> Future[Path]:
        """Put the run's best model among the recent ones on disk."""
        if not (self.run and self.run.model):
            raise ValueError("there is no model yet")
        time = self.run.began.strftime("%Y-%m-%d-%H%M%S.%f")[:-3]
        return write_queue.submit(keep_recent, self.run.model, f"{time}-{self.run.file_name}")

"""The models that the user has trained: those of this sitting, and the newest on disk, so that none is lost."""

from collections import deque
from collections.abc import Callable, Collection
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from lprgui.events import Event
from lprgui.learning.classifier import Classifier
from lprgui.learning.model_file import MODEL_SUFFIX, save_model

MOST_RECENT = 20


class TrainedModels:
    def __init__(self) -> None:
        self.models: deque[Classifier] = deque(maxlen=12)
        self._added: Event[Classifier] = Event()

    def add(self, model: Classifier) -> None:
        if model not in self.models:
            self.models.append(model)
        self._added.emit(model)

    def follow(self, follower: Callable[[Classifier], object]) -> None:
        """`follower` is given each model so far, and each that is added, or added again."""
        self._added.subscribe(follower)
        for model in self.models:
            follower(model)


def free_name(name: str, taken: Collection[str]) -> str:
    names = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def recent_folder() -> Path:
    return user_data_path("lprgui", appauthor=False) / "recent-models"


def keep_recent(model: Classifier, name: str) -> Path:
    """`name` starts with the time, so the oldest files sort first. Only files named in that way are ever removed."""
    recent_folder().mkdir(parents=True, exist_ok=True)
    save_model(model, path := recent_folder() / f"{name}{MODEL_SUFFIX}")
    for old in sorted(recent_folder().glob(f"????-??-??-??????.???-*{MODEL_SUFFIX}"))[:-MOST_RECENT]:
        old.unlink(missing_ok=True)
    return path

"""Saves trained models: where the user says, and the newest ones in the data folder, so that none is lost."""

from pathlib import Path

from platformdirs import user_data_path

from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.learning.model_file import MODEL_SUFFIX, save_model

MOST_RECENT = 20


def recent_folder() -> Path:
    return user_data_path("lprgui", appauthor=False) / "recent-models"


def model_files() -> dict[str, str]:
    return {tr("Trained classifiers ({patterns})").format(patterns=f"*{MODEL_SUFFIX}"): MODEL_SUFFIX}


def saved(model: Classifier, path: Path) -> Path:
    save_model(model, path)
    return path


def keep_recent(model: Classifier, name: str) -> Path:
    """`name` starts with the time, so the oldest files sort first. Only files named in that way are ever removed."""
    recent_folder().mkdir(parents=True, exist_ok=True)
    path = saved(model, recent_folder() / f"{name}{MODEL_SUFFIX}")
    for old in sorted(recent_folder().glob(f"????-??-??-??????.???-*{MODEL_SUFFIX}"))[:-MOST_RECENT]:
        old.unlink(missing_ok=True)
    return path

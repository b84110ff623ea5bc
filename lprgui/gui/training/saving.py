"""Saves trained models: where the user says, and the newest ones in the data folder, so that none is lost."""

from collections.abc import Mapping
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.gui.widgets.text import confirm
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


def ask_where_to_save(owner: QWidget, title: str, name: str, suffixes: Mapping[str, str]) -> Path | None:
    """`suffixes` has each kind of file that the dialog offers."""
    chosen, kind = QFileDialog.getSaveFileName(owner, title, name, ";;".join(suffixes))
    if not chosen or Path(chosen).suffix.lower() in suffixes.values():
        return Path(chosen) if chosen else None
    path = Path(chosen + suffixes.get(kind, next(iter(suffixes.values()))))  # not every system's dialog adds it
    question = tr("{name} exists already. Replace it?").format(name=path.name)
    return path if not path.exists() or confirm(owner, question, tr("Replace")) else None

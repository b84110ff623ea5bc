"""Asks for models' files."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.language import tr
from lprgui.learning.model_file import MODEL_SUFFIX
from lprgui.training.trained import recent_folder


def model_files() -> dict[str, str]:
    return {tr("Models ({patterns})").format(patterns=f"*{MODEL_SUFFIX}"): MODEL_SUFFIX}


def ask_for_models(owner: QWidget, title: str) -> list[Path]:
    start = str(recent_folder()) if recent_folder().is_dir() else ""
    return list(map(Path, QFileDialog.getOpenFileNames(owner, title, start, ";;".join(model_files()))[0]))

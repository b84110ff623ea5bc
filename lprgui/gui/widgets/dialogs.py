"""Asks where a file should go."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.gui.widgets.text import confirm
from lprgui.language import tr


def ask_where_to_save(owner: QWidget, title: str, offered: str | Path, suffixes: Mapping[str, str]) -> Path | None:
    """`suffixes` maps each of the dialog's kinds of file to its suffix. The path that comes back has one of them."""
    chosen, kind = QFileDialog.getSaveFileName(owner, title, str(offered), ";;".join(suffixes))
    if not chosen or Path(chosen).suffix.lower() in suffixes.values():
        return Path(chosen) if chosen else None
    path = Path(chosen + suffixes.get(kind, next(iter(suffixes.values()))))  # not every system's dialog adds it
    question = tr("{name} exists already. Replace it?").format(name=path.name)
    return path if not path.exists() or confirm(owner, question, tr("Replace")) else None

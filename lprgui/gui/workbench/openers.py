"""The ways in which photos come in: dialogs, the clipboard and drops."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal, Slot
from PySide6.QtGui import QAction, QGuiApplication, QImage, QKeySequence
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.errors import InputError
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.status import show_status
from lprgui.gui.worker import Task
from lprgui.imaging.load import IMAGE_SUFFIXES
from lprgui.language import phrase, tr
from lprgui.reading.find import VIDEO_SUFFIXES


def local_paths(contents: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in contents.urls() if url.isLocalFile()]


class Openers(QObject):
    paths_chosen = Signal(object)

    def __init__(self, owner: QWidget, scratch: Path) -> None:
        """A pasted picture is kept in the folder `scratch`."""
        super().__init__(owner)
        self._owner, self._scratch = owner, scratch
        self._saving = Task(self, succeeded=self._open_saved)
        keys = QKeySequence.StandardKey
        self.files_action = make_action(
            owner, tr("Open photos or videos…"), self._ask_for_files, icon="image-outline", shortcut=keys.Open
        )
        self.files_action.setIconText(tr("Open photos"))
        self.folder_action = make_action(
            owner, tr("Open a folder…"), self._ask_for_folder, icon="folder-open-outline", shortcut="Ctrl+Shift+O"
        )
        self.folder_action.setIconText(tr("Open folder"))
        self.paste_action = make_action(
            owner, tr("Paste a picture"), self._paste, icon="content-paste", shortcut=keys.Paste
        )

    def menu_actions(self) -> list[QAction]:
        return [self.files_action, self.folder_action, self.paste_action]

    def take(self, contents: QMimeData) -> None:
        """Open what was dropped or pasted."""
        if paths := local_paths(contents):
            self.paths_chosen.emit(paths)
        elif contents.hasImage():
            name = tr("Pasted at {time}").format(time=f"{datetime.now():%H.%M.%S.%f}"[:-3])
            self._saving.call(_save, QImage(contents.imageData()), self._scratch / f"{name}.bmp")
        else:
            show_status(tr("There is no picture to paste. Copy a picture, or its file, first."))

    def _paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    @Slot(object)
    def _open_saved(self, path: Path) -> None:
        self.paths_chosen.emit([path])

    def _ask_for_files(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in sorted(IMAGE_SUFFIXES | VIDEO_SUFFIXES))
        kinds = [
            tr("Photos and videos ({patterns})").format(patterns=f"{patterns} {patterns.upper()}"),
            tr("All files (*)"),
        ]
        hide_patterns = QFileDialog.Option.HideNameFilterDetails
        names, _ = QFileDialog.getOpenFileNames(
            self._owner, tr("Open photos"), settings.photo_folder, ";;".join(kinds), options=hide_patterns
        )
        if names:
            settings.photo_folder = str(Path(names[0]).parent)
            self.paths_chosen.emit([Path(name) for name in names])

    def _ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._owner, tr("Open folder"), settings.photo_folder):
            settings.photo_folder = name
            self.paths_chosen.emit([Path(name)])


def _save(image: QImage, path: Path) -> Path:
    if not image.save(str(path)):
        raise InputError(path, phrase("the pasted picture could not be saved"))
    return path

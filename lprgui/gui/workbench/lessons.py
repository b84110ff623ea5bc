"""The stage strip and the training panel. They are slow to import, so they join once the window is up."""

import time
from pathlib import PurePath

from PySide6.QtCore import QObject, Slot

from lprgui.gui.stages.panel import StagesPanel
from lprgui.gui.training.panel import TrainingPanel
from lprgui.gui.workbench.selection import Selection

_SECONDS_BETWEEN_FRAMES = 1


class Lessons(QObject):
    """Keeps both on the chosen plate."""

    def __init__(self, selection: Selection, parent: QObject) -> None:
        super().__init__(parent)
        self.stages, self.training = StagesPanel(), TrainingPanel()
        self._selection = selection
        self._frame_shown_at = 0.0
        self.stages.characters_changed.connect(self.training.show_characters)
        self.training.model_trained.connect(self.stages.use_model)
        selection.plate_changed.connect(self._follow)
        self._follow()

    @Slot()
    def _follow(self) -> None:
        entry, pixels, record = self._selection.entry, self._selection.pixels, self._selection.record
        if entry is None or pixels is None:
            self.stages.clear()
        elif not self._selection.is_moving or time.monotonic() - self._frame_shown_at > _SECONDS_BETWEEN_FRAMES:
            self._frame_shown_at = time.monotonic()
            self.stages.show_photo(pixels, record.shown if record else None, PurePath(entry.source).stem)

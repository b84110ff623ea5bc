"""The row of four small stages."""

import numpy as np
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from lprgui.gui.widgets.layouts import make_column, make_row
from lprgui.gui.widgets.pictures import Picture
from lprgui.gui.widgets.text import Text
from lprgui.language import tr


class Tile(QToolButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.picture = Picture()
        self.setAccessibleName(title)
        self.setToolTip(tr("Click to see this stage large, with its settings"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        caption = Text(title, "muted")
        caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        make_column(caption, self.picture, on=self, margins=(5, 2, 5, 4), spacing=2)

    def sizeHint(self) -> QSize:
        return QSize(170, 84)

    def minimumSizeHint(self) -> QSize:
        return QSize(70, 56)


class Strip(QWidget):
    stage_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.tiles = {
            "locate": Tile(tr("Straightened plate")),
            "binarise": Tile(tr("Binarised")),
            "skeleton": Tile(tr("Skeleton")),
            "segment": Tile(tr("Characters")),
        }
        make_row(*((tile, 1) for tile in self.tiles.values()), on=self, spacing=2)
        for stage, tile in self.tiles.items():
            tile.clicked.connect(lambda _, stage=stage: self.stage_clicked.emit(stage))

    def show_pictures(self, pictures: dict[str, np.ndarray]) -> None:
        for stage, tile in self.tiles.items():
            tile.picture.set_picture(pictures.get(stage))

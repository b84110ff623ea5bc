"""The row of four small stages."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from lprgui.gui.widgets.layouts import make_column
from lprgui.gui.widgets.pictures import Picture
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.teaching.pages import Thumbnail


class Tile(QToolButton):
    def __init__(self) -> None:
        super().__init__()
        self.picture, self.caption = Picture(), Text(role="muted")
        self.setToolTip(tr("Click to see this stage large, with its settings"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        make_column(self.caption, self.picture, on=self, margins=(3, 2, 3, 4), spacing=2)

    def sizeHint(self) -> QSize:
        return QSize(170, 56)

    def minimumSizeHint(self) -> QSize:
        return QSize(76, 48)


class Strip(QWidget):
    stage_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.tiles = {stage: Tile() for stage in ("locate", "binarise", "skeleton", "segment")}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        for stage, tile in self.tiles.items():
            tile.clicked.connect(lambda _, stage=stage: self.stage_clicked.emit(stage))

    def arrange(self, across: int) -> None:
        for place, tile in enumerate(self.tiles.values()):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(place, across))

    def show_pictures(self, pictures: list[Thumbnail]) -> None:
        for tile, (title, pixels, warns) in zip(self.tiles.values(), pictures, strict=False):
            tile.setAccessibleName(title)
            tile.caption.tell(title, "warning" if warns else "muted")
            tile.picture.set_picture(pixels)
        if not pictures:
            for tile in self.tiles.values():
                tile.picture.set_picture(None)

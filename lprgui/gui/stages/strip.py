"""The row of four small stages."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QToolButton, QWidget

from lprgui.gui.widgets.actions import action_button, icon_buttons
from lprgui.gui.widgets.layouts import make_column, make_row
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

    def __init__(self, remedies: Sequence[QAction], reset: QAction, deep: QAction) -> None:
        """`remedies` are offered where no plate was found."""
        super().__init__()
        self.tiles = {stage: Tile() for stage in ("locate", "binarise", "skeleton", "segment")}
        self.note = Text(role="muted", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._remedies, self._deep = icon_buttons(*remedies), action_button(deep)
        reset_button = action_button(reset, text=False)
        reset.enabledChanged.connect(reset_button.setVisible)
        self._pictures, self._grid = QWidget(), QGridLayout()
        self._pictures.setLayout(self._grid)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        buttons = make_row(*self._remedies, reset_button, self._deep, spacing=0)
        self._layout = make_row((self._pictures, 1), (self.note, 1), buttons, on=self, spacing=2)
        for stage, tile in self.tiles.items():
            tile.clicked.connect(lambda _, stage=stage: self.stage_clicked.emit(stage))
        self.arrange(narrow=False)

    def arrange(self, *, narrow: bool) -> None:
        """In one row, or in a `narrow` column."""
        styles, directions = Qt.ToolButtonStyle, QBoxLayout.Direction
        for place, tile in enumerate(self.tiles.values()):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(place, 2 if narrow else 4))
        self._layout.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)
        self._deep.setToolButtonStyle(styles.ToolButtonTextOnly if narrow else styles.ToolButtonTextUnderIcon)

    def show_pictures(self, pictures: Sequence[Thumbnail], note: str, *, has_remedies: bool) -> None:
        """A note takes the pictures' place."""
        for tile, picture in zip_longest(self.tiles.values(), pictures):
            tile.picture.set_picture(picture.pixels if picture else None)
            if picture:
                tile.setAccessibleName(picture.title)
                tile.caption.tell(picture.title, "warning" if picture.warns else "muted")
        self._pictures.setHidden(bool(note))
        self.note.say(note)
        for button in self._remedies:
            button.setVisible(has_remedies)

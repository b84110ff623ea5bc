"""Lets the user say where the plate is."""

from PySide6.QtCore import Signal

from lprgui.gui.widgets.corner_editor import CornerEditor
from lprgui.gui.widgets.photo_view import Outline
from lprgui.plates.plate import Point
from lprgui.teaching.subject import Subject

_FIRST_GUESS = ((-1, -0.32), (1, -0.32), (1, 0.32), (-1, 0.32))  # a plate's shape


class Marker(CornerEditor):
    marked = Signal(object)  # four corners

    def __init__(self) -> None:
        super().__init__(can_draw=True)
        self.drawn.connect(self._take_box)
        self.corners_moving.connect(self._report)
        self.corners_changed.connect(self._report)

    def start(self, subject: Subject, corners: tuple[Point, ...] | None) -> None:
        """Begin at `corners`, or with a box in the middle, which the keyboard can move too."""
        height, width = subject.pixels.shape[:2]
        reach = min(width / 10, height)
        self.set_photo(subject.pixels)
        self._outline(corners or tuple((width / 2 + x * reach, height / 2 + y * reach) for x, y in _FIRST_GUESS))
        if corners:
            self.zoom_to(corners)
        self.setFocus()

    def _outline(self, corners: tuple[Point, ...]) -> None:
        self.set_outlines([Outline(corners, role="accent")], selected=0)

    def _take_box(self, corners: tuple[Point, ...]) -> None:
        self._outline(corners)
        self.zoom_to(corners)
        self.marked.emit(corners)

    def _report(self, _: int, corners: tuple[Point, ...]) -> None:
        self.marked.emit(corners)

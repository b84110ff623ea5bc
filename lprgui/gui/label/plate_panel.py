"""The selected plate with its number, or the selected hand-drawn character with its label."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from lprgui.gui.label.number_entry import NumberEntry
from lprgui.gui.label.plate_views import CutsView, Loupe
from lprgui.gui.widgets.layouts import SPRING, make_column, make_row
from lprgui.language import tr
from lprgui.plates.kinds import COLOURS
from lprgui.plates.plate import Point
from lprgui.samples.annotations import NOT_A_CHARACTER, Cut, LabelledPlate, corners_of
from lprgui.samples.characters import straightened
from lprgui.samples.names import label_from_text


class PlatePanel(QWidget):
    edited = Signal(object)  # the plate or the cut, as it should be now

    def __init__(self) -> None:
        super().__init__()
        self.item: LabelledPlate | Cut | None = None
        self.loupe, self.cuts, self.entry = Loupe(), CutsView(), NumberEntry()
        self.colour, self.rows = QComboBox(), QComboBox()
        self.colour.setAccessibleName(tr("Colour"))
        self.rows.setAccessibleName(tr("Rows"))
        for colour in (None, *COLOURS):
            self.colour.addItem(tr(colour) if colour else tr("colour not given"), colour)
        for rows, title in ((None, tr("rows not given")), (1, tr("one row")), (2, tr("two rows"))):
            self.rows.addItem(title, rows)
        details = make_row(self.colour, self.rows)
        make_column((self.loupe, 100), self.entry, details, (self.cuts, 100), (SPRING, 1), on=self)
        self.colour.activated.connect(self._change_colour)
        self.rows.activated.connect(self._change_rows)
        for edited in (self.loupe.edited, self.cuts.edited, self.entry.retyped):
            edited.connect(self.edited)
        self.entry.field.textEdited.connect(self._typed)

    def show_item(self, photo: np.ndarray | None, item: LabelledPlate | Cut | None) -> None:
        self.item = None if photo is None else item
        self.cuts.setVisible(isinstance(self.item, LabelledPlate) and bool(self.item.cuts))
        for box in (self.colour, self.rows):
            box.setVisible(isinstance(self.item, LabelledPlate))
        if photo is None or item is None:
            self.loupe.set_photo(None)
        elif isinstance(item, Cut):
            self.loupe.set_photo(straightened(photo, corners_of(item.edges)))
        else:
            self.preview(photo, item.corners)
            self.colour.setCurrentIndex(max(self.colour.findData(item.colour), 0))
            self.rows.setCurrentIndex(max(self.rows.findData(item.rows), 0))
        self.entry.show_item(self.item)

    def preview(self, photo: np.ndarray, corners: tuple[Point, ...] | None) -> None:
        """Follow a corner while it is dragged."""
        if isinstance(self.item, LabelledPlate):
            self.loupe.show_plate(photo, plate := self.item._replace(corners=corners))
            if plate.cuts:
                self.cuts.show_plate(photo, plate)

    def turn(self) -> None:
        """Begin the plate at its next corner, as one in a sideways photo may need."""
        if isinstance(self.item, LabelledPlate) and (corners := self.item.corners):
            self.edited.emit(self.item._replace(corners=(*corners[1:], corners[0]), cuts=()))

    def _change_colour(self) -> None:
        if isinstance(self.item, LabelledPlate):
            self.edited.emit(self.item._replace(colour=self.colour.currentData()))

    def _change_rows(self) -> None:
        if isinstance(self.item, LabelledPlate) and self.item.rows != self.rows.currentData():
            self.edited.emit(self.item._replace(rows=self.rows.currentData(), cuts=()))

    def _typed(self, text: str) -> None:
        if isinstance(self.item, Cut):
            newest = text[: self.entry.field.cursorPosition()][-1:]
            self.edited.emit(Cut(self.item.edges, newest if newest == NOT_A_CHARACTER else label_from_text(newest)))

"""The selected plate, straightened, with its cuts and its number. It shows a hand-drawn character in the same way."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from lprgui.gui.label.grid import shown
from lprgui.gui.label.keys import pinyin_prompt
from lprgui.gui.label.number_field import NumberField
from lprgui.gui.label.remarks import Remark
from lprgui.gui.widgets.corner_editor import CornerEditor
from lprgui.gui.widgets.photo_view import Outline
from lprgui.imaging.warp import warp
from lprgui.language import tr
from lprgui.plates.kinds import COLOURS
from lprgui.plates.plate import Point
from lprgui.plates.rules import identify, normalise, objection
from lprgui.samples.characters import straightened
from lprgui.samples.entries import NOT_A_CHARACTER, Cut, LabelledPlate, corners_of, squared, with_item

_WIDTH = 720
_MARGIN = np.array([0.03, 0.16])  # leaves room for the labels above the cuts


class PlatePanel(QWidget):
    edited = Signal(object)  # the plate or the cut, as it should be now

    def __init__(self) -> None:
        super().__init__()
        self.item: LabelledPlate | Cut | None = None
        self._size = np.ones(2)
        self.view, self.field, self.remark = CornerEditor(), NumberField(), Remark(wrap=True)
        self.view.setAccessibleName(tr("Cuts"))
        self.view.setMaximumHeight(240)
        self.colour, self.rows = QComboBox(accessibleName=tr("Colour")), QComboBox(accessibleName=tr("Rows"))
        for colour in (None, *COLOURS):
            self.colour.addItem(tr(colour) if colour else tr("colour not given"), colour)
        for rows, title in ((None, tr("rows not given")), (1, tr("one row")), (2, tr("two rows"))):
            self.rows.addItem(title, rows)
        self.remark.setMinimumHeight(2 * self.fontMetrics().height())
        details = QHBoxLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.view, self.field, self.remark):
            layout.addWidget(widget)
        layout.addLayout(details)
        for box in (self.colour, self.rows):
            details.addWidget(box)
        self.colour.activated.connect(self._change_colour)
        self.rows.activated.connect(self._change_rows)
        self.view.corners_moving.connect(self._keep_square)
        self.view.corners_changed.connect(self._move_cut)
        self.field.textEdited.connect(self._typed)
        self.field.prompted.connect(self._check)
        self.field.editingFinished.connect(self.finish_typing)

    def show_item(self, photo: np.ndarray | None, item: LabelledPlate | Cut | None) -> None:
        selected, self.item = self.view.selected, None if photo is None else item
        self.field.setEnabled(self.item is not None)
        for box in (self.colour, self.rows):
            box.setVisible(isinstance(self.item, LabelledPlate))
        if photo is None or item is None:
            self.view.set_photo(None)
            text = None
        elif isinstance(item, Cut):
            self.view.set_photo(straightened(photo, corners_of(item.edges)))
            text = item.label
        else:
            self._show_plate(photo, item, selected)
            text = item.text
        self.field.setText(text or "")
        self._check()

    def preview(self, photo: np.ndarray, corners: tuple[Point, ...]) -> None:
        """Follow a corner while it is dragged."""
        if isinstance(self.item, LabelledPlate):
            self._show_plate(photo, self.item._replace(corners=corners), None)

    def finish_typing(self) -> None:
        if self.field.isModified() and isinstance(self.item, LabelledPlate):
            self.field.setModified(False)
            self.edited.emit(self.item.retyped(normalise(self.field.text())))

    def _show_plate(self, photo: np.ndarray, plate: LabelledPlate, selected: int | None) -> None:
        self._size = np.array([_WIDTH, round(_WIDTH * (0.68 if plate.rows == 2 else 0.44))])
        corners = plate.outline((photo.shape[1], photo.shape[0]))
        self.view.set_photo(warp(photo, corners, tuple(self._size.tolist()), tuple(_MARGIN)))
        outlines = [
            Outline(self._in_view(cut), shown(cut.label or ""), "muted" if cut.label == NOT_A_CHARACTER else "good")
            for cut in plate.cuts
        ]
        self.view.set_outlines(outlines, selected if selected in range(len(outlines)) else None)
        self.colour.setCurrentIndex(max(self.colour.findData(plate.colour), 0))
        self.rows.setCurrentIndex(max(self.rows.findData(plate.rows), 0))

    def _in_view(self, cut: Cut) -> tuple[Point, ...]:
        points = (_MARGIN + np.array(corners_of(cut.edges)) * (1 - 2 * _MARGIN)) * self._size
        return tuple((x, y) for x, y in points.round(1).tolist())

    def _dragged(self, cut: Cut, corners: tuple[Point, ...]) -> Cut:
        shares = (np.array(corners) / self._size - _MARGIN) / (1 - 2 * _MARGIN)
        return cut._replace(edges=squared(cut.edges, shares.round(4).tolist()))

    def _keep_square(self, index: int, corners: tuple[Point, ...]) -> None:
        if isinstance(self.item, LabelledPlate):
            square = self._in_view(self._dragged(self.item.cuts[index], corners))
            self.view.outlines[index] = self.view.outlines[index]._replace(corners=square)

    def _move_cut(self, index: int, corners: tuple[Point, ...]) -> None:
        if isinstance(plate := self.item, LabelledPlate):
            self.edited.emit(
                plate._replace(cuts=with_item(plate.cuts, index, self._dragged(plate.cuts[index], corners)))
            )

    def _change_colour(self) -> None:
        if isinstance(self.item, LabelledPlate):
            self.edited.emit(self.item._replace(colour=self.colour.currentData()))

    def _change_rows(self) -> None:
        if isinstance(self.item, LabelledPlate) and self.item.rows != self.rows.currentData():
            self.edited.emit(self.item._replace(rows=self.rows.currentData(), cuts=()))

    def _typed(self, text: str) -> None:
        if isinstance(self.item, Cut):
            newest = text[: self.field.cursorPosition()][-1:]
            self.edited.emit(self.item._replace(label=normalise(newest)[:1] or None))
        self._check()

    def _check(self) -> None:
        text = normalise(self.field.text())
        if prompt := pinyin_prompt(self.field.typing):
            self.remark.tell(prompt, "accent")
        elif not isinstance(self.item, LabelledPlate):
            self.remark.tell(tr("Type the character.") if self.item and not text else "", "muted")
        elif not text:
            self.remark.tell(
                tr("Type the number, with / before a pinyin initial. Leave it empty if unreadable."), "muted"
            )
        elif doubt := objection(text, self.item.colour):
            self.remark.tell(doubt, "warning")
        elif match := identify(text, self.item.colour):
            self.remark.tell(tr("This fits the rules: {kind}.").format(kind=tr(match[0].title)), "good")

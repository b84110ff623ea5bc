"""A sheet of plates with their numbers: correct the wrong ones, and accept the page."""

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from lprgui.errors import InputError
from lprgui.gui.events import listen
from lprgui.gui.label.filters import Filters
from lprgui.gui.label.grid import SampleGrid
from lprgui.gui.label.number_entry import NumberEntry
from lprgui.gui.label.parts import ProgressCount, ToolRow, lay_out_page, mouse_button
from lprgui.gui.label.sheet_loader import SheetLoader
from lprgui.gui.label.sheet_painter import PLATE_CELL, PlatePainter
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import make_action, separator
from lprgui.gui.widgets.layouts import SPRING, make_stack
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.photo_view import Outline, PhotoView
from lprgui.gui.widgets.pictures import Picture
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text
from lprgui.gui.worker import Task
from lprgui.imaging.load import load_thumbnail
from lprgui.labelling.editor import LabelChange, LabelEditor
from lprgui.labelling.sheet import PlateSheet, SheetCell, SheetView
from lprgui.labelling.worklist import Order
from lprgui.language import tr
from lprgui.samples.annotations import LabelledPlate
from lprgui.samples.characters import locate

_ICONS = {
    SheetView.TO_CONFIRM: "circle-outline",
    SheetView.UNSURE: "help-circle-outline",
    SheetView.DISPUTED: "not-equal-variant",
    SheetView.ODD: "alert-outline",
    SheetView.NO_PLATE: "image-outline",
    SheetView.ALL: "view-grid-outline",
}
_PHOTO_SIDE = 1280


class SheetPage(QWidget):
    """A view keeps its plates while they are confirmed, so that nothing jumps. Choosing it again renews it."""

    photo_requested = Signal(str, int)  # its file, and the plate's index

    def __init__(self, editor: LabelEditor) -> None:
        super().__init__()
        self._editor = editor
        self.sheet = PlateSheet(editor)
        self.loader = SheetLoader(editor, self.sheet, self)
        self._address = ""  # of the cell on the right
        self._photo_file = ""
        self._photo_loading = Task(self, succeeded=self._take_photo, failed=lambda _: None)  # its cell says why
        self.grid, self.filters, self.order = SampleGrid(tr("Plates"), PLATE_CELL), Filters(_ICONS), QComboBox()
        self.photo, self.crop, self.entry = PhotoView(), Picture(), NumberEntry()
        self._empty = EmptyState("filter-outline", "")
        self._centre = make_stack(self.grid, self._empty)
        self._progress = ProgressCount(tr("{done:,} of {total:,} confirmed"))
        self._survey_text, self._name = Text(role="muted", shrinks=True), Text(role="muted", shrinks=True)
        self.state = Text(role="muted", wrap=True)
        self.state.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._make_actions()
        self._lay_out()
        self.setFocusProxy(self.grid)
        self.grid.typed.connect(self._type)
        self.grid.moved.connect(self._show_current)
        self.grid.doubleClicked.connect(self._request_photo)
        self.grid.wanted.connect(self.loader.want)
        self.filters.chosen.connect(self.renew)
        self.filters.clicked.connect(self._return_to_grid)
        self.order.activated.connect(self._return_to_grid)
        self.entry.retyped.connect(self._put)
        self.loader.batch_read.connect(self._extend)
        self.loader.counted.connect(self._show_counts)
        self.loader.cropped.connect(self._show_crops)
        self.loader.survey.failed.connect(self._show_fault)
        listen(self, editor.changed, self._follow)
        listen(self, editor.settling, lambda _: self.entry.finish_typing())
        listen(self, settings.engine_changed, self._read_again)

    def menu_actions(self) -> list[QAction]:
        return self._actions

    def open(self) -> None:
        self._address = self._photo_file = ""
        self.loader.clear()
        labels = self._editor.labels
        is_open = labels.holds_photos and not all(labels[file].is_finished for file in labels.files)
        with QSignalBlocker(self.filters):
            self.filters.choose(SheetView.TO_CONFIRM if is_open else SheetView.ALL)
        self._list([], 0)
        if self.isVisible() and labels.holds_photos:
            self.loader.go_on()

    def reveal(self, file: str) -> None:
        if rows := [row for row, address in enumerate(self.grid.samples) if locate(address)[0] == file]:
            self.grid.go_to(self.grid.row if self.grid.row in rows else rows[0])

    def renew(self) -> None:
        self.entry.finish_typing()
        self.loader.batch.clear()
        self._list(self._shown(self._editor.labels.files), 0)

    def showEvent(self, event: QShowEvent) -> None:
        self.loader.go_on()
        self._show_counts()

    def hideEvent(self, event: QHideEvent) -> None:
        self.loader.survey.pause()

    @property
    def _cell(self) -> SheetCell | None:
        return self.sheet.cells.get(self._address)

    def _make_actions(self) -> None:
        self._accept = make_action(self, tr("Accept"), self._accept_current, icon="check", shortcut="Return; Enter")
        self._accept_page = make_action(
            self,
            tr("Accept all in sight"),
            self._accept_in_sight,
            icon="check-all",
            shortcut="Shift+Return; Shift+Enter",
        )
        self._accept_page.setIconText(tr("Accept all in sight (Shift+Enter)"))
        self._delete = make_action(self, tr("Not a plate"), self._delete_current, icon="close", shortcut="Del")
        for action in (self._accept, self._accept_page, self._delete):
            action.setAutoRepeat(False)
        self._to_photo = make_action(
            self, tr("Open its photo"), self._request_photo, icon="vector-square", shortcut="F2"
        )
        self._actions = [
            *(self._accept, self._accept_page, self._delete, self._to_photo, separator(self)),
            make_action(self, tr("Type the whole number"), self._begin_afresh, shortcut="F4"),
            make_action(self, tr("Stop typing, and keep the old number"), self._abandon_typing, shortcut="Esc"),
            make_action(self, tr("Take the engine's other reading"), self.entry.take_offer, shortcut="F7"),
            separator(self),
            make_action(self, tr("Next order"), self._next_order, icon="sort", shortcut="F6"),
            make_action(self, tr("Renew this view"), self.renew, icon="refresh", shortcut="F5"),
        ]

    def _lay_out(self) -> None:
        self.grid.setItemDelegate(PlatePainter(self.grid, self.sheet))
        self.grid.setSelectionMode(SampleGrid.SelectionMode.SingleSelection)
        self.order.setAccessibleName(tr("Order"))
        for order in (Order.DOUBT, Order.NAME):
            self.order.addItem(tr(order.value), order)
        self.photo.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.crop.setFixedHeight(84)
        centre = Card(ToolRow(self.order, SPRING, mouse_button(self._accept_page)), (self._centre, 1), margin=6)
        buttons = ToolRow(*map(mouse_button, (self._accept, self._delete, self._to_photo)), SPRING)
        right = Card(self._name, (self.photo, 1), self.crop, self.entry, self.state, buttons)
        lay_out_page(self, Card(self._progress, self.filters, self._survey_text), centre, right, is_narrow=True)

    def _shown(self, files: list[str]) -> list[str]:
        return self.sheet.shown_in(self.filters.view, files, by_doubt=self.order.currentData() is Order.DOUBT)

    def _list(self, addresses: list[str], row: int) -> None:
        self._centre.setCurrentIndex(0 if addresses else 1)
        self.grid.set_samples(addresses, row)
        if addresses and self.isVisible() and not self.filters.hasFocus():
            self.grid.setFocus()
        self._show_counts()

    def _extend(self, files: list[str]) -> None:
        if self.grid.samples:
            self.grid.add_samples(self._shown(files))
            self._show_counts()
        else:
            self._list(self._shown(files), 0)

    def _read_again(self, _spec: object) -> None:
        if self._editor.is_open:
            self.entry.finish_typing()
            self.open()

    def _type(self, keys: str) -> None:
        if self.entry.field.isEnabled():
            self.entry.field.begin()
            for key in keys:
                self.entry.field.type_key(key)

    def _begin_afresh(self) -> None:
        self.entry.field.setFocus()
        self.entry.field.selectAll()

    def _abandon_typing(self) -> None:
        self._show_cell()
        self.grid.setFocus()

    def _put(self, plate: LabelledPlate) -> None:
        if self._cell:
            self.sheet.put(self._address, plate)
        self._show_cell()

    def _accept_current(self) -> None:
        field = self.entry.field
        if (cell := self._cell) and cell.region in self.sheet.crops:
            if (field.isModified() or field.typing.typed or not cell.is_confirmed) and not self.entry.accept_number():
                return
            self.entry.finish_typing()
            self.sheet.accept([self._address])
            self._go_on_to(self.grid.row + 1)

    def _accept_in_sight(self) -> None:
        """Only what the user can have seen is accepted, and nothing that takes a second step."""
        self.entry.finish_typing()
        rows, crops = self.grid.in_sight(), self.sheet.crops
        cells = {address: self.sheet.cells[address] for address in self.grid.samples[rows.start : rows.stop]}
        if cells and all(cell.region in crops for cell in cells.values()):
            waiting = {address: cell for address, cell in cells.items() if not cell.is_confirmed}
            plain = [address for address, cell in waiting.items() if cell.is_plain and crops[cell.region] is not None]
            self.sheet.accept(plain)
            self._go_on_to(rows.stop)
            self.grid.scrollTo(self.grid.currentIndex(), SampleGrid.ScrollHint.PositionAtTop)
            if left := len(waiting) - len(plain):
                note = tr("Odd or missing numbers are accepted one by one, with Enter. Passed over: {count:,}.")
                show_status(note.format(count=left))

    def _go_on_to(self, row: int) -> None:
        self.grid.go_to(row)
        self.grid.setFocus()
        self.grid.viewport().update()
        self._show_cell()
        self._show_counts()

    def _delete_current(self) -> None:
        if self._cell and self._cell.plate:
            self._abandon_typing()
            self.sheet.delete(self._address)

    def _request_photo(self) -> None:
        if self._cell:
            file, (index,) = locate(self._address)
            self.photo_requested.emit(file, index)

    def _next_order(self) -> None:
        self.order.setCurrentIndex(1 - self.order.currentIndex())
        self.renew()

    def _return_to_grid(self) -> None:
        self.renew()
        self.grid.setFocus()

    def _follow(self, change: LabelChange) -> None:
        if not (files := [file for file in change.files if file in self.sheet.readings]):
            return
        if (addresses := self.sheet.followed(self.grid.samples)) is not self.grid.samples:
            top = self.grid.verticalScrollBar().value()
            self._address = ""
            self._list(addresses, self.grid.row)
            self.grid.doItemsLayout()
            self.grid.verticalScrollBar().setValue(top)
        if change.reveal and self.isVisible():
            self.reveal(files[0])
        if locate(self._address)[0] in files:
            self._show_cell()
        self.grid.ask_for_pictures()
        self.grid.viewport().update()
        self._show_counts()

    def _show_current(self) -> None:
        if (address := self.grid.current or "") != self._address or not address:
            self.entry.finish_typing()
            self._address = address
            if self.entry.field.hasFocus():
                self.grid.setFocus()
            self._show_cell()

    def _show_cell(self) -> None:
        cell = self._cell
        doubt = cell.doubts[0] if cell and len(cell.doubts) == 1 else None
        self.entry.show_item(cell.plate if cell else None, doubt)
        self.entry.show_reading(cell.reading if cell else None)
        self.state.say(self._state(cell, doubt) if cell else "")
        self._delete.setEnabled(bool(cell and cell.plate))
        file = cell.file if cell else ""
        self._name.setText(self.fontMetrics().elidedText(file, Qt.TextElideMode.ElideLeft, self.photo.width()))
        if file != self._photo_file or not file:
            self._photo_file = file
            self.photo.set_photo(None)
            self._photo_loading.cancel()
            if file:
                self._photo_loading.call(load_thumbnail, self._editor.labels.folder / file, _PHOTO_SIDE)
        self._show_outlines()
        self._show_crops()

    def _state(self, cell: SheetCell, doubt: int | None) -> str:
        if not cell.plate:
            return cell.problem or tr("No plate. Enter confirms that, and F2 opens the photo to draw one.")
        if not cell.plate.text:
            return ""
        if doubt is not None:
            return tr("Typing replaces the underlined character. F4 starts the number afresh.")
        if cell.is_disputed:
            return tr("The engine reads another number. F7 takes that, and Enter keeps this.")
        return tr("Confirmed and saved.") if cell.is_confirmed else tr("If the number is wrong, type it afresh.")

    def _take_photo(self, pixels: np.ndarray) -> None:
        if reading := self.sheet.readings.get(self._photo_file):
            self.photo.set_photo(pixels, None if reading.problem else reading.size)
            self._show_outlines()

    def _show_outlines(self) -> None:
        cells = {address: self.sheet.cells[address] for address in self.sheet.by_photo.get(self._photo_file, ())}
        self.photo.set_outlines(
            [
                Outline(corners, "", "accent" if address == self._address else "muted")
                for address, cell in cells.items()
                if (corners := cell.region.corners)
            ]
        )

    def _show_crops(self) -> None:
        cell = self._cell
        self.crop.set_picture(self.sheet.crops.get(cell.region) if cell and cell.plate else None)
        self.grid.viewport().update()

    def _show_counts(self) -> None:
        counts, is_reading = self.sheet.counts, self.loader.survey.running
        self._progress.count(counts[SheetView.ALL] - counts[SheetView.TO_CONFIRM], counts[SheetView.ALL])
        self.filters.count(counts.__getitem__)
        share = len(self.sheet.readings) / max(len(self._editor.labels.files), 1)
        survey = tr("The engine has read {share:.0%}").format(share=share)
        self._survey_text.setText(survey if is_reading else "")
        if is_reading:
            self._empty.set_text(tr("Looking for plates…"), survey)
        else:
            self._empty.set_text(tr("Nothing in this view"), tr("Choose another on the left."))

    def _show_fault(self, error: InputError) -> None:
        self._empty.set_text(tr("The photos cannot be read"), str(error))

"""Labels the plates of photos: the engine proposes, and a person corrects and confirms."""

from itertools import chain
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QSizePolicy, QWidget

from lprgui.gui.label.editor import Editor
from lprgui.gui.label.grid import shown
from lprgui.gui.label.parts import Progress, lay_out_page, mouse_button
from lprgui.gui.label.photo_checklist import PhotoChecklist
from lprgui.gui.label.photo_source import PhotoProposals, PhotoSource
from lprgui.gui.label.plate_panel import PlatePanel
from lprgui.gui.widgets.actions import make_action, separator
from lprgui.gui.widgets.corner_editor import CornerEditor
from lprgui.gui.widgets.number_field import typed_text
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.photo_view import Outline
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.labelling.plates import as_label, reading_of
from lprgui.labelling.sheet import Item, Sheet
from lprgui.language import tr
from lprgui.plates.plate import Point
from lprgui.samples.annotations import Annotation, Cut, LabelledPlate
from lprgui.samples.characters import locate

_NOWHERE = ((0, 0),) * 4


class PlatesPage(QWidget):
    cut_requested = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.file = ""
        self._sheet = Sheet()
        self._index = 0  # of the selected plate or cut
        self._seen: set[int] = set()  # the plates of this photo that have been shown large
        self._confirmed: set[str] = set()
        self._source = PhotoSource(self)
        self.photos, self.view, self.panel = PhotoChecklist(editor), CornerEditor(can_draw=True), PlatePanel()
        self.state = Text(wrap=True)
        self._progress = Progress(tr("{done:,} of {total:,} confirmed"))
        self._make_actions()
        self._lay_out()
        self.setFocusProxy(self.view)
        self.view.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        for typed_on in (self.view, self.photos, self.panel.loupe, self.panel.cuts):
            typed_on.installEventFilter(self)
        self.view.outline_clicked.connect(self._select)
        self.view.drawn.connect(self._add)
        self.view.corners_moving.connect(self._preview)
        self.view.corners_changed.connect(self._move)
        self.panel.edited.connect(self._replace_selected)
        self.photos.selectionModel().currentChanged.connect(self._open_photo)
        self.photos.clicked.connect(lambda: self.view.setFocus())
        self._source.loaded.connect(self._take_photo)
        editor.changed.connect(self._follow)
        editor.settling.connect(self.panel.finish_typing)

    def menu_actions(self) -> list[QAction]:
        return self._actions

    def open(self) -> None:
        labels = self._editor.labels
        files = labels.files if labels.holds_photos else []
        self.file, self._source.photos = "", {}
        self._confirmed = {file for file in files if labels[file].confirmed is not None}
        self.photos.set_files(files)
        self.photos.go_to(self._unconfirmed_from(0) or 0)
        self._follow([], False)

    def reveal(self, sample: str) -> None:
        """Go to a photo, or to the plate or the hand-drawn box that a sample was cut from."""
        file, place = locate(sample)
        if file != self.file and self._editor.labels.has(file):
            self.photos.go_to(self._editor.labels.files.index(file))
        if place:
            self._by_hand.setChecked(len(place) == 1)
            self._select(place[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Typing on the photo starts the number afresh."""
        is_typed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and bool(typed_text(event))
        is_typed |= isinstance(event, QInputMethodEvent) and bool(event.commitString())
        if is_typed and self.panel.item:
            self._retype()
            QApplication.sendEvent(self.panel.field, event)
        return is_typed

    @property
    def _photo(self) -> PhotoProposals:
        path = self._editor.labels.folder / self.file
        return self._source.photos.get(path) or PhotoProposals(path)

    @property
    def _unseen(self) -> int | None:
        """A plate to look at before the photo can be confirmed."""
        if self._sheet.is_confirmed or self._sheet.by_hand:
            return None
        return next((index for index in range(len(self._sheet.items)) if index not in self._seen), None)

    def _make_actions(self) -> None:
        self._confirm = make_action(self, tr("Confirm and go on"), self._confirm_photo, shortcut="Return; Enter")
        self._confirm.setAutoRepeat(False)
        self._new = make_action(self, tr("Add"), self._add_another, icon="plus", shortcut="Ctrl+N")
        self._delete = make_action(self, tr("Delete"), self._delete_selected, icon="delete-outline", shortcut="Del")
        self._by_hand = make_action(
            self, tr("Draw single characters"), self._change_tool, icon="select-drag", shortcut="F4", checkable=True
        )
        self._cut = make_action(
            self, tr("Cut into characters"), self.cut_requested.emit, icon="content-cut", shortcut="Ctrl+K"
        )
        self._zoom = self.view.zoom_actions()
        self._actions = [
            self._confirm,
            make_action(self, tr("Next photo"), lambda: self.photos.go_to(self.photos.row + 1), shortcut="PgDown"),
            make_action(self, tr("Previous photo"), lambda: self.photos.go_to(self.photos.row - 1), shortcut="PgUp"),
            make_action(self, tr("Next photo to confirm"), self._go_to_unconfirmed, shortcut="Ctrl+PgDown"),
            separator(self),
            make_action(self, tr("Edit the number"), self._retype, shortcut="F2"),
            make_action(self, tr("Stop typing, and keep the old number"), self._abandon_typing, shortcut="Esc"),
            make_action(self, tr("Take the engine's other reading"), self.panel.take_offer, shortcut="F7"),
            make_action(self, tr("Select the next outline"), self._select_next, shortcut="F3"),
            self._new,
            self._delete,
            self._by_hand,
            self._cut,
            separator(self),
            *self._zoom,
        ]

    def _lay_out(self) -> None:
        tools = QHBoxLayout()
        for action in (self._new, self._delete, self._by_hand):
            tools.addWidget(mouse_button(action))
        tools.addStretch()
        for action in self._zoom:
            tools.addWidget(mouse_button(action, text=False))
        centre = Card(margin=6)
        centre.body.addLayout(tools)
        centre.body.addWidget(self.view)
        confirm = mouse_button(self._confirm, primary=True)
        confirm.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        buttons = QHBoxLayout()
        buttons.addWidget(mouse_button(self._cut))
        buttons.addWidget(confirm)
        right = Card()
        right.body.addWidget(self.panel, 1)
        right.body.addWidget(self.state)
        right.body.addLayout(buttons)
        lay_out_page(self, Card(self._progress, self.photos), centre, right)

    def _open_photo(self) -> None:
        self.panel.finish_typing()
        labels, row = self._editor.labels, self.photos.row
        if row < 0:
            return
        self.file, self._index, self._seen = labels.files[row], 0, set()
        self._source.want([labels.folder / file for file in labels.files[row : row + 2]])
        self.view.set_photo(self._photo.pixels)
        self._show()

    def _take_photo(self, path: Path) -> None:
        if not self.file or path != self._photo.path:
            return
        if self.view.pixels is None:
            self.view.set_photo(self._photo.pixels)
        if (sheet := self._current_sheet()).items == self._sheet.items:
            self._sheet = sheet
            self._show_remarks()  # a drag or a half-typed number goes on undisturbed
        else:
            self._select(self._index)

    def _follow(self, files: list[str], reveal: bool) -> None:
        labels = self._editor.labels
        self._confirmed.difference_update(files)
        self._confirmed.update(file for file in files if labels.has(file) and labels[file].confirmed is not None)
        self._progress.count(len(self._confirmed), len(labels.files))
        self.photos.viewport().update()
        if reveal and files and self.file not in files and self.isVisible():
            self.reveal(files[0])
        if self.file in files:
            self._show()

    def _current_sheet(self) -> Sheet:
        pixels, proposals = self._photo.pixels, self._photo.proposals
        size = None if pixels is None else (pixels.shape[1], pixels.shape[0])
        return Sheet(self._editor.labels[self.file], size, proposals, self._by_hand.isChecked())

    def _show(self) -> None:
        self._sheet = sheet = self._current_sheet()
        if items := sheet.items:
            self._index = min(self._index, len(items) - 1)
            self._seen |= set() if sheet.by_hand else {self._index}
        self.view.set_outlines([self._outline(item) for item in items], self._index if items else None)
        self.panel.show_item(self._photo.pixels, items[self._index] if items else None)
        self._delete.setEnabled(bool(items))
        self._show_remarks()

    def _show_remarks(self) -> None:
        item, readings = self.panel.item, [*self._photo.readings, *(self._photo.proposals or ())]
        self.panel.show_reading(reading_of(item, readings) if isinstance(item, LabelledPlate) else None)
        self.state.tell(*self._state())
        if self._sheet.by_hand or not self._sheet.size:
            self._confirm.setText(tr("Go on"))
        else:
            self._confirm.setText(tr("Confirm and go on") if self._unseen is None else tr("Check the next plate"))
        self._confirm.setEnabled(self._sheet.is_ready or bool(self._photo.problem))
        self._new.setEnabled(self._sheet.is_ready)

    def _outline(self, item: Item) -> Outline:
        corners = self._sheet.corners_of(item) or _NOWHERE
        if isinstance(item, Cut):
            return Outline(corners, shown(item.label or "?"), "good" if item.label else "warning")
        return Outline(corners, item.text or "?", "good" if self._sheet.is_confirmed else "warning")

    def _state(self) -> tuple[str, TextRole]:
        sheet = self._sheet
        if self._photo.problem:
            return self._photo.problem, "danger"
        if not sheet.is_ready:
            return tr("Looking for plates…"), "muted"
        if sheet.by_hand:
            return tr("Drag a box around one character, then type it."), "muted"
        if sheet.unplaced is not None:
            return tr("Only the number is known. Drag a box around its plate."), "accent"
        if others := sheet.unmarked:
            return tr("The engine also sees {number}. Add takes it.").format(number=others[0].text or "?"), "accent"
        if sheet.is_confirmed and len(self._confirmed) == len(self._editor.labels.files):
            return tr("Every photo is confirmed and saved. Cut the plates, or export them."), "good"
        if sheet.is_confirmed:
            return tr("Confirmed and saved."), "good"
        if not sheet.items:
            return tr("No plate. Drag a box around one, or confirm that there is none."), "muted"
        return tr("Not confirmed yet. Drag the corners, or type to fix the number, then press Enter."), "muted"

    def _store(self, annotation: Annotation) -> None:
        self._editor.edit({self.file: annotation})
        self._show()

    def _replace_selected(self, item: Item) -> None:
        self._store(self._sheet.with_item(self._index, item))

    def _delete_selected(self) -> None:
        self._seen = {index - (index > self._index) for index in self._seen - {self._index}}
        self._store(self._sheet.without(self._index))

    def _add(self, corners: tuple[Point, ...]) -> None:
        self.panel.finish_typing()
        unplaced = self._sheet.unplaced
        self._move(len(self._sheet.items) if unplaced is None else unplaced, corners)
        if not self._sheet.by_hand:
            self._source.look_closer(self._photo.path, corners)

    def _add_another(self) -> None:
        """A plate that the engine has found, or else a box in the middle."""
        self.view.setFocus()
        if others := self._sheet.unmarked:
            self._index = len(self._sheet.items)
            self._replace_selected(as_label(others[0]))
        else:
            self._add(self._sheet.middle_box())

    def _move(self, index: int, corners: tuple[Point, ...]) -> None:
        self._index = index
        self._replace_selected(self._sheet.placed(index, corners))

    def _preview(self, index: int, corners: tuple[Point, ...]) -> None:
        self.view.outlines[index] = self._outline(self._sheet.placed(index, corners))
        if self._photo.pixels is not None:
            self.panel.preview(self._photo.pixels, corners)

    def _select(self, index: int) -> None:
        self.panel.finish_typing()
        self._index = index
        self._show()

    def _select_next(self) -> None:
        self._select((self._index + 1) % max(len(self._sheet.items), 1))

    def _retype(self) -> None:
        self.panel.field.setFocus()
        self.panel.field.selectAll()

    def _abandon_typing(self) -> None:
        self._show()
        self.view.setFocus()

    def _change_tool(self, by_hand: bool) -> None:
        if by_hand and self.view.selected is not None:
            self.view.zoom_to(self.view.outlines[self.view.selected].corners, 0.8)
        self.view.setFocus()
        self._select(0)

    def _confirm_photo(self) -> None:
        if self.panel.field.typing.typed:
            self.panel.field.type_key("1")
            return
        self.panel.finish_typing()
        # While characters are drawn the plates are out of sight, and cannot be confirmed.
        only_go_on = self._sheet.by_hand or not self._sheet.size
        if not only_go_on and (unseen := self._unseen) is not None:
            self._select(unseen)
        elif only_go_on or self._editor.edit({self.file: self._sheet.annotation._replace(draft=False)}):
            self.photos.go_to(self.photos.row + 1)
        self.view.setFocus()

    def _go_to_unconfirmed(self) -> None:
        if (row := self._unconfirmed_from(self.photos.row + 1)) is not None:
            self.photos.go_to(row)

    def _unconfirmed_from(self, first: int) -> int | None:
        files = self._editor.labels.files
        rows = chain(range(first, len(files)), range(first))
        return next((row for row in rows if files[row] not in self._confirmed), None)

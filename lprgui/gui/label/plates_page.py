"""Labels the plates of photos: the engine proposes, and a person corrects and confirms."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from lprgui.gui.events import listen
from lprgui.gui.label.character_painter import shown
from lprgui.gui.label.parts import NameList, ProgressCount, ToolRow, lay_out_page, mouse_button
from lprgui.gui.label.photo_checklist import ChecklistDelegate
from lprgui.gui.label.plate_panel import PlatePanel
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import make_action, separator
from lprgui.gui.widgets.corner_editor import CornerEditor
from lprgui.gui.widgets.layouts import SPRING
from lprgui.gui.widgets.number_field import typed_text
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.photo_view import Outline
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.gui.worker import Task
from lprgui.labelling.editor import LabelChange, LabelEditor
from lprgui.labelling.photos import PhotoProposals, PhotoWorklist, propose
from lprgui.labelling.plates import read_region
from lprgui.language import tr
from lprgui.plates.plate import Plate, Point
from lprgui.samples.annotations import Cut, LabelledPlate
from lprgui.samples.characters import locate

_NOWHERE = ((0, 0),) * 4


class PlatesPage(QWidget):
    cut_requested = Signal()

    def __init__(self, editor: LabelEditor) -> None:
        super().__init__()
        self._editor = editor
        self.work = PhotoWorklist(editor)
        self._loading = Task(self, progressed=self._take_photos)
        self._close_up = Task(self, succeeded=self._take_close_ups)
        self.photos, self.view, self.panel = NameList(tr("Photos")), CornerEditor(can_draw=True), PlatePanel()
        self.photos.setItemDelegate(ChecklistDelegate(self.photos, editor))
        self.state = Text(wrap=True)
        self._progress = ProgressCount(tr("{done:,} of {total:,} confirmed"))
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
        listen(self, editor.changed, self._follow)
        listen(self, editor.settling, lambda _: self.panel.entry.finish_typing())
        listen(self, settings.engine_changed, self._read_again)

    def menu_actions(self) -> list[QAction]:
        return self._actions

    def open(self) -> None:
        self._loading.cancel()
        self._close_up.cancel()
        self.work.start()
        self.photos.names.setStringList(self.work.files)
        self.photos.go_to(self.work.unconfirmed_from(0) or 0)
        self._progress.count(len(self.work.confirmed), len(self.work.files))

    def reveal(self, sample: str) -> None:
        """Go to a photo, or to the plate or the hand-drawn box that a sample was cut from."""
        file, place = locate(sample)
        if file != self.work.file and self._editor.labels.has(file):
            self.photos.go_to(self._editor.labels.files.index(file))
        if place:
            self._by_hand.setChecked(len(place) == 1)
            self._select(place[0])

    def reveal_plate(self, file: str, index: int) -> None:
        self.reveal(file)
        self._by_hand.setChecked(False)
        self._select(index)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Typing on the photo starts the number afresh."""
        is_typed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and bool(typed_text(event))
        is_typed |= isinstance(event, QInputMethodEvent) and bool(event.commitString())
        if is_typed and self.panel.item:
            self.panel.entry.field.begin()
            QApplication.sendEvent(self.panel.entry.field, event)
        return is_typed

    def _make_actions(self) -> None:
        self._confirm = make_action(self, tr("Confirm and go on"), self._confirm_photo, shortcut="Return; Enter")
        self._confirm.setAutoRepeat(False)
        self._new = make_action(self, tr("Add"), self._add_another, icon="plus", shortcut="Ctrl+N")
        self._delete = make_action(self, tr("Delete"), self.work.delete, icon="delete-outline", shortcut="Del")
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
            make_action(self, tr("Edit the number"), self.panel.entry.field.begin, shortcut="F2"),
            make_action(self, tr("Stop typing, and keep the old number"), self._abandon_typing, shortcut="Esc"),
            make_action(self, tr("Take the engine's other reading"), self.panel.entry.take_offer, shortcut="F7"),
            make_action(self, tr("Select the next outline"), self._select_next, shortcut="F3"),
            make_action(self, tr("Turn the plate"), self.panel.turn, icon="rotate-left", shortcut="F9"),
            self._new,
            self._delete,
            self._by_hand,
            self._cut,
            separator(self),
            *self._zoom,
        ]

    def _lay_out(self) -> None:
        zoom = [mouse_button(action, text=False) for action in self._zoom]
        tools = ToolRow(*map(mouse_button, (self._new, self._delete, self._by_hand)), SPRING, *zoom)
        centre = Card(tools, self.view, margin=6)
        confirm = mouse_button(self._confirm, primary=True)
        confirm.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        right = Card((self.panel, 1), self.state, confirm)
        lay_out_page(self, Card(self._progress, self.photos, mouse_button(self._cut)), centre, right)

    def _open_photo(self) -> None:
        self.panel.entry.finish_typing()
        if self.photos.row >= 0:
            self._loading.start(propose(self._editor.labels.folder, self.work.go_to(self.photos.row), settings.engine))
            self.view.set_photo(self.work.photo.pixels)
            self._show()

    def _read_again(self, _spec: object) -> None:
        self.panel.entry.finish_typing()
        self.work.loaded.clear()
        self._open_photo()

    def _take_photos(self, loaded: list[tuple[str, PhotoProposals]]) -> None:
        shown_items = self.work.items
        self.work.loaded.update(loaded)
        if self.view.pixels is None:
            self.view.set_photo(self.work.photo.pixels)
        if self.work.items == shown_items:
            self._show_remarks()  # a drag or a half-typed number goes on undisturbed
        else:
            self._select(self.work.index)

    def _take_close_ups(self, found: tuple[str, list[Plate]]) -> None:
        file, plates = found
        if photo := self.work.loaded.get(file):
            self._take_photos([(file, photo._replace(close_ups=(*plates, *photo.close_ups)))])

    def _follow(self, change: LabelChange) -> None:
        self._progress.count(len(self.work.confirmed), len(self.work.files))
        self.photos.viewport().update()
        if self.work.file in change.files:
            self._show()
        elif change.reveal and self.isVisible():
            self.reveal(change.files[0])

    def _show(self) -> None:
        item = self.work.look()
        self.view.set_outlines(list(map(self._outline, self.work.items)), self.work.index if item else None)
        self.panel.show_item(self.work.photo.pixels, item)
        self._delete.setEnabled(bool(item))
        self._show_remarks()

    def _show_remarks(self) -> None:
        work, item = self.work, self.panel.item
        self.panel.entry.show_reading(work.reading_of(item) if isinstance(item, LabelledPlate) else None)
        self.state.tell(*self._state())
        next_step = tr("Confirm and go on") if work.unseen is None else tr("Check the next plate")
        self._confirm.setText(next_step if work.shows_plates else tr("Go on"))
        self._confirm.setEnabled(work.is_ready or bool(work.photo.problem))
        self._new.setEnabled(work.is_ready)

    def _outline(self, item: LabelledPlate | Cut) -> Outline:
        corners = self.work.corners_of(item) or _NOWHERE
        if isinstance(item, Cut):
            return Outline(corners, shown(item.label or "?"), "good" if item.label else "warning")
        return Outline(corners, item.text or "?", "good" if self.work.is_confirmed else "warning")

    def _state(self) -> tuple[str, TextRole]:
        work = self.work
        if work.photo.problem:
            return work.photo.problem, "danger"
        if not work.is_ready:
            return tr("Looking for plates…"), "muted"
        if work.by_hand:
            return tr("Drag a box around one character, then type it."), "muted"
        if work.unplaced is not None:
            return tr("Only the number is known. Drag a box around its plate."), "accent"
        if others := work.unmarked:
            return tr("The engine also sees {number}. Add takes it.").format(number=others[0].text or "?"), "accent"
        if work.is_confirmed and len(work.confirmed) == len(work.files):
            return tr("Every photo is confirmed and saved. Cut the plates, or export them."), "good"
        if work.is_confirmed:
            return tr("Confirmed and saved."), "good"
        if not work.items:
            return tr("No plate. Drag a box around one, or confirm that there is none."), "muted"
        return tr("Not confirmed yet. Drag the corners, or type to fix the number, then press Enter."), "muted"

    def _replace_selected(self, item: LabelledPlate | Cut) -> None:
        self.work.put(item)
        self._show()  # even if nothing has changed, the field should show the number as it is kept

    def _add(self, corners: tuple[Point, ...]) -> None:
        self.panel.entry.finish_typing()
        work, spec = self.work, settings.engine
        work.move(len(work.items) if work.unplaced is None else work.unplaced, corners)
        file, pixels = work.file, work.photo.pixels
        if pixels is not None and not (work.by_hand or work.photo.problem):
            self._close_up.call(lambda: (file, read_region(spec, pixels, corners)))

    def _add_another(self) -> None:
        """A plate that the engine has found, or else a box in the middle."""
        self.view.setFocus()
        if self.work.unmarked:
            self.work.add_unmarked()
        else:
            self._add(self.work.middle_box())

    def _move(self, index: int, corners: tuple[Point, ...]) -> None:
        self.work.move(index, corners)
        self._show()

    def _preview(self, index: int, corners: tuple[Point, ...]) -> None:
        self.view.outlines[index] = self._outline(self.work.placed(index, corners))
        if self.work.photo.pixels is not None:
            self.panel.preview(self.work.photo.pixels, corners)

    def _select(self, index: int) -> None:
        self.panel.entry.finish_typing()
        self.work.index = index
        self._show()

    def _select_next(self) -> None:
        self._select((self.work.index + 1) % max(len(self.work.items), 1))

    def _abandon_typing(self) -> None:
        self._show()
        self.view.setFocus()

    def _change_tool(self, by_hand: bool) -> None:
        if by_hand and self.view.selected is not None:
            self.view.zoom_to(self.view.outlines[self.view.selected].corners, 0.8)
        self.view.setFocus()
        self.panel.entry.finish_typing()
        self.work.by_hand = by_hand
        self._select(0)

    def _confirm_photo(self) -> None:
        field = self.panel.entry.field
        is_new_number = self.work.shows_plates and (field.isModified() or not self.work.is_confirmed)
        if (is_new_number or field.typing.typed) and not self.panel.entry.accept_number():
            return
        self.panel.entry.finish_typing()
        if self.work.confirm():
            self.photos.go_to(self.photos.row + 1)
        else:
            self._show()
        self.view.setFocus()

    def _go_to_unconfirmed(self) -> None:
        if (row := self.work.unconfirmed_from(self.photos.row + 1)) is not None:
            self.photos.go_to(row)

"""Labels the plates of photos: the engine proposes, and a person corrects and confirms."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QProgressBar, QWidget

from lprgui.gui.label.editor import Editor
from lprgui.gui.label.grid import shown
from lprgui.gui.label.keys import typed_text
from lprgui.gui.label.photo_list import PhotoList
from lprgui.gui.label.photo_source import Loaded, PhotoSource
from lprgui.gui.label.plate_panel import PlatePanel
from lprgui.gui.label.remarks import Remark
from lprgui.gui.widgets.actions import action_button, make_action, separator
from lprgui.gui.widgets.corner_editor import CornerEditor
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.photo_view import Outline
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.jobs.labelling.plates import needs_proposals, with_proposals
from lprgui.language import tr
from lprgui.plates.plate import Point
from lprgui.samples.entries import BLANK, Cut, LabelledPlate, corners_of, squared, with_item


class PlatesPage(QWidget):
    cut_requested = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.file = ""
        self.entry = BLANK  # as it is shown, with the engine's proposals
        self._index = 0  # of the selected plate or cut
        self._confirmed: set[str] = set()
        self._source = PhotoSource(self)
        self.photos, self.view, self.panel = PhotoList(editor), CornerEditor(can_draw=True), PlatePanel()
        self.state = Remark(wrap=True)
        self._progress, self._progress_text = QProgressBar(), Text(role="muted")
        self._make_actions()
        self._lay_out()
        self.setFocusProxy(self.view)
        self.view.installEventFilter(self)
        self.view.outline_clicked.connect(self._select)
        self.view.drawn.connect(self._add)
        self.view.corners_moving.connect(self._preview)
        self.view.corners_changed.connect(self._move)
        self.panel.edited.connect(self._replace_selected)
        self.photos.selectionModel().currentChanged.connect(self._open_photo)
        self.photos.clicked.connect(lambda: self.view.setFocus())
        self._source.loaded.connect(self._take_photo)
        editor.changed.connect(self._follow)

    def menu_actions(self) -> list[QAction]:
        return self._actions

    def open(self) -> None:
        labels = self._editor.labels
        files = labels.files if labels.holds_photos else []
        self.file, self._source.photos = "", {}
        self._confirmed = {file for file in files if labels[file].confirmed is not None}
        self.photos.set_files(files)
        self.photos.go_to(next((row for row, file in enumerate(files) if file not in self._confirmed), 0))
        self._follow([], False)

    def reveal(self, file: str) -> None:
        if file != self.file and file in self._editor.labels.files:
            self.photos.go_to(self._editor.labels.files.index(file))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Typing on the photo starts the number afresh."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and typed_text(event):
            if self.panel.item:
                self._retype()
                QApplication.sendEvent(self.panel.field, event)
            return True
        return False

    @property
    def _photo(self) -> Loaded:
        path = self._editor.labels.folder / self.file
        return self._source.photos.get(path) or Loaded(path)

    @property
    def _size(self) -> tuple[int, int]:
        pixels = self._photo.pixels
        return (1, 1) if pixels is None else (pixels.shape[1], pixels.shape[0])

    @property
    def _items(self) -> tuple[LabelledPlate, ...] | tuple[Cut, ...]:
        return self.entry.cuts if self._by_hand.isChecked() else self.entry.plates or ()

    @property
    def _is_ready(self) -> bool:
        """The user has seen the photo and all that is proposed for it."""
        photo = self._photo
        waiting = photo.proposals is None and needs_proposals(self._editor.labels[self.file], self._size)
        return photo.pixels is not None and not waiting

    def _make_actions(self) -> None:
        self._confirm = make_action(self, tr("Confirm and go on"), self._confirm_photo, shortcut="Return; Enter")
        self._new = make_action(self, tr("Add"), self._add_in_middle, icon="plus", shortcut="Ctrl+N")
        self._delete = make_action(self, tr("Delete"), self._delete_selected, icon="delete-outline", shortcut="Del")
        self._by_hand = make_action(
            self, tr("Draw single characters"), self._change_tool, icon="select-drag", shortcut="F4", checkable=True
        )
        self._cut = make_action(
            self, tr("Cut plates into characters"), self.cut_requested.emit, icon="content-cut", shortcut="Ctrl+K"
        )
        self._zoom = self.view.zoom_actions()
        self._actions = [
            self._confirm,
            make_action(self, tr("Next photo"), lambda: self.photos.go_to(self.photos.row + 1), shortcut="PgDown"),
            make_action(self, tr("Previous photo"), lambda: self.photos.go_to(self.photos.row - 1), shortcut="PgUp"),
            separator(self),
            make_action(self, tr("Edit the number"), self._retype, shortcut="F2"),
            make_action(self, tr("Select the next outline"), self._select_next, shortcut="F3"),
            self._new,
            self._delete,
            self._by_hand,
            self._cut,
            separator(self),
            *self._zoom,
        ]

    def _lay_out(self) -> None:
        left = Card(self._progress_text, self._progress, self.photos)
        left.setFixedWidth(224)
        tools = QHBoxLayout()
        for action in (self._new, self._delete, self._by_hand):
            tools.addWidget(action_button(action))
        tools.addStretch()
        for action in self._zoom:
            tools.addWidget(action_button(action, text=False))
        centre = Card(margin=6)
        centre.body.addLayout(tools)
        centre.body.addWidget(self.view)
        right = Card(self.panel)
        right.body.addStretch()
        right.body.addWidget(self.state)
        for button in (action_button(self._confirm, primary=True), action_button(self._cut)):
            button.setSizePolicy(self.state.sizePolicy().horizontalPolicy(), button.sizePolicy().verticalPolicy())
            right.body.addWidget(button)
        right.setFixedWidth(360)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        for panel in (left, centre, right):
            layout.addWidget(panel)

    def _open_photo(self) -> None:
        self.panel.finish_typing()
        labels, row = self._editor.labels, self.photos.row
        self.file, self._index = labels.files[row], 0
        self._source.want([labels.folder / file for file in labels.files[row : row + 2]])
        self.view.set_photo(self._photo.pixels)
        self._show()

    def _take_photo(self, path: Path) -> None:
        if self.file and path == self._photo.path:
            if self.view.pixels is None:
                self.view.set_photo(self._photo.pixels)
            self.panel.finish_typing()
            self._show()

    def _follow(self, files: list[str], reveal: bool) -> None:
        labels = self._editor.labels
        self._confirmed.difference_update(files)
        self._confirmed.update(file for file in files if labels[file].confirmed is not None)
        done, total = len(self._confirmed), len(labels.files)
        self._progress.setRange(0, max(total, 1))
        self._progress.setValue(done)
        self._progress_text.setText(tr("{done:,} of {total:,} confirmed").format(done=done, total=total))
        self.photos.viewport().update()
        if reveal and files and self.file not in files and self.isVisible():
            self.reveal(files[0])
        if self.file in files:
            self._show()

    def _show(self) -> None:
        photo = self._photo
        self.entry = with_proposals(self._editor.labels[self.file], photo.proposals or (), self._size)
        items = () if photo.pixels is None else self._items
        self._index = max(min(self._index, len(items) - 1), 0)
        self.view.set_outlines([self._outline(item) for item in items], self._index if items else None)
        self.panel.show_item(photo.pixels, items[self._index] if items else None)
        self.state.tell(*self._state())
        self._confirm.setEnabled(self._is_ready)
        self._new.setEnabled(self._is_ready)
        self._delete.setEnabled(bool(items))

    def _outline(self, item: LabelledPlate | Cut) -> Outline:
        if isinstance(item, Cut):
            return Outline(corners_of(item.edges), shown(item.label or "?"), "good" if item.label else "warning")
        return Outline(item.outline(self._size), item.text or "?", "good" if self._is_confirmed else "warning")

    @property
    def _is_confirmed(self) -> bool:
        return self.entry.confirmed is not None and self.entry == self._editor.labels[self.file]

    def _state(self) -> tuple[str, TextRole]:
        if self._photo.problem:
            return self._photo.problem, "danger"
        if not self._is_ready:
            return tr("Looking for plates…"), "muted"
        if self._by_hand.isChecked():
            return tr("Drag a box around one character, then type it."), "muted"
        if not self._items:
            return tr("No plate. Drag a box around one, or confirm that there is none."), "muted"
        if self._is_confirmed:
            return tr("Confirmed and saved."), "good"
        return tr("Not confirmed yet. Drag the corners, or type to fix the number, then press Enter."), "warning"

    def _store(self, index: int, item: LabelledPlate | Cut | None) -> None:
        """Put a plate or a cut at `index`. A drawn character leaves the proposed plates as mere proposals."""
        if self._by_hand.isChecked():
            stored = self._editor.labels[self.file]
            entry = stored._replace(cuts=with_item(stored.cuts, index, item if isinstance(item, Cut) else None))
        else:
            plate = item if isinstance(item, LabelledPlate) else None
            entry = self.entry._replace(plates=with_item(self.entry.plates or (), index, plate))
        self._editor.edit({self.file: entry})
        self._show()

    def _replace_selected(self, item: LabelledPlate | Cut) -> None:
        self._store(self._index, item)

    def _delete_selected(self) -> None:
        self._store(self._index, None)

    def _add(self, corners: tuple[Point, ...]) -> None:
        self.panel.finish_typing()
        self._index = len(self._items)
        cut = Cut((*corners[0], *corners[2]))
        self._store(self._index, cut if self._by_hand.isChecked() else LabelledPlate(corners=corners))

    def _add_in_middle(self) -> None:
        width, height = self._size
        across, down = (height / 24, height / 12) if self._by_hand.isChecked() else (width / 10, width / 31)
        left, top = max(width / 2 - across, 0), max(height / 2 - down, 0)
        self._add(corners_of((round(left), round(top), round(width - left), round(height - top))))
        self.view.setFocus()

    def _move(self, index: int, corners: tuple[Point, ...]) -> None:
        item = self._items[index]
        moved = (
            item._replace(edges=squared(item.edges, corners))
            if isinstance(item, Cut)
            else item._replace(corners=corners)
        )
        self._store(index, moved)

    def _preview(self, index: int, corners: tuple[Point, ...]) -> None:
        if isinstance(item := self._items[index], Cut):
            self.view.outlines[index] = self._outline(item._replace(edges=squared(item.edges, corners)))
        elif self._photo.pixels is not None:
            self.panel.preview(self._photo.pixels, corners)

    def _select(self, index: int) -> None:
        self.panel.finish_typing()
        self._index = index
        self._show()

    def _select_next(self) -> None:
        self._select((self._index + 1) % max(len(self._items), 1))

    def _retype(self) -> None:
        self.panel.field.setFocus()
        self.panel.field.selectAll()

    def _change_tool(self, by_hand: bool) -> None:
        if by_hand and self.view.selected is not None:
            self.view.zoom_to(self.view.outlines[self.view.selected].corners, 0.8)
        self.view.setFocus()
        self._select(0)

    def _confirm_photo(self) -> None:
        self.panel.finish_typing()
        # While characters are drawn the plates are out of sight, and cannot be confirmed.
        if self._by_hand.isChecked() or self._editor.edit({self.file: self.entry._replace(draft=False)}):
            self.photos.go_to(self.photos.row + 1)
        self.view.setFocus()

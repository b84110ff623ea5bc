"""Going through the marked plates: confirm, correct or dismiss each, and undo any of it."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from lprgui.gui import theme
from lprgui.gui.events import listen
from lprgui.gui.widgets.actions import make_action, make_menu
from lprgui.gui.widgets.list_dialog import ListDialog
from lprgui.gui.widgets.number_field import NumberField
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.vehicle_dialog import PlateDialog
from lprgui.gui.workbench.photo_list import PhotoList
from lprgui.language import tr
from lprgui.reading.rows import marked_rows
from lprgui.reading.selection import Selection
from lprgui.records.record import Record
from lprgui.records.store import RecordStore


class ReviewActions(QObject):
    enlarge = Signal()
    reverted = Signal(object)  # a Record, as an undo or a redo has left it
    label_requested = Signal(object)  # a list of records

    def __init__(self, photos: PhotoList, selection: Selection, store: RecordStore) -> None:
        super().__init__(photos)
        self.editor = NumberField(tr("Type the number"))
        self._photos, self._selection, self._store = photos, selection, store
        self.next_action = make_action(
            photos, tr("Review the next marked plate"), self.go_to_next, icon="flag", shortcut="F3"
        )
        self.confirm_action = make_action(
            self.editor, tr("Confirm"), self._confirm, icon="check", shortcut="Return; Enter"
        )
        self.correct_action = make_action(
            photos, tr("Correct the number"), self.editor.begin, icon="pencil", shortcut="F2"
        )
        self.pick_action = make_action(
            photos,
            tr("Pick a Chinese character"),
            self.editor.offer_characters,
            icon="ideogram-cjk",
            shortcut="Shift+F2",
        )
        self.dismiss_action = make_action(
            self.editor, tr("Not a plate"), lambda: self._decide(""), icon="cancel", shortcut="Ctrl+D"
        )
        for decision in (self.confirm_action, self.dismiss_action):
            decision.setAutoRepeat(False)  # a held key would decide on plates that nobody has seen
        self.leave_action = make_action(self.editor, tr("Stop reviewing"), self._leave, shortcut="Esc")
        self.undo_action = make_action(
            photos, tr("Undo"), lambda: self._revert(store.undo()), icon="undo", shortcut="Ctrl+Z"
        )
        self.redo_action = make_action(
            photos, tr("Redo"), lambda: self._revert(store.redo()), icon="redo", shortcut="Ctrl+Shift+Z; Ctrl+Y"
        )
        self.label_action = make_action(
            photos,
            tr("Send checked plates to the Label tab"),
            self._send_to_label,
            icon="label-outline",
            shortcut="Ctrl+L",
        )
        self.type_action = make_action(photos, tr("Type in a plate…"), self._type_in, icon="plus", shortcut="Ins")
        self.list_action = make_action(
            photos, tr("Add to a list…"), self._add_to_list, icon="playlist-plus", shortcut="Ctrl+B"
        )
        photos.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        offered = [self.correct_action, self.type_action, self.list_action]
        menu = make_menu(photos, "", offered)
        photos.view.customContextMenuRequested.connect(lambda at: menu.popup(photos.view.mapToGlobal(at)))
        self.button = QPushButton(theme.icon("flag", "warning"), "")
        self.button.setToolTip(self.next_action.toolTip())
        self.button.clicked.connect(self.next_action.trigger)
        listen(self, selection.plate_changed, lambda _: self._show_plate())
        listen(self, selection.loaded, lambda _: self._present())
        photos.model.changed.connect(self._enable)
        listen(self, store.changed, lambda _: self._enable())
        self._enable()

    @property
    def is_busy(self) -> bool:
        """Whether the user is in the middle of a decision, which nothing should interrupt."""
        return self._selection.is_touring or self.editor.isModified()

    def action_groups(self) -> list[list[QAction]]:
        return [
            [self.next_action, self.leave_action],
            [self.confirm_action, self.correct_action, self.pick_action, self.dismiss_action],
            [self.type_action, self.list_action],
            [self.undo_action, self.redo_action],
            [self.label_action],
        ]

    def listen_in(self, *widgets: QWidget) -> None:
        """Let Enter confirm and typing correct while one of these has the focus. Elsewhere, keys keep their meaning."""
        self.editor.take_typing_from(*widgets)
        for action in (self.confirm_action, self.dismiss_action, self.leave_action):
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            for widget in widgets:
                widget.addAction(action)

    def go_to_next(self) -> None:
        """Once none is left among the open photos, to those in the history."""
        if not self._photos.rows.counts["marked"]:
            self._photos.rows.put(marked_rows(self._store.history))
        self._go_on()

    def _go_on(self) -> None:
        if not (row := self._selection.tour()):
            rest = tr("None is left in this list. To review in the history: {count:,}. Press F3 for those.")
            count = len(self._store.history.marked())
            show_status(rest.format(count=count) if count else tr("No plate is left to review."))
        elif self._selection.shows(row):
            self._present()
        else:
            self._photos.select(row.key)

    def _confirm(self) -> None:
        if not self.editor.accept_number():
            return
        if self.editor.number:
            self._decide(self.editor.text())
        else:
            show_status(tr("Type the number, with ? for what you cannot read either."))
            self.editor.begin()

    def _type_in(self) -> None:
        if (row := self._selection.row) and (pixels := self._selection.pixels) is not None:
            dialog = PlateDialog(self._photos, self._store, row.source, (pixels.shape[1], pixels.shape[0]))
            dialog.stored.connect(self._show_typed)
            dialog.open()

    @Slot(object)
    def _show_typed(self, record: Record) -> None:
        if row := self._photos.rows.by_key.get(record.source.name):
            self._selection.follow([(row, replace(row, ids=(*row.ids, record.id or 0)).refreshed(self._store.history))])
            self._selection.choose_id(record.id)

    def _add_to_list(self) -> None:
        if record := self._selection.record:
            ListDialog(self._photos, self._store.history.lists, record.text).open()

    def _leave(self) -> None:
        self._selection.is_touring = False
        self._show_plate()
        self._photos.setFocus()

    def _decide(self, typed: str) -> None:
        if (record := self._selection.record) and self.editor.isVisible():  # nobody decides on a plate out of sight
            self._selection.follow_sample(self._store.review(record, typed))
            if self._selection.is_touring:
                self._go_on()

    def _revert(self, record: Record | None) -> None:
        if record and record.id is not None:
            self.reverted.emit(record)
        elif record:
            self._selection.follow_sample(record)
        self._enable()

    def _send_to_label(self) -> None:
        """This photo's checked plates, with every photo that has a correction."""
        current = self._photos.current
        ids = [
            record_id
            for row in self._photos.rows.by_key.values()
            if row.kind == "photo" and ("corrected" in row.states or row is current)
            for record_id in row.ids
        ]
        self.label_requested.emit([record for record in self._store.history.records(ids) if not record.typed])

    @Slot()
    def _show_plate(self) -> None:
        record = self._selection.record
        self.editor.show_plate(record.shown if record and not self._selection.is_moving else None)
        self._enable()

    @Slot()
    def _present(self) -> None:
        if self._selection.is_touring:
            self.enlarge.emit()
            self.editor.begin()

    @Slot()
    def _enable(self) -> None:
        can_decide = bool(self._selection.record) and not self._selection.is_moving
        for action in (self.confirm_action, self.correct_action, self.pick_action, self.dismiss_action):
            action.setEnabled(can_decide)
        row = self._selection.row
        self.type_action.setEnabled(bool(row and row.kind == "photo") and self._selection.pixels is not None)
        self.list_action.setEnabled(can_decide)
        here = self._photos.rows.counts["marked plates"]
        marked = here or len(self._store.history.marked())
        self.button.setText(
            (tr("Review {count:,} marked") if here else tr("Review {count:,} stored")).format(count=marked)
        )
        self.button.setVisible(marked > 0)
        self.undo_action.setEnabled(self._store.can_undo)
        self.redo_action.setEnabled(self._store.can_redo)

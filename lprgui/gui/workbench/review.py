"""Going through the marked plates: confirm, correct or dismiss each, and undo any of it."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.number_field import NumberField
from lprgui.gui.workbench.entries import Key
from lprgui.gui.workbench.photo_list import PhotoList
from lprgui.gui.workbench.selection import Selection
from lprgui.gui.write_queue import Chores
from lprgui.language import tr
from lprgui.records.history import History
from lprgui.records.record import Record


class _State(NamedTuple):
    """A row's plates as they stand, and the one that a decision concerns."""

    key: Key
    records: tuple[Record, ...]
    position: int


class Review(QObject):
    enlarge = Signal()
    label_requested = Signal(object)  # a list of records
    message = Signal(str)

    def __init__(self, photos: PhotoList, selection: Selection, history: History) -> None:
        super().__init__(photos)
        self.editor = NumberField(tr("Type the number"))
        self.is_touring = False  # from one marked plate to the next
        self._photos, self._selection, self._history = photos, selection, history
        self._chores = Chores(self)
        self._done: list[tuple[_State, _State]] = []
        self._undone: list[tuple[_State, _State]] = []
        keys = QKeySequence.StandardKey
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
            photos, tr("Undo"), lambda: self._revert(self._done, self._undone), icon="undo", shortcut=keys.Undo
        )
        self.redo_action = make_action(
            photos,
            tr("Redo"),
            lambda: self._revert(self._undone, self._done),
            icon="redo",
            shortcut="Ctrl+Shift+Z; Ctrl+Y",
        )
        self.label_action = make_action(
            photos,
            tr("Send checked plates to the Label tab"),
            self._send_to_label,
            icon="label-outline",
            shortcut="Ctrl+L",
        )
        self.button = QPushButton(theme.icon("flag", "warning"), "")
        self.button.setToolTip(self.next_action.toolTip())
        self.button.clicked.connect(self.next_action.trigger)
        selection.plate_changed.connect(self._show_plate)
        selection.loaded.connect(self._present)
        photos.model.changed.connect(self._enable)
        self._enable()

    @property
    def is_busy(self) -> bool:
        """Whether the user is in the middle of a decision, which nothing should interrupt."""
        return self.is_touring or self.editor.isModified()

    def action_groups(self) -> list[list[QAction]]:
        return [
            [self.next_action, self.leave_action],
            [self.confirm_action, self.correct_action, self.pick_action, self.dismiss_action],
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

    def forget_decisions(self, key: Key | None = None) -> None:
        """Those on one row, or all, can no longer be undone, because the records have changed in some other way."""
        for steps in (self._done, self._undone):
            steps[:] = [step for step in steps if key not in (None, step[0].key)]
        self._enable()

    def go_to_next(self) -> None:
        selection = self._selection
        here = [index for index, record in enumerate(selection.records) if record.state == "marked"]
        onward = [index for index in here if index >= selection.index + self.is_touring and not selection.is_moving]
        entry = self._photos.model.next_marked(selection.entry.key if selection.entry else None)
        self.is_touring = bool(entry)
        if not entry:
            self.message.emit(tr("No plate is left to review."))
        elif onward or (selection.entry and entry.key == selection.entry.key):
            selection.choose(next(iter(onward or here), 0))
            self._present()
        else:
            self._photos.select(entry.key)

    def _confirm(self) -> None:
        if self.editor.accept_number() and self.editor.number:
            self._decide(self.editor.text())

    def _leave(self) -> None:
        self.is_touring = False
        self._show_plate()
        self._photos.setFocus()

    def _decide(self, typed: str) -> None:
        entry, records, index = self._selection.entry, self._selection.records, self._selection.index
        if not (entry and records and self.editor.isVisible()):  # nobody decides on a plate that is out of sight
            return
        before = _State(entry.key, records, index)
        after = before._replace(records=(*records[:index], records[index].reviewed(typed), *records[index + 1 :]))
        if after != before:
            self._restore(after)
            self._done.append((before, after))
            self._undone.clear()
            self._enable()
        if self.is_touring:
            self.go_to_next()

    def _revert(self, source: list[tuple[_State, _State]], target: list[tuple[_State, _State]]) -> None:
        self._restore(source[-1][0])
        target.append(source.pop()[::-1])
        self._enable()

    def _restore(self, state: _State) -> None:
        record, model = state.records[state.position], self._photos.model
        self._history.revise(record)
        self._chores.add(self._history.save_revisions)
        entry = model.entries[state.key].with_records(state.records, self._history.lists)
        model.put([entry])
        self._photos.select(state.key)
        if self._selection.is_loading:
            self._selection.open(entry)
            self._selection.choose_id(record.id)
        else:
            self._selection.set_records(state.records, state.position)

    def _send_to_label(self) -> None:
        """This photo's checked plates, with every photo that has a correction."""
        current = self._photos.current
        ids = [
            record_id
            for entry in self._photos.model.entries.values()
            if entry.kind == "photo" and ("corrected" in entry.states or entry is current)
            for record_id in entry.ids
        ]
        self.label_requested.emit(list(self._history.records(ids)))

    @Slot()
    def _show_plate(self) -> None:
        record = self._selection.record
        self.editor.show_plate(record.shown if record and not self._selection.is_moving else None)
        self._enable()

    @Slot()
    def _present(self) -> None:
        record = self._selection.record
        self.is_touring = self.is_touring and (not record or record.state == "marked")
        if self.is_touring:
            self.enlarge.emit()
            self.editor.begin()

    @Slot()
    def _enable(self) -> None:
        can_decide = bool(self._selection.record) and not self._selection.is_moving
        for action in (self.confirm_action, self.correct_action, self.pick_action, self.dismiss_action):
            action.setEnabled(can_decide)
        marked = self._photos.model.counts["marked"]
        self.button.setText(tr("Review {count:,} marked").format(count=marked))
        self.button.setVisible(marked > 0)
        self.undo_action.setEnabled(bool(self._done))
        self.redo_action.setEnabled(bool(self._undone))

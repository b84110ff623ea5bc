"""Makes and edits the plate lists."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QFileDialog, QHeaderView, QInputDialog, QLineEdit

from lprgui import write_queue
from lprgui.errors import InputError
from lprgui.gui.events import listen, when_done
from lprgui.gui.history.import_dialog import ImportDialog
from lprgui.gui.history.list_model import ListEntryModel
from lprgui.gui.history.table import RowTable
from lprgui.gui.widgets.actions import icon_buttons, make_action
from lprgui.gui.widgets.dialogs import ask_where_to_save
from lprgui.gui.widgets.layouts import as_widget, fill, make_column, make_row
from lprgui.gui.widgets.list_dialog import last_day_field, role_chooser
from lprgui.gui.widgets.number_field import NumberField, pinyin_prompt
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text, confirm, show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.plates.rules import normalise, objection
from lprgui.records.list_import import Imported, add_imported, read_sheets
from lprgui.records.lists import ListEntry, PlateLists, doubt_about_role, looks_like_number
from lprgui.records.times import parse_last_day
from lprgui.tables import TABLE_PATTERNS, write_csv


class ListsPanel(Card):
    def __init__(self, lists: PlateLists) -> None:
        super().__init__()
        self._lists = lists
        self._entries: list[ListEntry] = []
        self._loading = Task(self, succeeded=self._show_entries)
        self._importing = Task(self, succeeded=self._ask_about_sheets, state_changed=self._enable)
        self._exporting = Task(self, succeeded=show_status)

        self.new_action = make_action(self, tr("New list…"), self._new, icon="plus", shortcut="Ctrl+N")
        self.import_action = make_action(self, tr("Import a list…"), self._import, icon="import", shortcut="Ctrl+I")
        self.export_action = make_action(self, tr("Save the list as CSV…"), self._export, icon="export")
        self.rename_action = make_action(self, tr("Rename the list…"), self._rename, icon="pencil-outline")
        self.delete_action = make_action(self, tr("Delete the list…"), self._delete, icon="delete-outline")
        self.model = ListEntryModel(self)
        self.model.edited.connect(self._edit, Qt.ConnectionType.QueuedConnection)
        self.table = RowTable(self.model, 26, [96, 100, 88])
        self.table.horizontalHeader().setStretchLastSection(False)
        self.table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.table.setAccessibleName(tr("Numbers on the list"))
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self.remove_action = make_action(
            self.table, tr("Take off the list"), self._remove, icon="minus", shortcut="Del"
        )
        self.remove_action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

        self.chooser = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.setAccessibleName(tr("List"))
        self.chooser.currentIndexChanged.connect(self._load)
        self.role = role_chooser()
        self.role.activated.connect(self._change_role)
        self.number = NumberField(tr("Find or add"))
        self.number.hint_changed.connect(lambda: show_status(pinyin_prompt(self.number.typing)))
        self.note, self.until = QLineEdit(placeholderText=tr("Note")), last_day_field(tr("Valid until"))
        self.number.textChanged.connect(self._filter)
        self.note.textChanged.connect(self._filter)
        for field in (self.number, self.note, self.until):
            field.setAccessibleName(field.placeholderText())
            field.returnPressed.connect(self._add)
        self.add_action = make_action(self, tr("Add to the list"), self._add, icon="playlist-plus")
        self.problem = Text(role="danger", wrap=True)
        self.problem.hide()
        for moved_on in (self.number.textChanged, self.chooser.currentIndexChanged):
            moved_on.connect(self.problem.hide)
        listen(self, lists.changed, lambda _: self.reload())
        self._lay_out()
        self.reload()

    def menu_actions(self) -> list[QAction]:
        whole_lists = [self.new_action, self.import_action, self.export_action, self.rename_action, self.delete_action]
        return [*whole_lists, self.add_action, self.remove_action]

    @property
    def name(self) -> str:
        return self.chooser.currentData() or ""

    def reload(self, chosen: str = "") -> None:
        chosen = chosen or self.name
        with QSignalBlocker(self.chooser):
            self.chooser.clear()
            for name, size in self._lists.sizes().items():
                self.chooser.addItem(f"{name} ({size:,})", name)
            self.chooser.setCurrentIndex(max(self.chooser.findData(chosen), 0))
        self._load()

    def _lay_out(self) -> None:
        whole = icon_buttons(self.new_action, self.import_action, self.export_action, self.rename_action)
        heading = make_row((Text(tr("Lists"), "heading"), 1), *whole, *icon_buttons(self.delete_action), spacing=0)
        choosing, adding = make_row((self.chooser, 1), (self.role, 1)), make_row((self.number, 1), (self.note, 1))
        ending = make_row((self.until, 1), *icon_buttons(self.add_action, self.remove_action))
        self._editor = as_widget(make_column(choosing, adding, ending, self.problem, self.table))
        hint = tr("Keep a list such as residents, and see at once when a plate is on it.")
        self._empty = EmptyState("format-list-checks", tr("No lists yet"), hint, [self.new_action, self.import_action])
        self._empty.setMinimumHeight(136)  # with its hint on two lines
        fill(self.body, heading, (self._editor, 1), (self._empty, 1))

    @Slot()
    def _load(self) -> None:
        self._editor.setVisible(bool(self.name))
        self._empty.setVisible(not self.name)
        self.role.setCurrentIndex(self.role.findData(self._lists.roles().get(self.name)))
        self._enable()
        if self.name:
            self._loading.call(_entries_of, self._lists, self.name)
        else:
            self._loading.cancel()
            self._show_entries([])

    @Slot(object)
    def _show_entries(self, entries: list[ListEntry]) -> None:
        self._entries = entries[::-1]
        self._filter()

    @Slot()
    def _filter(self) -> None:
        """By the number, or by the note while there is none."""
        part = normalise(self.number.text())
        words = "" if part else self.note.text().strip().lower()
        self.model.show([entry for entry in self._entries if part in entry.number and words in entry.note.lower()])
        self._enable()

    @Slot()
    def _enable(self) -> None:
        for action in (self.export_action, self.rename_action, self.delete_action):
            action.setEnabled(bool(self.name))
        self.add_action.setEnabled(bool(self.name and self.number.text()))
        self.remove_action.setEnabled(self.table.selectionModel().hasSelection())
        self.import_action.setEnabled(not self._importing.running)

    def _apply(self, change: Callable[[], object], chosen: str = "", then: Callable[[], None] | None = None) -> None:
        def show(_: object) -> None:
            self.reload(chosen)
            self.problem.hide()
            if then:
                then()

        when_done(self, write_queue.submit(change), show, lambda error: self.problem.say(str(error)))

    def _ask_name(self, title: str, offered: str = "") -> str:
        name, accepted = QInputDialog.getText(self, title, tr("The list's name:"), text=offered)
        return name.strip() if accepted else ""

    def _new(self) -> None:
        if name := self._ask_name(tr("New list")):
            self._apply(partial(self._lists.add, name), name, self.number.setFocus)

    def _rename(self) -> None:
        if name := self._ask_name(tr("Rename the list"), self.name):
            self._apply(partial(self._lists.rename, self.name, name), name)

    def _delete(self) -> None:
        if confirm(self, tr("Delete the list “{name}” and all its numbers?").format(name=self.name), tr("Delete")):
            self._apply(partial(self._lists.delete, self.name))

    @Slot()
    def _change_role(self) -> None:
        role, question = self.role.currentData(), tr("Make it “{role}” for every vehicle on “{name}”?")
        if role == self._lists.roles().get(self.name):
            return
        question = question.format(role=self.role.currentText(), name=self.name)
        if not self._entries or confirm(
            self, f"{question}\n{doubt_about_role(role, self._entries)}".strip(), tr("Yes")
        ):
            self._apply(partial(self._lists.set_role, self.name, role))
        else:
            self._load()

    @Slot()
    def _add(self) -> None:
        if (looks_like_number(self.number.number) or self.number.typing.typed) and not self.number.accept_number():
            self.problem.say(self.number.hint()[0])
            return
        name, (number, note, until) = self.name, (typed := self._typed())

        def add() -> None:
            self._lists.add(name, [ListEntry(number, note, parse_last_day(until) if until else None)])

        self._apply(add, then=partial(self._clear_typed, typed))

    def _typed(self) -> list[str]:
        return [field.text().strip() for field in (self.number, self.note, self.until)]

    def _clear_typed(self, added: list[str]) -> None:
        if self._typed() == added:  # unless the user has gone on to the next
            for field in (self.number, self.note, self.until):
                field.clear()
            self.number.setFocus()

    @Slot(object, list)
    def _edit(self, old: ListEntry, texts: list[str]) -> None:
        name, (typed, note, until) = self.name, texts
        doubt = (number := normalise(typed)) != old.number and looks_like_number(number) and objection(number)
        if not doubt or confirm(self, f"{number}: {doubt}", tr("Keep it anyway")):
            self._apply(lambda: self._lists.edit(name, old.number, ListEntry(typed, note, parse_last_day(until))))

    def _remove(self) -> None:
        numbers = [self.model.entries[row].number for row in self.table.selected_rows()]
        question = tr("Numbers selected: {count:,}. Take them off the list?").format(count=len(numbers))
        if confirm(self, question, tr("Take off")):
            self._apply(partial(self._lists.remove, self.name, numbers))

    def _import(self) -> None:
        kinds = tr("Tables") + f" ({TABLE_PATTERNS})"
        if file := QFileDialog.getOpenFileName(self, tr("Import a list"), "", kinds)[0]:
            self._importing.call(lambda: (Path(file), read_sheets(Path(file))))

    def _export(self) -> None:
        if path := ask_where_to_save(self, tr("Save the list"), self.name, {tr("CSV (*.csv)"): ".csv"}):
            self._exporting.call(_export_from, self._lists, self.name, path)

    @Slot(object)
    def _ask_about_sheets(self, file: tuple[Path, dict[str, Imported]]) -> None:
        dialog = ImportDialog(self, *file, self._lists.roles())
        dialog.accepted.connect(lambda: self._add_sheets([*dialog.chosen()], dialog.replace.isChecked()))
        dialog.open()

    def _add_sheets(self, chosen: list[tuple[str, Imported, str]], replace: bool) -> None:
        def add() -> dict[str, Imported]:
            return {name: add_imported(self._lists, name, table, role, replace=replace) for name, table, role in chosen}

        when_done(self, write_queue.submit(add), partial(self._report_import, replace))

    def _report_import(self, replace: bool, added: dict[str, Imported]) -> None:
        self.reload(next(iter(added), ""))
        count = sum(len({entry.number for entry in imported.entries}) for imported in added.values())
        left_out = [problem for imported in added.values() for problem in imported.left_out]
        summary = tr("Numbers imported: {count:,}.").format(count=count)
        show_status(summary)
        if left_out:
            problem = tr("Rows left out: {count:,}. The first is {row}").format(count=len(left_out), row=left_out[0])
            kept = "\n" + tr("Nobody was taken off a list that has such a row.") if replace else ""
            show_error(self, f"{summary}\n{problem}{kept}", "\n".join(left_out[:1000]))


def _entries_of(lists: PlateLists, name: str) -> list[ListEntry]:
    """Empty if the list has been renamed or deleted since they were asked for."""
    try:
        return lists.entries(name)
    except InputError:
        if name in lists.sizes():
            raise
        return []


def _export_from(lists: PlateLists, name: str, path: Path) -> str:
    entries = lists.entries(name)
    write_csv(path, [ListEntry._fields, *entries])
    return tr("Numbers saved in {name}: {count:,}").format(name=path.name, count=len(entries))

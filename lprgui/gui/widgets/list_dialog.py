"""Puts a record's number on a list."""

from concurrent.futures import Future

from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget

from lprgui import write_queue
from lprgui.gui import theme
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.number_form import NumberForm
from lprgui.gui.widgets.status import show_status
from lprgui.language import tr
from lprgui.records.access import ROLES
from lprgui.records.lists import ListEntry, PlateLists
from lprgui.records.times import parse_last_day


def role_chooser() -> QComboBox:
    return make_combo(tr("Role"), [(role, tr(title)) for role, title in ROLES.items()])


class ListChooser(QComboBox):
    """Chooses a list, or names a new one. Its `role` is a second box, for the caller to lay out."""

    def __init__(self, roles: dict[str, str], name: str = "", role: str = "note") -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, minimumContentsLength=12)
        self._roles, self._offered = roles, role
        self.setAccessibleName(tr("List"))
        self.setPlaceholderText(tr("Choose a list, or name a new one"))
        self.addItems(list(roles))
        if field := self.lineEdit():
            field.setPlaceholderText(self.placeholderText())
        self.role = role_chooser()
        self.role.activated.connect(lambda: setattr(self, "_offered", self.role.currentData()))
        self.setEditText(name)
        self.editTextChanged.connect(self._show_role)
        self._show_role()

    @property
    def name(self) -> str:
        return self.currentText().strip()

    def _show_role(self) -> None:
        """A list that exists keeps its role, which is all its numbers'."""
        self.role.setCurrentIndex(self.role.findData(self._roles.get(self.name, self._offered)))
        self.role.setEnabled(self.name not in self._roles)


def last_day_field(placeholder: str) -> QLineEdit:
    field = QLineEdit(placeholderText=placeholder, maxLength=40)
    field.setToolTip(tr("The last day on the list, such as 2027-01-31. Leave it empty for no end."))
    return field


class ListDialog(NumberForm):
    def __init__(self, parent: QWidget, lists: PlateLists, number: str) -> None:
        super().__init__(parent, tr("Add to a list"), tr("Add"), number)
        self._lists = lists
        self.list, self.note = ListChooser(lists.roles()), QLineEdit()
        self.until = last_day_field(tr("Such as 2027-01-31; empty for no end"))
        for title, field in (
            (tr("List"), self.list),
            (tr("Role"), self.list.role),
            (tr("Note"), self.note),
            (tr("Valid until"), self.until),
        ):
            self.form.addRow(title, field)
        self.list.setFocus()
        self.stored.connect(self._report)

    def store(self) -> Future:
        entry = ListEntry(self.number.number, self.note.text().strip(), parse_last_day(self.until.text()))
        return write_queue.submit(self._lists.add, self.list.name, [entry], role=self.list.role.currentData())

    def _report(self) -> None:
        show_status(tr("{number} is on the list “{name}”.").format(number=self.number.number, name=self.list.name))


def add_list_menu(menu: QMenu, lists: PlateLists, number: str) -> None:
    """For a menu that is made as it is asked for."""
    owner = menu.parentWidget() or menu
    action = menu.addAction(theme.icon("playlist-plus"), tr("Add to a list…"))
    action.triggered.connect(lambda: ListDialog(owner, lists, number).open())
    action.setEnabled(bool(number))

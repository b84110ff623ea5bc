"""Adds a gate, or changes one."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QFormLayout, QLineEdit, QPushButton, QWidget

from lprgui import write_queue
from lprgui.errors import InputError
from lprgui.gates.addresses import HIDDEN, Address, split_login, with_login
from lprgui.gates.pictures import GatePicture, snapshot
from lprgui.gates.setup import gate_at, save_gate
from lprgui.gates.supervisor import Supervisor
from lprgui.gates.zones import parse_zone, zone_text
from lprgui.gui.events import when_done
from lprgui.gui.gates.address_field import AddressField
from lprgui.gui.gates.painting import DIRECTIONS
from lprgui.gui.gates.zone_view import ZoneEditor
from lprgui.gui.settings import settings
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.layouts import SPRING, as_widget, make_column, make_row
from lprgui.gui.widgets.text import Text
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.records.gates import Gate


class GateDialog(QDialog):
    def __init__(self, parent: QWidget, supervisor: Supervisor, old: Gate | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Change the gate") if old else tr("Add a gate"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._supervisor, self._old = supervisor, old
        self._looking = Task(self, succeeded=self.show_picture, failed=self._complain)
        self.name = QLineEdit(placeholderText=tr("Such as East gate"))
        self.direction = make_combo(tr("Direction"), ((way, tr(title)) for way, title in DIRECTIONS.items()))
        self.address = AddressField("rtsp://192.168.1.64/stream")
        self.user, self.password = QLineEdit(), QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.variable = QLineEdit(placeholderText=tr("Only where there is no key store"))
        self.zone, self.editor = QLineEdit(placeholderText=tr("The whole picture")), ZoneEditor()
        self.message = Text(wrap=True, shrinks=True)
        self.look_button, self.folder_button, self.clear_button = (
            QPushButton(text, autoDefault=False) for text in (tr("Show the picture"), tr("Folder…"), tr("No zone"))
        )
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        self._lay_out()
        self._connect()
        if old:
            self._fill(old)

    def accept(self) -> None:
        try:
            gate = replace(self._gate(), zone=parse_zone(self.zone.text()))
        except InputError as error:
            self._complain(error)
            return
        self.buttons.setEnabled(False)
        saving = write_queue.submit(save_gate, self._supervisor.saved, gate, self._typed())
        when_done(self, saving, self._finish, self._complain)

    @Slot(object)
    def show_picture(self, pixels: np.ndarray) -> None:
        self.editor.show_picture(GatePicture(pixels, pixels.shape[1::-1]))
        hint = tr("Click the corners of the zone in which plates count. Drag one to move it; right-click to remove it.")
        self.message.tell(hint, "muted")

    def _lay_out(self) -> None:
        form = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapAllRows, verticalSpacing=4)
        form.setContentsMargins(0, 0, 0, 0)
        source = make_column(make_row((self.address, 1), self.folder_button), self.address.echo, spacing=2)
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Direction"), self.direction)
        form.addRow(tr("Camera's address or number, or a folder"), source)
        form.addRow(tr("User name"), self.user)
        form.addRow(tr("Password, kept in the system's key store"), self.password)
        form.addRow(tr("Or the environment variable that holds it"), self.variable)
        self.address.setAccessibleName(tr("Camera's address or number, or a folder"))
        self.zone.setAccessibleName(tr("Zone"))
        fields = as_widget(make_column(form, SPRING))
        fields.setFixedWidth(340)
        self.editor.setMinimumSize(400, 225)
        tools = make_row(self.look_button, 8, Text(tr("Zone")), (self.zone, 1), self.clear_button)
        both = make_row(fields, (make_column((self.editor, 1), tools), 1), spacing=16)
        make_column((both, 1), make_row((self.message, 1), self.buttons), on=self, margins=None, spacing=12)
        self.resize(940, 430)

    def _connect(self) -> None:
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.look_button.clicked.connect(self._look)
        self.folder_button.clicked.connect(self._ask_for_folder)
        self.clear_button.clicked.connect(self.zone.clear)
        self.address.editingFinished.connect(self.take_login)
        self.address.textChanged.connect(self._enable_login)
        self.zone.textChanged.connect(self._read_zone)
        self.editor.zone_changed.connect(self._write_zone)
        self._enable_login()

    def _fill(self, gate: Gate) -> None:
        address, user = split_login(gate.address)
        self.name.setText(gate.name)
        self.direction.setCurrentIndex(self.direction.findData(gate.direction))
        self.address.setText(address)
        self.user.setText(user)
        self.password.setPlaceholderText(tr("As it was") if HIDDEN in gate.address else "")
        self.variable.setText(gate.password_variable or "")
        self.zone.setText(zone_text(gate.zone))

    def _gate(self) -> Gate:
        variable = self.variable.text().strip() or None
        old_id = self._old.id if self._old else None
        return Gate(self.name.text(), "camera", "", self.direction.currentData(), (), variable, id=old_id)

    def _typed(self) -> str:
        self.take_login()
        if "://" not in (address := self.address.text().strip()):
            return address
        user = self.user.text().strip()
        is_kept = user and self._old and f":{HIDDEN}@" in self._old.address
        return with_login(address, user, self.password.text() or (HIDDEN if is_kept else ""))

    @Slot()
    def take_login(self) -> None:
        """Move a user name and a password from the address to their own fields."""
        address = Address.of(self.address.text().strip())
        alone, user = split_login(address.public)
        if user:
            self.address.setText(alone)
            self.user.setText(user)
            self.password.setText(address.secret or self.password.text())

    @Slot()
    def _enable_login(self) -> None:
        for field in (self.user, self.password, self.variable):
            field.setEnabled("://" in self.address.text() or not self.address.text())

    @Slot()
    def _ask_for_folder(self) -> None:
        title = tr("Choose the folder in which new photos arrive")
        if name := QFileDialog.getExistingDirectory(self, title, settings.photo_folder):
            self.address.setText(name)
            self._look()

    @Slot()
    def _look(self) -> None:
        gate, typed, old = self._gate(), self._typed(), self._old
        self.message.tell(tr("Connecting…"), "muted")
        self._looking.call(lambda: snapshot(*gate_at(gate, typed, old)))

    @Slot(str)
    def _read_zone(self, text: str) -> None:
        try:
            self.editor.zone = parse_zone(text)
        except InputError:
            return  # it is still being typed, or drawn
        self.editor.update()

    @Slot()
    def _write_zone(self) -> None:
        self.zone.setText(zone_text(self.editor.zone))

    @Slot(object)
    def _complain(self, error: InputError) -> None:
        self.buttons.setEnabled(True)
        self.message.tell(str(error).removeprefix(": ").removeprefix("“”: "), "danger")

    def _finish(self, gate: Gate) -> None:
        self._supervisor.restart(gate.name)
        super().accept()

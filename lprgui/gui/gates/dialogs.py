"""The webhook's address, and the list of outages."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTreeWidget, QTreeWidgetItem, QWidget

from lprgui import write_queue
from lprgui.errors import InputError
from lprgui.gates.setup import save_webhook
from lprgui.gates.supervisor import Supervisor
from lprgui.gui.events import when_done
from lprgui.gui.gates.address_field import AddressField
from lprgui.gui.widgets.layouts import SPRING, make_column
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.records.gates import PastOutage
from lprgui.records.times import format_duration, wall_clock

_Button = QDialogButtonBox.StandardButton


class WebhookDialog(QDialog):
    def __init__(self, parent: QWidget, supervisor: Supervisor) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Webhook"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._supervisor = supervisor
        self.address, self.message = AddressField("http://192.168.1.20/gate"), Text(role="danger", wrap=True)
        self.address.setAccessibleName(tr("Webhook"))
        about = tr("Each arrival is sent to this address at once, so that a barrier can open. Leave it empty for none.")
        buttons = QDialogButtonBox(_Button.Save | _Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        parts = Text(about, wrap=True), self.address, self.address.echo, self.message, SPRING, buttons
        make_column(*parts, on=self, margins=None)
        self.address.setText(supervisor.saved.webhook)
        self.resize(480, 180)

    def accept(self) -> None:
        saving = write_queue.submit(save_webhook, self._supervisor.saved, self.address.text())
        when_done(self, saving, self._finish, self._complain)

    def _complain(self, error: InputError) -> None:
        self.message.setText(str(error))

    def _finish(self, _: None) -> None:
        self._supervisor.restart_webhook()
        super().accept()


def show_outages(parent: QWidget, outages: Sequence[PastOutage]) -> None:
    dialog, table = QDialog(parent), QTreeWidget()
    table.setRootIsDecorated(False)
    dialog.setWindowTitle(tr("Outages"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    table.setHeaderLabels([tr("Gate"), tr("Began"), tr("Lasted"), tr("Cause")])
    for gate, began, ended, cause in outages:
        lasted = format_duration(round((ended - began).total_seconds())) if ended else tr("not over")
        table.addTopLevelItem(QTreeWidgetItem([gate, wall_clock(began), lasted, tr(cause)]))
    for column in range(3):
        table.setColumnWidth(column, max(table.sizeHintForColumn(column) + 16, 80))
    buttons = QDialogButtonBox(_Button.Close)
    buttons.rejected.connect(dialog.reject)
    make_column(table if outages else Text(tr("No gate has had an outage.")), buttons, on=dialog, margins=None)
    dialog.resize(*((820, 400) if outages else (300, 100)))
    dialog.open()

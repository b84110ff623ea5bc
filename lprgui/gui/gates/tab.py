"""Lays out the Gates tab, and connects its parts."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal, Slot
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from lprgui import write_queue
from lprgui.gates.overview import GatePass
from lprgui.gates.setup import remove_gate
from lprgui.gui.events import when_done
from lprgui.gui.gates.counts import CountsBar
from lprgui.gui.gates.dialogs import WebhookDialog, show_outages
from lprgui.gui.gates.gate_dialog import GateDialog
from lprgui.gui.gates.grid import TileGrid
from lprgui.gui.gates.monitor import GateMonitor
from lprgui.gui.gates.passes import AlertCard, PassList
from lprgui.gui.gates.tile import GateTile
from lprgui.gui.widgets.actions import action_button, make_action, separator
from lprgui.gui.widgets.layouts import SPRING, as_widget, make_column, make_row, make_stack
from lprgui.gui.widgets.list_dialog import add_list_menu
from lprgui.gui.widgets.panels import Card, EmptyState, make_splitter
from lprgui.gui.widgets.text import Text, confirm
from lprgui.gui.widgets.vehicle_dialog import ask_vehicle
from lprgui.language import tr
from lprgui.records.gates import Gate
from lprgui.records.store import RecordStore

_MOST_OUTAGES = 1000
_LEAST_HEIGHT, _ROOM_FOR_COUNTS = 285, 385  # pixels


class GatesTab(QWidget):
    open_requested = Signal(object)  # a record

    def __init__(self, monitor: GateMonitor, store: RecordStore) -> None:
        super().__init__()
        self._monitor, self._supervisor, self._store = monitor, monitor.supervisor, store
        self.add_action = make_action(self, tr("Add a gate…"), self.add_gate, icon="plus")
        self.type_action = make_action(
            self, tr("Type in a vehicle…"), lambda: ask_vehicle(self, store), icon="keyboard-outline", shortcut="Ctrl+T"
        )
        self.review_action = make_action(self, tr("Review"), self._review, icon="eye-check-outline", shortcut="F3")
        self.acknowledge_action = make_action(self, tr("Acknowledge"), self._acknowledge, shortcut="F2")
        self.outages_action = make_action(self, tr("Outages…"), self._show_outages, icon="cctv-off")
        self.webhook_action = make_action(self, tr("Webhook…"), self._ask_for_webhook, icon="webhook")
        self.grid, self.passes, self.counts = TileGrid(self._supervisor.session), PassList(), CountsBar()
        self.alert, self.elsewhere = AlertCard(self.acknowledge_action), Text(role="muted", shrinks=True)
        self._lay_out()
        self.grid.menu_requested.connect(self._show_gate_menu)
        self.passes.opened.connect(self.open_requested)
        self.passes.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.passes.customContextMenuRequested.connect(self._show_pass_menu)
        monitor.changed.connect(self._show)
        self._show()

    def menu_actions(self) -> list[QAction]:
        keeping = [self.acknowledge_action, self.review_action, self.type_action]
        return [*keeping, separator(self), self.add_action, self.webhook_action, self.outages_action]

    def add_gate(self, source: str = "") -> GateDialog:
        dialog = GateDialog(self, self._supervisor)
        dialog.address.setText(source)
        dialog.take_login()
        dialog.open()
        return dialog

    def change_gate(self, name: str) -> GateDialog | None:
        if not (tile := self.grid.tiles.get(name)):
            return None
        dialog = GateDialog(self, self._supervisor, tile.status.gate)
        if tile.view.pixels is not None:
            dialog.show_picture(tile.view.pixels)
        dialog.open()
        return dialog

    def remove_gate(self, gate: Gate) -> None:
        question = tr("Stop watching {name}, and forget its settings? Its records stay in the history.")
        if confirm(self, question.format(name=gate.name), tr("Remove")):
            removing = write_queue.submit(remove_gate, self._supervisor.saved, gate)
            when_done(self, removing, lambda _: self._supervisor.wake())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_counts()

    def _lay_out(self) -> None:
        self.setMinimumHeight(_LEAST_HEIGHT)
        hint = tr(
            "Add the camera at an entrance or an exit, or a folder into which a camera saves its photos.\n"
            "Each vehicle is then read as it arrives, and checked against your lists on the History tab."
        )
        self.empty = EmptyState("boom-gate-outline", tr("No gates yet"), hint, [self.add_action])
        self._no_passes = Text(tr("Vehicles appear here as they pass."), "muted", wrap=True)
        heading = make_row(4, Text(tr("Latest passes"), "heading"))
        latest = Card(heading, make_row(4, self._no_passes), (self.passes, 1), margin=8)
        side = as_widget(make_column(self.alert, (latest, 1), spacing=8))
        side.setMinimumWidth(284)
        self._gates = make_stack(Card(self.empty), self.grid)
        splitter = make_splitter(
            "gates-passes", Qt.Orientation.Horizontal, {self._gates: 700, side: 300}, stretching=self._gates
        )
        left = map(action_button, (self.type_action, self.review_action))
        right = map(action_button, (self.outages_action, self.webhook_action, self.add_action))
        tools = as_widget(make_row(*left, 8, (self.elsewhere, 1), SPRING, *right, spacing=2))
        self._once_used = (tools, side)
        make_column(tools, (splitter, 1), self.counts, on=self, spacing=8)

    @Slot()
    def _show(self) -> None:
        overview = self._monitor.overview
        self._gates.setCurrentIndex(bool(overview.gates))
        for part in self._once_used:
            part.setVisible(bool(overview.gates or overview.alerts))
        self.grid.show_gates(overview.gates)
        self.alert.show_alert(next(iter(overview.alerts), None), overview.alert_count - 1)
        self.passes.show_passes(overview.latest)
        self._no_passes.setVisible(not overview.latest)
        self.counts.show_counts(overview)
        self._show_counts()
        is_elsewhere = self._supervisor.is_standing_by
        self.elsewhere.setText(tr("Another lprgui runs these gates, so no picture is live.") if is_elsewhere else "")
        self.acknowledge_action.setEnabled(bool(overview.alerts))
        self.review_action.setEnabled(bool(overview.to_review))
        self.type_action.setEnabled(bool(overview.gates))

    def _show_counts(self) -> None:
        """On a small screen they leave their room to an alert."""
        overview = self._monitor.overview
        self.counts.setVisible(self.height() >= _ROOM_FOR_COUNTS if overview.alerts else bool(overview.gates))

    def _acknowledge(self) -> None:
        if self.alert.vehicle:
            self._store.acknowledge(self.alert.vehicle.record)

    def _review(self) -> None:
        for record in self._store.history.records(self._supervisor.saved.passes_to_review()[:1]):
            self.open_requested.emit(record)

    def _ask_for_webhook(self) -> None:
        WebhookDialog(self, self._supervisor).open()

    def _show_outages(self) -> None:
        show_outages(self, self._supervisor.saved.outages(limit=_MOST_OUTAGES))

    @Slot(object, object)
    def _show_gate_menu(self, tile: GateTile, place: QPoint) -> None:
        gate, menu = tile.status.gate, self._menu_for(tile.band.vehicle)
        if tile.status.outage and not self._supervisor.is_standing_by:
            menu.addAction(tr("Try again now"), partial(self._supervisor.restart, gate.name))
        menu.addAction(tr("Change the gate or its zone…"), lambda: self.change_gate(gate.name))
        menu.addAction(tr("Remove the gate…"), lambda: self.remove_gate(gate))
        menu.popup(place)

    @Slot(QPoint)
    def _show_pass_menu(self, place: QPoint) -> None:
        if vehicle := self.passes.chosen:
            self._menu_for(vehicle).popup(self.passes.viewport().mapToGlobal(place))

    def _menu_for(self, vehicle: GatePass | None) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if vehicle:
            menu.addAction(tr("Show or correct this vehicle"), lambda: self.open_requested.emit(vehicle.record))
            add_list_menu(menu, self._store.history.lists, vehicle.record.text)
            menu.addSeparator()
        return menu

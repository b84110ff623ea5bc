"""The banners above every tab: a denied vehicle, a gate that sees nothing, and a webhook that does not answer."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from lprgui.gui.gates.monitor import GateMonitor
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.banner import Banner
from lprgui.gui.widgets.layouts import make_column
from lprgui.language import tr
from lprgui.plates.rules import spaced


class GateNotices(QWidget):
    gates_requested = Signal()

    def __init__(self, monitor: GateMonitor) -> None:
        super().__init__()
        self._monitor, self._is_on_gates = monitor, False
        self._show_action = make_action(self, tr("Show the gates"), self.gates_requested.emit, icon="arrow-right")
        self.denied = Banner(self._show_action, role="danger")
        self.outage = Banner(self._show_action, role="warning")
        self.webhook = Banner(role="warning")
        self.webhook.setMinimumHeight(28)
        make_column(self.denied, self.outage, self.webhook, on=self, margins=(8, 4, 8, 0), spacing=4)
        self.hide()
        monitor.changed.connect(self._show)

    @Slot(str)
    def follow_tab(self, name: str) -> None:
        """The Gates tab has its own place for an alert."""
        self._is_on_gates = name == "gates"
        self._show_action.setEnabled(not self._is_on_gates)
        self._show()

    @Slot()
    def _show(self) -> None:
        overview, webhook = self._monitor.overview, self._monitor.supervisor.session.webhook
        denied = outage = trouble = ""
        if overview.alerts and not self._is_on_gates:
            alert = overview.alerts[0]
            words = tr("{number} was denied at {gate}, {time}.")
            denied = words.format(number=spaced(alert.record.text), gate=alert.gate, time=f"{alert.record.time:%H:%M}")
            denied += f"  {alert.verdict.reason}"
        if outages := [status.outage for status in overview.gates if status.outage]:
            names = ", ".join(each.gate for each in outages)
            words = tr("Not watched since {time}: {gates}.")
            outage = words.format(gates=names, time=f"{min(each.began for each in outages):%H:%M}")
        if webhook and (problem := webhook.problem):
            trouble = tr("{problem}. Its events are kept, and sent again.").format(problem=problem)
        for banner, text in ((self.denied, denied), (self.outage, outage), (self.webhook, trouble)):
            banner.say(text)
        self.setVisible(bool(denied or outage or trouble))

"""Keeps the overview of the gates up to date, and calls the keeper to a denied vehicle."""

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtWidgets import QApplication, QWidget

from lprgui.errors import InputError
from lprgui.gates.events import Arrived, Failed, GateEvent
from lprgui.gates.overview import RECENT_SECONDS, Overview, OverviewReader
from lprgui.gates.supervisor import Supervisor
from lprgui.gui.events import listen
from lprgui.gui.widgets.status import show_status
from lprgui.gui.worker import Task

_RINGING_MS = 4000
_GATHERING_MS = 20  # a folder's backlog comes faster than it can be shown


class GateMonitor(QObject):
    changed = Signal()

    def __init__(self, supervisor: Supervisor, window: QWidget) -> None:
        super().__init__(window)
        self.supervisor, self.overview = supervisor, Overview()
        self._reader, self._window = OverviewReader(supervisor), window
        self._faulty: set[str] = set()
        self._task = Task(self, succeeded=self._take, failed=self._say)
        self._due = QTimer(self, singleShot=True, interval=_GATHERING_MS)
        self._due.timeout.connect(self._read)
        self._expiring = QTimer(self, singleShot=True, interval=1000 * RECENT_SECONDS // 5)
        self._expiring.timeout.connect(self._read)
        self._ringing = QTimer(self, interval=_RINGING_MS)
        self._ringing.timeout.connect(self._ring)
        history = supervisor.history
        listen(self, supervisor.changed, self.refresh)
        listen(self, supervisor.webhook_troubled, self.refresh)
        listen(self, history.changed, self.refresh)
        listen(self, history.lists.changed, self.refresh)
        listen(self, supervisor.session.events, self._follow)

    def refresh(self, _: object = None) -> None:
        if not self._due.isActive():
            self._due.start()

    @Slot()
    def _read(self) -> None:
        if self._task.running:  # a new job would cancel it, and at a busy gate none would ever end
            self._due.start()
        else:
            self._task.call(self._reader.read)

    @Slot(object)
    def _take(self, overview: Overview) -> None:
        is_new_alert, self.overview = overview.alert_count > self.overview.alert_count, overview
        if is_new_alert:
            self._ring()
            self._ringing.start()
        elif not overview.alerts:
            self._ringing.stop()
        if any(status.present and not status.is_live for status in overview.gates):
            self._expiring.start()
        self.changed.emit()

    @Slot()
    def _ring(self) -> None:
        QApplication.beep()
        QApplication.alert(self._window)

    @Slot(object)
    def _say(self, error: InputError) -> None:
        show_status(str(error))

    def _follow(self, event: GateEvent) -> None:
        self.refresh()
        if isinstance(event, Arrived) and event.result.error:
            show_status(f"{event.result.source.title}: {event.result.error}")
        elif isinstance(event, Failed) and event.gate.name not in self._faulty:
            self._faulty.add(event.gate.name)  # it is started again and again, and one dialog is enough
            raise event.error

"""Keeps the saved gates running, in one program at a time, and follows what any program changes in them."""

import threading
import time
from collections import Counter
from contextlib import suppress
from datetime import date

from filelock import FileLock, Timeout

from lprgui.engines import EngineSpec
from lprgui.errors import InputError, blaming
from lprgui.events import Event
from lprgui.gates.addresses import Address
from lprgui.gates.cameras import Camera
from lprgui.gates.events import Failed, GateEvent
from lprgui.gates.folders import WatchedFolder
from lprgui.gates.retries import pause_after
from lprgui.gates.session import Session
from lprgui.gates.webhook import Webhook
from lprgui.language import phrase
from lprgui.records.gates import Gate, SavedGates
from lprgui.records.history import History
from lprgui.records.outbox import Outbox

_TICK = 1.0
_PROBING = 1.0  # seconds, which outlast a window's look at the service's lock


class Supervisor(threading.Thread):
    """While another program runs the gates, it stands by, and takes them over when that one ends."""

    def __init__(self, spec: EngineSpec, history: History, webhook: Address | None = None) -> None:
        """`webhook` takes the place of the saved one."""
        super().__init__(name="gates", daemon=True)
        self.history, self.saved = history, SavedGates(history.database)
        self.session = Session(spec, history)
        self.changed: Event[None] = Event()  # something may have, in this program or in another
        self.webhook_troubled: Event[InputError | None] = Event()
        self.is_standing_by = False
        self._webhook, self._is_webhook_stale = webhook, False
        self._lock, self._service_lock = (  # the system frees those of a program that is killed
            FileLock(f"{history.path.resolve()}.{name}.lock", mode=0o600, thread_local=False)
            for name in ("gates", "service")
        )
        self._woken, self._is_stopping = threading.Event(), False
        self._failures: Counter[str] = Counter()
        self._due: dict[str, float] = {}
        self.session.events.subscribe(self._follow)

    def take_charge(self) -> None:
        """As a service does, before `start`. A window gives way, as it may lack the service's passwords and webhook."""
        if not self._acquire(self._service_lock, _PROBING):
            raise InputError(self.history.path, phrase("another lprgui is running these gates already"))

    def use(self, spec: EngineSpec) -> None:
        """The classic engine, which a lesson may choose, is not given a barrier to open."""
        if spec.engine == "deep" and spec.key != self.session.spec.key:
            self.session.spec = spec
            self.wake()

    def restart(self, name: str) -> None:
        self.session.stop(name)
        self.wake()

    def restart_webhook(self) -> None:
        self._is_webhook_stale = True
        self.wake()

    def wake(self) -> None:
        """Look at the saved gates now."""
        self._woken.set()

    def close(self, seconds: float | None = None) -> bool:
        """False if a gate has still not stored its last passes after `seconds`."""
        self._is_stopping = True
        self.wake()
        if self.is_alive():
            self.join(seconds)
        return not self.is_alive()

    def run(self) -> None:
        seen = None
        try:
            while not self._is_stopping:
                self._woken.clear()
                with suppress(InputError):  # a history that cannot be used fails the gates too, and they say so
                    self._reconcile(gates := self.saved.all())
                    if (state := self._state(gates)) != seen:
                        seen = state
                        self.changed.emit(None)
                self._woken.wait(_TICK)
        finally:
            self.session.close()
            self._lock.release()
            self._service_lock.release()

    def _state(self, gates: list[Gate]) -> object:
        if not gates:
            return ()
        history, outages = self.history, self.saved.outages(under_way=True)
        return gates, outages, self.is_standing_by, history.newest_id(), [*history.unacknowledged()], date.today()

    def _reconcile(self, gates: list[Gate]) -> None:
        if not (gates or self._lock.is_locked):
            return
        self.is_standing_by = self._is_service_elsewhere() or not self._acquire(self._lock)
        if self.is_standing_by:
            self.session.close()
            self._lock.release()
            return
        self._reconcile_webhook()
        running = self.session.running
        for name in running.keys() - {gate.name for gate in gates}:
            self.session.stop(name)
        for gate in gates:
            watch = running.get(gate.name)
            is_current = watch and watch.watched.gate == gate and watch.spec is self.session.spec
            if not is_current and time.monotonic() >= self._due.get(gate.name, 0):
                self.session.start(Camera(gate) if gate.kind == "camera" else WatchedFolder(gate))

    def _is_service_elsewhere(self) -> bool:
        if self._service_lock.is_locked:
            return False
        is_free = self._acquire(self._service_lock, _PROBING / 4)  # another window's look is no service
        self._service_lock.release()
        return not is_free

    def _acquire(self, lock: FileLock, seconds: float = 0) -> bool:
        with blaming(self.history.path), suppress(Timeout):
            if not lock.is_locked:
                lock.acquire(timeout=seconds)
        return lock.is_locked

    def _reconcile_webhook(self) -> None:
        wanted, present = self._webhook or Address(self.saved.webhook), self.session.webhook
        if wanted.public != (present.address.public if present else "") or self._is_webhook_stale:
            self._is_webhook_stale = False
            webhook = Webhook(wanted, Outbox(self.history.database)) if wanted.public else None
            if webhook:
                webhook.problem_changed.subscribe(self.webhook_troubled.emit)
            self.session.use_webhook(webhook)
            self.changed.emit(None)

    def _follow(self, event: GateEvent) -> None:
        if isinstance(event, Failed):
            self._failures[event.gate.name] += 1
            self._due[event.gate.name] = time.monotonic() + pause_after(self._failures[event.gate.name])

"""Posts events to another program, from an outbox and in a thread of its own, so that reading never waits."""

import base64
import http.client
import re
import threading
import time
from contextlib import closing
from urllib.parse import quote, unquote, urlsplit

from lprgui.errors import InputError
from lprgui.events import Event
from lprgui.gates.addresses import Address
from lprgui.gates.messages import LATE_AFTER, Message
from lprgui.gates.retries import pause_after
from lprgui.language import phrase
from lprgui.records.outbox import Outbox, Undelivered
from lprgui.records.source import without_secrets

_TIMEOUT = 3.0
_TICK = 0.25


class RefusedEvent(InputError):
    """The webhook has answered, but not with success."""


def webhook_address(typed: str) -> Address:
    address = Address.of(typed := typed.strip())
    try:
        parts = urlsplit(address.whole())
        is_sound = re.fullmatch(r"(?i)https?://\S+", typed) and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound:
        raise InputError(without_secrets(typed), phrase("a webhook's address starts with http:// or https://"))
    return address


def post(address: Address, message: Message) -> None:
    """To that very address: no proxy is used, and no redirection followed."""
    parts, name = urlsplit(address.whole()), without_secrets(address.public)
    headers = {"Content-Type": "application/json", "Idempotency-Key": message.body["id"]}
    if parts.username:
        login = unquote(f"{parts.username}:{parts.password or ''}")
        headers["Authorization"] = "Basic " + base64.b64encode(login.encode()).decode()
    target = quote((parts.path or "/") + (parts.query and f"?{parts.query}"), safe="%/?&=:@+,;$!*'()~")
    kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    try:
        with closing(kind(parts.netloc.rpartition("@")[2], timeout=_TIMEOUT)) as connection:
            connection.connect()  # first, as the message says how late it is
            connection.request("POST", target, message.to_json(ascii_only=True).encode(), headers)
            status = connection.getresponse().status
    except (OSError, http.client.HTTPException, UnicodeError):
        raise InputError(name, phrase("the webhook does not answer")) from None
    if not 200 <= status < 300:
        raise RefusedEvent(name, phrase("the webhook answers with status {status}"), status=status)


class Webhook(threading.Thread):
    """Delivers each event at least once. A new one goes ahead of any that are late already."""

    def __init__(self, address: Address, outbox: Outbox) -> None:
        """If `address` lacks its secret, that is in the key store."""
        super().__init__(name="webhook", daemon=True)
        self.address, self.outbox = address, outbox
        self.problem: InputError | None = None
        self.problem_changed: Event[InputError | None] = Event()
        self._woken, self._is_stopping = threading.Event(), False
        self._failures, self._backlog_due = 0, 0.0

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        """It first delivers what is new, as long as that succeeds."""
        self._is_stopping = True
        self.wake()

    def run(self) -> None:
        while True:
            self._woken.clear()
            is_last = self._is_stopping
            try:
                if event := self._next():
                    self._deliver(event)
                    self._failures, self._backlog_due = 0, 0
                    self._note(None)
                    continue
            except InputError as error:
                self._failures += 1
                self._backlog_due = time.monotonic() + pause_after(self._failures)
                self._note(error)
            if is_last:
                return
            self._woken.wait(_TICK)

    def _next(self) -> Undelivered | None:
        takes_backlog = time.monotonic() >= self._backlog_due and not self._is_stopping
        return self.outbox.first_due(time.time() - LATE_AFTER) or (self.outbox.first_due() if takes_backlog else None)

    def _deliver(self, event: Undelivered) -> None:
        try:
            if not self.address.secret:
                self.address = Address.look_up(self.address.public)
            post(self.address, Message(event.body, event.happened))
        except InputError as error:
            # An event that is always refused must let the others by. Otherwise they keep their order.
            pause = 1.5 * pause_after(event.attempts + 1) if isinstance(error, RefusedEvent) else pause_after(1)
            self.outbox.put_off(event, pause)
            raise
        self.outbox.remove(event)

    def _note(self, problem: InputError | None) -> None:
        was, self.problem = self.problem, problem
        if bool(was) != bool(problem):
            self.problem_changed.emit(problem)

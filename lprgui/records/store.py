"""What a person does to the records, from whichever tab: nothing here waits for the disk."""

from concurrent.futures import Future
from dataclasses import replace
from datetime import datetime

import numpy as np

from lprgui import write_queue
from lprgui.events import Event
from lprgui.records.history import History
from lprgui.records.record import Crossing, Record
from lprgui.records.source import Source

Steps = list[tuple[Record, Record]]  # a record as a step found it, and as the step left it


class RecordStore:
    def __init__(self, history: History) -> None:
        self.history = history
        self.changed = history.changed  # which also tells of what a session expires
        self.submitted: Event[Future] = Event()  # a write that no caller follows, and which may yet fail
        self._done: Steps = []
        self._undone: Steps = []

    @property
    def can_undo(self) -> bool:
        return bool(self._revertible(self._done))

    @property
    def can_redo(self) -> bool:
        return bool(self._revertible(self._undone))

    def review(self, record: Record, typed: str) -> Record:
        """Say what the number is. No number means that it is not a plate."""
        if (reviewed := record.reviewed(typed)) != record:
            self._done.append((record, reviewed))
            self._undone.clear()
            self._save(reviewed)
        return reviewed

    def type_in(self, number: str, gate: str, direction: str, time: datetime | None = None) -> Future[Record]:
        """A vehicle that has passed a gate unread."""
        record = Record.typed_in(number, Source("camera", gate), time or datetime.now())
        return self.add_typed(replace(record, crossing=Crossing(gate, direction)))

    def add_typed(self, record: Record) -> Future[Record]:
        """An undo makes it not a plate."""

        def add() -> Record:
            stored = self.history.add_typed(record)
            self._done.append((stored.reviewed(""), stored))
            return stored

        self._undone.clear()
        return write_queue.submit(add)

    def acknowledge(self, record: Record) -> None:
        self.submitted.emit(write_queue.submit(self.history.acknowledge, record))

    def undo(self) -> Record | None:
        return self._revert(self._done, self._undone)

    def redo(self) -> Record | None:
        return self._revert(self._undone, self._done)

    def delete(self, ids: np.ndarray) -> Future[int]:
        return write_queue.submit(self.history.delete, ids)

    def clear(self) -> Future[int]:
        return write_queue.submit(self.history.clear)

    def keep_for(self, days: int | None) -> Future[int]:
        self.submitted.emit(write_queue.submit(setattr, self.history, "keep_days", days))
        return write_queue.submit(self.history.expire)

    def expire(self) -> None:
        self.submitted.emit(write_queue.submit(self.history.expire))

    def _save(self, record: Record) -> None:
        self.history.revise(record)
        self.submitted.emit(write_queue.submit(self.history.save_revisions))

    def _revert(self, steps: Steps, opposite: Steps) -> Record | None:
        if not (now := self._revertible(steps)):
            return None
        before, _ = steps.pop()
        reverted = replace(now, text=before.text, state=before.state)
        opposite.append((now, reverted))
        self._save(reverted)
        return reverted

    def _revertible(self, steps: Steps) -> Record | None:
        """The last step's record. Steps are dropped whose record has since gone, or been changed by another program."""
        while steps:
            _, left = steps[-1]
            now = left if left.id is None else next(self.history.records([left.id]), None)
            if now and (now.text, now.state) == (left.text, left.state):
                return now
            steps.pop()
        return None

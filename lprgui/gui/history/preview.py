"""The vehicle behind the selected record."""

from collections.abc import Sequence
from pathlib import PurePath

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QAction

from lprgui.errors import InputError
from lprgui.gui.widgets.actions import icon_buttons
from lprgui.gui.widgets.layouts import fill, make_row, make_stack
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.photo_view import PhotoView
from lprgui.gui.widgets.text import Text
from lprgui.gui.widgets.verdicts import match_tone, outline_of
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.plates.rules import spaced
from lprgui.reading.evidence import photo_behind
from lprgui.records.access import Verdict
from lprgui.records.history import History
from lprgui.records.record import Record

_LONGEST_SIDE = 1600
_MOST_MATCHES = 3


class RecordPreview(Card):
    def __init__(self, history: History, actions: Sequence[QAction]) -> None:
        super().__init__()
        self._history = history
        self._record: Record | None = None
        self._loading = Task(self, succeeded=self._show_photo, failed=self._show_failure)
        self.photo, self.absence = PhotoView(), EmptyState("car-outline", "")
        self.number, self.remark = Text(role="title", shrinks=True), Text(role="muted", wrap=True, shrinks=True)
        self.verdict = Text(wrap=True, tinted=True, shrinks=True)
        self._views = make_stack(self.absence, self.photo)
        self._views.setMinimumHeight(60)  # less than its pages ask for, so that a small screen fits
        heading = make_row((self.number, 1), *icon_buttons(*actions), spacing=0)
        fill(self.body, heading, (self._views, 1), self.verdict, self.remark)
        self.show_record(None)

    def show_record(self, record: Record | None) -> None:
        before, self._record = self._record, record
        self.number.setText((spaced(record.text) or tr("Unreadable plate")) if record else "")
        if record and record.state == "dismissed":
            self.number.setText(tr("Not a plate"))
        verdict = self._history.lists.verdict(record) if record else Verdict()
        lines = "\n".join(match.with_note()[:100] for match in verdict.matches[:_MOST_MATCHES])
        self.verdict.say(lines if verdict.access == "unknown" else f"{verdict.title.capitalize()} · {lines}")
        self.verdict.set_role(match_tone(verdict.matches[0], verdict.access) if lines else "")
        self.remark.say("\n".join(_remarks(record)) if record else "")
        if not record:
            self._loading.cancel()
            self._show_absence(tr("No record selected"), tr("Select one to see its vehicle."))
        elif before and (before.id, before.plate) == (record.id, record.plate):
            self._outline()
        else:
            self.photo.set_photo(None)
            self._views.setCurrentWidget(self.photo)
            self._loading.call(_load, record, self._history)

    def _outline(self) -> None:
        if record := self._record:
            self.photo.set_outlines([outline_of(record, self._history.lists)._replace(caption="")])

    @Slot(object)
    def _show_photo(self, loaded: tuple[np.ndarray, tuple[int, int]]) -> None:
        self.photo.set_photo(*loaded)
        self._outline()

    @Slot(object)
    def _show_failure(self, error: InputError) -> None:
        self._show_absence(tr("No photo"), f"{PurePath(error.source).name[-40:]}: {error.cause}")

    def _show_absence(self, title: str, hint: str) -> None:
        self.photo.set_photo(None)
        self.absence.set_text(title, hint)
        self._views.setCurrentWidget(self.absence)


def _load(record: Record, history: History) -> tuple[np.ndarray, tuple[int, int]]:
    photo = photo_behind(record, history)
    return photo.reduced(_LONGEST_SIDE / max(photo.size)), photo.size


def _remarks(record: Record) -> list[str]:
    if record.typed:
        return [tr("Typed in.")]
    remarks = []
    if record.plate.text not in ("", record.text):
        remarks.append(tr("The engine read {number}.").format(number=spaced(record.plate.text)))
    elif record.state == "marked" and record.plate.candidates:
        remarks.append(tr("It could also be {number}.").format(number=spaced(record.plate.candidates[0].text)))
    if passage := record.passage:
        remarks.append(tr("In view for {seconds:,.1f} s.").format(seconds=passage.last_seen - passage.first_seen))
    return remarks

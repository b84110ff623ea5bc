"""All that is known of the chosen plate: its number, how sure that is, and what else it might be."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QVBoxLayout, QWidget

from lprgui.engines.spec import ENGINE_TITLES
from lprgui.gui.events import listen
from lprgui.gui.widgets.actions import action_button, icon_buttons, make_action
from lprgui.gui.widgets.layouts import SPRING, as_widget, fill, make_column, make_row, make_stack
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text, TextRole
from lprgui.gui.widgets.verdicts import match_tone
from lprgui.gui.workbench.alternatives import Candidates, Methods, percent
from lprgui.gui.workbench.number_view import NumberView
from lprgui.gui.workbench.review import ReviewActions
from lprgui.imaging.single import is_single_character
from lprgui.language import tr
from lprgui.plates.kinds import KINDS
from lprgui.plates.plate import Candidate
from lprgui.reading.selection import Selection
from lprgui.records.access import ListMatch, Verdict
from lprgui.records.lists import PlateLists
from lprgui.records.record import Record

_MOST_MATCHES = 3


class ReadingPanel(Card):
    def __init__(self, selection: Selection, review: ReviewActions, lists: PlateLists) -> None:
        super().__init__(margin=2)
        self._selection, self._editor, self._lists = selection, review.editor, lists
        self.copy_action = make_action(
            self, tr("Copy the number"), self._copy, icon="content-copy", shortcut=QKeySequence.StandardKey.Copy
        )
        self.other_plate_action = make_action(
            self, tr("Next plate in this photo"), self._next_plate, icon="chevron-right", shortcut="F4"
        )
        self.number = NumberView()
        self.number.character_clicked.connect(self._editor.begin)
        self.engine, self._place = Text(role="muted"), Text(role="muted")
        self.kind, self.confidence = Text(wrap=True), Text(role="heading")
        self.verdict, self.matches, self.near_matches = (
            Text(wrap=True, tinted=True),
            Text(role="accent", wrap=True, tinted=True),
            Text(role="warning", wrap=True, tinted=True),
        )
        self.hint = Text(wrap=True)
        self._editor.hint_changed.connect(self._show_hint)
        self._other_plate = action_button(self.other_plate_action, text=False)
        self.candidates = Candidates()
        self.candidates.buttons.buttonClicked.connect(self._take_candidate)
        self.methods = Methods()
        self._correction = _row(
            self._editor,
            action_button(review.confirm_action, primary=True),
            action_button(review.dismiss_action, text=False),
        )
        header = _row(self.engine, self._place, self._other_plate, *icon_buttons(review.list_action, self.copy_action))
        column = make_column(header, self.number, _row(self.kind, self.confidence), margins=(10, 4, 10, 6), spacing=5)
        fill(column, self.matches, self.near_matches, self.verdict, self._correction, self.hint)
        fill(column, self.candidates, self.methods, SPRING)
        self._details = QScrollArea(widgetResizable=True)
        self._details.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._details.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._details.setWidget(as_widget(column))
        self.empty = EmptyState("card-search-outline", "")
        self._type_in = action_button(review.type_action, primary=True)
        column = cast(QVBoxLayout, self.empty.layout())
        column.insertWidget(column.count() - 1, self._type_in, alignment=Qt.AlignmentFlag.AlignCenter)
        review.type_action.enabledChanged.connect(self._type_in.setVisible)
        self._type_in.hide()
        self._pages = make_stack(self.empty, self._details)
        self.body.addWidget(self._pages)
        self.setMinimumWidth(280)
        listen(self, selection.plate_changed, lambda _: self.refresh())
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        selection, record = self._selection, self._selection.record
        self.copy_action.setEnabled(bool(record and record.text))
        self.other_plate_action.setEnabled(len(selection.records) > 1)
        self.number.show_plate(record.shown if record else None)
        self._pages.setCurrentWidget(self._details if record else self.empty)
        if not record:
            self.empty.set_text(*self._why_empty())
            return
        plate, count = record.shown, len(selection.records)
        self.engine.setText("" if record.typed else tr(ENGINE_TITLES[plate.engine]))
        self._place.setText(tr("Plate {index} of {count}").format(index=selection.index + 1, count=count))
        for widget in (self._place, self._other_plate):
            widget.setVisible(count > 1)
        self.kind.setText(" · ".join(map(tr, filter(None, [plate.colour, plate.kind and KINDS[plate.kind].title]))))
        self.confidence.setText("" if record.was_reviewed or not plate.text else percent(plate.confidence))
        verdict, (standing, role) = self._lists.verdict(record), _standing(record)
        self.verdict.say(standing)
        self.verdict.set_role("muted" if role == "good" and verdict.access == "denied" else role)
        self._show_matches(verdict)
        self._correction.setVisible(not selection.is_moving)
        readings = [Candidate(record.plate.text, record.plate.confidence), *plate.candidates]
        self.candidates.offer(
            [] if selection.is_moving else [found for found in readings if found.text not in ("", record.text)]
        )
        self._show_hint()

    def show_methods(self, readings: Sequence[tuple[str, str, float]]) -> None:
        record = self._selection.record
        self.methods.compare(readings, record.text if record else "")
        if not record and readings and len(readings[0][1]) == 1:
            texts = [text for _, text, _ in readings]
            hint = tr("{count} of {total} models say so. Click one of its stages to see every answer.")
            title = tr("One character: {text}").format(text=texts[0])
            self.empty.set_text(title, hint.format(count=texts.count(texts[0]), total=len(texts)))

    def _why_empty(self) -> tuple[str, str]:
        if self._selection.is_loading:
            return tr("Reading…"), ""
        if self._selection.is_moving:
            return tr("No plate in view"), tr("Each vehicle that passes is added to the list.")
        if self._selection.pixels is None:
            return tr("No number yet"), tr("Open or select a photo, and its number shows here.")
        if is_single_character(self._selection.pixels):
            return tr("One character"), tr("Choose “One character” in the Stages menu to see every model's answer.")
        return tr("No plate found"), tr("Try a closer or sharper photo, or the other engine in the Reading menu.")

    def _show_matches(self, verdict: Verdict) -> None:
        exact = [match for match in verdict.matches if match.exact][:_MOST_MATCHES]
        near = [match for match in verdict.matches if not match.exact][:_MOST_MATCHES]
        decided = [verdict.title.upper()] if verdict.access != "unknown" else []
        self.matches.say("\n".join([*decided, *map(_on_list, exact)]))
        self.matches.set_role(match_tone(exact[0], verdict.access) if exact else "")
        wording = tr("Near {number} on the list “{name}”, but not the same.")
        lines = [wording.format(name=match.list_name, number=match.number) for match in near]
        warning = [tr("It may be a denied vehicle: look closely.")] if verdict.look else []
        self.near_matches.say("\n".join([*warning, *lines]))

    @Slot()
    def _show_hint(self) -> None:
        self.hint.tell(*self._editor.hint())
        self.hint.setVisible(bool(self.hint.text()))

    @Slot(QAbstractButton)
    def _take_candidate(self, button: QAbstractButton) -> None:
        self._editor.setText(button.property("number"))
        self._editor.setModified(True)
        self._editor.setFocus()

    def _copy(self) -> None:
        if record := self._selection.record:
            QGuiApplication.clipboard().setText(record.text)
            show_status(tr("Copied {number}").format(number=record.text))

    def _next_plate(self) -> None:
        self._selection.choose(self._selection.index + 1)


def _on_list(match: ListMatch) -> str:
    wording = tr("On the list “{name}”. {note}") if match.valid else tr("Was on the list “{name}” until {day}. {note}")
    return wording.format(name=match.list_name, note=match.note, day=match.until).strip()


def _standing(record: Record) -> tuple[str, TextRole]:
    if record.state == "marked" and not record.is_legible:
        unread = tr("This plate could not be read. Type its number, or mark it as not a plate.")
        return tr("Part of the plate cannot be seen: type over each “?”.") if record.text else unread, "warning"
    if record.text and not record.plate.text:
        return tr("Typed in."), "good"
    verdicts: dict[str, tuple[str, TextRole]] = {
        "marked": (tr("Check it: press Enter, or type over it."), "warning"),
        "confirmed": (tr("Confirmed."), "good"),
        "corrected": (tr("Corrected. The engine read {number}.").format(number=record.plate.text or "?"), "good"),
        "dismissed": (tr("Not a plate. The engine read {number}.").format(number=record.plate.text or "?"), "muted"),
    }
    return verdicts.get(record.state, ("", ""))


def _row(stretching: QWidget, *others: QWidget) -> QWidget:
    return as_widget(make_row((stretching, 1), *others, spacing=4))

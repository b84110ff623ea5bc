"""Labels characters, one key each."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from lprgui.gui.events import listen
from lprgui.gui.label.character_painter import CHARACTER_CELL, CharacterPainter
from lprgui.gui.label.filters import Filters
from lprgui.gui.label.grid import SampleGrid
from lprgui.gui.label.inspector import Inspector
from lprgui.gui.label.parts import ProgressCount, ToolRow, lay_out_page, mouse_button, tick_box
from lprgui.gui.label.previews import PreviewLoader
from lprgui.gui.widgets.actions import make_action, separator
from lprgui.gui.widgets.banner import Banner
from lprgui.gui.widgets.character_picker import CharacterPicker
from lprgui.gui.widgets.layouts import SPRING, make_stack
from lprgui.gui.widgets.number_field import pinyin_prompt
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.text import Text
from lprgui.labelling.editor import LabelChange, LabelEditor
from lprgui.labelling.plates import broken_rules
from lprgui.labelling.worklist import Order, View, Worklist
from lprgui.language import tr
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.rules import normalise
from lprgui.samples.annotations import NOT_A_CHARACTER, Annotations
from lprgui.samples.characters import relabelled
from lprgui.samples.pinyin import START_KEY, PinyinTyping

_SHIFT_ENTER = "Shift+Return; Shift+Enter"
_LOWEST_PALETTE = 168  # on a small screen its rows close up
_ICONS = {
    View.ALL: "view-grid-outline",
    View.UNLABELLED: "tag-off-outline",
    View.DISPUTED: "not-equal-variant",
    View.DUPLICATES: "content-copy",
}


class CharactersPage(QWidget):
    """A view keeps its samples while they are labelled, so that nothing jumps. Choosing it again renews it."""

    photo_requested = Signal(str)  # the sample that was cut from it

    def __init__(self, editor: LabelEditor) -> None:
        super().__init__()
        self._editor = editor
        self._typing = PinyinTyping()
        self._is_stale = False  # samples came or went while the page was hidden
        self._awaits_survey = False  # the view depends on the model, and the user has not begun on it
        self._held: Annotations = {}  # an edit that would give a plate a number against the rules
        self.previews = PreviewLoader(editor, self)
        self.grid = SampleGrid(tr("Samples"), CHARACTER_CELL)
        self.grid.setItemDelegate(CharacterPainter(self.grid, editor))
        self.filters, self.inspector = Filters(_ICONS), Inspector(editor)
        self.characters, self.order = CharacterPicker(), QComboBox()
        self._empty = EmptyState("filter-outline", "")
        self._centre = make_stack(self.grid, self._empty)
        self._progress = ProgressCount(tr("{done:,} of {total:,} labelled"))
        self._survey_text = Text(role="muted", shrinks=True)
        self._make_actions()
        self._lay_out()
        self.setFocusProxy(self.grid)
        self.grid.typed.connect(self.type_keys)
        self.grid.moved.connect(self._drop_held)
        self.grid.moved.connect(self._show_current)
        self.grid.doubleClicked.connect(self._to_photo.trigger)
        self.characters.picked.connect(self.type_keys)
        self.filters.chosen.connect(self.renew)
        self.filters.clicked.connect(self._return_to_grid)
        self.order.activated.connect(self._return_to_grid)
        self.grid.wanted.connect(self.previews.want)
        self.previews.arrived.connect(self._show_arrivals)
        self.previews.surveyed.connect(self._show_findings)
        listen(self, editor.changed, self._follow)

    @property
    def worklist(self) -> Worklist:
        return self._editor.worklist

    def menu_actions(self) -> list[QAction]:
        return self._actions

    def open(self) -> None:
        self._to_photo.setEnabled(self._editor.labels.holds_photos)
        self.previews.open()
        self._show_all()

    def reveal(self, sample: str) -> None:
        if self._is_stale or sample not in self.grid.samples:
            self._show_all()
        if sample in self.grid.samples:
            self._awaits_survey = False
            self.grid.go_to(self.grid.samples.index(sample))

    def renew(self) -> None:
        self._list(0)

    def type_keys(self, keys: str) -> None:
        for key in keys:
            typed = self._typing.press(key)
            if (label := typed if typed == NOT_A_CHARACTER else normalise(typed)) in {*ALPHABET, NOT_A_CHARACTER}:
                self._give(label)
            elif typed:
                refusal = tr("Plates do not use “{character}”.").format(character=typed.upper())
                self.inspector.remark.tell(refusal, "danger")
                return
        self._show_current()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._list(None)
        self.previews.give_way()

    def hideEvent(self, event: QHideEvent) -> None:
        self.previews.give_way()

    def _make_actions(self) -> None:
        self._accept = make_action(self, tr("Accept"), self._accept_selection, icon="check", shortcut="Return; Enter")
        self._accept_page = make_action(
            self, tr("Accept all in sight"), self._accept_in_sight, icon="check-all", shortcut=_SHIFT_ENTER
        )
        self._accept_page.setAutoRepeat(False)
        self._accept_page.setIconText(tr("Accept all in sight (Shift+Enter)"))
        self._reject = make_action(
            self, tr("Not a character") + "\t-", lambda: self._give(NOT_A_CHARACTER), icon="close"
        )
        self._reject.setIconText(tr("Not a character"))
        self._reject.setToolTip(tr("Not a character") + " (-)")
        self._keep = make_action(self, tr("Keep my label"), self._keep_selection, icon="pin-outline")
        self._insist = make_action(
            self, tr("Change it anyway"), self._make_held_edit, shortcut="Ctrl+Return; Ctrl+Enter"
        )
        self._insist.setIconText(tr("Change it anyway (Ctrl+Enter)"))
        self._clear = make_action(self, tr("Clear"), self._clear_labels, icon="eraser", shortcut="Del")
        self._pinyin = make_action(self, tr("Letters are pinyin"), self._use_pinyin, shortcut="F4", checkable=True)
        self._to_photo = make_action(self, tr("Fix its cut on the photo"), self._request_photo, shortcut="F2")
        self._actions = [
            *(self._accept, self._accept_page, self._keep, self._reject, self._clear, self._insist, self._to_photo),
            make_action(self, tr("Next sample"), self._pass_on, shortcut="Space"),
            make_action(self, tr("Previous sample"), lambda: self._step(-1), shortcut="Backspace"),
            separator(self),
            make_action(self, tr("Chinese character by pinyin") + f"\t{START_KEY}", lambda: self.type_keys(START_KEY)),
            self._pinyin,
            make_action(self, tr("Stop typing pinyin"), lambda: self._step(0), shortcut="Esc"),
            separator(self),
            make_action(self, tr("Next order"), self._next_order, icon="sort", shortcut="F6"),
            make_action(self, tr("Renew this view"), self.renew, icon="refresh", shortcut="F5"),
            self.previews.use_own,
        ]

    def _lay_out(self) -> None:
        self.order.setAccessibleName(tr("Order"))
        for order in Order:
            self.order.addItem(tr(order.value), order)
        tools = ToolRow(self.order, SPRING, mouse_button(self._accept_page))
        self.question = Banner(self._insist, role="danger")
        centre = Card(tools, (self._centre, 1), self.question, margin=6)
        self._keep_button, self._reject_button = mouse_button(self._keep), mouse_button(self._reject)
        buttons = ToolRow(mouse_button(self._accept), self._keep_button, self._reject_button, mouse_button(self._clear))
        self.characters.setMinimumHeight(_LOWEST_PALETTE)
        hint = Text(tr("For a province, press / and its pinyin initial."), "muted", wrap=True)
        right = Card((self.inspector, 1), buttons, self.characters, hint, tick_box(self._pinyin))
        left = Card(self._progress, self.filters, self._survey_text, tick_box(self.previews.use_own))
        lay_out_page(self, left, centre, right)

    def _label(self, rows: Sequence[int], label_for: Callable[[str], str | None], *, keep: bool = False) -> bool:
        """Label these rows as one step, unless that takes a second. To repeat a disputed label is to keep it."""
        self._awaits_survey = False
        self.previews.give_way()
        labels = [(sample := self.grid.samples[row], label_for(sample)) for row in rows]
        annotations = self._editor.labels.annotations
        changes = relabelled(annotations, labels, self.worklist.disputed if keep else ())
        if objections := broken_rules(annotations, changes):
            self._hold(changes, objections[0])
        else:
            self._editor.edit(changes)
        return not objections

    def _hold(self, changes: Annotations, objection: str) -> None:
        """The second step has a key of its own, because Enter is pressed in a rhythm here."""
        if changes or self._insist.isEnabled():
            self._held = changes
            self._insist.setEnabled(bool(changes))
            self.question.say(objection)

    def _drop_held(self) -> None:
        self._hold({}, "")

    def _make_held_edit(self) -> None:
        self._editor.edit(self._held)
        self._step(1)

    def _label_and_go_on(self, label_for: Callable[[str], str | None], *, keep: bool = False) -> None:
        if (rows := self.grid.selected_rows()) and self._label(rows, label_for, keep=keep):
            self.grid.go_to(rows[-1] + 1)

    def _accept_selection(self) -> None:
        """A person's label gives way to the model's only in the view that is meant for that."""
        overrule = self.filters.view is View.DISPUTED
        if self._typing.typed:
            self.type_keys("1")
        elif self.grid.current and self.worklist.accepted(self.grid.current):
            self._label_and_go_on(lambda sample: self.worklist.accepted(sample, overrule=overrule))

    def _accept_in_sight(self) -> None:
        """Only what the user can have seen is accepted, and no label is replaced."""
        rows = self.grid.in_sight()
        is_seen = rows and all(self.worklist.has_preview(self.grid.samples[row]) for row in rows)
        if is_seen and self._label(rows, self.worklist.accepted):
            self.grid.go_to(rows.stop)
            self.grid.scrollTo(self.grid.currentIndex(), SampleGrid.ScrollHint.PositionAtTop)

    def _give(self, label: str) -> None:
        self._label_and_go_on(lambda _: label, keep=True)

    def _keep_selection(self) -> None:
        self._label_and_go_on(self.worklist.labels.get, keep=True)

    def _pass_on(self) -> None:
        """In the view of disputes, to pass a sample is to keep its label."""
        if self.filters.view is View.DISPUTED and self._typing.typed is None:
            self._keep_selection()
        else:
            self._step(1)

    def _clear_labels(self) -> None:
        self._label(self.grid.selected_rows(), lambda _: None)

    def _step(self, rows: int) -> None:
        self._typing.typed = None
        self._drop_held()
        self.grid.go_to(self.grid.row + rows)
        self._show_current()

    def _request_photo(self) -> None:
        if self.grid.current:
            self.photo_requested.emit(self.grid.current)

    def _use_pinyin(self, always: bool) -> None:
        self._typing.always = always

    def _next_order(self) -> None:
        self.order.setCurrentIndex((self.order.currentIndex() + 1) % self.order.count())
        self.renew()

    def _return_to_grid(self) -> None:
        self.renew()
        self.grid.setFocus()

    def _show_all(self) -> None:
        """Go on where the labeller stopped."""
        with QSignalBlocker(self.filters):
            self.filters.choose(View.ALL)
        self.order.setCurrentIndex(0)
        self._list(None)

    def _list(self, row: int | None) -> None:
        """Fill the grid, and go to `row`, or to the first sample without a label."""
        worklist, view, order = self.worklist, self.filters.view, self.order.currentData()
        samples = worklist.shown_in(view, order)
        if row is None:
            unlabelled = (row for row, sample in enumerate(samples) if sample not in worklist.labels)
            row = next(unlabelled, 0) if worklist.size_of(View.UNLABELLED) else 0
        needs_model = order is not Order.NAME or view in (View.DISPUTED, View.DUPLICATES)
        self._is_stale, self._awaits_survey = False, needs_model and not worklist.is_examined
        if not worklist.total:
            hint = tr("Confirm plates and cut them, or draw a box around a character, on the Plates page.")
            self._empty.set_text(tr("No characters yet"), hint)
        elif self._awaits_survey:
            self._empty.set_text(tr("Nothing so far"), tr("The model is still going through the samples."))
        else:
            self._empty.set_text(tr("Nothing in this view"), tr("Choose another on the left."))
        self._centre.setCurrentIndex(0 if samples else 1)
        self._keep_button.setVisible(view is View.DISPUTED)
        self._reject_button.setVisible(view is not View.DISPUTED)
        self.grid.set_samples(samples, row)
        if samples and self.isVisible() and not self.filters.hasFocus():
            self.grid.setFocus()
        self._show_counts()

    def _follow(self, change: LabelChange) -> None:
        update = change.samples
        self._drop_held()
        if update.reshaped:
            self.previews.restart(())
        if update.relisted and self.isVisible():
            self._list(self.grid.row)
        elif update.relisted:
            self._is_stale = True
            self.grid.set_samples([], 0)
        if update.reshaped:
            self.grid.ask_for_pictures()
        if update.relabelled == [self.grid.current]:
            self.grid.update(self.grid.currentIndex())
        else:
            self.grid.viewport().update()
        if change.reveal and update.relabelled and self.isVisible():
            self.reveal(update.relabelled[0])
        self._show_counts()
        self._show_current()

    def _show_arrivals(self, samples: list[str]) -> None:
        self.grid.repaint_samples(set(samples))
        if self.grid.current in samples:
            self._show_current()

    def _show_findings(self) -> None:
        self._show_counts()
        if self.worklist.is_examined:
            if self._awaits_survey and self.grid.is_at_start:
                self.renew()
            self._awaits_survey = False
            if self.worklist.duplicates:  # a copy may have turned up far from its twin
                self.grid.viewport().update()

    def _show_counts(self) -> None:
        worklist = self.worklist
        self._progress.count(len(worklist.labels), worklist.total)
        survey = tr("The model has seen {share:.0%}").format(share=len(worklist.findings) / max(worklist.total, 1))
        self._survey_text.setText("" if worklist.is_examined else survey)
        self.filters.count(worklist.size_of, worklist.counts)

    def _show_current(self) -> None:
        replaces = self.filters.view is View.DISPUTED
        self.inspector.show_sample(self.grid.current, len(self.grid.selected_rows()), enter_replaces=replaces)
        self.characters.offer(self._typing.choices)
        if prompt := pinyin_prompt(self._typing):
            self.inspector.remark.tell(prompt, "accent")

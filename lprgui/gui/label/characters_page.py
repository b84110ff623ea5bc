"""Labels characters, one key each."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QProgressBar, QStackedWidget, QWidget

from lprgui.gui.label.editor import Editor
from lprgui.gui.label.filters import Filters
from lprgui.gui.label.gallery import Gallery
from lprgui.gui.label.grid import SampleGrid
from lprgui.gui.label.inspector import Inspector
from lprgui.gui.label.keys import pinyin_prompt
from lprgui.gui.label.palette import Palette
from lprgui.gui.widgets.actions import action_button, make_action, separator
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.text import Text
from lprgui.jobs.labelling.worklist import View, Worklist
from lprgui.language import tr
from lprgui.plates.alphabet import ALPHABET
from lprgui.plates.rules import normalise
from lprgui.samples.characters import relabelled
from lprgui.samples.entries import NOT_A_CHARACTER
from lprgui.samples.pinyin import START_KEY, PinyinTyping


class CharactersPage(QWidget):
    """A view keeps its samples while they are labelled, so that nothing jumps. Choosing it again renews it."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._typing = PinyinTyping()
        self.gallery = Gallery(self)
        self.grid, self.filters, self.inspector = SampleGrid(self.gallery), Filters(), Inspector(self.gallery)
        self.characters = Palette()
        self._empty = EmptyState("filter-outline", "")
        self._centre = QStackedWidget()
        self._progress, self._progress_text = QProgressBar(), Text(role="muted")
        self._survey_text = Text(role="muted", wrap=True)
        self._make_actions()
        self._lay_out()
        self.setFocusProxy(self.grid)
        self.grid.typed.connect(self.type_keys)
        self.grid.moved.connect(self._show_current)
        self.characters.picked.connect(self.type_keys)
        self.filters.chosen.connect(self.renew)
        self.filters.clicked.connect(self._return_to_grid)
        self.gallery.arrived.connect(self._show_arrivals)
        self.gallery.surveyed.connect(self._show_findings)
        editor.changed.connect(self._follow)

    @property
    def worklist(self) -> Worklist:
        return self.gallery.worklist

    def menu_actions(self) -> list[QAction]:
        return self._actions

    def open(self, worklist: Worklist) -> None:
        self.gallery.open(self._editor.labels, worklist)
        self._show_all()

    def reveal(self, sample: str) -> None:
        if sample not in self.grid.samples:
            self._show_all()
        if sample in self.grid.samples:
            self.grid.go_to(self.grid.samples.index(sample))

    def renew(self) -> None:
        self._list(self.worklist.shown_in(self.filters.view, least_certain_first=self._doubts_first.isChecked()), 0)

    def type_keys(self, keys: str) -> None:
        for key in keys:
            typed = self._typing.press(key)
            if typed == NOT_A_CHARACTER:
                self._give(NOT_A_CHARACTER)
            elif len(character := normalise(typed)) == 1 and character in ALPHABET:
                self._give(character)
            elif typed:
                self.inspector.remark.tell(
                    tr("Plates do not use “{character}”.").format(character=typed.upper()), "danger"
                )
                return
        self._show_current()

    def _make_actions(self) -> None:
        self._accept = make_action(self, tr("Accept"), self._accept_suggestions, icon="check", shortcut="Return; Enter")
        self._reject = make_action(
            self, tr("Not a character") + "\t-", lambda: self._give(NOT_A_CHARACTER), icon="close"
        )
        self._reject.setIconText(tr("Not a character"))
        self._clear = make_action(self, tr("Clear"), self._clear_labels, icon="eraser", shortcut="Del")
        self._pinyin = make_action(self, tr("Letters are pinyin"), self._use_pinyin, shortcut="F4", checkable=True)
        self._doubts_first = make_action(self, tr("Least certain first"), self._reorder, shortcut="F6", checkable=True)
        self._actions = [
            self._accept,
            self._reject,
            self._clear,
            make_action(self, tr("Next sample"), lambda: self._step(1), shortcut="Space"),
            make_action(self, tr("Previous sample"), lambda: self._step(-1), shortcut="Backspace"),
            separator(self),
            make_action(self, tr("Chinese character by pinyin") + f"\t{START_KEY}", lambda: self.type_keys(START_KEY)),
            self._pinyin,
            make_action(self, tr("Stop typing pinyin"), self._stop_pinyin, shortcut="Esc"),
            separator(self),
            self._doubts_first,
            make_action(self, tr("Renew this view"), self.renew, icon="refresh", shortcut="F5"),
        ]

    def _lay_out(self) -> None:
        left = Card(self._progress_text, self._progress, self.filters, self._survey_text, _box_for(self._doubts_first))
        left.setFixedWidth(224)
        self._centre.addWidget(self.grid)
        self._centre.addWidget(Card(self._empty))
        buttons = QHBoxLayout()
        for action in (self._accept, self._reject, self._clear):
            buttons.addWidget(button := action_button(action))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        right = Card()
        right.body.addWidget(self.inspector, 1)
        right.body.addLayout(buttons)
        right.body.addWidget(self.characters)
        right.body.addWidget(Text(tr("For a province, press / and its pinyin initial."), "muted", wrap=True))
        right.body.addWidget(_box_for(self._pinyin))
        right.setFixedWidth(360)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        for panel in (left, self._centre, right):
            layout.addWidget(panel)

    def _label(self, label_for: Callable[[str], str | None], *, move_on: bool = True) -> None:
        """Label the selection as one step."""
        self.gallery.give_way()
        rows = self.grid.selected_rows()
        labels = [(sample := self.grid.samples[row], label_for(sample)) for row in rows]
        if rows and self._editor.edit(relabelled(self._editor.labels.entries, labels)) and move_on:
            self.grid.go_to(rows[-1] + 1)

    def _accept_suggestions(self) -> None:
        """A person's label gives way to the model's only in the view that is meant for that."""
        if self._typing.typed:
            self.type_keys("1")
            return
        worklist, replace = self.worklist, self.filters.view is View.DISPUTED

        def accepted(sample: str) -> str | None:
            label = None if replace and sample in worklist.disputed else worklist.labels.get(sample)
            return label or worklist.finding(sample).suggestion

        if self.grid.current and accepted(self.grid.current):
            self._label(accepted)

    def _give(self, label: str) -> None:
        self._label(lambda _: label)

    def _clear_labels(self) -> None:
        self._label(lambda _: None, move_on=False)

    def _step(self, rows: int) -> None:
        self._typing.typed = None
        self.grid.go_to(self.grid.row + rows)
        self._show_current()

    def _use_pinyin(self, always: bool) -> None:
        self._typing.always = always

    def _stop_pinyin(self) -> None:
        self._step(0)

    def _reorder(self, _checked: bool) -> None:
        self.renew()

    def _return_to_grid(self) -> None:
        self.renew()
        self.grid.setFocus()

    def _show_all(self) -> None:
        with QSignalBlocker(self.filters):
            self.filters.choose(View.ALL)
        samples, labels = self.worklist.samples, self.worklist.labels
        if self._doubts_first.isChecked():
            self.renew()
        else:  # go on where the labeller stopped
            self._list(samples, next((row for row, sample in enumerate(samples) if sample not in labels), 0))

    def _list(self, samples: list[str], row: int) -> None:
        if not self.worklist.samples:
            hint = tr("Confirm plates and cut them, or draw a box around a character, on the Plates page.")
            self._empty.set_text(tr("No characters yet"), hint)
        else:
            self._empty.set_text(tr("Nothing in this view"), tr("Choose another on the left."))
        self._centre.setCurrentIndex(0 if samples else 1)
        self.grid.set_samples(samples, row)
        self._show_counts()

    def _follow(self, files: list[str], reveal: bool) -> None:
        samples = self.worklist.samples
        relabelled_samples, reshaped = self.worklist.update(files)
        if samples is not self.worklist.samples:
            self.gallery.forget(reshaped)
            self._list(self.worklist.shown_in(self.filters.view), self.grid.row)
        if len(relabelled_samples) == 1 and relabelled_samples[0] == self.grid.current:
            self.grid.update(self.grid.currentIndex())
        else:
            self.grid.viewport().update()
        if reveal and relabelled_samples and self.isVisible():
            self.reveal(relabelled_samples[0])
        self._show_counts()
        self._show_current()

    def _show_arrivals(self, samples: list[str]) -> None:
        rows = self.grid.in_view()
        if not set(samples).isdisjoint(self.grid.samples[rows.start : rows.stop]):
            self.grid.viewport().update()
        if self.grid.current in samples:
            self._show_current()

    def _show_findings(self) -> None:
        self._show_counts()
        if len(self.worklist.findings) == len(self.worklist.samples):
            self.grid.viewport().update()  # a copy may have turned up far from its twin
            if not self.grid.samples and self.worklist.size_of(self.filters.view):
                self.renew()

    def _show_counts(self) -> None:
        worklist = self.worklist
        total, done, seen = len(worklist.samples), len(worklist.labels), len(worklist.findings)
        self._progress.setRange(0, max(total, 1))
        self._progress.setValue(done)
        self._progress_text.setText(tr("{done:,} of {total:,} labelled").format(done=done, total=total))
        self._survey_text.setVisible(seen < total)
        self._survey_text.setText(tr("The model has seen {share:.0%}").format(share=seen / max(total, 1)))
        self.filters.count(worklist)

    def _show_current(self) -> None:
        replaces = self.filters.view is View.DISPUTED
        self.inspector.show_sample(self.grid.current, len(self.grid.selected_rows()), enter_replaces=replaces)
        self.characters.offer(self._typing.choices)
        if prompt := pinyin_prompt(self._typing):
            self.inspector.remark.tell(prompt, "accent")


def _box_for(action: QAction) -> QCheckBox:
    box = QCheckBox(action.text(), toolTip=action.toolTip())
    box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    box.toggled.connect(action.setChecked)
    action.toggled.connect(box.setChecked)
    return box

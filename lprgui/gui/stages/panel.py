"""Keeps the strip and the large view in step with the photo and with the instructor's choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from lprgui.engines.classic.answers import load_own_model
from lprgui.errors import InputError
from lprgui.gui import theme
from lprgui.gui.stages.board import Board
from lprgui.gui.stages.controls import Controls
from lprgui.gui.stages.exports import export_handout, export_pictures
from lprgui.gui.stages.frame import StageFrame, Summary, current_palette, make_frame
from lprgui.gui.stages.strip import Strip
from lprgui.gui.widgets.actions import make_action, make_menu, separator
from lprgui.gui.widgets.layouts import as_widget, make_column
from lprgui.gui.widgets.model_dialogs import ask_for_models
from lprgui.gui.widgets.text import show_error
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.plates.plate import Point
from lprgui.teaching.catalogue import course_of
from lprgui.teaching.choices import Choices
from lprgui.teaching.lesson import Lesson
from lprgui.teaching.state import StageState
from lprgui.teaching.subject import Subject

_BLANK_AFTER_MS = 60  # most plates are drawn sooner, so the strip does not flicker


class StagesPanel(QWidget):
    """The strip. Its owner also places `view`, the large view, and shows it when `view_toggled` says so."""

    view_toggled = Signal(bool)
    characters_changed = Signal(list)  # uint8 pictures, light on dark
    readings_changed = Signal(list)  # each method's title, text and confidence
    photo_stepped = Signal(int)  # the user wants the next photo (1) or the one before (-1)
    open_requested = Signal()  # for a picture from a file
    paste_requested = Signal()

    def __init__(self, state: StageState) -> None:
        super().__init__()
        self.state = state
        self.frame: StageFrame | None = None
        self._is_outdated = False
        self._drawing = Task(self, succeeded=self._show_frame, failed=self._show_failure)
        self._loading = Task(self, succeeded=lambda models: self.use_model(*models))
        self._blanking = QTimer(self, singleShot=True, interval=_BLANK_AFTER_MS)
        self._blanking.timeout.connect(partial(self._show_results, None, ""))
        self._make_actions()
        self._make_view()
        self.strip = Strip((self.open_action, self.mark_action), self.reset_action, self.deep_action)
        self.strip.stage_clicked.connect(self._open_from_strip)
        make_column(self.strip, on=self)
        self._loading.failed.connect(partial(show_error, self.board))
        theme.events.changed.connect(self._redraw)
        self.clear()

    def show_subject(self, subject: Subject) -> None:
        """Show the stages of its plate. With no plate, the classic search has its own try."""
        if self.state.show(subject):
            if not self._blanking.isActive():
                self._blanking.start()
            self._start_afresh()

    def set_up(self, stage: str, choices: Choices) -> None:
        self.board.go_to(stage)
        self._set_choices(choices)

    def clear(self) -> None:
        """The large view stays open, since a slow photo may be on its way."""
        self.state.subject = None
        self._start_afresh()
        self._show_results(None, tr("Open a photo to see the stages of reading its plate."))

    def use_model(self, *models: Classifier) -> None:
        """Show the user's own classifiers beside the shipped ones."""
        self.state.own_models = models
        self._redraw()

    def menu_actions(self) -> list[QAction]:
        groups = (
            (self.open_action, self.deep_action, self.character_action, self.back_action, self.present_action),
            (self.board.previous, self.board.next, *self._photo_steps),
            (self.mark_action, self.model_action, self.uncover_action, self.reset_action),
            (self.pictures_action, self.handout_action),
        )
        return [action for group in groups for action in (separator(self), *group)][1:]

    @property
    def busy(self) -> bool:
        return self._drawing.running

    def choose(self, name: str, value: object) -> None:
        if (choices := self.state.choices.changed(name, value)) != self.state.choices:
            self._set_choices(choices)

    def open_view(self, stage: str = "") -> None:
        self.board.go_to(stage or self.state.stage)
        if not self.state.is_open:
            self._set_open(True)
            self.board.setFocus()

    def close_view(self) -> None:
        self.present_action.setChecked(False)
        self.mark_action.setChecked(False)
        if self.state.is_open:
            self._set_open(False)

    def _make_actions(self) -> None:
        action = partial(make_action, self)
        self.open_action = action(
            tr("Show the stages large"), self._open_from_strip, icon="school-outline", shortcut="Ctrl+T"
        )
        deep, single = partial(self.open_view, "find"), partial(self.open_view, "character")
        self.deep_action = action(tr("Inside the deep reader"), deep, icon="brain", shortcut="Ctrl+Shift+D")
        self.deep_action.setIconText(tr("Deep reader"))
        self.character_action = action(tr("One character"), single, icon="draw", shortcut="Ctrl+Shift+C")
        self.uncover_action = action(tr("Uncover"), partial(self.choose, "covers", ()), icon="eraser")
        self.back_action = action(tr("Back"), self.close_view, icon="arrow-left")
        back, on = partial(self.photo_stepped.emit, -1), partial(self.photo_stepped.emit, 1)
        self._photo_steps = [
            action(tr("Previous photo"), back, icon="skip-previous-outline", shortcut="Ctrl+PgUp"),
            action(tr("Next photo"), on, icon="skip-next-outline", shortcut="Ctrl+PgDown"),
        ]
        self.present_action = action(tr("Present"), self._present, icon="presentation", shortcut="F5", checkable=True)
        self.mark_action = action(
            tr("Mark the corners"), self._mark, icon="vector-square", shortcut="Ctrl+Shift+M", checkable=True
        )
        self.model_action = action(tr("Add my own model…"), self._open_model, icon="folder-open-outline")
        self.reset_action = action(tr("Reset the stages"), self._reset, icon="restore", shortcut="Ctrl+Backspace")
        self.reset_action.setIconText(tr("Reset"))
        pictures, handout = partial(self._export, export_pictures), partial(self._export, export_handout)
        self.pictures_action = action(
            tr("Export as pictures…"), pictures, icon="image-multiple-outline", shortcut="Ctrl+Shift+E"
        )
        self.handout_action = action(tr("Export a handout…"), handout, icon="file-pdf-box", shortcut="Ctrl+Shift+H")

    def _make_view(self) -> None:
        action = partial(make_action, self)
        sources = [
            action(tr("Clear the pad"), partial(self.choose, "blank_pad", True), icon="eraser"),
            action(tr("Open a picture…"), self.open_requested.emit, icon="image-outline"),
            action(tr("Paste a picture"), self.paste_requested.emit, icon="content-paste"),
        ]
        buttons = {stage: [self.mark_action] for stage in ("locate", "find", "straighten")}
        buttons |= {"classify": [self.model_action], "character": [*sources, self.model_action]}
        controls = Controls(buttons, (self.reset_action, self.uncover_action))
        export = make_menu(self, tr("Export"), [self.pictures_action, self.handout_action])
        export.setIcon(theme.icon("export"))
        self.board = Board(controls, (self.back_action, *self._photo_steps), (export.menuAction(), self.present_action))
        self.board.addActions(self.actions())
        self.view = as_widget(make_column(self.board))
        controls.chosen.connect(self.choose)
        self.board.page.chosen.connect(self.choose)
        self.board.marker.marked.connect(partial(self.choose, "marked"))
        self.board.page.previewed.connect(self._preview)
        self.board.page.sketched.connect(self._sketch)
        self.board.turned.connect(self._follow_stage)
        self.board.outdated.connect(self._redraw)
        self.board.dismissed.connect(self._step_back)
        self.board.presentation_closed.connect(self._stop_presenting, Qt.ConnectionType.QueuedConnection)

    def _open_from_strip(self, stage: str = "") -> None:
        self.open_view("character" if self.state.subject and self.state.subject.is_character else stage)

    def _follow_stage(self, stage: str) -> None:
        if stage != self.state.stage:
            self.state.stage, self.state.preview = stage, None
            self._stop_marking()
            self._update_actions()

    def _preview(self, choice: tuple[str, object] | None) -> None:
        if choice != self.state.preview:
            self.state.preview = choice
            self._redraw()

    def _sketch(self, name: str, point: Point, is_new: bool) -> None:
        self._set_choices(self.state.sketched(name, point, is_new=is_new))

    def _start_afresh(self) -> None:
        self._drawing.cancel()
        self.frame = None
        if self.state.is_open and self.state.subject and self.state.subject.is_character:
            self.board.go_to("character")
        self.mark_action.setChecked(False)
        self._set_choices(self.state.choices)

    def _set_choices(self, choices: Choices) -> None:
        self.state.choices = choices
        self.board.controls.show_choices(choices)
        self._update_actions()
        self._redraw()

    def _set_open(self, is_open: bool) -> None:
        self.state.is_open, self.state.preview = is_open, None
        self.board.page.show_page(None, "" if self.frame else self.strip.note.text())
        self._update_actions()
        self.view_toggled.emit(is_open)
        self._redraw()

    def _update_actions(self) -> None:
        for action in (self.mark_action, self.deep_action, self.pictures_action, self.handout_action):
            action.setEnabled(self.state.subject is not None)
        self.uncover_action.setEnabled(bool(self.state.choices.covers))
        for action in (self.back_action, self.board.previous, self.board.next, *self._photo_steps):
            action.setEnabled(self.state.is_open)
        self.present_action.setEnabled(self.state.subject is not None or self.state.is_open)
        self.open_action.setEnabled(self.state.subject is not None and not self.state.is_open)
        self.reset_action.setEnabled(self.state.choices != Choices())

    def _redraw(self) -> None:
        """One frame is drawn at a time, and the next from the newest choices, so a dragged slider never queues up."""
        self._is_outdated = self.busy
        if not self.busy and (lesson := self.state.lesson()):
            self._drawing.call(
                make_frame, lesson, current_palette(), self.board.request if self.state.is_open else None
            )

    def _show_frame(self, frame: StageFrame) -> None:
        if self._is_outdated:
            self._redraw()
        elif frame.page:
            self.board.controls.show_results(frame)
        has_no_plate = frame.summary and not frame.summary.strip
        self._show_results(frame, tr("No plate was found. The stages show why.") if has_no_plate else "")

    def _show_failure(self, error: InputError) -> None:
        self._show_results(None, str(error))

    def _show_results(self, frame: StageFrame | None, note: str) -> None:
        self._blanking.stop()
        self.frame = frame
        self.board.page.show_page(frame.page if frame else None, "" if frame else note)
        if summary := frame.summary if frame else Summary([], [], []):
            self.strip.show_pictures(summary.strip, note, has_remedies=bool(frame and note))
            self.characters_changed.emit(summary.characters)
            self.readings_changed.emit(summary.readings)

    def _reset(self) -> None:
        self._stop_marking()
        self._set_choices(Choices())

    def _present(self, presenting: bool) -> None:
        if presenting:
            self.open_view()
        self.board.set_presenting(presenting)

    def _stop_presenting(self) -> None:
        self.present_action.setChecked(False)

    def _mark(self, marking: bool) -> None:
        if marking and self.state.subject:
            self.open_view(self.state.stage if course_of(self.state.stage) == "deep" else "locate")
        self.board.set_marking(marking)
        if marking and self.state.subject:
            plate = self.state.subject.plate
            known = self.frame.corners if self.frame else None
            corners = known or self.state.choices.marked or (plate.corners if plate else None)
            self.board.marker.start(self.state.subject, corners)
        elif self.state.is_open:
            self.board.setFocus()

    def _stop_marking(self) -> None:
        if self.board.marker.isVisibleTo(self.board):
            self.mark_action.setChecked(False)

    def _step_back(self) -> None:
        for mode in (self.mark_action, self.present_action):
            if mode.isChecked():
                mode.setChecked(False)
                return
        self.close_view()

    def _open_model(self) -> None:
        if paths := ask_for_models(self.board, tr("Add my own model")):
            self._loading.call(lambda: list(map(load_own_model, paths)))

    def _export(self, export: Callable[[QWidget, Lesson, str], None]) -> None:
        if lesson := self.state.lesson():
            export(self.board, lesson, course_of(self.state.stage))

"""The stage strip and the training panel. They follow the chosen plate, and an operator can put either away."""

import time

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtWidgets import QWidget

from lprgui.gui import preferences
from lprgui.gui.events import listen
from lprgui.gui.settings import settings
from lprgui.gui.stages.panel import StagesPanel
from lprgui.gui.training.panel import TrainingPanel
from lprgui.gui.widgets.actions import make_menu
from lprgui.gui.widgets.panels import Card
from lprgui.language import tr
from lprgui.reading.selection import Selection
from lprgui.teaching.state import StageState
from lprgui.teaching.subject import Subject
from lprgui.training.run import TrainingSetup
from lprgui.training.session import TrainingSession

_SECONDS_BETWEEN_FRAMES = 1
_LATEST_OPENING_RUN_MS = 1500


class Lessons(QObject):
    def __init__(self, selection: Selection, owner: QWidget) -> None:
        super().__init__(owner)
        self.stages, self.training = StagesPanel(StageState()), TrainingPanel(TrainingSession())
        self.stages_card, self.training_card = Card(self.stages, margin=4), Card(self.training, margin=6)
        self.stages_menu = make_menu(owner, tr("&Stages"), self.stages.menu_actions())
        self.training_menu = make_menu(owner, tr("&Train"), self.training.menu_actions())
        self.stages_switch = preferences.make_switch(owner, tr("Show the stages"), "show_stages")
        self.training_switch = preferences.make_switch(owner, tr("Show the training panel"), "show_training")
        self.models = self.training.session.models
        self._selection = selection
        self._frame_shown_at = 0.0
        # The opening run waits for the first number, which would otherwise share the processor with it.
        self._opening = QTimer(self, singleShot=True, interval=_LATEST_OPENING_RUN_MS)
        self._opening.timeout.connect(self._start_opening_run)
        listen(self, selection.loaded, lambda _: self._hasten_opening_run())
        listen(self, selection.plate_changed, lambda _: self._follow())
        self.stages.characters_changed.connect(self.training.rereading.show_pictures)
        self.models.follow(self.stages.use_model)
        for switch in (self.stages_switch, self.training_switch):
            switch.toggled.connect(self._show_chosen)

    def begin(self) -> None:
        """Call this once the cards have their places."""
        self._show_chosen()
        self._opening.start()

    def show_training(self) -> None:
        self.training_switch.setChecked(True)
        self.stages.close_view()

    @Slot()
    def make_way(self) -> None:
        """Give the room back to the photo and its number."""
        self.stages.close_view()
        self.training.enlarge_action.setChecked(False)

    @Slot()
    def _hasten_opening_run(self) -> None:
        if self._opening.isActive():
            self._opening.start(0)

    @Slot()
    def _start_opening_run(self) -> None:
        # Another set-up, from a lesson or from last time, could take minutes.
        if self.training_switch.isChecked() and self.training.session.setup == TrainingSetup():
            self.training.start_opening_run()

    @Slot()
    def _show_chosen(self) -> None:
        self.make_way()
        for switch, card, menu in (
            (self.stages_switch, self.stages_card, self.stages_menu),
            (self.training_switch, self.training_card, self.training_menu),
        ):
            card.setVisible(switch.isChecked())
            menu.setEnabled(switch.isChecked())
        self._follow()

    @Slot()
    def _follow(self) -> None:
        row, pixels, record = self._selection.row, self._selection.pixels, self._selection.record
        self.training.rereading.expect(record.text if record else "")
        if row is None or pixels is None or not self.stages_switch.isChecked():
            self.stages.clear()
        elif not self._selection.is_moving or time.monotonic() - self._frame_shown_at > _SECONDS_BETWEEN_FRAMES:
            self._frame_shown_at = time.monotonic()
            checked = record.text if record and record.was_reviewed else ""
            path = row.source.path if row.kind in ("photo", "sample") else None
            plate = record.plate if record else None
            self.stages.show_subject(Subject(pixels, plate, row.title, checked, path, settings.engine))

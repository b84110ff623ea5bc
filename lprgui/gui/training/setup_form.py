"""What to train: the method, its preset and settings, the samples and the seed."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QSignalBlocker, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from lprgui.gui.training.method_files import ask_for_method_files
from lprgui.gui.training.settings_form import SettingsForm
from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.layouts import as_widget, make_column, make_row
from lprgui.gui.widgets.set_chooser import SetChooser
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.text import Text
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.learning.methods import METHODS, make_classifier, preset_title, presets_of
from lprgui.samples.dataset import CharacterSet
from lprgui.training.session import TrainingSession
from lprgui.training.sets import RENDERED_SETS, SetChoice, describe_size


class SetupForm(QObject):
    """Two widgets for its owner to place: the `basics`, and the `details` that need more room."""

    changed = Signal()  # by the user

    def __init__(self, owner: QWidget, session: TrainingSession) -> None:
        super().__init__(owner)
        self._session = session
        self.methods = make_combo(tr("Method"))
        self.methods.view().setMinimumWidth(220)
        self.file_action = make_action(owner, tr("Add a Python file…"), self._ask_for_files, icon="language-python")
        self.presets = make_combo(tr("Preset"))
        self.chooser = SetChooser(owner, [name for name, each in RENDERED_SETS.items() if each.test])
        self.seed = QSpinBox(prefix=tr("Seed") + " ", maximum=999_999)
        self.seed.setToolTip(tr("The same seed gives the same model"))
        self.seed.setAccessibleName(tr("Seed"))
        self.settings = SettingsForm()
        self.notes = Text(role="muted", wrap=True)
        self.reset_action = make_action(owner, tr("Back to the preset"), self._take_preset, icon="restore")
        self.basics, self.details = self._lay_out_basics(), self._lay_out_details()
        self._previewing = Task(self, succeeded=self.follow_samples, failed=self._show_failure)
        self.methods.currentIndexChanged.connect(self._take_preset)
        self.methods.activated.connect(self._take_last_entry)
        self.presets.activated.connect(self._take_preset)
        self.chooser.chosen.connect(self._take_set)
        self.seed.valueChanged.connect(lambda seed: self._change(seed=seed))
        self.settings.edited.connect(self._take_edits)
        self.show_setup()

    def show_setup(self) -> None:
        setup, classes = self._session.setup, self._session.classes
        with QSignalBlocker(self.methods), QSignalBlocker(self.seed):
            self.methods.clear()
            for name, kind in METHODS.items():
                self.methods.addItem(tr(kind.title), name)
            self.methods.addItem(self.file_action.icon(), self.file_action.text())
            self.methods.setCurrentIndex(self.methods.findData(setup.method))
            self.seed.setValue(setup.seed)
        self.presets.clear()
        for name in presets_of(setup.method):
            self.presets.addItem(preset_title(name), name)
        self.presets.setCurrentIndex(self.presets.findData(setup.preset))
        self.chooser.show_choice(setup.samples)
        self.settings.show_settings(make_classifier(setup.method, setup.preset, classes), setup.edits)

    def menu_actions(self) -> list[QAction]:
        return [self.file_action, self.chooser.folder_action, self.reset_action]

    def set_locked(self, locked: bool) -> None:
        for part in (self.basics, self.chooser.groups, self.chooser.folder_action, self.settings.viewport()):
            part.setEnabled(not locked)
        self.file_action.setEnabled(not locked)
        self.reset_action.setEnabled(not locked and bool(self._session.setup.edits))
        if locked:  # the run reads the samples itself
            self._previewing.cancel()

    @Slot(object)
    def follow_samples(self, samples: CharacterSet) -> None:
        if (classes := sorted(set(samples.labels))) != self._session.classes:
            self._session.classes = classes
            self.show_setup()
        self.chooser.offer_numberings(samples)
        self.notes.setText(" ".join([describe_size(samples), *samples.notes[:3]]))
        if samples.notes:
            show_status(" ".join(samples.notes))

    def _lay_out_basics(self) -> QWidget:
        basics = QWidget()
        grid = QGridLayout(basics)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for place, widget in enumerate((self.methods, self.presets, self.chooser.sets, self.seed)):
            grid.addWidget(widget, *divmod(place, 2))
        grid.setColumnStretch(0, 1)
        for narrow in (self.presets, self.seed):
            narrow.setFixedWidth(118)
        return basics

    def _lay_out_details(self) -> QWidget:
        reset = action_button(self.reset_action)
        reset.setMinimumHeight(reset.sizeHint().height())  # or it is squeezed flat while the panel grows
        heading = make_row((self.chooser.groups, 1), reset)
        return as_widget(make_column(heading, (self.settings, 1), self.notes, margins=(0, 6, 0, 0)))

    def _change(self, **changes: Any) -> None:
        self._session.setup = replace(self._session.setup, **changes)
        self.changed.emit()

    @Slot()
    def _take_preset(self) -> None:
        method, preset = self.methods.currentData(), self.presets.currentData()
        if method:
            self._change(method=method, preset=preset if preset in presets_of(method) else "tuned", edits={})
            self.show_setup()

    @Slot(int)
    def _take_last_entry(self, place: int) -> None:
        if place == self.methods.count() - 1:
            self.show_setup()
            self._ask_for_files()

    def _ask_for_files(self) -> None:
        if methods := ask_for_method_files(self.basics):
            self._change(method=methods[0], preset="tuned", edits={})
            self.show_setup()

    @Slot()
    def _take_edits(self) -> None:
        """A star says that the preset has been changed, even while the settings are out of sight."""
        setup = self._session.setup = replace(self._session.setup, edits=self.settings.edits())
        self.reset_action.setEnabled(bool(setup.edits))
        self.presets.setItemText(self.presets.currentIndex(), preset_title(setup.preset) + " *" * bool(setup.edits))

    @Slot(object)
    def _take_set(self, choice: SetChoice) -> None:
        self._change(samples=choice)
        self.chooser.show_choice(choice)
        self.notes.setText(tr("Reading the samples"))
        self._previewing.start(choice.reading())

    @Slot(object)
    def _show_failure(self, error: Exception) -> None:
        self.notes.setText(str(error))
        show_status(str(error))

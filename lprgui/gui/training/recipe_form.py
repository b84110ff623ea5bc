"""What to train: the method, its preset and settings, the samples and the seed."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from lprgui.gui.training.combo import make_combo
from lprgui.gui.training.run import TrainingSetup
from lprgui.gui.training.set_chooser import SetChooser
from lprgui.gui.training.settings_form import SettingsForm
from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.text import Text
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.learning.methods import METHODS, make_classifier, preset_title, presets_of
from lprgui.plates.alphabet import DIGITS
from lprgui.samples.dataset import CharacterSet
from lprgui.training.sets import RENDERED_SETS


class SetupForm(QObject):
    """Two widgets for its owner to place: the `basics`, and the `details` that need more room."""

    changed = Signal()  # by the user
    message = Signal(str)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._classes = list(DIGITS)
        self.methods = make_combo(tr("Method"), [(name, tr(kind.title)) for name, kind in METHODS.items()])
        self.presets = make_combo(tr("Preset"))
        self.chooser = SetChooser(owner, [name for name, each in RENDERED_SETS.items() if each.test])
        self.seed = QSpinBox(prefix=tr("Seed") + " ", maximum=999_999)
        self.seed.setToolTip(tr("The same seed gives the same model"))
        self.seed.setAccessibleName(tr("Seed"))
        self.settings = SettingsForm()
        self.notes = Text(role="muted", wrap=True)
        self.reset_action = make_action(owner, tr("Back to the preset"), self._show_preset, icon="restore")
        self.basics, self.details = self._lay_out_basics(), self._lay_out_details()
        self._previewing = Task(self)
        self._previewing.succeeded.connect(self.follow_samples)
        self._previewing.failed.connect(self._show_failure)
        self.methods.currentIndexChanged.connect(self._list_presets)
        self.presets.activated.connect(self._show_preset)
        self.chooser.chosen.connect(self._preview)
        self.settings.edited.connect(self._note_edits)
        for signal in (self.methods.activated, self.presets.activated, self.chooser.chosen, self.seed.valueChanged):
            signal.connect(self.changed)
        self._list_presets()

    def take_setup(self) -> TrainingSetup:
        """The choices, for a run that will read the samples itself."""
        self._previewing.cancel()
        return TrainingSetup(*self._method_and_preset(), self.chooser.choice, self.seed.value(), self.settings.edits())

    def menu_actions(self) -> list[QAction]:
        return [self.chooser.folder_action, self.reset_action]

    def set_locked(self, locked: bool) -> None:
        for part in (self.basics, self.chooser.groups, self.chooser.folder_action, self.settings.viewport()):
            part.setEnabled(not locked)
        self.reset_action.setEnabled(not locked and bool(self.settings.edits()))

    @Slot(object)
    def follow_samples(self, samples: CharacterSet) -> None:
        """A paper has a network for each kind of character, so its preset depends on the samples."""
        classes = sorted(set(samples.labels))
        if classes != self._classes:
            self._classes = classes
            preset = make_classifier(*self._method_and_preset(), classes)
            self.settings.show_settings(preset, self.settings.edits())
        self.chooser.offer_numberings(samples)
        size = tr("{samples:,} samples in {classes} classes.").format(samples=len(samples), classes=len(classes))
        self.notes.setText(" ".join([size, *samples.notes[:3]]))
        if samples.notes:
            self.message.emit(" ".join(samples.notes))

    def _method_and_preset(self) -> tuple[str, str]:
        return self.methods.currentData(), self.presets.currentData()

    def _lay_out_basics(self) -> QWidget:
        basics = QWidget()
        grid = QGridLayout(basics)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for place, widget in enumerate((self.methods, self.presets, self.chooser.sets, self.seed)):
            grid.addWidget(widget, *divmod(place, 2))
        grid.setColumnStretch(0, 1)
        for narrow in (self.presets, self.seed):
            narrow.setFixedWidth(104)
        return basics

    def _lay_out_details(self) -> QWidget:
        details, heading = QWidget(), QHBoxLayout()
        heading.addWidget(self.chooser.groups, 1)
        reset = action_button(self.reset_action)
        reset.setMinimumHeight(reset.sizeHint().height())  # or it is squeezed flat while the panel grows
        heading.addWidget(reset)
        column = QVBoxLayout(details)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(heading)
        column.addWidget(self.settings, 1)
        column.addWidget(self.notes)
        return details

    @Slot()
    def _list_presets(self) -> None:
        chosen = self.presets.currentData()
        self.presets.clear()
        for name in presets_of(self.methods.currentData()):
            self.presets.addItem(preset_title(name), name)
        self.presets.setCurrentIndex(max(self.presets.findData(chosen), 0))
        self._show_preset()

    @Slot()
    def _show_preset(self) -> None:
        self.settings.show_settings(make_classifier(*self._method_and_preset(), self._classes), {})

    @Slot()
    def _note_edits(self) -> None:
        """A star says that the preset has been changed, even while the settings are out of sight."""
        is_edited = bool(self.settings.edits())
        self.reset_action.setEnabled(is_edited)
        for place in range(self.presets.count()):
            star = " *" if is_edited and place == self.presets.currentIndex() else ""
            self.presets.setItemText(place, preset_title(self.presets.itemData(place)) + star)

    @Slot()
    def _preview(self) -> None:
        self.notes.setText(tr("Reading the samples"))
        self._previewing.start(self.chooser.choice.reading())

    @Slot(object)
    def _show_failure(self, error: Exception) -> None:
        self.notes.setText(str(error))
        self.message.emit(str(error))

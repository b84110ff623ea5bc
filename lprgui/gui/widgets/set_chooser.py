"""The choice of a sample set, for training and for scoring."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.language import tr
from lprgui.samples.dataset import CharacterSet
from lprgui.training.sets import CLASS_GROUPS, SetChoice


class SetChooser(QObject):
    """Two lists for its owner to place: `sets`, and `groups` of characters."""

    chosen = Signal(object)  # a SetChoice

    def __init__(self, owner: QWidget, rendered: Iterable[str]) -> None:
        super().__init__(owner)
        self._owner = owner
        self._entries = [SetChoice(name) for name in rendered]
        self._shown = self._entries[0]
        self.folder_action = make_action(
            owner, tr("Choose a folder of samples…"), self._ask_for_folder, icon="folder-open-outline"
        )
        self.sets = make_combo(tr("Sample set"), [(None, entry.title) for entry in self._entries])
        self.sets.addItem(theme.icon("folder-open-outline"), self.folder_action.text())
        self.sets.view().setMinimumWidth(280)
        self.groups = make_combo(tr("Characters"), [(key, tr(title)) for key, (title, _) in CLASS_GROUPS.items()])
        self.sets.activated.connect(self._take)
        self.groups.activated.connect(self._take_group)

    def show_choice(self, choice: SetChoice) -> None:
        self._shown = choice
        self.sets.setCurrentIndex(self._place_of(replace(choice, group="all")))
        self.groups.setCurrentIndex(self.groups.findData(choice.group))

    def select(self, source: str | Path) -> None:
        self.chosen.emit(SetChoice(source))

    def offer_numberings(self, samples: CharacterSet) -> None:
        """`00.bmp`-style names can be read in two ways, so such a set is listed once for each."""
        if samples.numbering:
            self._place_of(SetChoice(samples.folder, "blocks"))

    def _place_of(self, entry: SetChoice) -> int:
        if entry not in self._entries:
            place = len(self._entries)
            self._entries.append(entry)
            self.sets.insertItem(place, entry.title)
            self.sets.setItemData(place, plain_tooltip(str(entry.source)), Qt.ItemDataRole.ToolTipRole)
        return self._entries.index(entry)

    @Slot(int)
    def _take(self, place: int) -> None:
        if place < len(self._entries):
            self.chosen.emit(replace(self._entries[place], group=self._shown.group))
        else:
            self.show_choice(self._shown)
            self._ask_for_folder()

    @Slot()
    def _take_group(self) -> None:
        self.chosen.emit(replace(self._shown, group=self.groups.currentData()))

    def _ask_for_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._owner, tr("Choose a folder of samples")):
            self.select(Path(folder))

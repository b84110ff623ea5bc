"""The choice of a sample set, for training and for scoring."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.gui import theme
from lprgui.gui.training.combo import make_combo
from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.text import plain_tooltip
from lprgui.language import tr
from lprgui.samples.dataset import CharacterSet
from lprgui.samples.names import Numbering
from lprgui.training.sets import CLASS_GROUPS, RENDERED_SETS, only, reading_set

_rendered: dict[str, CharacterSet] = {}


@dataclass(frozen=True)
class SetChoice:
    source: str | Path  # a key of `RENDERED_SETS`, or the user's own set
    numbering: Numbering = "last-digit"
    group: str = "all"  # a key of `CLASS_GROUPS`

    @property
    def title(self) -> str:
        if isinstance(self.source, str):
            return tr(RENDERED_SETS[self.source].title)
        name = "/".join(self.source.parts[-2:])
        return tr("{name}, in ten blocks").format(name=name) if self.numbering == "blocks" else name

    def reading(self) -> Generator[tuple[int, int], None, CharacterSet]:
        """The user's own set is read afresh each time, since its labels may have changed."""
        if isinstance(self.source, Path):
            return only((yield from reading_set(self.source, self.numbering)), self.group)
        if self.source not in _rendered:
            _rendered[self.source] = yield from reading_set(self.source)
        return only(_rendered[self.source], self.group)


class SetChooser(QObject):
    """Two lists for its owner to place: `sets`, and `groups` of characters."""

    chosen = Signal()  # by the user

    def __init__(self, owner: QWidget, rendered: Iterable[str]) -> None:
        super().__init__(owner)
        self._owner = owner
        self._entries = [SetChoice(name) for name in rendered]
        self._current = self._entries[0]
        self.folder_action = make_action(
            owner, tr("Choose a folder of samples…"), self._ask_for_folder, icon="folder-open-outline"
        )
        self.sets = make_combo(tr("Sample set"), [(None, entry.title) for entry in self._entries])
        self.sets.addItem(theme.icon("folder-open-outline"), self.folder_action.text())
        self.sets.view().setMinimumWidth(280)
        self.groups = make_combo(tr("Characters"), [(key, tr(title)) for key, (title, _) in CLASS_GROUPS.items()])
        self.sets.activated.connect(self._take)
        self.groups.activated.connect(self.chosen)

    @property
    def choice(self) -> SetChoice:
        return replace(self._current, group=self.groups.currentData())

    def select(self, source: str | Path, group: str = "all") -> None:
        self._current = SetChoice(source)
        self.sets.setCurrentIndex(self._place_of(self._current))
        self.groups.setCurrentIndex(self.groups.findData(group))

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
            self._current = self._entries[place]
            self.chosen.emit()
        else:
            self.sets.setCurrentIndex(self._place_of(self._current))
            self._ask_for_folder()

    def _ask_for_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._owner, tr("Choose a folder of samples")):
            self.select(Path(folder))
            self.chosen.emit()

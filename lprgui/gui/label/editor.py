"""The open set, and the signals that keep every view of it true."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from lprgui.errors import InputError
from lprgui.language import tr
from lprgui.samples.annotations import Annotations
from lprgui.samples.dataset import some_of
from lprgui.samples.labelset import LabelSet, Outcome

_LOOK_FOR_NEWS_MS = 1500


class Editor(QObject):
    """Every change to the labels goes through here."""

    changed = Signal(object, bool)  # the files, and whether to bring them into view
    noticed = Signal(str)  # what another window has done
    settling = Signal()  # what is half typed should become an edit now

    labels: LabelSet

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_open = False
        self._news = QTimer(self, interval=_LOOK_FOR_NEWS_MS)
        self._news.timeout.connect(self.take_news)

    def open(self, labels: LabelSet) -> None:
        self.labels, self.is_open = labels, True
        self._news.start()

    def edit(self, changes: Annotations) -> bool:
        """False if another window came first, and the edit was not made."""
        return self._announce(self.labels.edit(changes), reveal=False)

    def undo(self) -> None:
        self.settling.emit()
        self._announce(self.labels.undo(), reveal=True)

    def redo(self) -> None:
        self._announce(self.labels.redo(), reveal=True)

    def save(self) -> None:
        self._announce(self.labels.save(), reveal=False)

    def save_as(self, path: Path) -> None:
        self.labels.save_as(path)
        self.changed.emit([], False)

    def take_news(self) -> None:
        try:
            files = self.labels.refresh()
        except InputError:  # the next edit reports it, when it matters
            return
        if files:
            self.changed.emit(files, False)
            self.noticed.emit(tr("Another window changed the labels of {names}.").format(names=some_of(files)))

    def _announce(self, outcome: Outcome, *, reveal: bool) -> bool:
        self.changed.emit(outcome.changed, reveal)
        if outcome.clashes:
            notice = tr("Another window changed {names} first, so your last step was not made.")
            self.noticed.emit(notice.format(names=some_of(outcome.clashes)))
        return not outcome.clashes

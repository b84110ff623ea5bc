"""Points out a photo whose number is on a list, or near one."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QApplication, QWidget

from lprgui.gui.widgets.actions import make_action
from lprgui.gui.widgets.banner import Banner
from lprgui.gui.widgets.layouts import make_column
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.verdicts import match_tone
from lprgui.gui.workbench.photo_list import PhotoList
from lprgui.language import tr
from lprgui.reading.rows import PhotoRow, RowKey


class ListAlert(QWidget):
    def __init__(self, photos: PhotoList) -> None:
        super().__init__()
        self._photos = photos
        self._match_key: RowKey | None = None
        self._is_lasting = False
        self._alerted: set[tuple[tuple[int, ...], str]] = set()
        self.show_action = make_action(self, tr("Show the latest list match"), self._show_match, icon="arrow-right")
        self.show_action.setIconText(tr("Show"))
        self.notice = Banner(self.show_action)
        make_column(self.notice, on=self)
        self.clear()
        photos.chosen.connect(self._follow)

    @Slot(object)
    def alert(self, rows: list[PhotoRow]) -> None:
        """Of these, the one that a keeper must know of first, and the last among equals."""
        found = [(row, *row.match) for row in reversed(rows) if row.match]
        found = [each for each in found if (each[0].ids, each[1]) not in self._alerted]
        if not found:
            return
        self._alerted.update((row.ids, number) for row, number, _ in found)
        row, number, match = min(found, key=lambda each: each[2].rank)
        exact = tr("{number} is on the list “{name}”.")
        near = tr("{number} is near {listed} on the list “{name}”, but not the same.")
        name = str(match) if match.exact else match.list_name  # which says if the entry has ended
        words = (exact if match.exact else near).format(number=number, listed=match.number, name=name)
        self._match_key = row.key
        self.notice.say(words, match_tone(match, "denied" if match.denies and match.exact else "unknown"))
        self._is_lasting = match.denies
        self.show_action.setEnabled(True)
        show_status(words)
        QApplication.alert(self.window())

    def clear(self) -> None:
        self.notice.say("")
        self.show_action.setEnabled(False)

    @Slot(object)
    def _follow(self, row: PhotoRow | None) -> None:
        """Over another vehicle, only a warning may stay up."""
        if not self._is_lasting and not (row and row.key == self._match_key):
            self.clear()

    def _show_match(self) -> None:
        self.clear()
        if self._match_key in self._photos.rows.by_key:
            self._photos.select(self._match_key)

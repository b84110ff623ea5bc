"""Lays out the Workbench, and connects its parts."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QStackedWidget

from lprgui.engines import EngineSpec
from lprgui.gui.events import listen
from lprgui.gui.exporting import RecordExports
from lprgui.gui.settings import settings
from lprgui.gui.widgets.actions import make_action, make_menu
from lprgui.gui.widgets.panels import Card, make_splitter
from lprgui.gui.widgets.text import confirm
from lprgui.gui.workbench.batch_panel import BatchPanel
from lprgui.gui.workbench.engine_menu import EngineMenu
from lprgui.gui.workbench.lesson_files import LessonFiles
from lprgui.gui.workbench.lessons import Lessons
from lprgui.gui.workbench.list_alert import ListAlert
from lprgui.gui.workbench.openers import Openers
from lprgui.gui.workbench.photo_list import PhotoList
from lprgui.gui.workbench.photo_model import PhotoModel
from lprgui.gui.workbench.photo_panel import PhotoPanel
from lprgui.gui.workbench.player import Player
from lprgui.gui.workbench.reading_panel import ReadingPanel
from lprgui.gui.workbench.review import ReviewActions
from lprgui.gui.workbench.row_loader import RowLoader
from lprgui.gui.worker import Task
from lprgui.language import tr
from lprgui.lessons.saved import LESSON_SUFFIX
from lprgui.reading.rows import SAMPLE, PhotoRow, PhotoRows
from lprgui.reading.selection import Selection
from lprgui.records.record import Record
from lprgui.records.store import RecordStore

_SHORT, _LEAST_HEIGHT = 540, 400  # pixels


class Workbench(QStackedWidget):
    def __init__(self, store: RecordStore, scratch: Path) -> None:
        super().__init__()
        self._history = history = store.history
        self.rows = PhotoRows()
        self.model = PhotoModel(self.rows, self)
        self.selection = Selection(self.rows, history)
        RowLoader(self.selection, history, self)
        self.openers = Openers(self, scratch)
        self.photos = PhotoList(self.model, history)
        self.batch = BatchPanel(self.model, history)
        self.photo = PhotoPanel(self.selection, [self.openers.files_action, self.openers.folder_action], history.lists)
        self.player = Player(self.selection)
        self.list_alert = ListAlert(self.photos)
        self.review = ReviewActions(self.photos, self.selection, store)
        self.reading = ReadingPanel(self.selection, self.review, history.lists)
        self.engines = EngineMenu(self, history)
        self.lessons = Lessons(self.selection, self)
        self.lesson_files = LessonFiles(self, history, scratch)
        self.exports = RecordExports(self, history, self._exported_ids, self._exported_photos)
        self.clear_action = make_action(
            self, tr("Clear the list"), self.clear, icon="notification-clear-all", shortcut="Ctrl+W"
        )
        self._refreshing = Task(self, progressed=self.selection.follow)
        self._lay_out()
        self._connect()
        self._connect_lessons()
        self.lessons.begin()

    def file_menu(self) -> QMenu:
        groups = (self.openers.menu_actions(), self.lesson_files.actions, self.exports.actions, [self.clear_action])
        return make_menu(self, tr("&File"), *groups)

    def menus(self) -> list[QMenu]:
        reading = (
            [self.reading.copy_action, self.reading.other_plate_action, *self.photos.menu_actions()],
            self.photo.zoom_actions,
            [*self.batch.menu_actions(), *self.player.menu_actions(), self.list_alert.show_action],
            [self.engines.menuAction()],
        )
        return [
            make_menu(self, tr("&Reading"), *reading),
            make_menu(self, tr("R&eview"), *self.review.action_groups()),
            self.lessons.stages_menu,
            self.lessons.training_menu,
        ]

    def show_sample(self) -> None:
        if SAMPLE.key not in self.rows.by_key:
            self.rows.put([SAMPLE])
        self.photos.select(SAMPLE.key)

    @Slot(object)
    def open_paths(self, paths: Sequence[Path]) -> None:
        if paths and paths[0].suffix.lower() == LESSON_SUFFIX:
            self.lesson_files.open(paths[0])
        else:
            self.batch.open(paths)

    @Slot(object)
    def show_record(self, record: Record) -> None:
        """Show a record from the history, in its photo or its frame."""
        row = PhotoRow.of_record(record, self._history.lists)
        known = self.rows.by_key.get(row.key)
        if not (known and record.id in known.ids):
            self.rows.put([row])
            self.selection.open(row)
        self._show(row)
        self.selection.choose_id(record.id)

    def clear(self) -> None:
        self.batch.cancel()
        self.batch.opened.clear()
        self.list_alert.clear()
        self.rows.remove(self.rows.by_key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a short window the strip goes under the list, and leaves its height to the photo."""
        splitter = self._side if self.height() < _SHORT else self._middle
        if (strip := self.lessons.stages_card).parentWidget() is not splitter:
            self.lessons.stages.strip.arrange(narrow=splitter is self._side)
            splitter.addWidget(strip)
            splitter.setSizes([330, 104])
            strip.setVisible(self.lessons.stages_switch.isChecked())

    def _lay_out(self) -> None:
        across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        self.photo.body.insertWidget(1, self.list_alert)
        self.photo.body.addWidget(self.player)
        strip, training = self.lessons.stages_card, self.lessons.training_card
        left = Card(self.photos, self.batch, self.review.button, margin=6)
        left.setMinimumWidth(190)
        self._side = side = make_splitter("list-stages", down, {left: 400}, stretching=left)
        self._middle = middle = make_splitter(
            "photo-stages", down, {self.photo: 330, strip: 104}, stretching=self.photo
        )
        upper = make_splitter("photo-reading", across, {middle: 790, self.reading: 320}, stretching=middle)
        for other in (side, upper):
            self.lessons.training.enlarge_toggled.connect(other.setHidden)
        right = make_splitter("reading-training", down, {upper: 440, training: 190}, stretching=upper)
        self.addWidget(make_splitter("list-photo", across, {side: 236, right: 1110}, stretching=right))
        self.addWidget(self.lessons.stages.view)
        self.setFocusProxy(self.photos)
        self.setMinimumHeight(_LEAST_HEIGHT)

    def _connect(self) -> None:
        self.openers.paths_chosen.connect(self.open_paths)
        self.batch.found.connect(self._show_afresh)
        self.batch.arrived.connect(self.list_alert.alert)
        self.photos.chosen.connect(self._follow_list)
        listen(self, self.selection.loaded, self._update_row)
        self.review.enlarge.connect(self.photo.enlarge)
        self.review.listen_in(self.photos.view, self.photo.view)
        listen(self, settings.engine_changed, self._read_again)
        self.review.reverted.connect(self.show_record)
        self.model.changed.connect(self._enable_exports)
        self._enable_exports()
        listen(self, self._history.changed, self._follow_records)
        listen(self, self._history.lists.changed, lambda _: self._refresh())

    def _connect_lessons(self) -> None:
        stages, training = self.lessons.stages, self.lessons.training
        stages.view_toggled.connect(self.setCurrentIndex)
        stages.readings_changed.connect(self.reading.show_methods)
        stages.photo_stepped.connect(self.photos.step)
        stages.open_requested.connect(self.openers.files_action.trigger)
        stages.paste_requested.connect(self.openers.paste_action.trigger)
        training.results.engine_requested.connect(self.engines.use_model)
        self.review.enlarge.connect(self.lessons.make_way)

    @Slot(object)
    def _show(self, row: PhotoRow) -> None:
        """Select one of the user's own photos. The sample has then done its work."""
        self.photos.select(row.key)
        if SAMPLE.key in self.rows.by_key:
            self.rows.remove([SAMPLE.key])

    @Slot(object)
    def _show_afresh(self, row: PhotoRow) -> None:
        self.photos.thumbnails.forget(row.key)
        if self.photos.current == row:
            self._follow_list(row)
        self._show(row)

    @Slot(object)
    def _follow_list(self, row: PhotoRow | None) -> None:
        self.selection.open(row, marked_first=self.model.filter == "marked")
        self.player.follow_selection()

    @Slot(object)
    def _update_row(self, row: PhotoRow) -> None:
        if old := self.rows.by_key.get(row.key):
            self.rows.put([row])
            if old.is_waiting:
                self.list_alert.alert([row])

    def _follow_records(self, ids: Sequence[int]) -> None:
        """One record's row changes at once, so that a review can go straight on."""
        if len(ids) > 1:
            self._refresh()
        elif row := next((row for row in self.rows.by_key.values() if ids[0] in row.ids), None):
            self.selection.follow([(row, now := row.refreshed(self._history))])
            if row.match and not (now and now.match == row.match):
                self.list_alert.clear()

    def _refresh(self) -> None:
        self.list_alert.clear()
        self.reading.refresh()
        stored = [row for row in self.rows.by_key.values() if row.ids]
        self._refreshing.start((row, row.refreshed(self._history)) for row in stored)

    @Slot()
    def _enable_exports(self) -> None:
        self.exports.enable(self.model.rowCount() > 0 and self.model.row_at(0).kind != "sample")

    def _exported_ids(self) -> list[int] | None:
        """What is exported is what the filter shows."""
        question = tr("Not read yet: {count:,}. Export only what has been read?")
        unread = sum(row.is_waiting for row in self.model.shown())
        if unread and not confirm(self, question.format(count=unread), tr("Export")):
            return None
        return [record_id for row in self.model.shown() for record_id in row.ids]

    def _exported_photos(self) -> list[Path | int]:
        rows = (row for row in self.model.shown() if row.kind in ("photo", "pass") and not row.error)
        return [row.source.path if row.kind == "photo" else row.ids[0] for row in rows]

    def _read_again(self, _: EngineSpec) -> None:
        self.rows.put([PhotoRow(row.source) for row in self.rows.by_key.values() if row.kind == "photo"])
        self._follow_list(self.photos.current)
        self.batch.read_waiting()

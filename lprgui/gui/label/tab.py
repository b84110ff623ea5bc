"""The Label tab: opens a set, and holds its pages."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedLayout, QStackedWidget, QTabBar, QWidget

from lprgui.errors import InputError
from lprgui.gui import theme
from lprgui.gui.events import listen, when_done
from lprgui.gui.label.characters_page import CharactersPage
from lprgui.gui.label.numbering_dialog import NumberingDialog
from lprgui.gui.label.opener import SetOpener
from lprgui.gui.label.parts import ToolRow, mouse_button
from lprgui.gui.label.plates_page import PlatesPage
from lprgui.gui.label.reviews import Reviews
from lprgui.gui.label.set_jobs import SetJobs
from lprgui.gui.label.sheet_page import SheetPage
from lprgui.gui.widgets.actions import make_action, separator
from lprgui.gui.widgets.banner import Banner
from lprgui.gui.widgets.layouts import SPRING, as_widget, make_column
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.status import show_status
from lprgui.gui.widgets.teach_action import make_teach_action
from lprgui.gui.widgets.text import Text, plain_tooltip, show_error
from lprgui.imaging.load import IMAGE_SUFFIXES
from lprgui.labelling.editor import LabelEditor
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.samples import jsonl
from lprgui.samples.exports import FORMATS
from lprgui.samples.journal import is_label_file
from lprgui.samples.labelset import set_holding
from lprgui.samples.names import Numbering, is_numbered
from lprgui.samples.writer import SaveResult

Page = CharactersPage | PlatesPage | SheetPage

_CHARACTERS, _PLATES, _SHEET = range(3)
_LOOK_FOR_NEWS_MS = 1500


class LabelTab(QWidget):
    train_requested = Signal(object)  # the Path of the set

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.editor = LabelEditor()
        self.opener, self.set_jobs = SetOpener(self.editor, self), SetJobs(self.editor, self)
        self.reviews = Reviews(self.editor, self.opener, self)
        self.characters, self.plates = CharactersPage(self.editor), PlatesPage(self.editor)
        self.sheet = SheetPage(self.editor)
        self._all_pages: list[Page] = [self.characters, self.plates, self.sheet]
        self._make_actions()
        self._lay_out()
        self.opener.opened.connect(self._show_set)
        self.opener.task.state_changed.connect(self._follow_opening)
        self.reviews.saved.connect(self._show_reviewed)
        listen(self, self.editor.changed, lambda _: self._show_state())
        listen(self, self.editor.noticed, self.notice.say)
        listen(self, self.editor.queued, lambda saving: when_done(self, saving, self._take_saves))
        news = QTimer(self)
        news.timeout.connect(self.editor.look_for_news)
        news.start(_LOOK_FOR_NEWS_MS)
        self.characters.photo_requested.connect(self._show_on_photo)
        self.sheet.photo_requested.connect(self._show_plate)
        self.plates.cut_requested.connect(self.set_jobs.cut_plates)
        self.characters.previews.model_loading.failed.connect(self._show_model_fault)
        self._show_state()
        self.opener.open_last()

    def menu_actions(self) -> list[QAction]:
        return self._actions

    def open_paths(self, paths: list[Path]) -> None:
        """Take a folder, a picture, a label file, or a table of labels for the open set or for its own folder."""
        path = paths[0]
        if path.is_dir() or is_label_file(path):
            self.opener.open(path)
        elif path.suffix.lower() in IMAGE_SUFFIXES:
            self.opener.open(set_holding(path), then=partial(self._reveal, path))
        elif path.name == jsonl.FILE_NAME:
            self.opener.open(path.parent)
        elif self.editor.is_open:
            self.set_jobs.import_file(path)
        else:
            self.opener.open(path.parent, then=partial(self.set_jobs.import_file, path))

    def show_sample(self, dataset: Path, sample: Path, numbering: Numbering | None = "last-digit") -> None:
        """Go to one of a `CharacterSet`'s `paths`, with the labels that it was read with."""
        reveal = partial(self._reveal, sample, _CHARACTERS)
        labels = self.editor.labels if self.editor.is_open else None
        if labels and labels.path.resolve() == dataset.resolve() and labels.has_label_file:
            self.opener.task.cancel()
            reveal()
        else:
            self.opener.open(dataset, None, numbering, reveal)

    def show_photo(self, dataset: Path, photo: Path) -> None:
        self.opener.open(dataset, "photos", then=partial(self._reveal, photo, _PLATES))

    def use_model(self, model: Classifier) -> None:
        """Offer a model that the user has trained, to make the suggestions."""
        self.characters.previews.offer(model)

    def can_close(self) -> bool:
        return self.opener.can_leave()

    def showEvent(self, event: QShowEvent) -> None:
        self._focus_page()

    @property
    def _page(self) -> Page:
        return self._all_pages[self._pages.currentIndex()]

    def _make_actions(self) -> None:
        keys, opener = QKeySequence.StandardKey, self.opener
        self._open_folder = make_action(
            self, tr("Open folder…"), opener.choose_folder, icon="folder-open-outline", shortcut=keys.Open
        )
        self._open_file = make_action(self, tr("Open label file…"), opener.choose_label_file)
        self._undo = make_action(self, tr("Undo"), self.editor.undo, icon="undo", shortcut=keys.Undo)
        self._redo = make_action(self, tr("Redo"), self.editor.redo, icon="redo", shortcut="Ctrl+Y; Ctrl+Shift+Z")
        self._import = make_action(self, tr("Import…"), self.set_jobs.choose_import, icon="import", shortcut="Ctrl+I")
        import_folder = make_action(self, tr("Import a folder…"), self.set_jobs.choose_folder_to_import)
        self._from_names = make_action(self, tr("Labels from file names…"), self._preview_numbering)
        self._elsewhere = make_action(
            self, tr("Save labels elsewhere…"), opener.choose_elsewhere, shortcut="Ctrl+Shift+S"
        )
        self._retry = make_action(self, tr("Try saving again"), self.editor.save, shortcut=keys.Save)
        self._other_kind = make_action(self, "", self._reopen_as_other_kind, icon="swap-horizontal")
        self._train = make_action(self, tr("Train on this set"), self._request_training, shortcut="Ctrl+R")
        self.teach_action = make_teach_action(self, lambda: self.editor.labels.path)
        self._turn = make_action(self, tr("Switch between plates and characters"), self._turn_page, shortcut="Ctrl+T")
        self._to_sheet = make_action(
            self, tr("Switch between photos and the sheet"), self._turn_sheet, shortcut="Ctrl+G"
        )
        self._export = QMenu(tr("Export"), self, icon=theme.icon("export"))
        for name, kind in FORMATS.items():
            self._export.addAction(make_action(self, tr(kind.title), partial(self.set_jobs.choose_export, name)))
        self._page_menus = [QMenu(title, self) for title in (tr("Characters"), tr("Plates"), tr("Sheet"))]
        for menu, page in zip(self._page_menus, self._all_pages, strict=True):
            menu.addActions(page.menu_actions())
        self._actions = [
            *(self._open_folder, self._open_file, self._other_kind, separator(self)),
            *(self._undo, self._redo, *(menu.menuAction() for menu in self._page_menus)),
            *(self._turn, self._to_sheet, separator(self)),
            *(self._import, import_folder, self._from_names, self._export.menuAction()),
            *(self._retry, self._elsewhere, separator(self)),
            *(self.teach_action, self._train),
        ]

    def _lay_out(self) -> None:
        self._name, self._switch, self._pages = Text(role="heading"), QTabBar(), QStackedWidget()
        for page, menu in zip(self._all_pages, self._page_menus, strict=True):
            self._pages.addWidget(page)
            self._switch.addTab(menu.title())
        self._switch.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._switch.currentChanged.connect(self._show_page)
        self._name.setContentsMargins(8, 0, 8, 0)
        self._other_kind_button = mouse_button(self._other_kind)
        bar = ToolRow(
            *(mouse_button(self._open_folder), self._name, self._switch, self._other_kind_button, SPRING),
            *(mouse_button(self._undo, text=False), mouse_button(self._redo, text=False)),
            *map(mouse_button, (self._import, self._export.menuAction(), self.teach_action)),
            mouse_button(self._train, primary=True),
        )
        self.unsaved = Banner(self._elsewhere, self._retry, role="danger")
        self.notice, self.numbered = Banner(role="warning", closable=True), Banner(self._from_names, closable=True)
        work = as_widget(make_column(bar, self.unsaved, self.notice, self.numbered, (self._pages, 1)))
        self._empty = EmptyState("tag-multiple-outline", "", actions=[self._open_folder, self._open_file])
        self._stack = QStackedLayout(self)
        self._stack.addWidget(Card(self._empty))
        self._stack.addWidget(work)

    def _show_set(self) -> None:
        labels = self.editor.labels
        self.set_jobs.task.cancel()
        name = labels.folder.resolve().name
        self._name.setText(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 200))
        self._name.setToolTip(plain_tooltip(str(labels.path)))
        self._other_kind.setText(tr("Open as cut characters") if labels.holds_photos else tr("Open as photos"))
        self._other_kind_button.setVisible(not labels.has_label_file)
        self._switch.setVisible(labels.holds_photos)
        problems = labels.listing.problems
        more = [tr("…and {count:,} more").format(count=len(problems) - 3)] if problems[3:] else []
        self.notice.say("\n".join([*map(str, problems[:3]), *more]))
        self.numbered.say(tr("Names like 00.bmp may hold the labels already.") if labels.awaits_numbering else "")
        self.sheet.open()
        self.plates.open()
        self.characters.open()
        self._show_page(_PLATES if labels.holds_photos else _CHARACTERS)

    def _show_page(self, page: int) -> None:
        self.editor.settling.emit(None)
        self._switch.setCurrentIndex(page)
        self._pages.setCurrentIndex(page)
        for index, menu in enumerate(self._page_menus):
            menu.menuAction().setVisible(index == page)
        self._show_state()
        self._focus_page()

    def _turn_page(self) -> None:
        self._show_page(_PLATES if self._page is self.characters else _CHARACTERS)

    def _turn_sheet(self) -> None:
        self._show_page(_PLATES if self._page is self.sheet else _SHEET)

    def _focus_page(self) -> None:
        if self.editor.is_open and self.isVisible():
            self._page.setFocus()

    def _follow_opening(self) -> None:
        self.characters.previews.is_leaving = self.opener.task.running
        self.characters.previews.give_way()
        self._show_state()

    def _take_saves(self, _result: SaveResult) -> None:
        self.editor.take_saves()
        self._show_state()

    def _show_state(self) -> None:
        labels = self.editor.labels if self.editor.is_open else None
        self._stack.setCurrentIndex(labels is not None)
        hint = tr("Open a folder of cut characters or of photos, or drop one here. The pictures are never changed.")
        self._empty.set_text(tr("Opening…") if self.opener.task.running else tr("Label your own samples"), hint)
        if not labels:
            for action in self._actions[2:]:
                action.setEnabled(False)
            return
        conditions = {
            self._undo: bool(self.editor.done),
            self._redo: bool(self.editor.undone),
            self._retry: bool(self.editor.save_error),
            self.teach_action: labels.holds_photos,
            self._turn: labels.holds_photos,
            self._to_sheet: labels.holds_photos,
            self._from_names: not labels.holds_photos and is_numbered(labels.files[0]),
        }
        for action in self._actions:
            action.setEnabled(conditions.get(action, True))
        warning = tr("Your edits are kept here, but are not saved. {error}")
        self.unsaved.say(warning.format(error=self.editor.save_error) if self.editor.save_error else "")
        if labels.has_label_file:
            self.numbered.hide()
            self._other_kind_button.hide()

    def _show_model_fault(self, error: InputError) -> None:
        self.notice.say(tr("There will be no suggestions. {error}").format(error=error))

    def _show_on_photo(self, sample: str) -> None:
        self._show_page(_PLATES)
        self.plates.reveal(sample)

    def _show_plate(self, file: str, index: int) -> None:
        self._show_page(_PLATES)
        self.plates.reveal_plate(file, index)

    def _show_reviewed(self, file: str) -> None:
        self._show_on_photo(file)
        show_status(tr("The reviewed plates are now labels of {name}.").format(name=self._name.text()))

    def _reveal(self, path: Path, page: int | None = None) -> None:
        if page is not None:
            self._show_page(page)
        self._page.reveal(self.editor.labels.name_of(path))

    def _request_training(self) -> None:
        labels = self.editor.labels
        if self.editor.worklist.labels:  # those that were taken from names are not on disk yet
            when_done(self, self.editor.save(), partial(self._train_on, labels.path))
        else:
            cut_first = tr("Training needs characters. Confirm some plates, then cut them into characters.")
            show_error(self, cut_first if labels.holds_photos else tr("Label some samples first."))

    def _train_on(self, path: Path, result: SaveResult) -> None:
        if result.error:
            show_error(self, tr("Training reads the saved labels, so save them elsewhere first."))
        else:
            self.train_requested.emit(path)

    def _reopen_as_other_kind(self) -> None:
        self.opener.open(self.editor.labels.path, "characters" if self.editor.labels.holds_photos else "photos")

    def _preview_numbering(self) -> None:
        dialog = NumberingDialog(self, self.editor.labels.folder, self.editor.labels.files)
        dialog.chosen.connect(self.editor.edit)
        dialog.open()

"""The Label tab: opens a set, and holds its two pages."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QMenu,
    QStackedLayout,
    QStackedWidget,
    QTabBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from lprgui.errors import InputError
from lprgui.gui import theme
from lprgui.gui.label.characters_page import CharactersPage
from lprgui.gui.label.editor import Editor
from lprgui.gui.label.errands import Errands
from lprgui.gui.label.numbering_dialog import NumberingDialog
from lprgui.gui.label.plates_page import PlatesPage
from lprgui.gui.label.remarks import Banner
from lprgui.gui.widgets.actions import action_button, make_action, separator
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.text import Text, confirm, plain_tooltip, show_error
from lprgui.gui.worker import Task
from lprgui.imaging.load import IMAGE_SUFFIXES
from lprgui.jobs.labelling.opening import Opened, open_for_labelling, suggesting_model
from lprgui.jobs.labelling.plates import reviewed
from lprgui.language import tr
from lprgui.learning.classifier import Classifier
from lprgui.plates.plate import Plate
from lprgui.samples.exports import FORMATS
from lprgui.samples.journal import FILE_NAME, is_label_file
from lprgui.samples.labelset import Holds
from lprgui.samples.names import Numbering, is_numbered

_LAST_SET = "label/last_set"
_CHARACTERS, _PLATES = 0, 1


class LabelTab(QWidget):
    train_requested = Signal(object)  # the Path of the set
    message = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.editor = Editor(self)
        self.errands = Errands(self.editor, self)
        self.characters, self.plates = CharactersPage(self.editor), PlatesPage(self.editor)
        self._opening, self._model_loading = Task(self), Task(self)
        self._once_open: Callable[[], None] | None = None
        self._from_review: dict[Path, list[Plate]] = {}
        self._make_actions()
        self._lay_out()
        self._opening.succeeded.connect(self._show_set)
        self._opening.failed.connect(self._refuse)
        self._opening.state_changed.connect(self._show_state)
        self._model_loading.succeeded.connect(self.use_model)
        self.editor.changed.connect(self._show_state)
        self.editor.noticed.connect(self.notice.say)
        self.errands.finished.connect(self.message)
        self.plates.cut_requested.connect(self.errands.cut_plates)
        self._show_state()
        if (last := QSettings().value(_LAST_SET)) and Path(str(last)).exists():
            self.open_set(Path(str(last)))

    def menu_actions(self) -> list[QAction]:
        return self._actions

    def open_set(self, path: Path) -> None:
        """Open a folder of pictures, or a label file."""
        self._open(path, "guess")

    def open_paths(self, paths: list[Path]) -> None:
        """Take a dropped folder, picture or file of labels."""
        path = paths[0]
        if path.is_dir() or is_label_file(path):
            self.open_set(path)
        elif self.editor.is_open and path.suffix.lower() not in IMAGE_SUFFIXES:
            self.errands.import_file(path)
        else:
            self._open(path.parent, "guess", then=partial(self._reveal, path))

    def show_sample(self, dataset: Path, sample: Path, numbering: Numbering | None = "last-digit") -> None:
        """Go to one of a `CharacterSet`'s `paths`, with the labels that it was read with."""
        reveal = partial(self._reveal, sample, _CHARACTERS)
        labels = self.editor.labels if self.editor.is_open else None
        if labels and labels.path.resolve() == dataset.resolve() and labels.has_label_file:
            self._opening.cancel()
            reveal()
        else:
            self._open(dataset, None, numbering, reveal)

    def add_photo(self, photo: Path, plates: Sequence[Plate]) -> None:
        """Save plates that a person has reviewed as the photo's labels, in the set that holds it."""
        if photo.suffix.lower() not in IMAGE_SUFFIXES or not photo.is_file():
            show_error(self, InputError(photo, tr("only a photo on this computer can be labelled")))
            return
        waiting = bool(self._from_review)
        self._from_review.setdefault(photo, []).extend(plates)
        if not waiting:
            self._take_from_review()

    def use_model(self, model: Classifier) -> None:
        """Let this model make the suggestions."""
        self._model_loading.cancel()
        self.characters.gallery.use_model(model)

    def can_close(self) -> bool:
        """Whether every edit is saved, or the user gives up those that cannot be."""
        if not self.editor.is_open:
            return True
        self.plates.panel.finish_typing()
        if self.editor.labels.save_error:
            self.editor.save()
        if not (error := self.editor.labels.save_error):
            return True
        question = tr("Some labels are not saved ({error}). To keep them, cancel and choose “Save labels elsewhere”.")
        return confirm(self, question.format(error=error), tr("Discard them"))

    def save_as(self, path: Path) -> None:
        try:
            self.editor.labels.save_as(path)
        except InputError as error:
            show_error(self, error)
        else:
            QSettings().setValue(_LAST_SET, str(self.editor.labels.path.resolve()))
        self._show_state()

    def showEvent(self, event: QShowEvent) -> None:
        self._focus_page()

    def _make_actions(self) -> None:
        keys = QKeySequence.StandardKey
        self._open_folder = make_action(
            self, tr("Open folder…"), self._choose_folder, icon="folder-open-outline", shortcut=keys.Open
        )
        self._open_file = make_action(self, tr("Open label file…"), self._choose_label_file)
        self._undo = make_action(self, tr("Undo"), self._take_back, icon="undo", shortcut=keys.Undo)
        self._redo = make_action(self, tr("Redo"), self.editor.redo, icon="redo", shortcut="Ctrl+Y; Ctrl+Shift+Z")
        self._import = make_action(self, tr("Import…"), self.errands.choose_import, icon="import", shortcut="Ctrl+I")
        self._from_names = make_action(self, tr("Labels from file names…"), self._preview_numbering)
        self._elsewhere = make_action(
            self, tr("Save labels elsewhere…"), self._choose_elsewhere, shortcut="Ctrl+Shift+S"
        )
        self._retry = make_action(self, tr("Try saving again"), self.editor.save, shortcut=keys.Save)
        self._other_kind = make_action(self, "", self._reopen_as_other_kind, icon="swap-horizontal")
        self._train = make_action(self, tr("Train on this set"), self._request_training, shortcut="Ctrl+R")
        self._turn = make_action(self, tr("Switch between plates and characters"), self._turn_page, shortcut="Ctrl+T")
        self._shipped = make_action(self, tr("Suggest with the built-in model"), self._load_model)
        self._export = QMenu(tr("Export"), self, icon=theme.icon("export"))
        for name, kind in FORMATS.items():
            self._export.addAction(make_action(self, tr(kind.title), partial(self.errands.choose_export, name)))
        self._page_menus = QMenu(tr("Characters"), self), QMenu(tr("Plates"), self)
        self._page_menus[_CHARACTERS].addActions(self.characters.menu_actions())
        self._page_menus[_PLATES].addActions(self.plates.menu_actions())
        self._actions = [
            *(self._open_folder, self._open_file, self._other_kind, separator(self)),
            *(self._undo, self._redo, *(menu.menuAction() for menu in self._page_menus), self._turn, separator(self)),
            *(self._import, self._from_names, self._export.menuAction(), self._retry, self._elsewhere, separator(self)),
            *(self._train, self._shipped),
        ]

    def _lay_out(self) -> None:
        self._name, self._switch, self._pages = Text(role="heading"), QTabBar(), QStackedWidget()
        for page, menu in zip((self.characters, self.plates), self._page_menus, strict=True):
            self._pages.addWidget(page)
            self._switch.addTab(menu.title())
        self._switch.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._switch.currentChanged.connect(self._show_page)
        export = action_button(self._export.menuAction())
        export.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        bar = QHBoxLayout()
        for widget in (action_button(self._open_folder), self._name, self._switch, action_button(self._other_kind)):
            bar.addWidget(widget)
        bar.addStretch()
        for widget in (action_button(self._undo, text=False), action_button(self._redo, text=False)):
            bar.addWidget(widget)
        for widget in (action_button(self._import), export, action_button(self._train, primary=True)):
            bar.addWidget(widget)
        for item in range(bar.count()):
            if button := bar.itemAt(item).widget():  # type: ignore[union-attr]
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus if button is self._name else Qt.FocusPolicy.TabFocus)
        self.unsaved = Banner("danger", [self._elsewhere, self._retry], closable=False)
        self.notice, self.numbered = Banner("warning"), Banner("", [self._from_names])
        work = QWidget()
        column = QVBoxLayout(work)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(bar)
        for banner in (self.unsaved, self.notice, self.numbered):
            column.addWidget(banner)
        column.addWidget(self._pages, 1)
        self._empty = EmptyState("tag-multiple-outline", "", actions=[self._open_folder, self._open_file])
        self._stack = QStackedLayout(self)
        self._stack.addWidget(Card(self._empty))
        self._stack.addWidget(work)

    def _open(
        self,
        path: Path,
        holds: Holds | None,
        numbering: Numbering | None = None,
        then: Callable[[], None] | None = None,
    ) -> None:
        if then != self._take_from_review:
            self._from_review.clear()
        self._once_open = then
        self._opening.call(open_for_labelling, path, holds, numbering)

    def _show_set(self, opened: Opened) -> None:
        labels = opened.labels
        if not self.can_close():
            self._from_review.clear()
            return
        self.errands.task.cancel()
        self.editor.open(labels)
        QSettings().setValue(_LAST_SET, str(labels.path.resolve()))
        name = labels.folder.resolve().name
        self._name.setText(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, 200))
        self._name.setToolTip(plain_tooltip(str(labels.path)))
        self._other_kind.setText(tr("These are characters") if labels.holds_photos else tr("These are photos"))
        self._switch.setVisible(labels.holds_photos)
        self.notice.say("\n".join(map(str, labels.listing.problems[:3])))
        self.numbered.say(tr("Names like 00.bmp may hold the labels already.") if labels.awaits_numbering else "")
        self.plates.open()
        self.characters.open(opened.worklist)
        self._show_page(_PLATES if labels.holds_photos else _CHARACTERS)
        if not self.characters.gallery.model and not self._model_loading.running:
            self._load_model()
        if self._once_open:
            self._once_open()

    def _refuse(self, error: InputError) -> None:
        self._from_review.clear()
        show_error(self, error)

    def _show_page(self, page: int) -> None:
        self.plates.panel.finish_typing()
        self._switch.setCurrentIndex(page)
        self._pages.setCurrentIndex(page)
        for index, menu in enumerate(self._page_menus):
            menu.menuAction().setVisible(index == page)
        self._show_state()
        self._focus_page()

    def _turn_page(self) -> None:
        self._show_page(1 - self._pages.currentIndex())

    def _focus_page(self) -> None:
        if self.editor.is_open and self.isVisible():
            self._pages.currentWidget().setFocus()

    def _show_state(self) -> None:
        labels = self.editor.labels if self.editor.is_open else None
        self._stack.setCurrentIndex(labels is not None)
        hint = tr("Open a folder of cut characters or of photos, or drop one here. The pictures are never changed.")
        self._empty.set_text(tr("Opening…") if self._opening.running else tr("Label your own samples"), hint)
        for action in self._actions[2:]:
            action.setEnabled(labels is not None and self._is_possible(action))
        if labels:
            warning = tr("Your edits are kept here, but are not saved. {error}")
            self.unsaved.say(warning.format(error=labels.save_error) if labels.save_error else "")
            if labels.has_label_file:
                self.numbered.hide()

    def _is_possible(self, action: QAction) -> bool:
        labels = self.editor.labels
        conditions = {
            self._undo: labels.can_undo,
            self._redo: labels.can_redo,
            self._retry: bool(labels.save_error),
            self._turn: labels.holds_photos,
            self._from_names: not labels.holds_photos and is_numbered(labels.files[0]),
            self._train: bool(self.characters.worklist.labels),
        }
        return conditions.get(action, True)

    def _name_of(self, path: Path) -> str | None:
        """The name of a picture or a sample within the open set's folder."""
        folder, path = self.editor.labels.folder.resolve(), path.parent.resolve() / path.name
        return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else None

    def _reveal(self, path: Path, page: int | None = None) -> None:
        if page is not None:
            self._show_page(page)
        (self.plates if self._pages.currentIndex() == _PLATES else self.characters).reveal(self._name_of(path) or "")

    def _take_from_review(self) -> None:
        while self._from_review:
            photo, plates = next(iter(self._from_review.items()))
            file = self._name_of(photo) if self.editor.is_open and self.editor.labels.holds_photos else None
            if file is None or file not in self.editor.labels.files:
                if self._once_open != self._take_from_review:
                    self._open(photo.parent, "photos", then=self._take_from_review)
                    return
                show_error(self, InputError(photo, tr("a hidden file cannot be labelled")))
            else:
                self._opening.cancel()
                self.editor.edit({file: reviewed(self.editor.labels[file], plates)})
                self._reveal(photo, _PLATES)
            self._once_open = None
            del self._from_review[photo]

    def _take_back(self) -> None:
        self.plates.panel.finish_typing()
        self.editor.undo()

    def _load_model(self) -> None:
        self._model_loading.call(suggesting_model)

    def _request_training(self) -> None:
        self.editor.save()  # labels that were taken from names are not on disk yet
        if self.editor.labels.save_error:
            show_error(self, tr("Training reads the saved labels, so save them elsewhere first."))
        else:
            self.train_requested.emit(self.editor.labels.path)

    def _reopen_as_other_kind(self) -> None:
        self._open(self.editor.labels.path, "characters" if self.editor.labels.holds_photos else "photos")

    def _preview_numbering(self) -> None:
        dialog = NumberingDialog(self, self.editor.labels.folder, self.editor.labels.files)
        dialog.chosen.connect(self.editor.edit)
        dialog.open()

    def _choose_folder(self) -> None:
        start = str(self.editor.labels.folder.parent) if self.editor.is_open else ""
        if name := QFileDialog.getExistingDirectory(self, tr("Open a folder of characters or photos"), start):
            self.open_set(Path(name))

    def _choose_label_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Open a label file"), "", "*.jsonl")[0]:
            self.open_set(Path(name))

    def _choose_elsewhere(self) -> None:
        offered = Path.home() / f"{self.editor.labels.folder.resolve().name}-{FILE_NAME}"
        if name := QFileDialog.getSaveFileName(self, tr("Save labels elsewhere"), str(offered), "*.jsonl")[0]:
            self.save_as(Path(name))

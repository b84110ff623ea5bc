"""The selected photo with its plates outlined, or the reason that there is none."""

from collections.abc import Sequence

import cv2
import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QAction, QResizeEvent

from lprgui.gui.events import listen
from lprgui.gui.widgets.actions import action_button, icon_buttons, make_action
from lprgui.gui.widgets.layouts import fill, make_row, make_stack
from lprgui.gui.widgets.panels import Card, EmptyState
from lprgui.gui.widgets.photo_view import PhotoView
from lprgui.gui.widgets.text import Text
from lprgui.gui.widgets.verdicts import outline_of
from lprgui.language import tr
from lprgui.reading.selection import Selection
from lprgui.records.lists import PlateLists

_NARROW = 560  # pixels


class PhotoPanel(Card):
    def __init__(self, selection: Selection, openers: Sequence[QAction], lists: PlateLists) -> None:
        super().__init__(margin=6)
        self._selection, self._lists = selection, lists
        self.view = PhotoView()
        self.view.outline_clicked.connect(selection.choose)
        self.title = Text(role="muted", shrinks=True)
        self.problem = EmptyState("image-broken-variant", tr("This cannot be read"))
        hint = tr("Drop photos, folders or videos here, or paste a picture.")
        self.welcome = EmptyState("image-plus", tr("Open a photo of a vehicle"), hint, openers)
        self._pages = make_stack(self.welcome, self.view, self.problem)
        enlarge = make_action(self, tr("Enlarge the plate"), self.enlarge, icon="magnify-scan", shortcut="Ctrl+9")
        self.zoom_actions = [*self.view.zoom_actions(), enlarge]
        zoom = icon_buttons(*self.zoom_actions)
        self._openers = list(map(action_button, openers))
        fill(self.body, make_row(*self._openers, 12, (self.title, 1), *zoom, spacing=2), (self._pages, 1))
        self.body.setSpacing(4)
        listen(self, selection.picture_changed, lambda _: self._show_picture())
        listen(self, selection.plate_changed, lambda _: self._show_outlines())
        listen(self, lists.changed, lambda _: self._show_outlines())
        self._show_outlines()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow panel the buttons leave their room to the photo's name."""
        styles = Qt.ToolButtonStyle
        for button in self._openers:
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if self.width() > _NARROW else styles.ToolButtonIconOnly
            )

    def enlarge(self) -> None:
        if (record := self._selection.record) and self._selection.pixels is not None:
            self.view.zoom_to(record.plate.corners, 0.6)

    @Slot()
    def _show_picture(self) -> None:
        row, pixels, error = self._selection.row, self._selection.pixels, self._selection.error
        is_next_frame = self._selection.is_moving and self.view.pixels is not None
        self.view.set_photo(pixels, keep_view=is_next_frame)
        self.title.setText(row.title if row else "")
        self.problem.hint.setText(error or "")
        self._pages.setCurrentWidget(self.problem if error else self.view if row else self.welcome)

    @Slot()
    def _show_outlines(self) -> None:
        selection = self._selection
        if selection.pixels is not None:
            outlines = [outline_of(record, self._lists) for record in selection.records]
            self.view.set_outlines(outlines, selection.index if selection.records else None)
        elif selection.row and selection.record and selection.record.picture:
            self.view.set_photo(cv2.imdecode(np.frombuffer(selection.record.picture, np.uint8), cv2.IMREAD_COLOR_RGB))
            self.title.setText(tr("{name} (only the plate's picture is kept)").format(name=selection.row.title))
        for action in self.zoom_actions:
            action.setEnabled(self.view.pixels is not None)

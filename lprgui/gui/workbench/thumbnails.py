"""Thumbnails, made in the background for the rows in view and no others."""

from collections import OrderedDict
from collections.abc import Generator
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QImage

from lprgui.errors import InputError
from lprgui.gui.widgets.pictures import to_image
from lprgui.gui.worker import Task
from lprgui.imaging.load import load_thumbnail
from lprgui.reading.frames import frame_at
from lprgui.reading.rows import PhotoRow, RowKey
from lprgui.records.history import History

_LONGEST_SIDE = 144
_SMOOTHLY = Qt.TransformationMode.SmoothTransformation
_KEPT = 300
_MOST_WANTED = 48  # more than a tall screen shows


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._images: OrderedDict[RowKey, QImage] = OrderedDict()
        self._wanted: OrderedDict[RowKey, PhotoRow] = OrderedDict()
        self._task = Task(self, progressed=self._keep, succeeded=self._fetch)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._fetch)

    def get(self, row: PhotoRow) -> QImage:
        """A null image if there is none, or none yet."""
        if row.key in self._images:
            self._images.move_to_end(row.key)
            return self._images[row.key]
        self._wanted[row.key] = row
        if len(self._wanted) > _MOST_WANTED:
            self._wanted.popitem(last=False)
        self._soon.start()
        return QImage()

    def forget(self, key: RowKey) -> None:
        self._images.pop(key, None)

    @Slot()
    def _fetch(self) -> None:
        if self._task.running:
            return
        wanted = [row for key, row in self._wanted.items() if key not in self._images]
        self._wanted.clear()
        if wanted:
            self._task.start(_make_thumbnails(wanted, self._history))

    @Slot(object)
    def _keep(self, images: list[tuple[RowKey, QImage]]) -> None:
        self._images.update(images)
        while len(self._images) > _KEPT:
            self._images.popitem(last=False)
        self.arrived.emit()


def _make_thumbnails(rows: list[PhotoRow], history: History) -> Generator[tuple[RowKey, QImage], None, None]:
    for row in rows:
        image = QImage()
        with suppress(InputError):  # the row itself gives the cause
            if row.kind in ("photo", "sample"):
                image = to_image(load_thumbnail(row.source.path, _LONGEST_SIDE))
            elif row.kind == "video":
                image = to_image(frame_at(row.source.path, 0)).scaledToWidth(_LONGEST_SIDE, _SMOOTHLY)
            elif record := next(history.records(row.ids), None):
                image = QImage.fromData(record.picture)
        yield row.key, image

"""The gates' tiles, in as many columns as make their pictures largest."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from lprgui.gates.overview import GateStatus
from lprgui.gates.pictures import GatePicture, live_pictures
from lprgui.gates.session import Session
from lprgui.gui.gates.tile import AROUND_PICTURE, LEAST_BAND, GateTile
from lprgui.gui.worker import Task

_GAP = 8
_LEAST_TILE = (270, 230)
_WIDEST_PICTURE = 1280


class TileGrid(QScrollArea):
    menu_requested = Signal(object, object)  # a tile, and where on the screen

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.tiles: dict[str, GateTile] = {}
        self._session, self._board = session, QWidget()
        self._widths: dict[str, int] = {}
        self._live = Task(self, delivery_ms=40, progressed=self._show_pictures)
        self.setWidget(self._board)
        self.setMinimumWidth(_LEAST_TILE[0] + 12)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_gates(self, statuses: Sequence[GateStatus]) -> None:
        old, self.tiles = self.tiles, {}
        for status in statuses:
            if not (tile := old.pop(status.gate.name, None)):
                tile = GateTile(status)
                tile.setParent(self._board)
                tile.menu_requested.connect(self.menu_requested)
                tile.show()
            tile.show_status(status)
            self.tiles[status.gate.name] = tile
        for tile in old.values():
            tile.deleteLater()
        self._arrange()
        self._play_if_seen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._play_if_seen()

    def hideEvent(self, event: QHideEvent) -> None:
        self._live.cancel()

    def _play_if_seen(self) -> None:
        if not (self.isVisible() and any(tile.status.is_live for tile in self.tiles.values())):
            self._live.cancel()
        elif not self._live.running:
            self._live.start(live_pictures(self._session, self._widths))

    def _arrange(self) -> None:
        if not (count := len(self.tiles)):
            return
        width, height = self.viewport().width() + _GAP, self.height() + _GAP

        def picture_width(columns: int) -> float:
            tall = height / math.ceil(count / columns) - AROUND_PICTURE[1] - LEAST_BAND
            return min(width / columns - AROUND_PICTURE[0], tall * 16 / 9)

        columns = max(range(1, max(min(count, width // _LEAST_TILE[0]), 1) + 1), key=picture_width)
        rows = math.ceil(count / columns)
        across, down = width // columns, max(height // rows, _LEAST_TILE[1])
        self._board.resize(width - _GAP, rows * down - _GAP)
        for index, (name, tile) in enumerate(self.tiles.items()):
            tile.setGeometry(index % columns * across, index // columns * down, across - _GAP, down - _GAP)
            self._widths[name] = min(round(max(picture_width(columns), 160) * self.devicePixelRatio()), _WIDEST_PICTURE)

    @Slot(object)
    def _show_pictures(self, deliveries: list[dict[str, GatePicture]]) -> None:
        for name, picture in {name: each for pictures in deliveries for name, each in pictures.items()}.items():
            if (tile := self.tiles.get(name)) and not tile.status.outage:
                tile.show_picture(picture)

"""Draws weights and centres as small pictures."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lprgui.gui import theme
from lprgui.gui.widgets.pictures import to_image

POSITIVE, NEGATIVE = theme.SERIES[:2]

_LOWEST_TILE = 30  # pixels


class Mosaic(QWidget):
    """Shows (count, height, width) tiles as large as fits, or the first of them. A lone tile fills the widget."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles = np.empty((0, 1, 1))
        self._signed = False

    def show_tiles(self, tiles: np.ndarray, *, signed: bool) -> None:
        """Signed values are drawn in two colours, and the rest, from 0 to 1, as ink."""
        self.tiles, self._signed = tiles, signed
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not len(self.tiles):
            return
        area = QRectF(self.rect().adjusted(0, 4, 0, -2))
        sheet = self.tiles[0]
        if len(self.tiles) > 1:
            sheet = _sheet(self.tiles, *_grid(self.tiles.shape, area))
            scale = min(area.width() / sheet.shape[1], area.height() / len(sheet))
            area = QRectF(area.x(), area.y(), scale * sheet.shape[1], scale * len(sheet))
        if self._signed:
            sheet = sheet / (3 * np.sqrt(np.square(sheet).mean()) + 1e-12)
        shades = _shades(*((NEGATIVE, POSITIVE) if self._signed else ("black", theme.colour("text").name())))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not self._signed)
            painter.drawImage(area, to_image(shades[(127 * (np.nan_to_num(sheet).clip(-1, 1) + 1)).astype(int)]))


def _grid(shape: tuple[int, ...], area: QRectF) -> tuple[int, int]:
    """The fewest rows that hold all the tiles, or else the most in which they can still be made out."""
    count, height, width = shape
    for rows in range(1, max(int(area.height() / _LOWEST_TILE), 1) + 1):
        columns = max(int(area.width() * rows / area.height() * (height + _gap(height)) / (width + _gap(height))), 1)
        if rows * columns >= count:
            break
    return rows, columns


def _gap(height: int) -> int:
    return height // 8 + 1


def _sheet(tiles: np.ndarray, rows: int, columns: int) -> np.ndarray:
    shown, gap = tiles[: rows * columns], _gap(tiles.shape[1])
    padded = np.pad(shown, ((0, rows * columns - len(shown)), (0, gap), (0, gap)))
    return padded.reshape(rows, columns, *padded.shape[1:]).swapaxes(1, 2).reshape(rows * padded.shape[1], -1)


def _shades(low: str, high: str) -> np.ndarray:
    """255 RGB colours, with the ground's in the middle."""
    stops = np.array([colour.getRgb() for colour in (QColor(low), theme.colour("surface"), QColor(high))])
    return np.column_stack([np.interp(range(255), (0, 127, 254), stops[:, each]) for each in range(3)]).astype(np.uint8)

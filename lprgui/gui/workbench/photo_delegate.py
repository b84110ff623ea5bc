"""Paints one row of the photo list: thumbnail, number, name and marks."""

from typing import cast

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lprgui.gui import theme
from lprgui.gui.widgets.pictures import fitted, paint_rounded
from lprgui.gui.widgets.verdicts import match_tone
from lprgui.gui.workbench.photo_model import Index, PhotoModel
from lprgui.gui.workbench.thumbnails import Thumbnails
from lprgui.language import tr
from lprgui.plates.rules import spaced
from lprgui.reading.rows import PhotoRow
from lprgui.records.access import ListMatch, with_access

ROW_HEIGHT = 56

_PLACEHOLDERS = {"video": "movie-open-outline"}
_MARKS: dict[str, tuple[str, theme.Role]] = {
    "marked": ("flag", "warning"),
    "corrected": ("pencil", "good"),
    "confirmed": ("check", "good"),
}


class PhotoDelegate(QStyledItemDelegate):
    def __init__(self, thumbnails: Thumbnails, parent: QObject) -> None:
        super().__init__(parent)
        self._thumbnails = thumbnails

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = cast(PhotoModel, index.model()).row_at(index.row())
        area = option.rect.adjusted(0, 1, 0, -1)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setBrush(theme.colour("selection"))
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(theme.colour("accent"))
            painter.drawRoundedRect(area.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setPen(Qt.PenStyle.NoPen)
        frame = QRect(area.left() + 4, area.top() + 4, 62, area.height() - 8)
        self._paint_thumbnail(painter, frame, row)
        words = area.adjusted(frame.width() + 12, 4, -6, -4)
        upper, lower = words.adjusted(0, 0, 0, -words.height() // 2), words.adjusted(0, words.height() // 2, 0, 0)
        if mark := _mark(row):
            theme.icon(*mark).paint(painter, QRect(upper.right() - 17, upper.top() + 3, 18, 18))
            upper.adjust(0, 0, -19, 0)
        font = QFont(option.font)
        font.setBold(bool(row.numbers))
        painter.setFont(font)
        _paint_line(painter, upper, *_headline(row))
        font.setBold(False)
        font.setPointSizeF(0.9 * font.pointSizeF())
        painter.setFont(font)
        if row.match:
            _paint_line(painter, lower, _listing(row.match[1], row.access), match_tone(row.match[1], row.access))
        else:
            _paint_line(painter, lower, row.title, "muted", Qt.TextElideMode.ElideMiddle)
        painter.restore()

    def _paint_thumbnail(self, painter: QPainter, frame: QRect, row: PhotoRow) -> None:
        painter.setBrush(theme.colour("canvas"))
        painter.drawRoundedRect(frame, 4, 4)
        image = self._thumbnails.get(row)
        if image.isNull():
            name = "image-broken-variant" if row.error else _PLACEHOLDERS.get(row.kind, "image-outline")
            theme.icon(name, "disabled").paint(painter, frame.adjusted(10, 10, -10, -10))
            return
        paint_rounded(painter, fitted(image, frame.toRectF()), image)


def _mark(row: PhotoRow) -> tuple[str, theme.Role] | None:
    if row.access == "denied" and "marked" not in row.states:
        return "hand-back-right", "danger"
    return next((icon for state, icon in _MARKS.items() if state in row.states), None)


def _listing(match: ListMatch, access: str) -> str:
    if access != "unknown":
        return with_access(access, match.list_name)
    return tr("On the list “{name}”").format(name=match.list_name) if match.exact and match.valid else str(match)


def _headline(row: PhotoRow) -> tuple[str, theme.Role]:
    if row.error:
        return row.error, "danger"
    if row.numbers:
        first = spaced(row.match[0] if row.match else row.numbers[0]) or tr("Unreadable plate")
        return first + (f"  +{len(row.numbers) - 1}" if row.numbers[1:] else ""), "text"
    if not row.is_read:
        return tr("Not read yet"), "disabled"
    return (tr("Video"), "text") if row.kind == "video" else (tr("No plate"), "muted")


def _paint_line(
    painter: QPainter, area: QRect, text: str, role: theme.Role, elide: Qt.TextElideMode = Qt.TextElideMode.ElideRight
) -> None:
    painter.setPen(theme.colour(role))
    flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
    painter.drawText(area, flags, painter.fontMetrics().elidedText(text, elide, area.width()))

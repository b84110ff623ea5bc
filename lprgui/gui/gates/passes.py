"""The latest passes, and the alert for a denied one."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lprgui.gates.overview import GatePass
from lprgui.gui import theme
from lprgui.gui.gates.painting import RIGHT, number_of, paint_line, role_of
from lprgui.gui.widgets.actions import action_button
from lprgui.gui.widgets.layouts import SPRING, make_column, make_row
from lprgui.gui.widgets.pictures import Picture, paint_rounded, to_image
from lprgui.gui.widgets.text import Text, plain_tooltip
from lprgui.language import tr

_ROW_HEIGHT = 62
_LONGEST_NOTE = 160


def _when_and_where(vehicle: GatePass) -> str:
    moment = vehicle.record.time
    return f"{moment.strftime('%H:%M' if moment.date() == date.today() else '%m-%d %H:%M')} · {vehicle.gate}"


class PassList(QListWidget):
    opened = Signal(object)  # a record

    def __init__(self) -> None:
        super().__init__()
        self.passes: Sequence[GatePass] = ()
        self.setAccessibleName(tr("Latest passes"))
        self.setMinimumHeight(1)  # on a small screen, an alert needs the room
        self.setStyleSheet("QListWidget { border: none; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_PassDelegate(self))
        self.activated.connect(lambda index: self.opened.emit(self.passes[index.row()].record))

    @property
    def chosen(self) -> GatePass | None:
        return self.passes[self.currentRow()] if self.selectedItems() else None

    def show_passes(self, passes: Sequence[GatePass]) -> None:
        chosen, position = self.chosen, self.verticalScrollBar().value()
        self.clear()
        self.passes = passes
        for row, each in enumerate(passes):
            self.addItem(f"{number_of(each)}  {each.word}  {_when_and_where(each)}")
            self.item(row).setToolTip(plain_tooltip(each.remark))
            if chosen and chosen.record.id == each.record.id:
                self.setCurrentRow(row)
        self.verticalScrollBar().setValue(position)


class _PassDelegate(QStyledItemDelegate):
    def __init__(self, view: PassList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, _ROW_HEIGHT)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        vehicle, row = self._view.passes[index.row()], QRectF(option.rect)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("selection"))
            painter.drawRoundedRect(row, 6, 6)
        place = QRectF(row.left() + 4, row.top() + 5, 78, 52)
        if vehicle.close_up is not None:
            paint_rounded(painter, place, to_image(vehicle.close_up))
        else:
            theme.icon("keyboard-outline", "disabled").paint(painter, place.adjusted(24, 12, -24, -12).toRect())
        line = QRectF(place.right() + 10, row.top() + 6, row.right() - place.right() - 16, 28)
        taken = paint_line(painter, line, vehicle.word, theme.colour(role_of(vehicle)), 12, RIGHT, bold=True)
        paint_line(painter, line.adjusted(0, 0, -taken - 6, 0), number_of(vehicle), theme.colour("text"), 18, bold=True)
        paint_line(painter, line.adjusted(0, 26, 0, 20), _when_and_where(vehicle), theme.colour("muted"), 13)
        painter.restore()


class AlertCard(QFrame):
    """The newest denied vehicle that nobody has acknowledged."""

    def __init__(self, acknowledge: QAction) -> None:
        super().__init__()
        self.setObjectName("alert")
        self.vehicle: GatePass | None = None
        self.number, self.word = Text(shrinks=True), Text(tr("DENIED"), "danger")
        self.note, self.place, self.more = Text(wrap=True, shrinks=True), Text(role="muted", shrinks=True), Text()
        self.number.setObjectName("number")
        self.word.setObjectName("word")
        self.picture = Picture()
        self.picture.setFixedSize(96, 64)
        make_column(
            make_row(make_column(self.word, self.number, spacing=0), self.picture),
            self.note,
            self.place,
            make_row(self.more, SPRING, action_button(acknowledge, primary=True)),
            on=self,
            margins=(12, 10, 12, 10),
            spacing=4,
        )
        self.hide()

    def show_alert(self, vehicle: GatePass | None, others: int) -> None:
        self.vehicle = vehicle
        self.setVisible(bool(vehicle))
        if vehicle:
            self.number.setText(number_of(vehicle))
            self.note.say(vehicle.verdict.reason[:_LONGEST_NOTE])
            self.place.setText(_when_and_where(vehicle))
            self.picture.set_picture(vehicle.close_up)
            self.more.setText(tr("and {count:,} more").format(count=others) if others else "")

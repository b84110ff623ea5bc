"""One gate: its name, its picture, and the verdict on the vehicle that is there."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from lprgui.gates.overview import GatePass, GateStatus
from lprgui.gates.pictures import GatePicture
from lprgui.gui import theme
from lprgui.gui.gates.painting import CENTRE, DIRECTIONS, LEFT, RIGHT, number_of, paint_line, role_of
from lprgui.gui.gates.zone_view import ZoneView
from lprgui.gui.widgets.actions import icon_buttons, make_action
from lprgui.gui.widgets.layouts import fill, make_row
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.photo_view import Outline
from lprgui.gui.widgets.text import Text, plain_tooltip
from lprgui.language import tr
from lprgui.plates.plate import Plate

LEAST_BAND = 68
AROUND_PICTURE = (18, 60)  # what the margins and the name take of a tile's width and height

_MOST_BAND = 200
_BESIDE_NAME = 190  # pixels for the state and the menu


class VerdictBand(QWidget):
    """As large as its room allows, to be read from across the room."""

    def __init__(self) -> None:
        super().__init__()
        self.vehicle: GatePass | None = None
        self.notice = ""  # why no vehicle can be seen

    def show_state(self, vehicle: GatePass | None, notice: str) -> None:
        if vehicle is not self.vehicle or notice != self.notice:
            self.vehicle, self.notice = vehicle, notice
            words = f"{number_of(vehicle)}  {vehicle.word}  {vehicle.remark}" if vehicle else notice
            self.setAccessibleName(words)
            self.setToolTip(plain_tooltip(words))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        role = role_of(self.vehicle) if self.vehicle else "warning" if self.notice else "window"
        ground = theme.colour("selection" if role == "muted" else role)
        ground.setAlpha(34 if self.notice and not self.vehicle else 255)
        room = self.rect().toRectF().adjusted(12, 5, -12, -5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ground)
            painter.drawRoundedRect(self.rect(), 8, 8)
            if self.vehicle:
                self._paint_verdict(painter, room, self.vehicle, "text" if role == "muted" else "on_accent")
            elif self.notice:
                painter.setPen(theme.colour("warning"))
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.notice)
            else:
                paint_line(painter, room, tr("No vehicle"), theme.colour("disabled"), 18, CENTRE)

    def _paint_verdict(self, painter: QPainter, room: QRectF, vehicle: GatePass, role: theme.Role) -> None:
        ink, left, top, width, height = theme.colour(role), room.left(), room.top(), room.width(), room.height()
        if height > 0.3 * width:
            lines = (
                (number_of(vehicle), 0.04, 0.4, 0.32),
                (vehicle.word, 0.42, 0.3, 0.22),
                (vehicle.remark, 0.73, 0.2, 0),
            )
            for text, start, share, size in lines:
                line = QRectF(left, top + start * height, width, share * height)
                paint_line(painter, line, text, ink, size * height or min(0.14 * height, 19), CENTRE, bold=bool(size))
            return
        upper = QRectF(left, top, 0.58 * width, 0.66 * height)
        paint_line(painter, upper, number_of(vehicle), ink, 0.56 * height, LEFT, bold=True)
        upper.adjust(0.62 * width, 0, 0.42 * width, 0)
        paint_line(painter, upper, vehicle.word, ink, 0.44 * height, RIGHT, bold=True)
        lower = QRectF(left, upper.bottom(), width, 0.3 * height)
        paint_line(painter, lower, vehicle.remark, ink, min(0.25 * height, 19))


class GateTile(Card):
    menu_requested = Signal(object, object)  # this tile, and where on the screen

    def __init__(self, status: GateStatus) -> None:
        super().__init__(margin=8)
        self.name, self.direction, self.state = Text(role="title"), Text(role="muted", shrinks=True), Text()
        self.name.setMinimumWidth(40)
        self.view, self.band = ZoneView(), VerdictBand()
        self.view.setMinimumHeight(60)
        self._in_view: tuple[Plate, ...] = ()
        [self._button] = icon_buttons(make_action(self, tr("More"), self._ask_for_menu, icon="dots-horizontal"))
        heading = make_row(4, self.name, (self.direction, 1), self.state, self._button, spacing=8)
        fill(self.body, heading, (self.view, 1), self.band)
        self.show_status(status)

    def show_status(self, status: GateStatus) -> None:
        self.status, gate = status, status.gate
        self.name.setToolTip(plain_tooltip(gate.name if gate.address.isdecimal() else f"{gate}\n{gate.source}"))
        self._show_name()
        self.direction.setText(tr(DIRECTIONS[gate.direction]))
        if status.outage:
            self.state.tell("● " + tr("Out since {time}").format(time=f"{status.outage.began:%H:%M}"), "warning")
        elif status.is_well:
            self.state.tell("● " + tr("Watching"), "good")
        else:
            self.state.tell("● " + tr("Connecting…"), "muted")
        self.view.zone = gate.zone
        icons = ("folder-eye-outline", "folder-alert-outline") if gate.kind == "folder" else ("cctv", "cctv-off")
        self.view.placeholder = icons[bool(status.outage)]
        keeps_picture = status.is_live or (gate.kind == "folder" and not status.picture)
        if not (status.is_well and keeps_picture):  # an old picture must not pass for a live one
            self.show_picture(status.picture if status.is_well else None)
        self._show_vehicles()

    def show_picture(self, picture: GatePicture | None) -> None:
        self.view.show_picture(picture)
        self._in_view = picture.plates if picture else ()
        self._show_vehicles()

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = self.height() - AROUND_PICTURE[1] - (self.width() - AROUND_PICTURE[0]) * 9 // 16
        self.band.setFixedHeight(min(max(spare, self.height() // 5, LEAST_BAND), _MOST_BAND))
        self._show_name()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_requested.emit(self, event.globalPos())

    def _show_name(self) -> None:
        self.name.ensurePolished()
        name, room = self.status.gate.name, self.width() - _BESIDE_NAME
        self.name.setText(self.name.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))

    def _ask_for_menu(self) -> None:
        self.menu_requested.emit(self, self._button.mapToGlobal(self._button.rect().bottomLeft()))

    def _show_vehicles(self) -> None:
        outage, present = self.status.outage, self.status.present
        cause = tr(outage.cause) if outage else ""
        self.band.show_state(None if outage else self.status.vehicle(self._in_view), cause[:1].upper() + cause[1:])
        roles = [next((role_of(each) for each in present if each.is_of(plate)), None) for plate in self._in_view]
        outlines = zip(self._in_view, roles, strict=True)
        self.view.set_outlines([Outline(plate.corners, "", role or "muted") for plate, role in outlines])

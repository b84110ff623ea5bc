"""The large view of one stage: its explanation, its picture and its settings."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QTabBar, QWidget

from lprgui.gui.stages.controls import Controls
from lprgui.gui.stages.frame import PageRequest
from lprgui.gui.stages.marker import Marker
from lprgui.gui.stages.page import Page
from lprgui.gui.widgets.actions import action_button, icon_buttons, make_action
from lprgui.gui.widgets.layouts import SPRING, make_column, make_row
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.teaching.catalogue import STAGES
from lprgui.teaching.pages import OUTCOME_HEIGHT

_KEY_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_PageUp: -1}
_KEY_STEPS |= {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageDown: 1}
_SCREEN_IN_LETTERS = (62, 42)  # across and down, in the size of a presentation's type


class Board(QWidget):
    """Sits in a layout, and leaves it to fill the screen while presenting."""

    outdated = Signal()  # `request` has changed
    dismissed = Signal()
    presentation_closed = Signal()

    def __init__(self, controls: Controls, left: Sequence[QAction], right: Sequence[QAction]) -> None:
        """`left` and `right` get buttons at the ends of the top bar."""
        super().__init__()
        self.controls, self.page, self.marker = controls, Page(), Marker()
        self.explanation = Text(wrap=True)
        self.tabs = QTabBar(expanding=False)
        for number, stage in enumerate(STAGES.values(), 1):
            self.tabs.addTab(f"{number}  {tr(stage.title)}")
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        self.previous = make_action(self, tr("Previous stage"), back, icon="chevron-left", shortcut="Alt+Left")
        self.next = make_action(self, tr("Next stage"), on, icon="chevron-right", shortcut="Alt+Right")

        to_previous, to_next = icon_buttons(self.previous, self.next)
        first = [action_button(action, text=action is left[0]) for action in left]
        bar = make_row(*first, SPRING, to_previous, self.tabs, to_next, SPRING, *map(action_button, right))
        self._side = QScrollArea(widgetResizable=True)
        self._side.setWidget(controls)
        self._side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        body = make_row((Card(self.explanation, self.marker, self.page, margin=12), 1), Card(self._side))
        self._layout = make_column(bar, (body, 1), on=self)

        for part in (self.tabs, self._side):  # the arrow keys stay with the board
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(self.page)
        self.tabs.currentChanged.connect(self._show_stage)
        self.page.resized.connect(self.outdated)
        self.set_marking(False)
        self._dress(presenting=False)

    @property
    def stage(self) -> str:
        return list(STAGES)[self.tabs.currentIndex()]

    @property
    def request(self) -> PageRequest:
        return PageRequest(self.stage if self.marker.isHidden() else None, self.page.pixel_size)

    def go_to(self, stage: str) -> None:
        self.tabs.setCurrentIndex(list(STAGES).index(stage))

    def set_marking(self, marking: bool) -> None:
        """Show the photo for marking corners, over the bar of results, in place of the stage's picture."""
        self.marker.setVisible(marking)
        self.page.setMinimumHeight(OUTCOME_HEIGHT)
        self.page.setSizePolicy(
            QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed if marking else QSizePolicy.Policy.Expanding
        )
        self.page.show_page(None)
        self._show_stage()

    def set_presenting(self, presenting: bool) -> None:
        screen = self.screen()
        self.setWindowFlag(Qt.WindowType.Window, presenting)
        self._dress(presenting)
        if presenting:
            self.setWindowTitle(tr("How a licence plate is read"))
            self.setGeometry(screen.geometry())
            self.showFullScreen()
        else:
            self.showNormal()
        self.activateWindow()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _KEY_STEPS.get(Qt.Key(event.key())):
            (self.next if step > 0 else self.previous).trigger()
        elif event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.presentation_closed.emit()

    def _dress(self, presenting: bool) -> None:
        usual = (self.parentWidget() or self).fontInfo()
        screen, (across, down) = self.screen().size(), _SCREEN_IN_LETTERS
        large = min(screen.width() // across, screen.height() // down)
        size = max(large if presenting else 0, usual.pixelSize() + 2)
        small = max(round(size * 0.75), usual.pixelSize())
        self.setStyleSheet(f"* {{ font-size: {small}px; icon-size: {round(small * 1.25)}px }}" if presenting else "")
        self.explanation.setStyleSheet(f"font-size: {size}px")
        self._side.setFixedWidth(16 * small)
        self._layout.setContentsMargins(*[10 * presenting] * 4)

    def _turn(self, step: int) -> None:
        self.tabs.setCurrentIndex(self.tabs.currentIndex() + step)

    def _show_stage(self) -> None:
        marking = tr(
            "Drag a box around the plate, then drag each corner onto the plate's own. From the keyboard, Space picks a "
            "corner and the arrow keys move it. Press Esc, or go to the next stage, when you are done."
        )
        self.explanation.setText(tr(STAGES[self.stage].explanation) if self.marker.isHidden() else marking)
        self.controls.show_stage(self.stage)
        self.outdated.emit()

"""The large view of one stage: its explanation, its picture and its settings."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QScrollArea, QSizePolicy, QTabBar, QWidget

from lprgui.gui.stages.controls import Controls
from lprgui.gui.stages.frame import PageRequest
from lprgui.gui.stages.marker import Marker
from lprgui.gui.stages.page import Page
from lprgui.gui.widgets.actions import action_button, make_action
from lprgui.gui.widgets.combo import make_combo
from lprgui.gui.widgets.layouts import SPRING, make_column, make_row
from lprgui.gui.widgets.panels import Card
from lprgui.gui.widgets.text import Text
from lprgui.language import tr
from lprgui.teaching.catalogue import COURSES, STAGES, course_of
from lprgui.teaching.pages import OUTCOME_HEIGHT

_KEY_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_PageUp: -1}
_KEY_STEPS |= {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageDown: 1}
_SCREEN_IN_LETTERS = (62, 42)  # across and down, in the size of a presentation's type


class Board(QWidget):
    """Sits in a layout, and leaves it to fill the screen while presenting."""

    outdated = Signal()  # `request` has changed
    turned = Signal(str)  # to this stage
    dismissed = Signal()
    presentation_closed = Signal()

    def __init__(self, controls: Controls, left: Sequence[QAction], right: Sequence[QAction]) -> None:
        """`left` and `right` get buttons at the ends of the top bar."""
        super().__init__()
        self.controls, self.page, self.marker = controls, Page(), Marker()
        self.explanation = Text(wrap=True)
        self.stage = "locate"
        self.courses = make_combo(tr("What to show"), [(name, tr(course.title)) for name, course in COURSES.items()])
        self.courses.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.tabs = QTabBar(expanding=False)
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        self.previous = make_action(self, tr("Previous stage"), back, icon="chevron-left", shortcut="Alt+Left")
        self.next = make_action(self, tr("Next stage"), on, icon="chevron-right", shortcut="Alt+Right")

        back_button, *steps = (action_button(action, text=action is left[0]) for action in left)
        self._worded = [back_button, *map(action_button, right)]
        self._bar = bar = make_row(back_button, *steps, self.courses, self.tabs, SPRING, *self._worded[1:], spacing=2)
        self.tabs.setStyleSheet("QTabBar::tab { padding: 5px 8px }")
        self._side = QScrollArea(widgetResizable=True)
        self._side.setWidget(controls)
        self._side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        body = make_row((Card(self.explanation, self.marker, self.page, margin=12), 1), Card(self._side))
        self._layout = make_column(bar, (body, 1), on=self)

        for part in (self.tabs, self._side):  # the arrow keys stay with the board
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(self.page)
        self.tabs.currentChanged.connect(lambda index: self.go_to(self._stages[index]))
        self.courses.activated.connect(self._change_course)
        self.courses.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.page.resized.connect(self.outdated)
        self.go_to(self.stage)
        self.set_marking(False)
        self._dress(presenting=False)

    @property
    def request(self) -> PageRequest:
        return PageRequest(self.stage, self.page.pixel_size, not self.marker.isHidden())

    def go_to(self, stage: str) -> None:
        is_new_course = not self.tabs.count() or stage not in self._stages
        self.stage = stage
        with QSignalBlocker(self.tabs):
            if is_new_course:
                self._make_tabs()
            self.tabs.setCurrentIndex(self._stages.index(stage))
        self.turned.emit(stage)
        self._show_stage()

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bar()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.presentation_closed.emit()

    @property
    def _stages(self) -> list[str]:
        return list(COURSES[course_of(self.stage)].stages)

    def _make_tabs(self) -> None:
        self.courses.setCurrentIndex(self.courses.findData(course_of(self.stage)))
        while self.tabs.count():
            self.tabs.removeTab(0)
        for number, stage in enumerate(self._stages, 1):
            self.tabs.addTab(f"{number} {tr(STAGES[stage].title)}")
        self.tabs.setVisible(self.tabs.count() > 1)
        self._fit_bar()

    def _fit_bar(self) -> None:
        """The buttons give up their words before the tabs would have to scroll."""
        for style in (Qt.ToolButtonStyle.ToolButtonTextBesideIcon, Qt.ToolButtonStyle.ToolButtonIconOnly):
            for button in self._worded:
                button.setToolButtonStyle(style)
            self._bar.invalidate()
            if self._bar.sizeHint().width() <= self.width() - 20:
                return

    def _change_course(self) -> None:
        self.go_to(next(iter(COURSES[self.courses.currentData()].stages)))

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

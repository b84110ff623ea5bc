"""The small widgets, and the three columns, that the pages are made of."""

from PySide6.QtCore import QEvent, QStringListModel, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QListView, QProgressBar, QScrollArea, QSizePolicy, QToolButton, QWidget

from lprgui.gui.widgets.actions import action_button
from lprgui.gui.widgets.layouts import LayoutPart, make_column, make_row
from lprgui.gui.widgets.text import Text

_LEFT_WIDTH = 224
_RIGHT_WIDTHS = 336, 390


class ProgressCount(QWidget):
    def __init__(self, sentence: str) -> None:
        """`sentence` has the fields `done` and `total`."""
        super().__init__()
        self._sentence = sentence
        self.text, self._bar = Text(role="muted"), QProgressBar()
        self.text.setFixedSize(_LEFT_WIDTH - 22, self.fontMetrics().height())  # or each count lays the page out again
        make_column(self.text, self._bar, on=self, margins=(0, 0, 0, 4))

    def count(self, done: int, total: int) -> None:
        self._bar.setMaximum(max(total, 1))
        self._bar.setValue(done)
        self.text.setText(self._sentence.format(done=done, total=total))


class NameList(QListView):
    """Rows live in Qt's own string model, because a model in Python is called for every row of every layout."""

    def __init__(self, title: str) -> None:
        super().__init__(uniformItemSizes=True)
        self.names = QStringListModel(self)
        self.setModel(self.names)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView { border: none; }")
        self.setAccessibleName(title)

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    def go_to(self, row: int) -> None:
        index = self.names.index(max(min(row, self.names.rowCount() - 1), 0))
        self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)


class ToolRow(QWidget):
    """A row whose buttons give up their texts, from the last, when it is too narrow for them."""

    def __init__(self, *parts: LayoutPart) -> None:
        super().__init__()
        self._row = make_row(*parts, on=self)
        self._with_text = [part for part in parts if isinstance(part, QToolButton) and _has_icon_and_text(part)]
        self._bare: list[tuple[QToolButton, int]] = []  # each with the width that its text took
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        while self._bare and self._row.sizeHint().width() + self._bare[-1][1] <= self.width():
            self._with_text.append(self._bare.pop()[0])
            self._with_text[-1].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        while self._with_text and (wanted := self._row.sizeHint().width()) > self.width():
            (button := self._with_text.pop()).setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
            self._bare.append((button, wanted - self._row.sizeHint().width()))


def lay_out_page(page: QWidget, left: QWidget, centre: QWidget, right: QWidget, *, is_narrow: bool = False) -> None:
    """The right column grows a little with the window, unless it `is_narrow`, and scrolls in a short one."""
    left.setFixedWidth(_LEFT_WIDTH)
    column = QScrollArea(widgetResizable=True)
    column.setWidget(right)
    column.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    column.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    column.setMinimumWidth(_RIGHT_WIDTHS[0] - 36 * is_narrow + column.verticalScrollBar().sizeHint().width())
    column.setMaximumWidth(column.minimumWidth() if is_narrow else _RIGHT_WIDTHS[1])
    make_row(left, (centre, 4), (column, 3), on=page, spacing=8)


def mouse_button(action: QAction, *, text: bool = True, primary: bool = False) -> QToolButton:
    """A button that leaves the keyboard where it is."""
    button = action_button(action, text=text, primary=primary)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def tick_box(action: QAction) -> QCheckBox:
    box = QCheckBox(action.text())
    box.setToolTip(action.toolTip())
    box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if not action.isVisible():
        box.hide()
    box.toggled.connect(action.setChecked)
    action.toggled.connect(box.setChecked)
    action.visibleChanged.connect(box.show)
    return box


def _has_icon_and_text(button: QToolButton) -> bool:
    return button.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon and not button.icon().isNull()

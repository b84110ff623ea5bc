"""Small controls that the training panel and the Evaluate tab share."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QMenu, QToolButton

from lprgui.gui import theme


def make_combo(name: str, titles: Iterable[tuple[object, str]] = ()) -> QComboBox:
    """A list of values with their titles, which a long title does not widen."""
    combo = QComboBox(minimumContentsLength=4)
    combo.setToolTip(name)
    combo.setAccessibleName(name)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, title in titles:
        combo.addItem(title, value)
    combo.view().setMinimumWidth(combo.view().sizeHintForColumn(0) + 24)
    return combo


def menu_button(title: str, icon: str, actions: Sequence[QAction]) -> QToolButton:
    button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setText(title)
    button.setIcon(theme.icon(icon))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setMenu(QMenu(button))
    button.menu().addActions(actions)
    return button

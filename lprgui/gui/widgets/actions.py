"""Makes actions, and the buttons that stand for them."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from lprgui.gui import theme

ICON_SIZE = QSize(20, 20)


def make_action(
    owner: QWidget,
    text: str,
    slot: Callable[..., object],
    *,
    icon: str = "",
    shortcut: str | QKeySequence.StandardKey = "",
    checkable: bool = False,
) -> QAction:
    """An action whose shortcut works while `owner` is visible. Only a checkable one passes `slot` its state."""
    action = QAction(text, owner, checkable=checkable)
    if icon:
        action.setIcon(theme.icon(icon))
    if shortcut:
        action.setShortcuts(QKeySequence.listFromString(shortcut) if isinstance(shortcut, str) else shortcut)
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.toolTip()} ({keys})")
    if checkable:
        action.toggled.connect(slot)
    else:
        action.triggered.connect(lambda: slot())
    owner.addAction(action)
    return action


def separator(owner: QObject) -> QAction:
    action = QAction(owner)
    action.setSeparator(True)
    return action


def make_menu(owner: QWidget, title: str, *groups: Iterable[QAction]) -> QMenu:
    """A menu with a line between each group of actions and the next."""
    menu = QMenu(title, owner)
    for group in groups:
        menu.addActions(list(group))
        menu.addSeparator()
    return menu


def action_button(action: QAction, *, text: bool = True, primary: bool = False) -> QToolButton:
    """A button that follows `action`, or opens its menu. A `primary` one is filled, and shows its text alone."""
    button = QToolButton()
    button.setDefaultAction(action)
    button.setIconSize(ICON_SIZE)
    if QMenu.menuInAction(action):
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    if primary:
        button.setProperty("role", "primary")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
    elif text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def icon_buttons(*actions: QAction) -> list[QToolButton]:
    return [action_button(action, text=False) for action in actions]

"""The Help menu's dialogs."""

from collections.abc import Iterable, Iterator
from importlib.metadata import version

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QMenu,
    QMessageBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from lprgui.gui.widgets.layouts import make_column
from lprgui.language import tr


def show_shortcuts(parent: QWidget, menus: Iterable[QMenu]) -> None:
    """List the keys of the menus themselves, so that the list is never out of date."""
    tree = QTreeWidget(columnCount=2)
    tree.setObjectName("shortcuts")
    tree.setHeaderHidden(True)
    tree.setRootIsDecorated(False)
    tree.setItemsExpandable(False)
    tree.setAccessibleName(tr("Keyboard shortcuts"))
    for menu in menus:
        rows = [
            QTreeWidgetItem([action.iconText(), action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)])
            for action in _actions_with_keys(menu)
        ]
        if rows:
            heading = QTreeWidgetItem(tree, [menu.menuAction().iconText()])
            bold = heading.font(0)
            bold.setBold(True)
            heading.setFont(0, bold)
            heading.addChildren(rows)
    tree.expandAll()
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Keyboard shortcuts"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    make_column(tree, buttons, on=dialog, margins=None)
    dialog.resize(480, 580)
    dialog.open()


def show_about(parent: QWidget) -> None:
    paragraphs = (
        f"lprgui {version('lprgui')}",
        tr("Reads Chinese licence plates, and shows how it is done. Photos and numbers stay on this computer."),
        tr("Free software under the MIT licence. It uses Qt {version}, under the LGPL.").format(version=qVersion()),
        tr("Its video decoder has parts under the GPL 3, which therefore covers the built application as a whole."),
    )
    box = QMessageBox(QMessageBox.Icon.NoIcon, tr("About lprgui"), "\n\n".join(paragraphs), parent=parent)
    box.setIconPixmap(parent.windowIcon().pixmap(72))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def _actions_with_keys(menu: QMenu) -> Iterator[QAction]:
    for action in filter(QAction.isVisible, menu.actions()):
        if submenu := QMenu.menuInAction(action):  # in PySide6 6.8, `action.menu()` makes the menu die with the call
            yield from _actions_with_keys(submenu)
        elif not action.shortcut().isEmpty():
            yield action

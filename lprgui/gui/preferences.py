"""The menu entries and the layout that follow the settings."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from lprgui.gui.settings import settings


def add_choice(
    menu: QMenu, title: str, setting: str, options: Mapping[str, str], changed: Callable[[], object]
) -> None:
    """A submenu that keeps one of `options` in the attribute of `settings` that `setting` names."""
    submenu = menu.addMenu(title)
    group = QActionGroup(submenu)
    for value, text in options.items():
        action = group.addAction(text)
        action.setData(value)
        action.setCheckable(True)
        action.setChecked(value == getattr(settings, setting))
    submenu.addActions(group.actions())

    def keep() -> None:
        if (value := group.checkedAction().data()) != getattr(settings, setting):
            setattr(settings, setting, value)
            changed()

    group.triggered.connect(keep)


def make_switch(owner: QWidget, text: str, setting: str) -> QAction:
    action = QAction(text, owner, checkable=True, checked=getattr(settings, setting))
    action.toggled.connect(lambda is_on: setattr(settings, setting, is_on))
    return action


def save_layout(window: QWidget) -> None:
    splitters = {name: splitter.saveState() for name, splitter in _named_splitters(window).items()}
    settings.keep_layouts({"window": window.saveGeometry(), **splitters})


def restore_splitters(root: QWidget) -> None:
    for name, splitter in _named_splitters(root).items():
        splitter.restoreState(settings.layout(name))


def _named_splitters(root: QWidget) -> dict[str, QSplitter]:
    return {name: splitter for splitter in root.findChildren(QSplitter) if (name := splitter.objectName())}

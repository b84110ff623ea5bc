"""What the window remembers between runs: theme, language and layout."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

THEME, LANGUAGE = "view/theme", "view/language"
STAGES, TRAINING = "view/stages", "view/training"


def chosen(setting: str) -> str:
    return str(QSettings().value(setting, "system"))


def add_choice(
    menu: QMenu, title: str, setting: str, options: Mapping[str, str], changed: Callable[[], object]
) -> None:
    """A submenu that keeps one of `options` as `setting`."""
    submenu = menu.addMenu(title)
    group = QActionGroup(submenu)
    for value, text in options.items():
        action = group.addAction(text)
        action.setData(value)
        action.setCheckable(True)
        action.setChecked(value == chosen(setting))
    submenu.addActions(group.actions())

    def keep() -> None:
        if (value := group.checkedAction().data()) != chosen(setting):
            QSettings().setValue(setting, value)
            changed()

    group.triggered.connect(keep)


def make_switch(owner: QWidget, text: str, setting: str) -> QAction:
    """An action that is ticked at first, and keeps its state as `setting`."""
    action = QAction(text, owner, checkable=True, checked=bool(QSettings().value(setting, True, bool)))
    action.toggled.connect(lambda is_on: QSettings().setValue(setting, is_on))
    return action


def save_layout(window: QWidget) -> None:
    settings = QSettings()
    settings.setValue("layout/window", window.saveGeometry())
    for key, splitter in _named_splitters(window).items():
        settings.setValue(key, splitter.saveState())


def restore_geometry(window: QWidget) -> bool:
    return window.restoreGeometry(_stored("layout/window"))


def restore_splitters(root: QWidget) -> None:
    for key, splitter in _named_splitters(root).items():
        splitter.restoreState(_stored(key))


def _stored(key: str) -> QByteArray:
    value = QSettings().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def _named_splitters(root: QWidget) -> dict[str, QSplitter]:
    return {f"layout/{name}": splitter for splitter in root.findChildren(QSplitter) if (name := splitter.objectName())}

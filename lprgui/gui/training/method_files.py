"""The one place in the window where a student's Python file becomes a method."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from lprgui.errors import InputError
from lprgui.gui.widgets.text import show_error
from lprgui.language import tr
from lprgui.learning.student import add_file


def ask_for_method_files(owner: QWidget) -> list[str]:
    """The names of the methods that were added."""
    title, methods = tr("Choose Python files that you trust: training runs them"), []
    for path in QFileDialog.getOpenFileNames(owner, title, "", tr("Python files (*.py)"))[0]:
        try:
            methods.append(add_file(Path(path)))
        except InputError as error:
            show_error(owner, error)
    return methods

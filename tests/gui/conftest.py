import gc

import pytest
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox, QWidget

from lprgui import write_queue
from lprgui.gui import theme
from lprgui.gui.settings import settings
from lprgui.gui.widgets.status import status_shown
from lprgui.gui.worker import running_threads, stop_tasks


@pytest.fixture(scope="session")
def themed_app(qapp):
    qapp.setOrganizationName("lprgui")
    qapp.setApplicationName("lprgui")
    theme.apply("light")
    return qapp


@pytest.fixture(autouse=True)
def nothing_left_behind(themed_app, empty_home):
    """Fail a test that leaves a window open, or a thread that outlives its window."""
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(empty_home / "config"))
    settings.__init__()
    QTest.keyClick(QWidget(), Qt.Key.Key_A)  # Qt takes an earlier test's last Ctrl or Shift to be still down
    gc.disable()  # as the program does: a Qt object that is collected in another thread can crash it
    yield
    assert write_queue.wait(10), "a write does not end"
    windows = [widget for widget in themed_app.topLevelWidgets() if widget.isVisible()]
    names = [type(window).__name__ for window in windows]
    for window in windows:
        window.hide()
    threads = running_threads()
    for thread in threads:
        thread.interrupt()
    stuck = [thread.objectName() for thread in threads if not thread.wait(10_000)]
    themed_app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)
    gc.enable()
    assert not names, "windows were left open: give them to qtbot.addWidget"
    assert not stuck, "these jobs do not stop"
    assert not threads, f"jobs outlived their windows: {[thread.objectName() for thread in threads]}"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Stop the jobs of the test's widgets, as the main window does when it closes."""
    try:
        return (yield)
    finally:
        for reference, _ in getattr(item, "qt_widgets", ()):
            if widget := reference():
                stop_tasks(widget, 10_000)


@pytest.fixture
def statuses():
    """All that has been said in the status bar, in order."""
    said = []
    status_shown.subscribe(said.append)
    yield said
    status_shown.unsubscribe(said.append)


@pytest.fixture
def messages(themed_app):
    """A function that gives the text of each message box now open, and closes them."""

    def read_and_close():
        boxes = [box for box in themed_app.topLevelWidgets() if isinstance(box, QMessageBox) and box.isVisible()]
        texts = [box.text() for box in boxes]
        for box in boxes:
            box.close()
        return texts

    return read_and_close

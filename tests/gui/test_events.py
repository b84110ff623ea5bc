import threading

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressDialog, QPushButton, QWidget
from shiboken6 import delete

from lprgui import write_queue
from lprgui.events import Event
from lprgui.gui.events import listen, when_done
from lprgui.gui.widgets.progress import show_progress
from lprgui.gui.worker import Task, running_threads


def test_an_event_reaches_the_gui_thread_while_its_listener_lives(qtbot):
    event, heard, leaving, staying = Event(), [], QObject(), QObject()
    listen(leaving, event, heard.append)
    listen(staying, event, lambda value: heard.append((value, threading.current_thread())))
    write_queue.submit(event.emit, 1).result()
    delete(leaving)
    qtbot.waitUntil(lambda: bool(heard))
    event.emit(2)
    assert heard == [(1, threading.main_thread()), (2, threading.main_thread())]


def test_writes_report_in_order_and_a_refused_one_names_its_file(qtbot, tmp_path):
    owner, heard, missing = QObject(), [], tmp_path / "gone" / "labels"
    for path in (missing, tmp_path / "labels"):
        when_done(owner, write_queue.submit(path.write_text, "abc"), heard.append, lambda e: heard.append(str(e)))
    qtbot.waitUntil(lambda: len(heard) == 2)
    assert heard == [f"{missing}: No such file or directory", 3]


def test_no_event_is_handled_while_the_progress_dialog_advances(qtbot):
    """One might end the job, and delete the dialog under its own feet."""
    owner, handled = QWidget(), []
    qtbot.addWidget(owner)
    task = Task(owner)
    task.start((step for step in [(1, 10)]), paused=True)
    show_progress(owner, task, "Exporting")
    qtbot.waitUntil(owner.findChild(QProgressDialog).isVisible)
    QTimer.singleShot(0, lambda: handled.append(True))
    task.progressed.emit([(3, 10)])
    assert not handled
    task.cancel()
    qtbot.waitUntil(lambda: bool(handled) and not running_threads())


def test_the_progress_dialog_follows_its_job_and_cancels_it(qtbot):
    def endless():
        while True:
            yield 3, 10

    owner = QWidget()
    qtbot.addWidget(owner)
    task = Task(owner)
    task.start(endless())
    show_progress(owner, task, "Exporting")
    dialog = owner.findChild(QProgressDialog)
    qtbot.waitUntil(lambda: dialog.isVisible() and (dialog.value(), dialog.maximum()) == (3, 10))
    dialog.findChild(QPushButton).click()
    assert not task.running
    qtbot.waitUntil(lambda: not owner.findChild(QProgressDialog) and not running_threads())

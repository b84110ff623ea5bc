import itertools
import threading

import pytest
from PySide6.QtWidgets import QWidget

from lprgui.errors import InputError
from lprgui.gui import worker
from lprgui.gui.worker import Task, running_threads, stop_tasks


@pytest.fixture
def task(qtbot):
    panel = QWidget()
    qtbot.addWidget(panel)
    task = Task(panel)
    task.batches, task.results = [], []
    task.progressed.connect(task.batches.append)
    task.succeeded.connect(task.results.append)
    yield task  # noqa: PT022 - keeps the panel alive


def count(stop=None):
    yield from itertools.islice(itertools.count(), stop)
    return "done"


def heard(task):
    return [item for batch in task.batches for item in batch]


def test_a_fast_job_arrives_whole_and_in_few_signals(qtbot, task):
    task.start(count(20_000))
    qtbot.waitUntil(lambda: task.results == ["done"])
    assert heard(task) == list(range(20_000))
    assert len(task.batches) < 200
    assert not task.running


def test_each_step_gives_one_item(qtbot, task):
    made = []
    task.start((made.append(item) or item for item in count()), paused=True)
    task.step()
    task.step()
    qtbot.waitUntil(lambda: heard(task) == [0, 1])
    assert stop_tasks(task.parent(), 5000)
    assert made == [0, 1]


def test_a_paused_job_goes_on_when_resumed(qtbot, task):
    task.start(count(5), paused=True)
    task.resume()
    qtbot.waitUntil(lambda: task.results == ["done"])


def test_only_the_newest_job_is_heard(qtbot, task):
    gate = threading.Event()
    task.call(gate.wait)
    for number in range(5):
        task.call(int, number)
    gate.set()
    qtbot.waitUntil(lambda: not task.running)
    assert task.results == [4]


def test_a_cancelled_job_cleans_up_in_its_own_thread(qtbot, task):
    threads = []

    def job():
        try:
            yield from count()
        finally:
            threads.append(threading.current_thread())

    task.start(job())
    qtbot.waitUntil(lambda: bool(task.batches))
    task.pause()
    assert stop_tasks(task.parent(), 5000)
    assert threads != [threading.main_thread()]
    assert len(threads) == 1
    assert not task.results


def test_a_job_waits_while_the_window_is_busy(qtbot, task, monkeypatch):
    monkeypatch.setattr(worker, "_LONGEST_BACKLOG_SECONDS", -1)  # so the window is always behind
    task.start(count(3))
    qtbot.waitUntil(lambda: task.results == ["done"])
    assert task.batches == [[0], [1], [2]]


def test_a_missing_file_is_an_input_error(qtbot, task, tmp_path):
    errors = []
    task.failed.connect(errors.append)
    task.call((tmp_path / "gone").read_text)
    qtbot.waitUntil(lambda: bool(errors))
    assert isinstance(errors[0], InputError)
    assert "gone" in errors[0].source


def test_a_fault_reaches_the_exception_hook(qtbot, task):
    with qtbot.captureExceptions() as faults:
        task.call(divmod, 1, 0)
        qtbot.waitUntil(lambda: bool(faults))
    assert faults[0][0] is ZeroDivisionError
    assert not task.running


def test_deleting_a_panel_stops_its_job(qtbot):
    panel = QWidget()
    Task(panel).start(count())
    panel.deleteLater()
    qtbot.waitUntil(lambda: not running_threads())


def test_a_job_runs_once_and_keeps_its_result(qtbot, task):
    for number in range(50):
        task.call(int, number)
        qtbot.waitUntil(lambda: not task.running)
        assert task._started is None
    assert task.results == list(range(50))
